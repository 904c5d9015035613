#pragma once

#include "ui/transcript/transcript_actions.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace droll {

class DataTable;

/// The selected video's sentences, which follow the playhead, or what a search finds in all videos. Choosing a row goes
/// to its moment.
class TranscriptPanel : public QWidget {
    Q_OBJECT

public:
    TranscriptPanel(Document& document, Learner& learner, TranscriptSet& transcripts, QWidget* parent = nullptr);

    /// Puts the keyboard's focus in the search field.
    void beginSearch();

signals:
    /// Within the selected video.
    void seekRequested(droll::Time time);

private:
    struct Row {
        QString video;
        TimeRange time;
    };

    [[nodiscard]] bool searching() const;
    void refresh();
    void listSentences();
    void listHits();
    void followPlayhead();

    Document& document_;
    TranscriptSet& transcripts_;
    TranscriptActions actions_;
    QLineEdit* search_;
    DataTable* table_;
    QLabel* status_;
    QWidget* firstSteps_;
    std::vector<Row> rows_;
};

} // namespace droll
