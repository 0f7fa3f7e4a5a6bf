#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/input_file.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/io/bytes/byte_reader.h"
#include "core/io/bytes/compression.h"
#include "core/io/bytes/xml_text.h"
#include "core/io/particle_file.h"
#include "core/io/vtk/vtk_surface.h"

namespace spindrift::inline io {
namespace {

/// Bytes that are raw or in base64. VTK may encode a header and its data apart, so padding can come anywhere.
class PackedBytes {
public:
    PackedBytes(std::string_view text, bool isBase64) : reader_(text), isBase64_(isBase64) {}

    std::string take(std::size_t size) {
        if (!isBase64_) return std::string(reader_.take(size));
        while (decoded_.size() < size) decodeFour();
        std::string rest = decoded_.substr(size);
        decoded_.resize(size);
        return std::exchange(decoded_, std::move(rest));
    }

private:
    static unsigned valueOf(char digit) {
        if (digit >= 'A' && digit <= 'Z') return digit - 'A';
        if (digit >= 'a' && digit <= 'z') return digit - 'a' + 26;
        if (digit >= '0' && digit <= '9') return digit - '0' + 52;
        if (digit != '+' && digit != '/') throw InputError(message("it is cut off, or its base64 text is damaged"));
        return digit == '+' ? 62 : 63;
    }

    void decodeFour() {
        unsigned bits = 0;
        unsigned padding = 0;
        for (int found = 0; found < 4;) {
            const char digit = reader_.take(1).front();
            if (digit == ' ' || digit == '\n' || digit == '\r' || digit == '\t') continue;
            padding += digit == '=' ? 1 : 0;
            bits = bits << 6U | (digit == '=' ? 0 : valueOf(digit));
            ++found;
        }
        for (unsigned k = 0; k + padding < 3; ++k) decoded_ += static_cast<char>(bits >> (16 - 8 * k));
    }

    ByteReader reader_;
    bool isBase64_;
    std::string decoded_;
};

class VtkDocument {
public:
    explicit VtkDocument(std::string_view bytes) {
        // Raw appended data are no XML, so they are cut out first.
        std::string text(bytes.substr(0, bytes.find("<AppendedData")));
        if (text.size() < bytes.size()) {
            const std::size_t mark = bytes.find('_', text.size());
            const std::size_t end = bytes.rfind("</AppendedData>");
            if (end == std::string_view::npos || mark > end)
                throw InputError(message("it is cut off within its appended data"));
            appended_ = bytes.substr(mark + 1, end - mark - 1);
            text.append(bytes.substr(text.size(), mark - text.size())).append(bytes.substr(end));
        }
        document_ = parseXml(text);
        root_ = document_.child("VTKFile");
        compressor_ = root_.attribute("compressor").value();
        if (!compressor_.empty() && compressor_ != "vtkZLibDataCompressor")
            throw InputError(
                message("it is packed with {}; save it with zlib or without compression", excerpt(compressor_)));
        order_ = std::string_view(root_.attribute("byte_order").value()) == "BigEndian" ? Encoding::BigEndian
                                                                                        : Encoding::LittleEndian;
        header_ = numberTypeOf(root_.attribute("header_type").as_string("UInt32"));
    }

    /// The element that holds the data set, which must be of one of these types.
    pugi::xml_node dataSet(const std::vector<std::string_view>& types) const {
        const char* const type = root_.attribute("type").value();
        if (!findWord(type, types))
            throw InputError(message("its type is \"{}\"; it must be {}", excerpt(type), listOf(types)));
        return root_.child(type);
    }

    DataArray array(const pugi::xml_node& node, std::size_t tuples) {
        const NumberType type = numberTypeOf(node.attribute("type").value());
        const std::size_t components = countIn(node.attribute("NumberOfComponents").as_string("1"));
        const std::string_view format = node.attribute("format").value();
        if (format == "ascii")
            return {components, ByteReader(node.child_value()).numbers(type, Encoding::Text, tuples, components)};
        PackedBytes source(node.child_value(), true);
        if (format == "appended") {
            ByteReader appended(appended_);
            appended.take(countIn(node.attribute("offset").value()));
            source = {appended.rest(),
                      std::string_view(root_.child("AppendedData").attribute("encoding").value()) != "raw"};
        }
        const std::string bytes = unpack(source);
        // Arrays may point at the same data, and so could add up to far more than the file holds.
        unpacked_ += bytes.size();
        if (unpacked_ > largestParticleFile)
            throw InputError(message("its arrays add up to more than the limit of 2 GB"));
        return {components, ByteReader(bytes).numbers(type, order_, tuples, components), isFloat(type, order_)};
    }

    /// Appends each array of numbers to the one of its name.
    void addArrays(const pugi::xml_node& parent, std::size_t tuples, DataArrays& arrays) {
        for (const pugi::xml_node& node : parent.children("DataArray")) {
            const std::string_view type = node.attribute("type").value();
            if (type == "String" || type == "Bit") continue;
            const DataArray part = array(node, tuples);
            DataArray& whole = arrays[node.attribute("Name").value()];
            whole.components = part.components;
            whole.values.insert(whole.values.end(), part.values.begin(), part.values.end());
        }
    }

    /// Returns how many the piece has.
    std::size_t addPoints(const pugi::xml_node& piece, PointData& data) {
        const std::size_t count = countIn(piece.attribute("NumberOfPoints").value());
        if (count == 0) return 0;
        const pugi::xml_node node = piece.child("Points").child("DataArray");
        if (node.attribute("NumberOfComponents").as_int() != 3)
            throw InputError(message("it has no Points with three components"));
        data.addPoints(array(node, count));
        return count;
    }

    /// Those of a piece's Polys, Strips or Cells. Only the last have types of their own.
    VtkCells cells(const pugi::xml_node& piece, const std::string& list, std::optional<VtkCellType> type) {
        const auto values = [&](const char* name, std::size_t count) {
            const pugi::xml_node node = piece.child(list.c_str()).find_child_by_attribute("Name", name);
            if (node.empty()) throw InputError(message("it is damaged: it lacks its part {}", name));
            return array(node, count).values;
        };
        const std::size_t count = countIn(piece.attribute(("NumberOf" + list).c_str()).as_string("0"));
        if (count == 0) return {};
        VtkCells found{.ends = values("offsets", count)};
        if (found.ends.empty()) return {};
        found.connectivity = values("connectivity", countIn(fmt::format("{}", found.ends.back())));
        if (type) found.setType(*type);
        if (!type) found.types = values("types", count);
        return found;
    }

private:
    std::string unpack(PackedBytes& source) const {
        const auto count = [&] { return ByteReader(source.take(header_.size)).count(header_, order_); };
        if (compressor_.empty()) return source.take(count());
        const std::size_t blocks = count();
        count();  // the unpacked size of a block, and of the last one
        count();
        std::vector<std::size_t> sizes;
        while (sizes.size() < blocks) sizes.push_back(count());
        std::string bytes;
        for (const std::size_t size : sizes) bytes += inflated(source.take(size), largestParticleFile - bytes.size());
        return bytes;
    }

    pugi::xml_document document_;
    pugi::xml_node root_;
    std::string_view appended_, compressor_;
    Encoding order_ = Encoding::LittleEndian;
    NumberType header_{};
    std::size_t unpacked_ = 0;
};

}  // namespace

PointData parseVtkXml(std::string_view bytes) {
    VtkDocument document(bytes);
    PointData data;
    const pugi::xml_node set = document.dataSet({"UnstructuredGrid", "PolyData"});
    if (set.child("Piece").empty()) throw InputError(message("it has no Piece"));
    for (const pugi::xml_node& piece : set.children("Piece")) {
        const std::size_t count = document.addPoints(piece, data);
        if (count > 0) document.addArrays(piece.child("PointData"), count, data.arrays);
    }
    return data;
}

TriangleMesh parseVtkXmlSurface(std::string_view bytes) {
    VtkDocument document(bytes);
    TriangleMesh mesh;
    for (const pugi::xml_node& piece : document.dataSet({"UnstructuredGrid", "PolyData"}).children("Piece")) {
        PointData points;
        document.addPoints(piece, points);
        addVtkPiece(
            mesh, points,
            {document.cells(piece, "Polys", VtkCellType::Poly), document.cells(piece, "Strips", VtkCellType::Strip),
             document.cells(piece, "Cells", std::nullopt)});
    }
    return mesh;
}

DataArrays parseVtkImage(std::string_view bytes) {
    VtkDocument document(bytes);
    const pugi::xml_node piece = document.dataSet({"ImageData"}).child("Piece");
    ByteReader extent(piece.attribute("Extent").value());
    double cells = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const std::vector<double> ends = extent.numbers({}, Encoding::Text, 2);
        cells *= std::max(ends[1] - ends[0], 1.0);
    }
    DataArrays arrays;
    document.addArrays(piece.child("CellData"), countIn(fmt::format("{}", cells)), arrays);
    return arrays;
}

std::vector<CollectedFile> readCollection(const std::filesystem::path& path) {
    const std::string bytes = readFile(path, largestParticleFile);
    const VtkDocument document(bytes);
    std::vector<CollectedFile> files;
    for (const pugi::xml_node& set : document.dataSet({"Collection"}).children("DataSet"))
        files.push_back({parseNumber(set.attribute("timestep").value()).value_or(0),
                         path.parent_path() / set.attribute("file").value()});
    std::ranges::stable_sort(files, {}, &CollectedFile::time);
    return files;
}

}  // namespace spindrift::inline io
