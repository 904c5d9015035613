#pragma once

#include "ui/document/model_set.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace droll {

class Banner;

/// Asks which stored models of a task to fuse, and stores their fusion as one step of undo. It deletes itself.
class FuseDialog : public QDialog {
    Q_OBJECT

public:
    FuseDialog(Document& document, const ModelSet& models, const ModelSet::Model& chosen, QWidget* parent);

signals:
    void fused(const QString& model, const QString& task);

private:
    void fuse();

    Document& document_;
    std::shared_ptr<const Analysis> analysis_;
    QString task_;
    QListWidget* list_;
    QLineEdit* name_;
    Banner* banner_;
};

} // namespace droll
