#include "ui/screens/ladder_display.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/text.hpp"
#include "play/ladder_tracker.hpp"
#include "play/levels.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr Colour kGold = palette::kSecond;
constexpr Colour kDeepBlue = Colour::hex(0x4a7dff);
constexpr float kStarSize = 20;
constexpr float kSmallPitch = 6;
constexpr float kSmallGap = 2;

/// Gold below the next level, bright on it, and dark above.
Colour step_colour(const LadderRecord& record, int level) {
  if (level == record.next_level()) return palette::kAccent;
  return level < record.next_level() ? kGold : palette::kLine;
}

/// The step's own part of `area`, whose steps run from `lowest` to its whole height.
Rect step_of(Rect area, int level, int count, float lowest, float gap) {
  const float share = static_cast<float>(level - 1) / static_cast<float>(std::max(1, count - 1));
  return area.column(level - 1, count, gap).cut_bottom(engine::mix(lowest, area.h, share));
}

void draw_step(const LadderRecord& record, int level, Rect step, bool chosen, float glow) {
  engine::Canvas canvas = engine::window_canvas();
  const bool climbed = level < record.next_level();
  const bool next = level == record.next_level();
  // Only the chosen step is bright.
  if (chosen) {
    canvas.shadow(step, palette::kAccent.faded(0.4f), 7, 14);
    canvas.gradient(step, palette::kAccent, mix(palette::kAccent, kDeepBlue, 0.5f), 7);
    canvas.outline(step.inset(-3.5f), palette::kText, 10, 2);
  } else {
    const Colour face = climbed ? mix(palette::kCard, kGold, 0.24f) : palette::kCard;
    canvas.fill(step, mix(face, palette::kWhite, 0.12f * glow), 7);
    if (next) canvas.outline(step, palette::kDimText, 7);
  }
  Colour ink = climbed ? kGold : palette::kDimText;
  if (next) ink = palette::kText;
  canvas.text(std::to_string(level), {step.centre().x, step.bottom() - 17},
              {chosen ? 19.0f : 15.0f, chosen ? Face::Bold : Face::SemiBold,
               chosen ? palette::kBackground : ink, Align::Centre});
  if (next) canvas.text("Next", {step.centre().x, step.y - 14}, theme::kCaption.centred());
  if (const LevelRecord standing = record.at(level); standing.beaten()) {
    canvas.image(standing.wins > 0 ? "art/star.svg" : "art/star_hollow.svg",
                 Rect::around({step.centre().x, step.y - 16}, {kStarSize, kStarSize}),
                 {.tint = kGold});
  }
}

std::string tally_text(const LevelRecord& level) {
  std::vector<std::string> parts;
  if (level.wins > 0) parts.push_back(count_of(level.wins, "win"));
  if (level.assisted_wins > 0) parts.push_back(count_of(level.assisted_wins, "assisted win"));
  if (level.draws > 0) parts.push_back(count_of(level.draws, "draw"));
  if (level.losses > 0) parts.push_back(fmt::format("{} lost", level.losses));
  return parts.empty() ? "Not played yet" : join(parts);
}

void draw_level_record(const GameModule& game, const LadderRecord& record, int level, Rect area) {
  Rect title = area.cut_top(26);
  title.cut_left(label(title, fmt::format("Level {}", level), {21, Face::Title}), 10);
  label(title.moved({0, 1}), rating_text(level_player(game, level)), theme::kCaption);
  const LevelRecord standing = record.at(level);
  label(area.cut_top(20), tally_text(standing), theme::kBody);
  if (const auto moves = standing.fewest_moves) {
    label(area.cut_top(20), "Quickest win: " + count_of(*moves, "move"), theme::kLabel);
  }
}

float small_ladder_width(const GameModule& game) {
  return kSmallPitch * static_cast<float>(level_count(game)) - kSmallGap;
}

void draw_small_ladder(const GameModule& game, const LadderRecord& record, Vec2 centre) {
  engine::Canvas canvas = engine::window_canvas();
  const Rect area = canvas.snap(Rect::around(centre, {small_ladder_width(game), 16}));
  const int count = level_count(game);
  for (int level = 1; level <= count; ++level) {
    const Rect step = canvas.snap(step_of(area, level, count, 4, kSmallGap));
    canvas.fill(step, step_colour(record, level), 1);
  }
}

std::string ladder_summary(const GameModule& game, const LadderRecord& record) {
  if (record.next_level() > level_count(game)) return "You have beaten the top level.";
  if (record.next_level() == 1) return "Beat a level to unlock the next.";
  return fmt::format("Next on the ladder: level {} of {}.", record.next_level(), level_count(game));
}

struct LadderStanding {
  std::string text;
  std::string_view help;
  Colour colour = palette::kDimText;
};

LadderStanding standing_of(const SessionView& view, const LadderTracker& ladder) {
  const bool assisted = view.session().assisted();
  if (!ladder.level()) {
    return {assisted ? "Assisted" : "Free play",
            "The ladder counts a whole game against one level, from the usual start."};
  }
  if (assisted) {
    return {"Assisted",
            "This game has had advice, the AI's score, an undo or a hurried opponent. A win still "
            "unlocks the next "
            "level, but adds to no streak or best.",
            kGold};
  }
  const int streak = ladder.record().streak;
  return {streak > 1 ? fmt::format("{} in a row", streak) : "Ladder game",
          "Win without advice or undo for a solid star.", palette::kText};
}

}  // namespace

std::optional<int> draw_ladder(const GameModule& game, const LadderRecord& record,
                               std::optional<int> chosen, Rect area, float rise) {
  constexpr float kLowestStep = 36;
  constexpr float kStepGap = 7;
  const int count = level_count(game);
  if (chosen) draw_level_record(game, record, *chosen, {area.x, area.y, area.w * 0.6f, area.h});
  area.cut_top(kStarSize + 6);
  area = area.cut_bottom(engine::mix(kLowestStep, area.h, rise));

  std::optional<int> clicked;
  for (int level = 1; level <= count; ++level) {
    const Rect step =
        engine::window_canvas().snap(step_of(area, level, count, kLowestStep, kStepGap));
    const PointerState spot = touch(fmt::format("dialog.level/{}", level), step);
    draw_step(record, level, step, level == chosen, spot.glow);
    if (spot.clicked) clicked = level;
  }
  return clicked;
}

bool ladder_button(const GameModule& game, const LadderRecord& record, Rect& row) {
  const Rect rect = row.cut_right(small_ladder_width(game) + 18);
  const PointerState spot = touch("ladder." + game.id, rect);
  tooltip(rect, {.title = "The ladder", .body = ladder_summary(game, record)});
  engine::window_canvas().fill(rect, mix(palette::kWell, palette::kCard, spot.glow), 8);
  draw_small_ladder(game, record, rect.centre());
  return spot.clicked;
}

void draw_ladder_strip(const SessionView& view, Rect row, CommandButtons& buttons) {
  const GameModule& game = view.session().game();
  const LadderTracker& ladder = *view.ladder();
  const LadderStanding standing = standing_of(view, ladder);
  const PointerState spot = touch("ladder.strip", row);
  if (spot.clicked) buttons.press(Command::Ladder);
  tooltip(row, {.title = ladder_summary(game, ladder.record()),
                .body = standing.help,
                .footnote = key_note(Command::Ladder)});
  engine::window_canvas().fill(row, mix(palette::kWell, palette::kCard, spot.glow).faded(0.6f), 7);
  row = row.inset(8, 0);
  draw_small_ladder(game, ladder.record(), row.cut_right(small_ladder_width(game), 8).centre());
  label(row, standing.text, {.size = 12, .colour = standing.colour});
}

std::string ladder_news(const SessionView& view) {
  const auto news = view.ladder() ? view.ladder()->news() : std::nullopt;
  if (!news || !news->result.won()) return "";
  if (news->unlocked_next) return fmt::format("Level {} unlocked.", news->result.level + 1);
  return news->quickest ? "Your quickest yet." : "";
}

}  // namespace ply::ui
