#include "games/othello/engine/worker.hpp"

#include "games/othello/engine/endgame.hpp"
#include "games/othello/engine/kernels.hpp"

namespace ply::othello::engine {

std::unique_ptr<Worker> Worker::create([[maybe_unused]] platform::Instructions instructions) {
#ifdef PLYGROUND_X86
  using platform::Instructions;
  if (instructions == Instructions::Avx512) return std::make_unique<Endgame<Avx512Kernel>>();
  if (instructions == Instructions::Avx2) return std::make_unique<Endgame<Avx2Kernel>>();
#endif
  return std::make_unique<Endgame<PortableKernel>>();
}

}  // namespace ply::othello::engine
