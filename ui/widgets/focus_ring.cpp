#include "ui/widgets/focus_ring.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QPointer>
#include <QWidget>

namespace spindrift::inline widgets {
namespace {

/// It lies within its widget. A QFocusFrame lies around it, and is cut off where that fills a panel.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget* widget) : QWidget(widget) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        widget->installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) fit();
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor accent = QApplication::palette().highlight().color();
        QPainter(this).fillRect(rect(), accent.lighter(115));
    }

private:
    void fit() {
        constexpr int width = 2;
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(width, width, -width, -width));
    }
};

}  // namespace

void showFocusRings(QObject& owner) {
    const auto follow = [ring = QPointer<QWidget>()](QWidget* /*old*/, QWidget* now) mutable {
        if (ring) {
            ring->hide();
            ring->deleteLater();
        }
        const bool isMenu = now != nullptr && (now->inherits("QMenuBar") || now->window()->windowType() == Qt::Popup);
        ring = now == nullptr || isMenu ? nullptr : new FocusRing(now);
    };
    QObject::connect(qApp, &QApplication::focusChanged, &owner, follow);
}

}  // namespace spindrift::inline widgets
