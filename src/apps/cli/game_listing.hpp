#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "storage/collection.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {

/// Prints games as `read` lists them, numbered from 1. JSON goes out a game at a time, since the
/// tree of a whole database would dwarf the file.
class GameListing {
 public:
  explicit GameListing(const Context& context);

  /// Only JSON has the `tags`, and the fields of `more`.
  void add(const storage::GameSummary& game, const Tags& tags, const Json& more = Json::object());
  void finish();
  /// Prints the error of each damaged game, and then throws InputError if there is one.
  void report_damage() const;

 private:
  const Context* context_;
  Table table_;
  std::size_t count_ = 0;
  std::vector<std::string> errors_;
};

}  // namespace ply::cli
