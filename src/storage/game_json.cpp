#include "storage/game_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include "core/text.hpp"
#include "storage/comparison.hpp"
#include "storage/json_document.hpp"

// A file numbers the nodes of a game: 0 is the start, and the moves follow as the file lists them.
namespace ply::storage {
namespace {

constexpr std::array kOffBoardReasons{
    Reason::Resignation,  Reason::OutOfTime, Reason::IllegalMove, Reason::EngineFailure,
    Reason::Adjudication, Reason::Agreement, Reason::Unrecorded};

std::string_view result_id(std::optional<Side> winner) { return winner ? id_of(*winner) : "draw"; }

/// Empty when the list is absent.
std::span<const Json> list_member(const Json& json, const std::string& key) {
  const Json* list = member(json, key, Json::value_t::array);
  return list ? list->get_ref<const Json::array_t&>() : std::span<const Json>();
}

template <class Integer>
Integer read_integer(const Json& json, std::string_view what) {
  using Limits = std::numeric_limits<Integer>;
  if (json.is_number_integer() && json.get<double>() >= Limits::min() &&
      json.get<double>() <= Limits::max()) {
    return json.get<Integer>();
  }
  throw InputError(fmt::format("'{}' should be a whole number from {} to {}", what, Limits::min(),
                               Limits::max()));
}

template <class Integer>
std::optional<Integer> integer_member(const Json& json, const std::string& key) {
  const Json* number = member(json, key, Json::value_t::number_float);
  return number ? std::optional(read_integer<Integer>(*number, key)) : std::nullopt;
}

/// A tree that is read from a file gives out its ids in the file's order.
NodeId node_member(const Json& json, const std::string& key, const GameTree& game) {
  const auto number = integer_member<std::uint32_t>(json, key);
  if (number && NodeId{*number} < game.next_id()) return NodeId{*number};
  throw InputError(in_quotes(key) + " should be the number of a move that is listed before it");
}

/// The positions that variations start from. Keeping every position would take too much memory.
using Forks = std::map<NodeId, std::optional<Position>>;

/// Adds the object's moves after `node`, and returns the position at their end.
Position read_line(const Json& json, GameTree& game, NodeId node, Forks& forks, bool main) {
  const Json* moves = member(json, "moves", Json::value_t::array);
  if (!moves) throw InputError("it has no 'moves'");
  if (main && moves->size() > kMaxPlies) {
    throw InputError(
        fmt::format("{} moves are too many; the limit is {}", moves->size(), kMaxPlies));
  }
  Position position = forks.at(node).value();
  for (const Json& text : *moves) {
    try {
      if (!text.is_string()) throw InputError("it should be text, in quotes");
      const auto& word = text.get_ref<const std::string&>();
      const bool passes = word == kNullMoveText && !main && position.allows_null_move();
      node = game.add(node, passes ? Move::None : position.parse_move(word));
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("move {}: {}", static_cast<std::size_t>(game.next_id()), error.what()));
    }
    position = position.after(game.move(node));
    if (forks.contains(node)) forks[node] = position;
  }
  return position;
}

/// Returns the position at the end of the main line.
Position read_lines(const Json& json, GameTree& game) {
  Forks forks{{NodeId::Root, game.start()}};
  const auto variations = list_member(json, "variations");
  for (const Json& line : variations) {
    forks.try_emplace(NodeId{integer_member<std::uint32_t>(line, "after").value_or(0)});
  }
  Position last = read_line(json, game, NodeId::Root, forks, true);
  for (const Json& line : variations) {
    const NodeId after = node_member(line, "after", game);
    if (!game.first_child(after)) throw InputError("a variation has no move to stand in for");
    read_line(line, game, after, forks, false);
  }
  return last;
}

std::optional<Outcome> read_verdict(const Json& json, const std::optional<Outcome>& on_board) {
  const std::string result = lower_case(text_member(json, "result"));
  if (result.empty()) return std::nullopt;
  Outcome verdict{{}, Reason::Unrecorded};
  for (const Side side : kSides) {
    if (result == id_of(side)) verdict.winner = side;
  }
  if (result != result_id(verdict.winner)) {
    throw InputError(in_quotes(result) + " is not a result; write first, second, draw or null");
  }
  const std::string reason = lower_case(text_member(json, "reason"));
  for (const Reason known : kOffBoardReasons) {
    if (reason == id_of(known)) return Outcome{verdict.winner, known};
  }
  if (on_board && on_board->winner == verdict.winner) return std::nullopt;
  if (on_board || reason.empty()) return verdict;
  throw InputError("its moves do not end the game by " + in_quotes(reason));
}

PerSide<std::optional<double>> read_clocks(const Json& pair) {
  constexpr double kMostSeconds = 1e10;  // above what the longest game can earn
  const auto is_time = [](const Json& time) {
    return time.is_null() ||
           (time.is_number() && time.get<double>() >= 0 && time.get<double>() <= kMostSeconds);
  };
  if (!pair.is_array() || pair.size() != 2 || !is_time(pair[0]) || !is_time(pair[1])) {
    throw InputError("a clock reading should be two numbers of seconds");
  }
  const auto seconds = [](const Json& time) {
    return time.is_null() ? std::nullopt : std::optional(time.get<double>());
  };
  return {{seconds(pair[0]), seconds(pair[1])}};
}

void read_clock(const Json& clock, GameTree& game) {
  game.info().time_control = TimeControl::parse(text_member(clock, "control"));
  const std::vector<NodeId> line = game.path_to(game.end_of_line());
  const auto readings = list_member(clock, "seconds");
  if (readings.size() > line.size()) throw InputError("it has more clock readings than positions");
  for (std::size_t ply = line.size() - readings.size(); const Json& pair : readings) {
    game.annotate(line[ply++]).clocks = read_clocks(pair);
  }
}

Score read_score(const Json& json) {
  using enum Score::Kind;
  const std::string kind = text_member(json, "kind");
  for (const Score::Kind known : {Estimate, Win, Loss, Draw}) {
    if (kind != id_of(known)) continue;
    return {known, integer_member<std::int32_t>(json, "value"),
            integer_member<std::int16_t>(json, "margin").value_or(0),
            flag_member(json, "at_least")};
  }
  throw InputError(in_quotes(kind) + " is not a kind of score; write estimate, win, loss or draw");
}

void read_notes(const Json& json, Notes& notes) {
  notes.comment = text_member(json, "comment");
  notes.lead_in = text_member(json, "lead_in");
  for (const Json& mark : list_member(json, "marks")) {
    notes.marks.push_back(read_integer<Glyph>(mark, "marks"));
  }
  if (const Json* clocks = member(json, "clocks", Json::value_t::array))
    notes.clocks = read_clocks(*clocks);
  if (const Json* score = member(json, "score", Json::value_t::object))
    notes.score = read_score(*score);
  notes.depth = integer_member<int>(json, "depth").value_or(0);
  if (const Json* seconds = member(json, "seconds", Json::value_t::number_float)) {
    notes.thinking_seconds = seconds->get<double>();
  }
}

OrderedJson clocks_json(const Notes& notes) {
  OrderedJson pair;
  for (const auto& seconds : notes.clocks.items) {
    // Rounded up, so that a clock with time left keeps some.
    pair.push_back(seconds ? OrderedJson(std::ceil(*seconds * 1000 - 1e-6) / 1000 + 0.0)
                           : OrderedJson());
  }
  return pair;
}

/// Null when there is nothing to say.
OrderedJson notes_json(const Notes& notes, bool with_clocks) {
  OrderedJson json;
  if (!notes.lead_in.empty()) json["lead_in"] = notes.lead_in;
  if (!notes.comment.empty()) json["comment"] = notes.comment;
  if (!notes.marks.empty()) json["marks"] = notes.marks;
  if (with_clocks && notes.clocks != Notes().clocks) json["clocks"] = clocks_json(notes);
  if (const auto& score = notes.score) {
    json["score"] = {{"kind", id_of(score->kind)}};
    if (score->value) json["score"]["value"] = *score->value;
    if (score->margin != 0) json["score"]["margin"] = score->margin;
    if (score->margin_may_grow) json["score"]["at_least"] = true;
  }
  if (notes.depth != 0) json["depth"] = notes.depth;
  if (notes.thinking_seconds) json["seconds"] = *notes.thinking_seconds;
  return json;
}

/// The moves of the line that starts with `first`, whose nodes it adds to `nodes`.
OrderedJson line_json(const GameTree& game, std::optional<NodeId> first,
                      std::vector<NodeId>& nodes) {
  OrderedJson moves = OrderedJson::array();
  for (auto node = first; node; node = game.first_child(*node)) {
    nodes.push_back(*node);
    moves.push_back(game.start().move_id(game.move(*node)));
  }
  return moves;
}

/// Adds the clock, the variations and the notes. `nodes` holds the main line, and gains the rest.
void add_annotations(OrderedJson& json, const GameTree& game, std::vector<NodeId>& nodes) {
  const std::size_t main_end = nodes.size();
  std::size_t timed = main_end;  // from here to the main line's end, "clock" has the readings
  if (const auto& control = game.info().time_control) {
    const auto has_both = [&](NodeId node) {
      return game.notes(node).clocks[Side::First] && game.notes(node).clocks[Side::Second];
    };
    while (timed > 0 && has_both(nodes[timed - 1])) --timed;
    json["clock"] = {{"control", control->text()}, {"seconds", OrderedJson::array()}};
    for (const NodeId node : std::span(nodes).subspan(timed)) {
      json["clock"]["seconds"].push_back(clocks_json(game.notes(node)));
    }
  }
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    const auto first = game.first_child(nodes[number]);
    for (auto other = first; other && (other = game.next_sibling(*other));) {
      json["variations"].push_back({{"after", number}, {"moves", line_json(game, other, nodes)}});
    }
  }
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    const OrderedJson notes =
        notes_json(game.notes(nodes[number]), number < timed || number >= main_end);
    if (notes.is_null()) continue;
    OrderedJson entry{{"move", number}};
    entry.update(notes);
    json["notes"].push_back(std::move(entry));
  }
}

std::optional<Outcome> written_outcome(const GameTree& game) {
  const auto on_board = game.final_position().outcome();
  const auto& verdict = game.info().verdict;
  if (!verdict || verdict == on_board) return on_board;
  if (std::ranges::count(kOffBoardReasons, verdict->reason) > 0) return verdict;
  return Outcome{verdict->winner, Reason::Unrecorded};
}

}  // namespace

const GameModule& module_named(std::string_view id, Modules modules) {
  std::vector<std::string> ids;
  for (const GameModule* module : modules) {
    if (module->id == lower_case(id)) return *module;
    ids.push_back(module->id);
  }
  throw InputError(fmt::format("unknown game {}; the games are {}", in_quotes(id), join(ids)));
}

GameTree parse_game(std::string_view entry, Modules modules) {
  const Json json = parse_json(entry);
  if (!json.is_object()) throw InputError("it is not a game, in braces");
  const GameModule& module = module_named(text_member(json, "game"), modules);
  const std::string start = text_member(json, "position");
  GameTree game(module.position_in(text_member(json, "variant"),
                                   start.empty() ? std::nullopt : std::optional(start)));
  GameInfo& info = game.info();
  info.game = module.id;
  info.verdict = read_verdict(json, read_lines(json, game).outcome());
  for (const Side side : kSides) info.players[side] = text_member(json, std::string(id_of(side)));
  if (const Json* tags = member(json, "tags", Json::value_t::object)) {
    for (const auto& [name, value] : tags->get_ref<const Json::object_t&>()) {
      info.tags.emplace_back(name, text_member(*tags, name));
    }
  }
  if (const Json* clock = member(json, "clock", Json::value_t::object)) read_clock(*clock, game);
  for (const Json& notes : list_member(json, "notes")) {
    read_notes(notes, game.annotate(node_member(notes, "move", game)));
  }
  const Json* cursor = member(json, "cursor", Json::value_t::number_unsigned);
  if (cursor && cursor->get<std::uint64_t>() < static_cast<std::uint64_t>(game.end_of_line())) {
    info.bookmark = NodeId{cursor->get<std::uint32_t>()};
  }
  if (member(json, "bookmark", Json::value_t::number_float) != nullptr) {
    info.bookmark = node_member(json, "bookmark", game);
  }
  if (const auto code = integer_member<std::uint16_t>(json, "refused")) info.refused = Move{*code};
  info.assisted = flag_member(json, "assisted");
  info.ranked = flag_member(json, "ranked");
  return game;
}

std::string game_text(const GameTree& game) {
  const GameInfo& info = game.info();
  OrderedJson json{{"game", info.game}};
  if (!game.start().variant().empty()) json["variant"] = game.start().variant();
  for (const Side side : kSides) {
    if (!info.players[side].empty()) json[std::string(id_of(side))] = info.players[side];
  }
  json["position"] = game.start().text();
  std::vector nodes{NodeId::Root};
  json["moves"] = line_json(game, game.first_child(NodeId::Root), nodes);
  const auto outcome = written_outcome(game);
  json["result"] = outcome ? OrderedJson(result_id(outcome->winner)) : OrderedJson();
  json["reason"] = outcome ? OrderedJson(id_of(outcome->reason)) : OrderedJson();
  if (info.refused) json["refused"] = code_of(*info.refused);
  const NodeId shown = info.bookmark.value_or(nodes.back());
  const auto number_shown = [&] { return std::ranges::find(nodes, shown) - nodes.begin(); };
  if (number_shown() + 1 < std::ssize(nodes)) json["cursor"] = number_shown();
  if (info.assisted) json["assisted"] = true;
  if (info.ranked) json["ranked"] = true;
  for (const auto& [name, value] : info.tags) {
    json["tags"][name] = name == "Result" ? result_text(outcome) : value;
  }
  add_annotations(json, game, nodes);
  if (!game.on_main_line(shown)) json["bookmark"] = number_shown();
  return json_text(json);
}

}  // namespace ply::storage
