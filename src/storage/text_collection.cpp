#include "storage/text_collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/game_file.hpp"

namespace ply::storage {
namespace {

constexpr std::size_t kMostWarnings = 6;

/// Makes it short, and one line.
void fit_for_a_list(std::string& text) {
  constexpr std::size_t kLongestCell = 255;
  std::size_t length = std::min(text.size(), kLongestCell);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  if (length < text.size()) text = text.substr(0, length);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
  if (text.find_first_not_of("?. ") == std::string::npos) text.clear();
}

}  // namespace

TextCollection::TextCollection(SourceText source) : source_(std::move(source)) {
  if (const auto offset = source_.first_undecoded()) {
    add_general_warning(fmt::format("some bytes, first on line {}, are not {} text; {}",
                                    count_line_ends(source_.text(), 0, *offset) + 1,
                                    source_.encoding(), kEncodingAdvice));
  }
}

void TextCollection::add_game(GameSummary summary) {
  if (games_.size() == kMaxGames) {
    throw InputError("it has too many games; the limit is " + with_commas(kMaxGames));
  }
  for (const Side side : kSides) fit_for_a_list(summary.players[side]);
  fit_for_a_list(summary.event);
  fit_for_a_list(summary.date);
  games_.push_back(std::move(summary));
}

void TextCollection::add_warning(std::string warning) {
  if (warnings_.size() < kMostWarnings) {
    warnings_.push_back(std::move(warning));
  } else if (warnings_.size() == kMostWarnings) {
    warnings_.emplace_back("further warnings are given when their game is loaded");
  }
}

void TextCollection::add_general_warning(std::string warning) {
  warnings_.insert(warnings_.begin() + std::ssize(general_warnings()), std::move(warning));
  ++general_warnings_;
}

bool TextCollection::keep_going(std::size_t offset, const OpenOptions& options) const {
  if (options.on_progress) {
    options.on_progress(static_cast<double>(offset) / static_cast<double>(source_.text().size()));
  }
  return !options.stop.stop_requested();
}

void TextCollection::require_sound(std::size_t index) const {
  if (const auto& error = games_.at(index).error) throw InputError(error->message);
}

std::string located(std::size_t index, std::size_t line, std::string_view number,
                    std::string_view problem) {
  return fmt::format("game {}, line {}{}{}: {}", index + 1, line, number.empty() ? "" : ", move ",
                     number, problem);
}

}  // namespace ply::storage
