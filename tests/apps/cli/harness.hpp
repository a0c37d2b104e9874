#pragma once

#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "apps/cli/commands/commands.hpp"
#include "support/scratch_folder.hpp"
#include "terminal/json.hpp"

namespace ply::cli {

using test::ScratchFolder;
using Words = std::vector<std::string>;

struct Transcript {
  int status = 0;
  std::string out;
  std::string err;
};

inline std::vector<const char*> argv_of(const Words& words) {
  std::vector<const char*> argv{"plyground-cli"};
  for (const std::string& word : words) argv.push_back(word.c_str());
  return argv;
}

/// Runs plyground-cli in this process.
inline Transcript invoke(const Words& words, bool on_terminal = false,
                         const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = run(argv_of(words), {in, out, err, on_terminal});
  return {status, out.str(), err.str()};
}

inline void check_mentions(const std::string& text, const Words& pieces) {
  for (const std::string& piece : pieces) {
    CHECK_MESSAGE(text.find(piece) != std::string::npos, piece, " is not in ", text);
  }
}

/// The output of a command that must succeed without a message.
inline std::string output_of(const Words& words) {
  const Transcript transcript = invoke(words);
  CHECK(transcript.err == "");
  REQUIRE(transcript.status == 0);
  return transcript.out;
}

inline Json json_of(Words words) {
  words.emplace_back("--json");
  return Json::parse(output_of(words));
}

#ifdef _WIN32
inline constexpr int kHangUp = SIGTERM;  // the nearest that can be raised without a wait
inline void interrupt_process(int signal) { std::raise(signal); }
#else
inline constexpr int kHangUp = SIGHUP;
inline void interrupt_process(int signal) { kill(getpid(), signal); }
#endif

/// What a command reports when `signal` comes as it first draws its progress bar.
inline Json json_when_interrupted(Words words, int signal) {
  struct Terminal : std::stringbuf {
    int sync() override {
      if (signal != 0) interrupt_process(std::exchange(signal, 0));
      return 0;
    }
    int signal = 0;
  } terminal;
  terminal.signal = signal;
  words.emplace_back("--json");
  std::istringstream in;
  std::ostringstream out;
  std::ostream err(&terminal);
  const auto earlier = std::signal(signal, SIG_DFL);  // the tests may run under nohup
  CHECK(run(argv_of(words), {in, out, err, true}) == 1);
  std::signal(signal, earlier);
  check_mentions(terminal.str(), {"interrupted after"});
  return Json::parse(out.str());
}

inline void check_refused(const Words& words, const Words& pieces) {
  const Transcript transcript = invoke(words);
  CHECK(transcript.status == 2);
  CHECK(transcript.out == "");
  check_mentions(transcript.err, pieces);
}

}  // namespace ply::cli
