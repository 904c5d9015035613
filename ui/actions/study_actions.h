#pragma once

#include "ui/document/document.h"

#include <QObject>

class QAction;
class QPushButton;

namespace droll {

class Learner;

/// The ways to get a study and to put things into it, for menus, buttons and dropped files alike.
class StudyActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    StudyActions(Document& document, Learner& learner, QWidget* window);

    QAction* const newStudy;
    QAction* const open;
    QAction* const openDemo;
    /// Into a new study.
    QAction* const importAsStudy;
    /// A MuSe or Passau-SFCH package, as a new study.
    QAction* const openPackage;
    /// These need an open study.
    QAction* const importRatings;
    QAction* const addVideos;
    QAction* const locateMedia;

    /// A study opens. Media files are added, and anything else is offered for import: into the open study if
    /// `intoOpenStudy`.
    void takePaths(const QStringList& paths, bool intoOpenStudy);

    /// The newest first. Files that are gone are left out.
    [[nodiscard]] static QStringList recentStudies();

private:
    QAction* makeAction(const QString& text, const QKeySequence& shortcut, std::function<void()> run);
    void askNewStudy(const QStringList& media);
    void askImport(const QStringList& paths, bool intoOpenStudy);
    void addPackageFeatures(const QString& package);
    void add(const QStringList& media);
    void makeDemo();

    Document& document_;
    Learner& learner_;
    QWidget* window_;
};

/// A button that runs the action, and is enabled when it is.
[[nodiscard]] QPushButton* buttonFor(QAction* action, bool primary = false);

/// For file dialogs.
[[nodiscard]] QString studyFilter();
[[nodiscard]] QString mediaFilter();

} // namespace droll
