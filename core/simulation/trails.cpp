#include "core/simulation/trails.h"

#include "core/scene/engine_descriptor.h"

namespace spindrift::inline simulation {

Trails::Trails(const Scene& scene)
    : particles_(scene.engine->trailingParticles(scene)), set_(scene.can().particleSet), seconds_(scene.view.trails) {}

/// None if a stored frame lacks one of the particles.
std::vector<Trails::Mark> Trails::marksIn(const Frame& frame) const {
    const ParticleFields& all = frame.particles(set_);
    std::vector<Mark> marks;
    for (const std::size_t i : particles_) {
        if (i >= std::min(all.positions.size(), all.velocities.size())) return {};
        marks.push_back({frame.time, all.positions[i], all.velocities[i]});
    }
    return marks;
}

void Trails::add(const Frame& frame) {
    std::erase_if(marks_, [&](const Mark& mark) { return !reaches(mark.time, frame.time) || mark.time == frame.time; });
    std::ranges::copy(marksIn(frame), std::back_inserter(marks_));
}

void Trails::attachTo(Frame& frame) const {
    ParticleFields trails{.fields = {{"age", "s"}}};
    const auto append = [&](std::size_t particle, const Mark& mark) {
        trails.ids.push_back(static_cast<std::uint32_t>(particle));
        trails.positions.push_back(mark.position);
        trails.velocities.push_back(mark.velocity);
        trails.fields.front().values.push_back(static_cast<float>(frame.time - mark.time));
    };
    const std::vector<Mark> heads = marksIn(frame);
    for (std::size_t k = 0; k < heads.size(); ++k) {
        for (std::size_t i = k; i < marks_.size(); i += heads.size()) {
            if (marks_[i].time < frame.time && reaches(marks_[i].time, frame.time)) append(particles_[k], marks_[i]);
        }
        append(particles_[k], heads[k]);
    }
    frame.particleSets[trailSet] = std::move(trails);
}

void Trails::transfer(Archive& archive) {
    archive(marks_);
    Archive::require(marks_.size() % particles_.size() == 0);
}

}  // namespace spindrift::inline simulation
