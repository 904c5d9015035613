#include "ui/review/review_page.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/actions/study_actions.h"
#include "ui/features/feature_review.h"
#include "ui/player/video_view.h"
#include "ui/review/dispute_panel.h"
#include "ui/review/model_track.h"
#include "ui/review/notes.h"
#include "ui/review/transport_bar.h"
#include "ui/review/video_list.h"
#include "ui/text/reason_panel.h"
#include "ui/timeline/span_tracks.h"
#include "ui/timeline/timeline.h"
#include "ui/transcript/transcript_painting.h"
#include "ui/transcript/transcript_panel.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"
#include "ui/widgets/quadrant_pad.h"

#include <QScrollArea>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>

using namespace std::chrono_literals;

namespace droll {
namespace {

std::vector<LabelledSpan> notesAndMarks(const Study& study, const QString& video) {
    std::vector<LabelledSpan> spans;
    for (const Note& note : study.notes) {
        if (note.video == video) {
            spans.push_back({note.span, noteText(note, study.scheme)});
        }
    }
    for (const Mark& mark : study.marks) {
        if (mark.video == video) {
            spans.push_back(
                {{mark.time, mark.time}, Tr::tr("marked by %1").arg(mark.rater), styleColour(Style::Unclear)});
        }
    }
    return spans;
}

std::vector<Point> trailOf(const Trace& trace, Time now) {
    std::vector<Point> trail;
    for (Time time = now - 2s; time <= now; time += 250ms) {
        trail.push_back(trace.at(time));
    }
    return trail;
}

} // namespace

ReviewPage::ReviewPage(Document& document, ModelSet& models, Learner& learner, StudyFeatures& features,
                       StudyActions& actions, QWidget* parent)
    : QStackedWidget(parent), document_(document), models_(models), learner_(learner), actions_(actions),
      playback_(document), empty_(new EmptyState), banner_(new Banner), view_(new VideoView(playback_.player())),
      features_(new FeatureReview(document, features, *view_)), pad_(new QuadrantPad),
      timeline_(new Timeline(Tr::tr("Timeline"), "reviewTracks")) {
    addWidget(empty_);
    addWidget(makeContent());
    timeline_->setObjectName("reviewTimeline");
    // The Menu key on it offers the faces.
    view_->setFocusPolicy(Qt::TabFocus);
    describeAs(*view_, QAccessible::Animation, [this] {
        const Video* video = document_.selectedVideo();
        return QStringList{video != nullptr ? video->name : QString(), view_->shownMessage(), transcripts_.caption()}
            .join('\n');
    });
    (new LazyRefresh(timeline_, [this] { timeline_->setFocus(); }))->alsoOnEachShow();
    view_->setOverlay([this](QPainter& painter, const QRect& picture) {
        paintBadges(painter, picture);
        paintCaption(painter, picture, transcripts_.caption());
    });

    connect(timeline_, &Timeline::seekRequested, &playback_, &Playback::seek);
    connect(timeline_, &Timeline::selectionChanged, &playback_, &Playback::endLoop);
    connect(features_, &FeatureReview::tracksChanged, this, &ReviewPage::buildTracks);
    connect(&preview_, &MediaPreview::changed, timeline_, &Timeline::redraw);
    connect(&playback_.player(), &Player::opened, this, &ReviewPage::buildTracks);
    connect(&playback_.player(), &Player::soundUnavailable, this,
            [this] { view_->setToolTip(Tr::tr("There is no sound device, so the video plays in silence.")); });
    connect(&playback_.player(), &Player::soundRestored, this, [this] { view_->setToolTip({}); });
    connect(&transcripts_, &TranscriptSet::changed, view_, qOverload<>(&QWidget::update));
    connect(&document, &Document::playheadChanged, this, &ReviewPage::showPlayhead);
    // Queued, so that the window has shown this page by then.
    connect(&document, &Document::revealed, this, &ReviewPage::reveal, Qt::QueuedConnection);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this,
            [this] { fullScreen_ ? emit fullScreenRequested(false) : timeline_->setSelection({}); });
    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(document, &Document::studyChanged, &Document::analysisChanged, &Document::selectionChanged)
        ->alsoOnEachShow();
    (new LazyRefresh(this, [this] { buildTracks(); }))
        ->on(models, &ModelSet::changed, &ModelSet::thresholdChanged)
        ->on(transcripts_, &TranscriptSet::changed);
}

QWidget* ReviewPage::makeContent() {
    auto* content = new QWidget;
    auto* videos = new VideoList(document_);
    auto* lists = new QTabWidget;
    lists->addTab(new DisputePanel(document_), Tr::tr("Disputed"));
    lists->addTab(new NoteList(document_), Tr::tr("Notes"));
    auto* transcript = new TranscriptPanel(document_, learner_, transcripts_);
    lists->addTab(transcript, Tr::tr("Transcript"));
    connect(transcript, &TranscriptPanel::seekRequested, &playback_, &Playback::seek);
    connect(new QShortcut(QKeySequence::Find, content), &QShortcut::activated, this, [=] {
        lists->setCurrentWidget(transcript);
        transcript->beginSearch();
    });
    auto* upper = new QSplitter;
    for (QWidget* widget : std::initializer_list<QWidget*>{videos, view_, pad_, lists}) {
        upper->addWidget(widget);
    }
    upper->setHandleWidth(8);
    upper->setChildrenCollapsible(false);
    upper->setSizes({1700, 4500, 2500, 2900});

    auto* transport = new TransportBar(document_, playback_, *timeline_, content);
    connect(transport, &TransportBar::fullScreenRequested, this, [this] { emit fullScreenRequested(!fullScreen_); });
    connect(transport, &TransportBar::cleanedValuesChosen, this, [this](bool cleaned) {
        values_ = cleaned ? RaterValues::Cleaned : RaterValues::AsRated;
        refresh();
    });
    transport->layout()->addWidget(features_);
    auto* lower = new QWidget;
    auto* lowerLayout = new QVBoxLayout(lower);
    lowerLayout->setContentsMargins({});
    lowerLayout->addWidget(transport);
    auto* tracks = new QSplitter;
    tracks->addWidget(makeScrollable(timeline_));
    tracks->addWidget(new ReasonPanel(document_, models_, this));
    tracks->setHandleWidth(8);
    tracks->setCollapsible(0, false);
    tracks->setSizes({7400, 2600});
    lowerLayout->addWidget(tracks, 1);

    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(upper);
    halves->addWidget(lower);
    halves->setHandleWidth(8);
    halves->setChildrenCollapsible(false);
    halves->setSizes({3600, 6400});
    besideVideo_ = {videos, pad_, lists, lower};

    auto* layout = new QVBoxLayout(content);
    layout->addWidget(banner_);
    layout->addWidget(halves, 1);
    return content;
}

void ReviewPage::setFullScreen(bool fullScreen) {
    fullScreen_ = fullScreen;
    for (QWidget* widget : besideVideo_) {
        widget->setVisible(!fullScreen);
    }
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    // Nothing may take the processor from a rating that is being recorded.
    playback_.pause();
    preview_.setMedia({}, false, false);
}

void ReviewPage::refresh() {
    const Video* video = document_.selectedVideo();
    playback_.follow();
    if (video == nullptr) {
        ratings_.reset();
        empty_->setMessage(Tr::tr("Nothing to review yet"),
                           Tr::tr("Add videos and rate them, or import the ratings that you have."));
        empty_->addButton(actions_.importRatings->text(), [this] { actions_.importRatings->trigger(); });
        empty_->addButton(actions_.addVideos->text(), [this] { actions_.addVideos->trigger(); });
        setCurrentWidget(empty_);
        return;
    }
    setCurrentIndex(1);
    const Study& study = *document_.study();
    ratings_ = videoRatings(study, document_.labels() ? &document_.labels()->gold : nullptr, video->name, values_);
    pad_->setScheme(study.scheme);
    const Time length = std::max({study.lengthOf(*video), ratings_->end()});
    const QString identity = document_.path() + '\n' + video->name + '\n' + QString::number(length.count());
    if (std::exchange(shownVideo_, identity) != identity) {
        timeline_->reset(length);
    }
    timeline_->setClips(video->clips);
    showProblem(*video);
    buildTracks();
    showPlayhead();
}

void ReviewPage::showProblem(const Video& video) {
    view_->setMessage(video.hasMedia() ? QString() : Tr::tr("No media. The ratings play without it."));
    if (!video.mediaPath.isEmpty() && !video.hasMedia()) {
        banner_->showProblem({Tr::tr("The media of “%1” is missing; its ratings are safe.").arg(video.name),
                              Tr::tr("Show Droll the folder that it is in now."), video.mediaPath},
                             Banner::Kind::Warning);
        banner_->addButton(actions_.locateMedia->text(), [this] { actions_.locateMedia->trigger(); });
    } else if (document_.analysisProblem() && !document_.study()->takes.empty()) {
        banner_->showMessage(Banner::Kind::Warning, document_.analysisProblem()->cause);
        banner_->addButton(Tr::tr("Go to the Study page"), [this] { emit studyPageRequested(); });
    } else {
        banner_->hide();
    }
}

void ReviewPage::buildTracks() {
    const Video* video = document_.selectedVideo();
    if (!ratings_ || video == nullptr || !isVisible()) {
        return;
    }
    const Player& player = playback_.player();
    preview_.setMedia(player.isOpen() ? player.path() : QString(), player.hasPicture(), player.hasSound());
    Tracks tracks{overviewTrack(ratings_, *timeline_)};
    const auto add = [&](const Tracks& more) { tracks.insert(tracks.end(), more.begin(), more.end()); };
    add(preview_.tracks());
    if (document_.study()->hasClips()) {
        add({clipsTrack(
            video->clips, ratings_->scheme.rate,
            [this, name = video->name](const std::vector<TimeRange>& clips) { storeClips(document_, name, clips); })});
    }
    add(features_->tracks());
    add(ratingTracks(ratings_));
    add({disagreementTrack(ratings_)});
    if (std::vector<LabelledSpan> notes = notesAndMarks(*document_.study(), video->name); !notes.empty()) {
        add({spansTrack("notes", Tr::tr("notes"), std::move(notes))});
    }
    add(transcriptTracks(transcripts_));
    add(modelTracks(models_, video->name));
    timeline_->setTracks(std::move(tracks));
}

void ReviewPage::showPlayhead() {
    if (!ratings_ || !isVisible() || document_.selectedVideo() == nullptr) {
        return;
    }
    const Time now = document_.playhead();
    timeline_->setPlayhead(now);
    std::vector<QuadrantPad::Dot> dots;
    for (const VideoRatings::Rater& rater : ratings_->raters) {
        if (!rater.excluded) {
            dots.push_back({trailOf(rater.trace, now)});
        }
    }
    for (const ModelSet::Model& model : models_.models()) {
        if (const std::optional<Point> point = models_.pointAt(model.name, document_.selectedVideo()->name, now)) {
            dots.push_back({{*point}, seriesColour(model.colour)});
        }
    }
    pad_->setOthers(std::move(dots));
    pad_->setTrail(trailOf(ratings_->fused, now));
    pad_->setMain(ratings_->fused.at(now));
    if (!playback_.player().isPlaying() || !playback_.player().hasPicture()) {
        view_->update();
    }
}

void ReviewPage::reveal(TimeRange span) {
    refresh();
    if (const Time margin = std::max<Time>(15s, span.length());
        span.length() + 2 * margin < timeline_->duration() / 2) {
        timeline_->setRange({span.start - margin, span.end + margin});
    } else {
        timeline_->setRange({{}, timeline_->duration()});
    }
    timeline_->setSelection(span);
    span.empty() ? playback_.seek(span.start) : playback_.loop(span);
}

void ReviewPage::paintBadges(QPainter& painter, const QRect& picture) const {
    features_->paintFaces(painter, picture);
    const VideoRatings::Span* span = ratings_ ? ratings_->goldAt(document_.playhead()) : nullptr;
    if (span == nullptr || !span->style) {
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(std::clamp(picture.height() / 18, 13, 32));
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    const QString name = shownName(ratings_->scheme.styleName(*span->style));
    const QString text = span->ruled ? Tr::tr("%1, by your ruling").arg(name) : name;
    QRectF badge(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(22, 10));
    badge.moveTopRight(picture.topRight() + QPoint(-10, 10));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(styleColour(*span->style));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.setPen(textOn(styleColour(*span->style)));
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace droll
