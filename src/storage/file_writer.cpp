#include "storage/file_writer.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "core/files.hpp"
#include "core/text.hpp"

namespace ply::storage {

void FileWriter::save(const std::string& path, std::function<std::string()> contents) {
  add([this, path, contents = std::move(contents)] {
    try {
      write_file(path, contents());
      notices_->post("Saved " + in_quotes(std::filesystem::path(path).filename().string()));
    } catch (const std::exception& error) {
      notices_->post(fmt::format("Not saved: {}.", error.what()));
    }
  });
}

}  // namespace ply::storage
