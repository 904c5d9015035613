#include "ui/text/push_bars.h"

#include "core/model/decimals.h"
#include "core/model/text.h"

namespace droll {

PushBars::PushBars() : ReasonFigure(Tr::tr("Reasons for the sentence's score")) {
    setToolTip(Tr::tr("The base and the pushes sum to the log-odds of humor. A bar to the right raises the score."));
}

void PushBars::showExplanation(Explanation explanation) {
    explanation_ = std::move(explanation);
    std::ranges::stable_sort(explanation_.pushes, std::greater(),
                             [](const Explanation::Push& part) { return std::abs(part.push); });
    QStringList strongest;
    for (const Explanation::Push& part : bars(6)) {
        strongest.append(part.name + ' ' + signedText(part.push));
    }
    setAccessibleDescription(strongest.join(", "));
    replot(rpQueuedReplot);
}

std::vector<Explanation::Push> PushBars::bars(std::size_t most) const {
    std::vector<Explanation::Push> shown = explanation_.pushes;
    if (shown.size() > most) {
        Explanation::Push rest{.name = Tr::tr("%1 others").arg(shown.size() - most + 1)};
        for (; shown.size() >= most; shown.pop_back()) {
            rest.push += shown.back().push;
        }
        shown.push_back(rest);
    }
    return shown;
}

void PushBars::drawWithin(QPainter& painter, const QRectF& area) const {
    if (isMissing(explanation_.base)) {
        return;
    }
    constexpr double rowHeight = 19;
    constexpr double numberWidth = 44;
    const std::vector<Explanation::Push> shown =
        bars(static_cast<std::size_t>(std::max(2.0, area.height() / rowHeight - 2)));
    double lowest = -0.05;
    double highest = 0.05;
    for (const Explanation::Push& part : shown) {
        lowest = std::min(lowest, part.push);
        highest = std::max(highest, part.push);
    }
    const double nameWidth = 0.48 * area.width();
    const double unit = (area.width() - nameWidth - numberWidth - 6) / (highest - lowest);
    const double zero = area.left() + nameWidth + 6 - lowest * unit;
    QRectF row(area.topLeft(), QSizeF(area.width(), rowHeight));
    const auto writeRow = [&](const QString& name, double number, const QColor& colour) {
        write(painter, {row.topLeft(), QSizeF(nameWidth, rowHeight)}, Qt::AlignLeft, name, colour);
        write(painter, row, Qt::AlignRight, signedText(number), colour);
        row.translate(0, rowHeight);
    };
    writeRow(Tr::tr("Base"), explanation_.base, theme().muted);
    painter.fillRect(QRectF(zero - 0.5, row.top(), 1, rowHeight * static_cast<double>(shown.size())), theme().line);
    for (const Explanation::Push& part : shown) {
        painter.fillRect(QRectF(zero, row.top() + 4, part.push * unit, rowHeight - 8).normalized(),
                         heat(part.push > 0 ? 1 : 0));
        writeRow(isMissing(part.value) ? part.name : part.name + " = " + decimalText(part.value, 'g', 2), part.push,
                 theme().text);
    }
    painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 1)), theme().line);
    writeRow(Tr::tr("Log-odds"), explanation_.logit(), theme().text);
}

} // namespace droll
