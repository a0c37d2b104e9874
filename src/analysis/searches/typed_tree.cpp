#include "analysis/searches/typed_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::analysis {
namespace {

struct TypedNode {
  int value = 0;
  std::vector<TypedNode> children;

  int height() const {
    int most = 0;
    for (const TypedNode& child : children) most = std::max(most, child.height() + 1);
    return most;
  }
};

class TypedTreeReader {
 public:
  explicit TypedTreeReader(std::string_view text) : text_(without_bom(text)) {}

  TypedNode read() {
    skip_gaps();
    if (!is_opening()) throw InputError("a tree starts with a bracket, as in ((3 12 8)(2 4 6))");
    TypedNode root = read_node(0);
    skip_gaps();
    if (rest().empty()) return root;
    refuse(is_closing() ? "this bracket closes nothing"
                        : "the tree has ended; put brackets around the whole of it");
  }

 private:
  // Text copied from a slide has these in place of the keyboard's.
  static constexpr std::string_view kHardSpace = "\u00a0";
  static constexpr std::array<std::string_view, 3> kMinusSigns{"-", "−", "–"};

  std::string_view rest() const { return text_.substr(at_); }
  bool is_opening() const { return rest().starts_with('(') || rest().starts_with('['); }
  bool is_closing() const { return rest().starts_with(')') || rest().starts_with(']'); }

  bool take(std::string_view piece) {
    const bool found = rest().starts_with(piece);
    if (found) at_ += piece.size();
    return found;
  }

  void skip_gaps() {
    do {
      at_ = std::min(text_.size(), text_.find_first_not_of(" \t\r\n,", at_));
    } while (take(kHardSpace));
  }

  [[noreturn]] void refuse(std::string_view why) const {
    const auto letters = std::ranges::count_if(text_.substr(0, at_), [](unsigned char byte) {
      return (byte & 0xC0) != 0x80;  // not the tail of a UTF-8 letter
    });
    throw InputError(fmt::format("at character {}: {}", letters + 1, why));
  }

  TypedNode read_node(int level) {
    if (++nodes_ > TypedTree::kMostNodes) {
      refuse(fmt::format("a tree may have {} nodes", TypedTree::kMostNodes));
    }
    if (!is_opening()) return {.value = read_leaf()};
    if (level == TypedTree::kMostLevels) {
      refuse(fmt::format("brackets may be {} deep", TypedTree::kMostLevels));
    }
    const std::size_t opened = at_++;
    const std::string_view closing = text_[opened] == '(' ? ")" : "]";
    TypedNode node;
    for (skip_gaps(); !rest().empty() && !is_closing(); skip_gaps()) {
      if (node.children.size() == TypedTree::kMaxMoves) {
        refuse(fmt::format("a node may have {} children", TypedTree::kMaxMoves));
      }
      node.children.push_back(read_node(level + 1));
    }
    if (rest().empty() || node.children.empty()) {
      const bool unclosed = rest().empty();
      at_ = opened;
      refuse(unclosed ? "this bracket is never closed" : "these brackets hold nothing");
    }
    if (!take(closing)) refuse(fmt::format("the closing bracket should be '{}'", closing));
    return node;
  }

  int read_leaf() {
    std::string_view word = rest().substr(0, rest().find_first_of(" \t\r\n,()[]"));
    word = word.substr(0, word.find(kHardSpace));
    std::string plain(word);
    for (const std::string_view minus : kMinusSigns) {
      if (word.starts_with(minus)) plain.replace(0, minus.size(), "-");
    }
    const auto value = parse_number<int>(plain);
    if (!value || *value < -TypedTree::kLargestLeaf || *value > TypedTree::kLargestLeaf) {
      refuse(fmt::format("{0} is not a whole number from -{1} to {1}", in_quotes(word),
                         TypedTree::kLargestLeaf));
    }
    at_ += word.size();
    return *value;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t nodes_ = 0;
};

}  // namespace

TypedTree TypedTree::parse(std::string_view text) {
  const TypedNode root = TypedTreeReader(text).read();
  TypedTree tree;
  std::vector<const TypedNode*> order{&root};
  for (std::size_t id = 0; id < order.size(); ++id) {
    const TypedNode& typed = *order[id];
    Node& node = tree.nodes_[id];
    node.value = static_cast<std::int16_t>(typed.value);
    node.first_child = static_cast<std::uint16_t>(order.size());
    node.children = static_cast<std::uint8_t>(typed.children.size());
    node.height = static_cast<std::uint8_t>(typed.height());
    for (const TypedNode& child : typed.children) {
      tree.nodes_[order.size()] = {.parent = static_cast<std::uint16_t>(id),
                                   .level = static_cast<std::uint8_t>(node.level + 1)};
      order.push_back(&child);
    }
  }
  return tree;
}

MoveList<TypedTree::kMaxMoves> TypedTree::moves() const {
  const Node& node = nodes_[at_];
  MoveList<kMaxMoves> moves;
  for (int i = 0; std::cmp_less(i, node.children); ++i)
    moves.push_back(static_cast<Move>(node.first_child + i));
  return moves;
}

std::optional<Outcome> TypedTree::outcome() const {
  if (!is_leaf()) return std::nullopt;
  Outcome outcome{.reason = Reason::Count, .margin = std::abs(leaf_value())};
  if (leaf_value() != 0) outcome.winner = leaf_value() > 0 ? Side::First : Side::Second;
  return outcome;
}

TypedTree TypedTree::at(Move node) const {
  return after(*this, node == Move::None ? Move{0} : node);
}

std::string TypedTree::name() const {
  constexpr int kLetters = 26;
  if (is_leaf() && at_ > 0) {
    const std::uint16_t parent = nodes_[at_].parent;
    return at(static_cast<Move>(parent)).name() +
           std::to_string(at_ - nodes_[parent].first_child + 1);
  }
  const auto before = std::count_if(nodes_.begin(), nodes_.begin() + at_,
                                    [](const Node& node) { return node.children > 0; });
  std::string letters(1, static_cast<char>('A' + before % kLetters));
  if (before >= kLetters) letters.insert(0, 1, static_cast<char>('A' + before / kLetters - 1));
  return letters;
}

std::string TypedTree::text() const {
  if (is_leaf()) return std::to_string(leaf_value());
  std::vector<std::string> parts;
  for (const Move move : moves()) parts.push_back(at(move).text());
  return fmt::format("({})", join(parts, " "));
}

}  // namespace ply::analysis
