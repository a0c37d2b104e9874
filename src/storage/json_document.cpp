#include "storage/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>

#include "core/text.hpp"

namespace ply::storage {
namespace {

constexpr int kMaxJsonDepth = 32;

/// Runs the parser over one value without building it, to learn how far it gets.
class JsonScan : private std::streambuf {
 public:
  /// It also stops after the top-level `key`, unless that is empty.
  explicit JsonScan(std::string_view text, std::string_view key = {}) : key_(key) {
    char* const begin = const_cast<char*>(text.data());  // NOLINT(*-const-cast): it is only read
    setg(begin, begin, begin + text.size());
    std::istream stream(this);
    whole_ = Json::sax_parse(stream, this, Json::input_format_t::json, false);
  }

  bool whole() const { return whole_; }
  bool found_key() const { return found_key_; }
  bool too_deep() const { return depth_ > kMaxJsonDepth; }
  std::size_t bytes_read() const { return static_cast<std::size_t>(gptr() - eback()); }

  // The parser's events. False stops it.
  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(std::int64_t /*value*/) { return true; }
  static bool number_unsigned(std::uint64_t /*value*/) { return true; }
  static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  static bool string(const std::string& /*value*/) { return true; }
  static bool binary(const Json::binary_t& /*value*/) { return true; }
  bool start_object(std::size_t /*size*/) { return ++depth_ <= kMaxJsonDepth; }
  bool start_array(std::size_t /*size*/) { return ++depth_ <= kMaxJsonDepth; }
  bool end_object() { return depth_-- > 0; }
  bool end_array() { return depth_-- > 0; }
  bool key(const std::string& name) {
    found_key_ = depth_ == 1 && !key_.empty() && name == key_;
    return !found_key_;
  }
  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                          const Json::exception& /*error*/) {
    return false;
  }

 private:
  std::string_view key_;
  int depth_ = 0;
  bool whole_ = false;
  bool found_key_ = false;
};

std::string_view kind_in_words(Json::value_t kind) {
  switch (kind) {
    case Json::value_t::object: return "an object";
    case Json::value_t::array: return "a list";
    case Json::value_t::string: return "text";
    case Json::value_t::boolean: return "true or false";
    case Json::value_t::number_unsigned: return "a whole number, 0 or more";
    default: return "a number";
  }
}

}  // namespace

std::optional<std::size_t> value_length(std::string_view text) {
  const JsonScan scan(text);
  if (!scan.whole()) return std::nullopt;
  // The parser reads one byte past a number.
  const std::size_t digits = std::min(text.find_first_not_of("0123456789+-.eE"), text.size());
  return digits > 0 ? digits : scan.bytes_read();
}

std::optional<std::size_t> value_offset(std::string_view document, std::string_view key) {
  const JsonScan scan(document, key);
  const std::size_t at = document.find_first_not_of(": \t\r\n", scan.bytes_read());
  return scan.found_key() && at != std::string_view::npos ? std::optional(at) : std::nullopt;
}

Json parse_json(std::string_view text) {
  if (JsonScan(text).too_deep()) {
    throw InputError(fmt::format("it is nested too deeply; the limit is {}", kMaxJsonDepth));
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw InputError("it is cut short");
    constexpr std::size_t kShown = 24;
    const std::size_t from = error.byte - std::min(error.byte, kShown);
    throw InputError("it is not valid JSON at " + in_quotes(text.substr(from, error.byte - from)));
  } catch (const Json::out_of_range&) {
    throw InputError("it has a number that is too large");
  }
}

Json parse_document(std::string_view text, const Format& format) {
  if (trim(without_bom(text)).empty()) throw InputError("it is empty");
  Json document = parse_json(text);
  if (!document.is_object() || text_member(document, "format") != format.name) {
    throw InputError(fmt::format(R"(it does not have "format":"{}")", format.name));
  }
  const Json* version = member(document, "version", Json::value_t::number_unsigned);
  if (!version || *version == 0) throw InputError("it has no version");
  if (const auto number = version->get<std::uint64_t>(); std::cmp_greater(number, format.version)) {
    throw InputError(
        fmt::format("it is of version {}, from a newer Plyground; this one reads version {}",
                    number, format.version));
  }
  return document;
}

OrderedJson new_document(const Format& format) {
  return {{"format", format.name}, {"version", format.version}};
}

std::string json_text(const OrderedJson& json, int indent) {
  return json.dump(indent, ' ', false, OrderedJson::error_handler_t::replace);
}

const Json* member(const Json& object, const std::string& key, Json::value_t kind) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return nullptr;
  if (found->type() == kind || (kind == Json::value_t::number_float && found->is_number())) {
    return &*found;
  }
  throw InputError(fmt::format("{} should be {}", in_quotes(key), kind_in_words(kind)));
}

std::string text_member(const Json& object, const std::string& key, std::string otherwise) {
  const Json* text = member(object, key, Json::value_t::string);
  return text ? text->get<std::string>() : std::move(otherwise);
}

bool flag_member(const Json& object, const std::string& key, bool otherwise) {
  const Json* flag = member(object, key, Json::value_t::boolean);
  return flag ? flag->get<bool>() : otherwise;
}

}  // namespace ply::storage
