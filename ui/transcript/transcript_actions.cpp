#include "ui/transcript/transcript_actions.h"

#include "core/formats/file_names.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/output_file.h"
#include "core/transcripts/transcript_file.h"
#include "ui/transcript/transcript_dialogs.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QFileInfo>
#include <QMenu>
#include <QTemporaryDir>

namespace droll {
namespace {

/// Undo for a transcript that droll-learn has stored, where the document could not record the change.
class TranscriptStep : public QUndoCommand {
public:
    TranscriptStep(Document& document, const QString& label, QString video, std::optional<Transcript> before,
                   std::optional<Transcript> after)
        : QUndoCommand(label), document_(document), video_(std::move(video)), before_(std::move(before)),
          after_(std::move(after)) {}

    void undo() override { store(before_); }
    void redo() override {
        if (std::exchange(pushed_, true)) {
            store(after_);
        }
    }

private:
    void store(const std::optional<Transcript>& transcript) {
        document_.change({}, [video = video_, transcript](StudyFile& file) {
            transcript ? putTranscript(file, video, *transcript) : removeTranscript(file, video);
        });
    }

    Document& document_;
    QString video_;
    std::optional<Transcript> before_;
    std::optional<Transcript> after_;
    bool pushed_ = false;
};

LearnOutcome runTranscribe(QStringList arguments, const QString& text, const Job& job) {
    const QTemporaryDir folder;
    if (!text.isEmpty()) {
        if (!folder.isValid()) {
            throw Error(folder.errorString(), Tr::tr("Check that the folder for temporary files has room."));
        }
        const QString path = folder.filePath("corrected.txt");
        OutputFile file(path);
        file.write(text.toUtf8());
        file.commit();
        arguments << "--text" << path;
    }
    return runLearn(arguments, job);
}

} // namespace

TranscriptActions::TranscriptActions(Document& document, Learner& learner, TranscriptSet& transcripts, QWidget* owner)
    : document_(document), learner_(learner), transcripts_(transcripts), owner_(owner) {
    importFile = makeAction(Tr::tr("Import a transcript…"), &TranscriptActions::askImport);
    transcribe = makeAction(Tr::tr("Transcribe…"), &TranscriptActions::askTranscribe);
    correct_ = makeAction(Tr::tr("Correct the text and align it…"), &TranscriptActions::askCorrection);
    export_ = makeAction(Tr::tr("Export the transcript…"), &TranscriptActions::askExport);
    remove_ = makeAction(Tr::tr("Remove the transcript"), &TranscriptActions::remove);
    connect(&document, &Document::aboutToClose, this, [this] { drafts_.clear(); });
}

QAction* TranscriptActions::makeAction(const QString& text, void (TranscriptActions::*ask)(const QString&)) {
    auto* action = new QAction(text, owner_);
    connect(action, &QAction::triggered, this, [this, ask] {
        if (const Video* video = document_.selectedVideo()) {
            (this->*ask)(video->name);
        }
    });
    return action;
}

QMenu* TranscriptActions::makeMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->addActions({importFile, transcribe, correct_, export_, remove_});
    menu->addSeparator();
    menu->addAction(Tr::tr("Import a folder of transcripts…"), this, [this] {
        askFolder(owner_, Tr::tr("Import transcripts that are named after their videos"),
                  [this](const QString& folder) { runImport({{folder}}); });
    });
    QAction* captions = menu->addAction(Tr::tr("Show captions"));
    captions->setCheckable(true);
    captions->setChecked(transcripts_.showsCaptions());
    connect(captions, &QAction::toggled, &transcripts_, &TranscriptSet::setShowsCaptions);
    return menu;
}

void TranscriptActions::update() {
    const Video* video = document_.selectedVideo();
    const auto shown = transcripts_.current();
    transcribe->setEnabled(video != nullptr && video->hasMedia());
    correct_->setEnabled(transcribe->isEnabled());
    export_->setEnabled(shown && !shown->problem);
    remove_->setEnabled(shown != nullptr);
}

void TranscriptActions::askImport(const QString& video) {
    const QString filter = Tr::tr("Transcripts (%1)").arg(TranscriptFile::namePatterns().join(' '));
    askFile(owner_, Tr::tr("Import the transcript of %1").arg(video), filter, [this, video](const QString& path) {
        document_.work([this, video, path](const Job&) -> Worker::Delivery {
            const TranscriptFile file(path);
            return [this, video, path, tiers = file.tiers(), likely = file.likelyTiers()] {
                const auto take = [this, video, path](const QStringList& chosen) {
                    runImport({{path}, chosen, video});
                };
                tiers.size() == 1 ? take(tiers) : askTiers(document_, owner_, tiers, likely, take);
            };
        });
    });
}

void TranscriptActions::runImport(const TranscriptImport& request) {
    document_.edit(Tr::tr("Import transcripts"), [this, request](StudyFile& file, const Job& job) -> Worker::Delivery {
        return [this, summary = importTranscripts(file, request, job)] {
            const bool few = summary.lines.size() <= 3;
            document_.notice(few ? summary.lines
                                 : QStringList{Tr::tr("Transcripts imported: %1").arg(summary.lines.size())},
                             summary.warnings);
        };
    });
}

void TranscriptActions::askTranscribe(const QString& video) {
    askSpeechModel(document_, owner_, video, transcripts_.current() != nullptr,
                   [this, video](const QString& model) { listen(video, model, {}); });
}

void TranscriptActions::askCorrection(const QString& video) {
    const auto shown = transcripts_.current();
    const QString stored = shown ? shown->transcript.text() : QString();
    askCorrectedText(
        document_, owner_, video, stored, drafts_.contains(video) ? drafts_.at(video) : stored,
        [this, video](const QString& text) { drafts_[video] = text; },
        [this, video](const QString& model, const QString& text) { listen(video, model, text); });
}

void TranscriptActions::listen(const QString& video, const QString& model, const QString& text) {
    const QString title = (text.isEmpty() ? Tr::tr("Transcribing %1") : Tr::tr("Aligning the text of %1")).arg(video);
    if (!text.isEmpty() && std::ranges::count(learner_.queue(), title, &Learner::Work::title) > 0) {
        emit document_.failed({Tr::tr("The text of %1 is being aligned already.").arg(video),
                               Tr::tr("Align this one when that has ended.")});
        return;
    }
    learner_.start(
        {title, [=, this, study = document_.path()](const Job& job, const OnLearnEvent&) -> Worker::Delivery {
             const auto stored = [&] { return loadTranscript(StudyFile::open(study, Access::Read), video); };
             const std::optional<Transcript> before = stored();
             const LearnOutcome outcome =
                 runTranscribe({"transcribe", study, "--video=" + video, "--model=" + model, "--replace"}, text, job);
             return [=, this, after = stored()] {
                 if (after != before) {
                     const QString label = text.isEmpty() ? Tr::tr("Transcribe") : Tr::tr("Align");
                     document_.undoStack().push(new TranscriptStep(document_, label, video, before, after));
                 }
                 if (drafts_.contains(video) && drafts_.at(video) == text) {
                     drafts_.erase(video);
                 }
                 document_.notice({}, outcome.warnings);
             };
         }});
}

void TranscriptActions::askExport(const QString& video) {
    askSavePath(owner_, Tr::tr("Export the transcript as SRT, WebVTT or plain text"), safeFileName(video) + ".srt",
                Tr::tr("Transcripts (%1)").arg("*." + transcriptFormats().join(" *.")),
                [this, shown = transcripts_.current()](const QString& path) {
                    document_.work([this, shown, path](const Job&) -> Worker::Delivery {
                        const QString format = QFileInfo(path).suffix().toLower();
                        if (!transcriptFormats().contains(format)) {
                            throw Error(Tr::tr("The file's name does not say which format it should have."),
                                        Tr::tr("End it in .srt, .vtt or .txt."), path);
                        }
                        OutputFile file(path);
                        file.write(transcriptBytes(shown->transcript, format));
                        file.commit();
                        return [this, path] { document_.notice({Tr::tr("Wrote %1").arg(path)}); };
                    });
                });
}

void TranscriptActions::remove(const QString& video) {
    document_.change(remove_->text(), [video](StudyFile& file) { removeTranscript(file, video); });
}

} // namespace droll
