#include "core/scene/json/object_reader.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/language.h"
#include "core/scene/checks/key_error.h"

namespace spindrift::inline scene {
namespace {

constexpr std::size_t longestList = 100'000;

/// Each returns false, leaving the target alone, if the value is not allowed.
struct Assign {
    const Json& json;
    Range range;
    Axes axes;

    bool operator()(bool* target) const { return json.is_boolean() && store(target); }
    bool operator()(std::string* target) const { return json.is_string() && store(target); }
    bool operator()(double* target) const { return inRange(json) && store(target); }
    bool operator()(int* target) const {
        return inRange(json) && std::trunc(json.get<double>()) == json.get<double>() && store(target);
    }
    bool operator()(Vec3d* target) const {
        if (axes == Axes::Z && inRange(json)) {
            *target = {0, 0, json.get<double>()};
            return true;
        }
        if (!json.is_array() || !(json.size() == 2 ? hasTwoParts(axes) : json.size() == 3 && axes != Axes::Interval))
            return false;
        Vec3d vector(0);
        for (int axis = 0; const Json& part : json) {
            if (!inRange(part)) return false;
            vector[axis++] = part.get<double>();
        }
        // A 2D scene may write all three parts, if they stay in its plane.
        if ((axes == Axes::Xy && vector.z != 0) || (axes == Axes::Z && Vec2d(vector) != Vec2d(0))) return false;
        *target = vector;
        return true;
    }
    bool operator()(std::vector<Vec2d>* target) const {
        if (!json.is_array() || json.size() > longestList) return false;
        std::vector<Vec2d> points;
        for (const Json& item : json) {
            Vec3d point(0);
            if (!Assign{item, range, Axes::Xy}(&point)) return false;
            points.emplace_back(point);
        }
        *target = std::move(points);
        return true;
    }
    bool operator()(const Choice& choice) const {
        const auto index = json.is_string() ? findWord(json.get<std::string>(), choice.names) : std::nullopt;
        if (index) choice.set(*index);
        return index.has_value();
    }
    bool operator()(const Flags& flags) const {
        if (!json.is_array()) return false;
        unsigned bits = 0;
        for (const Json& item : json) {
            const auto index = item.is_string() ? findWord(item.get<std::string>(), flags.names) : std::nullopt;
            if (!index) return false;
            bits |= 1U << *index;
        }
        *flags.bits = bits;
        return true;
    }
    template <class Value>
    bool operator()(std::optional<Value>* target) const {
        Value value{};
        if (!(*this)(&value)) return false;
        *target = value;
        return true;
    }

    bool inRange(const Json& number) const { return number.is_number() && range.contains(number.get<double>()); }
    template <class Value>
    bool store(Value* target) const {
        *target = json.get<Value>();
        return true;
    }
};

}  // namespace

ObjectReader::ObjectReader(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {
    if (!json.is_object()) {
        throw KeyError(path_.empty() ? message("the scene") : path_,
                       message("is {}; it must be an object in braces", quoteJson(json)));
    }
}

const Json* ObjectReader::find(std::string_view key) const {
    const auto found = json_->find(std::string(key));
    return found == json_->end() || found->is_null() ? nullptr : &*found;
}

std::string ObjectReader::pathOf(std::string_view key) const {
    return path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key);
}

void ObjectReader::readOne(const Parameter& parameter) const {
    const Json* value = find(parameter.key);
    if (value == nullptr ? !parameter.required
                         : std::visit(Assign{*value, parameter.range, parameter.axes}, parameter.target))
        return;
    throw KeyError(pathOf(parameter.key),
                   value == nullptr ? message("is missing; it must be {}", parameter.allowed())
                                    : message("is {}; it must be {}", quoteJson(*value), parameter.allowed()));
}

void ObjectReader::read(const Parameters& parameters, std::vector<std::string_view> nested) const {
    std::vector<std::string_view> known = std::move(nested);
    for (const Parameter& parameter : parameters) known.push_back(parameter.key);
    for (const auto& item : json_->items()) {
        if (std::ranges::find(known, item.key()) != known.end()) continue;
        const auto nearest = nearestWord(item.key(), known);
        throw KeyError(pathOf(item.key().empty() ? "\"\"" : excerpt(item.key())),
                       nearest ? message("is not a known key; did you mean \"{}\"?", *nearest)
                               : message("is not a known key; the keys here are {}", listOf(known, "and")));
    }
    for (const Parameter& parameter : parameters) readOne(parameter);
}

void ObjectReader::ifObject(std::string_view key, const Body& body) const {
    if (const Json* value = find(key)) body(ObjectReader(*value, pathOf(key)));
}

void ObjectReader::forEach(std::string_view key, const Body& body) const {
    const Json* list = find(key);
    if (list == nullptr) return;
    if (!list->is_array()) {
        throw KeyError(pathOf(key), message("is {}; it must be a list in square brackets", quoteJson(*list)));
    }
    if (list->size() > longestList) {
        throw KeyError(pathOf(key), message("has {} entries; the limit is {}", list->size(), longestList));
    }
    for (std::size_t i = 0; i < list->size(); ++i)
        body(ObjectReader((*list)[i], fmt::format("{}[{}]", pathOf(key), i)));
}

}  // namespace spindrift::inline scene
