#include "core/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace ply {
namespace {

namespace fs = std::filesystem;

std::string file_failure(std::string_view verb, const std::string& path,
                         std::error_code cause = {errno, std::generic_category()}) {
  return fmt::format("cannot {} {}: {}", verb, in_quotes(path), cause.message());
}

}  // namespace

std::ifstream open_file(const std::string& path) {
  std::ifstream file = platform::open_to_read(path);
  if (file.fail()) throw InputError(file_failure("read", path));
  return file;
}

std::string read_file(const std::string& path, std::size_t max_mb) {
  std::ifstream file = open_file(path);
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= max_mb << 20) return;
    throw InputError(fmt::format("{} is too large; the limit is {} MB", in_quotes(path), max_mb));
  };
  std::string contents;
  std::error_code unknown;
  if (const std::uintmax_t size = fs::file_size(path, unknown); !unknown) {
    check_size(size);
    contents.reserve(static_cast<std::size_t>(size));
  }
  // In pieces, because a pipe does not know its size.
  for (std::array<char, 1 << 16> piece{}; file;) {
    file.read(piece.data(), piece.size());
    contents.append(piece.data(), file.gcount());
    check_size(contents.size());
  }
  if (!file.eof()) throw InputError(file_failure("read", path));
  return contents;
}

InputError bad_file(std::string_view kind, const std::string& path, const InputError& cause) {
  return InputError{fmt::format("bad {} {}: {}", kind, in_quotes(path), cause.what())};
}

void check_writable(const std::string& path) {
  try {
    platform::check_replaceable(path);
  } catch (const std::system_error& error) {
    throw InputError(file_failure("write", path, error.code()));
  }
}

void write_file(const std::string& path, std::string_view contents) {
  try {
    platform::write_file(path, contents);
  } catch (const std::system_error& error) {
    throw std::runtime_error(file_failure("write", path, error.code()));
  }
}

}  // namespace ply
