#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/child.hpp"

namespace ply::platform {

/// A name with a slash is a path. Any other is looked for along PATH, then in /usr/games. On
/// Windows, ".exe" may be left off.
std::optional<std::string> find_program(const std::string& name);
std::optional<std::string> find_python();
/// Whether a file has a run bit or, on Windows, is an .exe.
bool is_program(const std::filesystem::directory_entry& file);

/// A program that is talked to over pipes to its standard input and output. It is started without a
/// shell, and is killed with the object, as is whatever it has started. On Linux and Windows
/// it also dies with this program, however that ends, and on Linux with the thread that started it.
class Process {
 public:
  static constexpr std::size_t kErrorBytesKept = 4096;

  /// It works in `folder`, unless that is empty; a relative `path` starts from our own folder.
  /// Throws std::system_error when it cannot be started.
  explicit Process(const std::string& path, const std::vector<std::string>& arguments = {},
                   const std::string& folder = {});

  /// Never waits: what the program has no room for is sent during later reads.
  void write_line(std::string_view line);
  /// Waits at most `wait` for output, and appends any to `text`. False once its output has closed.
  bool read(std::string& text, std::chrono::milliseconds wait);
  /// Gives it a moment to end by itself, and says how it did: "exited with status 1".
  std::optional<std::string> await_end(std::chrono::milliseconds wait);
  /// The end of its error output, as of the last read() or await_end().
  const std::string& last_errors() const { return last_errors_; }
  /// The error output that has been read since the last call. Of a flood, only the end.
  std::string take_errors() { return std::exchange(untaken_errors_, {}); }

  /// The least that a round trip takes, to measure against: it writes `line`, which ends in a line
  /// feed, and waits for a line with no limit. False if the output has closed. Use it alone.
  bool bare_round_trip(std::string_view line);

 private:
  void flush();
  void keep_errors(const std::string& text);

  std::unique_ptr<Child> child_;
  std::string unsent_;
  std::string last_errors_;
  std::string untaken_errors_;
};

}  // namespace ply::platform
