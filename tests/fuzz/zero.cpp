// The file of a zero. Chance would never find a checksum, so each input is also given the right
// one.
#include "core/bytes.hpp"
#include "fuzz/target.hpp"
#include "games/catalog.hpp"
#include "training/zero/run_file.hpp"

namespace ply::fuzz {
namespace {

void fuzz_zero(std::string_view input) {
  const GameModule& game = find_game("tictactoe");
  std::string sealed(input);
  append_bytes(sealed, checksum_of(input));
  for (const std::string_view bytes : {input, std::string_view(sealed)}) {
    const auto run = accepted([&] { return zero::parse_run(game, bytes); });
    if (!run) continue;
    const std::string written = zero::run_bytes(*run);
    require(zero::run_bytes(zero::parse_run(game, written)) == written,
            "it is saved and read back");
    const Settings settings = game.parse_player("zero:nodes=20,tree_mb=1").settings;
    const Decision decision =
        zero::decide(game, *run->network, game.start_position(), settings, {});
    require_legal(game.start_position(), decision.report.line);
    zero::Trainer trainer(*game.zero_config->rules, run->network, run->games, run->seed, 1);
    for (int round = 0; round < 2; ++round) {
      require(trainer.play_round(run->options(), 1).games == 1, "it trains on");
    }
  }
}

const Target kZero("zero", fuzz_zero);

}  // namespace
}  // namespace ply::fuzz
