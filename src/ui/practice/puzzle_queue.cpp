#include "ui/practice/puzzle_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "core/rng.hpp"
#include "core/text.hpp"
#include "platform/environment.hpp"
#include "ui/files/game_text.hpp"

namespace ply::ui {
namespace {

constexpr std::size_t kPuzzlesAtOnce = 5;

std::string origin_of(const analysis::Puzzle& puzzle) {
  return puzzle.punishes ? fmt::format(
                               "In one of your games you played {}. Take the other side, and show "
                               "what that allowed.",
                               puzzle.mistake)
                         : fmt::format("In one of your games you played {} here.", puzzle.mistake);
}

}  // namespace

void PuzzleQueue::open(const GameModule& game) {
  close();
  game_ = &game;
  today_ =
      static_cast<int>(std::chrono::sys_days(platform::local_date()).time_since_epoch().count());
  reading_ =
      library_->ask([&game](storage::Library& library) { return read_studies(library, game); });
}

void PuzzleQueue::close() {
  job_.cancel();
  reading_ = {};
  studies_ = {};
  wanted_ = 0;
  failure_.clear();
}

void PuzzleQueue::update() {
  if (is_ready(reading_)) {
    try {
      studies_ = reading_.get();
    } catch (const std::runtime_error& error) {
      failure_ = as_sentence(error.what());
    }
    if (studies_.puzzles.empty()) make_more();
  }
  const bool was_busy = job_.busy();
  if (const auto found = job_.poll()) take(*found);
  if (was_busy && job_.error()) {
    failure_ = as_sentence("no puzzles could be made: " + job_.failure());
    studies_.unsearched.clear();
    wanted_ = 0;
  }
  if (!busy()) start_search();
}

void PuzzleQueue::make_more() {
  constexpr int kMostGames = 40;
  wanted_ = kPuzzlesAtOnce;
  games_left_ = kMostGames;
}

void PuzzleQueue::start_search() {
  std::optional<storage::OwnGame> own;
  if (!studies_.unsearched.empty()) {
    own = studies_.unsearched.front();
  } else if (wanted_ == 0 || games_left_-- <= 0) {
    wanted_ = 0;
    return;
  }
  // The day and the number of puzzles are mixed in, or one seed would give the same games for ever.
  seed_ = Rng(seed_ + size() + static_cast<std::uint64_t>(today_)).next();
  job_.start(
      [this, game = game_, own, seed = seed_](const std::stop_token& stop, const auto& post) {
        analysis::Valuer valuer(*game, searcher_,
                                game->parse_player(game->analysis_config->reviewer), 0, stop);
        if (!own) {
          post({analysis::puzzles_from_self_play(valuer, seed)});
          return;
        }
        analysis::Review review = own->values.empty()
                                      ? analysis::review(valuer, own->game)
                                      : analysis::review_from(*game, own->game, own->values);
        post({analysis::puzzles_in(valuer, own->game, review, own->side), std::move(review)});
      });
}

void PuzzleQueue::take(const Found& found) {
  for (const analysis::Puzzle& puzzle : found.puzzles) {
    add(puzzle, found.review ? origin_of(puzzle) : "From a game between two of the arcade's AIs.");
  }
  if (!found.review) return;
  const storage::OwnGame own = std::move(studies_.unsearched.front());
  studies_.unsearched.erase(studies_.unsearched.begin());
  const std::vector<analysis::Theme> missed = found.review->missed_by(own.side);
  studies_.missed.insert(studies_.missed.end(), missed.begin(), missed.end());
  library_->write([own, review = *found.review](storage::Library& library) {
    keep_review(library, own.game, review, own.side);
    note_searched(library, own.game);
  });
}

void PuzzleQueue::add(const analysis::Puzzle& puzzle, std::string origin) {
  const auto is_same = [&](const storage::KeptPuzzle& kept) {
    return kept.puzzle.position.hash() == puzzle.position.hash();
  };
  if (std::ranges::any_of(studies_.puzzles, is_same)) return;
  studies_.puzzles.push_back({puzzle, std::move(origin), {.due = today_}});
  store(studies_.puzzles.back());
  if (wanted_ > 0) --wanted_;
}

void PuzzleQueue::store(const storage::KeptPuzzle& kept) {
  library_->write(
      [game = game_, kept](storage::Library& library) { keep_puzzle(library, *game, kept); });
}

std::optional<analysis::Exercise> PuzzleQueue::next() const {
  for (const auto& [puzzle, origin, schedule] : studies_.puzzles) {
    if (schedule.due > today_) continue;
    return {{puzzle.position, puzzle.solution, puzzle.themes, origin, puzzle.lesson}};
  }
  return std::nullopt;
}

int PuzzleQueue::record(const Position& position, bool success) {
  for (storage::KeptPuzzle& kept : studies_.puzzles) {
    if (kept.puzzle.position.hash() != position.hash()) continue;
    kept.schedule.record(success, today_);
    store(kept);
    return kept.schedule.due - today_;
  }
  return 0;
}

std::string PuzzleQueue::activity() const {
  if (reading_.valid()) return "Opening your puzzles";
  if (studies_.unsearched.empty()) return "Making new puzzles";
  return fmt::format("Looking through {} of yours", count_of(studies_.unsearched.size(), "game"));
}

std::size_t PuzzleQueue::due() const {
  return std::ranges::count_if(studies_.puzzles,
                               [&](const auto& kept) { return kept.schedule.due <= today_; });
}

std::optional<int> PuzzleQueue::days_to_next() const {
  std::optional<int> fewest;
  for (const storage::KeptPuzzle& kept : studies_.puzzles) {
    const int days = kept.schedule.due - today_;
    if (days > 0) fewest = std::min(days, fewest.value_or(days));
  }
  return fewest;
}

std::vector<PuzzleQueue::Miss> PuzzleQueue::misses() const {
  std::vector<Miss> misses;
  for (const analysis::Theme& theme : studies_.missed) {
    const auto known = std::ranges::find(misses, theme, &Miss::theme);
    ++(known == misses.end() ? misses.emplace_back(Miss{theme}) : *known).count;
  }
  std::ranges::sort(misses, {},
                    [](const Miss& miss) { return std::pair(-miss.count, miss.theme.title); });
  return misses;
}

}  // namespace ply::ui
