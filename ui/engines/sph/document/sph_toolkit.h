#pragma once

#include "core/sph/sph_descriptor.h"
#include "ui/document/list_kind.h"

// The toolkit of the 3D engine, and its parts. Each overload serves one kind of object.
namespace spindrift::sph {

Toolkit makeSphToolkit();

namespace sphLists {
inline constexpr auto solids = [](auto& scene) -> auto& { return sphOf(scene).solids; };
inline constexpr auto fluids = [](auto& scene) -> auto& { return sphOf(scene).fluids; };
inline constexpr auto emitters = [](auto& scene) -> auto& { return sphOf(scene).emitters; };
inline constexpr auto drains = [](auto& scene) -> auto& { return sphOf(scene).drains; };
inline constexpr auto springs = [](auto& scene) -> auto& { return sphOf(scene).springs; };
inline constexpr auto constraints = [](auto& scene) -> auto& { return sphOf(scene).constraints; };
}  // namespace sphLists

// In sph_sections.cpp.
Sections sectionsOf(const Fluid& fluid, std::size_t index);
Sections sectionsOf(const Solid& solid, std::size_t index);
Sections sectionsOf(const Link& link, std::size_t index);
Sections sectionsOf(const Emitter& emitter, std::size_t index);
Sections sectionsOf(const Drain& drain, std::size_t index);
Sections sectionsOf(const Probe& probe, std::size_t index);
Sections sectionsOf(const Event& event, std::size_t index);
Sections sphSettingsOf(const Scene& scene, std::string_view key);

// In sph_recipes.cpp.
std::vector<Recipe> recipesFor(std::string_view list);

// In link_recipes.cpp.
/// Appends a link of a strength that suits the bodies. Their solids get names if they have none.
void addLink(Scene& scene, LinkKind type, const Mounting& from, const Mounting& to);
std::vector<Recipe> linkRecipesFor(std::string_view list);

// In sph_grips.cpp.
Grip gripOf(const Link& link, const Scene& scene);
void reshapeObject(Link& link, const Scene& scene, const Reshaping& change);
Grip gripOf(const Shape& shape, const Pose& pose);
Grip gripOf(const Emitter& emitter);
void reshapeObject(Shape& shape, Placement& placement, const Grip& grip, const Reshaping& change);
void reshapeObject(Emitter& emitter, const Reshaping& change);

// In sph_reconcile.cpp.
/// Less what only a free body can have.
Solid withoutFreedom(Solid solid);
void reconcileSph(const Scene& before, Scene& after);

}  // namespace spindrift::sph
