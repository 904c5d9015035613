#pragma once

#include "ui/document/model_set.h"

#include <QListWidget>

namespace droll {

/// The study's models, each with its colour, task and coverage.
class ModelList : public QListWidget {
    Q_OBJECT

public:
    explicit ModelList(const ModelSet& models, QWidget* parent = nullptr);

    /// Lists what the set holds now. It emits nothing.
    void refill();
    /// It holds from when the model is listed, so it may be called before that.
    void choose(const QString& name, const QString& task);
    /// The chosen model, or else the first of humor, or else the first. Null if the set is empty.
    [[nodiscard]] const ModelSet::Model* chosen() const;

signals:
    void chosenChanged();

private:
    const ModelSet& models_;
    QString name_;
    QString task_;
};

} // namespace droll
