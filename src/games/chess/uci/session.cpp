#include "games/chess/uci/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <semaphore>
#include <utility>

#include "core/text.hpp"
#include "core/version.hpp"
#include "games/chess/engine/bench.hpp"
#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/search/value.hpp"
#include "games/chess/engine/static_evaluator.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/notation.hpp"

namespace ply::uci {
namespace {

constexpr double kSecondsBetweenProgressLines = 1;

std::string joined(Words words) { return fmt::format("{}", fmt::join(words, " ")); }

/// The words before `keyword`, and those after it.
std::pair<Words, Words> split_at(Words words, std::string_view keyword) {
  const auto found = std::ranges::find(words, keyword);
  return {{words.begin(), found}, {found == words.end() ? found : found + 1, words.end()}};
}

void wait_for(const std::stop_token& signal) {
  std::binary_semaphore signalled(0);
  const std::stop_callback wake(signal, [&] { signalled.release(); });
  signalled.acquire();
}

/// UCI counts mates in moves, not plies.
std::string score_words(const Score& score) {
  const int value = score.value.value_or(0);
  if (score.kind == Score::Kind::Win) return fmt::format("mate {}", (value + 1) / 2);
  if (score.kind == Score::Kind::Loss) return fmt::format("mate {}", -value / 2);
  return fmt::format("cp {}", value);
}

std::string chance_words(const Score& score) {
  const auto [win, draw, loss] = chess::engine::chances_of(score);
  return fmt::format(" wdl {} {} {}", win, draw, loss);
}

std::string work_words(const SearchReport& report) {
  return fmt::format("nodes {} nps {:.0f} hashfull {:.0f} time {:.0f}", report.counts.nodes,
                     report.nodes_per_second(), 1000 * report.table_fill, 1000 * report.seconds);
}

/// One for each variation, with its score and line.
std::vector<std::string> result_lines(const SearchReport& report, int deepest_ply, const Go& go) {
  std::vector<std::string> lines;
  const int depth = std::max(report.depth, 1);
  std::vector<Variation> variations = report.variations;
  // A move that a low skill level plays in haste has no variations.
  if (variations.empty() && report.score) variations.push_back({*report.score, report.line});
  for (const Variation& variation : variations) {
    std::string line =
        fmt::format("info depth {} seldepth {} multipv {} score {}{} {} pv", depth,
                    std::max(depth, deepest_ply), lines.size() + 1, score_words(variation.score),
                    go.shows_chances ? chance_words(variation.score) : "", work_words(report));
    for (const Move move : variation.line) line += ' ' + chess::to_uci(move);
    lines.push_back(std::move(line));
  }
  return lines;
}

std::string best_move_line(const Decision& decision) {
  if (decision.move == Move::None) return "bestmove 0000";
  const std::vector<Move>& line = decision.report.line;
  return "bestmove " + chess::to_uci(decision.move) +
         (line.size() > 1 ? " ponder " + chess::to_uci(line[1]) : "");
}

}  // namespace

std::string bench_line() {
  const SearchStats total = chess::engine::bench(chess::engine::kBenchDepth);
  return fmt::format("{} nodes {:.0f} nps", total.counts.nodes, total.nodes_per_second());
}

Session::Session(Listener listener)
    : listener_(std::move(listener)),
      position_(chess::start_position()),
      seeds_(std::random_device{}()) {}

bool Session::obey(std::string_view line) {
  using Handler = void (Session::*)(Words);
  static constexpr std::array<std::pair<std::string_view, Handler>, 13> kCommands{{
      {"uci", &Session::identify},
      {"isready", &Session::confirm_ready},
      {"setoption", &Session::set_option},
      {"ucinewgame", &Session::new_game},
      {"position", &Session::set_position},
      {"go", &Session::go},
      {"stop", &Session::stop},
      {"ponderhit", &Session::release},
      {"quit", &Session::stop},
      {"bench", &Session::bench},
      {"eval", &Session::evaluate},
      {"debug", nullptr},
      {"register", nullptr},
  }};

  // The protocol asks that unknown words be skipped, and the rest of the line tried.
  const std::vector<std::string_view> words = split(without_bom(line));
  for (auto word = words.begin(); word != words.end(); ++word) {
    const auto command =
        std::ranges::find(kCommands, *word, &std::pair<std::string_view, Handler>::first);
    if (command == kCommands.end()) continue;
    try {
      if (command->second) (this->*command->second)({word + 1, words.end()});
    } catch (const InputError& error) {
      complain(fmt::format("{} ignored: {}", *word, error.what()));
    }
    return *word != "quit";
  }
  if (!words.empty()) complain("unknown command " + in_quotes(words.front()));
  return true;
}

void Session::refuse(std::string_view start, const std::string& why) {
  if (std::ranges::count(split(without_bom(start)), "position") > 0) position_refused_ = true;
  complain(why);
}

void Session::identify(Words /*words*/) {
  say(fmt::format("id name Plyground {}", version()));
  say("id author the Plyground project");
  for (const std::string& line : options_.declarations()) say(line);
  say("uciok");
}

void Session::confirm_ready(Words /*words*/) {
  if (searches_owed_ > 0) {
    say("readyok");
    return;
  }
  // The table is made now, before any clock runs.
  jobs_.add([this, settings = options_.engine_settings(), quit = stop_.get_token()]() mutable {
    prepare(settings, quit);
    say("readyok");
  });
}

void Session::set_option(Words words) {
  const auto [name, value] = split_at(split_at(words, "name").second, "value");
  if (name.empty()) throw InputError("write 'setoption name NAME value VALUE'");
  options_.set(joined(name), joined(value));
}

void Session::new_game(Words /*words*/) {
  jobs_.add([this] { player_.new_game(); });
}

void Session::set_position(Words words) {
  position_refused_ = true;  // if anything below throws
  const auto [start, moves] = split_at(words, "moves");
  const bool from_fen = !start.empty() && start.front() == "fen";
  if (!from_fen && joined(start) != "startpos") {
    throw InputError("write 'position startpos' or 'position fen FEN', then any 'moves'");
  }
  const auto rules = options_.chess960() ? chess::Rules::Chess960 : chess::Rules::Standard;
  position_ = chess::parse_position_under(rules, joined(start.subspan(from_fen ? 1 : 0)))
                  .after(joined(moves));
  position_refused_ = false;
}

void Session::go(Words words) {
  // A search with a limit runs on, and this one follows it. One without would never make way.
  release({});
  Go order = parse_go(words, position_, options_,
                      [this](const std::string& fault) { complain("go: " + fault); });
  order.position_unknown = position_refused_;
  order.shows_chances = options_.shows_chances();
  ++searches_owed_;
  jobs_.add([this, order, signals = Signals{stop_.get_token(), release_.get_token()}] {
    const Decision decision = think(order, signals);
    --searches_owed_;
    say(best_move_line(decision));
  });
}

void Session::stop(Words words) {
  std::exchange(stop_, {}).request_stop();
  release(words);
}

void Session::release(Words /*words*/) { std::exchange(release_, {}).request_stop(); }

void Session::bench(Words /*words*/) {
  jobs_.add([this] { say("info string " + bench_line()); });
}

void Session::evaluate(Words /*words*/) {
  if (position_refused_) throw InputError("there is no position, since the last one was refused");
  const auto report = [&](std::string_view name,
                          const std::shared_ptr<const chess::engine::Network>& network) {
    const Score score = chess::engine::score_of(
        chess::engine::StaticEvaluator(network).evaluate(position_.state<chess::Board>()));
    say(fmt::format("info string {} evaluation {}{}", name, score_words(score),
                    chance_words(score)));
  };
  report("classic", nullptr);
  report("network", chess::engine::shipped_network());
}

void Session::prepare(Settings& settings, const std::stop_token& stop) {
  if (settings.integer("tt_mb") == refused_table_mb_) settings.reset("tt_mb");
  try {
    player_.prepare(settings, stop);
  } catch (const MemoryLimitError&) {
    refused_table_mb_ = settings.integer("tt_mb");
    settings.reset("tt_mb");
    complain(fmt::format("Hash {} is too big for this machine's memory; using {}",
                         refused_table_mb_, settings.integer("tt_mb")));
    player_.prepare(settings, stop);
  }
}

Decision Session::think(Go go, const Signals& signals) {
  prepare(go.settings, signals.stop);
  if (!go.infinite && !go.ponder) return search(go, signals.stop);

  // Neither may name its move until told to, however soon the search ends.
  Go open_ended = go;
  open_ended.clock.reset();
  if (go.ponder) open_ended.settings.set("timeout_ms", kNoLimit);
  Decision so_far = search(open_ended, signals.release);
  wait_for(signals.release);
  if (go.infinite || signals.stop.stop_requested()) return so_far;

  // The expected move was played, and the clock runs. The table leads quickly back to the depth
  // that pondering reached.
  Decision timed = search(go, signals.stop);
  if (timed.report.depth > 1 || so_far.report.depth <= timed.report.depth) return timed;
  for (const std::string& line : result_lines(so_far.report, 0, go)) say(line);
  return so_far;
}

Decision Session::search(const Go& go, const std::stop_token& stop) {
  if (go.position_unknown) {
    complain("go: there is no position, since the last one was refused");
    return {};
  }
  if (const auto& board = go.position.state<chess::Board>(); !board.has_moves()) {
    say(board.in_check() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
    return {};
  }

  int deepest_ply = 0;
  std::uint64_t announced_nodes = 0;
  const auto announce = [&](const SearchReport& report, int ply) {
    deepest_ply = ply;
    announced_nodes = report.counts.nodes;
    for (const std::string& line : result_lines(report, ply, go)) say(line);
  };
  double next_progress = kSecondsBetweenProgressLines;
  const auto show_progress = [&](const SearchReport& report) {
    if (report.seconds < next_progress) return;
    next_progress = report.seconds + kSecondsBetweenProgressLines;
    say("info " + work_words(report));
  };

  chess::engine::Request request = go.request;
  request.on_depth = announce;
  Decision decision = player_.decide(
      go.position, go.settings,
      {.seed = seeds_.next(), .stop = stop, .on_progress = show_progress, .clock = go.clock},
      request);
  // A node limit that ends within depth 1 leaves no move worth playing, and no score to report.
  if (decision.report.depth == 0 &&
      std::cmp_greater_equal(decision.report.counts.nodes, go.settings.integer("nodes"))) {
    Go shallow = go;
    shallow.settings.set("nodes", kNoLimit);
    shallow.settings.set("depth", std::int64_t{1});
    return search(shallow, stop);
  }
  // The last line has the totals, and the move that is played.
  if (decision.report.depths.empty() || decision.report.counts.nodes > announced_nodes) {
    announce(decision.report, deepest_ply);
  }
  return decision;
}

void Session::say(const std::string& line) {
  const std::scoped_lock lock(saying_);
  listener_(line);
}

}  // namespace ply::uci
