#include "core/scene/splishsplash.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numbers>
#include <set>

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/geometry/mesh_file.h"
#include "core/scene/key_error.h"
#include "core/scene/object_reader.h"
#include "core/scene/objects.h"

namespace spindrift {
namespace {

/// One of their objects. Their files hold many keys that mean nothing here, so unknown ones are passed over.
class Foreign {
public:
    Foreign(const Json* json, std::string path)
        : json_(json != nullptr ? *json : Json::object()), path_(std::move(path)) {
        if (!json_.is_object()) throw KeyError(path_, message("must be an object"));
    }

    const Json& json() const { return json_; }
    bool has(const char* key) const { return json_.contains(key); }
    std::string pathOf(std::string_view key) const { return ObjectReader(json_, path_).pathOf(key); }
    Foreign part(const std::string& key) const { return {json_.contains(key) ? &json_[key] : nullptr, pathOf(key)}; }

    template <class Value>
    Value get(const char* key, Value value, Range range = {}) const {
        ObjectReader(json_, path_).readOne({.key = key, .target = &value, .range = range});
        return value;
    }
    /// They also write 0 and 1.
    bool isOn(const char* key) const {
        return has(key) && (json_[key].is_number() ? json_[key] != 0 : get(key, false));
    }

    std::vector<Foreign> list(const char* key) const {
        std::vector<Foreign> items;
        ObjectReader(json_, path_).forEach(key, [&](const ObjectReader&) {
            items.emplace_back(&json_[key][items.size()], fmt::format("{}[{}]", key, items.size()));
        });
        return items;
    }

    glm::dmat3 turn() const {
        const Vec3d axis = get("rotationAxis", Vec3d(1, 0, 0));
        return glm::length(axis) > 0 ? turnAbout(get("rotationAngle", 0.0) * glm::normalize(axis)) : glm::dmat3(1);
    }

private:
    Json json_;
    std::string path_;
};

double neat(double value) {
    return parseNumber(fmt::format("{:.10g}", std::abs(value) < 1e-12 ? 0 : value)).value_or(0);
}

Json neat(const Vec3d& vector) {
    return {neat(vector.x), neat(vector.y), neat(vector.z)};
}

/// The box that a mesh is, if it is one.
std::optional<Bounds> boxOf(const TriangleMesh& file) {
    const TriangleMesh mesh = welded(file);
    Bounds box;
    for (const Vec3d& vertex : mesh.vertices) box.include(vertex);
    const auto isCorner = [&](const Vec3d& vertex) {
        return largest(glm::min(vertex - box.min, box.max - vertex)) < 1e-6 * largest(box.size());
    };
    const bool isBox =
        mesh.vertices.size() == 8 && mesh.triangles.size() == 12 && std::ranges::all_of(mesh.vertices, isCorner);
    return isBox ? std::optional(box) : std::nullopt;
}

class Translator {
public:
    Translator(const Json& json, std::filesystem::path folder, std::vector<std::string>& notes)
        : root_(&json, ""),
          settings_(root_.part("Configuration")),
          folder_(std::move(folder)),
          notes_(&notes),
          spacing_(2 * settings_.get("particleRadius", 0.025, positive)) {}

    Json translate() {
        const Foreign material = usedMaterial();
        refuseWhatIsLacking(material);
        note(message(
            "This scene comes from SPlisHSPlasH. Its walls, kernels and time steps are replaced by Spindrift's own."));
        if (!root_.list("Materials").empty() && material.pathOf("") == settings_.pathOf(""))
            note(message("No entry of Materials has the id of the fluid, so it gets the default material."));
        translateSettings();
        translateMaterial(material);
        for (const Foreign& block : root_.list("FluidBlocks")) addBlock(block);
        for (const Foreign& model : root_.list("FluidModels")) addModel(model);
        for (const Foreign& body : root_.list("RigidBodies")) addBody(body);
        for (const Foreign& emitter : root_.list("Emitters")) addEmitter(emitter, material);
        return scene_;
    }

private:
    void note(const std::string& text) {
        if (std::ranges::count(*notes_, text) == 0) notes_->push_back(text);
    }

    std::set<std::string> usedMaterialNames() const {
        std::set<std::string> names;
        for (const char* list : {"FluidBlocks", "FluidModels", "Emitters"}) {
            for (const Foreign& item : root_.list(list)) names.insert(item.get<std::string>("id", "Fluid"));
        }
        return names;
    }

    Foreign usedMaterial() const {
        const std::set<std::string> used = usedMaterialNames();
        for (const Foreign& material : root_.list("Materials")) {
            if (used.contains(material.get<std::string>("id", "Fluid"))) return material;
        }
        return settings_;  // where older scenes have these keys
    }

    void refuseWhatIsLacking(const Foreign& material) const {
        std::vector<std::string> lacking;
        if (settings_.isOn("sim2D")) lacking.emplace_back(message("2D SPH (sim2D)"));
        if (!settings_.get<std::string>("scriptFile", "").empty())
            lacking.emplace_back(message("scripts (scriptFile)"));
        if (material.get("elasticityMethod", 0) != 0) lacking.emplace_back(message("elasticity (elasticityMethod)"));
        if (usedMaterialNames().size() > 1) lacking.emplace_back(message("several phases (Materials)"));
        if (!root_.list("AnimationFields").empty()) lacking.emplace_back(message("animation fields (AnimationFields)"));
        for (const auto& item : root_.json().items()) {
            const bool isRigidPart = item.key().ends_with("Joints") || item.key().ends_with("Springs") ||
                                     item.key() == "TriangleModels" || item.key() == "TetModels";
            if (isRigidPart && !item.value().empty())
                lacking.push_back(message("joints or soft bodies ({})", excerpt(item.key())));
        }
        if (std::ranges::any_of(root_.list("RigidBodies"), [](const Foreign& body) { return body.isOn("isAnimated"); }))
            lacking.emplace_back(message("bodies that a script moves (isAnimated)"));
        if (lacking.empty()) return;
        throw InputError(message("this SPlisHSPlasH scene needs {}, which Spindrift does not have",
                                 listOf(std::vector<std::string_view>(lacking.begin(), lacking.end()), "and")));
    }

    void translateSettings() {
        constexpr std::array theirs{"WCSPH", "PCISPH", "PBF", "IISPH", "DFSPH", "Projective Fluids", "ICSPH"};
        constexpr std::array ours{"wcsph", "iisph", "iisph", "iisph", "dfsph", "iisph", "iisph"};
        const int method = settings_.get("simulationMethod", 4, {0, theirs.size() - 1});
        if (lowerCase(theirs.at(method)) != ours.at(method))
            note(message("{} is replaced by iisph.", theirs.at(method)));
        const double percent = settings_.part(theirs.at(method))
                                   .get("maxError", settings_.get("maxError", method == 0 ? 1 : 0.01), nonNegative);
        const double end = std::max(settings_.get("stopAt", 0.0), settings_.get("pauseAt", 0.0));
        if (end > 0) scene_["duration"] = end;
        scene_["gravity"] = neat(settings_.get("gravitation", Vec3d(0, -9.81, 0)));
        scene_["spacing"] = neat(spacing_);
        scene_["solver"] = {{"method", ours.at(method)},
                            {"max_density_error", neat(std::clamp(percent / 100, 1e-6, 0.1))}};
        if (settings_.has("cameraPosition")) {
            scene_["view"]["camera"] = {{"position", neat(settings_.get("cameraPosition", Vec3d(0)))},
                                        {"target", neat(settings_.get("cameraLookat", Vec3d(0)))},
                                        {"field_of_view", 40}};
        }
    }

    /// Each method keeps its numbers in an object that is named after its paper.
    static double coefficientOf(const Foreign& material, const char* key, double usual) {
        for (const auto& item : material.json().items()) {
            if (item.value().is_object() && item.value().contains(key))
                return material.part(item.key()).get(key, usual, nonNegative);
        }
        return material.get(key, usual, nonNegative);
    }

    void translateMaterial(const Foreign& material) {
        const double density = material.get("density0", 1000.0, positive);
        const bool isViscous = material.get("viscosityMethod", 1) != 0;
        const double viscosity = isViscous ? density * coefficientOf(material, "viscosity", 0.01) : 0;
        if (isViscous) note(message("The viscosity is taken as kinematic, which gives {:.4g} Pa s.", viscosity));
        sticks_ = isViscous && coefficientOf(material, "viscosityBoundary", 0) > 0;
        if (sticks_) note(message("The viscosity at the boundary becomes no-slip walls."));
        double tension = 0;
        if (material.get("surfaceTensionMethod", 0) != 0) {
            // Their coefficients have no unit. This takes one as 1 m^2/s^2 across a layer of particles.
            tension = std::min(coefficientOf(material, "surfaceTension", 0.05), 1.0) * density * spacing_;
            note(message("The coefficient of surface tension has no unit; it is guessed to be {:.3g} N/m.", tension));
        }
        if (material.get("vorticityMethod", 0) != 0) note(message("The model of vorticity is left out."));
        if (material.get("dragMethod", 0) != 0) note(message("The drag of the air is left out."));
        material_ = {{"density", density}, {"viscosity", neat(viscosity)}, {"surface_tension", neat(tension)}};
    }

    Json& addFluid(const Foreign& source, const Json& shape) {
        if (source.get("initialAngularVelocity", Vec3d(0)) != Vec3d(0))
            note(message("A fluid's initial spin is left out."));
        if (source.get("denseMode", 0) != 0) note(message("Dense packings become a cubic lattice."));
        return scene_["fluids"].emplace_back(Json{{"name", fmt::format("fluid {}", scene_["fluids"].size() + 1)},
                                                  {"shape", shape},
                                                  {"material", material_},
                                                  {"velocity", neat(source.get("initialVelocity", Vec3d(0)))}});
    }

    /// Their first particle lies a whole spacing inside the block, and ours half of one.
    void addBlock(const Foreign& block) {
        const auto corner = [&](const char* key) {
            return block.get("scale", Vec3d(1)) * block.get(key, Vec3d(0)) + block.get("translation", Vec3d(0));
        };
        const Vec3d counts = glm::round((corner("end") - corner("start")) / spacing_) - 1.0;
        if (smallest(counts) <= 1) {
            note(message("{} is too thin to hold particles, and is left out.", block.pathOf("end")));
            return;
        }
        const Vec3d low = corner("start") + spacing_ / 2;
        addFluid(block, {{"type", "box"}, {"min", neat(low)}, {"max", neat(low + counts * spacing_)}});
    }

    static void place(const Foreign& source, Json& object) {
        object["position"] = neat(source.get("translation", Vec3d(0)));
        object["rotation"] = neat(anglesOfTurn(source.turn()));
    }

    static Json fileShape(const char* type, const std::string& file, const Vec3d& scale) {
        Json shape{{"type", type}, {"file", file}, {"scale", scale.x}};
        if (scale != Vec3d(scale.x)) shape["stretch"] = neat(scale / scale.x);
        return shape;
    }

    void addModel(const Foreign& model) {
        const auto file = model.get<std::string>("particleFile", "");
        const bool isMesh = !lowerCase(file).ends_with(".bgeo");
        place(model,
              addFluid(model, fileShape(isMesh ? "mesh" : "particles", file, model.get("scale", Vec3d(1), positive))));
    }

    void addBody(const Foreign& body) {
        const auto file = body.get<std::string>("geometryFile", "");
        const Vec3d scale = body.get("scale", Vec3d(1), positive);
        const bool isFree = body.isOn("isDynamic");
        const bool isVessel = !isFree && (body.has("mapInvert") ? body.isOn("mapInvert") : body.isOn("isWall"));
        const std::optional<Bounds> box =
            blaming(message("{} is \"{}\"", body.pathOf("geometryFile"), excerpt(file, 300)),
                    [&] { return boxOf(readMeshFile(folder_ / file)); });
        Json shape = fileShape("mesh", file, scale);
        if (isVessel) shape["interior"] = "hollow";
        if (box)
            shape = {
                {"type", isVessel ? "tank" : "box"}, {"min", neat(scale * box->min)}, {"max", neat(scale * box->max)}};
        if (box && isVessel) shape["lid"] = true;
        Json solid{{"name", fmt::format("{} {}", isVessel ? "vessel" : "body", scene_["solids"].size() + 1)},
                   {"shape", shape}};
        place(body, solid);
        if (sticks_) solid["wall"] = "no_slip";
        if (isFree) {
            solid["density"] = body.get("density", 1000.0, positive);
            solid["velocity"] = neat(body.get("velocity", Vec3d(0)));
            note(message("Free bodies get Spindrift's friction, and do not bounce."));
        }
        scene_["solids"].push_back(solid);
    }

    void addEmitter(const Foreign& source, const Foreign& material) {
        const double width = source.get("width", 5.0, positive);  // particles
        const double height = source.get("height", 5.0, positive);
        const double speed = source.get("velocity", 1.0, positive);
        const bool isRound = source.get("type", 0) == 1;
        const glm::dmat3 turn = source.turn();
        Json emitter{{"name", fmt::format("emitter {}", scene_["emitters"].size() + 1)},
                     {"position", neat(source.get("translation", Vec3d(0)))},
                     {"direction", neat(turn[0])},
                     {"speed", speed},
                     {"material", material_}};
        const bool isOnEdge = std::abs(glm::dot(axesAlong(turn[0])[0], turn[2])) < 0.7;
        if (isRound) emitter["radius"] = neat(width * spacing_ / 2);
        if (!isRound) emitter["width"] = neat((isOnEdge ? height : width) * spacing_);
        if (!isRound) emitter["height"] = neat((isOnEdge ? width : height) * spacing_);

        const double perSecond = (isRound ? std::numbers::pi / 4 * width : height) * width * speed / spacing_;
        const double budget = material.get("maxEmitterParticles", 10000.0, positive) / perSecond;  // s
        const double start = source.get("emitStartTime", 0.0, nonNegative);
        const double stop = source.get("emitEndTime", infinity, {0, infinity});
        if (stop > start + budget)
            note(message("An emitter stops when it has delivered maxEmitterParticles; particles are not reused."));
        emitter["start"] = start;
        emitter["stop"] = neat(std::min(stop, start + budget));
        scene_["emitters"].push_back(emitter);
    }

    Foreign root_, settings_;
    std::filesystem::path folder_;
    std::vector<std::string>* notes_;
    double spacing_;
    Json scene_{{"format", 1}};
    Json material_;
    bool sticks_ = false;
};

}  // namespace

bool isSplishSplashScene(const Json& json) {
    return json.is_object() && !json.contains("format") && json.contains("Configuration");
}

Json fromSplishSplash(const Json& json, const std::filesystem::path& folder, std::vector<std::string>& notes) {
    return Translator(json, folder, notes).translate();
}

}  // namespace spindrift
