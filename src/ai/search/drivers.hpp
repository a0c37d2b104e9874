#pragma once

#include <cstdint>
#include <optional>

#include "ai/player.hpp"
#include "ai/search/alpha_beta.hpp"

namespace ply {

/// The ways of driving the alpha-beta kernel.
enum class Driver : std::uint8_t { OnePass, Deepening, Pvs, Mtdf };

/// One decision by the kernel.
template <SearchDomain D, bool Recorded>
class DrivenSearch {
 public:
  DrivenSearch(Driver driver, const Position& position, const Settings& settings,
               const SearchControl& control, TranspositionTable& table)
      : driver_(driver),
        root_(position.state<typename D::State>()),
        use_(techniques_for(driver, settings)),
        table_(&table),
        scorer_(position, settings, control),
        budget_(Limits::from(settings), control, [this] { return snapshot(); }),
        last_depth_(useful_depth(root_, budget_.limits().depth)),
        kernel_(position, use_, scorer_, table, budget_, control.recorder) {}

  Decision run() {
    // Without captures to follow, depth 1 sees less than the move order, which wins and blocks.
    if (driver_ != Driver::OnePass && use_.quiescence) budget_.begin_first_depth();
    int depth = driver_ == Driver::OnePass ? last_depth_ : 1;
    while (depth <= last_depth_ && finish_depth(depth) && !is_settled()) ++depth;

    report_.searching_depth = 0;
    // An unfinished pass still knows its best move so far, which beats having none.
    const auto line = report_.line.empty() ? kernel_.line() : report_.line;
    return {line.empty() ? kernel_.fallback_move() : line.front(), snapshot()};
  }

 private:
  static Techniques techniques_for(Driver driver, const Settings& settings) {
    if (driver == Driver::OnePass) return {};
    Techniques use = Techniques::from(settings);
    use.scout = driver == Driver::Pvs;
    return use;
  }

  bool finish_depth(int depth) {
    report_.searching_depth = depth;
    const SearchCounts before = kernel_.counts();
    const double start = budget_.seconds();
    const Value value = driver_ == Driver::Mtdf ? mtdf(depth) : kernel_.search_root(depth, {});
    if (budget_.stopped()) return false;

    budget_.finish_first_depth();
    value_ = value;
    const SearchCounts counts = kernel_.counts() - before;
    const bool exhaustive = reaches_end(root_, depth) && kernel_.counts().null_move_cuts == 0;
    report_.depths.push_back({.depth = depth,
                              .score = scorer_.to_score(value, exhaustive),
                              .line = kernel_.line(),
                              .counts = counts,
                              .seconds = budget_.seconds() - start,
                              .table_fill = use_.table ? table_->fill() : 0,
                              .branching = branching_factor(counts.nodes, depth)});
    static_cast<SearchStats&>(report_) = report_.depths.back();
    return true;
  }

  /// MTD(f) closes in on the value with yes-or-no searches, starting from that of the depth
  /// before. The table makes each cheap. A last, narrow search collects the line.
  Value mtdf(int depth) {
    Value guess = value_;
    Value lower = -kInfinity;
    Value upper = kInfinity;
    while (lower < upper && !budget_.stopped()) {
      const Value question = std::max(guess, lower + 1);
      guess = kernel_.search_root(depth, SearchWindow::at_least(question));
      (guess >= question ? lower : upper) = guess;
    }
    const SearchWindow narrow{guess - 1, guess + 1};
    const Value value = kernel_.search_root(depth, narrow);
    // The table and the null move can make two searches of one depth disagree.
    return value == guess ? value : kernel_.search_root(depth, {});
  }

  /// Whether going deeper could not change the move, or is not worth the player's wait.
  bool is_settled() const {
    if (is_decisive(value_)) return Scorer<D>::is_final(value_, report_.depth);
    return root_.moves().size() == 1 && budget_.limits().timeout_ms != kNoLimit;
  }

  SearchReport snapshot() const {
    SearchReport report = report_;
    report.counts = kernel_.counts();
    report.seconds = budget_.seconds();
    report.table_fill = use_.table ? table_->fill() : 0;
    report.progress = driver_ == Driver::OnePass ? kernel_.share_of_root_done()
                                                 : static_cast<double>(report.depth) / last_depth_;
    return report;
  }

  Driver driver_;
  D::State root_;
  Techniques use_;
  TranspositionTable* table_;
  Scorer<D> scorer_;
  Budget budget_;
  int last_depth_;
  AlphaBeta<D, Recorded> kernel_;
  SearchReport report_;
  Value value_ = 0;
};

/// `alphabeta`, `deepening`, `pvs` and `mtdf`. It keeps its table from move to move.
template <SearchDomain D>
class AlphaBetaPlayer final : public Player {
 public:
  explicit AlphaBetaPlayer(Driver driver) : driver_(driver) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override {
    if (uses_table(settings)) table_.prepare(settings.integer("tt_mb"), stop);
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    if (uses_table(settings)) prepare_table(settings, control);
    if (control.recorder) {
      return DrivenSearch<D, true>(driver_, position, settings, control, table_).run();
    }
    return DrivenSearch<D, false>(driver_, position, settings, control, table_).run();
  }

  void new_game() override { table_.clear(); }

 private:
  bool uses_table(const Settings& settings) const {
    return driver_ != Driver::OnePass && settings.on("table");
  }

  void prepare_table(const Settings& settings, const SearchControl& control) {
    table_.prepare(settings.integer("tt_mb"), control.stop);
    // Values found under other weights, or with another move's noise, would mislead.
    if (settings != table_settings_ || settings.integer("noise") > 0) table_.clear();
    table_settings_ = settings;
    table_.begin_search();
  }

  Driver driver_;
  TranspositionTable table_;
  std::optional<Settings> table_settings_;
};

}  // namespace ply
