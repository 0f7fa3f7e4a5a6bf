#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "core/base/language.h"

namespace spindrift::inline base {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    if (error != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<std::size_t> findWord(std::string_view word, Words words) {
    const auto found = std::ranges::find(words, lowerCase(trimmed(word)), lowerCase);
    if (found == words.end()) return std::nullopt;
    return found - words.begin();
}

std::optional<std::string_view> nearestWord(std::string_view word, Words words) {
    const std::string typed = lowerCase(word.substr(0, 64));
    std::optional<std::string_view> nearest;
    std::size_t least = 2 + typed.size() / 3;
    for (const std::string_view candidate : words) {
        const bool shortened = typed.size() >= 4 && candidate.find(typed) != std::string_view::npos;
        const std::size_t distance = std::min(editDistance(typed, candidate), shortened ? 2 : least);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string listOf(Words words, std::string_view conjunction) {
    std::string list;
    if (words.size() < 2) return words.empty() ? list : std::string(words.front());
    const std::string comma = message(", ");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) list.append(i > 0 ? comma : "").append(words[i]);
    return conjunction == "and" ? message("{} and {}", list, words.back()) : message("{} or {}", list, words.back());
}

std::string excerpt(std::string_view text, std::size_t longest) {
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
    return length < text.size() ? shown + "..." : shown;
}

std::string formatCount(double count) {
    if (!(count < 1e12)) return fmt::format("{:.2g}", count);
    std::string digits = fmt::format("{:.0f}", count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, message(","));
    return digits;
}

std::string formatBytes(double bytes) {
    if (bytes < 999.5) return message("{:.3g} bytes", bytes);
    constexpr std::array units{"B", "kB", "MB", "GB", "TB", "PB"};
    std::size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) bytes /= 1000;
    return fmt::format("{:.3g} {}", bytes, units[unit]);
}

std::string formatDuration(double seconds) {
    const long whole = std::lround(std::clamp(seconds, 0.0, 1e9));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string formatSize(const Vec3d& size) {
    return fmt::format("{:.4g} x {:.4g} x {:.4g} m", size.x, size.y, size.z);
}

std::string formatPoint(const Vec3d& point) {
    return fmt::format("[{:.4g}, {:.4g}, {:.4g}]", point.x, point.y, point.z);
}

}  // namespace spindrift::inline base
