#include "ui/files/encoding_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/text.hpp"
#include "storage/source_text.hpp"
#include "ui/files/game_text.hpp"
#include "ui/widgets/choice.hpp"

namespace ply::ui {

std::optional<std::string> encoding_choice(std::string_view name, Rect rect,
                                           const std::string& present) {
  static const std::vector<Option> kEncodings{{"UTF-8"},
                                              {.label = "Windows-1252", .note = "Western, Latin-1"},
                                              {.label = "Windows-1250", .note = "Central European"},
                                              {.label = "Windows-1251", .note = "Cyrillic"},
                                              {.label = "KOI8-R", .note = "Cyrillic"},
                                              {.label = "Windows-1253", .note = "Greek"},
                                              {.label = "Windows-1254", .note = "Turkish"},
                                              {.label = "Windows-1257", .note = "Baltic"},
                                              {.label = "CP850", .note = "DOS"},
                                              {.label = "UTF-16", .note = "Windows \"Unicode\""}};
  const std::string shown = present.empty() ? kEncodings.front().label : excerpt(present, 24);
  const auto now = std::ranges::find(kEncodings, lower_case(shown),
                                     [](const Option& option) { return lower_case(option.label); });
  const auto picked = combo(name, rect, kEncodings, now - kEncodings.begin(), "Read as " + shown);
  if (!picked) return std::nullopt;
  return *picked == 0 ? "" : kEncodings[*picked].label;
}

std::string warning_text(const OpenedFile& file, std::size_t index, std::string_view where) {
  if (index > 0 || !file.games->misencoded()) return as_sentence(file.games->warnings()[index]);
  if (file.path.empty()) return "Some letters did not decode.";
  return fmt::format("Some letters did not decode. Choose the file's encoding {}.", where);
}

std::vector<std::string_view> texts_of(const GameTree& game) {
  std::vector<std::string_view> texts;
  for (const auto& tag : game.info().tags) texts.emplace_back(tag.second);
  for (const NodeId node : game.subtree()) {
    texts.emplace_back(game.notes(node).lead_in);
    texts.emplace_back(game.notes(node).comment);
  }
  return texts;
}

std::optional<std::size_t> first_undecoded(const GameTree& game) {
  for (std::size_t place = 0; const std::string_view text : texts_of(game)) {
    if (text.find(storage::kUndecoded) != std::string_view::npos) return place;
    ++place;
  }
  return std::nullopt;
}

void redecode(GameCursor& board, const GameTree& before, const GameTree& after) {
  std::map<std::string_view, std::string_view> decoded;
  const auto old_texts = texts_of(before);
  const auto new_texts = texts_of(after);
  for (std::size_t place = 0; place < std::min(old_texts.size(), new_texts.size()); ++place) {
    if (old_texts[place] != new_texts[place]) decoded.emplace(old_texts[place], new_texts[place]);
  }
  board.info().tags = after.info().tags;
  for (const NodeId node : board.tree().subtree()) {
    // Two texts may differ only in what did not decode, so a node's own comes first.
    const bool in_file = node < std::min(before.next_id(), after.next_id());
    for (const auto field : {&Notes::lead_in, &Notes::comment}) {
      const std::string& text = board.tree().notes(node).*field;
      const auto found = decoded.find(text);
      if (found == decoded.end()) continue;
      const bool own = in_file && before.notes(node).*field == text;
      board.annotate(node).*field = own ? after.notes(node).*field : std::string(found->second);
    }
  }
}

}  // namespace ply::ui
