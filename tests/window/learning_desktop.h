#pragma once

#include "tests/window/desktop.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/data_table.h"

#include <QTabBar>

namespace droll::testing {

/// The main window as it is used for features and training.
class LearningDesktop : public Desktop {
public:
    /// By its accessible name.
    template <class Widget>
    [[nodiscard]] Widget& named(const QString& name) {
        const QList<Widget*> widgets = window.findChildren<Widget*>();
        const auto found = std::ranges::find(widgets, name, &QWidget::accessibleName);
        if (found == widgets.end()) {
            qFatal("No %s named '%s'", Widget::staticMetaObject.className(), qPrintable(name));
        }
        return **found;
    }

    void openTab(const QString& title) {
        goTo(Page::Models);
        auto* tabs = find<QTabBar>("modelsTabs");
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
            }
        }
    }

    /// A line for each row, with bars between its cells.
    [[nodiscard]] QString table(const QString& name) {
        QString lines;
        for (const std::vector<TableData::Cell>& row : named<DataTable>(name).table().rows) {
            QStringList texts;
            std::ranges::transform(row, std::back_inserter(texts), &TableData::Cell::text);
            lines += texts.join('|') + '\n';
        }
        return lines;
    }

    [[nodiscard]] QString banner(const QString& name) { return find<Banner>(name)->text(); }
    [[nodiscard]] Timeline& timeline() { return *find<Timeline>("reviewTimeline"); }
    [[nodiscard]] bool showsTrack(const QString& id) { return timeline().shownTrackIds().contains(id); }

    /// Waits for the learner, and returns what stopped it; empty if nothing did.
    [[nodiscard]] QString finishWork() {
        if (!QTest::qWaitFor([&] { return !window.learner().busy(); }, 4 * patienceMs)) {
            return "It is still at work.";
        }
        settle();
        return banner("learnBanner");
    }
};

} // namespace droll::testing
