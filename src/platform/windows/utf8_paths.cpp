// GCC 12.2's std::filesystem::path gives its text as UTF-8, but takes it in as Latin-1 (bug 95048),
// so "José" would become "JosÃ©". cmake/System.cmake has the linker send that conversion here.
#include <cwchar>
#include <locale>

#include "platform/windows/win32.hpp"

namespace ply::platform {

/// In the place of std::codecvt<wchar_t, char, std::mbstate_t>::do_in.
std::codecvt_base::result widen_utf8(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, const wchar_t* to_end,
    wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                     const char* from, const char* from_end, const char*& from_next,
                                     wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
  const int written = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                          static_cast<int>(to_end - to));
  from_next = written > 0 ? from_end : from;
  to_next = to + written;
  return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

}  // namespace ply::platform
