#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace ply {

/// Passes the latest value from one thread to another. It takes no lock, so the frame can never be
/// held up behind a low-priority thread.
template <class T>
class Mailbox {
 public:
  Mailbox() = default;
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  ~Mailbox() { take(); }

  /// Replaces a value that was not yet taken.
  void put(T value) { exchange(std::make_unique<T>(std::move(value))); }
  std::unique_ptr<T> take() { return exchange(nullptr); }

 private:
  std::unique_ptr<T> exchange(std::unique_ptr<T> value) {
    return std::unique_ptr<T>(slot_.exchange(value.release()));
  }

  std::atomic<T*> slot_ = nullptr;
};

}  // namespace ply
