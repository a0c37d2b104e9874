# What all code for a system is compiled and linked with, the libraries included. It sets the folders:
# its own in src/platform, that of the assets as seen from the programs, and those of an install.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(EMSCRIPTEN)
  set(system_folder web)
  set(assets_folder assets)
  add_compile_options(-pthread -fwasm-exceptions -msimd128)
  add_link_options(-pthread -fwasm-exceptions)
elseif(WIN32)
  set(system_folder windows)
  set(assets_folder assets)
  set(programs_folder .)
  set(docs_folder .)
  add_compile_definitions(_FILE_OFFSET_BITS=64 $<$<COMPILE_LANGUAGE:CXX>:NOMINMAX>)
  # GCC spills AVX registers as if the stack were aligned for them, which on Windows it is not.
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>")
  add_link_options(-static -Wl,--stack,8388608)
  # See src/platform/windows/utf8_paths.cpp.
  add_link_options(-Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
else()
  set(system_folder posix)
  set(assets_folder ../share/plyground)
  set(programs_folder bin)
  set(docs_folder share/doc/plyground)
endif()

# Before version 20, libc++ has std::jthread only as an experiment.
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL)
# libstdc++'s own semaphore, which std::stop_token uses, can miss its wake-up, and on Windows soon
# does. So can std::atomic::wait and std::latch, which the code therefore avoids.
if(WIN32 OR CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_compile_definitions($<$<COMPILE_LANGUAGE:CXX>:_GLIBCXX_USE_POSIX_SEMAPHORE>)
endif()
