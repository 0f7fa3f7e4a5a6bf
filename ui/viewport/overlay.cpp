#include "ui/viewport/overlay.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>
#include <cmath>

#include "ui/text/units.h"
#include "ui/video/captions.h"
#include "ui/widgets/dialogs.h"

namespace spindrift::inline viewport {
namespace {

constexpr int margin = 8;

}  // namespace

Overlay::Overlay(const LiveRun& run, const CameraRig& rig, const TracedPreview& preview,
                 std::function<Projector()> projector, std::function<void(QPainter&)> paintTool, QWidget* parent)
    : QWidget(parent),
      run_(&run),
      rig_(&rig),
      preview_(&preview),
      projector_(std::move(projector)),
      paintTool_(std::move(paintTool)),
      readout_(named<QLabel>("readout", this)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    readout_->setTextFormat(Qt::PlainText);
    readout_->setContentsMargins(8, 5, 8, 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->addWidget(readout_, 0, Qt::AlignLeft | Qt::AlignTop);
    connect(&second_, &QTimer::timeout, this, [this] {
        const int pictures = std::exchange(pictures_, 0);
        if (std::exchange(picturesPerSecond_, pictures) != pictures) refresh(stage_, frame_);
    });
    second_.start(1000);
}

QString Overlay::describeSizes() const {
    if (const auto& plane = stage_->plane) {
        if (!plane->isBounded()) return tr("Open space");
        return tr("Domain %1 × %2 m")
            .arg(locale().toString(plane->domain.size().x, 'g', 4), locale().toString(plane->domain.size().y, 'g', 4));
    }
    const Solid* tank = mainTankOf(run_->scene() ? *run_->scene() : run_->review()->scene);
    const Vec3d size = (tank != nullptr ? boundsOf(tank->shape) : stage_->scales.content).size();
    QString sizes = (tank != nullptr ? tr("Tank %1") : tr("Scene %1")).arg(formatSize(locale(), size));
    if (run_->review()->scene.view.floor != FloorKind::Grid) return sizes;
    return sizes + '\n' + tr("Floor grid %1 m").arg(formatNumber(locale(), gridStepOf(*stage_)));
}

void Overlay::refresh(const StagePointer& stage, const FramePointer& frame) {
    stage_ = stage;
    frame_ = frame;
    QStringList lines;
    const bool isReviewed = run_->review() && stage_;
    if (frame && isReviewed) {
        const QString rate = tr("%1 frames/s").arg(picturesPerSecond_);
        lines << tr("Time %1 s").arg(formatTime(locale(), frame->time, *stage_)) +
                     (run_->playing() && picturesPerSecond_ > 0 ? " · " + rate : QString());
        const std::size_t particles = frame->particles(run_->review()->scene.can().particleSet).positions.size();
        if (frame->cells() != nullptr) {
            lines << tr("%1 × %2 cells").arg(frame->cells()->count.x).arg(frame->cells()->count.y);
        } else if (particles > 1) {
            lines << tr("%1 particles").arg(formatCount(locale(), particles));
        }
    } else if (!isReviewed || run_->scene()) {
        lines << tr("Preparing…");
    }
    if (isReviewed)
        lines << (stage_->props.empty() && !stage_->plane ? tr("The scene is empty. Start with Add › Solids › Tank.")
                                                          : describeSizes());
    if (preview_->isTracing()) lines << tr("Tracing…");
    QPalette colors = readout_->palette();
    if (stage_) colors.setColor(QPalette::WindowText, Plate::of(*stage_).ink);
    readout_->setPalette(colors);
    readout_->setText(lines.join('\n'));
    update();
}

void Overlay::paintShot(QPainter& painter) const {
    if (const QImage& traced = preview_->picture(); !traced.isNull()) {
        const Vec3 screen = stage_->sky ? glm::sqrt(stage_->sky->screen.value_or(Vec3(0))) : Vec3(0);
        painter.fillRect(rect(), QColor::fromRgbF(screen.r, screen.g, screen.b));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(rect(), traced);
    }
    if (const std::optional<QRectF> frame = rig_->frame()) {
        for (const QRect& outside : QRegion(rect()) - frame->toRect())
            painter.fillRect(outside, QColor(20, 26, 36, 70));
    }
}

void Overlay::paintGravity(QPainter& painter) const {
    if (!run_->scene()) return;
    const Vec3d level = run_->scene()->gravity;
    const Vec3d gravity = run_->steering().applyTo(level);
    const double line = fontMetrics().height();
    const QRectF plate(width() - margin - 5.5 * line, margin, 5.5 * line, 5.6 * line);
    const QPointF hub(plate.center().x(), plate.top() + 1.8 * line);
    const double radius = 1.4 * line;
    const Plate colors = Plate::of(*stage_);
    colors.paint(painter, plate);
    QString text = tr("%1 m/s²").arg(locale().toString(glm::length(gravity), 'g', 3));
    if (glm::length(gravity) > 0) {
        const double cosine = glm::dot(glm::normalize(gravity), glm::normalize(level));
        const double tilt = glm::degrees(std::acos(std::clamp(cosine, -1.0, 1.0)));
        text += '\n' + (tilt < 0.5 ? tr("gravity") : tr("tilt %1°").arg(std::lround(tilt)));
    }
    painter.drawText(plate.adjusted(0, 0, 0, -0.25 * line), Qt::AlignHCenter | Qt::AlignBottom, text);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QColor(128, 134, 142, 150));
    painter.drawEllipse(hub, radius, radius);
    if (!(glm::length(gravity) > 0)) return;
    // A plumb line, as the camera sees it.
    const Projector projector = projector_();
    const Vec3d down = glm::normalize(gravity);
    const QPointF bob =
        hub + (radius - 3) * QPointF(glm::dot(down, projector.right()), -glm::dot(down, projector.up()));
    const QColor color = run_->steering() == Steering{} ? colors.ink : QColor(0xe07b1a);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(color);
    painter.drawLine(hub, bob);
    painter.drawEllipse(bob, 3, 3);
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
    if (!stage_ || !run_->review()) return;
    QPainter painter(this);
    paintShot(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    paintTool_(painter);
    painter.restore();
    Plate::of(*stage_).paint(painter, readout_->geometry());
    const View& view = run_->review()->scene.view;
    if (frame_ && view.showsField())
        paintLegend(painter, QRectF(rect()).adjusted(margin, 0, 0, -margin), view, *stage_);
    paintGravity(painter);
}

}  // namespace spindrift::inline viewport
