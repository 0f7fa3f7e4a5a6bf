#pragma once

#include <QWidget>

#include "core/base/parameter.h"

class QLineEdit;

namespace spindrift::inline properties {

/// Shows and takes the value of one kind of parameter, in a row of controls.
class Editor : public QWidget {
    Q_OBJECT

public:
    Editor(const Parameter& parameter, QWidget* parent);

    /// What is being typed stays.
    virtual void load(const Parameter& parameter) = 0;
    /// Returns false if what was entered is not allowed.
    virtual bool store(const Parameter& parameter) const = 0;
    /// Whether it needs the panel's whole width, below its label.
    virtual bool isWide() const { return false; }

Q_SIGNALS:
    /// The user has finished a change. If it `goesOn` from the last one, as a slider's does, they are undone together.
    void committed(bool goesOn = false);

protected:
    /// A control with no stretch keeps its own width.
    template <class Control>
    Control* add(int stretch = 1) {
        auto* control = new Control(this);
        adopt(control, stretch);
        return control;
    }
    QLineEdit* addField(int stretch = 1);
    static void showIn(QLineEdit* field, const QString& text);

    /// If not, Space plays and pauses. So it does in any field after Return.
    virtual bool takesSpaces() const { return false; }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(QWidget* control, int stretch);

    bool hasFinished_ = false;  // the last key was Return
};

/// The editor that suits the parameter's type and range.
Editor* makeEditor(const Parameter& parameter, QWidget* parent);
/// For one that is a number or a vector.
Editor* makeNumberEditor(const Parameter& parameter, QWidget* parent);

}  // namespace spindrift::inline properties
