#include "ui/files/encoding_choice.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "ui/files/record.hpp"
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

std::vector<std::string> file_warnings(const OpenedFile& file, std::string_view where) {
  std::vector<std::string> warnings;
  if (file.games->misencoded() && !file.path.empty()) {
    warnings.push_back("Some letters did not decode. Choose the file's encoding " +
                       std::string(where) + ".");
  }
  for (const std::string& warning : file.games->warnings()) {
    if (warning.find("--encoding") == std::string::npos) warnings.push_back(excerpt(warning, 400));
  }
  return warnings;
}

}  // namespace ply::ui
