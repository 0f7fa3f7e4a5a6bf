#include "core/sph/flows.h"

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/sph/seeding.h"

namespace spindrift {

Flows::Flows(const Scene& scene, const Scales& scales)
    : spacing_(scales.spacing), domain_(scales.domain), drains_(placed(scene.drains)) {
    for (const Emitter& emitter : scene.emitters) {
        labels_.push_back(labelOf(emitter.name, "emitters", nozzles_.size()));
        nozzles_.emplace_back(emitter, scales);
    }
}

std::vector<PlacedShape> Flows::nozzleBodies() const {
    std::vector<PlacedShape> bodies;
    std::ranges::transform(nozzles_, std::back_inserter(bodies), &Nozzle::body);
    return bodies;
}

void Flows::emit(Particles& particles, const Surroundings& solids) {
    for (Nozzle& nozzle : nozzles_)
        nozzle.noteDelivered(addWhereFree(particles, nozzle.release(solids), nozzle.velocity(), solids, spacing_));
}

std::optional<std::vector<std::uint32_t>> Flows::drain(const Points& positions) {
    const std::vector<std::uint32_t> leaving = indicesWhere(positions.size(), [&](std::size_t i) {
        const Vec3d place = positions[i];
        return !domain_.contains(place) ||
               std::ranges::any_of(drains_, [&](const PlacedShape& shape) { return shape.contains(place); });
    });
    if (leaving.empty()) return std::nullopt;
    std::vector<std::uint8_t> leaves(positions.size());
    for (const std::uint32_t i : leaving) {
        if (!std::isfinite(glm::dot(positions[i], Vec3(1)))) throw RunError(inUserLanguage(positionsDiverged));
        ++(domain_.contains(positions[i]) ? sunk_ : leftDomain_);
        leaves[i] = 1;
    }
    return indicesWhere(positions.size(), [&](std::size_t i) { return leaves[i] == 0; });
}

std::vector<std::string> Flows::warnings() const {
    std::vector<std::string> warnings;
    for (std::size_t i = 0; i < nozzles_.size(); ++i) {
        if (const std::optional<double> share = nozzles_[i].shortfall()) {
            warnings.push_back(
                message("The emitter {} is blocked, and delivered {:.0f}% of its flow.", labels_[i], 100 * *share));
        }
    }
    return warnings;
}

}  // namespace spindrift
