#pragma once

#include "ui/text/reason_figure.h"

#include <QJsonObject>

namespace droll {

/// A decision tree from left to right. Each node shows the test that leads to it, and each leaf has a row.
class TreeFigure : public ReasonFigure {
    Q_OBJECT

public:
    TreeFigure();

    /// As TextRun::tree has it.
    void showTree(const QJsonObject& tree);
    void drawWithin(QPainter& painter, const QRectF& area) const override;

private:
    struct Node {
        QString test;
        double share = 0; ///< Of its texts, the humorous ones.
        qint64 texts = 0;
        int depth = 0;
        double row = 0;
        std::vector<std::size_t> children = {};
    };

    /// Returns its place in `nodes_`.
    std::size_t addNode(const QJsonObject& json, const QString& test, int depth);

    std::vector<Node> nodes_;
    int leaves_ = 0;
    int deepest_ = 0;
};

} // namespace droll
