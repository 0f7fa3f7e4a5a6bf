#include "core/base/input_file.h"

#include <array>
#include <cerrno>
#include <fstream>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/text.h"

namespace spindrift {
namespace {

void appendUtf8(std::string& text, char32_t code) {
    const int extra = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads.at(extra) | code >> (6 * extra));
    for (int rest = extra - 1; rest >= 0; --rest) text += static_cast<char>(0x80U | (code >> (6 * rest) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t i) -> char32_t {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[i + (second ? 1 : 0)]); };
        return byte(!bigEndian) * 256U + byte(bigEndian);
    };
    std::string text;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if (code >= 0xD800 && code < 0xDC00 && i + 3 < bytes.size()) {
            i += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(i) & 0x3FFU);
        }
        appendUtf8(text, code);
    }
    return text;
}

}  // namespace

std::string readFile(const std::filesystem::path& path, std::size_t largestSize) {
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) throw InputError(message("it is a folder, not a file"));
    std::ifstream file(path, std::ios::binary);
    if (!file) throw InputError(message("it cannot be opened: {}", causeOf({errno, std::generic_category()})));
    // Read in pieces, because a pipe or a device has no size to ask for.
    std::string bytes;
    std::string piece(1U << 16U, '\0');
    while (file && bytes.size() <= largestSize) {
        file.read(piece.data(), static_cast<std::streamsize>(piece.size()));
        bytes.append(piece, 0, file.gcount());
    }
    if (file.bad()) throw InputError(message("it cannot be read: {}", causeOf({errno, std::generic_category()})));
    if (bytes.size() > largestSize) {
        throw InputError(message("it is larger than the limit of {}", formatBytes(static_cast<double>(largestSize))));
    }
    return bytes;
}

std::string readTextFile(const std::filesystem::path& path, std::size_t largestSize) {
    return decodedText(readFile(path, largestSize));
}

std::string decodedText(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes, bytes[0] == '\xFE');
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

}  // namespace spindrift
