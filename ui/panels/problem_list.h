#pragma once

#include <QListWidget>
#include <QStyle>

#include "core/scene/checks/validation.h"
#include "ui/workers/live_run.h"

namespace spindrift::inline panels {

/// What is wrong with the scene or looks unintended, what the run has warned of, and what the defaults do better.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(const LiveRun& run, QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const std::string& key);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        std::string key;
        QString text;
        QStyle::StandardPixmap icon;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const;
    void refresh();

    const LiveRun* run_;
    std::vector<std::string> runWarnings_;
    std::vector<Entry> shown_;
};

}  // namespace spindrift::inline panels
