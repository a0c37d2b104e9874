#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <string>

#include "ai/outside/console.hpp"

namespace ply::ui {

/// The latest lines of each agent and evaluator, gathered from their threads for the frame.
class ProgramLog {
 public:
  static constexpr std::size_t kLinesKept = 600;

  struct Line : outside::ConsoleLine {
    /// The part that Python points at with a row of ^ and ~. Those rows are left out, since only
    /// a font of fixed width would align them.
    std::size_t mark_begin = 0;
    std::size_t mark_end = 0;
  };
  using Lines = std::deque<Line>;

  /// Takes what has arrived, unless that would mean waiting. Returns whether anything had.
  bool update();
  const Lines& lines(const std::string& program) { return lines_[program]; }
  void clear(const std::string& program) { lines_[program].clear(); }

 private:
  void hear(const std::string& program, const outside::ConsoleLine& line);

  std::map<std::string, Lines> lines_;
  std::mutex mutex_;
  std::map<std::string, std::deque<outside::ConsoleLine>> arrived_;
  outside::ConsoleListener listener_{std::bind_front(&ProgramLog::hear, this)};
};

}  // namespace ply::ui
