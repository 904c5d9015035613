#include "ui/study/videos_tab.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/tasks/add_media.h"
#include "ui/actions/exclusions.h"
#include "ui/actions/study_actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>

namespace droll {
namespace {

constexpr int subjectColumn = 1;
constexpr int firstRaterColumn = 5;

TableData::Cell mediaCell(const Video& video) {
    if (video.mediaPath.isEmpty()) {
        return {.text = Tr::tr("none"), .muted = true};
    }
    return video.hasMedia()
               ? TableData::Cell{.text = Tr::tr("found"), .toolTip = video.mediaPath, .muted = true}
               : TableData::Cell{Tr::tr("missing"), {}, withAlpha(Theme::current().danger, 0.3), video.mediaPath};
}

TableData::Cell clipsCell(const Video& video) {
    TableData::Cell cell = TableData::Cell::count(video.clips.size());
    if (video.clips.empty()) {
        cell.text =
            std::array{QString("–"), Tr::tr("whole"), Tr::tr("left out")}[static_cast<std::size_t>(video.withoutClips)];
    }
    return cell;
}

TableData::Cell coverageCell(const Study& study, const Recipe& recipe, const QString& video, const QString& rater) {
    const Take* take = study.take(video, rater);
    if (take == nullptr) {
        const bool assigned = study.isAssigned(video, rater);
        return {assigned ? "–" : "", missing, {}, assigned ? Tr::tr("not rated") : Tr::tr("not assigned"), true};
    }
    TableData::Cell cell = TableData::Cell::percent(study.coverage(*take));
    if (const Exclusion* exclusion = recipe.exclusionOf(rater, video)) {
        cell.text = '(' + cell.text + ')';
        cell.toolTip = Tr::tr("Excluded: %1").arg(exclusion->reason);
        cell.muted = true;
    } else {
        cell.background =
            *cell.number >= 0.99 ? withAlpha(Theme::current().good, 0.16) : withAlpha(Theme::current().warning, 0.3);
    }
    return cell;
}

TableData coverageTable(const Study& study, const Recipe& recipe) {
    TableData table{
        QStringList{Tr::tr("Video"), Tr::tr("Subject"), Tr::tr("Length"), Tr::tr("Clips"), Tr::tr("Media")} +
            study.raters,
        {}};
    for (const Video& video : study.videos) {
        const Time length = study.lengthOf(video);
        std::vector<TableData::Cell>& row =
            table.rows.emplace_back(std::vector<TableData::Cell>{{video.name},
                                                                 {.text = video.subject, .muted = video.subjectGuessed},
                                                                 {clockText(length), toSeconds(length)},
                                                                 clipsCell(video),
                                                                 mediaCell(video)});
        for (const QString& rater : study.raters) {
            row.push_back(coverageCell(study, recipe, video.name, rater));
        }
    }
    return table;
}

QStringList videosWhere(const Study& study, const std::function<bool(const Video&)>& condition) {
    QStringList names;
    for (const Video& video : study.videos) {
        if (condition(video)) {
            names.append(video.name);
        }
    }
    return names;
}

} // namespace

VideosTab::VideosTab(Document& document, StudyActions& actions, QWidget* parent)
    : QStackedWidget(parent), document_(document), actions_(actions), mediaBanner_(new Banner),
      clipsBanner_(new Banner), subjectsBanner_(new Banner), table_(new DataTable(Tr::tr("Coverage"))) {
    auto* empty = new EmptyState;
    empty->setMessage(
        Tr::tr("The study has no videos yet"),
        Tr::tr("Add the videos to be rated, or import ratings, which need no media. Files can also be dropped here."));
    for (QAction* action : {actions.addVideos, actions.importRatings}) {
        empty->addButton(action->text(), [action] { action->trigger(); });
    }
    addWidget(empty);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {actions.addVideos, actions.importRatings, actions.locateMedia}) {
        buttons->addWidget(buttonFor(action));
    }
    buttons->addStretch();
    buttons->addWidget(makeLabel(Tr::tr("Right-click a video or a take for more."), TextRole::Muted), 1);
    table_->setObjectName("coverage");
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(table_, &DataTable::rowChosen, this, [this](int row) { document_.selectVideo(study_->videos[row].name); });
    connect(table_, &DataTable::rowActivated, this, [this](int row, int column) {
        column == subjectColumn ? askSubject() : document_.reveal(study_->videos[row].name, {});
    });
    connect(table_, &DataTable::menuRequested, this,
            [this](QMenu* menu, int row, int column) { fillMenu(*menu, row, column); });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    for (Banner* banner : {clipsBanner_, mediaBanner_, subjectsBanner_}) {
        layout->addWidget(banner);
    }
    layout->addWidget(table_, 1);
    addWidget(content);
    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(document, &Document::studyChanged, &Document::recipeChanged)
        ->alsoOnEachShow();
}

void VideosTab::refresh() {
    study_ = document_.study();
    setCurrentIndex(study_->videos.empty() ? 0 : 1);
    table_->setTable(coverageTable(*study_, document_.recipe()));
    if (const Video* selected =
            study_->video(document_.selectedVideo() != nullptr ? document_.selectedVideo()->name : QString())) {
        table_->setCurrentRow(static_cast<int>(selected - study_->videos.data()));
    }
    showWhatIsOpen();
}

void VideosTab::showWhatIsOpen() {
    for (Banner* banner : {clipsBanner_, mediaBanner_, subjectsBanner_}) {
        banner->hide();
    }
    if (const QStringList lost =
            videosWhere(*study_, [](const Video& video) { return !video.mediaPath.isEmpty() && !video.hasMedia(); });
        !lost.isEmpty()) {
        mediaBanner_->showProblem(
            {Tr::tr("The media of these videos is missing, and their ratings are safe: %1.").arg(listSome(lost)),
             Tr::tr("Show Droll the folder that it is in now.")},
            Banner::Kind::Warning);
        mediaBanner_->addButton(actions_.locateMedia->text(), [this] { actions_.locateMedia->trigger(); });
    }
    if (const QStringList undecided = undecidedVideos(*study_, document_.recipe()); !undecided.isEmpty()) {
        clipsBanner_->showProblem({undecidedProblem(undecided).cause,
                                   Tr::tr("There is no gold standard until they have clips or you decide.")});
        for (const auto& [text, decision] : {std::pair(Tr::tr("Take them whole"), WithoutClips::TakeWhole),
                                             {Tr::tr("Leave them out"), WithoutClips::LeaveOut}}) {
            clipsBanner_->addButton(text, [this, undecided, label = text, chosen = decision] {
                changeVideos(label, undecided, [chosen](Video& video) { video.withoutClips = chosen; });
            });
        }
    }
    if (const QStringList guessed = videosWhere(*study_, &Video::subjectGuessed); !guessed.isEmpty()) {
        subjectsBanner_->showMessage(Banner::Kind::Info,
                                     Tr::tr("Subjects in grey are guessed from the videos' names, and they decide the "
                                            "raters' weights. Double-click one to change it."));
        subjectsBanner_->addButton(Tr::tr("They are right"), [this, guessed] {
            changeVideos(Tr::tr("Confirm subjects"), guessed, [](Video& video) { video.subjectGuessed = false; });
        });
    }
}

void VideosTab::fillMenu(QMenu& menu, int row, int column) {
    if (row < 0) {
        return;
    }
    const Video& video = study_->videos[row];
    const QString name = video.name;
    menu.addAction(Tr::tr("Show in Review"), this, [this, name] { document_.reveal(name, {}); });
    menu.addAction(Tr::tr("Set the subject…"), this, &VideosTab::askSubject);
    menu.addAction(Tr::tr("Choose its media file…"), this, [this, name] {
        askFile(this, Tr::tr("Choose the media of “%1”").arg(name), mediaFilter(), [this, name](const QString& path) {
            document_.edit(Tr::tr("Locate media"), [=, this](StudyFile& file, const Job& job) {
                return [this, linked = linkMedia(file, name, path, job)] { document_.notice({}, linked.warnings); };
            });
        });
    });
    if (video.clips.empty()) {
        const bool leftOut = video.withoutClips == WithoutClips::LeaveOut;
        const QString label = leftOut ? Tr::tr("Take it whole") : Tr::tr("Leave it out of the analysis");
        menu.addAction(label, this, [=, this] {
            changeVideos(label, {name}, [leftOut](Video& own) {
                own.withoutClips = leftOut ? WithoutClips::TakeWhole : WithoutClips::LeaveOut;
            });
        });
    }
    menu.addAction(Tr::tr("Remove the video"), this,
                   [this, name] {
                       document_.change(Tr::tr("Remove the video"),
                                        [name](StudyFile& file) { removeVideo(file, name); });
                   })
        ->setEnabled(study_->takesOf(name).empty());
    if (column >= firstRaterColumn) {
        menu.addSeparator();
        const QString rater = study_->raters[column - firstRaterColumn];
        addExclusionActions(menu, document_, rater, study_->take(name, rater) != nullptr ? name : QString());
    }
}

QStringList VideosTab::selectedVideos() const {
    QStringList names;
    for (const int row : table_->selectedRows()) {
        names.append(study_->videos[row].name);
    }
    return names;
}

void VideosTab::askSubject() {
    const QStringList names = selectedVideos();
    if (names.isEmpty()) {
        return;
    }
    askText(this, Tr::tr("Subject"), Tr::tr("Who is on screen in %1?").arg(listSome(names)),
            study_->video(names[0])->subject, [this, names](const QString& typed) {
                changeVideos(Tr::tr("Set the subject"), names, [subject = canonicalName(typed)](Video& video) {
                    video.subject = subject;
                    video.subjectGuessed = subject.isEmpty();
                });
            });
}

void VideosTab::changeVideos(const QString& label, const QStringList& names,
                             const std::function<void(Video&)>& change) {
    document_.change(label, [names, change](StudyFile& file) { editVideos(file, names, change); });
}

} // namespace droll
