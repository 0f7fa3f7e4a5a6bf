#pragma once

#include <memory>
#include <span>

#include "core/bodies/body.h"
#include "core/scene/objects.h"

namespace spindrift {

class Archive;

/// Contact of free bodies with each other and with walls. A free mesh touches things with its convex hull.
class ContactWorld {
public:
    ContactWorld(std::span<const Solid> solids, std::span<const Body> bodies, double spacing);
    ~ContactWorld();
    ContactWorld(const ContactWorld&) = delete;
    ContactWorld& operator=(const ContactWorld&) = delete;

    /// Moves the free bodies by their velocities, as far as contacts allow. The others are already at their new poses.
    /// A body that is no longer free is left out.
    void step(std::span<Body> bodies, double dt);
    void transfer(Archive& archive);

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

}  // namespace spindrift
