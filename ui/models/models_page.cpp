#include "ui/models/models_page.h"

#include "ui/features/features_tab.h"
#include "ui/models/scores_tab.h"
#include "ui/text/text_tab.h"
#include "ui/training/training_tab.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace droll {

ModelsPage::ModelsPage(Document& document, ModelSet& models, Learner& learner, StudyFeatures& features, QWidget* parent)
    : QWidget(parent), tabs_(new QTabBar) {
    auto* banner = new Banner;
    banner->setObjectName("modelsBanner");
    auto* runs = new RunSet(document, learner, this);
    auto* work = new TrainingWork(document, learner, features, *banner, this);
    auto* scores = new ScoresTab(document, models);
    auto* training = new TrainingTab(document, models, features, *runs, *work);
    auto* sets = new FeaturesTab(document, features);
    auto* text = new TextTab(document, models, learner, [work](const auto& again) { return work->canTrain(again); });
    auto* stack = new QStackedWidget;
    for (const auto& [title, tab] : std::initializer_list<std::pair<QString, QWidget*>>{{Tr::tr("Scores"), scores},
                                                                                        {Tr::tr("Training"), training},
                                                                                        {Tr::tr("Features"), sets},
                                                                                        {Tr::tr("Text"), text}}) {
        tabs_->addTab(title);
        stack->addWidget(tab);
    }
    tabs_->setObjectName("modelsTabs");
    tabs_->setAccessibleName(Tr::tr("Models"));
    tabs_->setDrawBase(false);
    QPushButton* find = makePrimaryButton(Tr::tr("Find humor"));
    find->setEnabled(learnIsInstalled());
    find->setToolTip(plainToolTip(Tr::tr("Extracts voice and face features, trains a model on the rated videos, and "
                                         "shows its predictions for all videos. Nothing is downloaded.")));

    auto* header = new QHBoxLayout;
    header->setSpacing(24);
    header->addWidget(makeLabel(Tr::tr("Models"), TextRole::Title), 0, Qt::AlignTop);
    header->addWidget(tabs_);
    header->addStretch();
    header->addWidget(find, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 10);
    layout->addLayout(header);
    if (!learnIsInstalled()) {
        auto* lack = new Banner;
        lack->showMessage(
            Banner::Kind::Warning,
            Tr::tr("To train models and extract features, install the package droll-learn and start Droll again. "
                   "All else works without it."));
        layout->addWidget(lack);
    }
    layout->addWidget(banner);
    layout->addWidget(stack, 1);

    connect(tabs_, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(&document, &Document::opened, banner, &QWidget::hide);
    connect(&learner, &Learner::changed, find,
            [find, &learner] { find->setEnabled(learnIsInstalled() && !learner.busy()); });
    connect(find, &QPushButton::clicked, work, &TrainingWork::findHumor);
    connect(scores, &ScoresTab::findHumorRequested, find, &QPushButton::click);
    connect(runs, &RunSet::began, this, [this, scores, &models] {
        if (scores->isVisible() && models.models().empty()) {
            showTab(Tab::Training);
        }
    });
    connect(work, &TrainingWork::predicted, scores, &ScoresTab::choose);
    connect(work, &TrainingWork::humorFound, this, [this, &document](const QString& video) {
        // Whoever has gone on to another page is left there.
        if (isVisible()) {
            document.reveal(video, {});
        }
    });
    connect(training, &TrainingTab::featuresRequested, this, [this] { showTab(Tab::Features); });
    const auto showScores = [this, scores](const QString& model, const QString& task) {
        scores->choose(model, task);
        showTab(Tab::Scores);
    };
    connect(training, &TrainingTab::scoresRequested, this, showScores);
    connect(text, &TextTab::scoresRequested, this, showScores);
    connect(text, &TextTab::predicted, scores, &ScoresTab::choose);
    connect(scores, &ScoresTab::studyPageRequested, this, &ModelsPage::studyPageRequested);
    connect(sets, &FeaturesTab::addVideosRequested, this, &ModelsPage::addVideosRequested);
    connect(work, &TrainingWork::addVideosRequested, this, &ModelsPage::addVideosRequested);
    connect(work, &TrainingWork::studyPageRequested, this, &ModelsPage::studyPageRequested);
    connect(work, &TrainingWork::annotatePageRequested, this, &ModelsPage::annotatePageRequested);
    connect(work, &TrainingWork::goldPageRequested, this, &ModelsPage::goldPageRequested);
}

void ModelsPage::showTab(Tab tab) {
    tabs_->setCurrentIndex(static_cast<int>(tab));
}

} // namespace droll
