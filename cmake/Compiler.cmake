# How the project's own code is compiled.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wnon-virtual-dtor -Wold-style-cast -Wformat=2
                    # Designated initialisers leave fields at their defaults on purpose.
                    -Wno-missing-field-initializers)
# Vectors pass only between functions that are compiled for the same instructions.
add_compile_options(-Wno-psabi)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlapping copies inside std::string's own operator+.
  add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-pass-failed)  # a build that is little optimised makes no vector code
endif()
if(EMSCRIPTEN)
  add_compile_options(-Wno-dollar-in-identifier-extension)  # $0 is how EM_ASM names an argument
endif()
if(PLYGROUND_WERROR)
  add_compile_options(-Werror)
endif()

if(PLYGROUND_SANITIZE)
  add_compile_options(-fsanitize=${PLYGROUND_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PLYGROUND_SANITIZE})
endif()
