#include "storage/data_folder.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "platform/files.hpp"

namespace ply::storage {

DataFolder::DataFolder(FileWriter& writer, std::string path, bool writable)
    : writer_(&writer), path_(std::move(path)), writable_(writable && !path_.empty()) {
  if (writable_) writer.add([this] { platform::remove_stale_temporaries(path_); });
}

bool DataFolder::failing() {
  const std::scoped_lock lock(mutex_);
  return failing_;
}

void DataFolder::write(Write write) {
  constexpr double kGatherSeconds = 0.2;
  if (!writable_) return;
  const bool urgent = write.urgent;
  {
    const std::scoped_lock lock(mutex_);
    if (!write.key.empty()) {
      std::erase_if(waiting_, [&](const auto& old) { return old.second.key == write.key; });
    }
    waiting_.emplace(++serial_, std::move(write));
  }
  if (urgent) {
    start_writing();
  } else if (!due_in_) {
    due_in_ = kGatherSeconds;
  }
}

std::optional<double> DataFolder::advance(double seconds) {
  constexpr double kRetrySeconds = 2;
  if (due_in_) *due_in_ -= seconds;
  if (due_in_ && *due_in_ <= 0) start_writing();
  const std::scoped_lock lock(mutex_);
  if (!due_in_ && failing_) due_in_ = kRetrySeconds;
  return due_in_;
}

void DataFolder::start_writing() {
  due_in_.reset();
  writer_->add([this] { write_waiting(); });
}

void DataFolder::flush() {
  start_writing();
  writer_->wait();
}

void DataFolder::write_waiting() {
  std::unique_lock lock(mutex_);
  std::string failure;
  for (auto next = waiting_.begin(); next != waiting_.end();) {
    const std::uint64_t serial = next->first;
    const std::function<void()> run = next->second.run;
    lock.unlock();
    bool done = true;
    try {
      run();
    } catch (const InputError& error) {
      if (std::exchange(last_refusal_, error.what()) != error.what()) {
        writer_->notices().warn(fmt::format("Not saved: {}.", error.what()));
      }
    } catch (const std::exception& error) {
      failure = error.what();
      done = false;
    }
    lock.lock();
    if (done) waiting_.erase(serial);
    next = waiting_.upper_bound(serial);
  }
  if (std::exchange(failing_, !failure.empty()) == !failure.empty()) return;
  writer_->notices().warn(
      failing_
          ? fmt::format("Not saving: {}. Play goes on, and is saved as soon as that is put right.",
                        failure)
          : "Saving works again, and nothing was lost.");
}

}  // namespace ply::storage
