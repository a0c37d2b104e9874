#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "match/analysis/guide.hpp"
#include "ui/station.hpp"

namespace ply::ui {

/// Lets the user arrange a board or paste one. The station changes only once it is accepted.
class SetupDialog {
 public:
  enum class Purpose : std::uint8_t { Play, Analyse };

  SetupDialog(Station& station, GameSoFar start);

  /// Returns whether it stays open.
  bool draw(engine::Rect window, float shown);
  /// Takes a position, or moves from the start.
  void read(std::string_view text);
  /// What the station was set up for, if it was.
  std::optional<Purpose> accepted() const { return accepted_; }

 private:
  void adopt(GameSoFar game);
  void paste();
  void rebuild();
  void put(int cell, char letter);
  void accept(Purpose purpose);

  void draw_board(engine::Rect area);
  void draw_pieces(engine::Rect& side);
  void draw_switches(engine::Rect& side);
  void draw_text(engine::Rect& side);
  void draw_verdict(engine::Rect area) const;

  Station* station_;
  const analysis::SetupKit* kit_;
  analysis::Arrangement arrangement_;
  char in_hand_;
  std::optional<Match> game_;  // none while the board is impossible
  std::string problem_;        // with the board, or with the text last read
  std::optional<Purpose> accepted_;
};

}  // namespace ply::ui
