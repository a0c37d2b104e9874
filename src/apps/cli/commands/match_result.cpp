#include "apps/cli/commands/match_result.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/text.hpp"

namespace ply::cli {
namespace {

Json faults_json(const Faults& faults) {
  return {{"time_losses", faults.time_losses},
          {"crashes", faults.crashes},
          {"illegal_moves", faults.illegal_moves}};
}

Json sprt_json(const Sprt& sprt, const Tally& tally) {
  const Sprt::Verdict verdict = sprt.verdict(tally);
  Json accepted;
  if (verdict != Sprt::Verdict::Undecided) accepted = verdict == Sprt::Verdict::H1 ? "H1" : "H0";
  return {{"elo0", sprt.elo0},           {"elo1", sprt.elo1},      {"alpha", sprt.alpha},
          {"beta", sprt.beta},           {"llr", sprt.llr(tally)}, {"lower", sprt.lower_bound()},
          {"upper", sprt.upper_bound()}, {"accepted", accepted}};
}

std::string sprt_text(const Sprt& sprt, const Tally& tally) {
  const Sprt::Verdict verdict = sprt.verdict(tally);
  const bool h1 = verdict == Sprt::Verdict::H1;
  const std::string finding =
      verdict == Sprt::Verdict::Undecided
          ? fmt::format("undecided between {:+} and {:+} Elo", sprt.elo0, sprt.elo1)
          : fmt::format("{} accepted: {:+} Elo rather than {:+}", h1 ? "H1" : "H0",
                        h1 ? sprt.elo1 : sprt.elo0, h1 ? sprt.elo0 : sprt.elo1);
  return fmt::format("{}; LLR {:.2f}, bounds {:.2f} and {:.2f}", finding, sprt.llr(tally),
                     sprt.lower_bound(), sprt.upper_bound());
}

}  // namespace

Json tally_json(const Series& series, const Tally& tally) {
  return {{"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"forfeits", tally.faults.illegal_moves},
          {"elo", tally.elo()},
          {"elo_error", tally.elo_error()},
          {"games", tally.games()},
          {"score", tally.score()},
          {"pairs", tally.pairs},
          {"faults", faults_json(tally.faults)},
          {"rival_faults", faults_json(tally.rival_faults)},
          {"sprt", series.sprt ? sprt_json(*series.sprt, tally) : Json()},
          {"time_control", series.time_control ? Json(series.time_control->text()) : Json()},
          {"player", series.player.text()},
          {"rival", series.rival.text()},
          {"seed", series.seed}};
}

Table tally_table(const Series& series, const Tally& tally) {
  Table table;
  table.add({"Player", series.player.text()});
  table.add({"Rival", series.rival.text()});
  if (series.time_control) table.add({"Clock", series.time_control->text()});
  table.add({"Wins", with_commas(tally.wins)});
  table.add({"Draws", with_commas(tally.draws)});
  table.add({"Losses", with_commas(tally.losses)});
  table.add({"Pairs", fmt::format("{} (worth 0 to 2 points)", fmt::join(tally.pairs, " "))});
  table.add({"Score", percent_text(tally.score())});
  table.add({"Elo", fmt::format("{:+} +/- {} (95%)", std::lround(tally.elo()),
                                std::lround(tally.elo_error()))});
  if (series.sprt) table.add({"SPRT", sprt_text(*series.sprt, tally)});
  const auto faults_text = [](std::string_view whose, const Faults& faults) {
    return fmt::format("{}: {} on time, {} by a crash or hang, {} by an illegal move", whose,
                       faults.time_losses, faults.crashes, faults.illegal_moves);
  };
  table.add({"Faults", faults_text("player", tally.faults)});
  table.add({"", faults_text("rival", tally.rival_faults)});
  table.add({"Seed", std::to_string(series.seed)});
  return table;
}

std::string tally_note(const Series& series, const Tally& tally) {
  return fmt::format("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses) +
         (series.sprt ? fmt::format(", LLR {:.2f}", series.sprt->llr(tally)) : "");
}

}  // namespace ply::cli
