// settings.json.
#include "fuzz/target.hpp"
#include "storage/stored_settings.hpp"

namespace ply::fuzz {
namespace {

void fuzz_settings(std::string_view input) {
  const auto settings = accepted([&] { return storage::parse_settings(input); });
  if (!settings) return;
  if (const auto& size = settings->window) {
    using Size = storage::WindowSize;
    require(size->width >= Size::kLeastWidth && size->height >= Size::kLeastHeight &&
                std::max(size->width, size->height) <= Size::kMost,
            "a window's size is in range");
  }
  for (const auto& [id, game] : settings->games) {
    require(!game.clock || TimeControl::parse(game.clock->text()) == game.clock,
            "a clock is saved and read back");
  }
}

const Target kSettings("settings", fuzz_settings);

}  // namespace
}  // namespace ply::fuzz
