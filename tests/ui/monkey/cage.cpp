#include "ui/monkey/cage.hpp"

#include <cstdlib>
#include <fstream>

#include "games/catalog.hpp"
#include "storage/game_file.hpp"
#include "support/data.hpp"

namespace ply::monkey {
namespace {

Settings modest(Settings settings) {
  constexpr std::int64_t kMostMegabytes = 2;
  constexpr std::int64_t kMostThreads = 3;
  constexpr std::int64_t kMostMs = 120;  // long enough for two reports of progress
  for (const Setting& setting : settings.table()) {
    const auto* range = std::get_if<IntegerRange>(&setting.kind);
    const auto lower_to = [&](std::int64_t most) {
      if (settings.integer(setting.key) > most) settings.set(setting.key, most);
    };
    if (range && range->unit == Unit::Megabytes) lower_to(kMostMegabytes);
    if (setting.key == "threads") lower_to(kMostThreads);
    if (setting.key == "timeout_ms") lower_to(kMostMs);
  }
  return settings;
}

/// Another player, which is handed tamer settings than were asked for.
class TamedPlayer final : public Player {
 public:
  using Taming = std::function<Settings(const Settings&)>;

  TamedPlayer(std::unique_ptr<Player> wild, Taming tame)
      : wild_(std::move(wild)), tame_(std::move(tame)) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override {
    wild_->prepare(tame_(settings), stop);
  }
  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    return wild_->decide(position, tame_(settings), control);
  }
  void new_game() override { wild_->new_game(); }

 private:
  std::unique_ptr<Player> wild_;
  Taming tame_;
};

Settings with_mock_agent(Settings settings, const std::string& mock_agent) {
  for (const Setting& setting : settings.table()) {
    const auto* kind = std::get_if<FreeText>(&setting.kind);
    const bool runs = kind != nullptr && kind->names_program && !settings.text(setting.key).empty();
    if (runs) settings.set(setting.key, mock_agent);
  }
  return settings;
}

void tame_players(const GameModule& game, const std::string& mock_engine,
                  const std::string& mock_agent) {
  const std::deque<PlayerType> wild = game.players;
  for (const PlayerType& type : game.players) {
    if (!type.create) continue;
    const bool outside = type.name == "uci" || type.name == game.guest;
    const PlayerType* stand_in = outside ? &game.player_type("uci") : &type;
    const auto tame = [&type, stand_in, outside, mock_engine, mock_agent](const Settings& asked) {
      if (!outside) return modest(with_mock_agent(asked, mock_agent));
      PlayerSpec spec(type);
      spec.settings = asked;
      if (stand_in != &type) spec = spec.changed_to(*stand_in);
      spec.settings.set("cmd", mock_engine);
      return modest(spec.settings);
    };
    const auto create = std::ranges::find(wild, stand_in->name, &PlayerType::name)->create;
    // A constant module's players are on the heap, and not constant themselves.
    const_cast<PlayerType&>(type).create = [create, tame] {
      return std::make_unique<TamedPlayer>(create(), tame);
    };
  }
}

void stock_with_files() {
  namespace fs = std::filesystem;
  fs::create_directories("folder/empty");
  fs::copy(test::fixture("training/fixtures"), ".");
  for (const char* name : {"damaged.learner", "folder/damaged.pgn"}) {
    std::ofstream(name) << "[{\"plyground-learner 1\n\xFF";
  }
  std::ofstream("damaged.json") << R"({"format": "another"})";
  for (const GameModule* game : all_games()) {
    GameCursor cursor(game->start_position());
    for (int ply = 0; ply < 4; ++ply) cursor.play(cursor.position().legal_moves().front());
    cursor.info().game = game->id;
    const std::string entry = storage::game_text(cursor.tree());
    std::ofstream(game->id + ".json") << storage::file_text(std::array{entry, entry});
  }
  fs::create_directory(".spare");
  for (const auto& file : fs::directory_iterator(".")) {
    if (file.path().extension() == ".json") fs::copy(file, ".spare");
  }
  std::ofstream("one.pgn") << "1. f3 {weak} e5 (1... d5) 2. g4 Qh4# 0-1\n";
  std::ofstream("three.pgn") << "[White \"\xC9mile %s ##\"]\n\n1. e4 e5 2. Nf3 *\n\n"
                                "[White \"Illegal\"]\n\n1. e5 *\n\n"
                                "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]\n\n1. Kb1 -- *\n";
}

}  // namespace

Cage::Cage() {
  for (const char* variable : {"HOME", "XDG_DATA_HOME"}) {
    setenv(variable, home_.c_str(), 1);  // NOLINT(concurrency-mt-unsafe): there is one thread yet
  }
  // The clipboard and the screen are not the user's either.
  setenv("SDL_VIDEODRIVER", "dummy", 1);  // NOLINT(concurrency-mt-unsafe)
  std::filesystem::current_path(home_);
  stock_with_files();
  for (const GameModule* game : all_games()) tame_players(*game, engine_.path(), agent_.path());
}

Cage::~Cage() {
  std::error_code ignored;
  std::filesystem::current_path(former_folder_, ignored);
}

}  // namespace ply::monkey
