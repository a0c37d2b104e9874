#include "games/chess/uci/go.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"

namespace ply::uci {
namespace {

constexpr std::array<std::string_view, 9> kNumbered{
    "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"};
constexpr std::array<std::string_view, 3> kUnnumbered{"infinite", "ponder", "searchmoves"};

/// Far above any real limit, and far enough below overflow.
constexpr std::int64_t kLargestNumber = 1'000'000'000'000;

using Numbers = std::map<std::string_view, std::int64_t>;

bool is_numbered(std::string_view word) { return std::ranges::count(kNumbered, word) > 0; }
bool is_keyword(std::string_view word) {
  return is_numbered(word) || std::ranges::count(kUnnumbered, word) > 0;
}

std::optional<TimeLeft> clock_of(Numbers numbers, Side side, std::int64_t overhead_ms) {
  const bool white = side == Side::First;
  const auto own = numbers.find(white ? "wtime" : "btime");
  if (own == numbers.end()) return std::nullopt;

  TimeLeft clock{.opponent_ms = numbers[white ? "btime" : "wtime"],
                 .increment_ms = numbers[white ? "winc" : "binc"]};
  // An overhead that the increment does not cover will be paid on the moves to come too.
  const std::int64_t owed = 10 * std::max<std::int64_t>(overhead_ms - clock.increment_ms, 0);
  clock.own_ms =
      std::max<std::int64_t>(own->second - overhead_ms - std::min(owed, own->second / 2), 0);
  if (const std::int64_t moves = numbers["movestogo"]; moves > 0) {
    clock.moves_to_go = static_cast<int>(std::min<std::int64_t>(moves, 1000));
  }
  return clock;
}

/// Lowers a limit to `value`, or as near as its range allows.
void tighten(Settings& settings, std::string_view key, std::int64_t value) {
  const auto& range =
      std::get<IntegerRange>(std::ranges::find(settings.table(), key, &Setting::key)->kind);
  settings.set(key, std::min(settings.integer(key), std::clamp(value, range.min, range.max)));
}

void apply_limits(Go& go, const Numbers& numbers) {
  const auto has = [&](std::string_view key) { return numbers.contains(key); };
  if (go.infinite || has("depth") || has("nodes") || has("mate") || has("movetime")) {
    go.settings.set("timeout_ms", kNoLimit);
  }
  if (has("movetime")) tighten(go.settings, "timeout_ms", numbers.at("movetime"));
  if (has("depth")) tighten(go.settings, "depth", numbers.at("depth"));
  if (has("nodes")) {
    tighten(go.settings, "nodes", numbers.at("nodes"));
    go.settings.set("finish_nodes",
                    std::min(go.settings.integer("finish_nodes"), numbers.at("nodes")));
  }
  if (has("mate")) {
    go.request.mate_in =
        static_cast<int>(std::clamp<std::int64_t>(numbers.at("mate"), 1, kMaxDepth));
    // Beyond this depth, only the exhaustive search for a mate goes on.
    tighten(go.settings, "depth", 2 * go.request.mate_in + 16);
  }
}

/// `values` are the words between this keyword and the next. Throws InputError.
void read_part(Go& go, Numbers& numbers, std::string_view keyword, Words values) {
  if (keyword == "searchmoves") {
    std::optional<std::string> fault;
    for (const std::string_view word : values) {
      try {
        go.request.only.push_back(go.position.parse_move(word));
      } catch (const InputError& error) {
        fault = error.what();
      }
    }
    if (fault) throw InputError(*fault);
    return;
  }
  if (keyword == "infinite") go.infinite = true;
  if (keyword == "ponder") go.ponder = true;
  if (is_numbered(keyword)) {
    const auto number = values.empty() ? std::nullopt : parse_number<std::int64_t>(values.front());
    if (!number) throw InputError(std::string(keyword) + " needs a whole number");
    // A GUI may report a clock that has run out as negative.
    numbers[keyword] = std::clamp<std::int64_t>(*number, 0, kLargestNumber);
    values = values.subspan(1);
  }
  if (!is_keyword(keyword)) throw InputError("unknown word " + in_quotes(keyword));
  if (!values.empty()) throw InputError("unknown word " + in_quotes(values.front()));
}

}  // namespace

Go parse_go(Words words, const Position& position, const Options& options,
            const std::function<void(const std::string&)>& complain) {
  Go go{position, options.engine_settings()};
  Numbers numbers;
  for (auto keyword = words.begin(); keyword != words.end();) {
    const auto next = std::find_if(keyword + 1, words.end(), is_keyword);
    try {
      read_part(go, numbers, *keyword, {keyword + 1, next});
    } catch (const InputError& error) {
      complain(error.what());
    }
    keyword = next;
  }
  apply_limits(go, numbers);
  if (!go.infinite)
    go.clock = clock_of(numbers, position.side_to_move(), options.move_overhead_ms());
  // Analysis wants the best move, and the same one every time.
  if (options.full_strength() && !go.clock) go.settings.reset("variety");
  return go;
}

}  // namespace ply::uci
