#pragma once

#include <cstdint>

// Newer instructions are chosen at run time, so one binary suits every x86-64. Other processors
// run the portable code, as does a file that defines PLYGROUND_PORTABLE_CPU.
#if defined(__x86_64__) && !defined(PLYGROUND_PORTABLE_CPU)
#define PLYGROUND_X86
#define PLYGROUND_CPU_TARGET(features) gnu::target(features)
#define PLYGROUND_CPU_SUPPORTS(feature) __builtin_cpu_supports(feature)
#else
#define PLYGROUND_CPU_TARGET(features)
#define PLYGROUND_CPU_SUPPORTS(feature) false
#endif

/// The attribute of a function that may be called only if has_avx2().
#define PLYGROUND_AVX2 PLYGROUND_CPU_TARGET("avx2,bmi,bmi2,lzcnt,popcnt")
/// The attribute of a function that may be called only if has_avx512().
#define PLYGROUND_AVX512 \
  PLYGROUND_CPU_TARGET(  \
      "avx512f,avx512vl,avx512cd,avx512bw,avx512vbmi2,avx512vpopcntdq,avx2,bmi,bmi2,lzcnt,popcnt")

/// Before a short loop of known length whose steps do not affect each other's memory, so that it
/// becomes straight vector code.
#ifdef __clang__
#define PLYGROUND_INDEPENDENT_STEPS \
  _Pragma("clang loop vectorize(assume_safety) interleave_count(4)")
#else
#define PLYGROUND_INDEPENDENT_STEPS _Pragma("GCC ivdep") _Pragma("GCC unroll 16")
#endif

namespace ply::platform {

inline bool has_avx2() { return PLYGROUND_CPU_SUPPORTS("avx2") && PLYGROUND_CPU_SUPPORTS("bmi2"); }

inline bool has_avx512() {
  return has_avx2() && PLYGROUND_CPU_SUPPORTS("avx512vl") && PLYGROUND_CPU_SUPPORTS("avx512cd") &&
         PLYGROUND_CPU_SUPPORTS("avx512bw") && PLYGROUND_CPU_SUPPORTS("avx512vbmi2") &&
         PLYGROUND_CPU_SUPPORTS("avx512vpopcntdq");
}

/// Each includes those before it.
enum class Instructions : std::uint8_t { Portable, Avx2, Avx512 };

inline Instructions best_instructions() {
  if (has_avx512()) return Instructions::Avx512;
  return has_avx2() ? Instructions::Avx2 : Instructions::Portable;
}

template <class Work>
[[PLYGROUND_AVX2, gnu::flatten]] auto with_avx2(Work work) {
  return work();
}

/// Calls a copy of `work`, and of all that it calls inline, compiled for those instructions.
template <class Work>
auto with_instructions(Instructions instructions, Work work) {
  return instructions >= Instructions::Avx2 ? with_avx2(work) : work();
}

/// A copy of `work`, and of all that it calls inline, compiled with the newer bit instructions.
template <class Work>
[[PLYGROUND_CPU_TARGET("popcnt,bmi,bmi2"), gnu::flatten]] auto with_bmi2(Work work) {
  return work();
}

/// Calls `work`, letting it count and scan bits in one instruction where the processor can.
template <class Work>
auto with_fast_bits(Work work) {
  return PLYGROUND_CPU_SUPPORTS("bmi2") ? with_bmi2(work) : work();
}

}  // namespace ply::platform
