set(here ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${here}/plyground.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/assets/art/icon.svg
        DESTINATION share/icons/hicolor/scalable/apps RENAME plyground.svg)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION ${docs_folder} RENAME copyright)

# One page serves the three programs.
configure_file(${here}/plyground.6.in plyground.6 @ONLY)
file(CONFIGURE OUTPUT alias.6 CONTENT ".so man6/plyground.6\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/plyground.6 DESTINATION share/man/man6)
foreach(program cli uci)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/alias.6 DESTINATION share/man/man6 RENAME plyground-${program}.6)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
  # Other systems have SDL2, but another version of these two or none. Only the tarball takes them.
  install(RUNTIME_DEPENDENCY_SET libraries PRE_INCLUDE_REGEXES "^lib(fmt|stb)\\." PRE_EXCLUDE_REGEXES .
          DESTINATION lib/plyground COMPONENT libraries EXCLUDE_FROM_ALL)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME plyground-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade of board games whose AIs you can watch think")
set(CPACK_PACKAGE_DESCRIPTION "\
Play tic-tac-toe, Connect Four, chess and Othello against AIs that show their search
as it runs, and that can be retuned in mid-game. The same games and AIs run
without a window in plyground-cli, and plyground-uci is the chess engine for
other chess programs.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, stockfish")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
