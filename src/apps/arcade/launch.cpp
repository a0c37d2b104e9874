#include "apps/arcade/launch.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <random>

#include "apps/arcade/benchmark.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "games/view/catalog.hpp"
#include "platform/environment.hpp"
#include "terminal/options.hpp"

namespace ply::arcade {
namespace {

std::string launch_examples() {
  const std::string& small = all_games().front()->id;
  const std::string& large = all_games().back()->id;
  std::string text = "Examples:\n";
  const auto add = [&](const std::string& arguments, std::string_view effect) {
    text += fmt::format("  plyground {:<39} {}\n", arguments, effect);
  };
  add("", "open the lobby");
  add("games.pgn", "open a PGN file or a saved game");
  add("--game " + large + " --first level:n=4", "move second against level 4");
  const GameModule& opened = benchmark_game();
  add(fmt::format("--game {} --moves {}", opened.id, split(opened.benchmark_opening).front()),
      "play on from a position");
  add("--game " + small + " --second human", "two people, one mouse");
  add("--demo --seed 7", "watch AIs play every game");
  add("--game " + large + " --screenshot board.png", "save a picture, even without a display");
  return text +
         "\n'plyground-cli players GAME' lists the players and their settings. F1 lists the keys.";
}

/// The flags that are checked after parsing, as typed.
struct Flags {
  std::optional<std::string> game, position, moves, clock, size;
  std::string variant;
};

void read_size(const std::string& text, engine::WindowOptions& window) {
  const std::string lower = lower_case(text);
  const auto parts = split(lower, "x");
  if (parts.size() != 2) {
    throw InputError(
        fmt::format("--size cannot be {}; use WIDTHxHEIGHT, such as 1280x800", in_quotes(text)));
  }
  using Size = storage::WindowSize;
  window.width =
      cli::number_within("the width in --size", parts[0], Size::kLeastWidth, Size::kMost);
  window.height =
      cli::number_within("the height in --size", parts[1], Size::kLeastHeight, Size::kMost);
}

std::span<const GameModule* const> games_named(const Launch& launch) {
  return launch.game ? std::span(&launch.game, 1) : all_games();
}

const GameModule& game_with_variant(std::string_view name) {
  for (const GameModule* game : all_games()) {
    if (std::ranges::count(game->variants, lower_case(name), &Variant::id) > 0) return *game;
  }
  throw InputError(fmt::format("the variant {} needs a --game that has it", in_quotes(name)));
}

void read_game(const Flags& flags, Launch& launch) {
  if (flags.game) launch.game = &find_game(*flags.game);
  if (launch.benchmark && !flags.game) launch.game = &benchmark_game();
  if (!flags.variant.empty() && !launch.game) launch.game = &game_with_variant(flags.variant);
  if (flags.position || flags.moves) {
    const Position start = launch.game->position_in(flags.variant, flags.position);
    launch.opening.emplace(start, start.parse_moves(flags.moves.value_or("")));
  } else if (const Variant* variant = launch.game ? launch.game->variant(flags.variant) : nullptr) {
    launch.opening.emplace(variant->random_start(launch.seed));
  }
  for (const GameModule* game : games_named(launch)) {
    for (const auto& spec : launch.players.items) {
      if (spec) game->parse_player(*spec);
    }
  }
}

void declare(CLI::App& app, Flags& flags, Launch& launch) {
  std::vector<std::string> ids;
  for (const GameModule* game : all_games()) ids.push_back(game->id);
  auto* game =
      cli::add_value(app, "--game", "ID", flags.game, "Go straight to a game: " + join(ids));
  cli::add_value(app, "--position", "P", flags.position, "Start from this position")->needs(game);
  cli::add_value(app, "--moves", "\"M M ...\"", flags.moves, "Play these moves first")->needs(game);
  cli::add_variant_option(app, flags.variant, all_games());
  cli::add_value(app, "--first", "SPEC", launch.players[Side::First],
                 "Who moves first, such as human");
  cli::add_value(app, "--second", "SPEC", launch.players[Side::Second],
                 "Who moves second, such as level:n=5");
  cli::add_value(app, "--tc", "TIME[+S]", flags.clock,
                 "Play with clocks: seconds and an increment, such as 5:00+3");
  app.add_flag("--demo", launch.demo, "Watch AI against AI, in every game unless --game names one");
  cli::add_number<std::uint64_t>(app, "--seed", launch.seed, 0, UINT64_MAX, "Fix all randomness");
  cli::add_value(app, "--size", "WxH", flags.size, "The window's size for this run");
  cli::add_number(app, "--scale", launch.window.scale, 0.5f, 4.0f,
                  "Magnify the interface, as far as the window allows");
  cli::add_value(app, "--data-dir", "DIR", launch.data_dir,
                 "The folder for the arcade's own files");
  auto* screenshot = cli::add_value(app, "--screenshot", "FILE.png", launch.screenshot,
                                    "Save the window and exit");
  cli::add_number(app, "--after", launch.screenshot_after, 0.0f, 3600.0f,
                  "Seconds to wait before the screenshot (0.5)")
      ->needs(screenshot);
  app.add_flag("--benchmark", launch.benchmark, "Print frame times, idle and thinking, as JSON")
      ->excludes(screenshot);
  auto* file =
      app.add_option("FILE", launch.file, "Open a PGN file or a saved game")->type_name("");
  for (const char* other : {"--position", "--moves", "--variant", "--demo", "--benchmark"})
    file->excludes(other);
  cli::add_value(app, "--encoding", "NAME", launch.encoding,
                 "FILE's encoding, such as windows-1252 (UTF-8)")
      ->needs(file);
  app.set_version_flag("--version", fmt::format("plyground {}", version()));
  app.footer(launch_examples());
}

/// Undoes the seating that the last run saved, so that the flags always mean the same.
void seat_human_first(GameSession& session) {
  if (session.lone_human() == Side::Second) session.swap_seats();
  session.set_player(Side::First, session.game().parse_player("human"));
}

}  // namespace

std::optional<Launch> parse_launch(int argc, const char* const* argv) {
  CLI::App app("An arcade of board games whose AIs you can watch think.", "plyground");
  app.allow_windows_style_options(false);
  Flags flags;
  // A seed of the program's own choosing is short enough to note down.
  Launch launch{.seed = std::random_device{}() % 100'000};
  declare(app, flags, launch);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}\n\n{}", error.what(), trim(app.help())));
  }
  // A pipe can be read only once, so it is left to the window.
  std::error_code absent;
  if (launch.file && !std::filesystem::is_fifo(*launch.file, absent)) open_file(*launch.file);
  read_game(flags, launch);
  if (flags.clock) launch.time_control = TimeControl::parse(*flags.clock);
  launch.size_given = flags.size.has_value();
  if (flags.size) read_size(*flags.size, launch.window);
  return launch;
}

ui::AppOptions options_of(const Launch& launch) {
  const std::string folder =
      launch.data_dir.empty() ? platform::user_data_folder() : launch.data_dir;
  return {.catalog = {all_games(), make_view, &file_formats()},
          .seed = launch.seed,
          .data_dir = launch.benchmark ? "" : folder,
          .saving = launch.interactive() || !launch.data_dir.empty(),
          .audible = launch.interactive()};
}

void set_up(ui::App& app, const Launch& launch) {
  const ui::Mode mode = launch.demo ? ui::Mode::Demo : ui::Mode::Play;
  if (launch.game || launch.demo) app.open(*games_named(launch).front(), mode);
  app.demo().set_touring(launch.game == nullptr);
  if (launch.game && !launch.demo) seat_human_first(app.view().session());
  if (launch.file) app.files().open_file(*launch.file, launch.encoding);
  if (launch.opening) app.view().session().load(*launch.opening);
  if (!launch.players[Side::First] && !launch.players[Side::Second] && !launch.time_control) return;

  for (const GameModule* game : games_named(launch)) {
    GameSession& session = app.sessions().view(*game, mode).session();
    if (!launch.demo && launch.players != decltype(launch.players){}) seat_human_first(session);
    if (launch.time_control) session.set_time_control(launch.time_control);
    for (const Side side : kSides) {
      if (launch.players[side]) session.set_player(side, game->parse_player(*launch.players[side]));
    }
    // Giving the first seat to an AI moves the human to the second.
    if (!launch.demo && !launch.players[Side::Second] &&
        !session.seat(Side::First).player.is_human()) {
      session.set_player(Side::Second, game->parse_player("human"));
    }
  }
}

}  // namespace ply::arcade
