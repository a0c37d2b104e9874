#include "ui/files/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "match/analysis/guide.hpp"

namespace ply::ui {

std::string excerpt(std::string_view text, std::size_t most_bytes) {
  std::size_t end = std::min(text.size(), most_bytes);
  while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) --end;
  std::string start(text.substr(0, end));
  std::ranges::replace_if(start, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  constexpr std::string_view kUndecoded = "\uFFFD";  // The font has no glyph for it.
  for (auto at = start.find(kUndecoded); at != std::string::npos; at = start.find(kUndecoded, at)) {
    start.replace(at, kUndecoded.size(), 1, '?');
  }
  return end < text.size() ? start + "…" : start;
}

std::string as_sentence(std::string_view clause) {
  const std::string text = capitalised(excerpt(clause, 600));
  return text.empty() || text.ends_with('.') ? text : text + '.';
}

std::string_view result_figures(std::string_view result) {
  if (result == "1-0") return "1–0";
  if (result == "0-1") return "0–1";
  return result == "1/2-1/2" ? "½–½" : "";
}

std::string numbered_move(const GameModule& game, const Match& match, std::size_t index) {
  const Position& before = match.position_at(index);
  std::string noun(game.guide->move_noun);
  if (!noun.empty()) noun += ' ';
  return fmt::format("{}{} {}{}", before.ply() / 2 + 1,
                     before.side_to_move() == Side::First ? "." : "…", noun,
                     before.move_name(match.moves()[index]));
}

Record::Record(GameSource from)
    : source(std::move(from)),
      loaded(source.file.games->load(source.index)),
      tags(source.file.games->tags(source.index)) {}

std::size_t Record::shared_plies(const Match& match) const {
  const auto& moves = loaded.game.moves;
  return std::ranges::mismatch(moves, match.moves()).in1 - moves.begin();
}

const saved::MoveNotes* Record::notes_on(const Match& match, std::size_t index) const {
  return index < std::min(shared_plies(match), loaded.notes.size()) ? &loaded.notes[index]
                                                                    : nullptr;
}

std::string_view Record::variation_followed(const Match& match) const {
  const std::size_t fork = shared_plies(match);
  if (fork >= std::min(loaded.notes.size(), match.cursor())) return {};
  const auto played = match.moves().subspan(fork, match.cursor() - fork);
  const saved::MoveNotes& notes = loaded.notes[fork];
  for (std::size_t i = 0; i < notes.variations.size(); ++i) {
    const auto& line = notes.variation_moves[i];
    if (std::ranges::mismatch(played, line).in1 == played.end()) return notes.variations[i];
  }
  return {};
}

std::string Record::player(Side side) const {
  const std::string& name = source.summary().players[side];
  return name.empty() || name == "?" ? loaded.game.game->side_names[side] : excerpt(name);
}

std::string_view Record::tag(std::string_view name) const {
  const auto found = std::ranges::find(tags, name, &saved::Tags::value_type::first);
  const std::string_view value = found == tags.end() ? std::string_view() : found->second;
  return value.find_first_not_of("?.- ") == std::string_view::npos ? std::string_view() : value;
}

std::string Record::caption(Side side) const {
  const std::string& name = loaded.game.game->side_names[side];
  const std::string_view rating = tag(name + "Elo");
  return rating.empty() ? name : fmt::format("{} · {}", name, excerpt(rating, 8));
}

std::optional<double> Record::clock(const Match& match, Side side) const {
  const std::size_t known = std::min({match.cursor(), shared_plies(match), loaded.notes.size()});
  if (const auto& kept = loaded.game.clock) {
    const std::size_t back = loaded.game.moves.size() - known;
    if (back < kept->seconds.size()) return kept->seconds[kept->seconds.size() - 1 - back][side];
  }
  for (std::size_t index = known; index-- > 0;) {
    if (match.position_at(index).side_to_move() == side) return loaded.notes[index].clock_seconds;
  }
  return std::nullopt;
}

std::string_view Record::points(Side side) const {
  const std::string& result = source.summary().result;
  if (result == "1/2-1/2") return "½";
  if (result_figures(result).empty()) return {};
  return (result == "1-0") == (side == Side::First) ? "1" : "0";
}

std::string Record::result_in_words() const {
  for (const Side side : kSides) {
    if (points(side) == "1") return loaded.game.game->side_names[side] + " won";
  }
  return points(Side::First).empty() ? "Unfinished" : "Drawn";
}

saved::SavedGame Record::as_shown(const Match& match) const {
  return strays(match) ? saved::capture(*loaded.game.game, match) : loaded.game;
}

saved::SavedGame Record::up_to_cursor(const Match& match) const {
  saved::SavedGame game = loaded.game;
  const std::size_t kept = std::min(match.cursor(), shared_plies(match));
  if (game.clock) {
    auto& readings = game.clock->seconds;
    readings.resize(readings.size() - std::min(readings.size(), game.moves.size() - kept));
  }
  game.moves = match.so_far().moves;
  game.verdict.reset();
  game.cursor.reset();
  return game;
}

Match Record::following(std::size_t index, std::size_t variation) const {
  std::vector<Move> moves = loaded.game.moves;
  moves.resize(index);
  std::ranges::copy(loaded.notes[index].variation_moves[variation], std::back_inserter(moves));
  Match match(loaded.game.start, moves);
  match.seek(index + 1);
  return match;
}

}  // namespace ply::ui
