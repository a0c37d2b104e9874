#include "apps/cli/file_arguments.hpp"

#include <filesystem>
#include <ostream>

#include "apps/cli/parser.hpp"
#include "apps/cli/progress_bar.hpp"
#include "games/file_formats.hpp"

namespace ply::cli {

Parameter encoding_parameter() {
  return {"--encoding", Arity::Optional, "NAME",
          "The file's encoding, such as windows-1252 (default: UTF-8)"};
}

std::shared_ptr<const storage::Collection> given_file(const std::string& path,
                                                      const Arguments& arguments,
                                                      const Streams& streams) {
  ProgressBar bar(streams);
  return file_formats().open_file(
      path, {.encoding = arguments.text("--encoding"),
             .on_progress = [&bar](double done) { bar.show(done, "reading"); }});
}

bool was_begun(const std::string& path) {
  std::error_code absent;
  return std::filesystem::file_size(path, absent) > 0 && !absent;
}

void print_warning(const Streams& streams, std::string_view warning) {
  streams.err << kProgramName << ": warning: " << warning << '\n';
}

}  // namespace ply::cli
