#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QScopedValueRollback>
#include <QVBoxLayout>

#include "ui/video/captions.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/overlay.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

namespace spindrift::inline viewport {
namespace {

constexpr double degreesPerKey = 5;

bool hasOpenGl() {
    QOpenGLContext context;
    context.setFormat(Viewport::surfaceFormat());
    return context.create() && context.format().version() >= Viewport::surfaceFormat().version();
}

void explainMissingOpenGl(QWidget* parent) {
    auto* label = named<QLabel>("noOpenGl", parent);
    label->setText(Viewport::tr(
        "The scene cannot be drawn, because this display has no OpenGL 3.3.\n\nUpdate the graphics driver, or on "
        "Debian or Ubuntu install a software one:\nsudo apt install libglx-mesa0 libgl1-mesa-dri\n\nYou can still "
        "edit, run and save scenes, and read their plots."));
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    (new QVBoxLayout(parent))->addWidget(label);
}

}  // namespace

QSurfaceFormat Viewport::surfaceFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

Viewport::Viewport(Document& document, LiveRun& run, int threads, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      run_(&run),
      rig_(document, [this] { return CameraRig::Situation{framed(), water_ ? water_->frame->time : 0, size()}; }),
      preview_(threads),
      navigation_([this](const Navigation::Move& move) {
          Camera next = camera();
          move(next, largest(framed().size()));
          rig_.move(next);
      }),
      tools_(makeEditingTools(document, run)) {
    for (ToolEntry& entry : makeEngineTools(document, run, brush_)) tools_.push_back(std::move(entry));
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Viewport"));
    setAccessibleDescription(tr("W, A, S and D fly the camera. The arrow keys tilt gravity."));
    if (!hasOpenGl()) {
        explainMissingOpenGl(this);
        return;
    }
    canvas_ = new Canvas(this);
    overlay_ = new Overlay(
        run, rig_, preview_, [this] { return projector(); },
        [this](QPainter& painter) { tool().paint(painter, projector(), hover_); }, this);
    connect(canvas_, &Canvas::failed, this, &Viewport::failed, Qt::QueuedConnection);
    connect(canvas_, &Canvas::drawn, this, &Viewport::drawn);
    connect(canvas_, &Canvas::drawn, overlay_, &Overlay::countPicture);
    connect(run_, &LiveRun::waterChanged, this, [this](const WaterPointer& water) {
        water_ = water;
        refresh();
    });
    connect(run_, &LiveRun::restarted, this, [this] {
        water_ = nullptr;
        refresh();
    });
    for (const auto signal : {&LiveRun::reviewed, &LiveRun::steered}) connect(run_, signal, this, &Viewport::refresh);
    connect(run_, &LiveRun::playingChanged, this, &Viewport::refresh);
    connect(document_, &Document::selectionChanged, this, &Viewport::refresh);
    connect(&rig_, &CameraRig::changed, this, &Viewport::refresh);
    connect(&preview_, &TracedPreview::changed, this, [this] { overlay_->refresh(shownStage_, shownFrame()); });
    connect(&preview_, &TracedPreview::failed, this, &Viewport::failed);
    connect(document_, &Document::opened, this, &Viewport::cancelGesture);
}

void Viewport::updateShownStage(const View& view) {
    const StagePointer& stage = run_->stage();
    if (!stage || !followsTheme_ || !isDark(palette()) || !isPale(*stage, view)) {
        shownStage_ = stage;
        darkenedFrom_ = nullptr;
    } else if (std::exchange(darkenedFrom_, stage) != stage) {
        shownStage_ = std::make_shared<Stage>(darkened(*stage, view, shownStage_.get()));
    }
}

void Viewport::followTheme(bool follows) {
    followsTheme_ = follows;
    refresh();
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) refresh();
    const QScopedValueRollback handling(isHandlingInput_, isHandlingInput_ || event->isInputEvent());
    return QWidget::event(event);
}

void Viewport::refresh() {
    if (overlay_ == nullptr) return;
    if (run_->review()) {
        View view = run_->review()->scene.view;
        view.camera = camera().settings();
        view.camera.aperture = document_->scene().view.camera.aperture;
        updateShownStage(view);
        canvas_->setContent({shownStage_, view, water_});
        const QSize pixels = size() * devicePixelRatio();
        const bool isTraced = view.renderer == RendererKind::Traced && !run_->playing() && water_ && water_->shown;
        preview_.show(isTraced ? std::optional(TracedPreview::Request{
                                     run_->stage(), view, water_, {pixels.width(), pixels.height()}})
                               : std::nullopt);
    }
    overlay_->refresh(shownStage_, shownFrame());
}

void Viewport::chooseTool(std::size_t index) {
    endGesture();
    chosen_ = index;
    refresh();
}

Bounds Viewport::framed() const {
    return run_->stage() ? run_->stage()->framed : Bounds{Vec3d(0), Vec3d(1)};
}

void Viewport::frameAll() {
    const CameraSettings& settings = document_->scene().view.camera;
    if (settings.position || settings.target || settings.height || settings.moves())
        rig_.lookFrom(camera().position - camera().target);
}

QImage Viewport::picture() const {
    if (canvas_ == nullptr || !shownStage_) return {};
    QImage image = canvas_->grabFramebuffer().convertToFormat(QImage::Format_RGB32);
    image.setDevicePixelRatio(1);
    if (!preview_.picture().isNull())
        image = preview_.picture().scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const View& view = document_->scene().view;
    if (view.captions && water_) addCaptions(image, water_->frame->time, view, *shownStage_);
    return image;
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    if (canvas_ == nullptr) return;
    canvas_->setGeometry(rect());
    overlay_->setGeometry(rect());
    refresh();
}

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {event.position(), event.modifiers(), projector()};
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (gesture_ && event->buttons().testFlag(gesture_->button) && event->button() != gesture_->button) return;
    endGesture();
    Gesture gesture{event->button(), event->position(), Navigation::Drag::Orbit};
    if (event->button() == Qt::RightButton) {
        gesture.drag = Navigation::Drag::Look;
    } else if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        gesture.drag = Navigation::Drag::Pan;
    } else if (!event->modifiers().testFlag(Qt::AltModifier) && tool().press(pointerOf(*event))) {
        gesture.drag.reset();
    }
    gesture_ = gesture;
    refresh();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    hover_ = event->position();
    if (overlay_ != nullptr) overlay_->update();
    if (!gesture_) return;
    Gesture& gesture = *gesture_;
    const QPointF moved = event->position() - gesture.last;
    if (!gesture.hasMoved && moved.manhattanLength() < QApplication::startDragDistance() / 2.0) return;
    // An automatic camera would follow the object that is dragged.
    if (!gesture.hasMoved && !camera().isFlat) rig_.move(camera());
    gesture.hasMoved = true;
    gesture.last = event->position();
    gesture.drag ? navigation_.drag(*gesture.drag, moved / height()) : tool().drag(pointerOf(*event));
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!gesture_ || event->button() != gesture_->button) return;
    const bool isClick = gesture_->drag == Navigation::Drag::Orbit && !gesture_->hasMoved;
    endGesture();
    if (isClick) tool().click(pointerOf(*event));
    refresh();
}

void Viewport::endGesture() {
    const std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (ended && !ended->drag) tool().release();
}

void Viewport::cancelGesture() {
    const std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (ended && !ended->drag) tool().cancel();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    navigation_.zoom(event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep),
                     (event->position() - QRectF(rect()).center()) / height());
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    hover_.reset();
    refresh();
}

bool Viewport::tilt(int key) {
    // Gravity swings towards where the arrow points on the screen; up is away from the viewer.
    const Vec3d right = projector().right();
    const Vec3d towards = glm::cross(right, Vec3d(0, 1, 0));
    Vec3d axis(0);
    if (key == Qt::Key_Left || key == Qt::Key_Right) axis = key == Qt::Key_Right ? towards : -towards;
    if ((key == Qt::Key_Up || key == Qt::Key_Down) && !camera().isFlat) axis = key == Qt::Key_Up ? right : -right;
    if (axis == Vec3d(0)) return false;
    Steering steering = run_->steering();
    steering.tilt = rotationAbout(glm::radians(degreesPerKey) * axis) * steering.tilt;
    if (glm::length(rotationVectorOf(steering.tilt)) < 1e-6) steering.tilt = glm::dmat3(1);
    run_->steer(steering);
    return true;
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (isPlain && (navigation_.press(event->key()) || tilt(event->key()))) return;
    event->key() == Qt::Key_Escape ? document_->select({}) : QWidget::keyPressEvent(event);
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() || !navigation_.release(event->key())) QWidget::keyReleaseEvent(event);
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    navigation_.releaseAll();
    endGesture();
}

}  // namespace spindrift::inline viewport
