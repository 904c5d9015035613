#include "ui/timeline/span_tracks.h"

#include "core/model/decimals.h"
#include "core/model/text.h"
#include "ui/timeline/timeline.h"

namespace droll {
namespace {

constexpr double gripPixels = 5;

class Overview : public Track {
public:
    Overview(SharedRatings ratings, Timeline& timeline)
        : Track("overview", Tr::tr("overview"), 18), ratings_(std::move(ratings)), timeline_(timeline) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        paintBars(painter, view, ratings_->disagreement, withAlpha(view.theme.muted, 0.35));
        TrackView top = view;
        top.area.setHeight(view.area.height() / 2);
        paintGoldSpans(painter, top, *ratings_, false);
        if (timeline_.range() != view.range) {
            painter.setPen(QPen(view.theme.accent, 2));
            painter.setBrush(withAlpha(view.theme.accent, 0.15));
            painter.drawRect(view.rectOf(timeline_.range()).adjusted(0, 1, 0, -1));
        }
    }

    [[nodiscard]] bool followsRange() const override { return false; }

    [[nodiscard]] Drag dragAt(const TrackView& view, QPointF position) override {
        const TimeRange range = timeline_.range();
        if (range == view.range) {
            return {};
        }
        const Time pressed = view.timeAt(position.x());
        const Time grip = range.contains(pressed) ? pressed - range.start : range.length() / 2;
        return [this, range, grip](const TrackView& whole, QPointF now, bool) {
            const Time start = whole.timeAt(now.x()) - grip;
            timeline_.setRange({start, start + range.length()});
        };
    }

private:
    SharedRatings ratings_;
    Timeline& timeline_;
};

class Clips : public Track {
public:
    Clips(std::vector<TimeRange> clips, FrameRate rate, std::function<void(const std::vector<TimeRange>&)> onEdit)
        : Track("clips", Tr::tr("clips"), 10), clips_(std::move(clips)), rate_(rate), onEdit_(std::move(onEdit)) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        for (const TimeRange& clip : clips_) {
            if (view.shows(clip)) {
                const QRectF place = view.rectOf(clip);
                painter.fillRect(place.adjusted(0, 0, place.width() > 3 ? -1 : 0, 0),
                                 withAlpha(view.theme.accent, 0.45));
            }
        }
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        const auto clip = std::ranges::find_if(
            clips_, [time = view.timeAt(position.x())](TimeRange own) { return own.contains(time); });
        return clip == clips_.end()
                   ? Tr::tr("Outside clips. Select a span to make it one.")
                   : Tr::tr("Clip from %1 to %2. Drag an edge to move it.")
                         .arg(withDecimalMark(clockText(clip->start, 1)), withDecimalMark(clockText(clip->end, 1)));
    }

    [[nodiscard]] Drag dragAt(const TrackView& view, QPointF position) override {
        // Where two clips touch, the one under the pointer is meant.
        const Time time = view.timeAt(position.x());
        for (const bool insideOnly : {true, false}) {
            for (std::size_t index = 0; index < clips_.size(); ++index) {
                for (Time TimeRange::*edge : {&TimeRange::start, &TimeRange::end}) {
                    if (std::abs(view.xOf(clips_[index].*edge) - position.x()) <= gripPixels &&
                        (!insideOnly || clips_[index].contains(time))) {
                        return dragOf(index, edge, position.x());
                    }
                }
            }
        }
        return {};
    }

private:
    Drag dragOf(std::size_t index, Time TimeRange::*edge, double origin) {
        const TimeRange before = clips_[index];
        return [=, this](const TrackView& view, QPointF position, bool done) {
            const Time frame = rate_.startOf(1);
            const Time time = rate_.startOf(rate_.firstFrameCentredFrom(view.timeAt(position.x())));
            const Time earliest = edge == &TimeRange::end ? before.start + frame
                                  : index > 0             ? clips_[index - 1].end
                                                          : Time::zero();
            const Time latest = edge == &TimeRange::start   ? before.end - frame
                                : index + 1 < clips_.size() ? clips_[index + 1].start
                                                            : view.duration;
            // A mere click must not snap an imported edge.
            const bool moved = std::abs(position.x() - origin) > 2 && earliest <= latest;
            clips_[index].*edge = moved ? std::clamp(time, earliest, latest) : before.*edge;
            if (done && clips_[index] != before) {
                onEdit_(clips_);
            }
        };
    }

    std::vector<TimeRange> clips_;
    FrameRate rate_;
    std::function<void(const std::vector<TimeRange>&)> onEdit_;
};

class LabelledSpans : public Track {
public:
    LabelledSpans(const QString& id, const QString& title, std::vector<LabelledSpan> spans)
        : Track(id, title, 18), spans_(std::move(spans)) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        for (const LabelledSpan& span : spans_) {
            if (!view.shows(span.time)) {
                continue;
            }
            const QRectF place = view.rectOf(span.time);
            const QColor colour = span.colour.isValid() ? span.colour : view.theme.accent;
            painter.fillRect(place, withAlpha(colour, 0.35));
            painter.fillRect(QRectF(place.topLeft(), QSizeF(2, place.height())), colour);
            if (constexpr double narrowestLabelled = 30; place.width() > narrowestLabelled) {
                painter.setPen(view.theme.text);
                painter.drawText(place.adjusted(5, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                                 painter.fontMetrics().elidedText(span.text.simplified(), Qt::ElideRight,
                                                                  static_cast<int>(place.width()) - 6));
            }
        }
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        QStringList texts;
        for (const LabelledSpan& span : spans_) {
            if (view.shows(span.time) &&
                view.rectOf(span.time).adjusted(-gripPixels, -gripPixels, gripPixels, gripPixels).contains(position)) {
                texts.append(span.text);
            }
        }
        return texts.join('\n');
    }

private:
    std::vector<LabelledSpan> spans_;
};

} // namespace

std::shared_ptr<Track> overviewTrack(const SharedRatings& ratings, Timeline& timeline) {
    return std::make_shared<Overview>(ratings, timeline);
}

std::shared_ptr<Track> clipsTrack(std::vector<TimeRange> clips, FrameRate rate,
                                  std::function<void(const std::vector<TimeRange>&)> onEdit) {
    return std::make_shared<Clips>(std::move(clips), rate, std::move(onEdit));
}

std::shared_ptr<Track> spansTrack(const QString& id, const QString& title, std::vector<LabelledSpan> spans) {
    return std::make_shared<LabelledSpans>(id, title, std::move(spans));
}

} // namespace droll
