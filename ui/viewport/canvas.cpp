#include "ui/viewport/canvas.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include "core/base/errors.h"
#include "core/base/system/stopwatch.h"

namespace spindrift::inline viewport {

Canvas::Canvas(QWidget* parent) : QOpenGLWidget(parent) {
    setUpdateBehavior(PartialUpdate);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

Canvas::~Canvas() {
    releaseRenderer();
    if (context() != nullptr) context()->disconnect(this);
}

void Canvas::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Canvas::setContent(Content content) {
    if (content.stage == content_.stage && content.view == content_.view && content.water == content_.water) return;
    content_ = std::move(content);
    isStale_ = true;
    update();
}

void Canvas::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Canvas::releaseRenderer);
    uploaded_ = nullptr;
    isStale_ = true;
    const std::string failure = failureOf([&] { renderer_ = std::make_unique<Renderer>(); });
    if (!failure.empty()) Q_EMIT failed(QString::fromStdString(failure));
    QOpenGLContext* const shared = QOpenGLContext::globalShareContext();
    if (renderer_ && shared != nullptr && QOpenGLContext::areSharing(context(), shared)) renderer_->shareWithEngines();
}

void Canvas::resizeGL(int /*width*/, int /*height*/) {
    isStale_ = true;
}

void Canvas::paintGL() {
    if (!std::exchange(isStale_, false)) return;
    QOpenGLFunctions* functions = context()->functions();
    if (!renderer_ || !content_.stage) {
        const QColor blank = palette().window().color();
        functions->glClearColor(blank.redF(), blank.greenF(), blank.blueF(), 1);
        functions->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    const Stopwatch watch;
    const QSize pixels = size() * devicePixelRatio();
    const std::string failure = failureOf([&] {
        if (std::exchange(uploaded_, content_.stage) != content_.stage) renderer_->setStage(*content_.stage);
        renderer_->setView(content_.view);
        renderer_->setWater(content_.water);
        const double aspect = static_cast<double>(width()) / height();
        renderer_->draw(content_.stage->cameraFor(content_.view.camera, aspect), {pixels.width(), pixels.height()},
                        defaultFramebufferObject());
        functions->glFinish();  // so that the profiler sees what drawing costs
    });
    if (failure.empty()) {
        Q_EMIT drawn(watch.seconds());
        return;
    }
    renderer_.reset();
    Q_EMIT failed(QString::fromStdString(failure));
}

}  // namespace spindrift::inline viewport
