#include "games/chess/outside/players.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "ai/comma_list.hpp"
#include "core/text.hpp"
#include "games/chess/board.hpp"
#include "games/chess/outside/connection.hpp"
#include "platform/process.hpp"

namespace ply::chess {
namespace {

using outside::Connection;
using ply::outside::Patience;
using ply::outside::Program;

constexpr const char* kEngineOptions = "option.NAME";
constexpr std::int64_t kFullSkill = 20;

/// All that an engine is started with. Another set-up is another process, since UCI has no way to
/// put an option back to its default.
struct EngineSetup {
  Program program;
  std::int64_t table_mb = 0;
  std::int64_t threads = 0;
  std::string options;

  bool operator==(const EngineSetup&) const = default;
};

class OutsidePlayer final : public Player {
 public:
  /// An empty `command` is taken from the settings.
  explicit OutsidePlayer(std::string command) : command_(std::move(command)) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override {
    guarded([&] { get_ready(settings, stop); });
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    Limits limits = Limits::from(settings);
    if (control.clock && !settings.is_given("timeout_ms")) limits.timeout_ms = kNoLimit;
    Decision decision;
    const bool finished = guarded([&] {
      get_ready(settings, control.abandon);
      set_rules(position.state<Board>().rules(), {patience_of(settings), control.abandon});
      decision = outside::search(*engine_, position, limits, control, patience_of(settings));
    });
    if (!finished) throw EngineFailure(Reason::EngineFailure, "it was interrupted");
    return decision;
  }

  void new_game() override { game_is_new_ = true; }

 private:
  static double patience_of(const Settings& settings) {
    return settings.small("patience_ms") / 1000.0;
  }

  /// False if the work was abandoned. An engine that has gone wrong is ended, and the next move
  /// starts it afresh.
  template <class Work>
  bool guarded(const Work& work) {
    try {
      work();
      return true;
    } catch (const ply::outside::Abandoned&) {
      return false;
    } catch (...) {
      engine_.reset();
      throw;
    }
  }

  Program program_of(const Settings& settings) const {
    if (!command_.empty()) return {.command = command_};
    if (settings.text("cmd").empty()) {
      throw InputError("name the engine's program, as in uci:cmd=PATH");
    }
    return {settings.text("cmd"), settings.text("args"), settings.text("dir")};
  }

  void get_ready(const Settings& settings, const std::stop_token& abandon) {
    const Patience patience{patience_of(settings), abandon};
    EngineSetup wanted{program_of(settings), settings.integer("tt_mb"), settings.integer("threads"),
                       settings.text(kEngineOptions)};
    if (!engine_ || wanted != setup_) {
      setup_ = std::move(wanted);
      second_try_ = setup_.program.in_own_folder();
      why_not_started_.clear();
      launch(setup_.program);
    }
    while (!started_) start_up(patience);
    engine_->synchronise(patience);
    if (settings.has("skill") && settings.integer("skill") != skill_) {
      skill_ = settings.integer("skill");
      suggest("Skill Level", skill_);
    }
    if (std::exchange(game_is_new_, false)) engine_->send("ucinewgame");
    engine_->synchronise(patience);
  }

  void set_rules(Rules rules, const Patience& patience) {
    if (rules == rules_) return;
    const auto line =
        engine_->options().nearest_command("UCI_Chess960", rules == Rules::Chess960 ? 1 : 0);
    if (!line) {
      throw InputError(in_quotes(setup_.program.command) +
                       " cannot play Chess960: it has no option UCI_Chess960");
    }
    engine_->send(*line);
    rules_ = rules;
    engine_->synchronise(patience);
  }

  void launch(const Program& program) {
    rules_ = Rules::Standard;
    configured_ = started_ = false;
    engine_.emplace(program);
  }

  /// A program that never gets ready for a game is bad input, and not the loser of one. Relative
  /// paths in a spec start from our folder, so its own is only for an engine that quits in ours.
  void start_up(const Patience& patience) {
    try {
      engine_->synchronise(patience);
      if (!configured_) configure();
      engine_->synchronise(patience);
      if (std::exchange(game_is_new_, false)) engine_->send("ucinewgame");
      engine_->synchronise(patience);
      started_ = true;
    } catch (const EngineFailure& failure) {
      if (why_not_started_ != failure.what()) {
        if (!why_not_started_.empty()) why_not_started_ += "; and in its own folder, ";
        why_not_started_ += failure.what();
      }
      if (!engine_->ended() || !second_try_) {
        throw InputError(fmt::format("{} did not start as a UCI engine: {}",
                                     in_quotes(setup_.program.command), why_not_started_));
      }
      launch(*second_try_);
      second_try_.reset();
    }
  }

  void configure() {
    suggest("Threads", setup_.threads);
    suggest("Hash", setup_.table_mb);
    suggest("Ponder", 0);
    for (const std::string_view option : split_comma_list(setup_.options)) {
      if (trim(option).empty()) continue;
      const auto equals = option.find('=');
      const auto value = equals == std::string_view::npos ? "" : option.substr(equals + 1);
      engine_->send(engine_->options().command(trim(option.substr(0, equals)), trim(value)));
    }
    configured_ = true;
    game_is_new_ = true;
    skill_ = kFullSkill;
  }

  void suggest(std::string_view name, std::int64_t value) {
    if (const auto line = engine_->options().nearest_command(name, value)) engine_->send(*line);
  }

  std::string command_;
  EngineSetup setup_;
  std::optional<Connection> engine_;
  std::optional<Program> second_try_;
  std::string why_not_started_;
  Rules rules_ = Rules::Standard;
  bool configured_ = false;
  bool started_ = false;
  bool game_is_new_ = true;
  std::int64_t skill_ = kFullSkill;
};

SettingTable engine_settings(Setting headline, SettingTable starting = {}) {
  Setting timeout = timeout_setting(1000);
  timeout.help += " Unless this is given, an engine with a clock plans its own time.";
  SettingTable table{
      std::move(headline),
      timeout,
      {kEngineOptions, "Options",
       "The engine's own UCI options. In a spec, write option.NAME=VALUE for each; in the window, "
       "list them as NAME=VALUE, NAME=VALUE, with double quotes around any that has a comma.",
       FreeText{}, std::string()}};
  append(table, std::move(starting), "Starting it");
  append(table,
         {depth_setting(kNoLimit),
          nodes_setting(),
          table_size_setting(16),
          threads_setting(256),
          {"patience_ms", "Patience",
           "How long the engine may take to answer a command before it counts as hung. Starting, "
           "and beginning a game, may take four times as long.",
           IntegerRange{.min = 50, .max = 600'000, .unit = Unit::Milliseconds, .logarithmic = true},
           std::int64_t{5000}}},
         "Limits and resources");
  return table;
}

/// "Glaurung", of /usr/games/glaurung.
std::string program_title(const Settings& settings) {
  const std::string name = std::filesystem::path(settings.text("cmd")).filename().string();
  return name.empty() ? "Outside engine" : capitalised(name);
}

auto outside_player(std::string command) {
  return [command = std::move(command)] { return std::make_unique<OutsidePlayer>(command); };
}

}  // namespace

void add_outside_players(GameModule& game) {
  game.players.push_back(
      {.name = "uci",
       .label = "Outside engine",
       .help = "Any chess program that speaks UCI, the Universal Chess Interface.",
       .settings = engine_settings(
           {"cmd", "Program",
            "The engine's path, or its name if it is on the PATH or in /usr/games. It is started "
            "without a shell.",
            FreeText{}, std::string()},
           {{"args", "Arguments",
             "What follows the program's name on a command line. Put quotes around an argument "
             "that has spaces.",
             FreeText{}, std::string()},
            {"dir", "Folder",
             "The folder that it works in. Unless this is given, it works in the current folder "
             "or, if it will not start there, in its own.",
             FreeText{}, std::string()}}),
       .create = outside_player({}),
       .title = program_title});

  const auto stockfish = platform::find_program("stockfish");
  if (!stockfish) return;
  game.guest = "stockfish";
  game.players.push_back(
      {.name = game.guest,
       .label = "Stockfish",
       .help = "The Stockfish that is installed on this computer: far stronger than any person.",
       .settings = engine_settings({"skill", "Skill",
                                    "Stockfish's own Skill Level. Below the top it sometimes picks "
                                    "a weaker move on purpose.",
                                    IntegerRange{.min = 0, .max = kFullSkill}, kFullSkill}),
       .create = outside_player(*stockfish)});
}

}  // namespace ply::chess
