#include "ui/window/shortcuts_dialog.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "ui/text/languages.h"

namespace spindrift::inline window {

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keys and Mouse"));
    auto* tree = new QTreeWidget(this);
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    const auto addGroup = [&](const QString& title, const QList<QStringList>& rows) {
        if (rows.empty()) return;
        auto* group = new QTreeWidgetItem(tree, {title});
        QFont bold;
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows) group->addChild(new QTreeWidgetItem(row));
    };
    addGroup(tr("In the viewport"), {{tr("Orbit"), tr("Drag; with Alt when a tool takes the drag")},
                                     {tr("Pan"), tr("Middle-drag or Shift-drag")},
                                     {tr("Zoom"), tr("Wheel")},
                                     {tr("Look around"), tr("Right-drag")},
                                     {tr("Fly"), tr("W, A, S, D; Q down, E up")},
                                     {tr("Tilt gravity"), tr("Arrow keys")},
                                     {tr("Select; select nothing"), tr("Click; Esc")},
                                     {tr("Drag a handle in larger steps"), tr("Ctrl")}});
    addGroup(tr("In a plot"), {{tr("Go to a time"), tr("Click or drag; Left, Right")},
                               {tr("Zoom; show all"), tr("Wheel or Up, Down; double click")},
                               {tr("Pan"), tr("Middle-drag or Shift-drag")},
                               {tr("Enlarge; put back"), tr("Return; Esc")},
                               {tr("Log scale, export, measurements"), tr("Right click")}});
    for (const QAction* menu : menus.actions()) {
        QList<QStringList> rows;
        for (const QAction* action : menu->menu()->actions()) {
            QString keys = action->shortcut().toString(QKeySequence::NativeText);
            if (keys == "." || keys == ",") keys = keys == "." ? tr("Full stop") : tr("Comma");
            if (!keys.isEmpty()) rows.append({action->iconText(), keys});
        }
        addGroup(withoutMnemonic(menu->text()), rows);
    }
    tree->expandAll();
    tree->resizeColumnToContents(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tree);
    column->addWidget(buttons);
    resize((QSize(40, 44) * fontMetrics().height()).boundedTo(0.9 * screen()->availableSize()));
}

}  // namespace spindrift::inline window
