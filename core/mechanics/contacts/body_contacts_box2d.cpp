#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/overloaded.h"
#include "core/mechanics/contacts/body_contacts.h"
#include "core/mechanics/contacts/impacts.h"

namespace spindrift::mechanics {
namespace {

// Box2D's tolerances are fixed lengths, so the scene is scaled to suit them. Its time is counted in steps.
constexpr double thinnestBody = 2;
constexpr double widestRoom = 4000;
constexpr double farthest = 1e6;   // beyond this, a body has left
constexpr double mostGrowth = 10;  // of the step, that impulses are scaled for
constexpr double mostSubsteps = 1000;
constexpr int fewestIterations = 20;
constexpr int mostIterations = 400;
constexpr int positionIterations = 6;

b2Vec2 toBox2d(const Vec2d& vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

Vec2d fromBox2d(const b2Vec2& vector) {
    return {vector.x, vector.y};
}

/// Box2D's polygons must be convex, anticlockwise, and have few corners.
std::vector<std::vector<Vec2d>> convexPartsOf(const PolygonShape& polygon) {
    std::vector<Vec2d> points = polygon.points;
    if (signedAreaOf(polygon) < 0) std::ranges::reverse(points);
    bool isConvex = points.size() <= b2_maxPolygonVertices;
    for (std::size_t i = 0; i < points.size() && isConvex; ++i) {
        const Vec2d& corner = points[(i + 1) % points.size()];
        isConvex = cross(corner - points[i], points[(i + 2) % points.size()] - corner) > 0;
    }
    if (isConvex) return {points};
    std::vector<std::vector<Vec2d>> triangles;
    const std::vector<Vec2d> corners = trianglesOf(polygon);
    for (auto first = corners.begin(); first != corners.end(); first += 3) triangles.emplace_back(first, first + 3);
    return triangles;
}

/// A load spreads through a stack as heat does, so the iterations go with the square of the most bodies that lie
/// between any one and a solid that is not free.
int velocityIterationsFor(const MultibodySystem& system, std::span<const Touch> touches) {
    std::vector<int> depths(system.size(), -1);
    for (const RigidPart& part : system.parts) depths[part.first] = part.isFree ? -1 : 0;
    int depth = 0;
    for (bool goesOn = true; goesOn && depth * depth < 2 * mostIterations;) {
        goesOn = false;
        for (const Touch& touch : touches) {
            for (const auto& [from, to] : {touch.solids, std::array{touch.solids[1], touch.solids[0]}}) {
                if (depths[from] != depth || depths[to] >= 0) continue;
                depths[to] = depth + 1;
                goesOn = true;
            }
        }
        if (goesOn) ++depth;
    }
    return std::clamp(depth * depth / 2, fewestIterations, mostIterations);
}

}  // namespace

class BodyContacts::World final : public b2ContactListener {
public:
    World(const MultibodySystem& system, const Bounds& room) : system_(&system), origin_(room.center()) {
        double thinnest = largest(room.size());
        double heaviest = 0;
        for (const RigidPart& part : system.parts) {
            if (part.isFree) thinnest = std::min(thinnest, part.thickness);
            heaviest = std::max(heaviest, system.mass[part.first]);
        }
        scale_ = std::min(thinnestBody / thinnest, widestRoom / largest(room.size()));
        world_.SetAllowSleeping(false);
        world_.SetContinuousPhysics(false);
        world_.SetContactListener(this);
        for (RigidPart part : system.parts) {
            // The ground's walls are given in the scene's coordinates, which may be too large for floats.
            const Vec2d shift = part.first == system.ground().first ? origin_ : Vec2d(0);
            part.center += shift;
            b2BodyDef definition;
            definition.type = part.isFree ? b2_dynamicBody : b2_kinematicBody;
            definition.position = toBox2d(scale_ * (pairAt(system.start.position, part.first) + shift - origin_));
            definition.userData.pointer = members_.size();
            b2Body* const body = world_.CreateBody(&definition);
            members_.push_back({body, part.first, part.isFree, shift});
            for (const Outline& piece : part.pieces) addPiece(*body, part, piece);
            const b2MassData mass{static_cast<float>(system.mass[part.first] / heaviest), b2Vec2_zero,
                                  static_cast<float>(system.mass[part.first + 2] / heaviest * scale_ * scale_)};
            body->SetMassData(&mass);
        }
    }

    bool resolve(const State& before, double dt, double restingSpeed, State& state) {
        // The unit of time changes with the step, and so do the impulses that warm the solver up.
        const double ratio = lastStep_ > 0 ? std::min(dt / lastStep_, mostGrowth) : 1;
        lastStep_ = dt;
        for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
            for (b2ManifoldPoint& point : contact->GetManifold()->points) {
                point.normalImpulse *= static_cast<float>(ratio * ratio);
                point.tangentImpulse *= static_cast<float>(ratio * ratio);
            }
        }
        for (Member& member : members_) place(member, before, state, dt);
        bool touched = bounce(before, dt, restingSpeed, state);
        advance(state, dt);
        for (const Member& member : members_) {
            if (!member.touches || !member.isFree) continue;
            touched = true;
            const b2Body& body = *member.body;
            const std::size_t first = member.first;
            // A small shift would be lost in the rounding of a position, so it is put together from its parts.
            const Vec2d translation = fromBox2d(body.GetLinearVelocity());
            const Vec2d correction = fromBox2d(body.GetPosition() - (member.start + body.GetLinearVelocity()));
            const Vec2d position = pairAt(before.position, first) + (translation + correction) / scale_;
            for (int axis = 0; axis < 2; ++axis) {
                state.position[first + axis] = position[axis];
                state.velocity[first + axis] = translation[axis] / (scale_ * dt);
            }
            state.position[first + 2] = before.position[first + 2] + (body.GetAngle() - member.angle);
            state.velocity[first + 2] = body.GetAngularVelocity() / dt;
        }
        return touched;
    }

    /// A body that rebounds leaves the overlap by its own motion. To push it out would add energy.
    void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override {
        contact->SetRestitutionThreshold(b2_maxFloat);
        if (rebounding_.contains(contact)) return contact->SetEnabled(false);
        memberOf(contact->GetFixtureA()).touches = memberOf(contact->GetFixtureB()).touches = true;
    }

private:
    struct Member {
        b2Body* body;
        std::size_t first;
        bool isFree;
        Vec2d shift;  // of the point that Box2D places, from the centre of mass
        bool touches = false;
        b2Vec2 start{0, 0};
        float angle = 0;
    };

    Member& memberOf(b2Fixture* fixture) { return members_[fixture->GetBody()->GetUserData().pointer]; }

    Touch touchOf(b2Contact& contact) {
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        Touch touch{{static_cast<std::uint32_t>(memberOf(contact.GetFixtureA()).first),
                     static_cast<std::uint32_t>(memberOf(contact.GetFixtureB()).first)},
                    glm::normalize(fromBox2d(manifold.normal)),
                    {},
                    contact.GetFriction(),
                    contact.GetRestitution()};
        for (const b2Vec2& point : std::span(manifold.points).first(contact.GetManifold()->pointCount))
            touch.points.push_back(origin_ + fromBox2d(point) / scale_);
        return touch;
    }

    /// Impacts take no time, and happen at the start of the step. Box2D's own would also turn round the speed that
    /// gravity adds within it, and let all the bodies of a row rebound at once.
    bool bounce(const State& before, double dt, double restingSpeed, State& state) {
        rebounding_.clear();
        world_.Step(0, 0, 0);  // only finds the contacts
        std::vector<b2Contact*> contacts;
        std::vector<Touch> touches;
        for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
            if (contact->IsTouching()) touches.push_back(touchOf(*contacts.emplace_back(contact)));
        }
        iterations_ = velocityIterationsFor(*system_, touches);
        if (touches.empty()) return false;
        State rebounded = before;
        const bool bounced = resolveImpacts(*system_, touches, restingSpeed, rebounded);
        for (std::size_t i = 0; bounced && i < state.velocity.size(); ++i) {
            const double change = rebounded.velocity[i] - before.velocity[i];
            state.velocity[i] += change;
            state.position[i] += dt * change;
        }
        for (std::size_t k = 0; k < touches.size(); ++k) {
            if (touches[k].restitution > 0 && touches[k].partingSpeed(state) > 0 &&
                touches[k].partingSpeed(rebounded) > restingSpeed / 2)
                rebounding_.insert(contacts[k]);
        }
        return bounced;
    }

    /// Box2D caps the way and the turn in one of its steps, so a fast body needs several.
    void advance(const State& state, double dt) {
        double caps = 1;
        for (Member& member : members_) {
            member.touches = false;
            if (!member.body->IsEnabled()) continue;
            const Vec2d translation = scale_ * dt * pairAt(state.velocity, member.first);
            const double rotation = dt * state.velocity[member.first + 2];
            member.body->SetLinearVelocity(toBox2d(translation));
            member.body->SetAngularVelocity(static_cast<float>(rotation));
            caps = std::max(
                {caps, 2 * glm::length(translation) / b2_maxTranslation, 2 * std::abs(rotation) / b2_maxRotation});
        }
        const auto substeps = static_cast<int>(std::ceil(std::min(caps, mostSubsteps)));
        for (int k = 0; k < substeps; ++k)
            world_.Step(1.0F / static_cast<float>(substeps), iterations_, positionIterations);
    }

    void place(Member& member, const State& before, const State& state, double dt) const {
        const Vec2d position = scale_ * (pairAt(before.position, member.first) + member.shift - origin_);
        const Vec2d translation = scale_ * dt * pairAt(state.velocity, member.first);
        const double rotation = dt * state.velocity[member.first + 2];
        const bool isInReach = glm::length(position) + glm::length(translation) + std::abs(rotation) < farthest;
        member.body->SetEnabled(isInReach);
        if (!isInReach) return;
        member.start = toBox2d(position);
        member.angle = static_cast<float>(std::remainder(before.position[member.first + 2], glm::radians(360.0)));
        member.body->SetTransform(member.start, member.angle);
    }

    void addPiece(b2Body& body, const RigidPart& part, const Outline& piece) const {
        const auto addShape = [&](const b2Shape& shape) {
            b2FixtureDef fixture;
            fixture.shape = &shape;
            fixture.friction = static_cast<float>(part.friction);
            fixture.restitution = static_cast<float>(part.restitution);
            body.CreateFixture(&fixture);
        };
        const auto addCircle = [&](const Vec2d& center, double radius) {
            b2CircleShape circle;
            circle.m_p = toBox2d(scale_ * (center - part.center));
            circle.m_radius =
                static_cast<float>(scale_ * radius) + b2_linearSlop / 2;  // so that a row of balls touches
            addShape(circle);
        };
        // Filled in directly, since Set() stops the program at a sliver.
        const auto addConvex = [&](const std::vector<Vec2d>& corners) {
            b2PolygonShape polygon;
            polygon.m_count = static_cast<int>(corners.size());
            polygon.m_centroid = toBox2d(scale_ * (outlineMomentsOf(PolygonShape{corners}).center - part.center));
            for (std::size_t i = 0; i < corners.size(); ++i) {
                polygon.m_vertices[i] = toBox2d(scale_ * (corners[i] - part.center));
                polygon.m_normals[i] =
                    toBox2d(leftPerp(glm::normalize(corners[i] - corners[(i + 1) % corners.size()])));
            }
            addShape(polygon);
        };
        const auto addStroke = [&](const StrokeShape& stroke) {
            for (std::size_t i = 0; i < stroke.points.size(); ++i) {
                const Vec2d& to = stroke.points[i];
                const Vec2d& from = stroke.points[i > 0 ? i - 1 : 0];
                addCircle(to, stroke.radius);
                if (from == to) continue;
                const Vec2d side = stroke.radius * leftPerp(glm::normalize(to - from));
                addConvex({from - side, to - side, to + side, from + side});
            }
        };
        std::visit(
            Overloaded{[&](const SphereShape& circle) { addCircle(circle.center, circle.radius); },
                       [&](const PolygonShape& polygon) { std::ranges::for_each(convexPartsOf(polygon), addConvex); },
                       [&](const StrokeShape& stroke) { addStroke(stroke); },
                       [](const AirfoilShape&) {},  // its piece is a polygon
                       [&](const auto& box) { addConvex(cornersOf({box.min, box.max}).points); }},
            piece);
    }

    const MultibodySystem* system_;
    b2World world_{b2Vec2_zero};
    std::vector<Member> members_;
    Vec2d origin_;
    double scale_ = 1;  // Box2D's lengths in a metre
    double lastStep_ = 0;
    int iterations_ = fewestIterations;
    std::set<const b2Contact*> rebounding_;
};

BodyContacts::BodyContacts(const MultibodySystem& system, const Bounds& room) : system_(&system), room_(room) {
    if (std::ranges::any_of(system.parts, &RigidPart::isFree)) world_ = std::make_unique<World>(system, room);
}

BodyContacts::~BodyContacts() = default;

bool BodyContacts::resolve(const State& before, double dt, double restingSpeed, State& state) {
    if (!world_) return false;
    if (recent_.forgetOld()) rebuild();
    const auto ofSolids = [first = static_cast<std::ptrdiff_t>(system_->parts.front().first)](const State& all) {
        return State{{all.position.begin() + first, all.position.end()},
                     {all.velocity.begin() + first, all.velocity.end()}};
    };
    recent_.add({ofSolids(before), ofSolids(state), dt, restingSpeed});
    return world_->resolve(before, dt, restingSpeed, state);
}

void BodyContacts::rebuild() {
    world_ = std::make_unique<World>(*system_, room_);
    const auto whole = [&](State part) {
        for (Coordinates* values : {&part.position, &part.velocity}) {
            values->insert(values->begin(), system_->parts.front().first, 0);
            Archive::require(values->size() == system_->size());
        }
        return part;
    };
    for (const Step& step : recent_.all()) {
        // Box2D stops the program at a number that is not finite.
        const auto isFinite = [](double value) { return std::isfinite(value); };
        Archive::require(step.dt > 0 && isFinite(step.dt + step.restingSpeed) &&
                         std::ranges::all_of(step.before.position, isFinite));
        State after = whole(step.after);
        world_->resolve(whole(step.before), step.dt, step.restingSpeed, after);
    }
}

void BodyContacts::transfer(Archive& archive) {
    archive(recent_);
    if (archive.isLoading() && world_) rebuild();
}

}  // namespace spindrift::mechanics
