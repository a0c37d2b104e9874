#include "training/zero/run_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "core/bytes.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace ply::zero {
namespace {

constexpr std::string_view kFormat = "plyground-zero ";
constexpr std::string_view kVersion = "1";
constexpr int kMostExperience = 56;

class Writer {
 public:
  explicit Writer(std::string& bytes) : bytes_(&bytes) {}

  template <std::integral Number>
  void whole(Number number, Number /*most*/ = 0) {
    append_bytes(*bytes_, number);
  }
  void real(double number, double /*least*/, double /*most*/) {
    whole(std::bit_cast<std::uint64_t>(number));
  }
  void head_weight(float weight) {
    whole(static_cast<std::int16_t>(std::lround(weight * kHeadUnit)));
  }
  void size_of(const auto& list) { whole(static_cast<std::uint16_t>(list.size())); }

 private:
  std::string* bytes_;
};

class Reader {
 public:
  explicit Reader(std::string_view& bytes) : bytes_(&bytes) {}

  template <std::integral Number>
  void whole(Number& number) {
    number = take_bytes<Number>(*bytes_);
  }
  template <std::integral Number>
  void whole(Number& number, Number most) {
    whole(number);
    require(std::cmp_greater_equal(number, 0) && number <= most);
  }
  void real(double& number, double least, double most) {
    number = std::bit_cast<double>(take_bytes<std::uint64_t>(*bytes_));
    require(number >= least && number <= most);
  }
  void head_weight(float& weight) {
    weight = static_cast<float>(take_bytes<std::int16_t>(*bytes_)) / kHeadUnit;
  }
  void size_of(auto& list) { list.resize(take_bytes<std::uint16_t>(*bytes_)); }

  static void require(bool holds) {
    if (!holds) throw InputError("a number in it is out of range");
  }

 private:
  std::string_view* bytes_;
};

// These two give the order of the file, for reading and for writing.

void transfer_progress(auto& file, auto& run) {
  file.whole(run.seed);
  file.whole(run.games, kMostGames);
  file.real(run.seconds, 0, 1e10);
  file.size_of(run.losses);
  for (auto& point : run.losses) {
    file.whole(point.games, run.games);
    file.real(point.loss.value, 0, 100);
    file.real(point.loss.policy, 0, 100);
  }
  file.size_of(run.exams);
  for (auto& exam : run.exams) {
    file.whole(exam.games, run.games);
    file.real(exam.level, 0, 100);
    file.real(exam.instinct, 0, 1);
    file.real(exam.conclusion, 0, 1);
  }
}

void transfer_weights(auto& file, auto& network) {
  file.real(network.rewards.win, -1, 1);
  file.real(network.rewards.draw, -1, 1);
  for (std::size_t input = 0; input < network.tuples->inputs(); ++input) {
    file.whole(network.experience[input], std::uint8_t{kMostExperience});
    // Many fillings never arise in a game, and their weights stay 0.
    if (network.experience[input] == 0 && input < network.tuples->first_count_input()) continue;
    for (std::size_t neuron = 0; neuron < network.width(); ++neuron) {
      file.whole(network.weight(input, neuron));
    }
    for (auto& hint : network.hints[input]) file.whole(hint);
  }
  for (auto& weight : network.head) file.head_weight(weight);
}

std::string_view take_line(std::string_view& bytes) {
  const std::size_t end = bytes.find('\n');
  if (end == std::string_view::npos) throw InputError("it is cut short");
  const std::string_view line = bytes.substr(0, end);
  bytes.remove_prefix(end + 1);
  return line;
}

}  // namespace

std::string run_bytes(const Run& run) {
  std::string bytes =
      fmt::format("{}{}\n{}\n{}\n", kFormat, kVersion, run.game->id, run.spec.text());
  Writer file(bytes);
  transfer_progress(file, run);
  file.whole(static_cast<std::uint16_t>(run.network->neurons));
  transfer_weights(file, *run.network);
  file.whole(checksum_of(bytes));
  return bytes;
}

Run parse_run(const GameModule& game, std::string_view bytes) {
  const std::string_view all = bytes;
  if (!bytes.starts_with(kFormat)) throw InputError("it is not the file of a zero");
  const std::string_view version = take_line(bytes).substr(kFormat.size());
  if (version.ends_with('\r'))
    throw InputError("it was copied as text, which changed its line ends");
  if (version != kVersion) {
    throw InputError(
        fmt::format("its version is {}, and only {} can be read", in_quotes(version), kVersion));
  }
  if (const std::string_view id = take_line(bytes); id != game.id) {
    throw InputError(fmt::format("it plays {}, not {}", in_quotes(id), game.id));
  }
  const PlayerSpec player = game.parse_player(take_line(bytes));
  if (!is_zero(player)) throw InputError("it is damaged");

  Run run(game, player, 0);
  Reader file(bytes);
  transfer_progress(file, run);
  const std::size_t neurons = take_bytes<std::uint16_t>(bytes);
  Reader::require(neurons >= 1 && neurons <= kMostNeurons);
  Network network(game.zero_config->rules->tuples(), neurons);
  transfer_weights(file, network);
  const std::uint64_t checksum = checksum_of(all.substr(0, all.size() - bytes.size()));
  if (take_bytes<std::uint64_t>(bytes) != checksum || !bytes.empty())
    throw InputError("it is damaged");
  run.network = std::make_shared<const Network>(std::move(network));
  return run;
}

Run load_run(const GameModule& game, const std::string& path) {
  return parse_file(path, kMaxFileMb, "network file",
                    [&](std::string_view bytes) { return parse_run(game, bytes); });
}

}  // namespace ply::zero
