# CPack reads this as it begins each package.

if(CPACK_PLYGROUND_MISSING_LICENCES)
  list(JOIN CPACK_PLYGROUND_MISSING_LICENCES ", " missing)
  message(FATAL_ERROR "A package must carry these licence texts, which are missing: ${missing}")
endif()

if(CPACK_GENERATOR STREQUAL "TGZ")
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_PLYGROUND_BUILD} Plyground libraries /)
endif()

# Whoever makes the package maintains it, and is named as Debian's own tools expect.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER Plyground)
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
