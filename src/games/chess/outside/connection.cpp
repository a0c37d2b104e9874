#include "games/chess/outside/connection.hpp"

#include "core/error.hpp"
#include "core/setting.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace ply::chess::outside {
namespace {

constexpr std::size_t kMostOptions = 4096;

std::string_view first_word_of(std::string_view line) {
  return line.substr(0, line.find_first_of(kWhiteSpace));
}

std::string setoption(std::string_view name, std::string_view value) {
  return fmt::format("setoption name {} value {}", name, value);
}

}  // namespace

Connection::Connection(const ply::outside::Program& program) : Dialogue(program) { send("uci"); }

Connection::~Connection() {
  if (!introducing_ && !searching_) ask_to_quit("quit");
}

void Connection::synchronise(const ply::outside::Patience& patience) {
  constexpr double kLoadingPatience = 4;  // times the usual
  const ply::outside::Patience longer{patience.seconds * kLoadingPatience, patience.abandon};
  await(introducing_, "uci", longer);
  await(searching_, "stop", patience);
  if (!ping_is_latest_) send("isready");
  await(pinged_, "isready", loading_ ? longer : patience);
  loading_ = false;
}

void Connection::on_sent(std::string_view line) {
  ping_is_latest_ = line == "isready" && !searching_;
  if (line == "isready") pinged_ = true;
  if (line == "ucinewgame" || line.starts_with("setoption ")) loading_ = true;
  if (line.starts_with("go ")) {
    searching_ = true;
    begin_request();
  }
}

void Connection::on_heard(std::string_view line) {
  line = trim(line);
  if (line == "readyok") pinged_ = false;
  if (first_word_of(line) == "bestmove") searching_ = false;
  if (!introducing_) return;
  options_.declare(line);
  introducing_ = line != "uciok";
}

bool Connection::is_routine(std::string_view line) const {
  constexpr std::array<std::string_view, 6> kReplies{"id",      "option", "uciok",
                                                     "readyok", "info",   "bestmove"};
  return std::ranges::count(kReplies, first_word_of(line)) > 0 && !line.starts_with("info string");
}

void Options::declare(std::string_view line) {
  const auto words = split(line);
  if (words.size() < 5 || words[0] != "option" || words[1] != "name") return;
  const auto type = std::find(words.begin() + 3, words.end() - 1, "type");
  if (type == words.end() - 1 || declared_.size() == kMostOptions) return;

  Option option{fmt::to_string(fmt::join(words.begin() + 2, type, " ")), std::string(type[1])};
  for (auto word = type; word + 1 != words.end(); ++word) {
    const auto number = parse_number<std::int64_t>(word[1]);
    if (number && *word == "min") option.min = *number;
    if (number && *word == "max") option.max = *number;
  }
  declared_.push_back(std::move(option));
}

const Options::Option* Options::find(std::string_view name) const {
  const auto found = std::ranges::find(declared_, lower_case(name),
                                       [](const Option& each) { return lower_case(each.name); });
  return found == declared_.end() ? nullptr : &*found;
}

std::string Options::command(std::string_view name, std::string_view value) const {
  const Option* option = find(name);
  if (!option) {
    std::vector<std::string> names;
    names.reserve(declared_.size());
    for (const Option& each : declared_) names.push_back(in_quotes(each.name));
    throw InputError(fmt::format("the engine has no option {}; it has {}", in_quotes(name),
                                 names.empty() ? "none" : join(names)));
  }
  const auto parsed_as = [&](SettingKind kind) {
    return Setting{.key = "option " + in_quotes(option->name), .kind = std::move(kind)}.parse(
        value);
  };
  if (option->type == "button") return "setoption name " + option->name;
  if (option->type == "check") {
    return setoption(option->name, std::get<bool>(parsed_as(Switch{})) ? "true" : "false");
  }
  if (option->type == "spin") {
    return setoption(option->name, to_text(parsed_as(IntegerRange{option->min, option->max})));
  }
  if (std::ranges::any_of(value, [](unsigned char c) { return std::iscntrl(c) != 0; })) {
    throw InputError(fmt::format("option {} cannot hold a line break or other control character",
                                 in_quotes(option->name)));
  }
  return setoption(option->name, value);
}

std::optional<std::string> Options::nearest_command(std::string_view name,
                                                    std::int64_t value) const {
  const Option* option = find(name);
  if (!option) return std::nullopt;
  if (option->type == "check") return setoption(option->name, value != 0 ? "true" : "false");
  return setoption(option->name,
                   std::to_string(std::max(option->min, std::min(value, option->max))));
}

}  // namespace ply::chess::outside
