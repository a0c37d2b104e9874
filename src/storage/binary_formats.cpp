#include "storage/binary_formats.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>

#include "core/error.hpp"

namespace ply::storage {
namespace {

struct FileSignature {
  std::string_view bytes;
  std::string_view kind;
  std::string_view advice;
  std::size_t offset = 0;
};

constexpr std::string_view kUnpack = "unpack it first";
constexpr std::string_view kCopyText = "save its text as plain text";
constexpr std::string_view kGiveText = "only text can be read";

constexpr auto kFileSignatures = std::to_array<FileSignature>({
    {"[Content_Types].xml", "an office document", kCopyText, 30},
    {"mimetypeapplication/", "an office document", kCopyText, 30},
    {"\xD0\xCF\x11\xE0", "an office document", kCopyText},
    {"PK\x03\x04", "a zip archive", kUnpack},
    {"PK\x05\x06", "a zip archive", kUnpack},
    {"\x1F\x8B", "a gzip archive", kUnpack},
    {"1AY&SY", "a bzip2 archive", kUnpack, 4},
    {"\3757zXZ", "an xz archive", kUnpack},
    {"\x28\xB5\x2F\xFD", "a Zstandard archive", kUnpack},
    {"\x50\x2A\x4D\x18", "a Zstandard archive", kUnpack},  // as pzstd writes it
    {"\x04\x22\x4D\x18", "an LZ4 archive", kUnpack},
    {"7z\xBC\xAF", "a 7-Zip archive", kUnpack},
    {"Rar!\x1A", "a RAR archive", kUnpack},
    {{"ustar\0", 6}, "a tar archive", kUnpack, 257},
    {{"ustar  \0", 8}, "a tar archive", kUnpack, 257},
    {"%PDF-", "a PDF document", kCopyText},
    {"{\\rtf", "an RTF document", kCopyText},
    {"\x89PNG", "a PNG picture", kGiveText},
    {"\xFF\xD8\xFF", "a JPEG picture", kGiveText},
    {"GIF89a", "a GIF picture", kGiveText},
    {"Scid.s", "a Scid database", "export its games as PGN"},
    {"SQLite format 3", "an SQLite database", "export its games as PGN"},
});

}  // namespace

void refuse_binary_format(std::string_view bytes) {
  for (const FileSignature& signature : kFileSignatures) {
    if (bytes.size() > signature.offset &&
        bytes.substr(signature.offset).starts_with(signature.bytes)) {
      throw InputError(fmt::format("it is {}; {}", signature.kind, signature.advice));
    }
  }
}

}  // namespace ply::storage
