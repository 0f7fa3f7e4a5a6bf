#pragma once

#include "ui/document/list_kind.h"

// The toolkit of the 2D grid engine, and its parts.
namespace spindrift {

Toolkit makeGridToolkit();

namespace planeLists {
inline constexpr auto solids = [](auto& scene) -> auto& { return scene.plane.solids; };
inline constexpr auto fluids = [](auto& scene) -> auto& { return scene.plane.fluids; };
inline constexpr auto patches = [](auto& scene) -> auto& { return scene.plane.patches; };
inline constexpr auto emitters = [](auto& scene) -> auto& { return scene.plane.emitters; };
inline constexpr auto drains = [](auto& scene) -> auto& { return scene.plane.drains; };
}  // namespace planeLists

// In plane_sections.cpp.
Sections planeSectionsOf(const Scene& scene, std::string_view list, std::size_t index);
Sections planeSettingsOf(const Scene& scene, std::string_view key);

// In plane_recipes.cpp.
std::vector<Recipe> planeRecipesFor(std::string_view list);

// In plane_toolkit.cpp.
Grip gripOf(const Outline& outline, const Pose& pose);
void reshapeObject(Outline& outline, Placement& placement, const Grip& grip, const Reshaping& change);
using RecipeBook = std::vector<Recipe> (*)(std::string_view list);
void addPlaneKinds(Toolkit& toolkit, RecipeBook book);
void reconcilePlane(const Scene& before, Scene& after);

}  // namespace spindrift
