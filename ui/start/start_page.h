#pragma once

#include <QWidget>

namespace droll {

class Document;
class StudyActions;

/// The ways in: the demo, a new study, rating files, an existing study, the recent ones.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Document& document, StudyActions& actions, QWidget* parent = nullptr);
};

} // namespace droll
