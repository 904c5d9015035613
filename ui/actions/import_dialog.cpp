#include "ui/actions/import_dialog.h"

#include "core/model/text.h"
#include "ui/actions/new_study_dialog.h"
#include "ui/actions/path_field.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace droll {
namespace {

/// The items are in the order of the enumeration that it chooses from.
QComboBox* comboOf(const QStringList& items) {
    auto* combo = new QComboBox;
    combo->addItems(items);
    return combo;
}

} // namespace

ImportDialog::ImportDialog(QString study, QWidget* parent)
    : QDialog(parent), study_(std::move(study)), paths_(new QListWidget),
      clips_(new PathField(Tr::tr("Clips"),
                           [](PathField& own) {
                               askFile(&own, Tr::tr("Choose the clips"), Tr::tr("All files (*)"),
                                       [&own](const QString& path) { own.setPath(path); });
                           })),
      pattern_(new QLineEdit), range_(new QLineEdit),
      withoutClips_(comboOf({Tr::tr("Stop and tell me"), Tr::tr("Take them whole"), Tr::tr("Leave them out")})),
      layout_(comboOf({Tr::tr("Automatic"), Tr::tr("Long: rater, video, time"), Tr::tr("Wide: a column per rater"),
                       Tr::tr("One trace per file")})),
      stamps_(comboOf({Tr::tr("Automatic"), Tr::tr("Starts of bins"), Tr::tr("Ends of bins"), Tr::tr("Samples")})),
      timeUnit_(comboOf({Tr::tr("Automatic"), Tr::tr("Seconds"), Tr::tr("Milliseconds"), Tr::tr("Minutes")})),
      summary_(new QPlainTextEdit), banner_(new Banner) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(study_.isEmpty() ? Tr::tr("New study from ratings") : Tr::tr("Import ratings or clips"));
    summary_->setReadOnly(true);
    summary_->setAccessibleName(Tr::tr("What the files hold"));
    summary_->setPlaceholderText(Tr::tr("Add files or a folder, and what they hold appears here."));

    auto* choices = new QVBoxLayout;
    choices->addWidget(makeLabel(Tr::tr("Rating files"), TextRole::Heading));
    choices->addLayout(makePathList(), 1);
    choices->addLayout(makeOptions());
    auto* found = new QVBoxLayout;
    found->addWidget(makeLabel(Tr::tr("What the files hold"), TextRole::Heading));
    found->addWidget(summary_, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addLayout(choices, 1);
    columns->addLayout(found, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(banner_);
    import_ = addDialogButtons(*this, Tr::tr("Import"), [this] { confirm(); });
    import_->setEnabled(false);
    resize(980, 600);
}

QLayout* ImportDialog::makePathList() {
    paths_->setAccessibleName(Tr::tr("Rating files"));
    paths_->setTextElideMode(Qt::ElideLeft);
    paths_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Add files…"), [this] {
        askFiles(this, Tr::tr("Choose rating files"), Tr::tr("All files (*)"),
                 [this](const QStringList& paths) { addPaths(paths); });
    }));
    buttons->addWidget(makeButton(Tr::tr("Add a folder…"), [this] {
        askFolder(this, Tr::tr("Choose a folder of ratings"), [this](const QString& path) { addPaths({path}); });
    }));
    buttons->addWidget(makeButton(Tr::tr("Clear"), [this] {
        paths_->clear();
        preview();
    }));
    buttons->addStretch();
    auto* layout = new QVBoxLayout;
    layout->addWidget(paths_);
    layout->addLayout(buttons);
    return layout;
}

QFormLayout* ImportDialog::makeOptions() {
    pattern_->setPlaceholderText("{rater}/{video}");
    range_->setPlaceholderText("-1:1");
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Clips (optional)"), clips_);
    form->addRow(Tr::tr("Videos without clips"), withoutClips_);
    form->addRow(Tr::tr("Names in the paths"), pattern_);
    form->addRow(Tr::tr("Range"), range_);
    form->addRow(Tr::tr("Shape of tables"), layout_);
    form->addRow(Tr::tr("Time stamps"), stamps_);
    form->addRow(Tr::tr("Time unit"), timeUnit_);
    if (study_.isEmpty()) {
        form->addRow(Tr::tr("Frame rate"), rate_ = makeRateBox());
        form->addRow(Tr::tr("Save the study as"), newStudy_ = PathField::forNewStudy());
    }
    connect(clips_, &PathField::changed, this, &ImportDialog::preview);
    for (const QLineEdit* edit : {pattern_, range_}) {
        connect(edit, &QLineEdit::textChanged, this, &ImportDialog::preview);
    }
    for (const QComboBox* combo : {withoutClips_, layout_, stamps_, timeUnit_}) {
        connect(combo, &QComboBox::currentIndexChanged, this, &ImportDialog::preview);
    }
    return form;
}

void ImportDialog::addPaths(const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    paths_->addItems(paths);
    if (newStudy_ != nullptr) {
        const QFileInfo first(paths_->item(0)->text());
        newStudy_->propose(freeStudyPath(QFileInfo(first.path()).isWritable() ? first.path() : QDir::homePath(),
                                         first.completeBaseName()));
    }
    preview();
}

ImportRequest ImportDialog::request() const {
    ImportRequest request;
    for (int row = 0; row < paths_->count(); ++row) {
        request.paths.append(paths_->item(row)->text());
    }
    request.clips = clips_->path();
    request.withoutClips = static_cast<WithoutClips>(withoutClips_->currentIndex());
    ReadOptions& options = request.options;
    options.pattern = pattern_->text().trimmed();
    options.layout = static_cast<Layout>(layout_->currentIndex());
    options.stamps = static_cast<Stamps>(stamps_->currentIndex());
    options.timeUnit = static_cast<TimeUnit>(timeUnit_->currentIndex());
    if (!range_->text().trimmed().isEmpty() && !(options.range = ValueRange::fromText(range_->text()))) {
        throw Error(Tr::tr("“%1” is not a range.").arg(range_->text()),
                    Tr::tr("Write the lowest and the highest value, such as 0:100."));
    }
    return request;
}

QString ImportDialog::newStudyPath() const {
    return newStudy_->path();
}

FrameRate ImportDialog::rate() const {
    return FrameRate(rate_->value());
}

void ImportDialog::preview() {
    worker_.abandon();
    import_->setEnabled(false);
    banner_->hide();
    summary_->clear();
    if (paths_->count() == 0 && (study_.isEmpty() || clips_->path().isEmpty())) {
        return;
    }
    const auto fail = [this](const Problem& problem) {
        summary_->clear();
        banner_->showProblem(problem);
    };
    try {
        worker_.run(
            [this, study = study_, request = request()](const Job& job) {
                return [this, summary = previewImport(study, request, job)] {
                    summary_->setPlainText(summary.lines().join('\n'));
                    banner_->showWarnings(summary.warnings);
                    offerClips(summary);
                    import_->setEnabled(true);
                };
            },
            fail);
        summary_->setPlainText(Tr::tr("Reading…"));
    } catch (const Error& error) {
        fail(error.problem());
    }
}

void ImportDialog::offerClips(const ImportSummary& summary) {
    for (const SkippedFile& file : summary.report.skipped) {
        if (clips_->path().isEmpty() && QFileInfo(file.path).baseName().compare("clips", Qt::CaseInsensitive) == 0) {
            const QString offer = Tr::tr("%1 looks like the clips, and is not being read.").arg(file.path);
            banner_->showMessage(Banner::Kind::Warning, (offer + '\n' + banner_->text()).trimmed());
            banner_->addButton(Tr::tr("Use it"), [this, path = file.path] { clips_->setPath(path); });
            return;
        }
    }
}

void ImportDialog::confirm() {
    if (newStudy_ != nullptr && (newStudyPath().isEmpty() || QFileInfo::exists(newStudyPath()))) {
        banner_->showProblem({Tr::tr("The new study needs a name that no file has."),
                              Tr::tr("Choose another name. Droll never replaces a study.")});
    } else {
        accept();
    }
}

} // namespace droll
