#pragma once

#include <utility>

namespace ply::platform {

/// Owns an open file descriptor, or none if its number is negative.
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

/// Passes on a system call's result, or throws errno as a std::system_error if it is negative.
int checked(int result);

}  // namespace ply::platform
