#pragma once

#include <string_view>

namespace ply::storage {

/// Throws InputError, with a clause such as "it is a zip archive; ...", when a file begins as a
/// well-known archive, document, picture or database does.
void refuse_binary_format(std::string_view bytes);

}  // namespace ply::storage
