#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "ai/limits.hpp"
#include "games/chess/outside/options.hpp"
#include "games/chess/outside/process.hpp"

namespace ply::chess::outside {

/// A running UCI engine, a line at a time. No wait on it is without end.
class Connection {
 public:
  /// How long to wait, and what may cut that short.
  struct Patience {
    double seconds;
    std::stop_token abandon;
  };

  /// Thrown when a wait is cut short. The connection stays usable.
  struct Abandoned {};

  /// Throws InputError when the program cannot be started.
  explicit Connection(const std::string& command);
  ~Connection();

  // The rest throw EngineFailure when the engine ends, floods or does not answer.

  /// Waits until it has introduced itself, has ended any search and has obeyed all that was sent.
  void synchronise(const Patience& patience);
  const Options& options() const { return options_; }

  void send(std::string_view line);
  /// None if a few milliseconds bring no line.
  std::optional<std::string> next_line();
  bool searching() const { return searching_; }
  double silent_seconds() const { return since_heard_.seconds(); }

 private:
  void await(const bool& pending, std::string_view request, const Patience& patience);
  void note(std::string_view line);

  Process process_;
  std::string received_;
  std::size_t bytes_since_request_ = 0;
  Stopwatch since_heard_;

  Options options_;
  bool introducing_ = true;
  bool searching_ = false;
  bool pinged_ = false;
  bool settled_ = false;  // nothing has been sent since it last said that it was ready
};

}  // namespace ply::chess::outside
