#include "storage/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "storage/json_outline.hpp"

namespace ply::storage {
namespace {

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

Json parse_json(std::string_view text) {
  check_nesting(text);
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
