#include "ui/actions/study_actions.h"

#include "core/datasets/import_features.h"
#include "core/demo/demo.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"
#include "core/tasks/add_media.h"
#include "ui/actions/import_dialog.h"
#include "ui/actions/new_study_dialog.h"
#include "ui/document/learner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace droll {
namespace {

constexpr qsizetype mostRecentStudies = 10;

/// The study that a path means: the file itself, or the only one in a folder such as a pack.
QString studyAt(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return StudyFile::looksLikeOne(path) ? path : QString();
    }
    const QStringList studies = QDir(path).entryList({"*.droll"}, QDir::Files);
    return studies.size() == 1 ? QDir(path).filePath(studies[0]) : QString();
}

/// A media file, or a folder that has some and no table beside them.
bool isMedia(const QString& path) {
    const QDir folder(path);
    const QStringList names =
        folder.exists() ? folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot) : QStringList{path};
    return !names.isEmpty() && std::ranges::all_of(names, [](const QString& name) { return hasMediaExtension(name); });
}

} // namespace

QString studyFilter() {
    return Tr::tr("Droll studies (*.droll)");
}

QString mediaFilter() {
    return Tr::tr(
        "Video and sound (*.mp4 *.m4v *.mov *.mkv *.webm *.avi *.wmv *.mpg *.mpeg *.ts *.mts *.m2ts *.wav *.flac "
        "*.mp3 *.m4a *.ogg *.opus);;All files (*)");
}

QPushButton* buttonFor(QAction* action, bool primary) {
    QPushButton* button = primary ? makePrimaryButton(action->text()) : new QPushButton(action->text());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

StudyActions::StudyActions(Document& document, Learner& learner, QWidget* window)
    : QObject(window), newStudy(makeAction(Tr::tr("New study…"), QKeySequence::New, [this] { askNewStudy({}); })),
      open(makeAction(Tr::tr("Open…"), QKeySequence::Open,
                      [this] {
                          askFile(window_, Tr::tr("Open a study"), studyFilter(),
                                  [this](const QString& path) { document_.open(path); });
                      })),
      openDemo(makeAction(Tr::tr("Open the demo"), {}, [this] { makeDemo(); })),
      importAsStudy(makeAction(Tr::tr("New study from ratings…"), {}, [this] { askImport({}, false); })),
      openPackage(makeAction(Tr::tr("New study from a package…"), {},
                             [this] {
                                 askFolder(window_, Tr::tr("Choose the folder of a MuSe or Passau-SFCH package"),
                                           [this](const QString& folder) { askImport({folder}, false); });
                             })),
      importRatings(
          makeAction(Tr::tr("Import ratings or clips…"), Qt::CTRL | Qt::Key_I, [this] { askImport({}, true); })),
      addVideos(makeAction(Tr::tr("Add videos…"), {},
                           [this] {
                               askFiles(window_, Tr::tr("Add videos"), mediaFilter(),
                                        [this](const QStringList& paths) { add(paths); });
                           })),
      locateMedia(makeAction(
          Tr::tr("Locate media…"), {},
          [this] {
              askFolder(window_, Tr::tr("Choose the folder with the media"), [this](const QString& folder) {
                  document_.edit(Tr::tr("Locate media"), [this, folder](StudyFile& file, const Job& job) {
                      return [this, found = droll::locateMedia(file, folder, job)] {
                          document_.notice({Tr::tr("Media files found: %1.").arg(found.videos.size())}, found.warnings);
                      };
                  });
              });
          })),
      document_(document), learner_(learner), window_(window) {
    for (QAction* action : {importRatings, addVideos, locateMedia}) {
        action->setEnabled(false);
        connect(&document, &Document::opened, action, [action] { action->setEnabled(true); });
    }
    connect(&document, &Document::opened, this, [this] {
        QStringList recent = QStringList{document_.path()} + recentStudies();
        recent.removeDuplicates();
        QSettings().setValue("recentStudies", recent.mid(0, mostRecentStudies));
    });
}

QAction* StudyActions::makeAction(const QString& text, const QKeySequence& shortcut, std::function<void()> run) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, std::move(run));
    return action;
}

QStringList StudyActions::recentStudies() {
    QStringList paths = QSettings().value("recentStudies").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void StudyActions::takePaths(const QStringList& paths, bool intoOpenStudy) {
    intoOpenStudy = intoOpenStudy && document_.study();
    if (const QString study = studyAt(paths.first()); !study.isEmpty()) {
        document_.open(study);
    } else if (!std::ranges::all_of(paths, isMedia)) {
        askImport(paths, intoOpenStudy && !hasPackageFeatures(paths.first()));
    } else if (intoOpenStudy) {
        add(paths);
    } else {
        askNewStudy(paths);
    }
}

void StudyActions::askNewStudy(const QStringList& media) {
    auto* dialog = new NewStudyDialog(window_);
    connect(dialog, &NewStudyDialog::created, this, [this, media](const QString& path) {
        document_.openResultOf([path](const Job&) { return path; },
                               [this, media] {
                                   if (!media.isEmpty()) {
                                       add(media);
                                   }
                               });
    });
    dialog->open();
}

void StudyActions::askImport(const QStringList& paths, bool intoOpenStudy) {
    auto* dialog = new ImportDialog(intoOpenStudy ? document_.path() : QString(), window_);
    dialog->addPaths(paths);
    connect(dialog, &QDialog::accepted, this, [this, dialog, intoOpenStudy] {
        const ImportRequest request = dialog->request();
        const auto tell = [this, paths = request.paths](const ImportSummary& summary) {
            document_.notice(
                {summary.snapshot.isEmpty()
                     ? Tr::tr("Imported. Takes: %1, clips: %2.").arg(summary.takes).arg(summary.clips)
                     : Tr::tr("Imported. Labelled windows: %1, clips: %2.").arg(summary.windows).arg(summary.clips)},
                summary.warnings);
            if (!summary.snapshot.isEmpty() && hasPackageFeatures(paths[0])) {
                addPackageFeatures(paths[0]);
            }
        };
        if (intoOpenStudy) {
            document_.edit(Tr::tr("Import"), [request, tell](StudyFile& file, const Job& job) {
                return [tell, summary = droll::importRatings(file, request, job)] { tell(summary); };
            });
            return;
        }
        auto summary = std::make_shared<ImportSummary>();
        document_.openResultOf(
            [request, summary, path = dialog->newStudyPath(), rate = dialog->rate()](const Job& job) {
                *summary = importIntoNewStudy(path, request, rate, job);
                return path;
            },
            [tell, summary] { tell(*summary); });
    });
    dialog->open();
}

void StudyActions::addPackageFeatures(const QString& package) {
    // This may take minutes, and on the document's worker every edit would wait for it.
    learner_.start({Tr::tr("Importing “%1”").arg(QFileInfo(package).fileName()),
                    [this, package, path = document_.path()](const Job& job, const OnLearnEvent&) {
                        return [this, summary = importPackageFeatures(path, package, {}, job)] {
                            document_.notice({Tr::tr("Imported the package's labels and features.")}, summary.warnings);
                        };
                    }});
}

void StudyActions::add(const QStringList& media) {
    document_.edit(Tr::tr("Add videos"), [this, media](StudyFile& file, const Job& job) {
        return [this, added = addMedia(file, media, job)] { document_.notice({}, added.warnings); };
    });
}

void StudyActions::makeDemo() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/demo";
    document_.openResultOf([folder](const Job& job) { return keepDemo(folder, job); });
}

} // namespace droll
