#include "games/chess/pgn/tags.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/text.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/merge.hpp"

namespace ply::chess::pgn {
namespace {

bool same_but_for_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  });
}

Reason reason_given(std::string_view termination, bool drawn) {
  const std::string words = lower_case(termination);
  const auto says = [&words](std::string_view part) {
    return words.find(part) != std::string::npos;
  };
  if (says("time forfeit") || says("on time") || says("timeout")) return Reason::OutOfTime;
  if (says("infraction") || says("illegal move")) return Reason::IllegalMove;
  if (says("adjudication")) return Reason::Adjudication;
  return drawn ? Reason::Agreement : Reason::Resignation;
}

}  // namespace

std::optional<std::string_view> known_tag(std::string_view name) {
  constexpr auto kKnown = std::to_array<std::string_view>(
      {"Event",    "Site",  "Date",    "Round",       "White",     "Black",       "Result",
       "FEN",      "SetUp", "Variant", "Termination", "PlyCount",  "TimeControl", "WhiteElo",
       "BlackElo", "ECO",   "Opening", "Annotator",   "EventDate", "UTCDate",     "UTCTime"});
  for (const std::string_view known : kKnown) {
    if (same_but_for_case(known, name)) return known;
  }
  return std::nullopt;
}

bool is_ordinary_chess(std::string_view variant) {
  constexpr auto kOrdinary =
      std::to_array<std::string_view>({"", "?", "-", "standard", "chess", "normal", "classical",
                                       "from position", "fromposition", "odds chess"});
  return std::ranges::count(kOrdinary, lower_case(trim(variant))) > 0;
}

std::optional<Outcome> verdict_of(const GameTree& game, std::string_view result) {
  if (result == "*") return std::nullopt;
  const bool drawn = result == "1/2-1/2";
  Outcome verdict{{}, reason_given(game.info().tag("Termination"), drawn)};
  if (!drawn) verdict.winner = result == "1-0" ? kWhite : kBlack;
  const auto on_board = game.final_position().outcome();
  const bool guessed = verdict.reason == reason_given("", drawn);
  if (on_board && on_board->winner == verdict.winner && guessed) return std::nullopt;
  return verdict;
}

bool termination_fits(const GameInfo& info, const std::optional<Outcome>& outcome) {
  const std::string_view tag = info.tag("Termination");
  const auto result = read_result(trim(info.tag("Result")));
  if (result && result != storage::result_text(outcome)) return false;
  return !outcome ||
         (tag != termination_of({}) &&
          termination_of(Outcome{{}, reason_given(tag, false)}) == termination_of(outcome));
}

std::string_view termination_of(const std::optional<Outcome>& outcome) {
  if (!outcome) return "unterminated";
  switch (outcome->reason) {
    case Reason::OutOfTime: return "time forfeit";
    case Reason::IllegalMove: return "rules infraction";
    case Reason::EngineFailure: return "abandoned";
    case Reason::Adjudication: return "adjudication";
    default: return "normal";
  }
}

}  // namespace ply::chess::pgn
