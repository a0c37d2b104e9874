#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/input.hpp"
#include "storage/file_writer.hpp"
#include "ui/figure/svg.hpp"
#include "ui/widgets/file_request.hpp"

namespace ply::ui {

/// A tree or a chart that can take the whole window, and be saved for a talk.
struct Slide {
  using Scene = std::function<void(Rect, const engine::Input& keys, float dt)>;

  std::string name;  ///< Of its buttons, "NAME.present" and "NAME.svg", and of the file.
  std::string title;
  /// Called only from within Projector::offer. Without one there is nothing to export.
  std::function<Figure()> figure{};
  /// If given, it is drawn in place of the figure, later in the same frame, and may have widgets.
  Scene scene{};
};

/// Shows one slide over the whole window, and exports any. Whatever lies below keeps running.
class Projector {
 public:
  /// What `offer` cuts from its row.
  static constexpr float kButtonsWidth = 60;

  explicit Projector(storage::FileWriter& writer) : writer_(&writer) {}

  /// Draws the slide's two buttons at the right of `row`. Call it in each frame that has the
  /// figure on screen: one that is no longer offered leaves the window.
  void offer(const Slide& slide, Rect& row);

  bool is_on() const { return !shown_.empty(); }
  bool shows(std::string_view name) const { return shown_ == name; }
  /// Call it once a frame, after the offers.
  void draw(Rect window, const engine::Input& keys, float dt);
  std::optional<FileRequest> take_file_request() {
    return std::exchange(file_request_, std::nullopt);
  }

 private:
  void export_slide(const Slide& slide, Paper paper);

  storage::FileWriter* writer_;
  std::string shown_;
  std::string title_;
  bool exports_ = true;
  Slide::Scene scene_;           // of this frame
  std::optional<Paper> wanted_;  // for the slide on show, at its next offer
  bool opening_ = false;         // its first offer is still to come
  std::optional<FileRequest> file_request_;
};

}  // namespace ply::ui
