#include "ui/overlay/exporter.hpp"

#include <exception>

#include "core/files.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"

namespace ply::ui {

FileRequest Exporter::request(std::string title, const std::string& name,
                              std::function<std::string()> contents) {
  const auto write = [this, contents = std::move(contents)](const std::string& path) {
    writes_.emplace_back().start([contents, path]() -> std::string {
      try {
        write_file(path, contents());
        return "Saved " + in_quotes(path.substr(path.rfind('/') + 1));
      } catch (const std::exception& error) {
        return error.what();
      }
    });
  };
  return {FileRequest::Purpose::Save, std::move(title), name.substr(name.rfind('.')), name, write};
}

std::optional<std::string> Exporter::take_notice() {
  constexpr float kPollSeconds = 0.05f;
  if (writes_.empty()) return std::nullopt;
  engine::request_frame(kPollSeconds);
  if (!writes_.front().finished()) return std::nullopt;
  std::string notice = writes_.front().take();
  writes_.erase(writes_.begin());
  return notice;
}

}  // namespace ply::ui
