#include "terminal/output_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "core/files.hpp"
#include "terminal/options.hpp"

namespace ply::cli {
namespace {

/// Runs `work`, and gives its failure the name of the file.
template <class Error = std::runtime_error>
auto writing_to(const std::string& path, const auto& work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot write {}: {}", in_quotes(path), error.code().message()));
  }
}

}  // namespace

bool same_file(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code absent;
  if (fs::equivalent(one, other, absent)) return true;
  const fs::path place = fs::weakly_canonical(fs::absolute(one, absent), absent);
  return !place.empty() && place == fs::weakly_canonical(fs::absolute(other, absent), absent);
}

OutputFile::OutputFile(std::string path, bool carried_on)
    : path_(std::move(path)), carried_on_(carried_on) {
  writing_to<InputError>(path_, [this] {
    if (platform::is_stream(path_)) stream_.emplace(path_);
  });
  if (!stream_) check_writable(path_);
}

bool OutputFile::has_earlier_work() const {
  std::error_code absent;
  return carried_on_ && !stream_ && std::filesystem::file_size(path_, absent) > 0 && !absent;
}

void OutputFile::write(std::string_view contents) const {
  if (stream_) {
    append(contents);
  } else {
    write_file(path_, contents);
  }
}

void OutputFile::checkpoint(std::string_view contents) const {
  if (!stream_) write(contents);
}

void OutputFile::append(std::string_view text) const {
  if (stream_) {
    writing_to(path_, [&] { stream_->write(text); });
  } else {
    insert_before({}, text);
  }
}

bool OutputFile::insert_before(std::string_view ending, std::string_view text) const {
  return writing_to(path_, [&] { return platform::insert_before_ending(path_, ending, text); });
}

void Outputs::bind(CLI::App& command) {
  command.add_flag("--force", force_, "Replace an output file that exists");
}

void Outputs::protect(const PlayerSpec& player) {
  for (const Setting& setting : player.type->settings) {
    if (std::holds_alternative<FreeText>(setting.kind)) protect(player.settings.text(setting.key));
  }
}

OutputFile Outputs::claim(const std::string& path, IfExists if_exists) {
  const bool own = if_exists == IfExists::Update;
  OutputFile file(path, own || (if_exists == IfExists::CarryOn && !force_));
  if (file.is_stream()) return file;

  const auto is_this = [&](const std::string& other) { return same_file(path, other); };
  if (std::ranges::any_of(claimed_, is_this)) {
    throw InputError(fmt::format("two outputs name one file, {}", in_quotes(path)));
  }
  claimed_.push_back(path);
  if (own || !std::filesystem::exists(path)) return file;
  if (std::ranges::any_of(inputs_, is_this)) {
    throw InputError(fmt::format("that would overwrite {}, which is an input; name another file",
                                 in_quotes(path)));
  }
  if (if_exists == IfExists::Refuse && !force_) {
    throw InputError(fmt::format("{} already exists; name another file, or replace it with --force",
                                 in_quotes(path)));
  }
  return file;
}

std::optional<OutputFile> Outputs::claim_if_given(const std::optional<std::string>& path) {
  return path ? std::optional(claim(*path)) : std::nullopt;
}

}  // namespace ply::cli
