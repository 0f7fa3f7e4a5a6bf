#include "core/scene/json/overrides.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/scene/json/scene_json.h"

namespace spindrift::inline scene {
namespace {

constexpr std::size_t deepestKey = 16;

Json valueOf(const std::string& text) {
    if (const auto number = parseNumber(text)) return *number;
    // A vector may be typed without its brackets, which shells would want quoted.
    for (const std::string& candidate : {text, "[" + text + "]"}) {
        try {
            if (!trimmed(text).empty()) return parseJson(candidate);
        } catch (const InputError&) {
            continue;
        }
    }
    return text;
}

/// A list of names may be typed without its brackets and quotes.
Json wordsOf(std::string_view text) {
    Json words = Json::array();
    for (const std::string_view word : split(text, ',')) {
        if (!trimmed(word).empty()) words.push_back(trimmed(word));
    }
    return words;
}

std::size_t entryOf(const Json& list, std::string_view part, const std::string& path) {
    std::vector<std::string> choices;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const bool named = list[i].is_object() && list[i].contains("name") && list[i]["name"].is_string();
        choices.push_back(named ? list[i]["name"].get<std::string>() : std::to_string(i));
        if (named && choices.back() == part) return i;
    }
    const bool isVector = (list.size() == 2 || list.size() == 3) && list[0].is_number();
    if (const std::size_t axis = std::string_view("xyz").find(part); isVector && part.size() == 1 && axis < list.size())
        return axis;
    const double index = parseNumber(part).value_or(-1);
    if (index >= 0 && index < static_cast<double>(list.size()) && index == std::trunc(index)) {
        return static_cast<std::size_t>(index);
    }
    const std::vector<std::string_view> names(choices.begin(), choices.end());
    throw InputError(fmt::format("{} has no entry \"{}\"; it has {}", path, excerpt(part),
                                 names.empty() ? "none" : excerpt(listOf(names, "and"))));
}

/// Spells out what a file leaves to defaults or presets, so that one part of it can be changed.
void expand(Json& node, std::string_view owner, std::string_view key) {
    if (key == "gravity" && node.is_null()) node = {0, -standardGravity, 0};
    if ((key == "position" || key == "rotation" || key == "velocity") && node.is_null()) node = {0, 0, 0};
    if ((key == "whitewater" || key == "background") && !node.is_object()) node = Json::object();
    if (owner == "sides" && node.is_string()) node = {{"type", node}};
    if (key != "material" || !node.is_string()) return;
    if (auto preset = findMaterialPreset(node.get<std::string>())) node = parametersToJson(preset->parameters());
}

}  // namespace

Override parseOverride(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const std::string origin = "--set " + excerpt(assignment);
    if (equals == std::string_view::npos || trimmed(assignment.substr(0, equals)).empty()) {
        throw InputError(origin + ": write it as KEY=VALUE, such as solver.cfl=0.3");
    }
    return {std::string(trimmed(assignment.substr(0, equals))), std::string(assignment.substr(equals + 1)), origin};
}

std::string applyOverride(Json& scene, const Override& change) {
    std::string dotted = change.key;  // `fluids[0]`, as messages spell it, means `fluids.0`
    std::ranges::replace(dotted, '[', '.');
    std::erase(dotted, ']');
    const std::vector<std::string_view> parts = split(dotted, '.');
    if (parts.size() > deepestKey) throw InputError("the key has too many parts");

    Json* node = &scene;
    std::string path;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (node->is_array()) {
            const std::size_t index = entryOf(*node, parts[i], path);
            path += fmt::format("[{}]", index);
            node = &(*node)[index];
        } else if (node->is_object() || node->is_null()) {
            path += fmt::format("{}{}", i == 0 ? "" : ".", excerpt(parts[i]));
            node = &(*node)[std::string(parts[i])];
            if (i + 1 < parts.size()) expand(*node, i > 0 ? parts[i - 1] : "", parts[i]);
        } else {
            throw InputError(
                fmt::format("{} is {}, which has no part \"{}\"", path, quoteJson(*node), excerpt(parts[i])));
        }
    }
    constexpr std::array textKeys{"name", "description", "file", "solid", "particle", "object", "link", "sink"};
    const bool isText = std::ranges::count(textKeys, parts.back()) > 0;
    *node = isText && !valueOf(change.value).is_string() ? Json(change.value) : valueOf(change.value);
    if ((parts.back() == "locked" || path == "view.hide") && node->is_string()) *node = wordsOf(change.value);
    if (path == "spacing" && scene.contains("particles") && !scene["particles"].is_array()) scene.erase("particles");
    if (path == "spacing") scene.erase("cells");
    if (path == "particles" || path == "cells") scene.erase("spacing");
    return path;
}

}  // namespace spindrift::inline scene
