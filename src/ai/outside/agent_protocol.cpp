#include "ai/outside/agent_protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "ai/search/value.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"

namespace ply::outside {
namespace {

using nlohmann::json;

constexpr std::size_t kLongestAgentLine = 100;  // in moves
constexpr std::size_t kLongestNote = 300;

/// Moves and rows hold nothing that JSON would have to escape.
void append_list(std::string& text, std::string_view key, std::span<const std::string> items) {
  text.append(",\"").append(key).append("\":[");
  for (const std::string& item : items) {
    text += '"';
    text += item;
    text += '"';
    text += ',';
  }
  if (!items.empty()) text.pop_back();
  text += ']';
}

/// Python writes math.inf, the usual worth of a won game, as Infinity, which JSON does not have.
std::string with_finite_numbers(std::string_view line) {
  std::string text;
  bool in_string = false;
  while (!line.empty()) {
    if (!in_string && (line.starts_with("Infinity") || line.starts_with("NaN"))) {
      const bool infinite = line.front() == 'I';
      text += infinite ? "1e99" : "null";
      line.remove_prefix(std::string_view(infinite ? "Infinity" : "NaN").size());
      continue;
    }
    if (line.front() == '"') in_string = !in_string;
    const std::string_view piece = line.substr(0, line.front() == '\\' ? 2 : 1);
    text += piece;
    line.remove_prefix(piece.size());
  }
  return text;
}

/// A column or a cell may be given as a number.
std::optional<std::string> move_word(const json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number()) return value.dump();
  return std::nullopt;
}

std::optional<std::int64_t> whole_number(const json& value, double least, double most) {
  if (!value.is_number()) return std::nullopt;
  return std::llround(std::clamp(value.get<double>(), least, most));
}

std::vector<std::string> line_words(const json& value) {
  std::vector<std::string> words;
  if (value.is_string()) {
    for (const auto word : split(value.get_ref<const std::string&>(), " ,")) {
      words.emplace_back(word);
    }
  } else if (value.is_array()) {
    for (const json& item : value) words.push_back(move_word(item).value_or(""));
  }
  words.resize(std::min(words.size(), kLongestAgentLine));
  return words;
}

void read_field(Answer& answer, std::string_view key, const json& value) {
  constexpr double kMostNodes = 1e15;
  constexpr double kMostDepth = 1000;
  if (key == "move") {
    answer.move = move_word(value);
  } else if (key == "score") {
    const auto score = whole_number(value, -kLargestEstimate, kLargestEstimate);
    if (score) answer.score = static_cast<int>(*score);
  } else if (key == "line") {
    answer.line = line_words(value);
  } else if (key == "nodes") {
    answer.nodes = static_cast<std::uint64_t>(whole_number(value, 0, kMostNodes).value_or(0));
  } else if (key == "depth") {
    answer.depth = static_cast<int>(whole_number(value, 0, kMostDepth).value_or(0));
  } else if (key == "note" && value.is_string()) {
    answer.note = printable(value.get_ref<const std::string&>().substr(0, kLongestNote));
  }
}

std::optional<Move> legal_move(const Position& position, std::string_view word) {
  try {
    return position.parse_move(word);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<std::string> legal_move_ids(const Position& position) {
  const std::vector<Move> moves = position.legal_moves();
  std::vector<std::string> ids;
  ids.reserve(moves.size());
  for (const Move move : moves) ids.push_back(position.move_id(move));
  return ids;
}

std::vector<Move> legal_start_of(std::span<const std::string> words, Position position) {
  std::vector<Move> line;
  for (const std::string& word : words) {
    const auto move = legal_move(position, word);
    if (!move) break;
    line.push_back(*move);
    position = position.after(*move);
  }
  return line;
}

}  // namespace

std::string request_line(const Request& request, const Position& position) {
  constexpr std::uint64_t kSeeds = std::uint64_t{1} << 31;  // fits an int in any language
  constexpr std::size_t kUsualLength = 512;
  std::string text;
  text.reserve(kUsualLength);
  text.append(R"({"type":")").append(request.question == Question::Move ? "move" : "evaluate");
  text.append(R"(","game":")").append(request.game);
  text.append(R"(","position":")").append(position.text());
  if (!position.variant().empty()) text.append(R"(","variant":")").append(position.variant());
  text.append(R"(","to_move":)");
  text.append(position.side_to_move() == Side::First ? R"("first")" : R"("second")");
  append_list(text, "legal_moves", legal_move_ids(position));
  append_list(text, "board", position.rows());
  text.append(R"(,"time_ms":)").append(std::to_string(request.time_ms));
  text.append(R"(,"seed":)").append(std::to_string(request.seed % kSeeds)).push_back('}');
  return text;
}

std::optional<Answer> read_answer(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('{')) return std::nullopt;
  json object = json::parse(line, nullptr, false);
  if (object.is_discarded()) object = json::parse(with_finite_numbers(line), nullptr, false);
  if (!object.is_object() || object.empty()) return std::nullopt;
  if (object.contains("type") && !object.contains("move") && !object.contains("score")) {
    return std::nullopt;
  }
  Answer answer;
  for (const auto& [key, value] : object.get_ref<const json::object_t&>()) {
    read_field(answer, key, value);
  }
  return answer;
}

Decision decision_of(const Answer& answer, const Position& position) {
  const std::string word = answer.move.value_or("");
  const auto move = legal_move(position, trim(word));
  if (!move) {
    throw EngineFailure(Reason::IllegalMove,
                        fmt::format("it played the illegal move {}; the legal ones were {}",
                                    in_quotes(word), join(legal_move_ids(position))));
  }
  Decision decision{*move};
  SearchReport& report = decision.report;
  report.line = legal_start_of(answer.line, position);
  if (report.line.empty() || report.line.front() != *move) report.line = {*move};
  if (answer.score) report.score = Score::estimate(*answer.score);
  report.depth = answer.depth;
  report.counts.nodes = answer.nodes;
  report.branching = branching_factor(answer.nodes, answer.depth);
  report.counts_only_nodes = true;
  report.note = answer.note;
  report.progress = 1;
  return decision;
}

}  // namespace ply::outside
