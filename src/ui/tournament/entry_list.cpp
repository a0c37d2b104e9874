#include "ui/tournament/entry_list.hpp"

#include <algorithm>

#include "arena/entrants.hpp"
#include "arena/sweep.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "play/levels.hpp"
#include "ui/files/game_text.hpp"
#include "ui/tournament/live_tournament.hpp"

namespace ply::ui {
namespace {

/// Where the range is one of effort, these keep the games short.
std::vector<SettingValue> usual_values(const IntegerRange& range) {
  constexpr std::int64_t kLargestCount = 256;
  std::vector<std::int64_t> numbers;
  if (range.unit != Unit::Plain) {
    numbers = {1, 4, 16, 64};
  } else if (range.min >= 0 && range.max <= kLargestCount) {
    for (std::int64_t step = 0; step < 6; ++step) numbers.push_back(range.min + step);
  } else if (range.logarithmic) {
    numbers = {10, 100, 1000, 10'000};
  } else {
    const std::int64_t quarter = (range.max - range.min) / 4;
    for (std::int64_t step = 0; step <= 4; ++step) numbers.push_back(range.min + step * quarter);
  }
  std::erase_if(numbers, [&](std::int64_t each) { return each < range.min || each > range.max; });
  if (numbers.empty()) numbers = {range.min, range.max};
  return {numbers.begin(), numbers.end()};
}

std::vector<SettingValue> usual_values(const Setting& setting) {
  using Values = std::vector<SettingValue>;
  return std::visit(
      Overloaded{
          [](const IntegerRange& range) { return usual_values(range); },
          [](const RealRange& range) {
            return Values{range.min, (range.min + range.max) / 2, range.max};
          },
          [](const Choice& choice) { return Values(choice.options.begin(), choice.options.end()); },
          [](const auto& /*switch*/) { return Values{false, true}; },
      },
      setting.kind);
}

std::vector<PlayerSpec> players_of(const TournamentEntry& entry) {
  const Settings& settings = entry.spec.settings;
  if (entry.spec.type->name == "agent" && settings.text("cmd").empty()) {
    throw InputError("choose its program");
  }
  if (entry.varied == nullptr) return {entry.spec};
  std::vector<PlayerSpec> players;
  for (const SettingValue& value : sweep_values(*entry.varied, entry.values)) {
    players.push_back(with_value(entry.spec, *entry.varied, value));
  }
  return players;
}

}  // namespace

void TournamentEntry::vary(const Setting* setting) {
  varied = setting;
  values.clear();
  if (setting == nullptr) return;
  for (const SettingValue& value : usual_values(*setting)) {
    values += (values.empty() ? "" : ", ") + to_text(value);
  }
}

EntryList::EntryList(const GameModule& game) {
  for (int level = 1; level <= std::min(4, level_count(game)); ++level) {
    entries_.push_back({level_player(game, level)});
  }
  refresh();
}

void EntryList::add(std::span<const PlayerSpec> specs) {
  for (const PlayerSpec& spec : specs) entries_.push_back({spec});
  refresh();
}

void EntryList::replace(std::size_t index, TournamentEntry entry) {
  entries_[index] = std::move(entry);
  refresh();
}

void EntryList::remove(std::size_t index) {
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
  refresh();
}

void EntryList::move_to_front(std::size_t index) {
  const auto moved = entries_.begin() + static_cast<std::ptrdiff_t>(index);
  std::rotate(entries_.begin(), moved, moved + 1);
  refresh();
}

void EntryList::clear() {
  entries_.clear();
  refresh();
}

void EntryList::refresh() {
  players_.clear();
  summaries_.clear();
  std::vector<std::size_t> firsts;
  for (const TournamentEntry& entry : entries_) {
    firsts.push_back(players_.size());
    Summary& summary = summaries_.emplace_back(Summary{
        entry.varied && entry.spec.is_preset() ? entry.spec.type->label : entry.spec.label()});
    try {
      std::ranges::move(players_of(entry), std::back_inserter(players_));
    } catch (const InputError& error) {
      summary.problem = as_sentence(error.what());
    }
  }
  if (players_.size() > LiveTournament::kMostPlayers) return;
  name_apart(players_, &PlayerSpec::label);
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].varied == nullptr && problem(i).empty()) {
      summaries_[i].title = players_[firsts[i]].name;
    }
  }
}

}  // namespace ply::ui
