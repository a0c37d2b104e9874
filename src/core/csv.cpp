#include "core/csv.hpp"

#include "core/text.hpp"

namespace ply {

std::string csv_field(std::string_view text) {
  const bool formula = trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  std::string field = formula ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace ply
