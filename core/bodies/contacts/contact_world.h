#pragma once

#include <memory>
#include <span>

#include "core/base/archive.h"
#include "core/bodies/links/link_solver.h"
#include "core/scene/objects.h"
#include "core/scene/scales.h"

namespace spindrift::inline bodies {

/// Contact of free bodies, by Bullet's sequential impulses, with the links solved between its iterations. A free mesh
/// touches things with its convex pieces.
class ContactWorld {
public:
    struct Exceptions {
        std::size_t firstNode;                                     // the bodies from here on do not touch each other
        std::vector<std::pair<std::size_t, std::size_t>> passing;  // nor do these pairs
    };

    ContactWorld(std::span<const Solid> solids, std::span<const Body> bodies, Exceptions exceptions,
                 const Scales& scales);
    ~ContactWorld();

    /// Moves the free bodies by their velocities, as far as contacts and links allow. The others are already at their
    /// new poses, and one that is no longer free is left out. `arrivals` are the velocities before the step's forces.
    /// The rows come with a guess at their impulses, and leave with the solved ones.
    void step(std::span<Body> bodies, std::span<const Screw> arrivals, std::vector<LinkRow>& rows, double dt);
    void transfer(Archive& archive);

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

}  // namespace spindrift::inline bodies
