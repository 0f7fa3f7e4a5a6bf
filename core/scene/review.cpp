#include "core/scene/review.h"

#include <cmath>

#include "core/scene/flow.h"
#include "core/scene/object_checks.h"
#include "core/scene/survey.h"
#include "core/scene/warnings.h"

namespace spindrift {
namespace {

constexpr double roughSpacings = 40;  // across the scene

Scales roughScalesOf(const Scene& scene) {
    Bounds content;
    const auto include = [&](const auto& objects) {
        for (const auto& object : objects) content.include(placed(object).bounds);
    };
    include(scene.fluids);
    include(scene.solids);
    include(scene.drains);
    for (const Emitter& emitter : scene.emitters) content.include(boundsOf(emitter));
    if (!(largest(content.size()) > 1e-9) || !(smallest(content.size()) >= 0)) content = {Vec3d(0), Vec3d(1)};
    const double extent = largest(content.size());
    return {.content = content,
            .domain = content,
            .depth = std::max(content.size().y, 1e-2 * extent),
            .speed = std::sqrt(standardGravity * extent),
            .duration = scene.duration.value_or(1),
            .waterVolume = std::pow(extent / 2, 3),
            .spacing = extent / roughSpacings};
}

}  // namespace

Scene patchedForDrawing(Scene draft) {
    const auto patch = [](auto& objects) {
        for (auto& object : objects) {
            const auto* file = std::get_if<MeshShape>(&object.shape);
            const auto* fill = std::get_if<FillShape>(&object.shape);
            if (file != nullptr && !file->mesh) object.shape = BoxShape{Vec3d(0), Vec3d(0)};
            const auto* cloud = std::get_if<CloudShape>(&object.shape);
            if (cloud != nullptr && !cloud->cloud) object.shape = BoxShape{Vec3d(0), Vec3d(0)};
            if (fill != nullptr && fill->reach.empty()) {
                const Vec3d top(fill->point.x, std::max(fill->point.y, fill->level), fill->point.z);
                const Bounds stem = Bounds{fill->point, top}.grown(0.03 * (top.y - fill->point.y));
                object.shape = BoxShape{stem.min, stem.max};
            }
        }
    };
    patch(draft.fluids);
    patch(draft.solids);
    patch(draft.drains);
    for (Emitter& emitter : draft.emitters) {
        if (!emitter.radius && !(emitter.width && emitter.height))
            emitter.radius = emitter.width.value_or(emitter.height.value_or(0.1)) / 2;
    }
    return draft;
}

Review reviewDraft(Scene draft, FileLoader& loader) {
    Review review{std::move(draft)};
    Scene& scene = review.scene;
    for (Fluid& fluid : scene.fluids) {
        if (auto* fill = std::get_if<FillShape>(&fluid.shape)) *fill = {fill->point, fill->level};
    }
    std::vector<KeyError> errors = loader.load(scene, {});
    const bool hasItsFiles = errors.empty();
    if (hasItsFiles) errors = objectErrorsOf(scene);
    try {
        if (errors.empty()) {
            survey(scene);
            review.assessment = validate(scene);
        }
    } catch (const KeyError& error) {
        errors.push_back(error);
    }
    for (const KeyError& error : errors) review.errors.push_back({std::string(error.key()), error.what()});
    if (review.runnable() || scene.isPlane()) {
        review.scales = scalesOf(scene);
        return review;
    }
    const Scene patched = patchedForDrawing(scene);
    review.scales = roughScalesOf(patched);
    if (hasItsFiles) review.assessment.warnings = unitWarningsOf(patched);
    return review;
}

}  // namespace spindrift
