#include <algorithm>
#include <array>
#include <optional>

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/formats/byte_reader.h"
#include "core/formats/point_data.h"

namespace spindrift {
namespace {

struct PlyProperty {
    std::string name;
    NumberType type;
    std::optional<NumberType> lengthType;  // of a list
    std::vector<double> values;
};

struct PlyElement {
    std::string_view name;
    std::size_t count;
    std::vector<PlyProperty> properties;

    void read(ByteReader& reader, Encoding encoding) {
        reader.expect(count, properties.size());
        for (std::size_t i = 0; i < count && !properties.empty(); ++i) {
            for (PlyProperty& property : properties) {
                if (property.lengthType) {
                    reader.numbers(property.type, encoding, reader.count(*property.lengthType, encoding));
                } else {
                    property.values.push_back(reader.number(property.type, encoding));
                }
            }
        }
    }

    /// From the properties that are named `prefix` and x, y and z.
    std::optional<DataArray> vectors(const std::string& prefix) const {
        std::array<const PlyProperty*, 3> parts{};
        for (char axis = 'x'; const PlyProperty*& part : parts) {
            const auto found = std::ranges::find(properties, prefix + axis++, &PlyProperty::name);
            if (found == properties.end() || found->lengthType) return std::nullopt;
            part = &*found;
        }
        DataArray array{3, std::vector<double>(3 * count)};
        for (std::size_t i = 0; i < array.values.size(); ++i) array.values[i] = parts.at(i % 3)->values[i / 3];
        return array;
    }
};

Encoding readPlyHeader(ByteReader& reader, std::vector<PlyElement>& elements) {
    std::optional<std::size_t> format;
    for (auto words = reader.words(); words.empty() || words[0] != "end_header"; words = reader.words()) {
        if (words.empty()) throw InputError(message("it is cut off within its header"));
        if (words.size() < 3) continue;
        if (words[0] == "format")
            format = findWord(words[1],
                              std::array<std::string_view, 3>{"ascii", "binary_little_endian", "binary_big_endian"});
        if (words[0] == "element") elements.push_back({words[1], countIn(words[2])});
        if (words[0] != "property" || elements.empty()) continue;
        const bool isList = words[1] == "list" && words.size() >= 5;
        elements.back().properties.push_back({lowerCase(words[isList ? 4 : 2]), numberTypeOf(words[isList ? 3 : 1]),
                                              isList ? std::optional(numberTypeOf(words[2])) : std::nullopt});
    }
    if (!format) throw InputError(message("its header names no known format"));
    return static_cast<Encoding>(*format);
}

}  // namespace

PointData parsePlyPoints(std::string_view bytes) {
    ByteReader reader(bytes);
    std::vector<PlyElement> elements;
    const Encoding encoding = readPlyHeader(reader, elements);
    for (PlyElement& element : elements) element.read(reader, encoding);
    const auto vertex = std::ranges::find(elements, "vertex", &PlyElement::name);
    const std::optional<DataArray> positions = vertex != elements.end() ? vertex->vectors("") : std::nullopt;
    if (!positions) throw InputError(message("it has no element vertex with the properties x, y and z"));
    PointData data{positions->vectors()};
    for (const char* prefix : {"v", "velocity_"}) {
        if (std::optional<DataArray> velocities = vertex->vectors(prefix))
            data.arrays["velocity"] = std::move(*velocities);
    }
    return data;
}

}  // namespace spindrift
