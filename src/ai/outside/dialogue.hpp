#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "ai/limits.hpp"
#include "ai/outside/program.hpp"
#include "ai/player.hpp"

/// Other programs as players, whatever their game and protocol.
namespace ply::outside {

/// How long to wait for a program, and what may cut that short.
struct Patience {
  double seconds;
  std::stop_token abandon;
};

/// Thrown when a wait is cut short. The dialogue stays usable.
struct Abandoned {};

/// A running program, a line at a time. A protocol derives from it, and keeps its state by
/// watching the lines. Waits throw EngineFailure when the program ends, floods or does not answer.
class Dialogue {
 public:
  /// Throws InputError when it cannot be started.
  explicit Dialogue(const Program& program) : process_(program.start()) {}
  /// Throws std::system_error.
  Dialogue(const std::string& path, const std::vector<std::string>& arguments)
      : process_(path, arguments) {}
  virtual ~Dialogue() = default;

  void send(std::string_view line);
  /// Trimmed. None if `wait` brings no line.
  std::optional<std::string> next_line(
      std::chrono::milliseconds wait = std::chrono::milliseconds(10));
  double silent_seconds() const { return since_heard_.seconds(); }
  /// It has been seen to exit, crash or close its output.
  bool ended() const { return ended_; }
  /// Throws an EngineFailure of `message` and the program's last words.
  [[noreturn]] void fail(const std::string& message) const;

 protected:
  /// Starts the counts of output and of silence afresh, for a request that takes long.
  void begin_request();
  /// Reads until on_heard() has cleared `pending`. `request` names what went unanswered.
  void await(const bool& pending, std::string_view request, const Patience& patience);
  /// Sends `line`, and gives the program a moment to end by itself.
  void ask_to_quit(std::string_view line);
  /// What it has written since its last line feed.
  std::string_view unfinished_line() const;

 private:
  virtual void on_sent(std::string_view line) = 0;
  /// With the spaces around it.
  virtual void on_heard(std::string_view line) = 0;
  /// The next piece of its error output.
  virtual void on_errors(std::string_view /*text*/) {}
  /// What fail() adds to its message.
  virtual std::string last_words() const;
  /// Whether a line is an everyday part of the protocol, and so explains no failure.
  virtual bool is_routine(std::string_view line) const = 0;
  void note_remark(std::string_view line);

  platform::Process process_;
  std::string received_;
  std::vector<std::string> remarks_;  // the last lines out of the routine, since one was sent
  bool ended_ = false;
  std::size_t bytes_since_request_ = 0;
  Stopwatch since_heard_;
};

/// Tells a program to stop when its move is wanted or overdue, and notices when it has hung.
class Watchdog {
 public:
  /// The protocol's lines that ask for the move at once, and for any sign of life.
  struct Requests {
    std::string_view stop;
    std::string_view ping;
  };

  Watchdog(Dialogue& program, Requests requests, const Limits& limits, const SearchControl& control,
           double patience_seconds);

  /// `now` is in seconds since the search began. Throws EngineFailure, or Abandoned with the
  /// program told to stop.
  void check(double now);

 private:
  [[noreturn]] void give_up(std::string_view request) const;

  Dialogue* program_;
  Requests requests_;
  const SearchControl* control_;
  double patience_;
  std::optional<double> overdue_at_;
  std::optional<double> stopped_at_;
  bool pinged_ = false;
};

}  // namespace ply::outside
