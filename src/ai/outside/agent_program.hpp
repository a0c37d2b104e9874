#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>

#include "ai/limits.hpp"
#include "ai/outside/agent_protocol.hpp"
#include "ai/outside/console.hpp"
#include "ai/outside/program.hpp"

namespace ply::outside {

/// An agent or an evaluator went wrong. Unlike an engine's failure, that loses a game in the window
/// too, since a fault is part of the result of a program that is being written.
class AgentFailure : public EngineFailure {
 public:
  using EngineFailure::EngineFailure;
};

/// The user's own program, which answers one line with another. It runs from game to game, and is
/// started again after a failure or when its file has changed.
class AgentProgram {
 public:
  struct Wait {
    double seconds = 0;
    /// Allowed on top of `seconds`, and twice for its first answer, which includes starting up.
    double patience = 0;
    std::stop_token abandon;
    /// Called now and then with the seconds so far. May be empty.
    std::function<void(double)> on_waiting;
  };

  AgentProgram();
  ~AgentProgram();

  /// Returns whether it had to be started. Throws InputError if there is no such program, and
  /// AgentFailure if it cannot be run.
  bool get_ready(const std::string& command, const std::string& arguments = {});
  /// Has the next get_ready() look at the file. Otherwise it does so only every few milliseconds,
  /// since a look takes a good part of a round trip.
  void look_again() { since_look_.reset(); }
  /// Call get_ready() first. The answer has a move, or a score, as the question wants.
  /// Throws AgentFailure, or EngineFailure when it is abandoned.
  Answer ask(const Request& request, const Position& position, const Wait& wait);
  /// Ends the program, and throws the failure as an AgentFailure.
  [[noreturn]] void fail(const EngineFailure& failure);

 private:
  class Connection;

  void start();
  void flush_console();

  Program program_;
  std::filesystem::path file_;
  std::filesystem::file_time_type written_;
  std::optional<Stopwatch> since_look_;
  ConsoleWriter console_{""};
  std::unique_ptr<Connection> connection_;
};

/// "bot", of /home/ann/bot.py.
std::string program_stem(const std::string& path);

}  // namespace ply::outside
