#include "apps/cli/file_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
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

void report_export_losses(const Streams& streams, std::span<const std::string> losses,
                          std::size_t written, std::size_t games) {
  constexpr std::size_t kMostTold = 20;
  if (losses.empty()) return;
  const std::size_t told = std::min(losses.size(), kMostTold);
  for (const std::string& loss : losses.first(told)) print_error(streams, loss);
  throw InputError(fmt::format("{} of {} written, with {}{}", with_commas(written),
                               count_of(games, "game"), count_of(losses.size(), "problem"),
                               told < losses.size() ? ", of which the first are shown" : ""));
}

}  // namespace ply::cli
