#pragma once

#include "core/analysis/diagnostics.h"
#include "ui/document/document.h"

namespace droll {

/// The diagnostics of the document's analysis, computed on a worker of their own and only while a page is visible.
class Diagnosis : public QObject {
    Q_OBJECT

public:
    /// The page owns it.
    Diagnosis(Document& document, QWidget* page);

    /// Null until those of the document's present analysis are ready.
    [[nodiscard]] const Diagnostics* result() const { return result_.get(); }
    /// Set if they could not be computed.
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }
    [[nodiscard]] bool busy() const { return worker_.busy(); }

signals:
    /// The analysis or its diagnostics.
    void changed();
    void progressed(const QString& step, double done);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start();

    Document& document_;
    std::shared_ptr<const Study> analysed_; ///< The document's study runs ahead of its analysis.
    std::shared_ptr<const Diagnostics> result_;
    std::optional<Problem> problem_;
    Worker worker_;
};

} // namespace droll
