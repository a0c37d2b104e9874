#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ply::platform {

/// The system's side of a Process: a running program and its three pipes. The destructor kills it.
class Child {
 public:
  virtual ~Child() = default;

  /// Never waits. Returns how many bytes it took.
  virtual std::size_t write(std::string_view bytes) = 0;
  /// Waits at most `wait` for either output, and appends what has come. False once the standard
  /// output has closed.
  virtual bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait) = 0;
  /// The same for the error output alone.
  virtual void read_errors(std::string& errors, std::chrono::milliseconds wait) = 0;
  /// The same for the standard output alone, with no limit. No other read may follow it.
  virtual bool read_blocking(std::string& output) = 0;
  /// How it has ended, if it has.
  virtual std::optional<std::string> ending() = 0;
};

/// Throws std::system_error.
std::unique_ptr<Child> start_child(const std::string& path,
                                   const std::vector<std::string>& arguments,
                                   const std::string& folder);

}  // namespace ply::platform
