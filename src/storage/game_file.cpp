#include "storage/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"
#include "storage/json_document.hpp"

namespace ply::storage {
namespace {

constexpr Format kGamesFormat{"plyground-games", 1};
constexpr std::array kOffBoardReasons{Reason::Resignation,  Reason::OutOfTime,
                                      Reason::IllegalMove,  Reason::EngineFailure,
                                      Reason::Adjudication, Reason::Agreement};
constexpr double kMostClockSeconds = 1e10;  // above what the longest game can earn

std::string_view result_id(std::optional<Side> winner) { return winner ? id_of(*winner) : "draw"; }

const GameModule& read_module(const Json& json, Modules modules) {
  const std::string id = text_member(json, "game");
  std::vector<std::string> ids;
  for (const GameModule* module : modules) {
    if (module->id == lower_case(id)) return *module;
    ids.push_back(module->id);
  }
  throw InputError(fmt::format("unknown game {}; the games are {}", in_quotes(id), join(ids)));
}

/// Returns the final position.
Position read_moves(const Json& json, SavedGame& game) {
  const Json* moves = member(json, "moves", Json::value_t::array);
  if (!moves) throw InputError("it has no 'moves'");
  if (moves->size() > kMaxPlies) {
    throw InputError(
        fmt::format("{} moves are too many; the limit is {}", moves->size(), kMaxPlies));
  }
  Position position = game.start;
  for (const Json& move : *moves) {
    try {
      if (!move.is_string()) throw InputError("it should be text, in quotes");
      game.moves.push_back(position.parse_move(move.get_ref<const std::string&>()));
    } catch (const InputError& error) {
      throw InputError(fmt::format("move {}: {}", game.moves.size() + 1, error.what()));
    }
    position = position.after(game.moves.back());
  }
  return position;
}

std::optional<Outcome> read_verdict(const Json& json) {
  const std::string result = lower_case(text_member(json, "result"));
  if (result.empty()) return std::nullopt;
  Outcome verdict;
  for (const Side side : kSides) {
    if (result == id_of(side)) verdict.winner = side;
  }
  if (result != result_id(verdict.winner)) {
    throw InputError(in_quotes(result) + " is not a result; write first, second, draw or null");
  }
  const std::string reason = lower_case(text_member(json, "reason", "adjudication"));
  for (const Reason known : kOffBoardReasons) {
    if (reason == id_of(known)) return Outcome{verdict.winner, known};
  }
  throw InputError("its moves do not end the game by " + in_quotes(reason));
}

Tags read_tags(const Json& json) {
  Tags tags;
  const Json* object = member(json, "tags", Json::value_t::object);
  if (!object) return tags;
  for (const auto& [name, value] : object->get_ref<const Json::object_t&>()) {
    tags.emplace_back(name, text_member(*object, name));
  }
  return tags;
}

std::optional<SavedClock> read_clock(const Json& json, std::size_t plies) {
  const Json* object = member(json, "clock", Json::value_t::object);
  if (!object) return std::nullopt;
  SavedClock clock{TimeControl::parse(text_member(*object, "control"))};
  const Json* readings = member(*object, "seconds", Json::value_t::array);
  if (!readings) return clock;
  if (readings->size() > plies + 1) throw InputError("it has more clock readings than positions");
  const auto is_time = [](const Json& time) {
    return time.is_number() && time.get<double>() >= 0 && time.get<double>() <= kMostClockSeconds;
  };
  for (const Json& pair : *readings) {
    if (!pair.is_array() || pair.size() != 2 || !is_time(pair[0]) || !is_time(pair[1])) {
      throw InputError("a clock reading should be two numbers of seconds");
    }
    clock.seconds.push_back({{pair[0].get<double>(), pair[1].get<double>()}});
  }
  return clock;
}

OrderedJson clock_json(const SavedClock& clock) {
  // Up, so that a clock with time left keeps some.
  const auto to_ms = [](double seconds) { return std::ceil(seconds * 1000 - 1e-6) / 1000 + 0.0; };
  OrderedJson seconds = OrderedJson::array();
  for (const PerSide<double>& left : clock.seconds) {
    seconds.push_back({to_ms(left[Side::First]), to_ms(left[Side::Second])});
  }
  return {{"control", clock.control.text()}, {"seconds", std::move(seconds)}};
}

std::optional<Outcome> written_outcome(const SavedGame& game) {
  if (const auto on_board = game.final_position().outcome()) return on_board;
  if (!game.verdict || std::ranges::count(kOffBoardReasons, game.verdict->reason) > 0) {
    return game.verdict;
  }
  return Outcome{game.verdict->winner, Reason::Adjudication};
}

ListOutline outline_games(std::string_view text) {
  if (text.size() > kMaxFileMb << 20) {
    throw InputError(fmt::format("it is too large; the limit is {} MB", kMaxFileMb));
  }
  auto outline = outline_list(text, "games", kMaxGames);
  if (outline && !Json::accept(text)) {
    if (auto lines = outline_lines(text, "games", kMaxGames)) outline = std::move(lines);
  }
  const std::string_view rest = outline ? outline->rest : text;
  if (rest.size() <= kMaxGameMb << 20) {
    parse_document(rest, kGamesFormat);
    if (outline) return std::move(*outline);
  }
  throw InputError("it is not a list of 'games'");
}

}  // namespace

bool looks_like_game_file(std::string_view text) {
  text = trim(without_bom(text));
  return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

std::vector<ListItem> split_games(std::string_view text) { return outline_games(text).items; }

SavedGame parse_game(std::string_view entry, Modules modules) {
  if (entry.size() > kMaxGameMb << 20) {
    throw InputError(fmt::format("it is too large; the limit for a game is {} MB", kMaxGameMb));
  }
  const Json json = parse_json(entry);
  if (!json.is_object()) throw InputError("it is not a game, in braces");
  const GameModule& module = read_module(json, modules);
  const std::string start = text_member(json, "position");
  SavedGame game{&module, start.empty() ? module.start_position() : module.parse_position(start)};
  if (!read_moves(json, game).outcome()) game.verdict = read_verdict(json);
  for (const Side side : kSides) game.players[side] = text_member(json, std::string(id_of(side)));
  game.tags = read_tags(json);
  game.clock = read_clock(json, game.moves.size());
  const Json* cursor = member(json, "cursor", Json::value_t::number_unsigned);
  if (cursor && cursor->get<std::uint64_t>() < game.moves.size()) {
    game.cursor = cursor->get<std::size_t>();
  }
  game.assisted = flag_member(json, "assisted");
  game.ranked = flag_member(json, "ranked");
  return game;
}

std::vector<Entry> parse_games(std::string_view text, Modules modules) {
  std::vector<Entry> entries;
  for (const ListItem& item : split_games(text)) {
    Entry& entry = entries.emplace_back(Entry{std::string(item.text), item.line});
    try {
      entry.game = parse_game(item.text, modules);
    } catch (const InputError& error) {
      entry.error = error.what();
    }
  }
  return entries;
}

std::string game_text(const SavedGame& game) {
  OrderedJson json{{"game", game.game->id}};
  for (const Side side : kSides) {
    if (!game.players[side].empty()) json[std::string(id_of(side))] = game.players[side];
  }
  json["position"] = game.start.text();
  OrderedJson& moves = json["moves"] = OrderedJson::array();
  for (const Move move : game.moves) moves.push_back(game.start.move_id(move));
  const auto outcome = written_outcome(game);
  json["result"] = outcome ? OrderedJson(result_id(outcome->winner)) : OrderedJson();
  json["reason"] = outcome ? OrderedJson(id_of(outcome->reason)) : OrderedJson();
  if (game.cursor) json["cursor"] = *game.cursor;
  if (game.assisted) json["assisted"] = true;
  if (game.ranked) json["ranked"] = true;
  for (const auto& [name, value] : game.tags) json["tags"][name] = value;
  if (game.clock) json["clock"] = clock_json(*game.clock);
  return json_text(json);
}

std::string file_text(std::span<const std::string> entries, std::optional<std::uint64_t> seed) {
  return fmt::format("{{\"format\":\"{}\",\"version\":{},{}\"games\":[\n{}\n]}}\n",
                     kGamesFormat.name, kGamesFormat.version,
                     seed ? fmt::format(R"("seed":{},)", *seed) : "", join(entries, ",\n"));
}

std::string file_text(const SavedGame& game) { return file_text(std::array{game_text(game)}); }

std::string with_game(std::string_view text, std::size_t index, const SavedGame& game) {
  const std::vector<ListItem> items = split_games(text);
  if (items.empty()) return file_text(game);
  const bool adding = index >= items.size();
  const std::string_view old = items[std::min(index, items.size() - 1)].text;
  const auto from = static_cast<std::size_t>(old.data() - text.data());
  const std::size_t to = from + old.size();
  std::string changed = fmt::format("{}{}{}{}", text.substr(0, adding ? to : from),
                                    adding ? ",\n" : "", game_text(game), text.substr(to));
  if (adding && split_games(changed).size() <= items.size()) {
    throw InputError("its last game is cut short, so no game can follow it");
  }
  return changed;
}

}  // namespace ply::storage
