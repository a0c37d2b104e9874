#include "training/learner_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "storage/binary_formats.hpp"

namespace ply::learn {
namespace {

constexpr std::string_view kFormatName = "plyground-learner";
constexpr int kFormatVersion = 2;
constexpr std::int64_t kMostGamesOnFile = 1'000'000'000'000'000;
constexpr std::size_t kMaxCurvePoints = 1000;
constexpr std::string_view kMarkLetters = ".ab";  // empty, the side to move, the other

std::string board_text(Observation board) {
  std::string text;
  for (const CellMark mark : marks_of(board)) text += kMarkLetters[static_cast<std::size_t>(mark)];
  return text;
}

auto empty_cells_of(Observation board) {
  return std::ranges::count(marks_of(board), CellMark::Empty);
}

/// Walks the words of a file, line by line.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) { next_line(); }

  int line_number() const { return line_number_; }
  bool at_end() const { return line_.empty(); }

  /// Takes the line's first word, if it is `keyword`.
  bool begins(std::string_view keyword) {
    if (line_.substr(0, line_.find_first_of(kWhiteSpace)) != keyword) return false;
    word();
    return true;
  }

  void expect(std::string_view keyword) {
    if (begins(keyword)) return;
    if (at_end()) throw InputError("the file is cut short");
    throw InputError(fmt::format("expected '{}' but found {}", keyword, in_quotes(line_)));
  }

  bool has_word() const { return !line_.empty(); }

  std::string_view word() {
    if (!has_word()) throw InputError("the line is cut short");
    const std::string_view first = line_.substr(0, line_.find_first_of(kWhiteSpace));
    line_ = trim(line_.substr(first.size()));
    return first;
  }

  template <class Number>
  Number number(Number least, Number most = std::numeric_limits<Number>::max()) {
    const std::string_view text = word();
    const auto value = parse_number<Number>(text);
    if (value && *value >= least && *value <= most) return *value;
    throw InputError(fmt::format("{} is not a number from {} to {}", in_quotes(text), least, most));
  }

  Observation board() {
    const std::string_view text = word();
    if (text.size() != kCells || text.find_first_not_of(kMarkLetters) != std::string_view::npos) {
      throw InputError(in_quotes(text) + " is not a board");
    }
    CellMarks marks{};
    std::ranges::transform(text, marks.begin(), [](char letter) {
      return static_cast<CellMark>(kMarkLetters.find(letter));
    });
    return observation_of(marks);
  }

  /// Skips blank lines and comments. The present line must be used up.
  void next_line() {
    if (has_word()) throw InputError(in_quotes(line_) + " does not belong here");
    while (line_.empty() && !rest_.empty()) {
      const std::string_view whole = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(whole.size());
      if (rest_.starts_with('\r')) rest_.remove_prefix(1);
      if (rest_.starts_with('\n')) rest_.remove_prefix(1);
      line_ = trim(whole.substr(0, whole.find('#')));
      ++line_number_;
    }
  }

 private:
  std::string_view rest_;
  std::string_view line_;
  int line_number_ = 0;
};

PlayerSpec read_player(LineReader& reader, const Environment& environment) {
  reader.expect("game");
  if (const std::string_view id = reader.word(); id != environment.game().id) {
    throw InputError(fmt::format("it plays {}, not {}", in_quotes(id), environment.game().id));
  }
  reader.next_line();
  reader.expect("player");
  PlayerSpec spec = environment.game().parse_player(reader.word());
  if (!is_learner(*spec.type)) throw InputError(spec.type->name + " is not a learner");
  reader.next_line();
  return spec;
}

Curve read_curve(LineReader& reader, std::int64_t games) {
  Curve curve;
  for (; reader.begins("exam"); reader.next_line()) {
    if (curve.size() == kMaxCurvePoints) throw InputError("there are too many exams");
    CurvePoint point{
        reader.number<std::int64_t>(curve.empty() ? 0 : curve.back().games + 1, games)};
    for (const Ending ending : kEndings) point.results[ending] = reader.number(0);
    if (point.results == PerEnding<int>{}) throw InputError("the exam has no games");
    curve.push_back(point);
  }
  return curve;
}

Memory read_memory(LineReader& reader) {
  Memory memory;
  int moves = 0;
  for (; reader.begins("move"); reader.next_line(), ++moves) {
    const Observation board = reader.board();
    Experience& experience = memory[board][reader.number(1, kCells) - 1];
    if (experience.tried()) throw InputError("the move is listed twice");
    for (const Ending ending : kEndings)
      experience.endings[ending] = reader.number<std::uint32_t>(0);
    if (reader.begins("q")) experience.q_value = reader.number(-kLargestReward, kLargestReward);
    if (reader.has_word()) experience.next = reader.board();
    // This also keeps the boards from leading round in a circle.
    if (experience.next && empty_cells_of(*experience.next) != empty_cells_of(board) - 1) {
      throw InputError("the second board cannot follow the first");
    }
  }
  reader.expect("end");
  if (const int promised = reader.number(0); promised != moves) {
    throw InputError(fmt::format("there should be {} moves, but there are {}", promised, moves));
  }
  reader.next_line();
  if (!reader.at_end()) throw InputError("there is more after the end");
  return memory;
}

LearnerSnapshot read_snapshot(LineReader& reader, const Environment& environment) {
  const PlayerSpec spec = read_player(reader, environment);
  reader.expect("games");
  const auto games = reader.number<std::int64_t>(0, kMostGamesOnFile);
  reader.next_line();
  Curve curve = read_curve(reader, games);
  LearnerSnapshot snapshot(spec, read_memory(reader));
  snapshot.games = games;
  snapshot.curve = std::move(curve);
  return snapshot;
}

}  // namespace

std::string learner_text(const Environment& environment, const LearnerSnapshot& snapshot) {
  // Every setting is written, so that the file does not depend on the defaults.
  PlayerSpec spec = snapshot.spec;
  for (const Setting& setting : spec.type->settings) {
    if (!snapshot.kind().uses(setting.group)) continue;
    spec.settings.set(setting.key, snapshot.spec.settings.value(setting.key));
  }
  // A learner that was read at a limit has since passed it, and must still be read back.
  const std::int64_t games = std::min(snapshot.games, kMostGamesOnFile);
  std::string text = fmt::format("{} {}\ngame {}\nplayer {}\ngames {}\n", kFormatName,
                                 kFormatVersion, environment.game().id, spec.text(), games);
  for (const CurvePoint& point :
       std::span(snapshot.curve).last(std::min(snapshot.curve.size(), kMaxCurvePoints))) {
    if (point.games > games) break;
    text += fmt::format("exam {} {}\n", point.games, fmt::join(point.results.items, " "));
  }
  const Memory& memory = snapshot.learner->memory();
  int moves = 0;
  for (const Observation board : memory.boards()) {
    for (int cell = 0; cell < kCells; ++cell) {
      const Experience& experience = memory.at(board)[cell];
      if (!experience.tried()) continue;
      text += fmt::format("move {} {} {}{}{}\n", board_text(board), cell + 1,
                          fmt::join(experience.endings.items, " "),
                          experience.q_value ? fmt::format(" q {}", *experience.q_value) : "",
                          experience.next ? " " + board_text(*experience.next) : "");
      ++moves;
    }
  }
  return text + fmt::format("end {}\n", moves);
}

LearnerSnapshot parse_learner(const Environment& environment, std::string_view text) {
  storage::refuse_binary_format(text);
  const std::string plain = lower_case(without_bom(text));
  LineReader reader(plain);
  if (reader.at_end()) throw InputError("it is empty");
  if (!reader.begins(kFormatName)) {
    throw InputError(
        fmt::format("it is not a learner file: line {} should begin with '{}', in UTF-8",
                    reader.line_number(), kFormatName));
  }
  int version = 0;
  try {
    version = reader.number(1);
    if (version <= kFormatVersion) {
      reader.next_line();
      return read_snapshot(reader, environment);
    }
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("it is damaged at line {}: {}", reader.line_number(), error.what()));
  }
  throw InputError(
      fmt::format("it is of version {}, from a newer Plyground; this one reads up to version {}",
                  version, kFormatVersion));
}

LearnerSnapshot load_learner(const Environment& environment, const std::string& path) {
  return parse_file(path, kMaxLearnerMb, "learner file",
                    [&](std::string_view text) { return parse_learner(environment, text); });
}

}  // namespace ply::learn
