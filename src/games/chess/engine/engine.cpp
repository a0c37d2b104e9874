#include "games/chess/engine/engine.hpp"

#include <deque>
#include <thread>

#include "games/chess/engine/evaluation/mate_table.hpp"
#include "games/chess/engine/search/deepening.hpp"
#include "games/chess/engine/search/mate_search.hpp"
#include "games/chess/engine/search/time_plan.hpp"

namespace ply::chess::engine {
namespace {

using Searchers = std::span<const std::unique_ptr<Searcher>>;

/// Pruning can hide a faster mate, so the search goes this much deeper than the one it has found.
constexpr int kPliesPastMate = 6;

Variation variation_of(const RootMove& root) {
  return {score_of(shifted(root.value, -root.bias)), root.line};
}

std::vector<Move> allowed_moves(const Position& position, const Request& request) {
  std::vector<Move> moves = position.legal_moves();
  if (const auto& only = request.only; !only.empty()) {
    std::erase_if(moves, [&](Move move) { return std::ranges::count(only, move) == 0; });
  }
  return moves;
}

/// A thread that searches until it is destroyed or has used its share of the nodes.
class Helper {
 public:
  Helper(Searcher& searcher, const Position& position, const Request& request,
         const std::vector<RootMove>& moves, std::int64_t nodes)
      : budget_({.nodes = nodes}, control_, {}),
        deepening_(searcher, budget_, moves, request.lines) {
    searcher.begin(position, request.style, budget_);
    thread_ = std::jthread([this](const std::stop_token& stop) {
      control_.stop = stop;
      for (int depth = 1; depth <= kMaxDepth && deepening_.finish_depth(depth);) ++depth;
    });
  }

  void stop() { thread_.request_stop(); }

 private:
  SearchControl control_;
  Budget budget_;
  Deepening deepening_;
  std::jthread thread_;
};

/// One decision. The calling thread searches too: it keeps the time, reports and chooses.
class RootSearch {
 public:
  RootSearch(const Position& position, const Request& request, const SearchControl& control,
             const Table& table, Searchers searchers)
      : position_(position),
        request_(request),
        table_(table),
        searchers_(searchers),
        plan_(control.clock),
        budget_(own_limits(), control, [this] { return snapshot(); }),
        deepening_(leader(), budget_, begin(control), request.lines) {
    if (request.mate_in > 0) {
      mate_search_.emplace(position, allowed_moves(position, request), request.mate_in, budget_);
    }
  }

  Decision run() {
    std::deque<Helper> helpers;
    for (const auto& searcher : searchers_.subspan(1)) {
      helpers.emplace_back(*searcher, position_, request_, deepening_.moves(), nodes_each());
    }
    budget_.begin_first_depth();
    for (int depth = 1; depth <= request_.limits.depth; ++depth) {
      report_.searching_depth = depth;
      if (!deepening_.finish_depth(depth)) break;
      budget_.finish_first_depth();
      record(depth);
      // The main search sees long mates sooner, but only this one is sure to see any.
      if (mate_search_) mate_search_->run(leader().nodes());
      if (is_settled()) break;
    }
    for (Helper& helper : helpers) helper.stop();  // all of them, before waiting for any
    helpers.clear();
    report_.searching_depth = 0;
    // A depth that was cut short may already have found a better move.
    if (!best().line.empty() && (report_.line.empty() || report_.line.front() != best().move)) {
      adopt(variation_of(best()));
    }
    if (mate_search_ && !has_wanted_mate()) mate_search_->run(nodes_each());
    if (!mate_search_ || !mate_search_->mate()) return {best().move, snapshot()};
    adopt(*mate_search_->mate());
    return {report_.line.front(), snapshot()};
  }

 private:
  Searcher& leader() const { return *searchers_.front(); }
  const RootMove& best() const { return deepening_.moves().front(); }

  std::int64_t nodes_each() const {
    const std::int64_t nodes = request_.limits.nodes;
    return nodes == kNoLimit ? nodes
                             : nodes / (std::ssize(searchers_) + (request_.mate_in > 0 ? 1 : 0));
  }

  Limits own_limits() const {
    return {
        .nodes = std::max<std::int64_t>(nodes_each(), 1),
        .timeout_ms = std::min(request_.limits.timeout_ms, plan_ ? plan_->limit_ms() : kNoLimit),
        .plans_own_time = true};
  }

  std::vector<RootMove> begin(const SearchControl& control) {
    leader().begin(position_, request_.style, budget_, control.recorder);
    std::vector<RootMove> moves = leader().root_moves();
    if (const auto& only = request_.only; !only.empty()) {
      leader().leave_out(std::erase_if(
          moves, [&](const RootMove& root) { return std::ranges::count(only, root.move) == 0; }));
    }
    Rng rng(control.seed);
    for (RootMove& root : moves) {
      root.bias = static_cast<int>(rng.below(request_.slack + 1));
      if (request_.bonuses.contains(root.move)) root.bias += request_.bonuses.at(root.move);
    }
    return moves;
  }

  void record(int depth) {
    report_.variations.clear();
    for (const RootMove& root : deepening_.lines())
      report_.variations.push_back(variation_of(root));

    const SearchCounts so_far = counts();
    const double now = budget_.seconds();
    const SearchCounts spent = so_far - report_.counts;
    report_.depths.push_back({.depth = depth,
                              .score = report_.variations.front().score,
                              .line = best().line,
                              .counts = spent,
                              .seconds = now - report_.seconds,
                              .table_fill = table_.fill(),
                              .branching = branching_factor(spent.nodes, depth)});
    static_cast<SearchStats&>(report_) = report_.depths.back();
    report_.counts = so_far;
    report_.seconds = now;
    if (request_.on_depth) request_.on_depth(report_, leader().deepest_ply());
  }

  bool has_wanted_mate() const {
    return mate_search_->mate() ||
           (best().value != kNoValue && best().value >= mate_in(2 * request_.mate_in - 1));
  }

  /// Whether going deeper could not change the move, or is not worth the time.
  bool is_settled() {
    const Value value = best().value;
    if (mate_search_ && has_wanted_mate()) return true;
    if (mate_search_ && mate_search_->finished() && report_.depth >= 2 * request_.mate_in)
      return true;

    const bool timed = budget_.limits().timeout_ms != kNoLimit;
    if (timed && position_.state<Board>().count_moves() == 1) return true;
    const bool rationed = timed || request_.limits.nodes != kNoLimit;
    if (rationed && request_.lines == 1 && is_mate(value) &&
        report_.depth >= kMate - std::abs(value) + kPliesPastMate) {
      return true;
    }
    return plan_ && plan_->is_enough(best(), leader().nodes(), budget_.seconds());
  }

  /// Puts a move before those that the last finished depth ranked.
  void adopt(const Variation& better) {
    auto& variations = report_.variations;
    std::erase_if(variations,
                  [&](const Variation& old) { return old.line.front() == better.line.front(); });
    variations.insert(variations.begin(), better);
    variations.resize(std::min(variations.size(), deepening_.lines().size()));
    report_.score = better.score;
    report_.line = better.line;
  }

  /// The nodes of all threads, and the other counts of this one.
  SearchCounts counts() const {
    SearchCounts all = leader().counts();
    for (const auto& helper : searchers_.subspan(1)) all.nodes += helper->nodes();
    if (mate_search_) all.nodes += mate_search_->nodes();
    return all;
  }

  SearchReport snapshot() const {
    SearchReport report = report_;
    report.counts = counts();
    report.seconds = budget_.seconds();
    report.table_fill = table_.fill();
    report.progress = static_cast<double>(report.depth) / request_.limits.depth;
    return report;
  }

  const Position& position_;
  const Request& request_;
  const Table& table_;
  Searchers searchers_;
  std::optional<TimePlan> plan_;
  Budget budget_;
  Deepening deepening_;
  std::optional<MateSearch> mate_search_;
  SearchReport report_;
};

}  // namespace

Engine::Engine() = default;
Engine::~Engine() = default;

void Engine::prepare(std::int64_t table_mb, int threads, const std::stop_token& stop) {
  table_.prepare(table_mb, stop);
  searchers_.resize(usable_threads(threads));
  for (auto& searcher : searchers_) {
    if (!searcher) searcher = std::make_unique<Searcher>(table_);
  }
}

void Engine::new_game() {
  table_.clear();
  for (auto& searcher : searchers_) searcher = std::make_unique<Searcher>(table_);
}

Decision Engine::search(const Position& position, const Request& request,
                        const SearchControl& control) {
  if (auto decision = look_up(position, request, control)) return std::move(*decision);
  table_.begin_search(request.style.signature());
  return RootSearch(position, request, control, table_, searchers_).run();
}

std::optional<Decision> Engine::look_up(const Position& position, const Request& request,
                                        const SearchControl& control) {
  const auto partner = MateTable::partner_on(position.state<Board>());
  if (!partner || !request.mate_tables || control.recorder) return std::nullopt;
  const Stopwatch stopwatch;
  if (!mate_table_ || mate_table_->partner() != partner) {
    mate_table_ = std::make_unique<MateTable>(*partner);
  }
  // What a short move leaves undone, the next one carries on.
  const std::int64_t ms =
      std::min(request.limits.timeout_ms, control.clock ? control.clock->share_ms() : kNoLimit) / 4;
  while (!mate_table_->complete()) {
    if (control.stop.stop_requested() || 1000 * stopwatch.seconds() >= static_cast<double>(ms)) {
      return std::nullopt;
    }
    mate_table_->deepen();
  }

  std::vector<Move> moves = allowed_moves(position, request);
  std::ranges::sort(moves, {}, [&](Move move) {
    return std::pair(mate_table_->rank_of_move(position, move), move);
  });
  moves.resize(std::min<std::size_t>(moves.size(), request.lines));
  SearchReport report;
  for (const Move move : moves) report.variations.push_back(mate_table_->variation(position, move));
  report.score = report.variations.front().score;
  report.line = report.variations.front().line;
  report.depth = std::min(static_cast<int>(report.line.size()), request.limits.depth);
  report.counts.nodes = 1;
  report.seconds = stopwatch.seconds();
  report.note = "Looked up in a table of this ending";
  return Decision{moves.front(), std::move(report)};
}

}  // namespace ply::chess::engine
