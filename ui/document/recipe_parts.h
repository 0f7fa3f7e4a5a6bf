#pragma once

#include <cmath>

#include "ui/document/list_kind.h"

// What the Add menu's entries are built from.
namespace spindrift::inline document {

/// Places and sizes within a room, as round numbers.
class Room {
public:
    explicit Room(const Bounds& box)
        : box_(box), step_(std::pow(10, std::floor(std::log10(largest(box.size()) / 30)))) {}

    /// Shares of 0 and 1 are exactly on the walls.
    Vec3d at(const Vec3d& shares) const {
        return tidied(box_.min + glm::mix(rounded(shares * box_.size()), box_.size(), glm::floor(shares)));
    }
    /// A share of the room's narrowest side.
    double size(double share) const {
        const double side = std::max(smallest(box_.size()), 0.2 * largest(box_.size()));
        return tidied(Vec3d(std::max(step_, rounded(Vec3d(share * side)).x))).x;
    }
    const Bounds& box() const { return box_; }

private:
    Vec3d rounded(const Vec3d& value) const { return glm::round(value / step_) * step_; }

    Bounds box_;
    double step_;
};

/// `make` gets the room and the scene as it is, and returns the object. `stem` is the start of its name.
template <class Object, class Make>
Recipe recipe(const ListOf<Object>& list, const char* name, const QString& text, const QString& stem,
              const Make& make) {
    return {name, text, [=](Scene& scene, const Bounds& room) {
                Object object = make(Room(room), std::as_const(scene));
                if constexpr (requires { object.name; }) object.name = freeName(list(scene), stem.toStdString());
                list(scene).push_back(std::move(object));
            }};
}

Recipe pointProbeRecipe(const char* name, const QString& text, ProbeKind type, const Vec3d& shares);
/// Those that every engine has.
std::vector<Recipe> probeRecipes();
/// For an engine that has springs and constraints. A scene that has none gets `firstLink` too.
Recipe linkProbeRecipe(const Recipe& firstLink);

}  // namespace spindrift::inline document
