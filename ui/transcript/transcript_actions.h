#pragma once

#include "core/tasks/import_transcripts.h"
#include "ui/document/learner.h"
#include "ui/transcript/transcript_set.h"

class QAction;
class QMenu;

namespace droll {

/// What can be done to the selected video's transcript. Each change is one step of undo.
class TranscriptActions : public QObject {
    Q_OBJECT

public:
    /// `owner` holds the actions and their dialogs.
    TranscriptActions(Document& document, Learner& learner, TranscriptSet& transcripts, QWidget* owner);

    [[nodiscard]] QMenu* makeMenu(QWidget* parent);
    /// Enables what can be done now.
    void update();

    QAction* importFile;
    QAction* transcribe;

private:
    [[nodiscard]] QAction* makeAction(const QString& text, void (TranscriptActions::*ask)(const QString& video));
    void askImport(const QString& video);
    void askTranscribe(const QString& video);
    void askCorrection(const QString& video);
    void askExport(const QString& video);
    void remove(const QString& video);
    void runImport(const TranscriptImport& request);
    /// Aligns the text, or without one transcribes.
    void listen(const QString& video, const QString& model, const QString& text);

    Document& document_;
    Learner& learner_;
    TranscriptSet& transcripts_;
    QWidget* owner_;
    QAction* correct_;
    QAction* export_;
    QAction* remove_;
    std::map<QString, QString> drafts_; ///< By video, the corrections that have not been aligned yet.
};

} // namespace droll
