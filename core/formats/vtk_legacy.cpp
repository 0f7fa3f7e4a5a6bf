
#include <array>

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/formats/byte_reader.h"
#include "core/formats/point_data.h"

namespace spindrift {
namespace {

class LegacyReader {
public:
    explicit LegacyReader(std::string_view bytes) : reader_(bytes) {
        reader_.line();
        reader_.line();  // the title
        const std::string encoding = lowerCase(reader_.line());
        if (encoding != "ascii" && encoding != "binary")
            throw InputError(message("its third line must be ASCII or BINARY"));
        encoding_ = encoding == "ascii" ? Encoding::Text : Encoding::BigEndian;
    }

    PointData read() {
        while (nextLine()) readSection(lowerCase(words_.front()));
        if (!hasPoints_) throw InputError(message("it has no POINTS"));
        return std::move(data_);
    }

private:
    /// Passes over metadata, which end at an empty line.
    bool nextLine() {
        for (words_ = reader_.words(); !words_.empty() && words_.front() == "METADATA"; words_ = reader_.words()) {
            while (!reader_.line().empty()) continue;
        }
        return !words_.empty();
    }

    std::string_view word(std::size_t index) const {
        if (index >= words_.size()) throw InputError(message("it is cut off, or one of its headings is incomplete"));
        return words_[index];
    }

    std::vector<double> numbers(std::string_view type, std::size_t tuples, std::size_t components = 1) {
        return reader_.numbers(numberTypeOf(type), encoding_, tuples, components);
    }

    void readArray(std::string_view name, std::string_view type, std::size_t tuples, std::size_t components) {
        DataArray array{components, numbers(type, tuples, components)};
        if (isOfPoints_) data_.arrays[std::string(name)] = std::move(array);
    }

    void skipCells() {
        const std::array counts{countIn(word(1)), countIn(word(2))};
        if (!reader_.rest().starts_with("OFFSETS")) {
            numbers("int", counts[1]);
            return;
        }
        for (const std::size_t count : counts) {  // version 5 has the offsets, and then the connectivity
            nextLine();
            numbers(word(1), count);
        }
    }

    void readAttribute(const std::string& keyword) {
        const std::string_view colorType = encoding_ == Encoding::Text ? "float" : "unsigned_char";
        if (keyword == "scalars") {
            if (reader_.rest().starts_with("LOOKUP_TABLE")) reader_.line();
            readArray(word(1), word(2), tuples_, words_.size() > 3 ? countIn(word(3)) : 1);
        } else if (keyword == "vectors" || keyword == "normals" || keyword == "tensors") {
            readArray(word(1), word(2), tuples_, keyword == "tensors" ? 9 : 3);
        } else if (keyword == "global_ids" || keyword == "pedigree_ids") {
            readArray(word(1), word(2), tuples_, 1);
        } else if (keyword == "texture_coordinates") {
            numbers(word(3), tuples_, countIn(word(2)));
        } else if (keyword == "color_scalars") {
            numbers(colorType, tuples_, countIn(word(2)));
        } else if (keyword == "lookup_table") {
            numbers(colorType, countIn(word(2)), 4);
        } else {
            throw InputError(message("it has \"{}\" where a section such as POINTS must start", excerpt(word(0))));
        }
    }

    void readSection(const std::string& keyword) {
        constexpr std::array<std::string_view, 5> cellLists{"cells", "vertices", "lines", "polygons",
                                                            "triangle_strips"};
        if (keyword == "points") {
            data_.positions = DataArray{3, numbers(word(2), countIn(word(1)), 3)}.vectors();
            hasPoints_ = true;
        } else if (findWord(keyword, cellLists)) {
            skipCells();
        } else if (keyword == "cell_types") {
            numbers("int", countIn(word(1)));
        } else if (keyword == "point_data" || keyword == "cell_data") {
            tuples_ = countIn(word(1));
            isOfPoints_ = keyword == "point_data";
        } else if (keyword == "field") {
            for (std::size_t left = countIn(word(2)); left > 0; --left) {
                nextLine();
                readArray(word(0), word(3), countIn(word(2)), countIn(word(1)));
            }
        } else if (keyword != "dataset" && keyword != "dimensions") {
            readAttribute(keyword);
        }
    }

    ByteReader reader_;
    Encoding encoding_ = Encoding::Text;
    std::vector<std::string_view> words_;
    PointData data_;
    std::size_t tuples_ = 0;
    bool hasPoints_ = false;
    bool isOfPoints_ = false;
};

}  // namespace

PointData parseLegacyVtk(std::string_view bytes) {
    return LegacyReader(bytes).read();
}

}  // namespace spindrift
