#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ply::chess::outside {

/// A name with a slash is a path. Any other is looked for along PATH, then in /usr/games.
std::optional<std::string> find_program(const std::string& name);

/// An open file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor();
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  int number() const { return number_; }

 private:
  int number_;
};

/// A program that is talked to over its standard input and output. It is started without a shell
/// or arguments, and is killed with the object, as is whatever it has started. On Linux it also
/// dies with the thread that started it, however that ends.
class Process {
 public:
  /// Throws InputError when it cannot be started.
  explicit Process(const std::string& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Never waits: what the program has no room for is sent during later reads.
  void write_line(std::string_view line);
  /// Appends what arrives within `wait` to `text`. False once its output has closed.
  bool read(std::string& text, std::chrono::milliseconds wait);

  /// Gives it a moment to end by itself, and says how it did: "exited with status 1".
  std::optional<std::string> await_end(std::chrono::milliseconds wait) const;

 private:
  void flush();

  Descriptor socket_;  // unlike a pipe, it can be written to without the risk of SIGPIPE
  pid_t id_ = 0;
  std::string unsent_;
};

}  // namespace ply::chess::outside
