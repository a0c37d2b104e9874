# What is installed beside the programs and their assets, and the packages that scripts/package makes.
get_property(licence_names GLOBAL PROPERTY licence_names)
get_property(licence_files GLOBAL PROPERTY licence_files)
if(EMSCRIPTEN)
  include(web/Site.cmake)
  return()
endif()

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${docs_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${docs_folder}
        PATTERN __pycache__ EXCLUDE)

set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME plyground)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/EachPackage.cmake)
set(CPACK_PLYGROUND_BUILD ${PROJECT_BINARY_DIR})
if(WIN32)
  include(windows/Zip.cmake)
else()
  include(linux/Packages.cmake)
endif()

# The texts come from where the libraries did, so they match the versions that went into the build.
foreach(name file IN ZIP_LISTS licence_names licence_files)
  if(name STREQUAL doctest)  # only the tests use it
  elseif(EXISTS ${file})
    install(FILES ${file} DESTINATION ${docs_folder}/licences RENAME ${name}.txt)
  else()
    list(APPEND CPACK_PLYGROUND_MISSING_LICENCES ${file})
  endif()
endforeach()
include(CPack)
