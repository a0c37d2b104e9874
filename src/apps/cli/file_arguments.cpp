#include "apps/cli/file_arguments.hpp"

#include <ostream>

#include "games/file_formats.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {

std::shared_ptr<const storage::Collection> given_file(const std::string& path,
                                                      const std::optional<std::string>& encoding,
                                                      const Streams& streams) {
  ProgressBar bar(streams);
  return file_formats().open_file(
      path, {.encoding = encoding.value_or(""),
             .on_progress = [&bar](double done) { bar.show(done, "reading"); }});
}

void print_warning(const Streams& streams, std::string_view warning) {
  streams.err << kProgramName << ": warning: " << warning << '\n';
}

}  // namespace ply::cli
