#pragma once

#include "ui/agreement/diagnosis.h"

#include <QTabWidget>

namespace droll {

class ExclusionsCard;
class Sheet;

/// The tabs of the Agreement page.
class Sheets : public QTabWidget {
public:
    Sheets(Document& document, Diagnosis& diagnosis);

    /// Shows the tabs that apply to this gold standard.
    void adaptTo(const GoldStandard& gold);

private:
    Sheet* addSheet(const QString& title);
    void addOverview();
    void addCoefficients();
    void addSubjects();
    void addRaters();
    void addPairs();
    void addStyles();
    void addFaults();
    void offerExclusion(const QString& rater);

    Document& document_;
    Diagnosis& diagnosis_;
    Sheet* coefficients_ = nullptr;
    Sheet* raters_ = nullptr;
    Sheet* styles_ = nullptr;
    ExclusionsCard* exclusions_ = nullptr;
};

} // namespace droll
