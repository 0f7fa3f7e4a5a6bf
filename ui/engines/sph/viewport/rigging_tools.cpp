#include "ui/engines/sph/viewport/rigging_tools.h"

#include <QCoreApplication>
#include <QPainter>

#include "ui/engines/sph/document/sph_toolkit.h"
#include "ui/text/languages.h"
#include "ui/viewport/picking.h"

namespace spindrift::sph {
namespace {

struct RiggingText {
    Q_DECLARE_TR_FUNCTIONS(RiggingText)
};

/// The world's axis that points most nearly at the viewer.
Vec3d axisFacing(const Projector& projector) {
    const Vec3d back = -projector.ahead();
    int axis = 0;
    while (std::abs(back[axis]) < largest(glm::abs(back))) ++axis;
    return glm::dmat3(1)[axis];
}

/// Adds a link when the button is released. A scene says how things start, so a run that is under way restarts.
class RiggingTool final : public ViewportTool {
public:
    RiggingTool(Document& document, LiveRun& run, QString verb, LinkKind type)
        : document_(&document), run_(&run), verb_(std::move(verb)), link_{.type = type} {}

    /// A joint takes only a press on a free body, so that the camera can still be turned.
    bool press(const Pointer& pointer) override {
        if (run_->needsReset()) run_->reset();  // or it would pick among solids that the document no longer has
        if (!run_->stage()) return false;
        const End end = endAt(pointer.pixel, pointer.projector, run_->stage()->framed.center());
        if (link_.isJoint() && !isFree(end)) return false;
        ends_ = {end, end};
        solids_ = sphOf(document_->scene()).solids;
        axis_ = axisFacing(pointer.projector);
        return true;
    }

    void drag(const Pointer& pointer) override {
        if (ends_ && run_->stage() && !link_.isJoint())
            ends_->back() = endAt(pointer.pixel, pointer.projector, ends_->front().shown);
    }

    void release() override {
        auto ends = std::exchange(ends_, std::nullopt);
        // What was picked goes by its number, which an undo during the drag would have changed.
        if (!ends || document_->scene().engine != &sphDescriptor() || sphOf(document_->scene()).solids != solids_)
            return;
        auto& [from, to] = *ends;
        if (link_.isJoint()) from.mounting.solid.reset();
        if (!isFree(to)) std::swap(from, to);
        if (!isFree(to) || from.mounting.solid == to.mounting.solid) return;
        document_->edit(verb_, [&](Scene& scene) {
            addLink(scene, link_.type, ends->front().mounting, ends->back().mounting);
            if (link_.hasAxis()) sphOf(scene).constraints.back().axis = axis_;
        });
        if (run_->hasStarted()) run_->reset();
    }
    void cancel() override { ends_.reset(); }

    void paint(QPainter& painter, const Projector& projector, const std::optional<QPointF>& hover) const override {
        if (!run_->stage()) return;
        painter.setPen(QPen(QColor(0xf08c00), 2));
        if (hover) {
            const double radius = isFree(endAt(*hover, projector, run_->stage()->framed.center())) ? 8 : 3;
            painter.drawEllipse(*hover, radius, radius);
        }
        if (ends_ && projector.isAhead(ends_->front().shown) && projector.isAhead(ends_->back().shown))
            painter.drawLine(projector.pixelOf(ends_->front().shown), projector.pixelOf(ends_->back().shown));
    }

private:
    struct End {
        Mounting mounting;
        Vec3d shown;  // where it is in the frame on show
    };

    const Solid* solidAt(std::optional<std::size_t> index) const {
        if (!index || document_->scene().engine != &sphDescriptor()) return nullptr;
        const std::vector<Solid>& solids = sphOf(document_->scene()).solids;
        return *index < solids.size() ? &solids[*index] : nullptr;
    }
    bool isFree(const End& end) const {
        const Solid* solid = solidAt(end.mounting.solid);
        return solid != nullptr && solid->isFree();
    }

    /// To a decimal that is about as fine as a pixel. Where there is no solid it is as far ahead as `beside`.
    End endAt(const QPointF& pixel, const Projector& projector, const Vec3d& beside) const {
        const std::optional<SolidSpot> spot = solidAlong(projector.rayAt(pixel), *run_->stage(), run_->frame().get());
        const Solid* solid = spot ? solidAt(spot->solid) : nullptr;
        const Vec3d shown = spot ? spot->place : projector.beside(beside, pixel);
        End end{{.start = shown}, shown};
        if (spot && solid != nullptr && solid->moves())
            end.mounting = {spot->solid, spot->local, solid->poseAt(0).toWorld(spot->local)};
        const double step = std::pow(10, std::floor(std::log10(2 * projector.metresPerPixel(shown))));
        end.mounting.start = glm::round(end.mounting.start / step) * step;
        return end;
    }

    Document* document_;
    LiveRun* run_;
    QString verb_;
    Link link_;
    std::optional<std::array<End, 2>> ends_;
    std::vector<Solid> solids_;  // as they were at the press
    Vec3d axis_{0};
};

}  // namespace

std::vector<ToolEntry> makeRiggingTools(Document& document, LiveRun& run, const Brush& /*brush*/) {
    std::vector<ToolEntry> all;
    const auto add = [&](const char* name, const QString& text, const QString& help, Symbol symbol, LinkKind type) {
        const QString verb = RiggingText::tr("Place %1").arg(withoutMnemonic(text));
        all.push_back({name, text, help, symbol, std::make_unique<RiggingTool>(document, run, verb, type),
                       [](const Scene& scene) { return scene.engine == &sphDescriptor(); }});
    };
    const QString dragHelp = RiggingText::tr("Drag from a free body to another solid, or to a fixed point");
    add("rigSpring", RiggingText::tr("Spr&ing"), dragHelp, Symbol::Coil, LinkKind::Spring);
    add("rigRod", RiggingText::tr("R&od"), dragHelp, Symbol::Rod, LinkKind::Rod);
    add("rigRope", RiggingText::tr("Rop&e"), dragHelp, Symbol::Links, LinkKind::Rope);
    add("rigHinge", RiggingText::tr("&Hinge"),
        RiggingText::tr("Click a free body to hinge it there, about the axis that points at you"), Symbol::Hinge,
        LinkKind::Hinge);
    return all;
}

}  // namespace spindrift::sph
