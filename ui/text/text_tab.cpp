#include "ui/text/text_tab.h"

#include "core/formats/file_names.h"
#include "core/formats/table.h"
#include "core/tasks/output_file.h"
#include "ui/figures/framed_figure.h"
#include "ui/text/influence_figure.h"
#include "ui/text/text_form.h"
#include "ui/text/tree_figure.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"

namespace droll {
namespace {

constexpr int treeTab = 1;

QString textModelFilter() {
    return Tr::tr("Droll models (*.model);;All files (*)");
}

QString textModelFileName(const QString& name) {
    return safeFileName(name) + ".model";
}

QString aboutTextRun(const TextRuns::Run& run) {
    if (run.problem) {
        return run.problem->text();
    }
    const TextRun& scored = *run.scored;
    QStringList parts{Tr::tr("Sentences: %1.").arg(scored.sentences.size())};
    if (scored.trainedHere) {
        parts.append(Tr::tr("Each was scored by a model that never saw its subject."));
    }
    if (!scored.seenSubjects.isEmpty()) {
        parts.append(
            Tr::tr("The model was trained on subjects of these names: %1.").arg(listSome(scored.seenSubjects)));
    }
    parts.append(scored.summary.empty()
                     ? Tr::tr("The model “%1” is one network, whose score is no sum of parts.").arg(scored.design)
                     : Tr::tr("Select a sentence in Review to see its reasons."));
    if (!run.outdated.isEmpty()) {
        parts.append(Tr::tr("These transcripts have changed since: %1.").arg(listSome(run.outdated)));
    }
    return parts.join(' ');
}

} // namespace

TextTab::TextTab(Document& document, const ModelSet& models, Learner& learner, CanTrain canTrain)
    : document_(document), learner_(learner), canTrain_(std::move(canTrain)),
      runs_(new TextRuns(document, models, this)), banner_(new Banner), form_(new TextForm), stack_(new QStackedWidget),
      empty_(new EmptyState), choice_(new QComboBox), about_(makeLabel({}, TextRole::Muted)),
      saveModel_(makeButton(Tr::tr("Save the model…"), [this] { askSaveModel(); })),
      saveFigure_(makeButton(Tr::tr("Save the figure…"),
                             [this] { figures_->currentWidget()->findChild<Figure*>()->askSave(); })),
      figures_(new QTabWidget), summary_(new InfluenceFigure), tree_(new TreeFigure) {
    banner_->setObjectName("textBanner");
    stack_->addWidget(empty_);
    stack_->addWidget(makeResults());
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(sidebar_ = makeSidebar());
    columns->addWidget(stack_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(banner_);
    layout->addLayout(columns, 1);

    // The buttons act on the chosen run, so they must never be behind the list.
    connect(runs_, &TextRuns::changed, this, &TextTab::refresh);
    connect(&document, &Document::opened, banner_, &QWidget::hide);
    connect(choice_, &QComboBox::textActivated, this, [this](const QString& name) {
        chosen_ = name;
        refresh();
    });
    refresh();
}

QWidget* TextTab::makeSidebar() {
    QPushButton* train = makePrimaryButton(Tr::tr("Train the text model"));
    connect(train, &QPushButton::clicked, this, [this] { form_->fromTable() ? askTable() : trainOnStudy(); });
    QPushButton* apply = makeButton(Tr::tr("Score with a saved model…"), [this] {
        askFile(this, Tr::tr("Score the transcripts with a saved text model"), textModelFilter(),
                [this](const QString& path) { score(path); });
    });
    QWidget* card = makeCard();
    card->setFixedWidth(26 * fontMetrics().averageCharWidth() + 110);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(Tr::tr("New text model"), TextRole::Heading));
    layout->addWidget(form_);
    layout->addStretch();
    for (QPushButton* button : {train, apply}) {
        button->setEnabled(learnIsInstalled());
        layout->addWidget(button);
    }
    return card;
}

QWidget* TextTab::makeResults() {
    choice_->setAccessibleName(Tr::tr("Text model"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    about_->setObjectName("textAbout");
    saveModel_->setToolTip(plainToolTip(Tr::tr("The model that learned from all subjects, for use on other studies.")));
    figures_->setObjectName("textFigures");
    figures_->addTab(framedFigure(summary_), summary_->accessibleName());
    figures_->addTab(makeScrollable(framedFigure(tree_)), tree_->accessibleName());
    QSizePolicy policy = figures_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    figures_->setSizePolicy(policy);
    auto* top = new QHBoxLayout;
    top->addWidget(choice_, 1);
    top->addWidget(
        makeButton(Tr::tr("Show its scores"), [this] { emit scoresRequested(chosenRun().name, chosenRun().task); }));
    top->addWidget(saveModel_);
    top->addWidget(saveFigure_);
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(about_);
    layout->addWidget(figures_, 1);
    return results;
}

void TextTab::refresh() {
    sidebar_->setVisible(runs_->hasTranscripts().value_or(false));
    stack_->setCurrentIndex(runs_->all().empty() ? 0 : 1);
    if (runs_->all().empty()) {
        showEmptyState();
        return;
    }
    choice_->clear();
    for (const TextRuns::Run& run : runs_->all()) {
        choice_->addItem(run.name);
    }
    const TextRun& scored = *chosenRun().scored;
    choice_->setCurrentText(chosenRun().name);
    about_->setText(aboutTextRun(chosenRun()));
    saveModel_->setVisible(scored.trainedHere);
    saveFigure_->setEnabled(!scored.summary.empty());
    figures_->setHidden(scored.summary.empty());
    figures_->setTabVisible(treeTab, !scored.tree.isEmpty());
    summary_->showSummary(scored.summary);
    tree_->showTree(scored.tree);
}

void TextTab::showEmptyState() {
    if (!runs_->hasTranscripts()) {
        empty_->setMessage({}, {});
    } else if (*runs_->hasTranscripts()) {
        empty_->setMessage(Tr::tr("No text model yet"),
                           Tr::tr("Train one on this study's rated sentences or on a table of texts. It scores every "
                                  "sentence on the timeline, and says why."));
    } else {
        empty_->setMessage(Tr::tr("A text model needs transcripts"),
                           Tr::tr("Import or make them in Review, under Transcript."));
        if (document_.selectedVideo() != nullptr) {
            empty_->addButton(Tr::tr("Go to Review"), [this] {
                if (const Video* video = document_.selectedVideo()) {
                    document_.reveal(video->name, {});
                }
            });
        }
    }
}

void TextTab::trainOnStudy() {
    if (canTrain_([this] { trainOnStudy(); })) {
        start(Tr::tr("Training “%1”").arg(form_->name()),
              QStringList{"text", "train", document_.path(), "--name=" + form_->name()} + form_->arguments());
    }
}

void TextTab::askTable() {
    askFile(this, Tr::tr("Choose a table with the columns text and humor"),
            Tr::tr("Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)"), [this](const QString& table) {
                askSavePath(this, Tr::tr("Save the text model"), textModelFileName(form_->name()), textModelFilter(),
                            [this, table](const QString& path) { trainOnTable(table, path); });
            });
}

void TextTab::trainOnTable(const QString& table, const QString& modelPath) {
    learner_.start(Tr::tr("Training “%1”").arg(QFileInfo(modelPath).fileName()),
                   QStringList{"text", "train", table, "--output=" + modelPath, "--json"} + form_->arguments(),
                   [this, modelPath](const LearnOutcome& outcome) {
                       const QJsonObject held = outcome.result["held_out"].toObject();
                       document_.notice({Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(modelPath)),
                                         Tr::tr("On the table's held-out texts, F1 is %1 and AUC is %2.")
                                             .arg(coefficientText(held["f1"].toDouble(missing)),
                                                  coefficientText(held["auc"].toDouble(missing)))},
                                        outcome.warnings);
                       score(modelPath);
                   });
}

void TextTab::score(const QString& modelPath) {
    start(Tr::tr("Applying %1").arg(QFileInfo(modelPath).fileName()), {"text", "predict", modelPath, document_.path()});
}

void TextTab::start(const QString& title, const QStringList& arguments) {
    banner_->hide();
    learner_.start(title, arguments + QStringList{"--json"}, [this](const LearnOutcome& outcome) {
        chosen_ = outcome.result["name"].toString();
        banner_->showWarnings(outcome.warnings);
        emit predicted(chosen_, outcome.result["task"].toString());
    });
}

void TextTab::askSaveModel() {
    askSavePath(this, Tr::tr("Save the text model"), textModelFileName(chosenRun().name), textModelFilter(),
                [this, kept = textRunModelPath(chosenRun().folder)](const QString& path) {
                    document_.work([this, kept, path](const Job&) -> Worker::Delivery {
                        OutputFile file(path, {kept});
                        file.write(readFileBytes(kept));
                        file.commit();
                        return [this, path] {
                            document_.notice({Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path))});
                        };
                    });
                });
}

} // namespace droll
