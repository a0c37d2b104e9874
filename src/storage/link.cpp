#include "storage/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/restore.hpp"

namespace ply::storage {
namespace {

constexpr int kLinkVersion = 1;
constexpr std::size_t kLongestLink = 16'000;
constexpr std::array<std::string_view, 8> kLinkKeys{"v",     "game",  "variant", "position",
                                                    "moves", "first", "second",  "tc"};
constexpr PerSide<std::string_view> kSeatKeys{{"first", "second"}};

using Fields = std::map<std::string, std::string, std::less<>>;

/// In these a plus stands for a space, as in a form. A clock and a spec need it for itself.
bool has_words(std::string_view key) { return key == "position" || key == "moves"; }

Fields fields_of(std::string_view text) {
  Fields fields;
  for (const std::string_view field : split(text, "&")) {
    const std::size_t equals = std::min(field.find('='), field.size());
    const std::string key = lower_case(field.substr(0, equals));
    std::string value(field.substr(std::min(equals + 1, field.size())));
    if (has_words(key)) std::ranges::replace(value, '+', ' ');
    if (!fields.emplace(key, trim(percent_decoded(value))).second) {
      throw InputError(fmt::format("it gives {} twice", in_quotes(key)));
    }
  }
  const auto version = fields.find("v");
  if (version != fields.end() && parse_number<int>(version->second) != kLinkVersion) {
    throw InputError("it is for a later version of Plyground; close all its tabs to update it");
  }
  for (const auto& [key, value] : fields) {
    if (std::ranges::count(kLinkKeys, key) > 0) continue;
    throw InputError(fmt::format("it has no use for {}; the keys are {}", in_quotes(key),
                                 fmt::join(kLinkKeys, ", ")));
  }
  return fields;
}

std::string field_text(std::string_view key, std::string_view value) {
  if (value.empty()) return {};
  std::string text = fmt::format("&{}=", key);
  for (const unsigned char byte : value) {
    const bool plain =
        (byte < 0x80 && std::isalnum(byte) != 0) ||
        std::string_view("-._/:,=").find(static_cast<char>(byte)) != std::string::npos;
    if (plain) {
      text += static_cast<char>(byte);
    } else {
      text += static_cast<char>(byte) == (has_words(key) ? ' ' : '+')
                  ? "+"
                  : fmt::format("%{:02X}", byte);
    }
  }
  return text;
}

void check_player(const GameModule& game, const std::string& spec) {
  PlayerSpec player = game.parse_player(spec);
  if (is_outside_program(*player.type)) throw InputError("a link never starts a program");
  if (const auto keys = confine(player); !keys.empty()) {
    throw InputError(fmt::format(
        "a link may not name a file, retune a learner, or ask for more memory or threads than "
        "usual, as {} does",
        join(keys)));
  }
}

std::string harmless_spec(const GameModule& game, const std::string& spec) {
  if (spec.empty()) return {};
  PlayerSpec player = game.parse_player(spec);
  if (is_outside_program(*player.type)) return {};
  confine(player);
  return player.text();
}

}  // namespace

Link parse_link(std::string_view text, Modules modules) {
  if (text.size() > kLongestLink) {
    throw InputError(fmt::format("it is longer than {} characters", with_commas(kLongestLink)));
  }
  Fields fields = fields_of(text);
  if (fields["game"].empty()) throw InputError("it names no game");
  const GameModule& game = module_named(lower_case(fields["game"]), modules);
  const std::string& position = fields["position"];
  const Position start =
      game.position_in(fields["variant"],
                       position.empty() ? std::nullopt : std::optional<std::string_view>(position));

  Link link{&game, GameTree(start, start.parse_moves(fields["moves"]))};
  for (const Side side : kSides) {
    link.players[side] = fields[std::string(kSeatKeys[side])];
    if (!link.players[side].empty()) check_player(game, link.players[side]);
  }
  if (!fields["tc"].empty()) link.time_control = TimeControl::parse(fields["tc"]);
  return link;
}

std::string link_text(const Link& link) {
  const GameModule& game = *link.game;
  Position position = link.opening.start();
  std::string text = fmt::format("v={}&game={}", kLinkVersion, game.id);
  text += field_text("variant", position.variant());
  if (position.text() != game.position_in(position.variant()).text()) {
    text += field_text("position", position.text());
  }
  std::vector<std::string> moves;
  for (const Move move : link.opening.main_line()) {
    moves.push_back(position.move_id(move));
    position = position.after(move);
  }
  text += field_text("moves", join(moves, " "));
  for (const Side side : kSides) {
    text += field_text(kSeatKeys[side], harmless_spec(game, link.players[side]));
  }
  return text + field_text("tc", link.time_control ? link.time_control->text() : "");
}

}  // namespace ply::storage
