#include "analysis/analysis_config.hpp"
#include "games/tictactoe/module/module.hpp"
#include "games/tictactoe/notation.hpp"
#include "rules/position_of.hpp"

namespace ply::tictactoe {

const analysis::AnalysisConfig& analysis_config() {
  using analysis::Arrangement;
  static const analysis::AnalysisConfig config{
      .analysts = {"alphabeta"},
      .reviewer = "alphabeta",
      .move_noun = "cell",
      .setup = {.columns = 3,
                .rows = 3,
                .letters = "xo",
                .example = "a board, such as x...o...., or moves, such as 519",
                .arrange = [](const Position& position) { return Arrangement{position.text()}; },
                .build = [](const Arrangement& board) { return parse_position(board.cells); },
                .is_position =
                    [](std::string_view text) {
                      return text.find_first_of("123456789") == std::string_view::npos;
                    }}};
  return config;
}

}  // namespace ply::tictactoe
