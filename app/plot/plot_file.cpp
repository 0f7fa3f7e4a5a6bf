#include "app/plot/plot_file.h"

#include <fmt/format.h>

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/bytes/output_file.h"
#include "ui/video/font_supply.h"

namespace spindrift::app {
namespace {

constexpr int pngScale = 2;  // pixels for each of the drawing's, which is enough for print
constexpr const char* makerKey = "Software";

/// It names the pixels' checksum, since an editor may keep the text and change the picture.
QString makerOf(const QImage& image) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    return QString("Spindrift plot %1").arg(qChecksum(QByteArrayView(plain.constBits(), plain.sizeInBytes())));
}

bool isOwnPng(const std::filesystem::path& file) {
    const QImage image = QImageReader(QString::fromStdString(file.string()), "png").read();
    return !image.isNull() && image.text(makerKey) == makerOf(image);
}

void paintStroke(QPainter& painter, const Drawing::Stroke& stroke) {
    QPolygonF points;
    for (const Vec2d& point : stroke.points) points << QPointF(point.x, point.y);
    painter.setPen(QPen(QColor(stroke.ink.c_str()), stroke.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (stroke.isDots) return painter.drawPoints(points);
    // Piece by piece, as Qt takes minutes over one wide line that keeps crossing itself.
    for (qsizetype k = 1; k < points.size(); ++k) painter.drawLine(points[k - 1], points[k]);
}

std::string formatPng(const Drawing& drawing) {
    std::optional<FontSupply> fonts;
    if (QCoreApplication::instance() == nullptr) fonts.emplace();
    QImage image(pngScale * drawing.width, pngScale * drawing.height, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pngScale, pngScale);
    QFont font("sans-serif");
    font.setPixelSize(Drawing::fontSize);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    for (const Drawing::Stroke& stroke : drawing.strokes) paintStroke(painter, stroke);
    for (const Drawing::Label& label : drawing.labels) {
        const QString text = QString::fromStdString(label.text);
        const double shift = QFontMetricsF(font).horizontalAdvance(text) * static_cast<int>(label.anchor) / 2;
        painter.setPen(QColor(label.ink.c_str()));
        painter.drawText(QPointF(label.place.x - shift, label.place.y), text);
    }
    painter.end();
    image.setText(makerKey, makerOf(image));
    QBuffer bytes;
    if (!image.save(&bytes, "PNG")) throw std::bad_alloc();
    return bytes.data().toStdString();
}

}  // namespace

void checkPlotFile(const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::is_directory(std::filesystem::absolute(file, absent).parent_path(), absent))
        throw InputError(fmt::format("--plot {}: there is no such folder", file.string()));
    for (const std::filesystem::path& name : {file, partialPathOf(file)}) {
        if (std::filesystem::exists(std::filesystem::symlink_status(name, absent)) && !startsLikeOwnSvg(name) &&
            !isOwnPng(name))
            throw InputError(
                fmt::format("{} is not a plot by Spindrift; move it away, or choose another --plot", name.string()));
    }
}

void checkPlotName(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension != ".svg" && extension != ".png")
        throw InputError(
            fmt::format("--plot is \"{}\"; the name must end in .svg or .png", excerpt(file.string(), 200)));
}

void writePlotFile(const std::filesystem::path& file, const Drawing& drawing) {
    checkPlotFile(file);  // again, as a run can take hours
    replaceFile(file, lowerCase(file.extension().string()) == ".png" ? formatPng(drawing) : formatSvg(drawing));
}

}  // namespace spindrift::app
