#include "training/learner_store.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "core/files.hpp"
#include "core/text.hpp"
#include "training/learner_file.hpp"

namespace ply::learn {
namespace {

LearnerSnapshot load_of_kind(const Environment& environment, const LearnerKind& kind,
                             const std::filesystem::path& path) {
  PlayerSpec spec = environment.spec_of(kind);
  spec.settings.set_text(kFileKey, path.string());
  return snapshot_of(environment, spec);
}

}  // namespace

/// A learner's files in the data folder. Only the writer's thread uses it.
struct LearnerStore::File {
  std::filesystem::path own;  // NAME.learner; those set aside are NAME.2.learner and so on
  std::filesystem::path written = own;
  std::optional<std::string> known;  // the text of `written`, as last read or written here

  std::map<int, std::filesystem::path> set_aside() const {
    std::map<int, std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(own.parent_path(), absent)) {
      const std::filesystem::path stem = entry.path().stem();
      if (stem.stem() != own.stem() || !stem.has_extension()) continue;
      const auto number = parse_number<std::int16_t>(stem.extension().string().substr(1));
      if (number && entry.path().extension() == own.extension()) files[*number] = entry.path();
    }
    return files;
  }

  std::filesystem::path next_free() const {
    const auto files = set_aside();
    const int number = files.empty() ? 2 : files.rbegin()->first + 1;
    return std::filesystem::path(own).replace_extension(
        fmt::format("{}{}", number, kLearnerExtension));
  }

  static std::optional<std::string> text_of(const std::filesystem::path& path) {
    if (std::error_code absent; !std::filesystem::exists(path, absent)) return std::nullopt;
    return read_file(path.string(), kMaxLearnerMb);
  }

  /// Going back and forth between two learners leaves one file of each.
  void add(const std::string& text) const {
    const auto earlier = set_aside();
    std::filesystem::create_directories(own.parent_path());
    write_file(next_free().string(), text);
    for (const auto& [number, path] : earlier) {
      const bool same = std::filesystem::file_size(path) == text.size() && text_of(path) == text;
      if (same && path != written) std::filesystem::remove(path);
    }
  }

  /// What two running copies have learned cannot be merged, so the other's is set aside.
  void replace(std::string text) {
    if (const auto found = text_of(written); found && found != known) add(*found);
    std::filesystem::create_directories(own.parent_path());
    write_file(written.string(), text);
    known = std::move(text);
  }

  Loaded load(const Environment& environment, const LearnerKind& kind) {
    Loaded loaded;
    try {
      known = text_of(own);
      if (known) loaded.learner = load_of_kind(environment, kind, own);
    } catch (const std::exception& error) {
      written = next_free();
      loaded.problem =
          fmt::format("Starting afresh: {}. That file is left untouched, and {} is used instead.",
                      error.what(), written.filename().string());
    }
    for (auto files = set_aside(); !loaded.earlier && !files.empty();) {
      try {
        loaded.earlier = load_of_kind(environment, kind, files.rbegin()->second);
      } catch (const InputError&) {
        files.erase(std::prev(files.end()));
      }
    }
    return loaded;
  }
};

LearnerStore::LearnerStore(const Environment& environment, const PlayerSpec& player,
                           storage::DataFolder& folder)
    : environment_(&environment), folder_(&folder) {
  const LearnerKind& kind = kind_of(player);
  if (const std::string& guest_file = player.settings.text(kFileKey); !guest_file.empty()) {
    PlayerSpec guest(*player.type);
    guest.settings.set_text(kFileKey, guest_file);
    loading_ = folder.writer().add([&environment, guest]() -> Loaded {
      try {
        return {snapshot_of(environment, guest)};
      } catch (const std::exception& error) {
        return {.problem = fmt::format("Starting afresh: {}. That file is left untouched, so use "
                                       "Save to keep what is learned now.",
                                       error.what())};
      }
    });
  } else if (!folder.path().empty()) {
    const std::string name =
        fmt::format("{}-{}{}", environment.game().id, kind.id, kLearnerExtension);
    file_ = std::make_shared<File>(File{std::filesystem::path(folder.path()) / name});
    loading_ = folder.writer().add(
        [&environment, &kind, file = file_] { return file->load(environment, kind); });
  }
}

std::optional<LearnerStore::Loaded> LearnerStore::take_loaded() {
  return is_ready(loading_) ? std::optional(loading_.get()) : std::nullopt;
}

void LearnerStore::update(const LearnerSnapshot& snapshot, double seconds) {
  rest_left_ -= seconds;
  if (rest_left_ <= 0) save(snapshot);
}

void LearnerStore::save(const LearnerSnapshot& snapshot) {
  if (loading() || !std::exchange(changed_, false)) return;
  rest_left_ = 1;
  const auto write = [environment = environment_, file = file_, snapshot] {
    file->replace(learner_text(*environment, snapshot));
  };
  folder_->write({write, file_->own.string()});
}

void LearnerStore::set_aside(const LearnerSnapshot& snapshot) {
  if (!file_) return;
  folder_->write({[environment = environment_, file = file_, snapshot] {
    file->add(learner_text(*environment, snapshot));
  }});
}

}  // namespace ply::learn
