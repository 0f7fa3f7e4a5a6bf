#pragma once

#include <memory>
#include <span>

#include "core/base/archive.h"
#include "core/bodies/body.h"
#include "core/scene/objects.h"

namespace spindrift::inline bodies {

/// Contact of free bodies, by Bullet's sequential impulses. A free mesh touches things with its convex pieces.
class ContactWorld {
public:
    ContactWorld(std::span<const Solid> solids, std::span<const Body> bodies, double spacing);
    ~ContactWorld();

    /// Moves the free bodies by their velocities, as far as contacts allow. The others are already at their new poses.
    /// A body that is no longer free is left out.
    void step(std::span<Body> bodies, double dt);
    void transfer(Archive& archive);

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

}  // namespace spindrift::inline bodies
