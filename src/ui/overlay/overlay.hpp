#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/side.hpp"
#include "ui/overlay/tab.hpp"

namespace ply::ui {

/// The panel beside the board: who sits in each seat, how they are set, and what they are thinking.
/// It knows no game and no algorithm, only their tables of settings and their reports.
class Overlay {
 public:
  Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  /// Makes its own Layer. It needs 320 by 480 units, and scrolls what does not fit.
  void draw(Cabinet& cabinet, Rect rect);

  /// The seat on show. It moves to the AI's whenever the seats are changed from outside.
  Side seat() const { return seat_; }
  void show_seat(Side side) { seat_ = side; }

  /// That of the cabinet to be drawn, or null. The Learn tab needs one.
  void set_classroom(learn::Classroom* classroom) { services_.classroom = classroom; }
  std::optional<FileRequest> take_file_request() {
    return std::exchange(services_.file_request, std::nullopt);
  }

 private:
  void choose_tab(const GameModule& game, Rect rect);
  void choose_seat(const Cabinet& cabinet, Rect rect);

  TabServices services_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  Tab* tab_ = nullptr;
  Side seat_ = Side::Second;
  PerSide<bool> humans_{{true, false}};  // as the last frame left them
};

}  // namespace ply::ui
