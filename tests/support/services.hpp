#pragma once

#include "storage/file_writer.hpp"

namespace ply::test {

/// What the window provides to the parts that it runs.
struct Services {
  Notices notices;
  storage::FileWriter writer{notices};
};

}  // namespace ply::test
