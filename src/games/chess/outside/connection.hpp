#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/outside/dialogue.hpp"
#include "ai/player.hpp"

namespace ply::chess::outside {

/// The options that an engine has declared.
class Options {
 public:
  /// Takes an `option name ... type ...` line, and ignores any other.
  void declare(std::string_view line);

  /// The `setoption` line for a user's choice. Throws InputError, naming what the engine takes.
  std::string command(std::string_view name, std::string_view value) const;
  /// The `setoption` line for the allowed value nearest to `value`. None without such an option.
  std::optional<std::string> nearest_command(std::string_view name, std::int64_t value) const;

 private:
  struct Option {
    std::string name;
    std::string type;
    std::int64_t min = INT64_MIN;
    std::int64_t max = INT64_MAX;
  };

  const Option* find(std::string_view name) const;

  std::vector<Option> declared_;
};

/// The dialogue with a UCI engine.
class Connection final : public ply::outside::Dialogue {
 public:
  explicit Connection(const ply::outside::Program& program);
  ~Connection() override;

  /// Waits until it has introduced itself, has ended any search and has obeyed all that was sent.
  /// It is more patient with an engine that is starting, taking options or beginning a game.
  void synchronise(const ply::outside::Patience& patience);
  const Options& options() const { return options_; }
  bool searching() const { return searching_; }

 private:
  void on_sent(std::string_view line) override;
  void on_heard(std::string_view line) override;
  bool is_routine(std::string_view line) const override;

  Options options_;
  bool introducing_ = true;
  bool searching_ = false;
  bool pinged_ = false;
  bool ping_is_latest_ = false;  // so that its answer covers all that was sent
  bool loading_ = true;          // it may be reading a network or allocating a table
};

/// Has a synchronised engine search `position`, and returns its legal move.
/// Throws EngineFailure, or Abandoned with the engine told to stop.
Decision search(Connection& engine, const Position& position, const Limits& limits,
                const SearchControl& control, double patience_seconds);

}  // namespace ply::chess::outside
