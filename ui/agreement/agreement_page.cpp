#include "ui/agreement/agreement_page.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/agreement/cards.h"
#include "ui/agreement/sheets.h"
#include "ui/report/report.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"

#include <QDesktopServices>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QStackedLayout>
#include <QUrl>

namespace droll {
namespace {

QString factsOf(const GoldStandard& gold) {
    QStringList facts{Tr::tr("Recipe: %1").arg(gold.recipe.methodName()),
                      Tr::tr("Raters: %1").arg(gold.panel.raters.size()),
                      Tr::tr("Videos: %1").arg(gold.panel.videos.size()),
                      Tr::tr("Length: %1").arg(clockText(gold.scheme.rate.startOf(gold.panel.width)))};
    if (!gold.recipe.exclusions.empty()) {
        facts << Tr::tr("Exclusions: %1").arg(gold.recipe.exclusions.size());
    }
    if (gold.simulated) {
        facts << Tr::tr("Simulated");
    }
    return facts.join("  ·  ");
}

QString alphaRemark(const Statistic& alpha, const Estimate* estimate) {
    if (!alpha.defined() || estimate == nullptr) {
        return alpha.reason();
    }
    return estimate->interval.defined() ? Tr::tr("95 % interval\n%1").arg(estimate->interval.text())
                                        : Tr::tr("Too few ratings for an interval.");
}

} // namespace

AgreementPage::AgreementPage(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), diagnosis_(new Diagnosis(document, this)), stack_(new QStackedLayout(this)),
      empty_(new EmptyState), facts_(makeLabel({}, TextRole::Muted)), banner_(new Banner),
      reportBanner_(new Banner), alphas_{new NumberCard, new NumberCard, new NumberCard}, faults_(new NumberCard),
      sheets_(new Sheets(document, *diagnosis_)) {
    stack_->addWidget(empty_);
    stack_->addWidget(makeContent());
    connect(&document, &Document::opened, reportBanner_, &QWidget::hide);
    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(*diagnosis_, &Diagnosis::changed)
        ->on(document, &Document::opened);
}

QWidget* AgreementPage::makeContent() {
    auto* report = new QPushButton(Tr::tr("Write a report…"));
    connect(report, &QPushButton::clicked, this, &AgreementPage::askSaveReport);
    auto* head = new QHBoxLayout;
    head->setSpacing(18);
    head->addWidget(makeLabel(Tr::tr("Agreement"), TextRole::Title));
    head->addWidget(facts_, 1);
    head->addWidget(report);
    auto* numbers = new QHBoxLayout;
    for (NumberCard* card : {alphas_[0], alphas_[1], alphas_[2], faults_}) {
        numbers->addWidget(card, 1);
    }
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(20, 16, 20, 12);
    layout->setSpacing(12);
    layout->addLayout(head);
    layout->addWidget(banner_);
    layout->addWidget(reportBanner_);
    layout->addLayout(numbers);
    layout->addWidget(sheets_, 1);
    return content;
}

void AgreementPage::askSaveReport() {
    const QFileInfo study(document_.path());
    askSavePath(this, Tr::tr("Save the report as PDF or HTML"), study.dir().filePath(study.completeBaseName() + ".pdf"),
                Tr::tr("Reports (*.pdf *.html)"), [this](const QString& path) { saveReport(path); });
}

void AgreementPage::saveReport(const QString& path) {
    reportBanner_->hide();
    // The document's worker outlives the page.
    const QPointer<Banner> banner = reportBanner_;
    const auto tellDone = [banner, path] {
        if (banner) {
            banner->showMessage(Banner::Kind::Info, Tr::tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
            banner->addButton(Tr::tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
        }
    };
    document_.worker().run(
        [tellDone, request = ReportRequest{document_.path(), path, document_.recipe()}](const Job& job) {
            writeReport(request, job);
            return tellDone;
        },
        [banner](const Problem& problem) {
            if (banner) {
                banner->showProblem(problem);
            }
        });
}

void AgreementPage::refresh() {
    if (!document_.analysis()) {
        showEmptyState();
        stack_->setCurrentWidget(empty_);
        return;
    }
    const GoldStandard& gold = document_.analysis()->gold;
    facts_->setText(factsOf(gold));
    banner_->showWarnings(gold.warnings);
    showNumbers();
    sheets_->adaptTo(gold);
    stack_->setCurrentIndex(1);
}

void AgreementPage::showEmptyState() {
    const std::optional<Problem>& problem = document_.analysisProblem();
    if (document_.study() && !problem) {
        empty_->setMessage(Tr::tr("Computing the agreement…"), {});
        return;
    }
    if (!problem || document_.study()->takes.empty()) {
        empty_->setMessage(Tr::tr("There are no ratings yet"),
                           Tr::tr("Import rating files, or have two or more people rate the same video."));
        empty_->addButton(Tr::tr("Import ratings…"), [this] { emit importRequested(); });
        return;
    }
    empty_->setMessage(Tr::tr("Agreement cannot be computed yet"), problem->text());
    empty_->addButton(Tr::tr("Go to Study"), [this] { emit studyPageRequested(); });
    if (!document_.recipe().exclusions.empty()) {
        empty_->addButton(Tr::tr("Take back the last exclusion"), [this] {
            if (Recipe recipe = document_.recipe(); !recipe.exclusions.empty()) {
                recipe.exclusions.pop_back();
                document_.setRecipe(recipe);
            }
        });
    }
}

void AgreementPage::showNumbers() {
    const std::vector<Agreement::Alpha>& alphas = document_.analysis()->agreement.alphas;
    const Diagnostics* found = diagnosis_->result();
    for (std::size_t index = 0; index < alphas_.size(); ++index) {
        alphas_[index]->setVisible(index < alphas.size());
    }
    for (std::size_t index = 0; const auto& [name, level, alpha] : alphas) {
        alphas_[index]->setTexts(shownName(name), alphaKind(level), coefficientText(alpha.value),
                                 alphaRemark(alpha, found != nullptr ? &found->alphas[index] : nullptr));
        alphas_[index++]->setToolTip(found != nullptr ? plainToolTip(found->intervalMethod) : QString());
    }
    if (found == nullptr) {
        faults_->setTexts(Tr::tr("Suspect takes"), {}, diagnosis_->problem() ? "–" : "…", {});
        return;
    }
    const auto corrected = std::ranges::count_if(found->faults, &Fault::corrected);
    faults_->setTexts(Tr::tr("Suspect takes"), {}, QString::number(std::ssize(found->faults) - corrected),
                      corrected > 0 ? Tr::tr("Inverted, idle or drifting.\nCorrected by cleaning: %1").arg(corrected)
                                    : Tr::tr("Inverted, idle or drifting."));
}

} // namespace droll
