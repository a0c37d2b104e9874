# The target `site`: the program and the page around it, in the build's folder site/.
set(site ${PROJECT_BINARY_DIR}/site)
get_property(assets GLOBAL PROPERTY staged_assets)

target_link_options(plyground PRIVATE
  $<$<CONFIG:Release>:-O1> -g0 -sASSERTIONS=0 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
  -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,ccall,createContext,FS,PThread
  -sPTHREAD_POOL_SIZE=8 -sPTHREAD_POOL_SIZE_STRICT=0 -sSTACK_SIZE=2MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB
  -sINITIAL_MEMORY=128MB -sMAXIMUM_MEMORY=2GB -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth
  -Wno-version-check --embed-file=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${assets_folder}@/${assets_folder})
set_target_properties(plyground PROPERTIES LINK_DEPENDS "${assets}")

list(APPEND licence_names emscripten musl libc++)
list(APPEND licence_files ${EMSCRIPTEN_ROOT_PATH}/LICENSE
     ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
     ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
file(READ ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md notices)
foreach(name file IN ZIP_LISTS licence_names licence_files)
  file(READ ${file} text)
  string(APPEND notices "\n\n======== ${name}.txt\n\n${text}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/licences.txt "${notices}")

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/platform/web/page/*)
add_custom_target(site ALL VERBATIM DEPENDS plyground
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${site}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${site}
  COMMAND ${CMAKE_COMMAND} -E copy ${page} ${PROJECT_SOURCE_DIR}/assets/art/icon.svg
          ${CMAKE_CURRENT_BINARY_DIR}/licences.txt $<TARGET_FILE:plyground>
          $<TARGET_FILE_DIR:plyground>/plyground.wasm ${site}
  COMMAND ${CMAKE_COMMAND} -DSITE=${site} -P ${CMAKE_CURRENT_LIST_DIR}/ListFiles.cmake)
