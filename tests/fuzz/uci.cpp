// What a GUI may say to our engine.
#include <array>
#include <atomic>

#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/uci/session.hpp"

namespace ply::fuzz {
namespace {

constexpr std::size_t kMostSearches = 3;
constexpr std::array<std::string_view, 13> kUciCommands{
    "uci",       "isready", "setoption", "ucinewgame", "position", "go",  "stop",
    "ponderhit", "quit",    "bench",     "debug",      "register", "eval"};

/// From the first command on.
std::vector<std::string> command_words(std::string_view line) {
  const auto words = split(without_bom(line));
  return {std::ranges::find_first_of(words, kUciCommands), words.end()};
}

/// Of a `position` command that the engine has taken.
Position position_named(std::span<const std::string> words) {
  const auto moves = std::ranges::find(words, "moves");
  const auto start = words.begin() + (words[1] == "fen" ? 2 : 1);
  const Position position = chess::parse_position(join({start, moves}, " "));
  return moves == words.end() ? position : position.after(join({moves + 1, words.end()}, " "));
}

struct Conversation {
  std::vector<std::string> replies;
  std::vector<std::optional<Position>> searched;  // none after one that was refused
  std::ptrdiff_t pings = 0;
};

Conversation converse(std::string_view input) {
  Conversation talk;
  std::atomic<bool> refused = false;
  {
    uci::Session session([&](const std::string& reply) {
      if (reply.starts_with("info string position ignored")) refused = true;
      talk.replies.push_back(reply);
    });
    std::optional<Position> position = chess::start_position();
    for (const std::string_view line : split(input, "\n")) {
      const auto words = command_words(line);
      const std::string command = words.empty() ? "" : words.front();
      if (command == "bench" || talk.searched.size() == kMostSearches) continue;
      // Any value is parsed, but only these are acted on.
      session.obey("setoption name Hash value 1");
      session.obey("setoption name Threads value 1");
      refused = false;
      if (!session.obey(std::string(line) + (command == "go" ? " nodes 60" : ""))) break;
      if (command == "position") {
        position = refused ? std::nullopt : std::optional(position_named(words));
      }
      if (command == "go") talk.searched.push_back(position);
      if (command == "isready") ++talk.pings;
    }
  }
  return talk;
}

void check_best_move(const std::optional<Position>& position, std::string_view reply) {
  const auto words = split(reply);
  if (!position || position->legal_moves().empty()) {
    require(reply == "bestmove 0000", "a finished game or a refused position has no best move");
    return;
  }
  const Position next = position->after(position->parse_move(words.at(1)));
  if (words.size() > 2) next.parse_move(words.at(3));
}

void fuzz_uci(std::string_view input) {
  const Conversation talk = converse(input);
  require(std::ranges::count(talk.replies, "readyok") == talk.pings, "each isready is answered");
  std::size_t answered = 0;
  for (const std::string& reply : talk.replies) {
    require(reply.find_first_of("\r\n") == std::string::npos, "a reply is one line");
    if (reply.starts_with("bestmove")) check_best_move(talk.searched.at(answered++), reply);
  }
  require(answered == talk.searched.size(), "each go gets one best move");
}

const Target kUci("uci", fuzz_uci);

}  // namespace
}  // namespace ply::fuzz
