#include "storage/data_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ply::storage {
namespace {

constexpr double kGatherSeconds = 0.2;
constexpr double kRetrySeconds = 2;

}  // namespace

std::optional<std::string> DataFolder::read(const StoredFile& file) {
  if (path_.empty()) return std::nullopt;
  Stored stored;
  try {
    stored = read_stored(path_, file);
  } catch (const std::exception& error) {
    stored.remark = fmt::format("{}.", error.what());
  }
  const std::scoped_lock lock(mutex_);
  remark(stored.remark);
  return std::move(stored.text);
}

void DataFolder::update(const StoredFile& file, Update update) {
  if (!writable_ || path_.empty()) return;
  const std::scoped_lock lock(mutex_);
  Pending& pending = files_.try_emplace(file.name, Pending{file}).first->second;
  if (!update.key.empty()) {
    std::erase_if(pending.updates, [&](const auto& old) { return old.second.key == update.key; });
  }
  ++serial_;
  if (update.urgent) {
    pending.awaited = serial_;
    writer_->add([this, &pending] { write(pending); });
  } else if (!due_in_) {
    due_in_ = kGatherSeconds;
  }
  pending.updates.emplace(serial_, std::move(update));
}

std::optional<double> DataFolder::advance(double seconds) {
  if (due_in_ && (*due_in_ -= seconds) <= 0) start_writing();
  const std::scoped_lock lock(mutex_);
  if (!due_in_ && failing()) due_in_ = kRetrySeconds;
  return due_in_;
}

bool DataFolder::writing(const StoredFile& file) const {
  const std::scoped_lock lock(mutex_);
  const auto found = files_.find(file.name);
  return found != files_.end() && found->second.tried < found->second.awaited;
}

void DataFolder::flush() {
  start_writing();
  writer_->wait();
}

void DataFolder::start_writing() {
  due_in_.reset();
  const std::scoped_lock lock(mutex_);
  for (auto& entry : files_) writer_->add([this, &entry] { write(entry.second); });
}

void DataFolder::write(Pending& pending) {
  std::unique_lock lock(mutex_);
  const std::uint64_t serial = serial_;
  const auto updates = pending.updates;
  if (updates.empty()) return;
  lock.unlock();

  StoredFile file = pending.file;
  file.check = [&pending](std::string_view text) {
    if (text != pending.written) pending.file.check(text);
  };
  const auto merge_all = [&updates](std::optional<std::string> text) {
    for (const auto& [number, update] : updates) text = update.merge(text);
    return std::move(text).value();
  };
  Stored stored;
  std::optional<std::string> failure;
  try {
    stored = update_stored(path_, file, merge_all);
    pending.written = std::move(stored.text);
  } catch (const std::exception& error) {
    failure = error.what();
  }

  lock.lock();
  const bool was_failing = failing();
  pending.failing = failure.has_value();
  pending.tried = serial;
  remark(stored.remark);
  if (!failure) pending.updates.erase(pending.updates.begin(), pending.updates.upper_bound(serial));
  if (failing() == was_failing) return;
  writer_->notices().warn(
      failure
          ? fmt::format("Not saving: {}. Play goes on, and is saved as soon as that is put right.",
                        *failure)
          : "Saving works again, and nothing was lost.");
}

bool DataFolder::failing() const {
  return std::ranges::any_of(files_, [](const auto& entry) { return entry.second.failing; });
}

void DataFolder::remark(const std::string& text) {
  if (remarked_.insert(text).second) writer_->notices().warn(text);
}

}  // namespace ply::storage
