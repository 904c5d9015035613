#include "ui/start/start_page.h"

#include "core/model/text.h"
#include "ui/actions/study_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace droll {
namespace {

QWidget* wayIn(const QString& heading, const QString& explanation, QPushButton* button) {
    QWidget* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(8);
    layout->addWidget(makeLabel(heading, TextRole::Heading));
    layout->addWidget(makeLabel(explanation, TextRole::Muted), 1, Qt::AlignTop);
    layout->addWidget(button, 0, Qt::AlignLeft);
    return card;
}

TableData recentTable() {
    TableData table{{Tr::tr("Study"), Tr::tr("Changed"), Tr::tr("File")}, {}};
    for (const QString& path : StudyActions::recentStudies()) {
        const QFileInfo file(path);
        table.rows.push_back({{file.completeBaseName()},
                              {.text = file.lastModified().toString("yyyy-MM-dd  HH:mm"), .muted = true},
                              {.text = QDir::toNativeSeparators(path), .muted = true}});
    }
    return table;
}

} // namespace

StartPage::StartPage(Document& document, StudyActions& actions, QWidget* parent) : QWidget(parent) {
    auto* first = new QHBoxLayout;
    first->addWidget(wayIn(Tr::tr("Look around"),
                           Tr::tr("A simulated study with three speakers and nine raters. Rate a video, and see where "
                                  "the raters differ."),
                           buttonFor(actions.openDemo, true)),
                     1);
    first->addWidget(
        wayIn(Tr::tr("Start rating"),
              Tr::tr("Choose what is rated, add videos, and rate them with a gamepad, a mouse or the keyboard."),
              buttonFor(actions.newStudy)),
        1);
    first->addWidget(wayIn(Tr::tr("Carry on"), Tr::tr("A study of your own, or the pack that a researcher gave you."),
                           buttonFor(actions.open)),
                     1);
    auto* second = new QHBoxLayout;
    second->addWidget(wayIn(Tr::tr("Bring your ratings"),
                            Tr::tr("Files from DARMA, CARMA, PAGAN or NOVA, or your own tables, as they were saved."),
                            buttonFor(actions.importAsStudy)),
                      1);
    second->addWidget(wayIn(Tr::tr("Bring a corpus"),
                            Tr::tr("A MuSe-Humor package or the Passau-SFCH release, with its labels and features."),
                            buttonFor(actions.openPackage)),
                      1);

    QLabel* recentHeading = makeLabel(Tr::tr("Recent studies"), TextRole::Heading);
    auto* recent = new DataTable(recentHeading->text());
    recent->horizontalHeader()->setStretchLastSection(true);
    recent->setTextElideMode(Qt::ElideMiddle);
    connect(recent, &DataTable::rowActivated, this, [recent, &document](int row) {
        document.open(QDir::fromNativeSeparators(recent->table().rows[row].back().text));
    });
    (new LazyRefresh(this, [=] {
        recent->setTable(recentTable());
        recentHeading->setVisible(!recent->table().rows.empty());
        recent->setVisible(!recent->table().rows.empty());
    }))->on(document, &Document::opened);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(48, 24, 48, 20);
    layout->setSpacing(12);
    layout->addWidget(makeLabel("Droll", TextRole::Figure));
    layout->addWidget(
        makeLabel(Tr::tr("Rate video continuously, see where raters disagree, and export a gold standard. Studies, "
                         "videos and rating files can be dropped anywhere on this window."),
                  TextRole::Muted));
    layout->addSpacing(4);
    layout->addLayout(first);
    layout->addLayout(second);
    layout->addSpacing(4);
    layout->addWidget(recentHeading);
    layout->addWidget(recent, 100);
    layout->addStretch(1);
}

} // namespace droll
