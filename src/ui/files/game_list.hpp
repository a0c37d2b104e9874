#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/latest_job.hpp"
#include "ui/files/game_source.hpp"
#include "ui/sessions.hpp"
#include "ui/widgets/row_list.hpp"
#include "ui/widgets/text_input.hpp"

namespace ply::ui {

/// A dialog in which to find one game of a file. It keeps its filter and its place while closed.
class GameList {
 public:
  struct Answer {
    bool closed = false;
    std::optional<std::size_t> game;
    std::optional<std::string> encoding;  ///< To read the file again in.
  };

  explicit GameList(Sessions& sessions) : sessions_(&sessions) {}

  /// The filter is kept only for the same file.
  void show(const OpenedFile& file, std::optional<std::size_t> game);
  Answer draw(Rect window, float shown);

 private:
  struct Matches {
    std::vector<std::size_t> games;
    std::size_t damaged = 0;  // in the whole file
  };

  static Matches search(const OpenedFile& file, const std::string& filter, bool only_damaged);
  void update();
  std::optional<std::size_t> chosen_game() const;
  void draw_filter(Rect row);
  std::optional<std::size_t> draw_table(Rect rect);
  void draw_preview(std::size_t index, Rect rect) const;

  Sessions* sessions_;
  OpenedFile file_;
  TextBox filter_;
  bool only_damaged_ = false;
  bool stale_ = false;
  bool confirmed_ = false;  // before the search had caught up with the typing
  std::optional<std::size_t> wanted_;
  Matches matches_;
  LatestJob<Matches> searching_;
  RowList rows_{30};
};

}  // namespace ply::ui
