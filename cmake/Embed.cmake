# Writes OUTPUT, a source file in which the function ACCESSOR returns the bytes of INPUT.
file(READ ${INPUT} bytes HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
string(REGEX MATCH "(.*)::(.*)" parts ${ACCESSOR})
file(WRITE ${OUTPUT} "#include <string_view>
namespace ${CMAKE_MATCH_1} {
std::string_view ${CMAKE_MATCH_2}() { return {\"${bytes}\", ${size}}; }
}
")
