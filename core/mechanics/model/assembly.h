#pragma once

#include <array>
#include <map>
#include <span>

#include "core/mechanics/model/mechanism.h"

namespace spindrift::mechanics {

/// A link's end, with its name looked up.
struct Attachment {
    enum class Kind : std::uint8_t { Ground, Particle, Solid };

    Kind kind = Kind::Ground;
    std::size_t index = 0;
    Vec2d point{0};  // in the solid's own frame, or on the ground

    /// For these positions of the particles and poses of the solids.
    Vec2d positionIn(std::span<const Vec3> particles, std::span<const Pose> poses) const;
};

/// A spring of a cloth.
struct ClothSpring {
    std::uint32_t from, to;
    double length, stiffness, damping;
};

/// A mechanics scene spelt out: chains and cloths as particles and links, and names as numbers. The engine and the
/// picture share it. Of a scene with errors it leaves out the links that make no sense.
class Assembly {
public:
    struct Particle {
        Vec2d position, velocity;
        double mass, radius, dragCoefficient;
        bool isPinned = false;
    };
    struct LinearSpring {
        Attachment from, to;
        double length, stiffness, damping;
    };
    struct TorsionSpring {
        std::array<std::size_t, 3> particles;
        double angle, stiffness, damping;  // in radians
    };
    /// The other end of a circle is its centre, and that of a line a point on it.
    struct Joint {
        ConstraintKind type;
        Attachment from, to;
        Vec2d direction{0};
    };

    explicit Assembly(const Scene& scene);

    /// A particle's or a solid's name, `CHAIN.3`, `CHAIN.end`, or `CLOTH.COLUMN.ROW` from the top left.
    std::optional<Attachment> find(const LinkEnd& end) const;
    /// What find() takes for a particle. Empty if its object has no name.
    std::string nameOf(std::size_t particle) const;
    Vec2d startOf(const Attachment& attachment) const;

    std::vector<Particle> particles;  // the scene's own come first
    std::vector<std::size_t> chainStarts, clothStarts;
    std::vector<LinearSpring> linearSprings;
    std::vector<ClothSpring> clothSprings;
    std::vector<TorsionSpring> torsionSprings;
    std::vector<Joint> joints;

private:
    /// Particles that one name stands for: a chain has columns, and a cloth rows too.
    struct Group {
        std::size_t first;
        int columns = 0;
        int rows = 0;
    };

    void addParticle(const Vec2d& position, const ParticleProperties& properties, double share, double radius);
    void addChain(const Chain& chain, double radius);
    void addCloth(const Cloth& cloth);
    void addLinks(const Mechanism& mechanism);
    void pin(const Attachment& held, const std::string& solid);

    std::map<std::string, Group, std::less<>> groups_;
    std::map<std::string, Attachment, std::less<>> solids_;
    std::vector<Pose> poses_;
};

inline constexpr double mostPointMasses = 300'000;
double pointMassCountOf(const Mechanism& mechanism);

/// The particle that a probe follows, or the end of its link that it measures at. Empty if it has a place of its own.
LinkEnd probedEndOf(const Probe& probe, const Scene& scene);

/// Of a particle that is given none.
double defaultRadiusOf(const Scene& scene);
/// In the solid's own frame.
Vec2d centerOfMassOf(const PlaneSolid& solid);
/// Where the particles of a chain start.
std::vector<Vec2d> nodesOf(const Chain& chain);
/// A box with room for the objects to swing in, for a scene that has no domain. Empty if there is nothing.
Bounds playroomOf(const Scene& scene);
/// The greatest that anything is given at the start, in m/s.
double launchSpeedOf(const Scene& scene);

}  // namespace spindrift::mechanics
