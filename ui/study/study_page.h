#pragma once

#include <QWidget>

namespace droll {

class Document;
class StudyActions;

/// What the study holds and how it is run: videos × raters with coverage, the team, the scheme, the protocol.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    StudyPage(Document& document, StudyActions& actions, QWidget* parent = nullptr);
};

} // namespace droll
