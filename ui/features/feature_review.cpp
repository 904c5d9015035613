#include "ui/features/feature_review.h"

#include "ui/features/face_boxes.h"
#include "ui/features/feature_track.h"
#include "ui/player/video_view.h"
#include "ui/timeline/span_tracks.h"
#include "ui/widgets/lazy_refresh.h"

#include <QMenu>
#include <QShortcut>

namespace droll {

FeatureReview::FeatureReview(Document& document, StudyFeatures& features, VideoView& view)
    : QPushButton(Tr::tr("Features")), document_(document), features_(features), faces_(new FaceBoxes(document, view)) {
    setObjectName("featureMenu");
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &FeatureReview::fillMenu);
    connect(new QShortcut(Qt::Key_S, &view), &QShortcut::activated, faces_, &FaceBoxes::chooseNextFace);
    const auto showIfUseful = [this] { setHidden(features_.sets().empty() && !faces_->available()); };
    connect(&features, &StudyFeatures::changed, this, showIfUseful);
    connect(faces_, &FaceBoxes::changed, this, showIfUseful);
    hide();
    connect(&features, &StudyFeatures::proposalChanged, this, &FeatureReview::tracksChanged);
    (new LazyRefresh(&view, [this] { load(); }))
        ->on(features, &StudyFeatures::changed, &StudyFeatures::shownChanged)
        ->on(document, &Document::selectionChanged);
}

Tracks FeatureReview::tracks() const {
    const QString& video = document_.selectedVideo()->name;
    Tracks tracks;
    if (const auto clips = features_.proposedClips().find(video); clips != features_.proposedClips().end()) {
        std::vector<LabelledSpan> spans;
        for (const TimeRange& clip : clips->second) {
            spans.push_back({clip, Tr::tr("proposed")});
        }
        tracks.push_back(spansTrack("proposed", Tr::tr("proposed clips"), std::move(spans)));
    }
    if (video == video_) {
        tracks.insert(tracks.end(), tracks_.begin(), tracks_.end());
    }
    return tracks;
}

void FeatureReview::paintFaces(QPainter& painter, const QRect& picture) const {
    faces_->paint(painter, picture);
}

void FeatureReview::load() {
    const Video* video = document_.selectedVideo();
    std::vector<std::pair<FeatureKind, QString>> wanted;
    for (const StudyFeatures::Shown& shown : features_.shown()) {
        const StudyFeatures::Set* set = features_.find(shown.set);
        if (set != nullptr && (shown.column.isEmpty() || set->kind.columns.contains(shown.column))) {
            wanted.emplace_back(set->kind, shown.column);
        }
    }
    if (video == nullptr || (wanted.empty() && tracks_.empty() && !worker_.busy())) {
        return;
    }
    worker_.runInstead(
        [this, wanted, store = FeatureStore(document_.path()),
         source = featureSourceOf(*document_.study(), *video)](const Job& job) -> Worker::Delivery {
            Tracks tracks;
            for (const auto& [kind, column] : wanted) {
                const std::optional<FeatureStore::Rows> stored = store.read(kind, source);
                const FeatureMatrix rows = stored ? stored->matrix : FeatureMatrix(std::vector<float>(), kind.width);
                tracks.push_back(column.isEmpty() ? featureBands(kind, rows, source.rate, job)
                                                  : featureCurve(kind, column, rows, source.rate));
            }
            return [this, tracks, name = source.video] {
                video_ = name;
                tracks_ = tracks;
                emit tracksChanged();
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void FeatureReview::fillMenu() {
    const auto addSwitch = [this](QMenu& to, QString text, bool on, const std::function<void(bool)>& set) {
        QAction* action = to.addAction(text.replace('&', "&&"), this, set);
        action->setCheckable(true);
        action->setChecked(on);
        return action;
    };
    const auto addTrack = [&](QMenu& to, const QString& text, const StudyFeatures::Shown& track) {
        addSwitch(to, text, features_.isShown(track), [this, track](bool on) { features_.setShown(track, on); });
    };
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    // The Models page has a list with a search field for sets that have more.
    constexpr qsizetype mostInMenu = 100;
    for (const StudyFeatures::Set& set : features_.sets()) {
        const FeatureKind& kind = set.kind;
        if (kind.columns.isEmpty()) {
            addTrack(*menu(), kind.name, {kind.name});
            continue;
        }
        QMenu* columns = menu()->addMenu(QString(kind.name).replace('&', "&&"));
        columns->setStyleSheet("QMenu { menu-scrollable: 1; }");
        addTrack(*columns, Tr::tr("The whole set"), {kind.name});
        columns->addSeparator();
        for (qsizetype index = 0; index < kind.columns.size(); ++index) {
            if (const QString& column = kind.columns[index];
                index < mostInMenu || features_.isShown({kind.name, column})) {
                addTrack(*columns, column, {kind.name, column});
            }
        }
    }
    menu()->addSeparator();
    addSwitch(*menu(), Tr::tr("Face boxes"), faces_->shown(), [this](bool on) {
        faces_->setShown(on);
    })->setEnabled(faces_->available());
    menu()
        ->addAction(Tr::tr("Make the next face the subject's") + "\tS", faces_, &FaceBoxes::chooseNextFace)
        ->setEnabled(faces_->available() && faces_->shown());
}

} // namespace droll
