#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace droll {

/// Every setting of the document's recipe. A value that is being dragged is tried, and stored when it is let go.
class RecipeEditor : public QWidget {
    Q_OBJECT

public:
    explicit RecipeEditor(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void rebuild();
    void addNumber(const RecipeNumber& number);
    void addCheck(const QString& text, bool Recipe::*field);
    template <class Enum>
    void addChoice(const QString& label, const QStringList& names, Enum Recipe::*field);
    void addExclusions();
    /// Keeps only the exclusions of the recipe in use.
    void start(Recipe standard);
    void change(const std::function<void(Recipe&)>& edit, bool store = true);

    Document& document_;
    QComboBox* method_;
    QFormLayout* form_;
    std::optional<Recipe> built_; ///< The recipe whose kind and exclusions the rows were made for.
    std::vector<std::function<void(const Recipe&)>> showValues_;
};

} // namespace droll
