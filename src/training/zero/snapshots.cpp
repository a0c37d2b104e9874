#include "training/zero/snapshots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "training/zero/run_file.hpp"

namespace ply::zero {
namespace {

namespace fs = std::filesystem;

/// A snapshot's file is named with this, and then its games and its seconds.
std::string prefix_of(const Run& run) { return fmt::format("{}-{:x}-", run.game->id, run.seed); }

std::vector<Snapshot> snapshots_in(const fs::path& folder, const std::string& prefix) {
  std::vector<Snapshot> found;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    const std::string stem = entry.path().stem().string();
    if (!stem.starts_with(prefix) || entry.path().extension() != kExtension) continue;
    const auto numbers = split(std::string_view(stem).substr(prefix.size()), "-");
    if (numbers.size() != 2) continue;
    const auto games = parse_number<std::int64_t>(numbers[0]);
    const auto seconds = parse_number<std::int64_t>(numbers[1]);
    if (games && seconds)
      found.push_back({*games, *seconds, platform::full_path(entry.path()).string()});
  }
  std::ranges::sort(found, {}, &Snapshot::games);
  return found;
}

}  // namespace

std::string Snapshot::label() const {
  if (games == 0) return "Untrained";
  return "After " + (seconds > 0 ? time_text(seconds) : count_of(games, "game"));
}

std::string time_text(std::int64_t seconds) {
  if (seconds < 60) return fmt::format("{} s", seconds);
  const bool hours = seconds >= 3600;
  const std::int64_t smaller = hours ? seconds / 60 : seconds;
  const std::string text = fmt::format("{} {}", smaller / 60, hours ? "h" : "min");
  return smaller % 60 == 0 ? text
                           : fmt::format("{} {} {}", text, smaller % 60, hours ? "min" : "s");
}

Snapshots::Snapshots(storage::DataFolder& folder)
    : writer_(&folder.writer()), temporary_(folder.path().empty() || !folder.writable()) {
  std::random_device random;
  std::error_code none;
  path_ = temporary_ ? fs::temp_directory_path(none) /
                           fmt::format("plyground-{:x}{:x}", random(), random())
                     : fs::path(folder.path()) / "snapshots";
}

Snapshots::~Snapshots() {
  if (!temporary_) return;
  writer_->wait();
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void Snapshots::follow(const Run& run) {
  all_.clear();
  listing_ = writer_->add(
      [folder = path_, prefix = prefix_of(run)] { return snapshots_in(folder, prefix); });
}

void Snapshots::keep(const Run& run) {
  if (std::ranges::find(all_, run.games, &Snapshot::games) != all_.end()) return;
  listing_ = writer_->add([folder = path_, run] {
    const std::string prefix = prefix_of(run);
    const auto seconds = static_cast<std::int64_t>(run.seconds);
    fs::create_directories(folder);
    write_file((folder / fmt::format("{}{}-{}{}", prefix, run.games, seconds, kExtension)).string(),
               run_bytes(run));
    return snapshots_in(folder, prefix);
  });
}

void Snapshots::update() {
  if (!is_ready(listing_)) return;
  try {
    all_ = listing_.get();
    problem_.clear();
  } catch (const std::exception& error) {
    problem_ = fmt::format("A snapshot was not kept: {}.", error.what());
  }
}

}  // namespace ply::zero
