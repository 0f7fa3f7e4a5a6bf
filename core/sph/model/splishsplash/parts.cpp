#include "core/sph/model/splishsplash/parts.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/language.h"

namespace spindrift::sph::splishsplash {

void Conversion::note(const std::string& text) {
    if (std::ranges::count(notes, text) == 0) notes.push_back(text);
}

double neat(double value) {
    return parseNumber(fmt::format("{:.10g}", std::abs(value) < 1e-12 ? 0 : value)).value_or(0);
}

Json neat(const Vec3d& vector) {
    return {neat(vector.x), neat(vector.y), neat(vector.z)};
}

Vec3d takeScale(const ForeignObject& object) {
    const bool isOneNumber = object.has("scale") && object.json().at("scale").is_number();
    return isOneNumber ? Vec3d(object.take("scale", 1.0, positive)) : object.take("scale", Vec3d(1), positive);
}

Pose takePose(const ForeignObject& object, const Vec3d& usualAxis) {
    const Vec3d axis = object.take("rotationAxis", usualAxis);
    const double angle = object.take("rotationAngle", 0.0);
    const glm::dmat3 turn = glm::length(axis) > 0 ? rotationAbout(angle * glm::normalize(axis)) : glm::dmat3(1);
    return {turn, object.take("translation", Vec3d(0))};
}

void place(const Pose& pose, Json& object) {
    object["position"] = neat(pose.translation);
    object["rotation"] = neat(eulerAnglesOf(pose.rotation));
}

Json fileShape(const char* type, const std::string& file, const Vec3d& scale) {
    Json shape{{"type", type}, {"file", file}, {"scale", neat(scale.x)}};
    if (scale != Vec3d(scale.x)) shape["stretch"] = neat(scale / scale.x);
    return shape;
}

std::string originOfFile(const ForeignObject& object, std::string_view key) {
    return message("{} is \"{}\"", object.pathOf(key), excerpt(object.peek<std::string>(key, ""), 300));
}

}  // namespace spindrift::sph::splishsplash
