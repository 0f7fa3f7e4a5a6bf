#include "core/geometry/mesh_checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/language.h"
#include "core/base/text.h"

namespace spindrift {
namespace {

using WordList = std::vector<std::string_view>;

WordList wordsOf(std::string_view line) {
    WordList words;
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
        words.push_back(line.substr(0, line.find_first_of(" \t\r\n")));
    }
    return words;
}

/// Takes the first line off `text`.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
    return line;
}

[[noreturn]] void refuseLine(std::size_t number, std::string_view line, std::string_view expected) {
    throw InputError(message("line {} is \"{}\"; it must be {}", number, excerpt(trimmed(line)), expected));
}

/// The three numbers after the keyword, with decimal points.
std::string coordinatesOf(const WordList& words, std::size_t number, std::string_view line) {
    std::string text;
    for (std::size_t k = 1; k <= 3; ++k) {
        std::string word(k < words.size() ? words[k] : "");
        std::ranges::replace(word, ',', '.');
        if (!parseNumber(word)) refuseLine(number, line, message("a vertex with three numbers"));
        text += " " + word;
    }
    return text + "\n";
}

std::string checkedTextStl(std::string_view text) {
    std::string plain = "solid mesh\n";
    std::size_t corners = 0;
    bool ended = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        const WordList words = wordsOf(line);
        if (words.empty()) continue;
        const std::string keyword = lowerCase(words.front());
        ended = keyword.starts_with("endsolid") || (keyword == "end" && words.size() > 1);
        if (keyword == "endloop" && corners % 3 != 0)
            refuseLine(number, line, message("the third vertex of a triangle"));
        if (keyword != "vertex") continue;
        if (corners++ % 3 == 0) plain += "facet normal 0 0 0\nouter loop\n";
        plain += "vertex" + coordinatesOf(words, number, line);
        if (corners % 3 == 0) plain += "endloop\nendfacet\n";
    }
    if (!ended || corners % 3 != 0) throw InputError(message("it is cut off: a text STL file ends with \"endsolid\""));
    if (corners == 0) throw InputError(message("it has no triangles"));
    return plain + "endsolid mesh\n";
}

struct PlyProperty {
    std::size_t countBytes;  // 0 unless it is a list
    std::size_t valueBytes;
};

struct PlyElement {
    std::size_t count;
    std::vector<PlyProperty> properties;
};

std::size_t bytesOfType(std::string_view type) {
    static const std::map<std::string_view, std::size_t> sizes{
        {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    if (!sizes.contains(type)) throw InputError(message("its header has the unknown type \"{}\"", excerpt(type)));
    return sizes.at(type);
}

[[noreturn]] void refuseShortPly() {
    throw InputError(message("it is cut off or damaged: it holds less than its header says"));
}

std::size_t countOf(std::string_view word) {
    const double count = parseNumber(word).value_or(-1);
    if (count < 0 || count > 2e9 || count != std::trunc(count)) refuseShortPly();
    return static_cast<std::size_t>(count);
}

/// Takes one element's line off `body`, and returns it in the plain form.
std::string takeTextItem(std::string_view& body, const PlyElement& element) {
    WordList words;
    while (words.empty() && !body.empty()) words = wordsOf(takeLine(body));
    std::size_t needed = 0;
    for (const PlyProperty& property : element.properties) {
        needed += 1 + (property.countBytes > 0 && needed < words.size() ? countOf(words[needed]) : 0);
    }
    if (words.size() != needed || !std::ranges::all_of(words, [](auto word) { return parseNumber(word).has_value(); }))
        refuseShortPly();
    std::string line;
    for (const std::string_view word : words) line.append(line.empty() ? "" : " ").append(word);
    return line + "\n";
}

void takeBinaryItem(std::string_view& body, const PlyElement& element, bool bigEndian) {
    for (const PlyProperty& property : element.properties) {
        if (body.size() < property.countBytes) refuseShortPly();
        std::size_t values = property.countBytes == 0 ? 1 : 0;
        for (std::size_t k = 0; k < property.countBytes; ++k) {
            values = values << 8U | static_cast<unsigned char>(body[bigEndian ? k : property.countBytes - 1 - k]);
        }
        if (values > (body.size() - property.countBytes) / property.valueBytes) refuseShortPly();
        body.remove_prefix(property.countBytes + values * property.valueBytes);
    }
}

}  // namespace

std::string checkedStl(std::string bytes) {
    constexpr std::size_t headerSize = 84;
    constexpr std::size_t triangleSize = 50;
    std::uint32_t count = 0;
    if (bytes.size() >= headerSize) std::memcpy(&count, &bytes[headerSize - sizeof count], sizeof count);
    const std::size_t promised = headerSize + triangleSize * count;
    // The size tells a binary file from text; its header may well start with "solid".
    if (count > 0 && bytes.size() >= promised && bytes.size() < promised + 512) {
        bytes.resize(promised);
        return bytes.replace(0, 6, "binary");
    }
    const std::size_t size = bytes.size();
    const std::string text = decodedText(std::move(bytes));
    if (text.find('\0') == std::string::npos && lowerCase(trimmed(text).substr(0, 5)) == "solid")
        return checkedTextStl(text);
    if (text.find('\0') == std::string::npos || size < headerSize) throw InputError(message("it is not an STL file"));
    throw InputError(message("it is cut off or damaged: its header promises {} triangles, and it has room for {}",
                             count, (size - headerSize) / triangleSize));
}

std::string checkedPly(std::string bytes) {
    bytes = decodedText(std::move(bytes));
    std::string_view body = bytes;
    if (lowerCase(trimmed(takeLine(body))) != "ply") throw InputError(message("it is not a PLY file"));
    std::string plain = "ply\n";
    std::string_view format;
    std::vector<PlyElement> elements;
    for (WordList words; words.empty() || words.front() != "end_header";) {
        if (body.empty()) refuseShortPly();
        const std::string_view line = takeLine(body);
        words = wordsOf(line);
        if (words.empty() || words[0] == "comment" || words[0] == "obj_info") continue;
        const bool isProperty = words[0] == "property" && !elements.empty();
        if (words[0] == "format" && words.size() == 3 && format.empty()) {
            format = words[1];
        } else if (words[0] == "element" && words.size() == 3 && !format.empty()) {
            elements.push_back({countOf(words[2]), {}});
        } else if (isProperty && words.size() == 5 && words[1] == "list") {
            elements.back().properties.push_back({bytesOfType(words[2]), bytesOfType(words[3])});
        } else if (isProperty && words.size() == 3) {
            elements.back().properties.push_back({0, bytesOfType(words[1])});
        } else if (words[0] != "end_header") {
            throw InputError(message("its header is damaged at \"{}\"", excerpt(line)));
        }
        plain.append(trimmed(line)).append("\n");
    }
    if (format != "ascii") plain += body;
    for (const PlyElement& element : elements) {
        if (element.count > 0 && element.properties.empty()) refuseShortPly();
        for (std::size_t item = 0; item < element.count; ++item) {
            if (format == "ascii") {
                plain += takeTextItem(body, element);
            } else {
                takeBinaryItem(body, element, format == "binary_big_endian");
            }
        }
    }
    return plain;
}

std::string checkedObj(std::string bytes) {
    bytes = decodedText(std::move(bytes));
    if (bytes.find('\0') != std::string::npos)
        throw InputError(message("it is not a text file, as an OBJ file must be"));
    // Only positions and faces are passed on, so that a missing material file or a bad normal does no harm.
    std::string plain = "o mesh of one part\n";
    std::string_view text = bytes;
    bool hasFaces = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string line(takeLine(text));
        for (; line.ends_with('\\'); ++number) line.replace(line.size() - 1, 1, " ").append(takeLine(text));
        const WordList words = wordsOf(std::string_view(line).substr(0, line.find('#')));
        if (!words.empty() && words[0] == "v") plain += "v" + coordinatesOf(words, number, line);
        if (words.empty() || words[0] != "f") continue;
        hasFaces = true;
        plain += "f";
        for (std::size_t k = 1; k < std::max<std::size_t>(words.size(), 4); ++k) {
            const double index = k < words.size() ? parseNumber(words[k].substr(0, words[k].find('/'))).value_or(0) : 0;
            if (index == 0 || std::abs(index) > 2e9 || index != std::trunc(index))
                refuseLine(number, line, message("a face with at least three vertex numbers"));
            plain += fmt::format(" {:.0f}", index);
        }
        plain += "\n";
    }
    if (!hasFaces) throw InputError(message("it has no faces"));
    return plain;
}

}  // namespace spindrift
