#pragma once

#include <string_view>

namespace spindrift::test {

/// Gives the bytes to the reader `scene`, `table`, `checkpoint` or `particles`, and returns false if it refuses them as
/// bad input. Anything else that it throws is a fault.
bool isReadBy(std::string_view reader, std::string_view bytes);

}  // namespace spindrift::test
