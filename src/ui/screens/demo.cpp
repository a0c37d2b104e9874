#include "ui/screens/demo.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

struct Speed {
  const char* label;
  float move_seconds;  ///< The least time that a move takes.
  float rest_seconds;  ///< How long a result stays up.
};

constexpr std::array kSpeeds{Speed{"½×", 1.6f, 5}, Speed{"1×", 0.8f, 3.5f}, Speed{"2×", 0.4f, 2},
                             Speed{"4×", 0.2f, 1.2f}, Speed{"Max", 0, 0.5f}};

}  // namespace

const GameModule* Demo::direct(SessionView& view) {
  GameSession& session = view.session();
  const auto [entry, is_new] = visits_.try_emplace(&view);
  Visit& visit = entry->second;
  if (is_new) session.set_seed(seed_);
  if (view.has_human()) {
    session.set_pace(SessionView::kReplySeconds);
    return nullptr;
  }
  for (const Side side : kSides) visit.players[side] = session.seat(side).player;
  session.set_pace(kSpeeds[speed_].move_seconds);
  if (session.paused() || !view.rested(kSpeeds[speed_].rest_seconds)) return nullptr;
  session.rematch();
  visit.swapped = !visit.swapped;
  return touring_ ? &sessions_->game_after(session.game()) : nullptr;
}

void Demo::hand_back(SessionView& view) {
  GameSession& session = view.session();
  const auto visit = visits_.find(&view);
  if (visit == visits_.end()) return;
  for (const Side side : kSides) {
    if (!session.seat(side).player.is_human()) continue;
    const GameModule& game = session.game();
    session.set_player(
        side, visit->second.players[side].value_or(game.parse_player(game.demo_players[side])));
  }
}

void Demo::change_speed(int steps) {
  const int last = static_cast<int>(kSpeeds.size()) - 1;
  speed_ = static_cast<std::size_t>(std::clamp(static_cast<int>(speed_) + steps, 0, last));
}

void Demo::reseed(std::uint64_t seed) {
  seed_ = seed;
  for (auto& [view, visit] : visits_) {
    GameSession& session = view->session();
    if (std::exchange(visit.swapped, false)) session.swap_seats();
    session.restart();
    session.set_seed(seed);
    session.reset_scoreboard();
  }
}

void Demo::draw_speed(Rect rect) {
  std::vector<Option> options;
  options.reserve(kSpeeds.size());
  for (const Speed& speed : kSpeeds) {
    options.push_back({speed.label, "How quickly moves follow. The AIs think as long as ever."});
  }
  speed_ = segmented("demo.speed", rect, options, speed_).value_or(speed_);
}

std::optional<std::string> Demo::draw_settings(Rect card) {
  draw_card(card);
  Rect rest = card.inset(14, 8);
  Rect seed_row = rest.cut_top(rest.h / 2);
  if (toggle("demo.touring", rest, "Tour all games", touring_)) touring_ = !touring_;
  tooltip(rest, {.body = "After each result, move on to the next game of the lobby."});

  tooltip(seed_row,
          {.body = "The same seed repeats the same games, unless the AIs play to a clock."});
  label(seed_row.cut_left(44), "Seed");
  const std::string shown = std::to_string(seed_);
  const auto typed = field("demo.seed", seed_row.inset(0, 1), {.shown = shown, .editable = shown});
  if (!typed) return std::nullopt;
  const auto seed = parse_number<std::uint64_t>(trim(*typed));
  if (!seed)
    return fmt::format("The seed cannot be {}; use a whole number from 0 up.", in_quotes(*typed));
  reseed(*seed);
  return std::nullopt;
}

}  // namespace ply::ui
