#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#ifdef __SANITIZE_THREAD__
// An exception that a future hands to another thread is freed by its last owner. libstdc++ counts
// those owners in code that ThreadSanitizer cannot see, so it takes the freeing for a race.
extern "C" const char* __tsan_default_suppressions() {
  return "race:std::__future_base::_Result<*>::_M_destroy\n";
}
#endif
