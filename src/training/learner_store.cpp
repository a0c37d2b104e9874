#include "training/learner_store.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "core/files.hpp"
#include "training/learner_file.hpp"

namespace ply::learn {
namespace {

storage::StoredFile own_file(const Environment& environment, const PlayerType& type,
                             const std::filesystem::path& path) {
  return {path.filename(), kMaxLearnerMb, [&environment, &type](std::string_view text) {
            const PlayerType* held = parse_learner(environment, text).spec.type;
            if (held != &type) throw InputError(fmt::format("it holds a {} learner", held->name));
          }};
}

/// What two running copies have learned cannot be merged, so the other's goes to a second file.
storage::Stored store_snapshot(const std::filesystem::path& path, const storage::StoredFile& file,
                               const std::string& text, const std::optional<std::string>& known) {
  std::string remark;
  storage::Stored stored = storage::update_stored(
      path.parent_path(), file, [&](const std::optional<std::string>& found) {
        if (found && found != known) {
          auto other = path;
          other.replace_extension(fmt::format("other{}", kLearnerExtension));
          write_file(other, *found);
          remark = fmt::format("Another running copy changed this learner too; its version is {}.",
                               other.filename().string());
        }
        return text;
      });
  if (!remark.empty()) stored.remark = std::move(remark);
  return stored;
}

}  // namespace

LearnerStore::LearnerStore(const Environment& environment, const PlayerType& type,
                           LearnerLocation location, storage::FileWriter& writer)
    : environment_(&environment), type_(&type), location_(std::move(location)), writer_(&writer) {
  if (location_.path.empty()) return;
  loading_ = writer.add([&environment, &type, source = location_]() -> Loaded {
    PlayerSpec spec(type);
    if (!source.own) {
      spec.settings.set_text(kFileKey, source.path);
      return {snapshot_of(environment, spec)};
    }
    const std::filesystem::path path = source.path;
    const auto stored = storage::read_stored(path.parent_path(), own_file(environment, type, path));
    return {stored.text ? parse_learner(environment, *stored.text) : LearnerSnapshot(spec), stored};
  });
}

std::optional<LearnerSnapshot> LearnerStore::take_loaded() {
  if (!is_ready(loading_)) return std::nullopt;
  try {
    Loaded loaded = loading_.get();
    known_ = std::move(loaded.stored.text);
    problem_ = std::move(loaded.stored.remark);
    return std::move(loaded.snapshot);
  } catch (const std::exception& error) {
    location_.kept = false;
    problem_ = fmt::format(
        "Starting afresh: {}. That file is left untouched, so use Save to keep what is learned "
        "now.",
        error.what());
    return std::nullopt;
  }
}

void LearnerStore::update(const LearnerSnapshot& snapshot, double seconds) {
  constexpr double kRestSeconds = 1;  // a dragged slider changes the learner in every frame
  rest_left_ -= seconds;
  if (is_ready(saving_)) finish_save();
  if (!changed_ || loading() || saving_.valid() || rest_left_ > 0) return;
  start_save(snapshot);
  rest_left_ = kRestSeconds;
}

void LearnerStore::flush(const LearnerSnapshot& snapshot) {
  if (saving_.valid()) finish_save();
  if (!changed_ || loading()) return;
  start_save(snapshot);
  finish_save();
}

void LearnerStore::start_save(const LearnerSnapshot& snapshot) {
  changed_ = false;
  const std::filesystem::path path = location_.path;
  saving_ =
      writer_->add([environment = environment_, type = type_, path, snapshot, known = known_] {
        return store_snapshot(path, own_file(*environment, *type, path),
                              learner_text(*environment, snapshot), known);
      });
}

void LearnerStore::finish_save() {
  try {
    storage::Stored stored = saving_.get();
    known_ = std::move(stored.text);
    if (std::exchange(failing_, false) || !stored.remark.empty()) problem_ = stored.remark;
  } catch (const std::exception& error) {
    failing_ = changed_ = true;
    problem_ = fmt::format("This learner is not being kept: {}.", error.what());
  }
}

}  // namespace ply::learn
