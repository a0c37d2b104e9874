#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/job_queue.hpp"
#include "core/rng.hpp"
#include "games/chess/engine/player.hpp"
#include "games/chess/uci/go.hpp"

namespace ply::uci {

/// The node count and speed of the engine's benchmark, which it runs.
std::string bench_line();

/// One conversation with a GUI. The engine works on a thread of its own, so obey() never waits.
class Session {
 public:
  /// Takes each line of reply, without its newline, from one thread at a time.
  using Listener = std::function<void(const std::string&)>;

  explicit Session(Listener listener);
  /// Ends infinite analysis and pondering, and waits for any search that has a limit.
  ~Session() { release_.request_stop(); }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// False after "quit". A bad command gets an "info string" and changes nothing, except that a
  /// bad "position" leaves none to search.
  bool obey(std::string_view line);
  /// Treats a line of which only the `start` was read as a bad command.
  void refuse(std::string_view start, const std::string& why);

 private:
  /// How the reading thread ends a search.
  struct Signals {
    std::stop_token stop;
    std::stop_token release;  // ends infinite analysis or pondering; a stop does too
  };

  // On the reading thread.
  void identify(Words words);
  void confirm_ready(Words words);
  void set_option(Words words);
  void new_game(Words words);
  void set_position(Words words);
  void go(Words words);
  void stop(Words words);
  void release(Words words);
  void bench(Words words);
  void evaluate(Words words);

  // On the engine's thread.
  void prepare(Settings& settings, const std::stop_token& stop);
  Decision think(Go go, const Signals& signals);
  Decision search(const Go& go, const std::stop_token& stop);

  void say(const std::string& line);
  void complain(const std::string& message) { say("info string " + message); }

  Listener listener_;
  std::mutex saying_;
  Options options_;
  Position position_;
  bool position_refused_ = false;
  std::stop_source stop_;
  std::stop_source release_;
  std::atomic<int> searches_owed_ = 0;

  chess::engine::EnginePlayer player_;
  Rng seeds_;
  std::int64_t refused_table_mb_ = 0;
  JobQueue jobs_;  // last, so that its jobs end before the rest is destroyed
};

}  // namespace ply::uci
