#include "ui/files/encoding_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text.hpp"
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

}  // namespace ply::ui
