#include "games/chess/engine/player.hpp"

#include <utility>

#include "games/chess/engine/breakdown.hpp"
#include "games/chess/engine/handicap.hpp"

namespace ply::chess::engine {
namespace {

struct TechniqueSwitch {
  bool Techniques::* field;
  const char* key;
  const char* label;
  const char* help;
};

constexpr std::array<TechniqueSwitch, sizeof(Techniques)> kTechniqueSwitches{{
    {&Techniques::null_move, "null_move", "Null move",
     "Gives up on a position that is still too good after a pass and a shallow search."},
    {&Techniques::reverse_futility, "reverse_futility", "Reverse futility",
     "Stops near the horizon when so far ahead that the plies left are unlikely to lose it."},
    {&Techniques::razoring, "razoring", "Razoring",
     "Tries only captures near the horizon when far behind."},
    {&Techniques::probcut, "probcut", "ProbCut",
     "Trusts a shallow search of a capture that wins by a wide margin."},
    {&Techniques::futility, "futility", "Futility",
     "Skips moves that win too little material to catch up."},
    {&Techniques::late_move_pruning, "late_move_pruning", "Late-move pruning",
     "Skips moves near the horizon once enough have failed, or if they usually do."},
    {&Techniques::exchange_pruning, "exchange_pruning", "Exchange pruning",
     "Skips moves that lose more material than the plies left are likely to win back."},
    {&Techniques::reductions, "reductions", "Reductions",
     "Searches unpromising moves less deeply, and again in full if they surprise it."},
    {&Techniques::extensions, "extensions", "Extensions",
     "Looks further at a sound check, and at a move that is much better than all others."},
}};

SettingTable technique_settings() {
  SettingTable table;
  for (const TechniqueSwitch& each : kTechniqueSwitches) {
    table.push_back({each.key, each.label, each.help, Switch{}, true});
  }
  return table;
}

SettingTable engine_settings() {
  Setting timeout = timeout_setting(1000);
  timeout.help += " Unless this is given, it plans its own time in a game with clocks.";
  SettingTable table{
      depth_setting(kNoLimit),
      timeout,
      nodes_setting(),
      table_size_setting(16),
      threads_setting(256),
      {"lines", "Lines",
       "How many of the best moves to value exactly (MultiPV). Each one more takes time from the "
       "best.",
       IntegerRange{.min = 1, .max = 256, .logarithmic = true}, std::int64_t{1}},
      {"evaluation", "Evaluation",
       "How it judges a position: by a neural network, or by the classic sum of named terms, such "
       "as mobility and king safety. Both were learnt from its own games.",
       Choice{{"network", "classic"}}, std::string("network")}};
  append(table, technique_settings(), "Pruning");
  append(table, handicap_settings(), "Handicaps");
  append(table,
         {{"network", "Network file",
           "A network from `plyground-cli tune chess`, in place of the one that is built in.",
           FreeText{}, std::string()}},
         "Your own network");
  return table;
}

Breakdown evaluate_by(const Position& position, const Settings& settings) {
  std::shared_ptr<const Network> network;
  if (settings.text("evaluation") == "network") {
    const std::string& path = settings.text("network");
    network = path.empty() ? shipped_network() : read_network(path);
  }
  return engine_breakdown(position.state<Board>(), network, settings.small("knowledge"));
}

}  // namespace

const PlayerType& engine_type() {
  static const PlayerType type{
      .name = "engine",
      .label = "Engine",
      .help = "Built to play well: a selective search, and a network trained on its own games.",
      .settings = engine_settings(),
      .create = [] { return std::make_unique<EnginePlayer>(); },
      .recordable = true,
      .evaluate = evaluate_by};
  return type;
}

void EnginePlayer::prepare(const Settings& settings, const std::stop_token& stop) {
  engine_.prepare(settings.integer("tt_mb"), settings.small("threads"), stop);
  if (const std::string& path = settings.text("network"); path != network_path_) {
    network_ = path.empty() ? shipped_network() : read_network(path);
    network_path_ = path;
  }
}

void EnginePlayer::new_game() {
  engine_.new_game();
  imitator_.new_game();
}

Style EnginePlayer::style_for(const Settings& settings) const {
  Style style{.network = settings.text("evaluation") == "network" ? network_ : nullptr};
  for (const TechniqueSwitch& each : kTechniqueSwitches) {
    style.techniques.*each.field = settings.on(each.key);
  }
  return style;
}

Decision EnginePlayer::decide(const Position& position, const Settings& settings,
                              const SearchControl& control) {
  return decide(position, settings, control, {});
}

Decision EnginePlayer::decide(const Position& position, const Settings& settings,
                              const SearchControl& control, Request request) {
  prepare(settings, control.stop);
  request.limits = Limits::from(settings);
  if (control.clock && !settings.is_given("timeout_ms")) request.limits.timeout_ms = kNoLimit;
  request.style = style_for(settings);
  request.lines = settings.small("lines");
  return decide_with_handicaps(engine_, imitator_, position, settings, control, std::move(request));
}

}  // namespace ply::chess::engine
