#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "core/base/language.h"
#include "core/sph/model/splishsplash/parts.h"

namespace spindrift::sph::splishsplash {
namespace {

struct Jet {
    std::string path;
    Json emitter;
    double rate;  // particles in a second
    double start, stop;
};

/// The sites of a square lattice, `across` wide, that lie in its circle.
double particlesInDisc(int across) {
    const double radius = across / 2.0;
    const double parity = across % 2 == 0 ? 0.5 : 0;  // where the sites lie between whole numbers
    double count = 0;
    for (int row = 0; row < across; ++row) {
        const double height = row + 0.5 - radius;
        const double reach = std::sqrt(radius * radius - height * height);
        count += 2 * std::floor(reach + parity) + across % 2;
    }
    return count;
}

Jet jetOf(Conversion& conversion, const ForeignObject& source) {
    // They drop the fraction of a count.
    const auto takeSide = [&](const char* key) { return static_cast<int>(source.take(key, 5.0, {1, 10'000})); };
    const bool isRound = source.take("type", 0, {0, 1}) == 1;
    const int width = takeSide("width");
    const int height = isRound ? width : takeSide("height");
    const double speed = source.take("velocity", 1.0, positive);
    const Pose pose = takePose(source, {0, 0, 1});
    conversion.sources.push_back(pose.translation);
    Json emitter{{"name", ""},
                 {"position", neat(pose.translation)},
                 {"direction", neat(pose.rotation[0])},
                 {"speed", speed},
                 {"material", conversion.materialOf(source)}};
    // With a narrower opening, the same speed gives the same flow.
    const double pitch = std::sqrt(particleShare) * conversion.diameter;
    const double perLayer = isRound ? particlesInDisc(width) : static_cast<double>(width) * height;
    if (isRound) {
        emitter["radius"] = neat(pitch * std::sqrt(perLayer / std::numbers::pi));
    } else {
        const double alignment = std::abs(glm::dot(axesAlong(pose.rotation[0])[0], pose.rotation[2]));
        const bool isOnEdge = alignment < std::numbers::sqrt2 / 2;
        emitter["width"] = neat((isOnEdge ? height : width) * pitch);
        emitter["height"] = neat((isOnEdge ? width : height) * pitch);
        if (alignment > 0.05 && alignment < 0.999)
            conversion.note(message("The opening of {} is turned level.", source.path()));
    }
    return {source.path(), emitter, perLayer * speed / conversion.diameter,
            std::max(source.take("emitStartTime", 0.0), 0.0),
            source.take("emitEndTime", infinity, {-infinity, infinity})};
}

/// The last entry for the fluid decides. For this alone, one without an id counts as that of "Fluid".
double takeBudget(const Conversion& conversion, const std::string& id) {
    constexpr double usual = 10'000;
    double budget = usual;
    for (const ForeignObject& material : conversion.root.list("Materials")) {
        if (material.peek<std::string>("id", "Fluid") != id) continue;
        budget = material.take("maxEmitterParticles", usual, {0, infinity});
        material.asksFor("emitterReuseParticles");
    }
    return budget;
}

/// When the jets together have delivered so many particles; infinite if they never do.
double timeOfDelivery(const std::vector<Jet>& jets, double particles) {
    std::vector<std::pair<double, double>> changes;  // of the whole rate, at a time
    for (const Jet& jet : jets) {
        if (jet.stop <= jet.start) continue;
        changes.emplace_back(jet.start, jet.rate);
        changes.emplace_back(jet.stop, -jet.rate);
    }
    std::ranges::sort(changes);
    double time = 0;
    double rate = 0;
    for (const auto& [next, change] : changes) {
        const double delivered = rate * (next - time);
        if (delivered > particles) return time + particles / rate;
        particles -= delivered;
        time = next;
        rate += change;
    }
    return infinity;
}

/// Those of one fluid share its budget of particles.
void importEmittersOf(Conversion& conversion, const std::string& id) {
    std::vector<Jet> jets;
    for (const ForeignObject& source : conversion.root.list("Emitters")) {
        if (fluidIdOf(source) == id) jets.push_back(jetOf(conversion, source));
    }
    if (jets.empty()) return;
    const double end = timeOfDelivery(jets, takeBudget(conversion, id));
    if (end < infinity)
        conversion.note(
            message("The emitters stop at {:.4g} s, when together they have delivered maxEmitterParticles; particles "
                    "are not reused.",
                    end));
    for (Jet& jet : jets) {
        const double stop = neat(std::min(jet.stop, end));
        if (stop <= jet.start) {
            conversion.note(message("{} delivers no particles, and is left out.", jet.path));
            continue;
        }
        Json& emitters = conversion.scene["emitters"];
        jet.emitter.update(
            {{"name", fmt::format("emitter {}", emitters.size() + 1)}, {"start", jet.start}, {"stop", stop}});
        emitters.push_back(jet.emitter);
    }
}

}  // namespace

void importEmitters(Conversion& conversion) {
    for (const std::string& id : conversion.fluidIds) importEmittersOf(conversion, id);
}

}  // namespace spindrift::sph::splishsplash
