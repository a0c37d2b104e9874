#pragma once

#include <cstring>

#include "games/othello/bitboard.hpp"
#include "platform/cpu.hpp"

#ifdef PLYGROUND_X86
#include <immintrin.h>
#endif

// The search is compiled once for each of these. `call` is the way into each of its recursive
// functions: it compiles the function, and all that it calls directly, for those instructions.
namespace ply::othello::engine {

struct PortableKernel {
  /// As many boards as are worked on at once.
  static constexpr int kLanes = 1;
  using Lanes = Squares;

  static Squares legal(Discs discs) { return legal_squares(discs); }
  static Squares flips(Discs discs, int square) { return flips_of(discs, square); }

  template <auto Function, class Self, class... Arguments>
  [[gnu::noinline]] static int call(Self* self, Arguments... arguments) {
    return (self->*Function)(arguments...);
  }
};

#ifdef PLYGROUND_X86

/// Works along the four lines through a square at once.
struct Avx2Kernel {
  using Lines [[gnu::vector_size(32)]] = Squares;
  static constexpr int kLanes = 4;
  using Lanes = Lines;

  static constexpr Lines kSteps{1, 8, 7, 9};

  [[PLYGROUND_AVX2]] static Squares joined(const Lines& lines) {
    const auto half =
        __builtin_shufflevector(lines, lines, 0, 1) | __builtin_shufflevector(lines, lines, 2, 3);
    return (half | __builtin_shufflevector(half, half, 1, 0))[0];
  }

  [[PLYGROUND_AVX2]] static Lines load(const std::array<Squares, 4>& rays) {
    Lines lines;
    std::memcpy(&lines, rays.data(), sizeof lines);
    return lines;
  }

  [[PLYGROUND_AVX2]] static Squares legal(Discs discs) {
    constexpr Lines kPassable{kInnerColumns, ~Squares{0}, kInnerColumns, kInnerColumns};
    const Runs<Lines> runs(Lines{} | discs.mover, kPassable & discs.other, kSteps);
    return joined(runs.up << kSteps | runs.down >> kSteps) & discs.empty();
  }

  [[PLYGROUND_AVX2]] static Lines flips_up(Discs discs, int square) {
    const Lines rays = load(kRays[square].up);
    const Lines stops = rays & ~discs.other;
    const Lines anchors = stops & -stops & discs.mover;
    return anchors == 0 ? Lines{} : (anchors - 1) & rays;
  }

  [[PLYGROUND_AVX2]] static Squares flips(Discs discs, int square) {
    const Lines rays = load(kRays[square].down);
    Lines hidden = rays & ~discs.other;
    hidden |= hidden >> kSteps;
    hidden |= hidden >> 2 * kSteps;
    hidden |= hidden >> 4 * kSteps;
    const Lines runs = rays & ~hidden;
    const Lines anchors = runs >> kSteps & rays & discs.mover;
    return joined(flips_up(discs, square) | (anchors == 0 ? Lines{} : runs));
  }

  template <auto Function, class Self, class... Arguments>
  [[PLYGROUND_AVX2, gnu::flatten, gnu::noinline]] static int call(Self* self,
                                                                  Arguments... arguments) {
    return (self->*Function)(arguments...);
  }
};

struct Avx512Kernel : Avx2Kernel {
  static constexpr int kLanes = 8;
  using Lanes [[gnu::vector_size(64)]] = Squares;

  [[PLYGROUND_AVX512]] static Squares flips(Discs discs, int square) {
    const Lines rays = load(kRays[square].down);
    const __m256i gaps = _mm256_lzcnt_epi64(reinterpret_cast<__m256i>(rays & ~discs.other));
    const __m256i stops = _mm256_srlv_epi64(reinterpret_cast<__m256i>(Lines{} | bit(63)), gaps);
    const Lines anchors = reinterpret_cast<Lines>(stops) & discs.mover;
    return joined(flips_up(discs, square) | (-(anchors + anchors) & rays));
  }

  template <auto Function, class Self, class... Arguments>
  [[PLYGROUND_AVX512, gnu::flatten, gnu::noinline]] static int call(Self* self,
                                                                    Arguments... arguments) {
    return (self->*Function)(arguments...);
  }
};

#endif

}  // namespace ply::othello::engine
