#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

#include "ui/widgets/icons.h"

namespace spindrift::inline widgets {
namespace {

/// Fusion, less the parts that it draws dark whatever the palette.
class PlainStyle final : public QProxyStyle {
public:
    PlainStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        if (icon == SP_TitleBarCloseButton) return iconOf(Symbol::Close);
        if (icon == SP_ToolBarHorizontalExtensionButton) return iconOf(Symbol::More);
        return icon == SP_TitleBarNormalButton ? iconOf(Symbol::Duplicate)
                                               : QProxyStyle::standardIcon(icon, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette)) return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

struct Colors {
    QRgb window, base, text, faint, accent;
};

QPalette paletteOf(const Colors& colors) {
    QPalette palette{QColor(colors.window), QColor(colors.window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase}) palette.setColor(role, colors.base);
    for (const auto role : {QPalette::Highlight, QPalette::Link}) palette.setColor(role, colors.accent);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

}  // namespace

void applyTheme(Theme theme) {
    static const QString systemStyle = QApplication::style()->name();
    const bool isPlain = dynamic_cast<PlainStyle*>(QApplication::style()) != nullptr;
    const bool wantsPlain = theme != Theme::System || systemStyle == "fusion";
    if (wantsPlain && !isPlain) QApplication::setStyle(new PlainStyle);
    if (!wantsPlain && isPlain) QApplication::setStyle(systemStyle);
    QPalette palette;  // with nothing set, it means the system's
    if (theme == Theme::Light) palette = paletteOf({0xf1f3f5, 0xffffff, 0x1d2733, 0x87909a, 0x1f72c0});
    if (theme == Theme::Dark) palette = paletteOf({0x30353c, 0x21252a, 0xe4e8ec, 0x858e98, 0x2f7fcc});
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

bool isDark(const QPalette& palette) {
    return palette.base().color().lightness() < palette.text().color().lightness();
}

}  // namespace spindrift::inline widgets
