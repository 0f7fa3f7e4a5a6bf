#include "ui/panels/problem_list.h"

#include <QPainter>

#include "ui/document/wording.h"
#include "ui/text/units.h"

namespace spindrift::inline panels {

ProblemList::ProblemList(const LiveRun& run, QWidget* parent) : QListWidget(parent), run_(&run) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSpacing(1);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT chosen(std::string(shown_.at(row(item)).key)); });
    connect(run_, &LiveRun::reviewed, this, &ProblemList::refresh);
    connect(run_, &LiveRun::restarted, this, [this] {
        runWarnings_.clear();
        refresh();
    });
    connect(run_, &LiveRun::advanced, this, [this](const Progress& progress) {
        if (!progress.state) return;
        runWarnings_ = progress.totals.warnings;
        refresh();
    });
}

std::vector<ProblemList::Entry> ProblemList::entries() const {
    const ReviewPointer& review = run_->review();
    if (!review) return {};
    std::vector<Entry> all;
    const auto add = [&](const std::vector<Problem>& problems, QStyle::StandardPixmap icon) {
        for (const Problem& problem : problems)
            all.push_back({problem.key, inWindowWords(problem, review->scene), icon});
    };
    add(review->errors, QStyle::SP_MessageBoxCritical);
    const Toolkit& toolkit = toolkitOf(review->scene);
    if (const auto step = toolkit.firstStep ? toolkit.firstStep(review->scene) : std::nullopt) {
        std::erase_if(all, [&](const Entry& error) { return error.key == step->key; });
        all.push_back({step->key, toQString(step->text), QStyle::SP_MessageBoxInformation});
    }
    add(review->assessment.warnings, QStyle::SP_MessageBoxWarning);
    add(review->assessment.advice, QStyle::SP_MessageBoxInformation);
    for (const std::string& warning : runWarnings_) add({{"solver", warning}}, QStyle::SP_MessageBoxWarning);
    return all;
}

void ProblemList::refresh() {
    std::vector<Entry> current = entries();
    if (current == shown_) return;
    shown_ = std::move(current);
    clear();
    for (const Entry& entry : shown_) addItem(new QListWidgetItem(style()->standardIcon(entry.icon), entry.text));
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0) return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
}

}  // namespace spindrift::inline panels
