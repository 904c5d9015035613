#include "ui/gold/effect_view.h"

#include "core/model/text.h"
#include "core/storage/snapshots.h"
#include "core/tasks/settings_files.h"
#include "core/tasks/snapshots.h"
#include "ui/timeline/span_tracks.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/lazy_refresh.h"

namespace droll {
namespace {

using Change = GoldComparison::Change;
constexpr int isSnapshotRole = Qt::UserRole + 1;

QColor changeColour(Change change) {
    const Theme& theme = Theme::current();
    return std::array{
        theme.good, theme.danger, theme.accent, theme.accent, theme.muted, theme.muted}[static_cast<std::size_t>(
        change)];
}

QString totalText(const GoldComparison& comparison) {
    QStringList parts;
    for (std::size_t kind = 0; kind < GoldComparison::changeKinds; ++kind) {
        if (const std::size_t count = comparison.total.byChange[kind]; count > 0) {
            parts.append(changeName(static_cast<Change>(kind)) + ": " + QString::number(count));
        }
    }
    if (!isMissing(comparison.total.meanDifference)) {
        parts.append(Tr::tr("Mean difference: %1").arg(coefficientText(comparison.total.meanDifference)));
    }
    return parts.isEmpty() ? Tr::tr("Nothing changes.") : parts.join("   ·   ");
}

const GoldComparison::Video* changesIn(const GoldComparison* comparison, const QString& video) {
    if (comparison == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(comparison->videos, video, &GoldComparison::Video::name);
    return found == comparison->videos.end() ? nullptr : &*found;
}

} // namespace

EffectView::EffectView(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), against_(new QComboBox), total_(makeLabel({}, TextRole::Muted)),
      videos_(new DataTable(Tr::tr("Changes by video"))),
      timeline_(new Timeline(Tr::tr("Effect of the recipe"), "effectTracks")) {
    against_->setObjectName("against");
    against_->setAccessibleName(Tr::tr("Compared with"));
    against_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    total_->setObjectName("changes");
    timeline_->setObjectName("effectTimeline");
    videos_->setFixedWidth(240);
    videos_->setTextElideMode(Qt::ElideMiddle);
    auto* choice = new QHBoxLayout;
    choice->addWidget(new QLabel(against_->accessibleName()));
    choice->addWidget(against_);
    choice->addWidget(total_, 1);
    auto* views = new QHBoxLayout;
    views->addWidget(videos_);
    views->addWidget(makeScrollable(timeline_), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choice);
    layout->addLayout(views, 1);

    connect(against_, &QComboBox::activated, this, &EffectView::compare);
    connect(videos_, &DataTable::rowChosen, this,
            [this](int row) { document_.selectVideo(videos_->table().rows[row][0].text); });
    connect(videos_, &DataTable::rowActivated, this,
            [this](int row) { document_.reveal(videos_->table().rows[row][0].text, {}); });
    connect(timeline_, &Timeline::seekRequested, &document, &Document::setPlayhead);
    connect(&document, &Document::playheadChanged, timeline_, &Timeline::setPlayhead);
    connect(&document, &Document::opened, against_, &QComboBox::clear);
    (new LazyRefresh(this, [this] { listBaselines(); }))->on(document, &Document::studyChanged, &Document::opened);
    (new LazyRefresh(this, [this] { compare(); }))->on(document, &Document::analysisChanged);
    (new LazyRefresh(this, [this] {
        showVideo();
    }))->on(document, &Document::analysisChanged, &Document::selectionChanged);
}

void EffectView::listBaselines() {
    listWorker_.runInstead(
        [this, path = document_.path(), study = document_.study()](const Job&) {
            return [this, study, snapshots = snapshotRows(StudyFile::open(path, Access::Read))] {
                const QString chosen =
                    against_->count() > 0 ? against_->currentText() : Recipe::defaultFor(study->scheme).methodName();
                against_->clear();
                QStringList recipes = Recipe::methodNames();
                for (const auto& [name, recipe] : study->namedRecipes) {
                    recipes.append(name);
                }
                for (const QString& name : recipes) {
                    against_->addItem(name, name);
                }
                for (const SnapshotRow& snapshot : snapshots) {
                    against_->addItem(Tr::tr("snapshot %1").arg(snapshot.name), snapshot.name);
                    against_->setItemData(against_->count() - 1, true, isSnapshotRole);
                }
                against_->setCurrentIndex(std::max(0, against_->findText(chosen)));
                compare();
            };
        },
        [this](const Problem& problem) { showComparison(problem.text()); });
}

void EffectView::compare() {
    if (!document_.analysis() || against_->count() == 0) {
        return;
    }
    const QString name = against_->currentData().toString();
    const bool isSnapshot = against_->currentData(isSnapshotRole).toBool();
    worker_.runInstead(
        [=, this, known = baseline_, study = document_.study(), analysis = document_.analysis(),
         path = document_.path()](const Job& job) {
            Baseline baseline{name, isSnapshot ? std::nullopt : std::optional(recipeFrom(name, *study)), study,
                              known.gold};
            if (known.name != name || known.recipe != baseline.recipe || known.study != study) {
                baseline.gold = std::make_shared<const GoldStandard>(
                    isSnapshot ? loadSnapshot(StudyFile::open(path, Access::Read), name, *study)
                               : computeGoldStandard(*study, *baseline.recipe, job));
            }
            return [this, baseline,
                    comparison =
                        std::make_shared<const GoldComparison>(compareGoldStandards(*baseline.gold, analysis->gold))] {
                baseline_ = baseline;
                comparison_ = comparison;
                showComparison({});
            };
        },
        [this](const Problem& problem) { showComparison(problem.text()); });
}

void EffectView::showComparison(const QString& failure) {
    if (!failure.isEmpty()) {
        comparison_.reset();
    }
    total_->setText(comparison_ ? totalText(*comparison_) : failure);
    TableData table{{Tr::tr("Video"), Tr::tr("Changed")}, {}};
    for (const Video& video : document_.study()->videos) {
        const GoldComparison::Video* changes = changesIn(comparison_.get(), video.name);
        table.rows.push_back({{video.name},
                              changes != nullptr ? TableData::Cell::count(changes->counts.changed())
                                                 : TableData::Cell::coefficient(missing)});
    }
    videos_->setTable(std::move(table));
    videos_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    showVideo();
}

void EffectView::showVideo() {
    const Video* video = document_.selectedVideo();
    if (video == nullptr || !document_.analysis()) {
        return;
    }
    const Study& study = *document_.study();
    videos_->setCurrentRow(static_cast<int>(video - study.videos.data()));
    const SharedRatings ratings = videoRatings(study, &document_.analysis()->gold, video->name);
    const Time length = std::max(study.lengthOf(*video), ratings->end());
    if (std::exchange(shownVideo_, video->name) != video->name || timeline_->duration() != length) {
        timeline_->reset(length);
    }
    Tracks tracks = ratingTracks(ratings);
    tracks.insert(tracks.begin(), overviewTrack(ratings, *timeline_));
    if (const GoldComparison::Video* changes = changesIn(comparison_.get(), video->name)) {
        std::vector<LabelledSpan> spans;
        for (const GoldComparison::Span& span : changes->spans) {
            spans.push_back({span.time, changeName(span.change), changeColour(span.change)});
        }
        tracks.push_back(goldTrack(videoRatings(study, baseline_.gold.get(), video->name, RaterValues::None),
                                   "baseline", baseline_.name));
        tracks.push_back(spansTrack("changes", Tr::tr("changes"), std::move(spans)));
    }
    timeline_->setClips(video->clips);
    timeline_->setTracks(std::move(tracks));
}

} // namespace droll
