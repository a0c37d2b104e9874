#include "ai/search/search_tree.hpp"

#include <fmt/format.h>

namespace ply {

Setting tree_size_setting() {
  return {"tree_mb", "Tree memory",
          "The most memory, in MiB, that the tree may take. A depth whose tree would be larger is "
          "refused.",
          IntegerRange{.min = 1, .max = 65'536, .unit = Unit::Megabytes, .logarithmic = true},
          std::int64_t{512}};
}

void refuse_tree(int depth, int fitting_depth, std::int64_t mebibytes) {
  throw MemoryLimitError(
      fmt::format("the tree to depth {} does not fit in {} MiB (tree_mb); depth={} would", depth,
                  mebibytes, fitting_depth),
      "depth", fitting_depth);
}

}  // namespace ply
