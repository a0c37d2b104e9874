#include "ui/panels/learner_files.hpp"

#include "core/text.hpp"
#include "ui/panels/tab.hpp"
#include "ui/widgets/button.hpp"

namespace ply::ui {

LearnerFileAction draw_learner_files(Rect& page, std::int64_t games,
                                     std::optional<std::int64_t> earlier_games) {
  using enum LearnerFileAction;
  LearnerFileAction action = None;
  const Rect row = page.cut_bottom(32, 6).inset(Tab::kMargin, 0);
  auto offer = [&, place = 0](LearnerFileAction its, std::string_view name,
                              const Button& spec) mutable {
    if (button(name, row.column(place++, 4, 6), spec)) action = its;
  };
  offer(Save, "learn.save", {.label = "Save", .tooltip = "Save this learner to a file"});
  offer(Open, "learn.open", {.label = "Open", .tooltip = "Load a learner from a file"});
  offer(Csv, "learn.csv", {.label = "CSV", .tooltip = "Export the curves for a spreadsheet"});
  offer(Reset, "learn.reset",
        {.label = "Reset",
         .enabled = games > 0,
         .tooltip =
             "Start afresh with the same settings. This learner is kept, and can be brought back"});
  if (!earlier_games) return action;
  const std::string text = "Bring back the one with " + count_of(*earlier_games, "game");
  const bool restored =
      button("learn.restore", page.cut_bottom(28, 4).inset(Tab::kMargin, 0),
             {.label = text,
              .icon = Icon::Undo,
              .look = Button::Look::Quiet,
              .tooltip = "The learner that was last reset or replaced. This one is kept too"});
  return restored ? Restore : action;
}

}  // namespace ply::ui
