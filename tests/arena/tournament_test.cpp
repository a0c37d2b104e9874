#include "arena/tournament.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <set>

#include "arena/entrants.hpp"
#include "arena/ratings.hpp"
#include "arena/scorekeeper.hpp"
#include "arena/sweep.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "support/scratch_folder.hpp"

namespace ply {
namespace {

std::vector<PlayerSpec> field_of(const GameModule& game, std::initializer_list<const char*> specs) {
  std::vector<PlayerSpec> players;
  for (const char* spec : specs) {
    std::ranges::move(parse_sweep(game, spec), std::back_inserter(players));
  }
  return players;
}

std::vector<std::string> captions_of(std::span<const PlayerSpec> players) {
  std::vector<std::string> captions;
  for (const PlayerSpec& player : players) captions.push_back(player.caption());
  return captions;
}

TEST_CASE("every pairing plays each of its games once, from both seats and the same openings") {
  const GameModule& game = find_game("connect4");
  for (const bool gauntlet : {false, true}) {
    for (const std::size_t count : {2, 3, 6}) {
      for (const int games : {1, 4, 13}) {
        std::map<std::pair<std::size_t, std::size_t>, std::set<int>> played;
        std::map<int, std::set<std::string>> openings;
        const auto note = [&](const SeriesGame& each, const Crosstable& table) {
          const auto [first, second] = each.players.items;
          CHECK(played[std::minmax(first, second)].insert(each.number_in_series).second);
          CHECK((table.pairings[each.pairing].player == first) == (each.number_in_series % 2 == 0));
          CHECK((!gauntlet || first == 0 || second == 0));
          openings[each.number_in_series / 2].insert(
              each.record.final_position().text().substr(0, 4));
        };
        play_tournament({.game = game,
                         .players = std::vector(count, game.parse_player("random")),
                         .gauntlet = gauntlet,
                         .games = games},
                        {.on_game = note});
        CHECK(played.size() == (gauntlet ? count - 1 : count * (count - 1) / 2));
        for (const auto& [pair, numbers] : played) CHECK(std::ssize(numbers) == games);
        for (const auto& [pair, starts] : openings) CHECK(starts.size() == 1);
      }
    }
  }
}

TEST_CASE("a tournament does not depend on its concurrency, and says which games are settled") {
  const GameModule& game = find_game("connect4");
  Tournament tournament{
      .game = game, .players = field_of(game, {"alphabeta:depth=1..3", "random"}), .games = 12};
  const Crosstable alone = play_tournament(tournament);
  tournament.concurrency = 4;
  std::set<int> finished;
  const auto note = [&](const SeriesGame& each, const Crosstable& /*table*/) {
    finished.insert(each.number);
    CHECK(std::distance(finished.begin(), finished.lower_bound(each.first_unfinished)) ==
          each.first_unfinished);
    CHECK_FALSE(finished.contains(each.first_unfinished));
  };
  CHECK(play_tournament(tournament, {.on_game = note}) == alone);
  CHECK(alone.standings().back().player == 3);
}

/// Counts its kind.
class CountedPlayer final : public Player {
 public:
  CountedPlayer(int& alive, int& most) : alive_(&alive) { most = std::max(most, ++alive); }
  ~CountedPlayer() override { --*alive_; }
  Decision decide(const Position& position, const Settings& /*settings*/,
                  const SearchControl& /*control*/) override {
    return {position.legal_moves().front()};
  }

 private:
  int* alive_;
};

TEST_CASE("of thirty players only two are alive, and repeats add nothing to the ratings") {
  int alive = 0;
  int most = 0;
  const PlayerType counted{.name = "counted",
                           .create = [&] { return std::make_unique<CountedPlayer>(alive, most); }};
  Tournament tournament{.game = find_game("tictactoe"),
                        .players = std::vector(30, PlayerSpec(counted))};
  const Standing once = play_tournament(tournament).standings().front();
  tournament.games = 6;
  const Standing thrice = play_tournament(tournament).standings().front();
  CHECK(most == 2);
  CHECK(thrice.results.games() == 6 * 29);
  CHECK(thrice.distinct_games == 2 * 29);
  CHECK(thrice.rating->error == doctest::Approx(once.rating->error));
}

TEST_CASE("the SPRT ends each series by itself") {
  const GameModule& game = find_game("connect4");
  const Crosstable table = play_tournament(
      {.game = game,
       .players = field_of(game, {"alphabeta:depth=2", "random", "alphabeta:depth=2"}),
       .gauntlet = true,
       .games = 2000,
       .sprt = Sprt{0, 100}});
  CHECK(Sprt{0, 100}.verdict(table.pairings[0].tally) == Sprt::Verdict::H1);
  CHECK(Sprt{0, 100}.verdict(table.pairings[1].tally) == Sprt::Verdict::H0);
  CHECK(table.games() < 400);
}

TEST_CASE("a full set of keys still knows the ones that it has") {
  SeenKeys seen;
  const auto count_new = [&seen](std::size_t keys) {
    Rng rng(1);
    std::size_t fresh = 0;
    for (std::size_t i = 0; i < keys; ++i) fresh += seen.insert(rng.next()) ? 1 : 0;
    return fresh;
  };
  CHECK(count_new(SeenKeys::kSlots + 10) == SeenKeys::kSlots + 10);
  CHECK(count_new(SeenKeys::kCapacity) == 0);
}

TEST_CASE("two players' ratings differ as in a match, and perfect scores are finite") {
  const auto pair = fit_ratings(3, std::array{Pairing{0, 1, {{750, 0, 250}}}});
  const Tally match{{750, 0, 250}};
  CHECK(pair[0]->elo == doctest::Approx(match.elo() / 2).epsilon(0.005));
  CHECK(pair[1]->elo == doctest::Approx(-pair[0]->elo));
  CHECK(pair[0]->error == doctest::Approx(match.elo_error() / 2).epsilon(0.01));
  CHECK_FALSE(pair[2]);

  Crosstable table(30, false);
  for (auto& [player, rival, tally] : table.pairings) {
    (player < rival ? tally.wins : tally.losses) = 1000;
  }
  const std::vector<Standing> standings = table.standings();
  for (std::size_t rank = 0; rank < standings.size(); ++rank) {
    CHECK(standings[rank].player == rank);
    CHECK(std::isfinite(standings[rank].rating->error));
    CHECK(standings[rank].rating->elo ==
          doctest::Approx(-standings[29 - rank].rating->elo).epsilon(0.001));
    if (rank > 0) CHECK(standings[rank].rating->elo < standings[rank - 1].rating->elo);
  }
}

TEST_CASE("the true rating lies in the interval nineteen times in twenty") {
  constexpr std::array kTrue{-300.0, -100.0, 0.0, 150.0, 250.0};
  constexpr int kTrials = 400;
  Rng rng(1);
  for (const bool gauntlet : {false, true}) {
    int inside = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      Crosstable table(kTrue.size(), gauntlet);
      for (auto& [player, rival, tally] : table.pairings) {
        const double chance = 1 / (1 + std::pow(10.0, (kTrue[rival] - kTrue[player]) / 400));
        for (int game = 0; game < 60; ++game) {
          ++(static_cast<double>(rng.below(10'000)) < chance * 10'000 ? tally.wins : tally.losses);
        }
      }
      for (const Standing& line : table.standings()) {
        if (std::abs(line.rating->elo - kTrue[line.player]) <= line.rating->error) ++inside;
      }
    }
    CHECK(inside > 0.93 * kTrials * kTrue.size());
    CHECK(inside < 0.975 * kTrials * kTrue.size());
  }
}

TEST_CASE("a spec may give one setting several values") {
  const GameModule& game = find_game("connect4");
  using Names = std::vector<std::string>;
  const auto expanded = [&](const char* spec) { return captions_of(parse_sweep(game, spec)); };
  CHECK(expanded("level:n=2..4") == Names{"level:n=2", "level:n=3", "level:n=4"});
  CHECK(expanded("level:n=1..6+3/9") == Names{"level:n=1", "level:n=4", "level:n=9"});
  CHECK(expanded("mcts:nodes=10..999x10") == Names{"mcts:nodes=10", "mcts:nodes=100"});
  CHECK(expanded("agent:cmd=../a/b.py") == Names{"agent:cmd=../a/b.py"});
  CHECK(parse_sweep(game, "pvs:depth=2/4,tt_mb=1")[1] == game.parse_player("pvs:depth=4,tt_mb=1"));
  for (const char* bad : {"level:n=4..2", "level:n=1..99", "level:n=/", "level:n=1..4+0",
                          "level:n=1..4x1", "mcts:nodes=1..1000", "pvs:depth=1..2,tt_mb=1/2"}) {
    CHECK_THROWS_AS(parse_sweep(game, bad), InputError);
  }
}

TEST_CASE("players that differ in one setting are a sweep, and are named by it") {
  auto players = field_of(find_game("connect4"), {"alphabeta:depth=5", "random", "random",
                                                  "alphabeta:depth=2/3", "pvs:depth=4"});
  const std::vector<Sweep> sweeps = sweeps_among(players);
  REQUIRE(sweeps.size() == 1);
  CHECK(sweeps[0].setting->key == "depth");
  CHECK(sweeps[0].players == std::vector<std::size_t>{3, 4, 0});
  name_apart(players, &PlayerSpec::label);
  CHECK(captions_of(players) == std::vector<std::string>{"Alpha-beta, depth 5", "Random",
                                                         "Random #2", "Alpha-beta, depth 2",
                                                         "Alpha-beta, depth 3",
                                                         "Principal variation"});
}

TEST_CASE("a folder enters its programs, and nothing else") {
  namespace fs = std::filesystem;
  const GameModule& game = find_game("connect4");
  const test::ScratchFolder folder;
  CHECK_THROWS_AS(agents_at(game, folder.path()), InputError);
  CHECK_THROWS_AS(agents_at(game, folder.path("absent")), InputError);
  for (const char* name : {"README", "notes.TXT", ".hidden.py", "_rules.py", "bo.py~",
                           platform::kOnWindows ? "cy.exe" : "cy"}) {
    std::ofstream(folder.path(name)).put('\n');
    fs::permissions(folder.path(name), fs::perms::owner_all);
  }
  const std::string ann = platform::kOnWindows ? "ann, 'x'=1" : "ann, \"x\"=1";
  for (const std::string& name : std::vector<std::string>{"bo.py", ann + ".py", "di.js"}) {
    std::ofstream(folder.path(name)).put('\n');
  }
  fs::create_directory(folder.path("__pycache__"));
  fs::create_directory(folder.path("ed"));
  const Programs found = agents_at(game, folder.path());
  CHECK(captions_of(found.agents) == std::vector<std::string>{ann, "bo", "cy"});
  CHECK(found.left_out == std::vector<std::string>{"di.js", "ed"});
  CHECK(game.parse_player(found.agents[0].text()) == found.agents[0]);
}

}  // namespace
}  // namespace ply
