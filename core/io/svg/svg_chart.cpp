#include "core/io/svg/svg_chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/axis.h"
#include "core/base/text.h"

namespace spindrift::inline io {
namespace {

using Anchor = Drawing::Anchor;

// In pixels.
constexpr int panelWidth = 480;
constexpr int panelHeight = 240;
constexpr int timePanelWidth = 800;
constexpr int legendHeight = 30;
constexpr int rowHeight = 18;
constexpr double left = 70;
constexpr double letterWidth = 7.8;  // a generous mean, since the reader's font is not known

constexpr std::size_t mostDots = 200;
constexpr std::size_t mostPanelsInColumn = 5;

constexpr std::string_view textInk = "#1d2733";
constexpr std::string_view gridInk = "#dde1e6";
constexpr std::string_view simulatedInk = "#1f77c4";
constexpr std::string_view referenceInk = "#e07b1a";

void addText(Drawing& page, const Vec2d& place, Anchor anchor, std::string_view words, std::string_view ink = textInk) {
    page.labels.push_back({place, anchor, excerpt(words, 70), std::string(ink)});
}

struct Trace {
    Curve curve;
    std::string ink;
    double width;
    bool isDots = false;
};

Curve partBetween(const Curve& curve, double from, double to) {
    Curve part;
    for (std::size_t i = 0; i < curve.x.size() && curve.x[i] <= to; ++i) {
        if (curve.x[i] < from) continue;
        part.x.push_back(curve.x[i]);
        part.y.push_back(curve.y[i]);
    }
    return part;
}

/// With the digits that tell it from the next one.
std::string tickText(const Axis& axis, int tick) {
    const double value = axis.at(tick);
    const int digits = static_cast<int>(std::log10(std::max(std::abs(value) / axis.step, 1.0))) + 2;
    return fmt::format("{:.{}g}", value, std::max(digits, 6));
}

Axis axisOfValues(std::span<const Trace> traces) {
    double low = infinity;
    double high = -infinity;
    for (const Trace& trace : traces) {
        for (const double value : trace.curve.y) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    if (low > high) low = high = 0;
    if (low < 0 && -low < 0.02 * high) low = 0;  // a sensor's noise must not cost a whole interval
    // Nor must rounding fill the panel.
    const double margin = high - low < 1e-6 * std::abs(high) ? 0.01 * std::abs(high) : 0;
    return axisAround(low - margin, high + margin, 5);
}

/// The axes and the curves, in a box with this corner and size whose top is left to a title.
void addPanel(Drawing& page, const Vec2d& corner, const Vec2d& size, const Axis& across,
              std::span<const Trace> traces) {
    const Axis up = axisOfValues(traces);
    const Vec2d low = corner + Vec2d(left, size.y - 28);
    const Vec2d high = corner + Vec2d(size.x - 20, 28);
    const Vec2d first(across.first, up.first);
    const auto placeOf = [&](double x, double y) {
        return glm::mix(low, high, (Vec2d(x, y) - first) / (Vec2d(across.last(), up.last()) - first));
    };
    for (int k = 0; k <= across.intervals; ++k) {
        const Vec2d foot = placeOf(across.at(k), up.first);
        page.strokes.push_back({{foot, {foot.x, high.y}}, std::string(gridInk), 1});
        addText(page, foot + Vec2d(0, 17), Anchor::Middle, tickText(across, k));
    }
    for (int k = 0; k <= up.intervals; ++k) {
        const Vec2d start = placeOf(across.first, up.at(k));
        page.strokes.push_back({{start, {high.x, start.y}}, std::string(gridInk), 1});
        addText(page, start + Vec2d(-6, 4), Anchor::End, tickText(up, k));
    }
    for (const auto& [curve, ink, width, isDots] : traces) {
        Drawing::Stroke& stroke = page.strokes.emplace_back(Drawing::Stroke{{}, ink, width, isDots});
        for (std::size_t i = 0; i < curve.x.size(); ++i) stroke.points.push_back(placeOf(curve.x[i], curve.y[i]));
    }
}

/// For small panels, two in a row, that start `below` the top.
Drawing pageFor(std::size_t panels, int below) {
    const auto count = static_cast<int>(panels);
    return {std::clamp(count, 1, 2) * panelWidth, below + (count + 1) / 2 * panelHeight};
}

/// From zero to `end`.
void addSmallPanel(Drawing& page, int index, int below, std::string_view title, std::span<const Trace> traces,
                   double end) {
    const Vec2d corner = glm::ivec2(index % 2 * panelWidth, below + index / 2 * panelHeight);
    addText(page, corner + Vec2d(left, 18), Anchor::Start, title);
    addPanel(page, corner, {panelWidth, panelHeight}, axisAround(0, end, 9), traces);
}

/// The first ones are from Okabe and Ito's palette for all kinds of colour vision.
std::string inkOf(std::size_t index) {
    constexpr std::array inks{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"};
    return index < inks.size() ? inks.at(index) : fmt::format("#{:06x}", (index * 0x9E3779U & 0x9F9F9FU) + 0x202020U);
}

void addTimePanel(Drawing& page, const Vec2d& corner, const TimePanel& panel, double from, double to) {
    constexpr double sampleWidth = 16;
    constexpr double keyPadding = 14;
    const auto widthOf = [](const std::string& text) {
        return letterWidth * static_cast<double>(text.size()) + keyPadding;
    };
    const std::string title = excerpt(panel.title, 36);
    addText(page, corner + Vec2d(left, 18), Anchor::Start, title);
    Vec2d key = corner + Vec2d(left + widthOf(title) + keyPadding, 14);
    std::vector<Trace> traces;
    for (std::size_t index = 0; const auto& [name, curve, isMeasured] : panel.curves) {
        const Curve part = partBetween(curve, from, to);
        const bool isDots = isMeasured && part.x.size() <= mostDots;
        const Trace trace{thinned(part, std::size_t{4} * timePanelWidth), inkOf(index), isDots ? 4.5 : 1.4, isDots};
        traces.insert(isMeasured && !isDots ? traces.begin() : traces.end(), trace);
        const auto keysLeft = static_cast<double>(panel.curves.size() - index++);
        if (name.empty()) continue;
        const double room = (corner.x + timePanelWidth - key.x) / keysLeft - sampleWidth - keyPadding;
        const std::string text = excerpt(name, static_cast<std::size_t>(std::max(room / letterWidth, 4.0)));
        const Vec2d reach(isDots ? 0 : sampleWidth / 2, 0);
        const Vec2d middle = key + Vec2d(sampleWidth / 2, 0);
        page.strokes.push_back({{middle - reach, middle + reach}, trace.ink, std::max(trace.width, 2.0), isDots});
        addText(page, key + Vec2d(sampleWidth + 4, 4), Anchor::Start, text);
        key.x += sampleWidth + widthOf(text);
    }
    addPanel(page, corner, {timePanelWidth, panelHeight}, axisAround(from, to, 12), traces);
}

}  // namespace

std::string formatSvg(std::span<const Chart> charts, std::string_view referenceName) {
    Drawing page = pageFor(charts.size(), legendHeight);
    addText(page, {left, 20}, Anchor::Start, "simulated", simulatedInk);
    addText(page, {left + 90, 20}, Anchor::Start, referenceName, referenceInk);
    for (int index = 0; const Chart& chart : charts) {
        const double end = chart.simulated.x.back();
        const std::array<Trace, 2> traces{
            {{partBetween(chart.reference, -infinity, end), std::string(referenceInk), 2},
             {partBetween(chart.simulated, -infinity, end), std::string(simulatedInk), 1.2}}};
        addSmallPanel(page, index++, legendHeight, chart.title, traces, end);
    }
    return formatSvg(page);
}

std::string formatSvg(std::span<const Comparison> charts, std::string_view heading,
                      std::span<const std::string> labels) {
    constexpr int perRow = 4;
    const auto count = static_cast<int>(labels.size());
    const int below = legendHeight + rowHeight * ((count + perRow - 1) / perRow);
    Drawing page = pageFor(charts.size(), below);
    addText(page, {left, 20}, Anchor::Start, heading);
    for (int i = 0; i < count; ++i) {
        const int y = 20 + rowHeight * (1 + i / perRow);
        addText(page, {left + 220 * (i % perRow), y}, Anchor::Start, "— " + excerpt(labels[i], 28), inkOf(i));
    }
    for (int index = 0; const Comparison& chart : charts) {
        std::vector<Trace> traces;
        double end = 0;
        for (const Curve& curve : chart.curves) {
            traces.push_back({curve, inkOf(traces.size()), 1.3});
            if (!curve.x.empty()) end = std::max(end, curve.x.back());
        }
        addSmallPanel(page, index++, below, chart.title, traces, end);
    }
    return formatSvg(page);
}

Drawing drawAgainstTime(std::span<const TimePanel> panels, double from, double to) {
    const int columns = panels.size() > mostPanelsInColumn ? 2 : 1;
    const int rows = (static_cast<int>(panels.size()) + columns - 1) / columns;
    Drawing page{columns * timePanelWidth, rows * panelHeight + rowHeight + 6};
    for (int index = 0; const TimePanel& panel : panels) {
        const Vec2d corner = glm::ivec2(index / rows * timePanelWidth, index % rows * panelHeight + 4);
        addTimePanel(page, corner, panel, from, to);
        ++index;
        if (index % rows == 0 || index == std::ssize(panels))
            addText(page, corner + Vec2d((left + timePanelWidth - 20) / 2, panelHeight + 10), Anchor::Middle,
                    "time (s)");
    }
    return page;
}

Curve thinned(const Curve& curve, std::size_t most) {
    if (curve.x.size() <= most) return curve;
    const std::size_t stretch = 1 + 2 * curve.x.size() / most;
    Curve kept;
    for (std::size_t first = 0; first < curve.x.size(); first += stretch) {
        const std::span part = std::span(curve.y).subspan(first, std::min(stretch, curve.x.size() - first));
        const auto [low, high] = std::ranges::minmax_element(part);
        for (const auto& one : {std::min(low, high), std::max(low, high)}) {
            kept.x.push_back(curve.x[first + (one - part.begin())]);
            kept.y.push_back(*one);
        }
    }
    return kept;
}

}  // namespace spindrift::inline io
