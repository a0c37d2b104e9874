#include "apps/cli/arguments.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

template <class Number>
Number argument_within(std::string_view name, std::string_view text, Number min, Number max) {
  const auto number = parse_number<Number>(trim(text));
  if (!number || *number < min || *number > max) {
    throw InputError(
        fmt::format("{} cannot be {}; it takes {} to {}", name, in_quotes(text), min, max));
  }
  return *number;
}

}  // namespace

Arguments::Arguments(Values values) : values_(std::move(values)) {
  constexpr auto kMaxSeed = std::numeric_limits<std::uint64_t>::max();
  seed_ = has("--seed") ? argument_within<std::uint64_t>("--seed", text("--seed"), 0, kMaxSeed)
                        : std::random_device{}();
}

std::span<const std::string> Arguments::list(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return {};
  return found->second;
}

int Arguments::integer(std::string_view name, int min, int max) const {
  return has(name) ? argument_within(name, text(name), min, max) : min;
}

}  // namespace ply::cli
