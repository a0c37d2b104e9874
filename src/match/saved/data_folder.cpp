#include "match/saved/data_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ply::saved {
namespace {

constexpr std::chrono::milliseconds kGatherTime{200};
constexpr std::chrono::seconds kRetryTime{2};

}  // namespace

DataFolder::DataFolder(Options options) : options_(std::move(options)) {
  if (options_.writable && !path().empty()) writer_ = std::jthread([this] { run(); });
}

DataFolder::~DataFolder() {
  flush();
  const std::scoped_lock lock(mutex_);
  closing_ = true;
  changed_.notify_all();
}

std::optional<std::string> DataFolder::read(const StoredFile& file) {
  if (path().empty()) return std::nullopt;
  Stored stored;
  try {
    stored = read_stored(path(), file);
  } catch (const std::exception& error) {
    stored.remark = fmt::format("{}.", error.what());
  }
  const std::scoped_lock lock(mutex_);
  remark(stored.remark);
  return std::move(stored.text);
}

void DataFolder::update(const StoredFile& file, Update update) {
  if (!writer_.joinable()) return;
  const std::scoped_lock lock(mutex_);
  Queue& queue = queues_.try_emplace(file.name, Queue{file}).first->second;
  if (!update.key.empty()) {
    std::erase_if(queue.updates, [&](const auto& old) { return old.second.key == update.key; });
  }
  ++serial_;
  if (update.urgent) queue.awaited = serial_;
  queue.due = std::min(queue.due, update.urgent ? Clock::now() : Clock::now() + kGatherTime);
  queue.updates.emplace(serial_, std::move(update));
  changed_.notify_all();
}

bool DataFolder::writing(const StoredFile& file) const {
  const std::scoped_lock lock(mutex_);
  const auto found = queues_.find(file.name);
  return found != queues_.end() && found->second.tried < found->second.awaited;
}

void DataFolder::flush() {
  std::unique_lock lock(mutex_);
  for (auto& [name, queue] : queues_) {
    if (queue.updates.empty()) continue;
    queue.awaited = ++serial_;
    queue.due = Clock::now();
  }
  changed_.notify_all();
  changed_.wait(lock, [this] {
    return std::ranges::all_of(
        queues_, [](const auto& entry) { return entry.second.tried >= entry.second.awaited; });
  });
}

std::optional<std::string> DataFolder::take_notice() {
  const std::scoped_lock lock(mutex_);
  if (notices_.empty()) return std::nullopt;
  std::string notice = std::move(notices_.front());
  notices_.pop_front();
  return notice;
}

void DataFolder::run() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    const auto next =
        std::ranges::min_element(queues_, {}, [](const auto& entry) { return entry.second.due; });
    const auto due = next == queues_.end() ? Clock::time_point::max() : next->second.due;
    if (due == Clock::time_point::max()) {
      changed_.wait(lock);
    } else if (due > Clock::now()) {
      changed_.wait_until(lock, due);
    } else {
      write(next->second, lock);
      changed_.notify_all();
    }
  }
}

void DataFolder::write(Queue& queue, std::unique_lock<std::mutex>& lock) {
  const std::uint64_t serial = serial_;
  const auto updates = queue.updates;
  queue.due = Clock::time_point::max();
  lock.unlock();

  StoredFile file = queue.file;
  file.check = [&queue](std::string_view text) {
    if (text != queue.written) queue.file.check(text);
  };
  const auto merge_all = [&updates](std::optional<std::string> text) {
    for (const auto& [number, update] : updates) text = update.merge(text);
    return std::move(text).value();
  };
  Stored stored;
  std::optional<std::string> failure;
  try {
    if (!updates.empty()) {
      stored = update_stored(path(), file, merge_all);
      queue.written = std::move(stored.text);
    }
  } catch (const std::exception& error) {
    failure = error.what();
  }

  lock.lock();
  const bool was_failing = failing();
  queue.failing = failure.has_value();
  queue.tried = serial;
  remark(stored.remark);
  if (failure) {
    queue.due = std::min(queue.due, Clock::now() + kRetryTime);
    if (was_failing) return;
    notify(fmt::format("Not saving: {}. Play goes on, and is saved as soon as that is put right.",
                       *failure));
  } else {
    queue.updates.erase(queue.updates.begin(), queue.updates.upper_bound(serial));
    if (was_failing && !failing()) notify("Saving works again, and nothing was lost.");
  }
}

bool DataFolder::failing() const {
  return std::ranges::any_of(queues_, [](const auto& entry) { return entry.second.failing; });
}

void DataFolder::remark(const std::string& text) {
  if (!text.empty() && remarked_.insert(text).second) notify(text);
}

void DataFolder::notify(const std::string& text) {
  notices_.push_back(text);
  if (options_.on_notice) options_.on_notice(text);
}

}  // namespace ply::saved
