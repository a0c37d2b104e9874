#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/player.hpp"

// One JSON object a line, each way. docs/agents.md describes the fields.
namespace ply::outside {

enum class Question : std::uint8_t { Move, Evaluate };

struct Request {
  Question question = Question::Move;
  std::string_view game;
  std::int64_t time_ms = 0;
  std::uint64_t seed = 0;
};

std::string request_line(const Request& request, const Position& position);

/// A field that is missing, or of no use, is left empty.
struct Answer {
  std::optional<std::string> move;
  std::optional<int> score;
  std::vector<std::string> line;
  std::uint64_t nodes = 0;
  int depth = 0;
  std::string note;
};

/// None for a line that the program has merely printed, such as a remark or a copy of the request.
std::optional<Answer> read_answer(std::string_view line);

/// With as much of the line as is legal. Throws EngineFailure unless the move is legal.
Decision decision_of(const Answer& answer, const Position& position);

}  // namespace ply::outside
