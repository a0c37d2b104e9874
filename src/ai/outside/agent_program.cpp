#include "ai/outside/agent_program.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

#include "ai/outside/dialogue.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace ply::outside {
namespace {

constexpr double kSecondsBetweenLooks = 0.005;
constexpr std::size_t kMostPrintedLines = 100'000;

/// A file of the current folder, or else a program on the PATH.
std::string program_file(const std::string& command) {
  std::error_code absent;
  if (std::filesystem::is_regular_file(command, absent))
    return platform::full_path(command).string();
  const auto found = platform::find_program(command);
  if (found && std::filesystem::is_regular_file(*found, absent)) return *found;
  throw InputError(fmt::format(
      "cannot start {}: {}{}", in_quotes(command),
      std::filesystem::is_directory(command, absent) ? "it is a folder" : "there is no such file",
      command.find(' ') == std::string::npos ? "" : "; any arguments belong in args"));
}

/// The program to execute, and its arguments.
std::pair<std::string, std::vector<std::string>> command_line(const std::string& file,
                                                              std::string_view arguments) {
  std::vector<std::string> words = split_arguments(arguments);
  if (!lower_case(file).ends_with(".py")) return {file, std::move(words)};
  const auto python = platform::find_python();
  if (!python) throw InputError("a .py file needs Python 3, which is not on the PATH");
  // -u makes up for a forgotten flush, and -B leaves no __pycache__ in a folder of entries.
  words.insert(words.begin(), {"-u", "-B", "-Xutf8", file});
  return {*python, std::move(words)};
}

std::string_view advice_on_starting(const std::error_code& error) {
  if (platform::kOnWindows) return "; an agent is an .exe or a .py file";
  if (error == std::errc::permission_denied) return "; give it a run bit, with chmod +x";
  return "; a script must begin with #! and its interpreter's path, and have Unix line ends";
}

std::string_view example_answer(Question question) {
  return question == Question::Move ? R"({"move": "4"})" : R"({"score": 12})";
}

}  // namespace

class AgentProgram::Connection final : public Dialogue {
 public:
  Connection(const std::string& path, const std::vector<std::string>& arguments,
             ConsoleWriter& console)
      : Dialogue(path, arguments), console_(&console) {}

  /// Throws EngineFailure or Abandoned.
  Answer ask(Question question, std::string_view request, const Wait& wait) {
    begin_request();
    printed_ = 0;
    // What it printed after its last answer must not pass for the next.
    while (answered_ && next_line(std::chrono::milliseconds(0))) print_heard();
    last_printed_.clear();
    send(request);

    const double allowed = wait.seconds + wait.patience * (answered_ ? 1 : 2);
    for (const Stopwatch waited;;) {
      const bool heard = next_line().has_value();
      if (auto answer = heard ? read_answer(heard_) : std::nullopt) {
        answered_ = true;
        require_whole(*answer, question);
        return std::move(*answer);
      }
      heard ? print_heard() : print_errors();
      if (wait.abandon.stop_requested()) throw Abandoned{};
      if (waited.seconds() > allowed) {
        fail(fmt::format("it gave no answer within {:.3g} s; {}", allowed, advice(question)));
      }
      if (wait.on_waiting) wait.on_waiting(waited.seconds());
    }
  }

  /// Error output waits for the lines that came with it, so that a traceback is shown last.
  void print_errors() { console_->print_stream(std::exchange(unprinted_errors_, {})); }

 private:
  void on_sent(std::string_view /*line*/) override { last_error_.clear(); }
  void on_heard(std::string_view line) override { heard_ = line; }
  bool is_routine(std::string_view /*line*/) const override { return true; }

  void on_errors(std::string_view text) override {
    constexpr std::size_t kKept = 2000;
    constexpr std::size_t kMostUnprinted = 1 << 16;
    if (unprinted_errors_.size() > kMostUnprinted) print_errors();
    unprinted_errors_ += text;
    last_error_ += text;
    last_error_.erase(0, last_error_.size() - std::min(last_error_.size(), kKept));
  }

  /// The console has the rest of a traceback.
  std::string last_words() const override {
    const auto errors = split(last_error_, "\r\n");
    if (!errors.empty()) return "; its last words were " + in_quotes(trim(errors.back()));
    if (!ended()) return "";
    if (answered_ && last_printed_.empty()) return "; it must answer each line, in a loop";
    return last_printed_.empty() ? "" : "; it last printed " + in_quotes(last_printed_);
  }

  void print_heard() {
    console_->print(heard_);
    if (!trim(heard_).empty()) last_printed_ = trim(heard_);
    if (++printed_ > kMostPrintedLines) {
      fail(fmt::format("it flooded its output with more than {} lines that are no answer",
                       with_commas(kMostPrintedLines)));
    }
  }

  void require_whole(const Answer& answer, Question question) const {
    if (question == Question::Move ? answer.move.has_value() : answer.score.has_value()) return;
    throw EngineFailure(Reason::EngineFailure,
                        fmt::format("its answer {} has no {}, as in {}", in_quotes(trim(heard_)),
                                    question == Question::Move ? "move" : "number for a score",
                                    example_answer(question)));
  }

  /// The likeliest cause of a missing answer.
  std::string advice(Question question) const {
    if (const std::string_view rest = trim(unfinished_line()); !rest.empty()) {
      return fmt::format("it wrote {} but did not end the line", in_quotes(rest));
    }
    if (last_printed_.empty()) {
      return "it is too slow, is stuck, or did not print and flush its answer";
    }
    return fmt::format("it last printed {}, but an answer is a line of JSON such as {}{}",
                       in_quotes(last_printed_), example_answer(question),
                       last_printed_.starts_with("{'") ? ": use json.dumps" : "");
  }

  ConsoleWriter* console_;
  std::string heard_;
  std::string unprinted_errors_;
  bool answered_ = false;
  // These are about the latest request.
  std::size_t printed_ = 0;
  std::string last_printed_;
  std::string last_error_;
};

AgentProgram::AgentProgram() = default;
AgentProgram::~AgentProgram() = default;

bool AgentProgram::get_ready(const std::string& command, const std::string& arguments) {
  const bool same = command == program_.command && arguments == program_.arguments;
  if (connection_ && same && since_look_ && since_look_->seconds() < kSecondsBetweenLooks)
    return false;
  since_look_.emplace();
  // An editor may take the file away for a moment as it saves, and the running program plays on.
  std::error_code absent;
  const bool changed =
      same && std::filesystem::last_write_time(file_, absent) != written_ && !absent;
  if (connection_ && same && !changed) return false;

  connection_.reset();
  file_ = program_file(command);
  written_ = std::filesystem::last_write_time(file_, absent);
  program_ = {command, arguments};
  console_ = ConsoleWriter(command);
  console_.tell(ConsoleLine::Kind::Event, changed ? "Reloaded: the file has changed" : "Started");
  start();
  return true;
}

void AgentProgram::start() {
  const auto [path, arguments] = command_line(file_.string(), program_.arguments);
  try {
    connection_ = std::make_unique<Connection>(path, arguments, console_);
  } catch (const std::system_error& error) {
    fail({Reason::EngineFailure, fmt::format("it cannot be run: {}{}", error.code().message(),
                                             advice_on_starting(error.code()))});
  }
}

Answer AgentProgram::ask(const Request& request, const Position& position, const Wait& wait) {
  try {
    Answer answer = connection_->ask(request.question, request_line(request, position), wait);
    flush_console();
    return answer;
  } catch (const EngineFailure& failure) {
    fail(failure);
  } catch (const Abandoned&) {
    // The protocol cannot withdraw a request, and its late answer would pass for the next.
    flush_console();
    connection_.reset();
    throw EngineFailure(Reason::EngineFailure, "it was interrupted");
  }
}

void AgentProgram::fail(const EngineFailure& failure) {
  flush_console();
  connection_.reset();
  console_.tell(ConsoleLine::Kind::Failure, capitalised(failure.what()) + '.');
  throw AgentFailure(failure.reason(), failure.what());
}

void AgentProgram::flush_console() {
  if (connection_) connection_->print_errors();
  console_.flush();
}

std::string program_stem(const std::string& path) {
  return std::filesystem::path(path).stem().string();
}

}  // namespace ply::outside
