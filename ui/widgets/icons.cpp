#include "ui/widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace spindrift::inline widgets {
namespace {

constexpr double designSize = 24;

/// On a grid of `designSize` units.
struct Drawing {
    QPainterPath lines;
    QPainterPath areas;

    Drawing& line(const QList<QPointF>& points) {
        lines.addPolygon(QPolygonF(points));
        return *this;
    }
    Drawing& area(const QList<QPointF>& corners) {
        areas.addPolygon(QPolygonF(corners));
        return *this;
    }
    Drawing& box(const QRectF& rectangle) {
        lines.addRoundedRect(rectangle, 1.5, 1.5);
        return *this;
    }
    /// In degrees, anticlockwise from three o'clock.
    Drawing& arc(const QPointF& center, double radius, double start = 0, double sweep = 360) {
        const QRectF square(center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        lines.arcMoveTo(square, start);
        lines.arcTo(square, start, sweep);
        return *this;
    }
    Drawing& dot(const QPointF& center, double radius) {
        areas.addEllipse(center, radius, radius);
        return *this;
    }
    Drawing mirrored() const {
        const QTransform mirror(-1, 0, 0, 1, designSize, 0);
        return {mirror.map(lines), mirror.map(areas)};
    }
    Drawing fourfold() const {
        Drawing all;
        for (const double degrees : {0, 90, 180, 270}) {
            const QTransform turn = QTransform().translate(12, 12).rotate(degrees).translate(-12, -12);
            all.lines.addPath(turn.map(lines));
            all.areas.addPath(turn.map(areas));
        }
        return all;
    }
};

Drawing droplet() {
    Drawing drawing;
    drawing.areas.moveTo(12, 2.5);
    drawing.areas.cubicTo(14, 6.5, 18.5, 10.5, 18.5, 15);
    drawing.areas.arcTo(5.5, 8.5, 13, 13, 0, -180);
    drawing.areas.cubicTo(5.5, 10.5, 10, 6.5, 12, 2.5);
    return drawing;
}

Drawing drawingOf(Symbol symbol) {
    const auto undo = [] {
        return Drawing()
            .line({{8, 5}, {4, 9}, {8, 13}})
            .line({{4, 9}, {15, 9}})
            .arc({15, 14}, 5, 90, -180)
            .line({{15, 19}, {9, 19}});
    };
    const auto step = [] { return Drawing().area({{5, 5}, {15, 12}, {5, 19}}).line({{18, 6}, {18, 18}}); };
    switch (symbol) {
        case Symbol::Gallery:
            return Drawing().box({4, 4, 6, 6}).fourfold();
        case Symbol::Open:
            return Drawing()
                .line({{3, 19}, {3, 5}, {9, 5}, {11, 8}, {19, 8}, {19, 11}})
                .line({{3, 19}, {6, 11}, {22, 11}, {19, 19}, {3, 19}});
        case Symbol::Save:
            return Drawing()
                .line({{4, 4}, {17, 4}, {20, 7}, {20, 20}, {4, 20}, {4, 4}})
                .line({{8, 4}, {8, 9}, {14, 9}})
                .line({{8, 20}, {8, 14}, {16, 14}, {16, 20}});
        case Symbol::Undo:
            return undo();
        case Symbol::Redo:
            return undo().mirrored();
        case Symbol::Add:
            return Drawing().line({{12, 12}, {12, 5}}).fourfold();
        case Symbol::Duplicate:
            return Drawing().box({9, 9, 11, 11}).line({{5, 15}, {4, 15}, {4, 4}, {15, 4}, {15, 5}});
        case Symbol::Delete:
            return Drawing()
                .line({{4, 7}, {20, 7}})
                .line({{6, 7}, {7, 20}, {17, 20}, {18, 7}})
                .line({{9, 7}, {9, 4}, {15, 4}, {15, 7}});
        case Symbol::Play:
            return Drawing().area({{7, 4}, {20, 12}, {7, 20}});
        case Symbol::Pause:
            return Drawing().area({{6, 5}, {10, 5}, {10, 19}, {6, 19}}).area({{14, 5}, {18, 5}, {18, 19}, {14, 19}});
        case Symbol::Step:
            return step();
        case Symbol::StepBack:
            return step().mirrored();
        case Symbol::Reset:
            return Drawing().arc({12, 12}, 8, 150, -320).line({{4, 4}, {4, 9}, {9, 9}});
        case Symbol::Move:
            return Drawing().line({{12, 12}, {12, 5}}).area({{12, 1}, {15.5, 6}, {8.5, 6}}).fourfold();
        case Symbol::Turn:
            return Drawing().arc({12, 12}, 8, 40, 290).area({{21.5, 3}, {21.5, 10.5}, {14, 10.5}}).dot({12, 12}, 2);
        case Symbol::Resize:
            return Drawing().box({4, 12, 8, 8}).line({{14, 4}, {20, 4}, {20, 10}}).line({{20, 4}, {14, 10}});
        case Symbol::Attract:
            return Drawing().line({{3.5, 3.5}, {8.5, 8.5}}).line({{9, 5}, {9, 9}, {5, 9}}).fourfold();
        case Symbol::Push:
            return Drawing().line({{4, 4}, {8, 8}}).line({{8, 4}, {4, 4}, {4, 8}}).fourfold().dot({12, 12}, 2.2);
        case Symbol::Drop:
            return droplet();
        case Symbol::Stir:
            return Drawing()
                .line({{3, 9}, {13, 9}})
                .arc({13, 6}, 3, -90, 250)
                .line({{3, 15}, {17, 15}})
                .arc({17, 18}, 3, 90, -250);
        case Symbol::Brush:
            return Drawing().line({{20, 4}, {12, 12}}).dot({9, 15}, 4).area({{3, 21}, {5.2, 14}, {10, 18.8}});
        case Symbol::Heat:
            return Drawing()
                .line({{9.5, 13}, {9.5, 5}})
                .arc({12, 5}, 2.5, 180, -180)
                .line({{14.5, 5}, {14.5, 13}})
                .dot({12, 17}, 5);
        case Symbol::Wall:
            return Drawing()
                .box({3, 5, 18, 14})
                .line({{3, 12}, {21, 12}})
                .line({{9, 5}, {9, 12}})
                .line({{15, 12}, {15, 19}});
        case Symbol::Erase:
            return Drawing().line({{20, 20}, {8, 20}, {3, 15}, {14, 4}, {21, 11}, {12, 20}}).line({{8, 10}, {15, 17}});
        case Symbol::Source:
            return Drawing().line({{12, 3}, {12, 5.5}}).fourfold().dot({12, 12}, 3.8);
        case Symbol::Throw:
            return Drawing().arc({17, 21}, 14, 180, -62).dot({17, 7}, 4);
        case Symbol::Grab:
            return Drawing().dot({7, 17}, 4).line({{7, 17}, {20, 4}}).line({{13, 4}, {20, 4}, {20, 11}});
        case Symbol::Particle:
            return Drawing().dot({12, 12}, 4.5);
        case Symbol::Coil:
            return Drawing().line({{2, 12}, {5, 12}, {7, 6}, {10.3, 18}, {13.7, 6}, {17, 18}, {19, 12}, {22, 12}});
        case Symbol::Rod:
            return Drawing().line({{6, 18}, {18, 6}}).dot({6, 18}, 3).dot({18, 6}, 3);
        case Symbol::Pin:
            return Drawing().arc({12, 8}, 4.5).line({{12, 13}, {12, 21}});
        case Symbol::Hinge:
            return Drawing().arc({7, 17}, 3).line({{10.5, 17}, {21, 17}}).line({{8.8, 14}, {15, 4}});
        case Symbol::Links:
            return Drawing()
                .line({{4, 6}, {8, 17}, {16, 17}, {20, 6}})
                .dot({4, 6}, 2.4)
                .dot({8, 17}, 2.4)
                .dot({16, 17}, 2.4)
                .dot({20, 6}, 2.4);
        case Symbol::Sheet:
            return Drawing().line({{12, 12}, {12, 4}, {4, 4}, {4, 12}}).fourfold();
        case Symbol::Block:
            return Drawing().area({{3, 11}, {16, 4}, {21, 13}, {8, 20}});
        case Symbol::FrameAll:
            return Drawing().line({{9, 4}, {4, 4}, {4, 9}}).fourfold();
        case Symbol::Screenshot:
            return Drawing()
                .line({{3, 8}, {7, 8}, {9, 5}, {15, 5}, {17, 8}, {21, 8}, {21, 19}, {3, 19}, {3, 8}})
                .arc({12, 13}, 3);
        case Symbol::Video:
            return Drawing().box({3, 7, 13, 11}).area({{17, 11}, {22, 7}, {22, 18}, {17, 14}});
        case Symbol::Close:
            return Drawing().line({{12, 12}, {5, 5}}).fourfold();
        case Symbol::More:
            return Drawing().dot({5, 12}, 2).dot({12, 12}, 2).dot({19, 12}, 2);
    }
    return {};
}

class SymbolEngine final : public QIconEngine {
public:
    explicit SymbolEngine(Symbol symbol, const QBrush& brush = {}) : drawing_(drawingOf(symbol)), brush_(brush) {}

    QIconEngine* clone() const override { return new SymbolEngine(*this); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QBrush ink = brush_ == QBrush() ? QGuiApplication::palette().brush(group, QPalette::WindowText) : brush_;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(area.topLeft());
        painter->scale(area.width() / designSize, area.height() / designSize);
        painter->fillPath(drawing_.areas, ink);
        painter->strokePath(drawing_.lines, QPen(ink, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Drawing drawing_;
    QBrush brush_;
};

}  // namespace

QIcon iconOf(Symbol symbol) {
    return QIcon(new SymbolEngine(symbol));
}

QIcon applicationIcon() {
    QLinearGradient water(8, 4, 16, 22);
    water.setStops({{0, QColor(0x62c6f0)}, {1, QColor(0x1259b0)}});
    return QIcon(new SymbolEngine(Symbol::Drop, water));
}

}  // namespace spindrift::inline widgets
