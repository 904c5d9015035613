#include "ui/text/tree_figure.h"

#include "core/model/decimals.h"
#include "core/model/text.h"

namespace droll {
namespace {

constexpr int leastLeafHeight = 32;
constexpr int treeFootHeight = 24;

QString leafText(double share, qint64 texts) {
    return Tr::tr("%1 of %2").arg(percentText(share), QString::number(texts));
}

} // namespace

TreeFigure::TreeFigure() : ReasonFigure(Tr::tr("Decision tree")) {}

void TreeFigure::showTree(const QJsonObject& tree) {
    nodes_.clear();
    leaves_ = 0;
    deepest_ = 1;
    addNode(tree, {}, 0);
    QStringList lines;
    for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) {
        lines << QString(node->test).replace('\n', ' ') +
                     (node->children.empty() ? ": " + leafText(node->share, node->texts) : QString());
    }
    setAccessibleDescription(lines.join('\n').trimmed());
    setMinimumHeight(leaves_ * leastLeafHeight + treeFootHeight + 8);
    replot(rpQueuedReplot);
}

std::size_t TreeFigure::addNode(const QJsonObject& json, const QString& test, int depth) {
    Node node{test, json["share"].toDouble(), json["texts"].toInteger(), depth};
    for (const QString side : {"below", "above"}) {
        if (json.contains(side)) {
            const QString own =
                QString("%1\n%2 %3%4")
                    .arg(json["feature"].toString(), side == "below" ? "<" : "≥",
                         decimalText(json["threshold"].toDouble(), 'g', 3), json["missing"] == side ? "*" : "");
            node.children.push_back(addNode(json[side].toObject(), own, depth + 1));
        }
    }
    node.row =
        node.children.empty() ? leaves_++ : (nodes_[node.children.front()].row + nodes_[node.children.back()].row) / 2;
    deepest_ = std::max(deepest_, depth);
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
}

void TreeFigure::drawWithin(QPainter& painter, const QRectF& area) const {
    constexpr double gap = 8;
    constexpr double resultWidth = 88;
    const double rowHeight = std::min(44.0, (area.height() - treeFootHeight) / std::max(leaves_, 1));
    const double column = std::min(260.0, (area.width() - resultWidth - gap) / std::max(deepest_, 1));
    QFont small = painter.font();
    small.setPixelSize(textSize - 1);
    painter.setFont(small);
    const double height = std::min(34.0, rowHeight - 2);
    const auto boxOf = [&](const Node& node) {
        const double top = area.top() + (node.row + 0.5) * rowHeight - height / 2;
        return node.depth == 0 ? QRectF(area.left(), top, gap, height)
                               : QRectF(area.left() + 2 * gap + (node.depth - 1) * column, top, column - gap, height);
    };
    for (const Node& node : nodes_) {
        const QRectF box = boxOf(node);
        painter.setPen(theme().muted);
        for (const std::size_t child : node.children) {
            const QRectF next = boxOf(nodes_[child]);
            const double fork = box.right() + gap / 2;
            painter.drawPolyline(QPolygonF({{box.right(), box.center().y()},
                                            {fork, box.center().y()},
                                            {fork, next.center().y()},
                                            {next.left(), next.center().y()}}));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(theme().raised, heat(node.share > 0.5 ? 1 : 0), std::abs(node.share - 0.5)));
        painter.drawRoundedRect(box, 4, 4);
        QRectF line(box.left() + 4, box.top() + 1, box.width() - 6, height / 2 - 1);
        for (const QString& text : node.test.split('\n')) {
            write(painter, line, Qt::AlignLeft, text, theme().text);
            line.translate(0, line.height());
        }
        if (node.children.empty()) {
            write(painter, {box.right() + 6, box.top(), resultWidth, height}, Qt::AlignLeft,
                  leafText(node.share, node.texts), theme().text);
        }
    }
    write(painter, {area.left(), area.bottom() - 18, area.width(), 18}, Qt::AlignLeft,
          Tr::tr("A leaf gives the humorous share of the training texts that reach it. * also where the value is "
                 "missing"),
          theme().muted);
}

} // namespace droll
