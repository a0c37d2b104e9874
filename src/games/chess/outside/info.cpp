#include "games/chess/outside/info.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "games/chess/move_text.hpp"

namespace ply::chess::outside {
namespace {

constexpr int kDeepestReported = 999;
constexpr int kLargestScore = 1'000'000;
constexpr int kMostVariations = 256;

/// The words of one `info` line, without any free text at its end.
class InfoLine {
 public:
  explicit InfoLine(std::string_view line) : words_(split(line)) {
    words_.erase(std::ranges::find(words_, "string"), words_.end());
  }

  bool is_info() const { return !words_.empty() && words_.front() == "info"; }
  bool has(std::string_view key) const { return std::ranges::find(words_, key) != words_.end(); }

  std::span<const std::string_view> after(std::string_view key) const {
    const auto found = std::ranges::find(words_, key);
    return {found == words_.end() ? found : found + 1, words_.end()};
  }

  template <class Number>
  std::optional<Number> number(std::string_view key, Number min, Number max) const {
    const auto rest = after(key);
    const auto value = rest.empty() ? std::nullopt : parse_number<Number>(rest.front());
    return value && *value >= min && *value <= max ? value : std::nullopt;
  }

  std::optional<Score> score() const {
    if (const auto points = number("cp", -kLargestScore, kLargestScore)) {
      return Score::estimate(*points);
    }
    // UCI counts a mate in moves, and a Score in plies.
    const auto moves = number("mate", -kLargestScore, kLargestScore);
    if (!moves) return std::nullopt;
    return *moves > 0 ? Score::win(2 * *moves - 1) : Score::loss(-2 * *moves);
  }

  /// The principal variation, as far as it is legal.
  std::vector<Move> line_from(Board board) const {
    std::vector<Move> line;
    for (const std::string_view word : after("pv")) {
      const auto move = read_move(board, word);
      if (!move || line.size() == kMaxDepth) break;
      line.push_back(*move);
      board.play(*move);
    }
    return line;
  }

 private:
  std::vector<std::string_view> words_;
};

}  // namespace

std::optional<Move> read_move(const Board& board, std::string_view word) {
  const std::string text = lower_case(word);
  for (const Move move : board.moves()) {
    if (to_uci(move) == text) return move;
  }
  return std::nullopt;
}

void InfoReader::read(std::string_view line) {
  const InfoLine info(line);
  if (!info.is_info()) return;
  announced_depth_ = info.number("depth", 0, kDeepestReported).value_or(announced_depth_);
  if (const auto nodes = info.number<std::uint64_t>("nodes", 0, INT64_MAX)) {
    report_.counts.nodes = std::max(report_.counts.nodes, *nodes);
  }
  if (const auto fill = info.number("hashfull", 0, 1000)) report_.table_fill = *fill / 1000.0;

  const auto score = info.score();
  if (!score || info.has("lowerbound") || info.has("upperbound")) return;
  Variation variation{*score, info.line_from(root_)};
  const std::size_t rank = info.number("multipv", 1, INT32_MAX).value_or(1);
  if (rank == 1) {
    report_.score = score;
    if (variation.line.empty()) return;
    report_.line = variation.line;
    finish_depth(announced_depth_);
  }
  auto& variations = report_.variations;
  if (variation.line.empty() || rank > variations.size() + 1 || rank > kMostVariations) return;
  variations.resize(std::max(variations.size(), rank));
  variations[rank - 1] = std::move(variation);
}

/// An engine may give several lines at one depth; the last of them stands for it.
void InfoReader::finish_depth(int depth) {
  if (depth < std::max(1, report_.depth)) return;
  auto& depths = report_.depths;
  if (depth > report_.depth && depths.size() < kMaxDepth) {
    before_depth_ = after_depth_;
    depths.emplace_back();
  }
  report_.depth = depth;
  report_.seconds = seconds();
  report_.branching = branching_factor(report_.counts.nodes, depth);
  after_depth_ = static_cast<const SearchStats&>(report_);
  SearchStats& own = depths.back() = after_depth_;
  own.counts = own.counts - before_depth_.counts;
  own.seconds -= before_depth_.seconds;
  own.branching = branching_factor(own.counts.nodes, depth);
}

SearchReport InfoReader::report() const {
  SearchReport report = report_;
  report.seconds = seconds();
  report.searching_depth = std::max(announced_depth_, report.depth + 1);
  if (report.variations.size() < 2) report.variations.clear();
  return report;
}

}  // namespace ply::chess::outside
