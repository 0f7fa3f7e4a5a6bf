#include "core/grid/model/plane_grid.h"
#include "core/scene/checks/key_error.h"
#include "ui/document/side_parts.h"
#include "ui/engines/grid/document/plane_toolkit.h"

namespace spindrift::grid {
namespace {

constexpr std::size_t mostListedBranches = 40;

template <class Object>
Sections outlinedSections(const QString& title, const std::string& path, const Scene& scene, const ListOf<Object>& list,
                          std::size_t index) {
    const QStringList shapeTitles{ToolkitText::tr("Box"),     ToolkitText::tr("Circle"), ToolkitText::tr("Tank"),
                                  ToolkitText::tr("Polygon"), ToolkitText::tr("Stroke"), ToolkitText::tr("Airfoil")};
    const Finder<Object> find = finderOf(list, index);
    Sections sections{sectionOf(title, path, find),
                      {shapeTitles.at(static_cast<qsizetype>(list(scene).at(index).shape.index())), path + "shape.",
                       [find](Scene& edited) { return outlineParameters(find(edited).shape); }}};
    const auto* stroke = std::get_if<StrokeShape>(&list(scene).at(index).shape);
    const std::size_t branches = stroke != nullptr ? std::min(stroke->branches.size(), mostListedBranches) : 0;
    const auto branchesOf = [find](Scene& edited) -> auto& {
        return std::get<StrokeShape>(find(edited).shape).branches;
    };
    for (std::size_t i = 0; i < branches; ++i) {
        const auto remove = [=](Scene& edited) {
            branchesOf(edited).erase(branchesOf(edited).begin() + static_cast<std::ptrdiff_t>(i));
        };
        sections.push_back({ToolkitText::tr("Branch %1").arg(i + 1),
                            keyOf(path + "shape.branches", i, ""),
                            [=](Scene& edited) { return branchesOf(edited).at(i).parameters(); },
                            {{ToolkitText::tr("Remove"), remove}}});
    }
    return sections;
}

Section planeDomainSection(const Scene& scene) {
    if (scene.domain)
        return {ToolkitText::tr("Domain"), "domain.",
                [](Scene& edited) { return flattened(edited.domain.value().parameters()); }};
    return unsetDomainSection([](const Scene& edited) { return planeGridOf(edited).bounds(); });
}

}  // namespace

Sections planeSectionsOf(const Scene& scene, std::string_view list, std::size_t index) {
    const std::string path = keyOf(list, index, "");
    if (list == "fluids")
        return outlinedSections<Patch>(ToolkitText::tr("Liquid"), path, scene, planeLists::fluids, index);
    if (list == "patches")
        return outlinedSections<Patch>(ToolkitText::tr("Patch"), path, scene, planeLists::patches, index);
    if (list == "sinks")
        return outlinedSections<PlaneDrain>(ToolkitText::tr("Sink"), path, scene, planeLists::drains, index);
    if (list == "emitters")
        return {sectionOf(ToolkitText::tr("Emitter"), path, finderOf<PlaneEmitter>(planeLists::emitters, index))};
    if (list == "probes") return {probeSection(index)};
    Sections sections = outlinedSections<PlaneSolid>(ToolkitText::tr("Solid"), path, scene, planeLists::solids, index);
    addMotionSections(sections, planeOf(scene).solids.at(index).motion, path + "motion.",
                      [index](Scene& edited) -> auto& { return planeOf(edited).solids.at(index).motion; });
    return sections;
}

Sections planeSettingsOf(const Scene& scene, std::string_view key) {
    if (key == "solver")
        return {{ToolkitText::tr("Solver"), "solver.", [](Scene& edited) { return edited.solverParameters(); }}};
    if (key == "view") {
        return {{ToolkitText::tr("Look"), "view.", [](Scene& edited) { return edited.viewParameters(); }},
                {ToolkitText::tr("Camera"), "view.camera.",
                 [](Scene& edited) { return edited.view.camera.planeParameters(); }}};
    }
    Sections sections{
        {ToolkitText::tr("Scene"), "", [](Scene& edited) { return allBut(edited.parameters(), {"cells", "spacing"}); }},
        {ToolkitText::tr("Resolution"), "",
         [](Scene& edited) { return only(edited.parameters(), {"cells", "spacing"}); }},
        planeDomainSection(scene),
        materialSection("", [](Scene& edited) -> auto& { return planeOf(edited).material; }),
        {ToolkitText::tr("Heat"), "heat.", [](Scene& edited) { return planeOf(edited).heat.parameters(); }},
        {ToolkitText::tr("Dye"), "dye.", [](Scene& edited) { return planeOf(edited).dye.parameters(); }}};
    const bool hasSides = scene.domain || scene.can().hasCells;
    for (std::size_t side = 0; side < planeOf(scene).sides.size() && hasSides; ++side) {
        const auto find = [side](Scene& edited) -> Side& { return planeOf(edited).sides.at(side); };
        sections.push_back(sideSection(side, find, &Side::planeParameters));
    }
    return sections;
}

}  // namespace spindrift::grid
