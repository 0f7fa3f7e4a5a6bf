#if SPINDRIFT_EMBREE >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif
#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/system/parallel.h"
#include "ui/trace/ray_world.h"

namespace spindrift::inline trace {
namespace {

#if SPINDRIFT_EMBREE < 4
// Version 3 has no default context.
void rtcIntersect1(RTCScene scene, RTCRayHit* query) {
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    ::rtcIntersect1(scene, &context, query);
}

void rtcOccluded1(RTCScene scene, RTCRay* query) {
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    ::rtcOccluded1(scene, &context, query);
}
#endif

RTCRay embreeRayOf(const Ray& ray, float reach) {
    const auto& [origin, direction, time] = ray;
    return {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, time, reach, ~0U, 0, 0};
}

}  // namespace

struct RayWorld::Handles {
    template <class Type>
    using Owner = std::unique_ptr<Type, void (*)(Type*)>;

    Owner<RTCDeviceTy> device{rtcNewDevice(fmt::format("threads={}", threadCount()).c_str()), rtcReleaseDevice};
    std::vector<Owner<RTCSceneTy>> scenes;  // by layer
    unsigned bodies = 0;

    RTCScene sceneOf(Layer layer) const { return scenes[static_cast<std::size_t>(layer)].get(); }

    void check() const {
        const RTCError error = rtcGetDeviceError(device.get());
        if (error == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
        if (error != RTC_ERROR_NONE || !device)
            throw RunError(message("Embree cannot trace here; its error is {}", static_cast<int>(error)));
    }

    template <class Item>
    Item* newBuffer(RTCGeometry geometry, RTCBufferType type, unsigned slot, RTCFormat format,
                    std::size_t count) const {
        void* const items = rtcSetNewGeometryBuffer(geometry, type, slot, format, sizeof(Item), count);
        check();
        return static_cast<Item*>(items);
    }

    template <class Point>
    Owner<RTCGeometryTy> newGeometry(RTCGeometryType type, std::span<const Point> points,
                                     std::span<const Vec3> travel) const {
        Owner<RTCGeometryTy> geometry(rtcNewGeometry(device.get(), type), rtcReleaseGeometry);
        check();
        const unsigned steps = travel.empty() ? 1 : 2;
        rtcSetGeometryTimeStepCount(geometry.get(), steps);
        for (unsigned step = 0; step < steps; ++step) {
            const RTCFormat format = Point::length() == 3 ? RTC_FORMAT_FLOAT3 : RTC_FORMAT_FLOAT4;
            auto* stored = newBuffer<Point>(geometry.get(), RTC_BUFFER_TYPE_VERTEX, step, format, points.size());
            std::ranges::copy(points, stored);
            for (std::size_t i = 0; i < travel.size(); ++i)
                stored[i] += Point(Vec4((step == 0 ? -0.5F : 0.5F) * travel[i], 0));
        }
        return geometry;
    }

    void attach(RTCGeometry geometry, Layer layer) {
        rtcCommitGeometry(geometry);
        rtcAttachGeometryByID(sceneOf(Layer::All), geometry, bodies);
        if (layer != Layer::All) rtcAttachGeometryByID(sceneOf(layer), geometry, bodies);
        ++bodies;
        check();
    }
};

RayWorld::RayWorld() : handles_(std::make_unique<Handles>()) {
    handles_->check();
    for (int layer = 0; layer < 3; ++layer) {
        const auto& scene = handles_->scenes.emplace_back(rtcNewScene(handles_->device.get()), rtcReleaseScene);
        rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);  // a ray that slips between triangles loses its medium
    }
}

RayWorld::~RayWorld() = default;

void RayWorld::addMesh(std::span<const Vec3> points, std::span<const Vec3> travel, std::span<const Triangle> triangles,
                       Layer layer) {
    const auto geometry = handles_->newGeometry(RTC_GEOMETRY_TYPE_TRIANGLE, points, travel);
    std::ranges::copy(triangles, handles_->newBuffer<Triangle>(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0,
                                                               RTC_FORMAT_UINT3, triangles.size()));
    handles_->attach(geometry.get(), layer);
}

void RayWorld::addBalls(std::span<const Vec4> balls, std::span<const Vec3> travel, Layer layer) {
    handles_->attach(handles_->newGeometry(RTC_GEOMETRY_TYPE_SPHERE_POINT, balls, travel).get(), layer);
}

void RayWorld::commit() {
    for (const auto& scene : handles_->scenes) rtcCommitScene(scene.get());
    handles_->check();
}

std::optional<Hit> RayWorld::firstHit(const Ray& ray, Layer layer, float reach) const {
    RTCRayHit query{embreeRayOf(ray, reach), {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(handles_->sceneOf(layer), &query);
    const RTCHit& hit = query.hit;
    if (hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    const Vec3 normal = glm::normalize(Vec3d(hit.Ng_x, hit.Ng_y, hit.Ng_z + 1e-30));
    return Hit{query.ray.tfar, normal, {hit.u, hit.v}, hit.geomID, hit.primID};
}

bool RayWorld::isBlocked(const Ray& ray, Layer layer, float reach) const {
    RTCRay query = embreeRayOf(ray, reach);
    rtcOccluded1(handles_->sceneOf(layer), &query);
    return query.tfar < 0;
}

Bounds RayWorld::boundsOf(Layer layer) const {
    RTCBounds box{};
    rtcGetSceneBounds(handles_->sceneOf(layer), &box);
    return {{box.lower_x, box.lower_y, box.lower_z}, {box.upper_x, box.upper_y, box.upper_z}};
}

}  // namespace spindrift::inline trace
