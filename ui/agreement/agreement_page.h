#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QStackedLayout;

namespace droll {

class Banner;
class Diagnosis;
class Document;
class EmptyState;
class NumberCard;
class Sheets;

/// How far the raters agree, where they do not, and why.
class AgreementPage : public QWidget {
    Q_OBJECT

public:
    explicit AgreementPage(Document& document, QWidget* parent = nullptr);

    /// Asks where, then calls saveReport.
    void askSaveReport();
    /// Writes the report of the open study on the document's worker, and tells the outcome in place.
    void saveReport(const QString& path);

signals:
    void importRequested();
    void studyPageRequested();

private:
    [[nodiscard]] QWidget* makeContent();
    void refresh();
    void showEmptyState();
    void showNumbers();

    Document& document_;
    Diagnosis* diagnosis_;
    QStackedLayout* stack_;
    EmptyState* empty_;
    QLabel* facts_;
    Banner* banner_;
    Banner* reportBanner_;
    std::array<NumberCard*, 3> alphas_;
    NumberCard* faults_;
    Sheets* sheets_;
};

} // namespace droll
