#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/viewport/camera_rig.h"
#include "ui/viewport/projector.h"
#include "ui/workers/live_run.h"
#include "ui/workers/traced_preview.h"

class QLabel;

namespace spindrift::inline viewport {

/// What lies over the picture: a traced one, the video's frame, the read-out, the legend, the way of gravity and the
/// tool's marks.
class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(const LiveRun& run, const CameraRig& rig, const TracedPreview& preview,
            std::function<Projector()> projector, std::function<void(QPainter&)> paintTool, QWidget* parent);

    /// Those that are drawn, if any.
    void refresh(const StagePointer& stage, const FramePointer& frame);
    void countPicture() { ++pictures_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString describeSizes() const;
    void paintShot(QPainter& painter) const;
    void paintGravity(QPainter& painter) const;

    const LiveRun* run_;
    const CameraRig* rig_;
    const TracedPreview* preview_;
    std::function<Projector()> projector_;
    std::function<void(QPainter&)> paintTool_;
    QLabel* readout_;
    StagePointer stage_;
    FramePointer frame_;
    QTimer second_;
    int pictures_ = 0;
    int picturesPerSecond_ = 0;
};

}  // namespace spindrift::inline viewport
