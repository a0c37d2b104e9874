#include "games/chess/pgn/tags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/text.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/comparison.hpp"

namespace ply::chess::pgn {
namespace {

bool same_but_for_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  });
}

/// Termination has no standard value that means a resignation, an agreed draw or an illegal move
/// alone, so this tag has them.
constexpr const char* kDetailsTag = "TerminationDetails";

Reason reason_in_words(std::string_view text, bool drawn) {
  std::string words = lower_case(text);
  // In "Ann won on time", the name could hold any of the words below.
  if (const std::size_t won = words.find(" won "); won != std::string::npos) words.erase(0, won);
  const auto says = [&words](std::string_view part) {
    return words.find(part) != std::string::npos;
  };
  if (says("time forfeit") || says("on time") || says("timeout")) return Reason::OutOfTime;
  if (says("illegal move")) return Reason::IllegalMove;
  if (says("adjudication")) return Reason::Adjudication;
  if (says(describe(Reason::EngineFailure))) return Reason::EngineFailure;
  if (drawn) return says("agree") ? Reason::Agreement : Reason::Unrecorded;
  return says("resign") ? Reason::Resignation : Reason::Unrecorded;
}

Reason reason_given(const GameInfo& info, bool drawn) {
  const Reason reason = reason_in_words(info.tag("Termination"), drawn);
  return reason == Reason::Unrecorded ? reason_in_words(info.tag(kDetailsTag), drawn) : reason;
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

/// Whether a game's own tags, however they are worded, still fit its outcome.
bool termination_fits(const GameInfo& info, const std::optional<Outcome>& outcome) {
  const auto result = read_result(trim(info.tag("Result")));
  if (result && result != storage::result_text(outcome)) return false;
  if (!outcome) return true;
  const Reason given = reason_given(info, !outcome->winner);
  return lower_case(info.tag("Termination")) != termination_of({}) &&
         (given == outcome->reason ||
          (given == Reason::Unrecorded && termination_of(outcome) == termination_of(Outcome())));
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

std::optional<Rules> rules_named(std::string_view variant) {
  constexpr auto kOrdinary = std::to_array<std::string_view>(
      {"", "?", "standard", "chess", "normal", "classical", "fromposition", "oddschess"});
  // "fischerandom" is how Cute Chess and XBoard spell it, and "wild/fr" the Internet chess servers.
  constexpr auto kShuffled = std::to_array<std::string_view>(
      {"chess960", "960", "frc", "fischerandom", "fischerrandom", "fischerandomchess",
       "fischerrandomchess", "fischer", "freestyle", "freestylechess", "wild/fr", "schach960"});
  const std::string name = fmt::to_string(fmt::join(split(lower_case(variant), " \t-_"), ""));
  if (std::ranges::count(kOrdinary, name) > 0) return Rules::Standard;
  if (std::ranges::count(kShuffled, name) > 0) return Rules::Chess960;
  return std::nullopt;
}

std::optional<Outcome> verdict_of(const GameTree& game, std::string_view result) {
  if (result == "*") return std::nullopt;
  const bool drawn = result == "1/2-1/2";
  Outcome verdict{{}, reason_given(game.info(), drawn)};
  if (!drawn) verdict.winner = result == "1-0" ? kWhite : kBlack;
  const auto on_board = game.final_position().outcome();
  const bool board_explains = on_board && on_board->winner == verdict.winner;
  if (board_explains && verdict.reason == Reason::Unrecorded) return std::nullopt;
  return verdict;
}

void record_termination(GameInfo& info, const std::optional<Outcome>& outcome) {
  const bool had_tag = !info.tag("Termination").empty();
  const bool fits = termination_fits(info, outcome);
  if (!fits) {
    std::erase_if(info.tags, [](const auto& tag) {
      return tag.first == "Termination" || tag.first == kDetailsTag;
    });
  }
  if (outcome && outcome->reason == Reason::Unrecorded) return;
  const bool played_here = info.players != PerSide<std::string>();
  const bool unusual = outcome && termination_of(outcome) != termination_of(Outcome());
  if (had_tag ? !fits : played_here || unusual) {
    info.set_tag("Termination", std::string(termination_of(outcome)));
  }
  if (!outcome) return;
  const std::string_view words = describe(outcome->reason);
  const bool drawn = !outcome->winner;
  if (reason_given(info, drawn) != outcome->reason &&
      reason_in_words(words, drawn) == outcome->reason) {
    info.set_tag(kDetailsTag, std::string(words));
  }
}

}  // namespace ply::chess::pgn
