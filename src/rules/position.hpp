#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include "rules/move.hpp"
#include "rules/outcome.hpp"
#include "rules/side.hpp"

namespace ply {

/// How a null move, Move::None, is written. Annotators give the turn away to show a threat.
inline constexpr std::string_view kNullMoveText = "--";

/// A position of any game, with its notation and as much of its past as the rules need.
/// It is immutable, so copies are cheap and safe to hand to another thread.
class Position {
 public:
  /// What a game supplies; rules/position_of.hpp implements it for any Notation.
  class Model {
   public:
    virtual ~Model() = default;
    virtual Side side_to_move() const = 0;
    virtual std::uint64_t hash() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    virtual std::vector<Move> legal_moves() const = 0;
    virtual bool is_legal(Move move) const = 0;
    virtual std::optional<Move> forced_pass() const = 0;
    virtual bool allows_null_move() const = 0;
    virtual std::shared_ptr<const Model> after(Move move) const = 0;
    virtual std::span<const std::uint64_t> earlier_hashes() const = 0;
    virtual std::uint64_t perft(int depth) const = 0;
    virtual int ply() const = 0;
    virtual bool can_win(Side side) const = 0;
    virtual int max_margin() const = 0;
    virtual std::string_view variant() const = 0;
    virtual std::string text() const = 0;
    virtual std::string diagram() const = 0;
    virtual std::vector<std::string> rows() const = 0;
    virtual std::string move_id(Move move) const = 0;
    virtual std::string move_name(Move move) const = 0;
    virtual Move parse_move(std::string_view text) const = 0;
    /// Of a word that runs several moves together. None if the notation does not say.
    virtual std::optional<std::size_t> first_move_length(std::string_view word) const = 0;
  };

  template <class G>
  class Holding : public Model {
   public:
    virtual const G& state() const = 0;
    virtual std::shared_ptr<const Model> leading_to(const G& later) const = 0;
  };

  explicit Position(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

  Side side_to_move() const { return model_->side_to_move(); }
  std::uint64_t hash() const { return model_->hash(); }
  std::optional<Outcome> outcome() const { return model_->outcome(); }

  /// Still lists the moves after a draw by rule, since a record may play on.
  std::vector<Move> legal_moves() const { return model_->legal_moves(); }
  bool is_legal(Move move) const { return model_->is_legal(move); }
  /// The only legal move, if that is a pass.
  std::optional<Move> forced_pass() const { return model_->forced_pass(); }
  /// Whether a variation may have a null move here. It is never legal in play.
  bool allows_null_move() const { return model_->allows_null_move(); }

  /// `move` must be legal, or a null move that is allowed.
  Position after(Move move) const;

  /// Plays moves written as the user would, "e4 e5" or "4453". A forced pass that another move
  /// follows may be left out. Throws InputError.
  Position after(std::string_view moves) const;
  std::vector<Move> parse_moves(std::string_view moves) const;

  /// The move that after() played to get here, unless that was a null move.
  std::optional<Move> last_move() const { return last_move_; }

  /// The positions before this one that could still recur, oldest first.
  std::span<const std::uint64_t> earlier_hashes() const { return model_->earlier_hashes(); }

  std::uint64_t perft(int depth) const { return model_->perft(depth); }

  /// Plies since the start of the game; for a set-up position, as its notation implies.
  int ply() const { return model_->ply(); }

  /// Whether a side has the means to win; if not, its opponent only draws by running out of time.
  bool can_win(Side side) const { return model_->can_win(side); }

  /// The most that this game can be won by. 0 in a game without margins.
  int max_margin() const { return model_->max_margin(); }

  /// The id of the variant whose rules it follows; empty for the game's usual ones.
  std::string_view variant() const { return model_->variant(); }
  /// As --position takes it. It need not tell the variant.
  std::string text() const { return model_->text(); }
  /// The board in lines of plain text.
  std::string diagram() const { return model_->diagram(); }
  /// The board for programs: a row from the top in each string, and a letter for each cell.
  std::vector<std::string> rows() const { return model_->rows(); }
  /// A move for programs: "5", "g1f3".
  std::string move_id(Move move) const;
  /// A legal move for people: "5", "Nf3".
  std::string move_name(Move move) const;
  /// The names of a legal line of moves from here, separated by spaces.
  std::string line_name(std::span<const Move> line) const;
  /// Takes either form. Throws InputError, listing the legal moves.
  Move parse_move(std::string_view text) const;

  /// The game's own state. Throws std::bad_cast for another game's.
  template <class G>
  const G& state() const {
    return dynamic_cast<const Holding<G>&>(*model_).state();
  }

  /// The position of a state that a search has reached from here. It knows of no repetitions, and
  /// if it is written as moves, they are any that lead there; where none do, its text is empty.
  template <class G>
  Position leading_to(const G& later) const {
    return Position(dynamic_cast<const Holding<G>&>(*model_).leading_to(later));
  }

  /// True for copies of one object, not for equal boards reached separately.
  bool same_as(const Position& other) const { return model_ == other.model_; }

 private:
  std::shared_ptr<const Model> model_;
  std::optional<Move> last_move_;
};

}  // namespace ply
