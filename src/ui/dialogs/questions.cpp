#include "ui/dialogs/questions.hpp"

#include <utility>

namespace ply::ui {

std::optional<Confirmation> resign_question(SessionView& view) {
  GameSession& session = view.session();
  if (!session.can_resign()) return std::nullopt;
  const bool ranked = view.ladder() != nullptr && view.ladder()->level();
  return Confirmation{.title = "Resign this game?",
                      .text = ranked ? "It will count as a loss on the ladder."
                                     : "The game will end, and stay in My games.",
                      .yes = "Resign",
                      .no = "Play on",
                      .action = [&session] { session.resign(); }};
}

std::optional<Confirmation> draw_question(SessionView& view) {
  GameSession& session = view.session();
  if (!session.can_offer_draw()) return std::nullopt;
  const bool alone = view.lone_human().has_value();
  return Confirmation{.title = alone ? "Offer a draw?" : "Agree to a draw?",
                      .text = alone ? "If the AI accepts, the game ends and nobody wins."
                                    : "If you both agree, the game ends and nobody wins.",
                      .yes = alone ? "Offer" : "Agree",
                      .no = "Play on",
                      .action = [&session] { session.offer_draw(); }};
}

std::optional<Confirmation> swap_or_ask(SessionView& view) {
  GameSession& session = view.session();
  const LadderTracker* ladder = view.ladder();
  if (ladder == nullptr || !ladder->level() || ladder->record().streak == 0 ||
      !session.can_resign() || session.cursor().finished()) {
    session.swap_seats();
    return std::nullopt;
  }
  return Confirmation{.title = "Swap sides?",
                      .text = "The game will no longer count for the ladder, and your streak ends.",
                      .yes = "Swap",
                      .no = "Play on",
                      .action = [&session] { session.swap_seats(); }};
}

Confirmation quit_question(std::function<void()> quit) {
  return {.title = std::string(kQuitTitle),
          .text =
              "The data folder cannot be written, so your latest changes would be lost. Put "
              "that right and they are saved by themselves, or save the game to a file.",
          .yes = "Quit",
          .no = "Stay",
          .action = std::move(quit)};
}

}  // namespace ply::ui
