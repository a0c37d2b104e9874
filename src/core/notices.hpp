#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace ply {

/// The one channel for messages to the user. Any thread may send one, and the window shows them.
/// An empty text is ignored.
class Notices {
 public:
  /// News of what the user has just done, which is shown at once.
  void post(const std::string& text) { send(posts_, text); }
  /// News that comes unasked. It waits until no other message is on show.
  void queue(const std::string& text) { send(queued_, text); }
  /// Queues trouble, and writes it to standard error too: the window may be closing or unwatched.
  void warn(const std::string& text);

  /// The next to show. `screen_clear` says that no message is on show.
  std::optional<std::string> take(bool screen_clear = true);

 private:
  void send(std::deque<std::string>& waiting, const std::string& text);

  std::mutex mutex_;
  std::deque<std::string> posts_;
  std::deque<std::string> queued_;
};

}  // namespace ply
