#include "storage/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "storage/json_document.hpp"

namespace ply::storage {
namespace {

constexpr Format kGamesFormat{"plyground-games", 2};
constexpr std::size_t kNotFound = std::string_view::npos;

/// The entries of a file's list of games. The parser says where a sound entry ends, and a damaged
/// one ends where the layout shows that the next begins.
class EntryList {
 public:
  /// `first` is the offset after the list's opening bracket.
  EntryList(std::string_view text, std::size_t first)
      : text_(text), first_(first), sound_(Json::accept(text)), entry_start_(entry_start()) {
    if (!sound_) close_ = close_of_damaged_list();
    const std::string_view list = text.substr(0, close_);
    std::size_t at = list.find_first_not_of(kWhiteSpace, first);
    std::size_t next = 0;
    bool last_is_whole = true;
    while (at != kNotFound && (!sound_ || list[at] != ']')) {
      if (next <= at) next = std::min(list.find(entry_start_, at + 1), list.size());
      std::string_view entry = list.substr(at, sound_ ? kNotFound : next - at);
      const auto length = whole_length(entry);
      last_is_whole = length.has_value();
      entry = length ? entry.substr(0, *length) : trim(entry.substr(0, next - at));
      add(!length && entry.ends_with(',') ? entry.substr(0, entry.size() - 1) : entry);
      at = list.find_first_not_of(", \t\r\n", at + entry.size());
    }
    if (sound_) close_ = at;
    // An empty entry reports a file that is cut short between two games.
    if (!closed() && last_is_whole) add(text.substr(text.size()));
  }

  const std::vector<ListItem>& items() const { return items_; }
  bool closed() const { return close_ != kNotFound; }
  /// The document with an empty list.
  std::string outline() const { return with_ending(closed() ? text_.substr(close_) : "]}"); }

 private:
  /// Of the value that `text` starts with, unless more than a comma or the list's end follows it.
  std::optional<std::size_t> whole_length(std::string_view text) const {
    const auto length = value_length(text);
    if (!length || sound_) return length;
    const std::size_t after = text.find_first_not_of(kWhiteSpace, *length);
    return after == kNotFound || text[after] == ',' ? length : std::nullopt;
  }

  /// A brace on a new line, indented as the first entry is; or else the usual first key.
  std::string entry_start() const {
    const std::string_view rest = text_.substr(first_);
    const std::string_view space = rest.substr(0, rest.find_first_not_of(kWhiteSpace));
    const std::size_t line_end = space.rfind('\n');
    return line_end == kNotFound ? R"({"game")" : std::string(space.substr(line_end)) + '{';
  }

  std::size_t close_of_damaged_list() const {
    const std::size_t close = text_.rfind(']');
    if (close == kNotFound || close < first_) return kNotFound;
    const bool placed =
        !entry_start_.starts_with('\n') || text_[text_.find_last_not_of(" \t", close - 1)] == '\n';
    return placed && Json::accept(with_ending(text_.substr(close))) ? close : kNotFound;
  }

  std::string with_ending(std::string_view ending) const {
    return fmt::format("{}{}", text_.substr(0, first_), ending);
  }

  void add(std::string_view entry) {
    if (items_.size() == kMaxGames) {
      throw InputError("it has too many games; the limit is " + with_commas(kMaxGames));
    }
    const ListItem before = items_.empty() ? ListItem{text_} : items_.back();
    const auto line_ends = std::count(before.text.begin(), entry.begin(), '\n');
    items_.push_back({entry, before.line + static_cast<std::size_t>(line_ends)});
  }

  std::string_view text_;
  std::size_t first_;
  bool sound_;  // whether the whole text is valid JSON
  std::string entry_start_;
  std::size_t close_ = kNotFound;  // the list's closing bracket
  std::vector<ListItem> items_;
};

EntryList list_of_games(std::string_view text) {
  if (text.size() > kMaxFileMb << 20) {
    throw InputError(fmt::format("it is too large; the limit is {} MB", kMaxFileMb));
  }
  std::optional<EntryList> list;
  if (const auto at = value_offset(text, "games"); at && text[*at] == '[') {
    list.emplace(text, *at + 1);
  }
  const std::string outline = list ? list->outline() : std::string();
  if (const std::string_view rest = list ? outline : text; rest.size() <= kMaxGameMb << 20) {
    parse_document(rest, kGamesFormat);
    if (list) return std::move(*list);
  }
  throw InputError("it is not a list of 'games'");
}

}  // namespace

bool looks_like_game_file(std::string_view text) {
  text = trim(without_bom(text));
  return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

std::vector<ListItem> split_games(std::string_view text) { return list_of_games(text).items(); }

void check_entry_size(std::string_view entry) {
  if (entry.size() <= kMaxGameMb << 20) return;
  throw InputError(
      fmt::format("it is too large for a save, where the limit for a game is {} MB", kMaxGameMb));
}

std::string file_entry(const GameTree& game) {
  std::string entry = game_text(game);
  check_entry_size(entry);
  return entry;
}

std::string file_text(std::span<const std::string> entries, std::optional<std::uint64_t> seed) {
  return fmt::format("{{\"format\":\"{}\",\"version\":{},{}\"games\":[\n{}\n]}}\n",
                     kGamesFormat.name, kGamesFormat.version,
                     seed ? fmt::format(R"("seed":{},)", *seed) : "", join(entries, ",\n"));
}

std::string file_text(const GameTree& game) { return file_text(std::array{file_entry(game)}); }

std::vector<TextEdit> edits_to_store(std::string_view text, std::size_t index,
                                     const GameTree& game) {
  const EntryList list = list_of_games(text);
  const std::vector<ListItem>& items = list.items();
  if (items.empty()) return {{0, text.size(), file_text(game)}};
  const bool adding = index >= items.size();
  if (adding && !list.closed()) {
    throw InputError("its last game is cut short, so no game can follow it");
  }
  const std::string_view old = items[std::min(index, items.size() - 1)].text;
  const auto begin = static_cast<std::size_t>(old.data() - text.data());
  const std::size_t end = begin + old.size();
  const std::string entry = file_entry(game);
  std::vector edits{adding ? TextEdit{end, end, ",\n" + entry} : TextEdit{begin, end, entry}};
  if (const auto version = value_offset(text, "version")) {
    edits.push_back({*version, *version + 1, std::to_string(kGamesFormat.version)});
    std::ranges::sort(edits, {}, &TextEdit::begin);
  }

  const std::string changed = edited(text, edits);
  std::vector<ListItem> expected = items;
  expected.resize(items.size() + (adding ? 1 : 0));
  expected[std::min(index, items.size())].text = entry;
  if (!std::ranges::equal(split_games(changed), expected, {}, &ListItem::text, &ListItem::text)) {
    throw InputError("damaged text in this file would run into the game; name a new file");
  }
  return edits;
}

}  // namespace ply::storage
