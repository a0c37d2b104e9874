#include <tuple>
#include <utility>

#include "ai/learn/learner.hpp"

namespace ply::learn {
namespace {

// Values for the side to move. Guesses also use the odd numbers: between a draw and a result, or
// just beyond a result that comes at once.
constexpr int kWon = 2;
constexpr int kDrawn = 0;
constexpr int kLost = -2;

/// What a cell, or the best cell of a board, is worth.
struct Belief {
  int low = kLost;  // it is sure of this much
  int high = kWon;  // and cannot hope for more
  int guess = kLost + 1;
  bool unexplored = true;  // something that follows has not been tried

  static Belief exactly(int value, int guess) { return {value, value, guess, false}; }
  Belief for_other_side() const { return {-high, -low, -guess, unexplored}; }
  bool operator==(const Belief&) const = default;
};

Belief belief_in(Ending ending) {
  switch (ending) {
    case Ending::Win: return Belief::exactly(kWon, kWon + 1);
    case Ending::Draw: return Belief::exactly(kDrawn, kDrawn);
    case Ending::Loss: return Belief::exactly(kLost, kLost);
    case Ending::Illegal: break;
  }
  return Belief::exactly(kLost, kLost - 1);
}

/// Notices that cells which look a certain way have always been refused.
class RefusalCounts {
 public:
  /// Returns whether distrusts(mark) has changed.
  bool note(CellMark mark, bool refused) {
    const bool before = distrusts(mark);
    ++(refused ? refused_ : accepted_)[static_cast<std::size_t>(mark)];
    return distrusts(mark) != before;
  }

  bool distrusts(CellMark mark) const {
    constexpr int kEvidence = 3;
    const auto index = static_cast<std::size_t>(mark);
    return refused_[index] >= kEvidence && accepted_[index] == 0;
  }

 private:
  std::array<int, 3> refused_{};
  std::array<int, 3> accepted_{};
};

/// Remembers what followed each move that it has seen, and backs bounds up through those moves:
/// a cell is worth to one side the opposite of what the next board is worth to the other.
class BoundsLearner final : public Learner {
 public:
  explicit BoundsLearner(Memory memory) : memory_(std::move(memory)) {}

  std::unique_ptr<Learner> clone() const override { return std::make_unique<BoundsLearner>(*this); }

  void tune(const Settings& settings) override {
    symmetry_ = settings.on("symmetry");
    generalises_ = settings.on("generalise");
    nodes_ = {};
    refusals_ = {};
    for (const Observation board : memory_.boards()) {
      for (int cell = 0; cell < kCells; ++cell) {
        if (const Experience& experience = memory_.at(board)[cell]; experience.tried())
          link(board, cell, experience);
      }
    }
    reconsider_all();
  }

  CellSet favourites(Observation board) const override { return safest(beliefs_on(board)); }

  int explore(Observation board, const Practice& practice, Rng& rng) const override {
    const Beliefs beliefs = beliefs_on(board);
    const Observation start = practice.so_far.empty() ? board : practice.so_far.front().board;
    const Belief whole = nodes_.at(canonical_of(start, symmetry_).board).belief;
    CellSet cells;
    if (practice.alone && whole.low < whole.high) {
      // One question at a time: can the starter get what it hopes for? The other side only has to
      // deny it that. A cell that seems to win comes first, then an untried one.
      const int needed = practice.so_far.size() % 2 == 0 ? whole.high : 1 - whole.high;
      cells = CellSet::where([&](int cell) { return beliefs[cell].high >= needed; });
      cells = cells.best_by([&](int cell) {
        const bool tried = link_of(board, cell).tried();
        return tried ? std::pair(beliefs[cell].guess, false) : std::pair(kWon - 1, true);
      });
    } else {
      cells = CellSet::where([&](int cell) { return beliefs[cell].unexplored; });
      cells = cells.best_by([&](int cell) { return !link_of(board, cell).tried(); });
    }
    // With nothing left to learn it still varies, or a learning partner would see few boards.
    if (cells.empty() && !practice.alone && rng.below(4) == 0) {
      cells = CellSet::where([&](int cell) { return beliefs[cell] != belief_in(Ending::Illegal); });
    }
    return (cells.empty() ? safest(beliefs) : cells).pick(rng);
  }

  void learn(const Episode& game) override {
    for (std::size_t index = game.turns.size(); index-- > 0;) {
      const Turn& turn = game.turns[index];
      Experience experience;
      if (index + 1 < game.turns.size()) {
        experience.next = game.turns[index + 1].board;
      } else {
        experience.endings[game.ending] = 1;
      }
      Experience& remembered = memory_[turn.board][turn.cell];
      const bool is_new = !remembered.tried();
      remembered.add(experience);
      if (!is_new) continue;
      if (link(turn.board, turn.cell, experience)) reconsider_all();
      reconsider(canonical_of(turn.board, symmetry_).board);
    }
  }

  Opinion opinion(Observation board, int cell) const override {
    const Belief belief = beliefs_on(board)[cell];
    const bool tried = link_of(board, cell).tried();
    if (belief == belief_in(Ending::Illegal)) return {.expected = Ending::Illegal, .sure = tried};
    if (!tried) return {};
    const Ending decisive = belief.guess > kDrawn ? Ending::Win : Ending::Loss;
    return {.expected = belief.guess == kDrawn ? Ending::Draw : decisive,
            .sure = belief.low == belief.high};
  }

  Opinion credit_for(const Episode& game, std::size_t turn) const override {
    return opinion(game.turns[turn].board, game.turns[turn].cell);
  }

  std::size_t boards_known() const override { return nodes_.boards().size(); }
  const Memory& memory() const override { return memory_; }

 private:
  using Beliefs = std::array<Belief, kCells>;

  struct Link {
    std::optional<Ending> ending;
    std::optional<Observation> next;

    bool tried() const { return ending || next; }
  };

  struct Node {
    std::array<Link, kCells> links;
    Belief belief;
    std::vector<Observation> parents;
  };

  static CellSet safest(const Beliefs& beliefs) {
    return CellSet::all().best_by([&](int cell) {
      return std::tuple(beliefs[cell].low, beliefs[cell].guess, beliefs[cell].high);
    });
  }

  const Link& link_of(Observation board, int cell) const {
    const CanonicalBoard canonical = canonical_of(board, symmetry_);
    return nodes_.at(canonical.board).links[canonical.merged[cell]];
  }

  Beliefs beliefs_on(Observation board) const {
    const CanonicalBoard canonical = canonical_of(board, symmetry_);
    const Node& node = nodes_.at(canonical.board);
    const CellMarks marks = marks_of(board);
    Beliefs beliefs;
    for (int cell = 0; cell < kCells; ++cell) {
      const Link& link = node.links[canonical.merged[cell]];
      if (link.next) {
        beliefs[cell] = nodes_.at(*link.next).belief.for_other_side();
      } else if (link.ending) {
        beliefs[cell] = belief_in(*link.ending);
      } else if (generalises_ && refusals_.distrusts(marks[cell])) {
        beliefs[cell] = belief_in(Ending::Illegal);
      }
    }
    return beliefs;
  }

  /// Adds a move to the graph. Returns whether that changed which marks are distrusted.
  bool link(Observation board, int cell, const Experience& experience) {
    const CanonicalBoard canonical = canonical_of(board, symmetry_);
    if (!link_of(board, cell).tried()) {
      Link link;
      if (experience.next) {
        link.next = canonical_of(*experience.next, symmetry_).board;
        nodes_[*link.next].parents.push_back(canonical.board);
      }
      for (const Ending ending : kEndings) {
        if (experience.endings[ending] > 0) link.ending = ending;
      }
      nodes_[canonical.board].links[canonical.merged[cell]] = link;
    }
    return refusals_.note(marks_of(board)[cell], experience.refused());
  }

  /// A board is worth what its best cell is. A change passes on to the boards that led here.
  void reconsider(Observation board) {
    Belief best = Belief::exactly(kLost, kLost);
    for (const Belief& cell : beliefs_on(board)) {
      best = {std::max(best.low, cell.low), std::max(best.high, cell.high),
              std::clamp(cell.guess, best.guess, kWon), best.unexplored || cell.unexplored};
    }
    if (std::exchange(nodes_[board].belief, best) == best) return;
    for (const Observation parent : nodes_.at(board).parents) reconsider(parent);
  }

  void reconsider_all() {
    for (const Observation board : nodes_.boards()) reconsider(board);
  }

  Memory memory_;
  bool symmetry_ = false;
  bool generalises_ = false;
  // The graph and the counts follow from the memory and the settings alone.
  BoardMap<Node> nodes_;  // by canonical board
  RefusalCounts refusals_;
};

}  // namespace

LearnerKind bounds_learner() {
  return {"qlearn",
          "bounds",
          "Bounds learner",
          "Remembers where each move led, and backs the results up as minimax does. It keeps "
          "bounds in place of Q-values, and explores where they have not met.",
          {kBoundsGroup, kMethodGroup},
          [](Memory memory) -> std::unique_ptr<Learner> {
            return std::make_unique<BoundsLearner>(std::move(memory));
          }};
}

}  // namespace ply::learn
