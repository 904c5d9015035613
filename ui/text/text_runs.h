#pragma once

#include "core/runs/text_run.h"
#include "ui/document/model_set.h"

namespace droll {

/// The open study's text models with their scored sentences, read on a worker. Use it from the GUI thread.
class TextRuns : public QObject {
    Q_OBJECT

public:
    struct Run {
        QString name; ///< Of its predictions.
        QString task;
        QString folder;
        std::shared_ptr<const TextRun> scored = {}; ///< Never null, but empty where `problem` says why.
        std::optional<Problem> problem = {};
        QStringList outdated = {}; ///< The videos whose transcript is not the one that was scored.
    };

    /// It follows the models only while `page` is visible, which owns it.
    TextRuns(Document& document, const ModelSet& models, QWidget* page);

    /// By name.
    [[nodiscard]] const std::vector<Run>& all() const { return all_; }
    /// The one of this name, or else the first. Null if there is none. Valid until changed().
    [[nodiscard]] const Run* namedOrFirst(const QString& name) const;
    /// Empty until the study has been read.
    [[nodiscard]] std::optional<bool> hasTranscripts() const { return hasTranscripts_; }

signals:
    void changed();

private:
    void refresh();

    Document& document_;
    const ModelSet& models_;
    std::vector<Run> all_;
    std::optional<bool> hasTranscripts_;
    Worker worker_;
};

} // namespace droll
