#include "ui/panels/scene_tree.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "core/base/text.h"
#include "ui/text/units.h"
#include "ui/widgets/dialogs.h"

namespace spindrift::inline panels {
namespace {

constexpr int keyRole = Qt::UserRole;

QStringList structureOf(const Document& document) {
    QStringList parts;
    for (const auto& kind : document.toolkit().kinds) {
        parts << kind->title();
        for (std::size_t i = 0; i < kind->count(document.scene()); ++i) parts << '-' + kind->label(document.scene(), i);
    }
    return parts;
}

}  // namespace

SceneTree::SceneTree(Document& document, const LiveRun& run, const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      run_(&run),
      tree_(named<QTreeWidget>("tree", this)),
      summary_(named<QLabel>("summary", this)) {
    auto* buttons = new QHBoxLayout;
    for (QAction* command : commands) {
        if (command->icon().isNull()) continue;
        auto* button = new QToolButton(this);
        button->setDefaultAction(command);
        button->setAutoRaise(true);
        buttons->addWidget(button);
        if (command->menu() == nullptr) continue;
        button->setPopupMode(QToolButton::InstantPopup);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addStretch();
    }
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setIndentation(14);
    tree_->setAccessibleName(tr("Objects of the scene"));
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions(commands);
    summary_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 2, 2);
    column->setSpacing(3);
    column->addLayout(buttons);
    column->addWidget(tree_, 1);
    column->addWidget(summary_);

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, keyRole).isValid())
            document_->select(item->data(0, keyRole).toString().toStdString());
    });
    connect(tree_, &QTreeWidget::itemClicked, this, &SceneTree::showSelection);  // a heading cannot be selected
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        // Later, since the edit replaces the item.
        QTimer::singleShot(
            0, this, [this, key = item->data(0, keyRole).toString(), name = item->text(0)] { rename(key, name); });
    });
    connect(document_, &Document::changed, this, &SceneTree::rebuild);
    connect(document_, &Document::selectionChanged, this, &SceneTree::showSelection);
    connect(run_, &LiveRun::reviewed, this, &SceneTree::showReview);
    rebuild();
}

void SceneTree::rebuild() {
    const QStringList structure = structureOf(*document_);
    if (std::exchange(structure_, structure) == structure) return;
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    items_.clear();
    const auto add = [&](QTreeWidgetItem* parent, const QString& text, const std::string& key) {
        auto* item = new QTreeWidgetItem(parent, {text});
        item->setData(0, keyRole, toQString(key));
        return *items_.insert(toQString(key), item);
    };
    add(tree_->invisibleRootItem(), tr("Scene"), "");
    add(tree_->invisibleRootItem(), tr("Solver"), "solver");
    Scene scene = document_->scene();
    for (const auto& kind : document_->toolkit().kinds) {
        if (kind->count(scene) == 0) continue;
        auto* group = new QTreeWidgetItem(tree_, {kind->title()});
        group->setFlags(Qt::ItemIsEnabled);
        QFont bold;
        bold.setBold(true);
        group->setFont(0, bold);
        for (std::size_t i = 0; i < kind->count(scene); ++i) {
            QTreeWidgetItem* item = add(group, kind->label(scene, i), ObjectRef{kind.get(), i}.key());
            if (kind->nameOf(scene, i) != nullptr) item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
    }
    tree_->expandAll();
    showSelection();
}

void SceneTree::showSelection() {
    const QSignalBlocker quiet(tree_);
    tree_->setCurrentItem(items_.value(toQString(document_->selection())));
}

void SceneTree::showReview() {
    const Review& review = *run_->review();
    summary_->setText(review.runnable() ? toolkitOf(review.scene).summary(review)
                                        : tr("Not ready to run; see Problems."));
}

void SceneTree::renameSelected() {
    QTreeWidgetItem* item = tree_->currentItem();
    if (item == nullptr || !item->flags().testFlag(Qt::ItemIsEditable)) return;
    tree_->setFocus();
    tree_->editItem(item);
}

void SceneTree::rename(const QString& key, const QString& name) {
    const std::optional<ObjectRef> object = document_->toolkit().find(document_->scene(), key.toStdString());
    if (!object) return;
    document_->edit(tr("Rename %1").arg(object->kind->label(document_->scene(), object->index)), [&](Scene& scene) {
        if (std::string* own = object->kind->nameOf(scene, object->index)) *own = name.trimmed().toStdString();
    });
    structure_.clear();  // the item has the typed text, even if that changed nothing
    rebuild();
}

}  // namespace spindrift::inline panels
