#pragma once

#include "ui/document/document.h"

#include <QStackedWidget>

class QMenu;

namespace droll {

class Banner;
class DataTable;
class StudyActions;

/// Videos × raters with coverage, and what needs the researcher: missing media, guessed subjects, videos without clips.
class VideosTab : public QStackedWidget {
    Q_OBJECT

public:
    VideosTab(Document& document, StudyActions& actions, QWidget* parent = nullptr);

private:
    void refresh();
    void showWhatIsOpen();
    void fillMenu(QMenu& menu, int row, int column);
    void askSubject();
    [[nodiscard]] QStringList selectedVideos() const;
    void changeVideos(const QString& label, const QStringList& names, const std::function<void(Video&)>& change);

    Document& document_;
    StudyActions& actions_;
    std::shared_ptr<const Study> study_; ///< The one that the table shows.
    Banner* mediaBanner_;
    Banner* clipsBanner_;
    Banner* subjectsBanner_;
    DataTable* table_;
};

} // namespace droll
