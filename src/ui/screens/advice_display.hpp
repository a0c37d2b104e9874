#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/session_view.hpp"

// How the play screen shows what the analysis has found.
namespace ply::ui {

struct BoardAdvice {
  std::vector<MoveLabel> labels;
  std::vector<analysis::Shape> shapes;
  std::vector<Move> line;
  std::optional<float> advantage;  // the first side's, from -1 to 1
};

BoardAdvice board_advice(const SessionView& view);

/// For the status bar: the reason for the move pointed at, the hint or the last move. May be empty.
std::string advice_remark(const SessionView& view);

}  // namespace ply::ui
