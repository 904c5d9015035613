#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;

namespace droll {

class QuadrantPad;

/// The scheme's names, poles, quadrants and rate, beside the pad that raters will see.
class SchemeEditor : public QWidget {
    Q_OBJECT

public:
    explicit SchemeEditor(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    [[nodiscard]] Scheme typedScheme() const;
    void store();

    Document& document_;
    QLineEdit* name_;
    QCheckBox* twoAxes_;
    std::array<std::array<QLineEdit*, 3>, mostDimensions> axes_{}; ///< Name, low pole, high pole.
    std::array<QLineEdit*, 4> quadrants_{};
    QDoubleSpinBox* rate_;
    QuadrantPad* pad_;
};

} // namespace droll
