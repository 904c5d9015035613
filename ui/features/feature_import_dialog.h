#pragma once

class QLineEdit;
class QWidget;

namespace droll {

class StudyFeatures;

/// It takes no comma, which is what parts the names of several sets.
[[nodiscard]] QLineEdit* makeSetNameField();

/// Asks for tables or .npy files, the set's name and their rate, and starts the import. It returns at once.
void askFeatureImport(StudyFeatures& features, QWidget* parent);

} // namespace droll
