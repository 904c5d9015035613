#include "ui/agreement/sheets.h"

#include "core/analysis/style_shares.h"
#include "core/model/text.h"
#include "ui/agreement/exclusions_card.h"
#include "ui/agreement/faults_card.h"
#include "ui/agreement/sheet.h"
#include "ui/figures/chart_view.h"

#include <QMenu>

namespace droll {
namespace {

/// For a table whose rows start with a video's name.
void revealOnActivation(DataTable& table, Document& document) {
    QObject::connect(&table, &DataTable::rowActivated, &document, [&table, &document](int row) {
        if (const QString video = table.table().rows[row][0].text; document.study()->video(video) != nullptr) {
            document.reveal(video, {});
        }
    });
}

} // namespace

Sheets::Sheets(Document& document, Diagnosis& diagnosis) : document_(document), diagnosis_(diagnosis) {
    addOverview();
    addCoefficients();
    addSubjects();
    addRaters();
    addPairs();
    addStyles();
    addFaults();
}

void Sheets::adaptTo(const GoldStandard& gold) {
    setTabVisible(indexOf(coefficients_), !gold.recipe.votes());
    setTabVisible(indexOf(styles_), gold.panel.dimensions() > 1);
}

Sheet* Sheets::addSheet(const QString& title) {
    auto* sheet = new Sheet(document_, diagnosis_);
    addTab(sheet, title);
    return sheet;
}

void Sheets::offerExclusion(const QString& rater) {
    setCurrentWidget(raters_);
    raters_->ensureWidgetVisible(exclusions_);
    exclusions_->choose(rater);
    exclusions_->focusReason();
}

void Sheets::addOverview() {
    auto* map = new ChartCard;
    const std::array weights{new ChartCard, new ChartCard};
    auto* sideBySide = new QBoxLayout(QBoxLayout::LeftToRight);
    Sheet* sheet = addSheet(Tr::tr("Overview"));
    sheet->add({map}, [=](const Analysis& analysis, const Diagnostics* found) {
        constexpr qsizetype mostRatersInHalf = 10;
        const GoldStandard& gold = analysis.gold;
        map->setExhibit(raterAlphaExhibit(gold, analysis.agreement, found));
        sideBySide->setDirection(gold.panel.raters.size() > mostRatersInHalf ? QBoxLayout::TopToBottom
                                                                             : QBoxLayout::LeftToRight);
        for (std::size_t d = 0; d < gold.panel.dimensions(); ++d) {
            weights[d]->setExhibit(weightExhibit(gold, d));
        }
        weights[1]->setVisible(gold.panel.dimensions() > 1);
    });
    sheet->column().addLayout(sideBySide);
    for (ChartCard* card : weights) {
        sideBySide->addWidget(card, 1);
    }
    for (ChartCard* card : {map, weights[0], weights[1]}) {
        connect(&card->view(), &Figure::menuRequested, this, [this, card](QMenu* menu, QPoint position) {
            if (const std::optional<Chart::Place> place = card->view().placeAt(position)) {
                const QString rater = card->view().chart()->table().columns[static_cast<qsizetype>(place->column)];
                menu->addAction(Tr::tr("Exclude %1…").arg(QString(rater).replace('&', "&&")), this,
                                [this, rater] { offerExclusion(rater); });
            }
        });
    }
}

void Sheets::addCoefficients() {
    const std::array tables{new TableCard(IntervalsAs::ToolTips), new TableCard(IntervalsAs::ToolTips)};
    coefficients_ = addSheet(Tr::tr("Coefficients"));
    coefficients_->add({tables[0], tables[1]}, [=](const Analysis& analysis, const Diagnostics* found) {
        const GoldStandard& gold = analysis.gold;
        for (std::size_t d = 0; d < gold.panel.dimensions() && !gold.recipe.votes(); ++d) {
            tables[d]->setTable(denseTable(gold, analysis.agreement, d, found), denseTableCaption());
        }
        tables[1]->setVisible(gold.panel.dimensions() > 1);
    });
    for (TableCard* table : tables) {
        revealOnActivation(table->view(), document_);
    }
}

void Sheets::addSubjects() {
    auto* subjects = new ChartCard;
    auto* videos = new TableCard(IntervalsAs::ToolTips);
    addSheet(Tr::tr("Subjects and videos"))
        ->addDiagnosed({subjects, videos}, [=](const Analysis& analysis, const Diagnostics& found) {
            subjects->setExhibit(subjectExhibit(analysis.gold, analysis.agreement, found));
            videos->setTable(videoTable(analysis.gold, analysis.agreement, found),
                             Tr::tr("Low and high are the ends of the 95 % interval, which a short video lacks. Click "
                                    "a heading to sort, and double-click a video to see it in Review."));
        });
    revealOnActivation(videos->view(), document_);
}

void Sheets::addRaters() {
    exclusions_ = new ExclusionsCard(document_);
    auto* plot = new ChartCard;
    auto* without = new ChartCard;
    auto* table = new TableCard(IntervalsAs::ToolTips);
    raters_ = addSheet(Tr::tr("Raters"));
    raters_->add({exclusions_});
    raters_->addDiagnosed({plot, without, table}, [=](const Analysis& analysis, const Diagnostics& found) {
        plot->setExhibit(raterExhibit(analysis.gold, found));
        without->setExhibit(withoutRaterExhibit(analysis.gold, analysis.agreement, found));
        table->setTable(raterTable(analysis.gold, found),
                        Tr::tr("After cleaning. An episode is a run of frames with the stick off the centre."));
    });
    connect(&table->view(), &DataTable::rowActivated, this,
            [this, table](int row) { offerExclusion(table->view().table().rows[row][0].text); });
}

void Sheets::addPairs() {
    auto* pairs = new ChartCard;
    addSheet(Tr::tr("Pairs"))->addDiagnosed({pairs}, [=](const Analysis& analysis, const Diagnostics& found) {
        pairs->setExhibit(pairExhibit(analysis.gold, found));
    });
}

void Sheets::addStyles() {
    auto* bars = new ChartCard;
    auto* table = new TableCard;
    styles_ = addSheet(Tr::tr("Styles"));
    styles_->add({bars, table}, [=](const Analysis& analysis, const Diagnostics*) {
        bars->setExhibit(styleExhibit(analysis.gold));
        table->setTable(styleTable(analysis.gold), styleTableCaption());
    });
}

void Sheets::addFaults() {
    auto* faults = new FaultsCard(document_);
    addSheet(Tr::tr("Suspect takes"))->addDiagnosed({faults}, [=](const Analysis&, const Diagnostics& found) {
        faults->setFaults(found);
    });
}

} // namespace droll
