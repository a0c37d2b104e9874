#pragma once

namespace ply {

#if defined(__x86_64__) && defined(__GNUC__)

/// A copy of `work`, and of all that it calls inline, compiled with the newer bit instructions.
template <class Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] auto with_bmi2(Work work) {
  return work();
}

/// Calls `work`, letting it count and scan bits in one instruction where the processor can.
/// The choice is made at run time, so one binary suits every x86-64.
template <class Work>
auto with_fast_bits(Work work) {
  return __builtin_cpu_supports("bmi2") ? with_bmi2(work) : work();
}

#else

template <class Work>
auto with_fast_bits(Work work) {
  return work();
}

#endif

}  // namespace ply
