#include "core/sph/boundaries/wall_coupling.h"

namespace spindrift::sph {

void WallCoupling::reset(std::size_t particles) {
    rates_.assign(particles, 0);
    diagonal_.assign(particles, 0);
    free_.clear();
}

void WallCoupling::addBodies(std::span<const Body> bodies, const Walls& walls, const Points& positions,
                             double particleMass, float dt) {
    impulsePerPressure_ = particleMass * dt;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        if (!body.isFree() && body.topSpeed() == 0) continue;
        // The gradient of each boundary particle points at it, so their sum acts along a line through the fluid
        // particle.
        const Vec3d center = body.center();
        std::vector<Link> links;
        Screw total;
        for (const WallTerm& term : walls.pressureTermsOf(index)) {
            const Screw lever = Screw::at(Vec3d(positions[term.particle]) - center, term.gradient);
            rates_[term.particle] -= static_cast<float>(lever.dot(body.velocity));
            if (!body.isFree()) continue;
            links.push_back({term.particle, 0, lever});
            total += lever.abs();
        }
        for (const Link& link : links) {
            // A bound on the row's sum (Gershgorin), since the body couples all the particles that touch it.
            diagonal_[link.particle] +=
                static_cast<float>(particleMass * body.response(link.lever).abs().dot(total) / eigenvalueBound);
        }
        if (!links.empty()) free_.push_back({&body, std::move(links)});
    }
    for (FreeBody& free : free_) {
        for (Link& link : free.links) link.baseRate = rates_[link.particle];
    }
}

const float* WallCoupling::ratesUnder(const float* pressure) {
    for (const FreeBody& free : free_) {
        for (const Link& link : free.links) rates_[link.particle] = link.baseRate;
    }
    for (const FreeBody& free : free_) {
        Screw push;
        for (const Link& link : free.links) push += link.lever * pressure[link.particle];
        const Screw change = free.body->response(push * impulsePerPressure_);
        for (const Link& link : free.links) rates_[link.particle] -= static_cast<float>(link.lever.dot(change));
    }
    return rates_.data();
}

void pushBodies(std::span<Body> bodies, const Walls& walls, const Particles& particles, double particleMass, float dt) {
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const std::span<const WallTerm> terms = walls.pressureTermsOf(index);
        const Vec3d center = bodies[index].center();
        const auto push = sumOver<Screw>(terms.size(), [&](std::size_t k) {
            const std::uint32_t i = terms[k].particle;
            return Screw::at(Vec3d(particles.positions[i]) - center, terms[k].gradient * particles.pressure[i]);
        });
        bodies[index].takeFromFluid(push * (particleMass * dt));
    }
}

}  // namespace spindrift::sph
