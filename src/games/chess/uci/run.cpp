#include "games/chess/uci/run.hpp"

#include <istream>
#include <ostream>

#include "core/text.hpp"
#include "core/version.hpp"
#include "games/chess/uci/session.hpp"
#include "terminal/lines.hpp"

namespace ply::uci {
namespace {

constexpr std::string_view kHelp =
    R"(Plyground's chess engine, speaking the Universal Chess Interface on standard input and output.
Add it to a chess GUI as a UCI engine; it needs no arguments.

Usage: plyground-uci [bench | --help | --version]

  bench   Search some fixed positions, print the node count and the speed, and exit

Its answer to 'uci' lists its options.

Examples:
  plyground-uci
  printf 'position startpos moves e2e4\ngo depth 12\n' | plyground-uci
  plyground-uci bench
)";

void converse(std::istream& in, std::ostream& out) {
  Session session([&](const std::string& line) { out << line << '\n' << std::flush; });
  constexpr std::size_t kLongestLine = 100'000;  // the longest legal game has under 18,000 plies
  cli::LineReader lines(in, kLongestLine);
  while (const auto line = lines.next()) {
    if (line->size() > kLongestLine) {
      session.refuse(*line, "ignored a line longer than " + with_commas(kLongestLine) + " bytes");
    } else if (!session.obey(*line)) {
      return;
    }
  }
}

}  // namespace

int run(std::span<const char* const> argv, std::istream& in, std::ostream& out, std::ostream& err) {
  const std::string_view argument = argv.size() > 1 ? argv[1] : "";
  if (argv.size() <= 1) {
    converse(in, out);
  } else if (argument == "--help" || argument == "-h") {
    out << kHelp;
  } else if (argument == "--version") {
    out << "plyground-uci " << version() << '\n';
  } else if (argument == "bench" && argv.size() == 2) {
    out << bench_line() << '\n';
  } else {
    err << "plyground-uci: unexpected argument " << in_quotes(argv.back())
        << "; it takes none, or one of bench, --help and --version\n";
    return 2;
  }
  return out.flush() ? 0 : 1;
}

}  // namespace ply::uci
