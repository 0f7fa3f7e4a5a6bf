#include <cstdint>

#include "tests/fuzz/readers.h"

// NOLINTBEGIN(readability-identifier-naming,cppcoreguidelines-pro-type-reinterpret-cast): libFuzzer's interface
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    spindrift::test::isReadBy(FUZZED_READER, {reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming,cppcoreguidelines-pro-type-reinterpret-cast)
