#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "storage/collection.hpp"
#include "storage/source_text.hpp"

namespace ply::storage {

/// What the collections of all formats share: the text, and a summary of each game. The games
/// themselves are read again when they are wanted.
class TextCollection : public Collection {
 public:
  std::span<const GameSummary> games() const final { return games_; }
  std::span<const std::string> warnings() const final { return warnings_; }
  std::span<const std::string> general_warnings() const final {
    return warnings().first(general_warnings_);
  }
  bool misencoded() const final { return source_.first_undecoded().has_value(); }
  std::string bytes() const final { return source_.bytes_with({}); }

 protected:
  explicit TextCollection(SourceText source);

  const SourceText& source() const { return source_; }
  /// Lists the next game. Throws InputError past kMaxGames.
  void add_game(GameSummary summary);
  /// About a game. Keeps the first few.
  void add_warning(std::string warning);
  void add_general_warning(std::string warning);
  /// Reports that the text is read up to `offset`. False when the opening should stop.
  bool keep_going(std::size_t offset, const OpenOptions& options) const;
  /// Throws the game's error, if it has one.
  void require_sound(std::size_t index) const;

 private:
  SourceText source_;
  std::vector<GameSummary> games_;
  std::vector<std::string> warnings_;
  std::size_t general_warnings_ = 0;
};

/// "game 3, line 57, move 12...: PROBLEM". `number` may be empty.
std::string located(std::size_t index, std::size_t line, std::string_view number,
                    std::string_view problem);

/// What to do about text that was decoded wrongly.
inline constexpr std::string_view kEncodingAdvice =
    "name the file's encoding with --encoding, such as windows-1252 or UTF-16";

}  // namespace ply::storage
