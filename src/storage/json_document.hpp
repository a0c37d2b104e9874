#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

// What the stored JSON formats share. Include it from few files: it is slow to compile.
namespace ply::storage {

/// For reading: its objects stay quick with any number of keys.
using Json = nlohmann::json;
/// For writing, in a fixed order.
using OrderedJson = nlohmann::ordered_json;

/// Every stored document begins with these, as `"format"` and `"version"`.
struct Format {
  std::string_view name;
  int version = 1;
};

/// The length of the value that `text` starts with. None for bad syntax or deep nesting.
std::optional<std::size_t> value_length(std::string_view text);
/// Where the value of the top-level `key` starts, if the document is sound as far as that.
std::optional<std::size_t> value_offset(std::string_view document, std::string_view key);

/// Throws InputError for bad syntax or deep nesting.
Json parse_json(std::string_view text);
/// Also throws InputError unless it is of `format`, in that version or an earlier one.
Json parse_document(std::string_view text, const Format& format);
OrderedJson new_document(const Format& format);
/// On one line, unless given an indent. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const OrderedJson& json, int indent = -1);

/// The member `key` of an object, or null when it is absent or null. Throws InputError when it is
/// not of `kind`. Any number passes for a float.
const Json* member(const Json& object, const std::string& key, Json::value_t kind);
/// These give `otherwise` in place of null.
std::string text_member(const Json& object, const std::string& key, std::string otherwise = {});
bool flag_member(const Json& object, const std::string& key, bool otherwise = false);

}  // namespace ply::storage
