#include "games/chess/outside/connection.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace ply::chess::outside {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLongestLineKb = 64;
constexpr std::size_t kLargestAnswerMb = 32;
constexpr double kStartingPatience = 4;  // times the usual: it may have a network to load
constexpr auto kListenTime = 10ms;
constexpr auto kTimeToQuit = 20ms;
constexpr auto kTimeToDie = 200ms;

[[noreturn]] void break_down(const std::string& message) {
  throw EngineFailure(Reason::EngineFailure, message);
}

}  // namespace

Connection::Connection(const std::string& command) : process_(command) { send("uci"); }

Connection::~Connection() {
  if (introducing_ || searching_) return;
  process_.write_line("quit");
  process_.await_end(kTimeToQuit);
}

void Connection::send(std::string_view line) {
  process_.write_line(line);
  settled_ = false;
  if (line == "isready") pinged_ = true;
  if (line.starts_with("go ")) {
    searching_ = true;
    bytes_since_request_ = 0;
    since_heard_ = {};
  }
}

void Connection::synchronise(const Patience& patience) {
  await(introducing_, "uci", {patience.seconds * kStartingPatience, patience.abandon});
  await(searching_, "stop", patience);
  if (settled_) return;
  send("isready");
  await(pinged_, "isready", patience);
  settled_ = true;
}

void Connection::await(const bool& pending, std::string_view request, const Patience& patience) {
  const Stopwatch waited;
  while (pending) {
    if (patience.abandon.stop_requested()) throw Abandoned{};
    if (waited.seconds() > patience.seconds) {
      break_down(fmt::format("it did not answer '{}' within {} s", request, patience.seconds));
    }
    next_line();
  }
}

std::optional<std::string> Connection::next_line() {
  if (received_.find('\n') == std::string::npos) {
    if (received_.size() > kLongestLineKb << 10) {
      break_down(fmt::format("it wrote a line of more than {} KB", kLongestLineKb));
    }
    if (!process_.read(received_, kListenTime)) {
      break_down("it " + process_.await_end(kTimeToDie).value_or("closed its output"));
    }
  }
  const auto end = received_.find('\n');
  if (end == std::string::npos) return std::nullopt;

  std::string line(trim(without_bom(std::string_view(received_).substr(0, end))));
  received_.erase(0, end + 1);
  // Even an empty line costs time, so each counts for a short one at least.
  bytes_since_request_ += std::max<std::size_t>(end, 32);
  if (bytes_since_request_ > kLargestAnswerMb << 20) {
    break_down(fmt::format("it flooded one answer with more than {} MB", kLargestAnswerMb));
  }
  note(line);
  return line;
}

void Connection::note(std::string_view line) {
  since_heard_ = {};
  if (line == "readyok") pinged_ = false;
  if (line.substr(0, line.find_first_of(kWhiteSpace)) == "bestmove") searching_ = false;
  if (!introducing_) return;
  options_.declare(line);
  introducing_ = line != "uciok";
}

}  // namespace ply::chess::outside
