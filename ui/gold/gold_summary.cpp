#include "ui/gold/gold_summary.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/document/document.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/theme.h"

#include <QLocale>
#include <QPainter>

namespace droll {

GoldSummaryCard::GoldSummaryCard(QWidget* parent) : QWidget(parent) {
    setObjectName("goldSummary");
    describeAs(*this, QAccessible::StaticText, [this] {
        QStringList shares;
        for (std::size_t index = 0; scheme_.dimensions.size() > 1 && index < summary_.byStyle.size(); ++index) {
            shares << shownName(scheme_.styleName(static_cast<Style>(index))) + ": " +
                          QString::number(summary_.byStyle[index]);
        }
        return shares.join("; ");
    });
    setFixedHeight(8 * fontMetrics().height());
}

void GoldSummaryCard::setAnalysis(const Analysis& analysis) {
    const GoldStandard& gold = analysis.gold;
    summary_ = summarise(gold);
    scheme_ = gold.scheme;
    const auto count = [](std::size_t number) { return QLocale().toString(static_cast<qulonglong>(number)); };
    figures_ = {{count(summary_.rows), gold.recipe.votes() ? Tr::tr("windows") : Tr::tr("frames")}};
    if (gold.recipe.votes()) {
        const double share = static_cast<double>(summary_.styled()) / static_cast<double>(summary_.rows);
        figures_.emplace_back(count(summary_.styled()), Tr::tr("humorous (%1)").arg(percentText(share)));
    }
    figures_.emplace_back(count(summary_.unknown), Tr::tr("unknown"));
    const std::span<const Agreement::Alpha> alphas = analysis.agreement.alphas;
    for (const Agreement::Alpha& alpha : gold.recipe.votes() ? alphas.first(1) : alphas) {
        figures_.emplace_back(coefficientText(alpha.value.value), Tr::tr("alpha of %1").arg(shownName(alpha.name)));
    }
    QStringList spoken;
    for (const auto& [figure, caption] : figures_) {
        spoken.append(figure + ' ' + caption);
    }
    setAccessibleName(spoken.join("; "));
    update();
}

void GoldSummaryCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRectF inner = rect().adjusted(18, 10, -18, -10);
    const double line = fontMetrics().height();
    QFont large = font();
    large.setPointSizeF(20);
    large.setWeight(QFont::DemiBold);
    QRectF place(inner.topLeft(), QSizeF(inner.width() / 4, 3.3 * line));
    for (const auto& [figure, caption] : figures_) {
        painter.setFont(large);
        painter.setPen(theme.text);
        painter.drawText(place, Qt::AlignTop, figure);
        painter.setFont(font());
        painter.setPen(theme.muted);
        painter.drawText(place, Qt::AlignBottom, caption);
        place.translate(place.width(), 0);
    }
    if (scheme_.dimensions.size() > 1 && summary_.styled() > 0) {
        paintStyles(painter, inner.adjusted(0, 4.2 * line, 0, 0));
    }
}

void GoldSummaryCard::paintStyles(QPainter& painter, const QRectF& place) const {
    const double line = fontMetrics().height();
    double barLeft = place.left();
    double legendLeft = place.left();
    for (std::size_t index = 0; index < summary_.byStyle.size(); ++index) {
        const auto style = static_cast<Style>(index);
        const double share = static_cast<double>(summary_.byStyle[index]) / static_cast<double>(summary_.styled());
        if (share == 0) {
            continue;
        }
        painter.fillRect(QRectF(barLeft, place.top(), std::max(1.0, share * place.width() - 2), 0.7 * line),
                         styleColour(style));
        barLeft += share * place.width();
        const QString text = shownName(scheme_.styleName(style)) + ' ' + percentText(share);
        painter.fillRect(QRectF(legendLeft, place.bottom() - 0.8 * line, 0.6 * line, 0.6 * line), styleColour(style));
        painter.drawText(QRectF(legendLeft + line, place.bottom() - line, place.width(), line), Qt::AlignVCenter, text);
        legendLeft += fontMetrics().horizontalAdvance(text) + 2.2 * line;
    }
}

} // namespace droll
