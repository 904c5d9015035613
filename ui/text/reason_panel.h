#pragma once

#include "ui/text/text_runs.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace droll {

class PushBars;

/// Why the sentence at the playhead got its score. It hides itself where no text model has scored the video.
class ReasonPanel : public QWidget {
    Q_OBJECT

public:
    /// It follows the study while `page` is visible.
    ReasonPanel(Document& document, const ModelSet& models, QWidget* page);

private:
    void listRuns();
    void showSentence();

    Document& document_;
    TextRuns* runs_;
    QString chosen_;
    std::optional<const ScoredSentence*> shown_; ///< Empty where it must be shown anew.
    QComboBox* choice_;
    QLabel* sentence_;
    QLabel* score_;
    PushBars* bars_;
};

} // namespace droll
