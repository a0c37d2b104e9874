set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME plyground-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION licences)

# The compiler's own libraries are linked in.
list(APPEND licence_names mingw-w64 gcc)
list(APPEND licence_files /usr/share/doc/mingw-w64-common/copyright
     /usr/share/doc/gcc-mingw-w64-base/copyright)
