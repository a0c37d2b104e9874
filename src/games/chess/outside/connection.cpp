#include "games/chess/outside/connection.hpp"

#include "core/text.hpp"

namespace ply::chess::outside {

Connection::Connection(const std::string& program) : Dialogue(program) { send("uci"); }

Connection::~Connection() {
  if (!introducing_ && !searching_) ask_to_quit("quit");
}

void Connection::synchronise(const ply::outside::Patience& patience) {
  constexpr double kStartingPatience = 4;  // times the usual: it may have a network to load
  await(introducing_, "uci", {patience.seconds * kStartingPatience, patience.abandon});
  await(searching_, "stop", patience);
  if (settled_) return;
  send("isready");
  await(pinged_, "isready", patience);
  settled_ = true;
}

void Connection::on_sent(std::string_view line) {
  settled_ = false;
  if (line == "isready") pinged_ = true;
  if (line.starts_with("go ")) {
    searching_ = true;
    begin_request();
  }
}

void Connection::on_heard(std::string_view line) {
  if (line == "readyok") pinged_ = false;
  if (line.substr(0, line.find_first_of(kWhiteSpace)) == "bestmove") searching_ = false;
  if (!introducing_) return;
  options_.declare(line);
  introducing_ = line != "uciok";
}

}  // namespace ply::chess::outside
