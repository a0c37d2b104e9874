#include "ui/panels/program_log.hpp"

#include <utility>

#include "core/wake.hpp"
#include "engine/gui.hpp"

namespace ply::ui {
namespace {

/// A traceback's paths would fill the panel, and the folder is the one that the user chose.
void shorten_traceback_path(std::string& text) {
  constexpr std::string_view kStart = "  File \"";
  if (!text.starts_with(kStart)) return;
  const std::size_t slash = text.find_last_of("/\\", text.find('"', kStart.size()));
  if (slash != std::string::npos) text.erase(kStart.size(), slash + 1 - kStart.size());
}

bool points_at(std::string_view text, const ProgramLog::Line& above) {
  return text.find_first_not_of(" ^~") == std::string_view::npos &&
         text.find('^') != std::string_view::npos && text.size() <= above.text.size() &&
         above.text.starts_with("    ");
}

void add_to_log(ProgramLog::Lines& lines, outside::ConsoleLine line) {
  if (!lines.empty() && points_at(line.text, lines.back())) {
    lines.back().mark_begin = line.text.find_first_not_of(' ');
    lines.back().mark_end = line.text.size();
    return;
  }
  shorten_traceback_path(line.text);
  if (lines.size() == ProgramLog::kLinesKept) lines.pop_front();
  lines.push_back({std::move(line)});
}

}  // namespace

void ProgramLog::hear(const std::string& program, const outside::ConsoleLine& line) {
  const std::scoped_lock lock(mutex_);
  if (arrived_.empty()) wake_main_loop();
  auto& waiting = arrived_[program];
  if (waiting.size() == kLinesKept) waiting.pop_front();
  waiting.push_back(line);
}

bool ProgramLog::update() {
  std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) {
    engine::request_frame();
    return false;
  }
  auto arrived = std::exchange(arrived_, {});
  lock.unlock();
  for (auto& [program, lines] : arrived) {
    for (outside::ConsoleLine& line : lines) add_to_log(lines_[program], std::move(line));
  }
  return !arrived.empty();
}

}  // namespace ply::ui
