#include "core/scene/json/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/text.h"

namespace spindrift::inline scene {
namespace {

constexpr std::size_t deepestNesting = 32;
constexpr std::size_t mostKeys = 1000;  // in one object
constexpr std::size_t lineWidth = 110;

/// A first pass that builds nothing, and so is safe on any input.
class Inspector final : public nlohmann::json_sax<Json> {
public:
    Inspector(std::string_view text, RepeatedKeys repeated) : text_(text), repeated_(repeated) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        if (!keys_.back().insert(key).second && repeated_ == RepeatedKeys::Refused) {
            throw InputError(message("the key \"{}\" appears twice in one object; keep one", excerpt(key)));
        }
        if (keys_.back().size() > mostKeys) throw InputError(message("an object has over {} keys", mostKeys));
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t at = std::min(std::max<std::size_t>(bytesRead, 1) - 1, text_.size());
        const std::string_view before = text_.substr(0, at);
        throw InputError(message("line {}, column {}: {}", std::ranges::count(before, '\n') + 1,
                                 at - (before.rfind('\n') + 1) + 1, explain(at, error.what())));
    }

private:
    bool open() {
        keys_.emplace_back();
        if (keys_.size() > deepestNesting) {
            throw InputError(message("brackets are nested more than {} deep", deepestNesting));
        }
        return true;
    }

    bool close() {
        keys_.pop_back();
        return true;
    }

    /// What the parser says that it expected. All but these three are punctuation.
    static std::string expectationIn(std::string_view report) {
        constexpr std::string_view lead = "; expected ";
        constexpr std::array phrases{translatable("string literal"), translatable("end of input"),
                                     translatable("'[', '{', or a literal")};
        const std::size_t at = report.rfind(lead);
        if (at == std::string_view::npos) return {};
        const std::string token = excerpt(report.substr(at + lead.size()));
        return message("; expected {}", std::ranges::count(phrases, token) > 0 ? inUserLanguage(token) : token);
    }

    std::string explain(std::size_t at, std::string_view report) const {
        if (at == text_.size()) return message("the text ends too early; a closing bracket or quote is missing");
        const std::string_view rest = text_.substr(at);
        if ((rest[0] == ']' || rest[0] == '}') && trimmed(text_.substr(0, at)).ends_with(',')) {
            return message("remove the comma before this '{}'", rest[0]);
        }
        if (rest[0] == '\'' || rest.starts_with("“") || rest.starts_with("”")) {
            return message("text and keys need straight double quotes");
        }
        if (report.find("UTF-8") != std::string_view::npos)
            return message("this text is not UTF-8; save the file as UTF-8");
        if (report.find("overflow") != std::string_view::npos) return message("this number is too large");
        if (report.find("backslash") != std::string_view::npos)
            return message(R"(write a backslash in text as \\ or use /)");

        const std::size_t start = text_.find_last_of(" \t\n[{,:", at - std::min<std::size_t>(at, 1)) + 1;
        const std::string_view near = text_.substr(std::min(start, at));
        return message("this is not valid JSON near '{}'{}", excerpt(near.substr(0, near.find_first_of("\r\n"))),
                       expectationIn(report));
    }

    std::string_view text_;
    RepeatedKeys repeated_;
    std::vector<std::set<std::string>> keys_;  // of each bracket that is open
};

std::string scalarText(const Json& json) {
    if (json.is_number_float() && std::isfinite(json.get<double>())) return fmt::format("{}", json.get<double>());
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// With no indent, everything goes on one line.
std::string layOut(const Json& json, std::optional<std::size_t> indent) {
    if (!json.is_structured()) return scalarText(json);
    if (indent) {
        std::string line = layOut(json, std::nullopt);
        if (json.empty() || (*indent > 0 && *indent + line.size() <= lineWidth)) return line;
    }
    const std::optional<std::size_t> inner = indent ? std::optional(*indent + 2) : std::nullopt;
    std::string text;
    for (const auto& item : json.items()) {
        if (!text.empty()) text += inner ? "," : ", ";
        if (inner) text += "\n" + std::string(*inner, ' ');
        if (json.is_object()) text += scalarText(item.key()) + ": ";
        text += layOut(item.value(), inner);
    }
    if (indent) text += "\n" + std::string(*indent, ' ');
    return json.is_object() ? "{" + text + "}" : "[" + text + "]";
}

}  // namespace

Json parseJson(std::string_view text, RepeatedKeys repeated) {
    if (trimmed(text).empty()) throw InputError(message("it is empty"));
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw InputError(message("it is not a text file"));
    }
    Inspector inspector(text, repeated);
    Json::sax_parse(text, &inspector, Json::input_format_t::json, true, true);
    return Json::parse(text, nullptr, true, true);
}

std::string formatJson(const Json& json) {
    return layOut(json, 0) + "\n";
}

std::string quoteJson(const Json& json) {
    return excerpt(layOut(json, std::nullopt));
}

}  // namespace spindrift::inline scene
