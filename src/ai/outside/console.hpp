#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>

// What agents and evaluators print for their authors, on its way to the window or the terminal.
namespace ply::outside {

struct ConsoleLine {
  enum class Kind : std::uint8_t {
    Printed,  ///< By the program.
    Event,    ///< It was started or reloaded.
    Failure,  ///< Why it lost.
  };

  Kind kind = Kind::Printed;
  std::string text;  ///< Printable.
};

/// While it lives, it hears the lines of every program, whichever search or match is running it.
class ConsoleListener {
 public:
  /// Called on the program's thread, one call at a time. `program` is as its spec names it.
  using Hear = std::function<void(const std::string& program, const ConsoleLine& line)>;

  explicit ConsoleListener(Hear hear);
  ~ConsoleListener();
  ConsoleListener(const ConsoleListener&) = delete;
  ConsoleListener& operator=(const ConsoleListener&) = delete;

 private:
  Hear hear_;
};

/// Passes one program's lines to the listeners. Of a flood it passes the start and the end, which
/// is where a traceback would be.
class ConsoleWriter {
 public:
  static constexpr std::size_t kLinesAtEachEnd = 200;

  explicit ConsoleWriter(std::string program) : program_(std::move(program)) {}

  void print(std::string_view line);
  /// Takes a stream in pieces of any size.
  void print_stream(std::string_view text);
  /// Passes on all that was held back, and starts the count of lines afresh.
  void flush();
  void tell(ConsoleLine::Kind kind, std::string_view text) const;

 private:
  std::string program_;
  std::string unfinished_;
  std::size_t lines_ = 0;
  std::deque<std::string> held_back_;
};

}  // namespace ply::outside
