#include "ui/transcript/transcript_painting.h"

#include "ui/timeline/span_tracks.h"

#include <QPainter>

namespace droll {
namespace {

std::vector<LabelledSpan> sentenceSpans(const Transcript& transcript) {
    std::vector<LabelledSpan> spans;
    spans.reserve(transcript.sentences.size());
    for (const Sentence& sentence : transcript.sentences) {
        spans.push_back({sentence.time, sentence.text(), Theme::current().muted});
    }
    return spans;
}

class TranscriptTrack : public Track {
public:
    explicit TranscriptTrack(std::shared_ptr<const ShownTranscript> shown)
        : Track("transcript", Tr::tr("transcript"), 20), shown_(std::move(shown)),
          sentences_(spansTrack(id(), title(), sentenceSpans(shown_->transcript))) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        // A word takes about a third of a second, and 40 pixels to read.
        constexpr double pixelsPerSecond = 140;
        if (view.area.width() < pixelsPerSecond * toSeconds(view.range.length())) {
            sentences_->paint(painter, view);
            return;
        }
        const std::vector<SpokenWord> words = shown_->transcript.words();
        const std::vector<TimeRange> times = estimatedTimes(words);
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (view.shows(times[i])) {
                paintWord(painter, view, words[i], times[i]);
            }
        }
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        return sentences_->describe(view, position);
    }

private:
    /// Only edges that are known are drawn, so the words of one subtitle share a box.
    static void paintWord(QPainter& painter, const TrackView& view, const SpokenWord& word, TimeRange time) {
        const QRect place = view.rectOf(time).toRect();
        painter.fillRect(place.adjusted(time.start == word.time.start ? 1 : 0, 0, 0, 0),
                         withAlpha(view.theme.muted, 0.3));
        painter.setPen(view.theme.text);
        painter.drawText(place, Qt::AlignCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(word.text, Qt::ElideRight, place.width()));
    }

    std::shared_ptr<const ShownTranscript> shown_;
    std::shared_ptr<Track> sentences_;
};

} // namespace

Tracks transcriptTracks(const TranscriptSet& transcripts) {
    const auto shown = transcripts.current();
    return shown && !shown->problem ? Tracks{std::make_shared<TranscriptTrack>(shown)} : Tracks();
}

void paintCaption(QPainter& painter, const QRect& picture, const QString& text) {
    if (text.isEmpty()) {
        return;
    }
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::clamp(picture.height() / 22, 12, 36));
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    const int air = font.pixelSize() / 3;
    const QRect room = picture.adjusted(3 * air, 0, -3 * air, -2 * air);
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect box = painter.fontMetrics().boundingRect(room, flags, text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::black, 0.72));
    painter.drawRoundedRect(box.adjusted(-2 * air, -air / 2, 2 * air, air / 2), air, air);
    painter.setPen(Qt::white);
    painter.drawText(room, flags, text);
    painter.restore();
}

} // namespace droll
