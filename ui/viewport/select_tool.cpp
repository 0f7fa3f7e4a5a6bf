#include <QCoreApplication>

#include "ui/viewport/picking.h"
#include "ui/viewport/viewport_tool.h"
#include "ui/workers/live_run.h"

namespace spindrift::inline viewport {
namespace {

/// The document's key for an object of the scene on show, which edits may have left behind. Empty if it is gone.
std::string counterpartOf(const std::string& key, Scene shown, const Document& document) {
    Scene edited = document.scene();
    const std::optional<ObjectRef> object = toolkitOf(shown).find(shown, key);
    if (!object || shown.engine != edited.engine) return {};
    const ObjectKind& kind = *object->kind;
    const std::string* name = kind.nameOf(shown, object->index);
    for (std::size_t i = 0; name != nullptr && !name->empty() && i < kind.count(edited); ++i) {
        if (*kind.nameOf(edited, i) == *name) return ObjectRef{&kind, i}.key();
    }
    return kind.count(edited) == kind.count(shown) ? object->key() : "";
}

class SelectTool final : public ViewportTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(Handles handles, QString verb, Document& document, LiveRun& run)
        : handles_(handles), verb_(std::move(verb)), document_(&document), run_(&run) {}

    bool press(const Pointer& pointer) override {
        const std::optional<Grip> grip = selectedGrip(*document_, *run_);
        const std::optional<ObjectRef> object = document_->selectedObject();
        if (!grip || !object || run_->isReviewing()) return false;
        const Gizmo gizmo(handles_, *grip, pointer.projector);
        const std::optional<int> handle = gizmo.handleAt(pointer.pixel);
        if (!handle) return false;
        grab_ = {gizmo, *handle, pointer.pixel, *object, document_->scene(), document_->newGesture()};
        run_->setDragging(true);
        return true;
    }

    void drag(const Pointer& pointer) override {
        // A key can undo, delete or open while the button is down.
        if (grab_ && document_->history().index() != historyIndex_ && hasEdited_) release();
        if (!grab_ || document_->selection() != grab_->object.key()) return;
        const Grab& grab = *grab_;
        const bool coarse = pointer.modifiers.testFlag(Qt::ControlModifier);
        const Reshaping change = grab.gizmo.dragged(grab.handle, grab.start, pointer.pixel, coarse);
        const auto reshape = [&](Scene& scene) {
            const View view = scene.view;
            scene = grab.before;
            scene.view = view;
            grab.object.kind->reshape(scene, grab.object.index, grab.gizmo.grip(), change);
        };
        const QString verb = change.corner ? tr("Move a Corner of %1") : verb_;
        document_->edit(verb.arg(grab.object.kind->label(grab.before, grab.object.index)), reshape, grab.gesture);
        historyIndex_ = document_->history().index();
        hasEdited_ = true;
    }

    void release() override {
        grab_.reset();
        hasEdited_ = false;
        run_->setDragging(false);
    }

    void click(const Pointer& pointer) override {
        if (!run_->stage()) return;
        const Frame* frame = run_->frame() && run_->frame()->time > 0 ? run_->frame().get() : nullptr;
        const std::string key = objectAt(pointer.pixel, pointer.projector, *run_->stage(), frame);
        const Scene& current = run_->scene() ? *run_->scene() : document_->scene();
        const Scene& shown = run_->stage()->plane ? run_->stage()->plane->scene : current;
        document_->select(counterpartOf(key, shown, *document_));
    }

    void paint(QPainter& painter, const Projector& projector, const std::optional<QPointF>& hover) const override {
        const std::optional<Grip> grip = selectedGrip(*document_, *run_);
        if (!grip) return;
        const Gizmo gizmo(handles_, *grip, projector);
        const std::optional<int> hovered = hover ? gizmo.handleAt(*hover) : std::nullopt;
        gizmo.paint(painter, grab_ ? grab_->handle : hovered);
    }

    static std::vector<ToolEntry> entries(Document& document, LiveRun& run) {
        const auto make = [&](Handles handles, const QString& verb) {
            return std::make_unique<SelectTool>(handles, verb, document, run);
        };
        std::vector<ToolEntry> all;
        all.push_back({"move", tr("&Move"), tr("Click an object, and drag its arrows to move it"), Symbol::Move,
                       make(Handles::Move, tr("Move %1"))});
        all.push_back({"turn", tr("&Turn"), tr("Click an object, and drag its rings to turn it"), Symbol::Turn,
                       make(Handles::Turn, tr("Turn %1"))});
        all.push_back({"resize", tr("&Resize"), tr("Click an object, and drag its knobs to resize it"), Symbol::Resize,
                       make(Handles::Resize, tr("Resize %1"))});
        return all;
    }

private:
    /// How things stood when a handle was grabbed. Each move starts from here, so that no rounding adds up.
    struct Grab {
        Gizmo gizmo;
        int handle;
        QPointF start;
        ObjectRef object;
        Scene before;
        int gesture;
    };

    Handles handles_;
    QString verb_;
    Document* document_;
    LiveRun* run_;
    std::optional<Grab> grab_;
    int historyIndex_ = 0;
    bool hasEdited_ = false;
};

}  // namespace

std::optional<Grip> selectedGrip(const Document& document, const LiveRun& run) {
    if (!run.review() || run.review()->scene.engine != document.scene().engine) return std::nullopt;
    const Review& review = *run.review();
    const std::optional<ObjectRef> object = document.toolkit().find(review.scene, document.selection());
    if (!object) return std::nullopt;
    const Grip grip =
        object->kind->grip(review.scene.engine->patchedForDrawing(review.scene), review.scales, object->index);
    return grip.box.empty() ? std::nullopt : std::optional(grip);
}

std::vector<ToolEntry> makeEditingTools(Document& document, LiveRun& run) {
    return SelectTool::entries(document, run);
}

}  // namespace spindrift::inline viewport
