#include "core/sph/sph_descriptor.h"

#include <fmt/format.h>

#include "core/base/language.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/geometry/mesh/mesh.h"
#include "core/scene/checks/key_error.h"
#include "core/scene/checks/list_checks.h"
#include "core/sph/model/emitter_flow.h"
#include "core/sph/model/liquids.h"
#include "core/sph/model/sph_sides.h"

// Each check gets the object's own key, such as `solids[2]`.
namespace spindrift::sph {
namespace {

constexpr double fastestJet = 1e4;        // m/s
constexpr double roundedInertia = 0.005;  // a plate's is at the limit, and may be typed with three digits

std::string formatVector(const Vec3d& v) {
    return fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
}

template <class Box>
void checkExtent(const Box& box, const std::string& key) {
    if (smallest(box.max - box.min) > 0) return;
    throw KeyError(key + ".max", message("is {}; it must be above min, {}, on every axis", formatVector(box.max),
                                         formatVector(box.min)));
}

void checkLength(const CylinderShape& rod, const std::string& key) {
    if (glm::distance(rod.from, rod.to) < 1e-12)
        throw KeyError(key + ".to", message("is the same as from; it must be the other end"));
}

void checkCut(const CutShape& cut, const std::string& key);

void checkShape(const Shape& shape, const std::string& key) {
    std::visit(Overloaded{
                   [&](const BoxShape& box) { checkExtent(box, key + ".shape"); },
                   [&](const TankShape& tank) { checkExtent(tank, key + ".shape"); },
                   [&](const WedgeShape& wedge) { checkExtent(wedge, key + ".shape"); },
                   [&](const CylinderShape& rod) { checkLength(rod, key + ".shape"); },
                   [&](const Tubular auto& tube) { checkLength(tube.bore(), key + ".shape"); },
                   [&](const CutShape& cut) { checkCut(cut, key + ".shape"); },
                   [](const auto&) {},
               },
               shape);
}

/// For what must have an inside: `role` is such as "a fluid" or "a free body".
void checkEncloses(const Shape& shape, const std::string& key, std::string_view role) {
    if (std::holds_alternative<TankShape>(shape)) {
        throw KeyError(key + ".shape.type",
                       message("is \"tank\", which {} cannot be; use a box or a closed mesh", role));
    }
    if (const auto* file = std::get_if<MeshShape>(&shape);
        file != nullptr && (!file->mesh->closed() || file->interior == Interior::Hollow)) {
        throw KeyError(key + ".shape.file",
                       message("is \"{}\", which is open or hollow and so has no volume; {} needs a closed mesh",
                               excerpt(file->file, 300), role));
    }
}

void refuseFill(const Shape& shape, const std::string& key) {
    if (std::holds_alternative<FillShape>(shape))
        throw KeyError(key + ".shape.type", message("is \"fill\", which only a fluid can be"));
    if (std::holds_alternative<CloudShape>(shape))
        throw KeyError(key + ".shape.type", message("is \"particles\", which only a fluid can be"));
}

void checkCut(const CutShape& cut, const std::string& key) {
    for (std::size_t i = 0; i < cut.parts.size(); ++i) {
        std::string owner = key + '.' + partKeyOf(i);
        owner.pop_back();
        checkShape(cut.parts[i].shape, owner);
        refuseFill(cut.parts[i].shape, owner);
        checkEncloses(cut.parts[i].shape, owner, message("a part of a cut"));
    }
    if (!cut.mesh)
        throw KeyError(key + ".holes", message("leave nothing of the shape; make them smaller, or move them"));
}

void check(const Fluid& fluid, const std::string& key) {
    checkShape(fluid.shape, key);
    checkEncloses(fluid.shape, key, message("a fluid"));
    if (std::holds_alternative<FillShape>(fluid.shape) && fluid.placement != Placement{}) {
        throw KeyError(
            key,
            message("has a position or rotation, which a fill cannot have; give its point and level in the world"));
    }
}

void checkFreeBody(const Solid& solid, const std::string& key) {
    checkEncloses(solid.shape, key, message("a free body"));
    if (solid.density && solid.mass)
        throw KeyError(key + ".mass", message("is given as well as density; keep one of them"));
    if (solid.motion) {
        throw KeyError(key + ".motion", message("is given as well as {}; a solid is either moved or free",
                                                solid.mass ? "mass" : "density"));
    }
    if (const Vec3d inertia = solid.inertia.value_or(Vec3d(1));
        2 * largest(inertia) > (1 + roundedInertia) * (inertia.x + inertia.y + inertia.z)) {
        throw KeyError(key + ".inertia",
                       message("is {}, which no body has: none of the three can be more than the other two together",
                               formatVector(inertia)))
            .naming(excerpt(solid.name));
    }
    if (const Bounds box = boundsOf(solid.shape); !box.grown(2 * largest(box.size())).contains(centerOfMassOf(solid))) {
        throw KeyError(key + ".center_of_mass",
                       message("is {}, far from the shape; it is measured in the shape's own frame, not in the world",
                               formatVector(centerOfMassOf(solid))))
            .naming(excerpt(solid.name));
    }
}

void check(const Solid& solid, const std::string& key) {
    checkShape(solid.shape, key);
    refuseFill(solid.shape, key);
    if (solid.isFree()) return checkFreeBody(solid, key);
    const std::array<std::pair<bool, const char*>, 5> ofFreeBodies{{{solid.velocity.has_value(), ".velocity"},
                                                                    {solid.spin.has_value(), ".spin"},
                                                                    {solid.centerOfMass.has_value(), ".center_of_mass"},
                                                                    {solid.inertia.has_value(), ".inertia"},
                                                                    {solid.locked != 0, ".locked"}}};
    for (const auto& [isGiven, name] : ofFreeBodies) {
        if (isGiven)
            throw KeyError(key + name,
                           message("is for free bodies; give the solid a density or a mass, or a motion in its place"));
    }
    if (solid.motion) checkMotion(*solid.motion, key + ".motion");
}

void check(const Emitter& emitter, const std::string& key) {
    checkJet(emitter.direction, emitter.start, emitter.stop, key);
    if (emitter.radius ? emitter.width || emitter.height : !emitter.width || !emitter.height) {
        throw KeyError(key, message("needs either a radius, or a width and a height"));
    }
    if (emitter.speed.has_value() == emitter.flowRate.has_value())
        throw KeyError(key, message("needs either a speed or a flow_rate"));
    checkSchedule(emitter.schedule, key + ".schedule");
    if (!(topSpeedOf(emitter) <= fastestJet)) {
        throw KeyError(key, message("would reach {:.3g} m/s, and the limit is {}; a flow_rate is in m^3/s",
                                    topSpeedOf(emitter), fastestJet));
    }
}

void check(const Drain& drain, const std::string& key) {
    checkShape(drain.shape, key);
    refuseFill(drain.shape, key);
    checkEncloses(drain.shape, key, message("a sink"));
}

void checkRegion(const Shape& region, const std::string& key) {
    checkShape(region, key);
    refuseFill(region, key);
    checkEncloses(region, key, message("a probe's region"));
}

void checkCamera(const CameraSettings& camera, std::vector<KeyError>& errors) {
    const std::string blind = message("is the camera's own position; it must be somewhere else");
    if (camera.position && camera.position == camera.target) errors.emplace_back("view.camera.target", blind);
    for (std::size_t i = 0; i < camera.keys.size(); ++i) {
        const CameraKey& key = camera.keys[i];
        if (key.position == key.target) errors.emplace_back(keyOf("view.camera.keys", i, "target"), blind);
        if (i > 0 && key.time <= camera.keys[i - 1].time) {
            errors.emplace_back(keyOf("view.camera.keys", i, "time"),
                                message("is {}; it must be later than the key before it", key.time));
        }
    }
}

}  // namespace

std::vector<KeyError> sphErrorsOf(const Scene& scene) {
    std::vector<KeyError> errors;
    if (sphOf(scene).fluids.empty() && !sphOf(scene).takesInLiquid()) {
        errors.emplace_back("fluids", message("is missing or empty; a scene needs a fluid or an emitter to simulate"));
    }
    if (scene.spacing && sphOf(scene).particles)
        errors.emplace_back("particles", message("is given as well as spacing; keep one of them"));
    const auto checkOne = [](const auto& object, const std::string& key) { check(object, key); };
    checkList(sphOf(scene).fluids, "fluids", errors, checkOne);
    checkList(sphOf(scene).solids, "solids", errors, checkOne);
    if (errors.empty()) checkLinks(scene, errors);
    checkList(sphOf(scene).emitters, "emitters", errors, checkOne);
    checkList(sphOf(scene).drains, "sinks", errors, checkOne);
    for (std::size_t i = 0; i < scene.probes.size(); ++i) {
        if (const std::optional<Shape>& region = scene.probes[i].region)
            collectError(errors, [&] { checkRegion(*region, labelOf({}, "probes", i)); });
    }
    if (scene.domain) collectError(errors, [&] { checkExtent(*scene.domain, "domain"); });
    checkLiquids(scene, errors);
    checkSphSides(scene, errors);
    checkCamera(scene.view.camera, errors);
    return errors;
}

}  // namespace spindrift::sph
