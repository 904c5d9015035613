#pragma once

#include "core/analysis/thresholds.h"
#include "core/storage/stored_models.h"
#include "ui/document/document.h"

namespace droll {

/// The predictions stored in the open study, matched to its current gold standard, as all pages share them.
/// Use it from the GUI thread. It reads and matches on a worker, so every change arrives by a signal.
class ModelSet : public QObject {
    Q_OBJECT

public:
    /// One model's predictions of one task. Copies are cheap.
    struct Model : StoredModel {
        std::shared_ptr<const Predictions> predictions = {}; ///< As imported. Null if they cannot be read.
        /// Both are null where `problem` says why, and while the study has no gold standard.
        std::shared_ptr<const Matching> matching = {};
        std::shared_ptr<const ThresholdCurve> curve = {};
        std::optional<Problem> problem = {};
        double threshold = missing; ///< Missing without a matching, and for a dense gold standard.
        int colour = 0;             ///< From 0; the same for all tasks of a name, and kept while the study is open.

        /// By time, at the threshold.
        [[nodiscard]] std::vector<Mistake> mistakesIn(const QString& video) const;
    };

    /// The document outlives it.
    explicit ModelSet(Document& document, QObject* parent = nullptr);

    /// Sorted by name, then task.
    [[nodiscard]] const std::vector<Model>& models() const { return models_; }
    /// Null if there is none. Valid until changed().
    [[nodiscard]] const Model* find(const QString& name, const QString& task) const;
    /// What the models were matched to; it may be a moment behind the document's. Null if there is none.
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    [[nodiscard]] bool busy() const { return worker_.busy(); }

    /// It holds until the study is closed or the predictions are replaced. Missing goes back to standardThreshold.
    void setThreshold(const QString& name, const QString& task, double threshold);

    [[nodiscard]] Rulings rulings() const { return rulings_; }
    void setRulings(Rulings rulings);

    /// Where the model of this name puts the stick, in −1..1 with its thresholds at the centre; styleOf names the
    /// style. Empty unless it predicts both dimensions there, and where it also predicts humor and sees none.
    [[nodiscard]] std::optional<Point> pointAt(const QString& name, const QString& video, Time time) const;

signals:
    /// The list, or what a model was matched to.
    void changed();
    void thresholdChanged(const QString& name, const QString& task);

private:
    void clear();
    void refresh();
    void adopt(std::vector<Model> models, std::shared_ptr<const Analysis> analysis);

    Document& document_;
    std::vector<Model> models_;
    std::shared_ptr<const Analysis> analysis_;
    Rulings rulings_ = Rulings::LeftOut;
    QStringList namesByColour_;
    std::vector<std::pair<StoredModel, double>> chosenThresholds_;
    Worker worker_;
};

} // namespace droll
