#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/player_spec.hpp"
#include "platform/files.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

/// Whether both name one file, by any link. It need not exist yet.
bool same_file(const std::string& one, const std::string& other);

/// Where a command may write. Each write throws std::runtime_error when it fails, and leaves a file
/// as it was.
class OutputFile {
 public:
  const std::string& path() const { return path_; }
  /// A pipe, a device or /dev/stdout, which can only be appended to.
  bool is_stream() const { return stream_.has_value(); }
  /// Whether it holds earlier work that the command is to go on from.
  bool has_earlier_work() const;

  /// The whole result, which replaces a file.
  void write(std::string_view contents) const;
  /// The result so far, for write() to replace. A stream is not sent it.
  void checkpoint(std::string_view contents) const;
  /// Adds to what write() began.
  void append(std::string_view text) const;
  /// Puts `text` before the `ending` of a file. False if the file does not end so.
  bool insert_before(std::string_view ending, std::string_view text) const;

 private:
  friend class Outputs;
  OutputFile(std::string path, bool carried_on);

  std::string path_;
  bool carried_on_;
  std::optional<platform::OutputStream> stream_;
};

/// What becomes of an output file that exists.
enum class IfExists : std::uint8_t {
  Refuse,   ///< Unless --force replaces it.
  CarryOn,  ///< Unless --force replaces it. The command refuses contents of another kind.
  Update,   ///< It is the command's own input, and the result grows out of it.
};

/// The rule for every file that a command writes; see docs/command-line.md.
class Outputs {
 public:
  /// Adds --force.
  void bind(CLI::App& command);

  /// Names a file that the command reads, so that no output replaces it.
  void protect(const std::string& input) { inputs_.push_back(input); }
  /// Protects what a spec's settings name, such as a learner's file or an engine's program.
  void protect(const PlayerSpec& player);

  /// Call it before any long work. It changes no file, and throws InputError.
  OutputFile claim(const std::string& path, IfExists if_exists = IfExists::Refuse);
  /// For an option that may be absent.
  std::optional<OutputFile> claim_if_given(const std::optional<std::string>& path);

 private:
  bool force_ = false;
  std::vector<std::string> inputs_;
  std::vector<std::string> claimed_;
};

}  // namespace ply::cli
