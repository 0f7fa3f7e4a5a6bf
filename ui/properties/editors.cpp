#include "ui/properties/editors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>
#include <set>

#include "core/runtime/scene_source.h"
#include "ui/document/wording.h"
#include "ui/text/units.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"

namespace spindrift::inline properties {
namespace {

bool isPressOfReturn(const QEvent& event) {
    const int key = event.type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent&>(event).key() : 0;
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// A built-in scene's description is shown in the user's language, and a user's own words as they are.
QString shownTextOf(const Parameter& parameter) {
    static const std::set<std::string> builtIn = [] {
        std::set<std::string> texts;
        for (const BuiltInScene& scene : builtInScenes()) texts.insert(scene.description());
        return texts;
    }();
    const std::string& text = *std::get<std::string*>(parameter.target);
    return builtIn.contains(text) ? translated(text) : toQString(text);
}

class ChoiceEditor final : public Editor {
public:
    ChoiceEditor(const Parameter& parameter, QWidget* parent) : Editor(parameter, parent), box_(add<QComboBox>()) {
        const std::vector<std::string_view>& names = std::get<Choice>(parameter.target).names;
        // A choice among the user's own names starts with the empty one, and they stay as they are.
        for (const std::string_view name : names)
            box_->addItem(names.front().empty() && !name.empty() ? toQString(name) : choiceText(name));
        connect(box_, &QComboBox::activated, this, [this] { Q_EMIT committed(); });
    }
    void load(const Parameter& parameter) override {
        box_->setCurrentIndex(static_cast<int>(std::get<Choice>(parameter.target).get()));
    }
    bool store(const Parameter& parameter) const override {
        std::get<Choice>(parameter.target).set(box_->currentIndex());
        return true;
    }

private:
    QComboBox* box_;
};

class SwitchEditor final : public Editor {
public:
    SwitchEditor(const Parameter& parameter, QWidget* parent) : Editor(parameter, parent), box_(add<QCheckBox>()) {
        connect(box_, &QCheckBox::clicked, this, [this] { Q_EMIT committed(); });
    }
    void load(const Parameter& parameter) override { box_->setChecked(*std::get<bool*>(parameter.target)); }
    bool store(const Parameter& parameter) const override {
        *std::get<bool*>(parameter.target) = box_->isChecked();
        return true;
    }

private:
    QCheckBox* box_;
};

/// A button for each name, which stays down.
class FlagsEditor final : public Editor {
public:
    FlagsEditor(const Parameter& parameter, QWidget* parent) : Editor(parameter, parent) {
        const std::vector<std::string_view>& names = std::get<Flags>(parameter.target).names;
        const bool areWords = names.front().size() > 2;  // or else they are axes
        const int columns = areWords ? 2 : static_cast<int>(names.size());
        auto* grid = new QGridLayout(add<QWidget>());
        grid->setContentsMargins({});
        grid->setSpacing(2);
        for (const std::string_view name : names) {
            QToolButton* const button = buttons_.emplace_back(new QToolButton(this));
            const int place = grid->count();
            grid->addWidget(button, place / columns, place % columns);
            if (place == 0) setFocusProxy(button);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            button->setText(areWords ? translated(name) : toQString(name));
            button->setAccessibleName(accessibleName() + ' ' + button->text());
            button->setCheckable(true);
            connect(button, &QToolButton::clicked, this, [this] { Q_EMIT committed(); });
        }
    }
    void load(const Parameter& parameter) override {
        for (std::size_t k = 0; k < buttons_.size(); ++k)
            buttons_[k]->setChecked((*std::get<Flags>(parameter.target).bits >> k & 1U) != 0);
    }
    bool store(const Parameter& parameter) const override {
        unsigned bits = 0;
        for (std::size_t k = 0; k < buttons_.size(); ++k) bits |= (buttons_[k]->isChecked() ? 1U : 0U) << k;
        *std::get<Flags>(parameter.target).bits = bits;
        return true;
    }

private:
    std::vector<QToolButton*> buttons_;
};

class TextEditor final : public Editor {
public:
    TextEditor(const Parameter& parameter, QWidget* parent)
        : Editor(parameter, parent), field_(addField()), isFile_(parameter.key == "file") {
        if (!isFile_) return;
        auto* browse = add<QToolButton>(0);
        browse->setIcon(iconOf(Symbol::Open));
        browse->setAccessibleName(Editor::tr("Choose a file"));
        connect(browse, &QToolButton::clicked, this, [this] {
            askForFile(this, {Editor::tr("Choose a File"), QFileInfo(field_->text()).path()},
                       [this](const QString& path) {
                           field_->setText(path);
                           Q_EMIT committed();
                       });
        });
    }
    void load(const Parameter& parameter) override {
        showIn(field_, toQString(*std::get<std::string*>(parameter.target)));
        if (isFile_ && !field_->hasFocus()) field_->end(false);  // where its name is
    }
    bool store(const Parameter& parameter) const override {
        *std::get<std::string*>(parameter.target) = field_->text().toStdString();
        return true;
    }

private:
    bool takesSpaces() const override { return true; }

    QLineEdit* field_;
    bool isFile_;
};

/// A sentence or two, wrapped. Return ends the typing, as it does in the other fields.
class ParagraphEditor final : public Editor {
public:
    ParagraphEditor(const Parameter& parameter, QWidget* parent)
        : Editor(parameter, parent), field_(add<QPlainTextEdit>()) {
        field_->setTabChangesFocus(true);
        field_->viewport()->installEventFilter(this);  // which gets the clicks
        field_->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
    }
    void load(const Parameter& parameter) override {
        const QString text = shownTextOf(parameter);
        if (!field_->document()->isModified() && field_->toPlainText() != text) field_->setPlainText(text);
    }
    bool store(const Parameter& parameter) const override {
        *std::get<std::string*>(parameter.target) = field_->toPlainText().toStdString();
        return true;
    }
    bool isWide() const override { return true; }

protected:
    bool takesSpaces() const override { return true; }
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isReturn = isPressOfReturn(*event);
        if ((isReturn || event->type() == QEvent::FocusOut) && field_->document()->isModified()) {
            field_->document()->clearUndoRedoStacks();
            field_->document()->setModified(false);
            Q_EMIT committed();
        }
        return Editor::eventFilter(watched, event) || isReturn;
    }

private:
    QPlainTextEdit* field_;
};

/// Points as one line of text: "0 0; 1 0; 0.5 1".
class PointsEditor final : public Editor {
public:
    PointsEditor(const Parameter& parameter, QWidget* parent) : Editor(parameter, parent), field_(addField()) {
        field_->setMaxLength(std::numeric_limits<int>::max());
        field_->setPlaceholderText(Editor::tr("x y; x y; …"));
    }
    void load(const Parameter& parameter) override {
        QStringList points;
        for (const Vec2d& point : *std::get<std::vector<Vec2d>*>(parameter.target))
            points << formatNumber(locale(), point.x) + ' ' + formatNumber(locale(), point.y);
        showIn(field_, points.join("; "));
    }
    bool store(const Parameter& parameter) const override {
        std::vector<Vec2d> points;
        for (const QString& point : field_->text().trimmed().split(';', Qt::SkipEmptyParts)) {
            const QStringList parts = point.simplified().split(' ');
            const std::optional<double> x = parseNumber(locale(), parts.front());
            const std::optional<double> y = parseNumber(locale(), parts.back());
            if (parts.size() != 2 || !x || !y || !parameter.range.contains(*x) || !parameter.range.contains(*y))
                return false;
            points.emplace_back(*x, *y);
        }
        *std::get<std::vector<Vec2d>*>(parameter.target) = std::move(points);
        return true;
    }

private:
    bool takesSpaces() const override { return true; }

    QLineEdit* field_;
};

/// A field claims the keys for undo and redo even when it has no typing to apply them to.
bool isForSceneHistory(const QKeyEvent& key, const QObject* control) {
    const auto hasNoUseFor = [&](const auto& text) {
        return (key.matches(QKeySequence::Undo) && !text.isUndoAvailable()) ||
               (key.matches(QKeySequence::Redo) && !text.isRedoAvailable());
    };
    if (const auto* field = qobject_cast<const QLineEdit*>(control)) return hasNoUseFor(*field);
    const auto* paragraph = qobject_cast<const QPlainTextEdit*>(control);
    return paragraph != nullptr && hasNoUseFor(*paragraph->document());
}

}  // namespace

Editor::Editor(const Parameter& parameter, QWidget* parent) : QWidget(parent) {
    setAccessibleName(withUnit(translated(parameter.label), parameter.unit));
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 17);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
}

void Editor::adopt(QWidget* control, int stretch) {
    control->setAccessibleName(accessibleName());
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    if (stretch > 0) control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (focusProxy() == nullptr) setFocusProxy(control);
    qobject_cast<QBoxLayout*>(layout())->addWidget(control, stretch);
}

QLineEdit* Editor::addField(int stretch) {
    auto* field = add<QLineEdit>(stretch);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (!field->isModified()) return;
        // Setting the text empties the field's own history; from here on the change is in the scene's.
        const int cursor = field->cursorPosition();
        field->setText(field->text());
        field->setCursorPosition(cursor);
        Q_EMIT committed();
    });
    return field;
}

void Editor::showIn(QLineEdit* field, const QString& text) {
    if (field->isModified() || field->text() == text) return;
    field->setText(text);
    field->setCursorPosition(0);
}

bool Editor::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::FocusIn || type == QEvent::MouseButtonPress)
        hasFinished_ = isPressOfReturn(*event);
    if (type == QEvent::ShortcutOverride) {
        const auto& key = dynamic_cast<QKeyEvent&>(*event);
        const bool isField = watched->inherits("QLineEdit") || watched->inherits("QPlainTextEdit");
        if (isField && key.key() == Qt::Key_Space) return hasFinished_ || !takesSpaces();
        return isForSceneHistory(key, watched);
    }
    // The wheel scrolls the panel, and does not change the values that pass under the pointer.
    if (type != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus()) return false;
    event->ignore();
    return true;
}

Editor* makeEditor(const Parameter& parameter, QWidget* parent) {
    if (std::holds_alternative<Choice>(parameter.target)) return new ChoiceEditor(parameter, parent);
    if (std::holds_alternative<Flags>(parameter.target)) return new FlagsEditor(parameter, parent);
    if (std::holds_alternative<bool*>(parameter.target)) return new SwitchEditor(parameter, parent);
    if (parameter.key == "description") return new ParagraphEditor(parameter, parent);
    if (std::holds_alternative<std::string*>(parameter.target)) return new TextEditor(parameter, parent);
    if (std::holds_alternative<std::vector<Vec2d>*>(parameter.target)) return new PointsEditor(parameter, parent);
    return makeNumberEditor(parameter, parent);
}

}  // namespace spindrift::inline properties
