#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "match/agent.hpp"
#include "match/mailbox.hpp"
#include "match/worker.hpp"

namespace ply {

/// Runs the searches of a game's two seats in the background. The players and their tables live
/// on its thread; only copies cross over.
class Thinker {
 public:
  struct Request {
    Position position;
    PlayerSpec player;
    std::uint64_t seed = 0;
    /// The players forget their tables when this changes.
    std::uint64_t game = 0;
    std::optional<TimeLeft> clock;
    std::optional<GameSoFar> so_far;
  };

  struct Failure {
    std::string message;
  };
  using Answer = std::variant<Decision, Refusal, Failure>;

  /// `wake` is called on the thread whenever there is something to take.
  explicit Thinker(std::function<void()> wake = {}) : wake_(std::move(wake)) {}
  ~Thinker() { cancel(); }

  /// Cancels any earlier request.
  void start(Request request);
  /// Nothing more of the request will be delivered.
  void cancel();
  /// The answer comes at once, with the best move so far.
  void hurry() { worker_.stop(); }

  std::optional<SearchReport> take_progress() { return take_current(progress_); }
  std::optional<Answer> take_answer() { return take_current(answer_); }

 private:
  /// Positions cannot tell requests apart: undo then redo gives the same one again.
  enum class RequestId : std::uint64_t {};

  template <class T>
  struct Letter {
    RequestId id;
    T content;
  };

  template <class T>
  std::optional<T> take_current(Mailbox<Letter<T>>& mailbox) {
    const auto letter = mailbox.take();
    if (!letter || letter->id != current_) return std::nullopt;
    return std::move(letter->content);
  }

  template <class T>
  void send(Mailbox<Letter<T>>& mailbox, RequestId id, T content) {
    mailbox.put({id, std::move(content)});
    if (wake_) wake_();
  }

  Answer answer(RequestId id, const Request& request, SearchControl control);

  std::function<void()> wake_;
  RequestId current_{};
  std::stop_source abandon_;
  Mailbox<Letter<SearchReport>> progress_;
  // Requests are answered in order, so an answer is only ever replaced once it is out of date.
  Mailbox<Letter<Answer>> answer_;

  // For the worker alone.
  PerSide<Agent> agents_;
  std::uint64_t agents_game_ = 0;

  Worker worker_;  // last, so that it is joined before the rest is destroyed
};

}  // namespace ply
