#include "core/io/hdr/hdr_file.h"

#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "core/base/errors.h"

namespace spindrift::inline io {
namespace {

constexpr double mostHdrPixels = 8192.0 * 4096;

/// stb takes the end of a file for zeros, on which it loops for ever. So it gets other bytes there, and we take note.
struct HdrStream {
    std::string_view rest;
    bool ranOut = false;

    static int read(void* self, char* into, int size) {
        HdrStream& stream = *static_cast<HdrStream*>(self);
        if (stream.rest.empty()) {
            stream.ranOut = true;
            std::fill_n(into, size, '\n');
            return size;
        }
        const std::size_t count = stream.rest.copy(into, size);
        stream.rest.remove_prefix(count);
        stream.ranOut = size <= 4 && static_cast<int>(count) < size;  // one pixel; for a buffer, less will do
        return static_cast<int>(count);
    }
    static void skip(void* /*self*/, int /*size*/) {}
    static int isAtEnd(void* self) { return static_cast<HdrStream*>(self)->ranOut ? 1 : 0; }
};

}  // namespace

HdrImage parseHdr(std::string_view bytes) {
    constexpr stbi_io_callbacks callbacks{HdrStream::read, HdrStream::skip, HdrStream::isAtEnd};
    const auto streamOf = [&] { return std::make_unique<HdrStream>(HdrStream{bytes}); };
    HdrImage image;
    auto& [width, height] = image.size;
    if (stbi_is_hdr_from_callbacks(&callbacks, streamOf().get()) == 0)
        throw InputError(message("it is not a Radiance picture; save the sky as .hdr, and not as EXR or JPEG"));
    if (stbi_info_from_callbacks(&callbacks, streamOf().get(), &width, &height, nullptr) == 0 || width < 1 ||
        height < 1)
        throw InputError(message("its header is damaged, or its pixels are not RGB from the top left"));
    if (static_cast<double>(width) * height > mostHdrPixels)
        throw InputError(message("it has {}x{} pixels; the limit is 8192x4096", width, height));
    const std::unique_ptr<HdrStream> stream = streamOf();
    const std::unique_ptr<float, decltype(&stbi_image_free)> values(
        stbi_loadf_from_callbacks(&callbacks, stream.get(), &width, &height, nullptr, 3), stbi_image_free);
    if (!values || stream->ranOut) throw InputError(message("it is damaged or cut short"));
    image.pixels.resize(static_cast<std::size_t>(width) * height);
    std::memcpy(static_cast<void*>(image.pixels.data()), values.get(), image.pixels.size() * sizeof(Vec3));
    return image;
}

}  // namespace spindrift::inline io
