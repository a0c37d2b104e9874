#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "ai/player_instance.hpp"
#include "training/zero/run.hpp"

namespace ply::zero {

/// Measures networks against the levels and against proven results. The games and the positions are
/// the same each time, so two exams differ only by the networks. One thread uses it.
class Examiner {
 public:
  static constexpr int kGamesPerLevel = 32;
  static constexpr std::size_t kQuestions = 300;

  explicit Examiner(const GameModule& game);

  /// None after a stop.
  std::optional<Exam> examine(const Network& network, std::int64_t games,
                              const std::stop_token& stop);

 private:
  /// A position in which some moves worsen the result.
  struct Question {
    Position position;
    std::vector<Move> right;
  };

  void set_questions(const std::stop_token& stop);
  void prove_questions(const std::stop_token& stop);
  double share_right(const Network& network, std::int64_t simulations,
                     const std::stop_token& stop) const;
  double rate(const Network& network, const std::stop_token& stop);
  double score_against(int level, const Network& network, const std::stop_token& stop);

  const GameModule* game_;
  Settings settings_;
  std::vector<Question> questions_;
  int level_ = 1;  // at which the next exam starts
};

}  // namespace ply::zero
