#include "core/io/vtk/vtk_writer.h"

#include <fmt/format.h>

#include <numeric>

#include "core/io/bytes/byte_writer.h"

namespace spindrift::inline io {
namespace {

void appendBase64(std::string& text, std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t out = text.size();
    text.resize(out + (bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t in = 0; in < bytes.size(); in += 3, out += 4) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - in);
        unsigned bits = 0;
        for (std::size_t k = 0; k < 3; ++k)
            bits = bits << 8U | (k < count ? static_cast<unsigned char>(bytes[in + k]) : 0U);
        for (std::size_t k = 0; k <= count; ++k) text[out + k] = digits[bits >> (18 - 6 * k) & 63U];
    }
}

template <class Value>
void appendArray(std::string& text, std::string_view name, std::string_view type, const std::vector<Value>& values) {
    text += fmt::format(R"(<DataArray Name="{}" type="{}"{} format="binary">)", name, type,
                        std::is_same_v<Value, Vec3> ? R"( NumberOfComponents="3")" : "");
    std::string bytes;
    appendValues(bytes, std::uint64_t{values.size() * sizeof(Value)});
    appendBytes(bytes, std::span(values));
    appendBase64(text, bytes);
    text += "</DataArray>\n";
}

}  // namespace

std::string formatVtu(const ParticleFields& particles) {
    constexpr std::uint8_t vertexCell = 1;
    const std::size_t count = particles.positions.size();
    std::string text = fmt::format(R"(<?xml version="1.0"?>
<VTKFile type="UnstructuredGrid" version="1.0" byte_order="LittleEndian" header_type="UInt64">
<UnstructuredGrid>
<Piece NumberOfPoints="{0}" NumberOfCells="{0}">
<PointData Vectors="velocity">
)",
                                   count);
    appendArray(text, "id", "UInt32", particles.ids);
    appendArray(text, "velocity", "Float32", particles.velocities);
    for (const Field& field : particles.fields) appendArray(text, field.name, "Float32", field.values);
    if (!particles.colors.empty()) appendArray(text, "color", "Float32", particles.colors);
    text += "</PointData>\n<Points>\n";
    appendArray(text, "position", "Float32", particles.positions);
    text += "</Points>\n<Cells>\n";
    std::vector<std::int32_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    appendArray(text, "connectivity", "Int32", indices);
    std::iota(indices.begin(), indices.end(), 1);
    appendArray(text, "offsets", "Int32", indices);
    appendArray(text, "types", "UInt8", std::vector(count, vertexCell));
    return text += "</Cells>\n</Piece>\n</UnstructuredGrid>\n</VTKFile>\n";
}

std::string formatVti(const CellFields& cells, double spacing) {
    std::string text = fmt::format(R"(<?xml version="1.0"?>
<VTKFile type="ImageData" version="1.0" byte_order="LittleEndian" header_type="UInt64">
<ImageData WholeExtent="0 {0} 0 {1} 0 0" Origin="{2} {3} 0" Spacing="{4} {4} {4}">
<Piece Extent="0 {0} 0 {1} 0 0">
<CellData Scalars="pressure" Vectors="velocity">
)",
                                   cells.count.x, cells.count.y, cells.origin.x, cells.origin.y, spacing);
    std::vector<Vec3> velocities;
    velocities.reserve(cells.velocities.size());
    for (const Vec2& velocity : cells.velocities) velocities.emplace_back(velocity, 0);
    appendArray(text, "velocity", "Float32", velocities);
    appendArray(text, "color", "Float32", cells.colors);
    for (const Field& field : cells.fields) appendArray(text, field.name, "Float32", field.values);
    return text += "</CellData>\n</Piece>\n</ImageData>\n</VTKFile>\n";
}

std::string formatPvd(std::span<const TimedFile> files) {
    std::string text = "<?xml version=\"1.0\"?>\n<VTKFile type=\"Collection\" version=\"1.0\">\n<Collection>\n";
    for (const TimedFile& file : files)
        text += fmt::format("<DataSet timestep=\"{}\" file=\"{}\"/>\n", file.time, file.name);
    return text += "</Collection>\n</VTKFile>\n";
}

}  // namespace spindrift::inline io
