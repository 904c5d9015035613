#pragma once

#include "ui/figures/agreement_charts.h"

namespace droll {

/// A report's content in the HTML that browsers and Qt's text engine both read. Every text that goes in is plain.
class Paper {
public:
    /// Of the text and the charts, in logical pixels.
    static constexpr int width = 680;

    explicit Paper(const QString& title);

    void addSection(const QString& heading);
    void addParagraph(const QString& text);
    void addRemark(const QString& text);
    void addWarning(const QString& text);
    /// Intervals go under their values. A wide table is split.
    void addTable(const ResultTable& table, const QString& caption = {});
    void addExhibit(Exhibit exhibit);

    [[nodiscard]] const QString& title() const { return title_; }
    /// The source of each image is its index in charts().
    [[nodiscard]] const QString& body() const { return body_; }
    [[nodiscard]] const std::vector<std::unique_ptr<const Chart>>& charts() const { return charts_; }
    /// What both forms share.
    [[nodiscard]] static QString styleSheet();

private:
    void add(const QString& tag, const QString& text, const QString& kind = {});
    void addCaption(const QString& heading, const QString& caption);

    QString title_;
    QString body_;
    std::vector<std::unique_ptr<const Chart>> charts_;
};

/// A page with its charts inside it, which loads nothing and runs no script.
[[nodiscard]] QByteArray htmlOf(const Paper& paper, const Job& job);
/// A4 pages with the charts as vectors.
[[nodiscard]] QByteArray pdfOf(const Paper& paper, const Job& job);

} // namespace droll
