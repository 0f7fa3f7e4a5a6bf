#include <fmt/format.h>

#include <array>

#include "core/base/text.h"
#include "core/io/bytes/output_file.h"
#include "core/io/svg/drawing.h"

namespace spindrift::inline io {
namespace {

std::string escaped(std::string_view words) {
    std::string safe;
    for (const char letter : words)
        safe += letter == '<' || letter == '>' || letter == '&' ? fmt::format("&#{};", int{letter})
                                                                : std::string(1, letter);
    return safe;
}

std::string elementOf(const Drawing::Label& label) {
    constexpr std::array anchors{"start", "middle", "end"};
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" fill=\"{}\">{}</text>\n", label.place.x,
                       label.place.y, anchors.at(static_cast<std::size_t>(label.anchor)), label.ink,
                       escaped(label.text));
}

std::string elementOf(const Drawing::Stroke& stroke) {
    std::string points;
    for (const Vec2d& point : stroke.points) {
        points += stroke.isDots
                      ? fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}"/>)", point.x, point.y, stroke.width / 2)
                      : fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    }
    if (stroke.isDots) return fmt::format("<g fill=\"{}\">{}</g>\n", stroke.ink, points);
    return fmt::format(
        "<polyline fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" stroke-linejoin=\"round\" points=\"{}\"/>\n",
        stroke.ink, stroke.width, points);
}

std::string blankPage(std::string_view width, std::string_view height) {
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" font-family=\"sans-serif\" "
        "font-size=\"{2}\">\n"
        "<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n",
        width, height, Drawing::fontSize);
}

}  // namespace

std::string formatSvg(const Drawing& drawing) {
    std::string svg = blankPage(std::to_string(drawing.width), std::to_string(drawing.height));
    for (const Drawing::Stroke& stroke : drawing.strokes) svg += elementOf(stroke);
    for (const Drawing::Label& label : drawing.labels) svg += elementOf(label);
    return svg + "</svg>\n";
}

bool startsLikeOwnSvg(const std::filesystem::path& file) {
    const std::string head = headOf(file, 256);
    const std::vector<std::string_view> parts = split(head, '"');
    return parts.size() > 5 && head.starts_with(blankPage(parts[3], parts[5]));
}

}  // namespace spindrift::inline io
