#include "platform/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace ply::platform {
namespace {

std::unique_ptr<void, int (*)(void*)> open_iconv(const std::string& from, const std::string& to) {
  iconv_t handle = iconv_open(to.c_str(), from.c_str());
  return {reinterpret_cast<std::intptr_t>(handle) == -1 ? nullptr : handle, iconv_close};
}

}  // namespace

bool EncodingConverter::knows(const std::string& name) {
  // A slash would ask iconv to drop or guess at what it cannot convert.
  return name.find('/') == std::string::npos && open_iconv(name, "UTF-8") &&
         open_iconv("UTF-8", name);
}

EncodingConverter::EncodingConverter(const std::string& from, const std::string& to)
    : handle_(open_iconv(from, to)) {
  if (!handle_) throw std::system_error(errno, std::generic_category());
}

std::string_view EncodingConverter::convert(std::string_view& input, std::size_t room) {
  char* in = const_cast<char*>(input.data());
  std::size_t in_left = input.size();
  char* out = buffer_.data();
  std::size_t out_left = std::min(room, buffer_.size());
  stuck_ = iconv(handle_.get(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG;
  input.remove_prefix(input.size() - in_left);
  return {buffer_.data(), out};
}

std::string_view EncodingConverter::finish() {
  std::string_view none;  // a null input asks iconv for the rest
  return convert(none);
}

}  // namespace ply::platform
