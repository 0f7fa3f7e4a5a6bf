#pragma once

#include <QSurfaceFormat>
#include <QWidget>

#include "ui/render/water.h"
#include "ui/viewport/camera_rig.h"
#include "ui/viewport/navigation.h"
#include "ui/viewport/viewport_tool.h"
#include "ui/workers/traced_preview.h"

namespace spindrift::inline viewport {

class Canvas;
class Overlay;

/// Shows a run, and takes the mouse and keys that move the camera, tilt gravity and work the tools.
class Viewport : public QWidget {
    Q_OBJECT

public:
    /// What every window's surface must be; to be set as the default before the application is made.
    static QSurfaceFormat surfaceFormat();

    /// Without OpenGL 3.3 it shows an explanation instead.
    Viewport(Document& document, LiveRun& run, int threads, QWidget* parent = nullptr);

    const std::vector<ToolEntry>& tools() const { return tools_; }
    void chooseTool(std::size_t index);
    Brush& brush() { return brush_; }

    CameraRig& rig() { return rig_; }
    Camera camera() const { return rig_.camera(); }
    Projector projector() const { return {camera(), size()}; }
    /// From the direction that it has now.
    void frameAll();

    /// Whether a pale scene is shown on dark while the theme is dark. Videos keep the scene's own background.
    void followTheme(bool follows);
    /// Whether what is happening comes from a click or a key in it.
    bool isHandlingInput() const { return isHandlingInput_; }

    /// As a video would show it, but for the theme. Null if nothing can be drawn.
    QImage picture() const;
    const TracedPreview& preview() const { return preview_; }
    /// The frame that is drawn, which lags behind the run's while its surface is made.
    FramePointer shownFrame() const { return water_ ? water_->frame : nullptr; }

Q_SIGNALS:
    void drawn(double seconds);
    void failed(const QString& cause);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// From a button's press to its release.
    struct Gesture {
        Qt::MouseButton button;
        QPointF last;
        std::optional<Navigation::Drag> drag;  // unless the tool has it
        bool hasMoved = false;
    };

    ViewportTool& tool() const { return *tools_.at(chosen_).tool; }
    Pointer pointerOf(const QMouseEvent& event) const;
    Bounds framed() const;
    void refresh();
    void updateShownStage(const View& view);
    void endGesture();
    void cancelGesture();
    /// Returns whether it is a key that tilts.
    bool tilt(int key);

    Document* document_;
    LiveRun* run_;
    Canvas* canvas_ = nullptr;
    Overlay* overlay_ = nullptr;
    WaterPointer water_;
    StagePointer shownStage_;
    StagePointer darkenedFrom_;  // the run's, if the one that is shown is a dark copy
    bool followsTheme_ = true;
    bool isHandlingInput_ = false;
    CameraRig rig_;
    TracedPreview preview_;
    Navigation navigation_;
    Brush brush_;
    std::vector<ToolEntry> tools_;
    std::size_t chosen_ = 0;
    std::optional<Gesture> gesture_;
    std::optional<QPointF> hover_;
};

}  // namespace spindrift::inline viewport
