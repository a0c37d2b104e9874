# What is installed beside the programs and their assets, and the packages that scripts/package makes.
set(docs share/doc/plyground)

install(FILES plyground.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/assets/art/icon.svg
        DESTINATION share/icons/hicolor/scalable/apps RENAME plyground.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${docs}
        PATTERN __pycache__ EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION ${docs} RENAME copyright)

# The texts are the system's, so they match the versions that went into the build.
set(missing_licences)
macro(licence name file)
  if(EXISTS ${file})
    install(FILES ${file} DESTINATION ${docs}/licences RENAME ${name}.txt)
  else()
    list(APPEND missing_licences ${file})
  endif()
endmacro()
licence(dear-imgui /usr/share/doc/libimgui-dev/copyright)
licence(stb /usr/share/doc/libstb-dev/copyright)
licence(fmt /usr/share/doc/libfmt-dev/copyright)
licence(cli11 /usr/share/doc/libcli11-dev/copyright)
licence(nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright)
licence(inter /usr/share/doc/fonts-inter/copyright)
licence(league-spartan /usr/share/doc/fonts-league-spartan/copyright)
licence(apache-2.0 /usr/share/common-licenses/Apache-2.0)

# Other systems have SDL2, but another version of these two or none. Only the tarball takes them.
install(RUNTIME_DEPENDENCY_SET libraries PRE_INCLUDE_REGEXES "^lib(fmt|stb)\\." PRE_EXCLUDE_REGEXES .
        DESTINATION lib/plyground COMPONENT libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME plyground)
set(CPACK_PACKAGE_FILE_NAME plyground-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade of board games whose AIs you can watch think")
set(CPACK_PACKAGE_DESCRIPTION "\
Play tic-tac-toe, Connect Four, chess and Othello against AIs that show their search
as it runs, and that can be retuned in mid-game. The same games and AIs run
without a window in plyground-cli, and plyground-uci is the chess engine for
other chess programs.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, stockfish")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/EachPackage.cmake)
set(CPACK_PLYGROUND_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_PLYGROUND_MISSING_LICENCES ${missing_licences})
include(CPack)
