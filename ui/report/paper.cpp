#include "ui/report/paper.h"

#include "core/model/text.h"

#include <QBuffer>

namespace droll {
namespace {

constexpr const char* browserStyle = R"(
body { font: 14px/1.5 Inter, system-ui, sans-serif; max-width: 680px; margin: 40px auto; padding: 0 20px; background: white; overflow-wrap: break-word; }
h1, h3, p, td, th { white-space: pre-wrap; }
table { border-collapse: collapse; line-height: 1.25; font-variant-numeric: tabular-nums; }
img { max-width: 100%; }
.text { line-height: 1.55; }
.warning { padding: 8px 12px; border-radius: 6px; }
)";

QString cellHtml(const QString& tag, const ResultTable::Cell& cell, bool right) {
    QString html = '<' + tag + (right ? " align=\"right\">" : " align=\"left\">") + cell.text.toHtmlEscaped();
    if (cell.interval && cell.interval->defined()) {
        html += "<br><span class=\"interval\">" + cell.interval->text().toHtmlEscaped() + "</span>";
    }
    return html + "</" + tag + '>';
}

} // namespace

Paper::Paper(const QString& title) : title_(title) {
    add("h1", title);
}

QString Paper::styleSheet() {
    const Theme& theme = Theme::of(false);
    return QString(R"(
body { color: %1; }
h1 { font-size: 28px; font-weight: 600; margin-top: 0; margin-bottom: 4px; }
h2 { font-size: 19px; font-weight: 600; color: %4; margin-top: 30px; margin-bottom: 4px; }
h3 { font-size: 14px; font-weight: 600; margin-top: 20px; margin-bottom: 2px; }
p { margin-top: 4px; margin-bottom: 6px; }
.text { line-height: 130%; }
table { margin-top: 4px; margin-bottom: 8px; }
th { color: %2; font-weight: 500; }
th, td { font-size: 12px; padding: 3px 6px; border-bottom: 1px solid %3; vertical-align: top; }
.remark { color: %2; font-size: 12px; }
.interval { color: %2; font-size: 10px; }
.warning { background-color: %5; }
)")
        .arg(theme.text.name(), theme.muted.name(), theme.line.name(), theme.accent.name(),
             blend(theme.surface, theme.warning, 0.14).name());
}

void Paper::add(const QString& tag, const QString& text, const QString& kind) {
    body_ +=
        '<' + tag + (kind.isEmpty() ? ">" : " class=\"" + kind + "\">") + text.toHtmlEscaped() + "</" + tag + ">\n";
}

void Paper::addSection(const QString& heading) {
    add("h2", heading);
}

void Paper::addParagraph(const QString& text) {
    add("p", text, "text");
}

void Paper::addRemark(const QString& text) {
    add("p", text, "remark");
}

void Paper::addWarning(const QString& text) {
    add("p", text, "warning");
}

void Paper::addCaption(const QString& heading, const QString& caption) {
    add("h3", heading);
    if (!caption.isEmpty()) {
        addRemark(caption);
    }
}

void Paper::addTable(const ResultTable& table, const QString& caption) {
    if (table.rows.empty()) {
        return;
    }
    addCaption(table.title, caption);
    constexpr qsizetype mostColumns = 7;
    const qsizetype columns = table.columns.size() - 1;
    const qsizetype parts = (columns + mostColumns - 1) / mostColumns;
    for (const ResultTable& part : table.split((columns + parts - 1) / parts)) {
        body_ += R"(<table width="100%" cellspacing="0" style="border-collapse: collapse"><thead><tr>)";
        for (qsizetype column = 0; column < part.columns.size(); ++column) {
            body_ += cellHtml("th", {part.columns[column]}, part.rows[0][column].number.has_value());
        }
        body_ += "</tr></thead>\n";
        for (const std::vector<ResultTable::Cell>& row : part.rows) {
            body_ += "<tr>";
            for (const ResultTable::Cell& cell : row) {
                body_ += cellHtml("td", cell, cell.number.has_value());
            }
            body_ += "</tr>\n";
        }
        body_ += "</table>\n";
    }
}

void Paper::addExhibit(Exhibit exhibit) {
    const QString& title = exhibit.chart->table().title;
    addCaption(title, exhibit.caption);
    body_ += QString("<p><img src=\"%1\" width=\"%2\" alt=\"%3\"></p>\n")
                 .arg(QString::number(charts_.size()), QString::number(width), title.toHtmlEscaped());
    charts_.push_back(std::move(exhibit.chart));
}

QByteArray htmlOf(const Paper& paper, const Job& job) {
    constexpr int sharpness = 2;
    constexpr int tallest = 4000;
    const Theme& theme = Theme::of(false);
    QString body = paper.body();
    for (std::size_t index = 0; index < paper.charts().size(); ++index) {
        job.progress(Tr::tr("Drawing the report"),
                     static_cast<double>(index) / static_cast<double>(paper.charts().size()));
        const Chart& chart = *paper.charts()[index];
        const QSize size(Paper::width, std::min(chart.heightFor(Paper::width), tallest));
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        image.fill(theme.surface);
        QPainter painter(&image);
        chart.paint(painter, size, theme);
        painter.end();
        QBuffer png;
        image.save(&png, "PNG");
        body.replace(QString("<img src=\"%1\"").arg(index),
                     "<img src=\"data:image/png;base64," + png.data().toBase64() + '"');
    }
    return ("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" +
            paper.title().toHtmlEscaped() + "</title>\n<style>" + Paper::styleSheet() + browserStyle +
            "</style></head>\n<body>\n" + body + "</body></html>\n")
        .toUtf8();
}

} // namespace droll
