#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cmath>

#include "core/base/overloaded.h"
#include "core/bodies/contact_world.h"
#include "core/bodies/convex_pieces.h"
#include "core/bodies/recent_steps.h"
#include "core/geometry/mesh/mesh.h"
#include "core/geometry/obstacle.h"

namespace spindrift::inline bodies {
namespace {

// Bullet's tolerances suit things about one unit across, so its unit is ten spacings whatever the scene's size.
constexpr double spacingsPerUnit = 10;
constexpr double margin = 0.005;  // units
constexpr double friction = 0.5;  // between any two solids
// A load gets through a body that is a hundred times lighter only in some hundred iterations.
constexpr int mostIterations = 1000;
constexpr double speedTolerance = 1e-5;  // of the fastest solid, by which the last iteration may change a contact

btVector3 toBullet(const Vec3d& v) {
    return {v.x, v.y, v.z};
}

Vec3d fromBullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

btMatrix3x3 toBullet(const glm::dmat3& m) {
    return btMatrix3x3(toBullet(m[0]), toBullet(m[1]), toBullet(m[2])).transpose();
}

glm::dmat3 fromBullet(const btMatrix3x3& m) {
    return {fromBullet(m.getColumn(0)), fromBullet(m.getColumn(1)), fromBullet(m.getColumn(2))};
}

/// One solid in Bullet's world, with everything that Bullet points at.
class Collider {
public:
    Collider(const Solid& solid, const Body& body, double spacing)
        : unit_(spacingsPerUnit * spacing), isMoved_(solid.motion.has_value()) {
        // Bullet wants a body's frame at its centre of mass and along its principal axes.
        btMatrix3x3 inverseInertia =
            toBullet(body.localInverseInertia * (body.isFree() ? 1 / body.inverseMass : 0) * unit_ * unit_);
        btMatrix3x3 axes = btMatrix3x3::getIdentity();
        btVector3 inertia(0, 0, 0);
        if (body.isFree()) {
            inverseInertia.diagonalize(axes, 1e-12, 50);
            for (int k = 0; k < 3; ++k) inertia[k] = 1 / inverseInertia[k][k];
        }
        frame_ = {fromBullet(axes), body.localCenter};
        addShape(solid.shape, body.isFree(), spacing);

        mass_ = body.isFree() ? 1 / (body.inverseMass * std::pow(unit_, 3)) : 0;
        inertia_ = inertia * mass_;
    }

    btRigidBody* rigid() const { return rigid_.get(); }
    double unit() const { return unit_; }
    bool isFree() const { return mass_ > 0; }

    /// With nothing left of earlier steps. The old one must be in no world.
    btRigidBody* renew(const Body& body) {
        rigid_ = std::make_unique<btRigidBody>(mass_, nullptr, &compound_, inertia_);
        rigid_->setCenterOfMassTransform(transformOf(body.previousPose.after(frame_)));
        rigid_->setFriction(std::sqrt(friction));  // Bullet multiplies those of the two
        if (isMoved_) rigid_->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        if (isMoved_ || isFree()) rigid_->setActivationState(DISABLE_DEACTIVATION);
        return rigid_.get();
    }

    void load(const Body& body) const {
        if (isMoved_) rigid_->setWorldTransform(transformOf(body.pose.after(frame_)));
        if (!body.isFree()) return;
        rigid_->setCenterOfMassTransform(transformOf(body.pose.after(frame_)));
        rigid_->setLinearVelocity(toBullet(body.velocity.linear / unit_));
        rigid_->setAngularVelocity(toBullet(body.velocity.angular));
    }

    void store(Body& body) const {
        if (!body.isFree()) return;
        const btTransform& transform = rigid_->getWorldTransform();
        body.pose =
            Pose{fromBullet(transform.getBasis()), unit_ * fromBullet(transform.getOrigin())}.after(frame_.inverse());
        body.velocity = {unit_ * fromBullet(rigid_->getLinearVelocity()), fromBullet(rigid_->getAngularVelocity())};
    }

private:
    btTransform transformOf(const Pose& pose) const {
        return btTransform(toBullet(pose.rotation), toBullet(pose.translation / unit_));
    }

    void addPart(std::unique_ptr<btCollisionShape> part, const Pose& pose) {
        part->setMargin(margin);
        compound_.addChildShape(transformOf(frame_.inverse().after(pose)), parts_.emplace_back(std::move(part)).get());
    }

    void addBox(const BoxShape& box) {
        const Vec3d half = glm::max((box.max - box.min) / (2 * unit_), 2 * margin);
        addPart(std::make_unique<btBoxShape>(toBullet(half)), {.translation = (box.min + box.max) / 2.0});
    }

    void addHulls(const MeshShape& file, double spacing) {
        for (const ConvexPiece& piece : convexPiecesOf(file, spacing)) {
            auto hull = std::make_unique<btConvexHullShape>();
            for (const Vec3d& corner : piece) hull->addPoint(toBullet(corner / unit_), false);
            hull->setMargin(margin);
            hull->recalcLocalAabb();
            addPart(std::move(hull), {});
        }
    }

    void addTriangles(const TriangleMesh& mesh) {
        for (const TriangleMesh::Triangle& triangle : mesh.triangles) {
            const auto [a, b, c] = mesh.cornersOf(triangle);
            triangles_.addTriangle(toBullet(a / unit_), toBullet(b / unit_), toBullet(c / unit_));
        }
        addPart(std::make_unique<btBvhTriangleMeshShape>(&triangles_, false), {});
    }

    void addShape(const Shape& shape, bool isFree, double spacing) {
        std::visit(
            Overloaded{
                [&](const BoxShape& box) { addBox(box); },
                [&](const TankShape& tank) {
                    for (const BoxShape& wall : wallsOf(tank, spacing)) addBox(wall);
                },
                [&](const SphereShape& ball) {
                    addPart(std::make_unique<btSphereShape>(ball.radius / unit_), {.translation = ball.center});
                },
                [&](const CylinderShape& rod) {
                    const Vec3d half(rod.radius, rod.radius, glm::distance(rod.from, rod.to) / 2);
                    addPart(std::make_unique<btCylinderShapeZ>(toBullet(glm::max(half / unit_, 2 * margin))),
                            {axesAlong(rod.to - rod.from), (rod.from + rod.to) / 2.0});
                },
                [&](const MeshShape& file) { isFree ? addHulls(file, spacing) : addTriangles(file.mesh->triangles()); },
                [](const auto&) {},  // only fluids have other shapes
            },
            shape);
    }

    double unit_;  // m
    bool isMoved_;
    double mass_ = 0;
    btVector3 inertia_{0, 0, 0};
    Pose frame_;  // Bullet's frame in the shape's
    btTriangleMesh triangles_;
    std::vector<std::unique_ptr<btCollisionShape>> parts_;
    btCompoundShape compound_;
    std::unique_ptr<btRigidBody> rigid_;
};

struct ContactStep {
    double dt = 0;
    std::vector<Body> bodies;

    void transfer(Archive& archive) { archive(dt, bodies); }
};

struct Dynamics {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

}  // namespace

struct ContactWorld::Bullet {
    std::vector<std::unique_ptr<Collider>> colliders;  // first, so that they outlive the world
    std::optional<Dynamics> dynamics;
    RecentSteps<ContactStep> recent;

    btDiscreteDynamicsWorld& worldFor(const ContactStep& step) {
        if (dynamics) return dynamics->world;
        btDiscreteDynamicsWorld& world = dynamics.emplace().world;
        world.setGravity({0, 0, 0});
        world.getSolverInfo().m_numIterations = mostIterations;
        world.getSolverInfo().m_warmstartingFactor = 1;  // or else a stack would lose some of its support in each step
        world.getSolverInfo().m_splitImpulsePenetrationThreshold = 0;  // pushing bodies apart must give them no speed
        for (std::size_t i = 0; i < colliders.size(); ++i) world.addRigidBody(colliders[i]->renew(step.bodies[i]));
        return world;
    }

    void take(const ContactStep& step) {
        btDiscreteDynamicsWorld& world = worldFor(step);
        double fastest = 0;
        for (std::size_t i = 0; i < colliders.size(); ++i) {
            const Collider& collider = *colliders[i];
            if (collider.isFree() && !step.bodies[i].isFree() && collider.rigid()->isInWorld())
                world.removeRigidBody(collider.rigid());
            collider.load(step.bodies[i]);
            fastest = std::max(fastest, step.bodies[i].topSpeed() / collider.unit());
        }
        world.getSolverInfo().m_leastSquaresResidualThreshold = std::pow(speedTolerance * fastest, 2);
        world.stepSimulation(step.dt, 0);
    }

    void rebuild() {
        dynamics.reset();
        for (const ContactStep& step : recent.all()) take(step);
    }
};

ContactWorld::ContactWorld(std::span<const Solid> solids, std::span<const Body> bodies, double spacing)
    : bullet_(std::make_unique<Bullet>()) {
    for (std::size_t i = 0; i < solids.size(); ++i)
        bullet_->colliders.push_back(std::make_unique<Collider>(solids[i], bodies[i], spacing));
}

ContactWorld::~ContactWorld() = default;

void ContactWorld::step(std::span<Body> bodies, double dt) {
    if (bullet_->recent.forgetOld()) bullet_->rebuild();
    bullet_->take(bullet_->recent.add({dt, {bodies.begin(), bodies.end()}}));
    for (std::size_t i = 0; i < bodies.size(); ++i) bullet_->colliders[i]->store(bodies[i]);
}

void ContactWorld::transfer(Archive& archive) {
    archive(bullet_->recent);
    if (!archive.isLoading()) return;
    const auto isSound = [](const Body& body) {
        return isTame(body.pose) && isTame(body.previousPose) && body.velocity.dot(body.velocity) < 1e20;
    };
    for (const ContactStep& step : bullet_->recent.all())
        Archive::require(step.dt > 0 && step.dt < 1e9 && step.bodies.size() == bullet_->colliders.size() &&
                         std::ranges::all_of(step.bodies, isSound));
    bullet_->rebuild();
}

}  // namespace spindrift::inline bodies
