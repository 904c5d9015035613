#include "core/transcripts/captions.h"

#include "core/formats/file_sink.h"

#include <algorithm>
#include <span>

namespace droll {
namespace {

constexpr qsizetype lettersPerLine = 50;

/// In as few pieces as fit, all about as long.
void appendCaptions(std::vector<Caption>& captions, std::span<const SpokenWord> words,
                    std::span<const TimeRange> times) {
    qsizetype letters = 0;
    for (const SpokenWord& word : words) {
        letters += word.text.size() + 1;
    }
    const qsizetype pieces = (letters - 1) / (2 * lettersPerLine) + 1;
    qsizetype before = 0;
    qsizetype piece = -1;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (const qsizetype own = before * pieces / letters; std::exchange(piece, own) != own) {
            captions.push_back({times[i], words[i].text});
        } else {
            captions.back().text += ' ' + words[i].text;
            captions.back().time.end = std::max(captions.back().time.end, times[i].end);
        }
        before += words[i].text.size() + 1;
    }
}

QString inTwoLines(QString text) {
    if (text.size() > lettersPerLine) {
        const qsizetype middle = text.size() / 2;
        const qsizetype left = text.lastIndexOf(' ', middle);
        const qsizetype right = text.indexOf(' ', middle);
        if (const qsizetype gap = right < 0 || (left >= 0 && middle - left < right - middle) ? left : right; gap >= 0) {
            text[gap] = '\n';
        }
    }
    return text;
}

QString cueClock(qint64 ms, char decimalMark) {
    return QString::asprintf("%02lld:%02lld:%02lld%c%03lld", ms / 3'600'000, ms / 60'000 % 60, ms / 1000 % 60,
                             decimalMark, ms % 1000);
}

} // namespace

std::vector<Caption> captionsOf(const Transcript& transcript) {
    const std::vector<SpokenWord> words = transcript.words();
    const std::vector<TimeRange> times = estimatedTimes(words);
    const auto joinsNext = [&](std::size_t i) { return i + 1 < words.size() && words[i].time == words[i + 1].time; };
    std::vector<Caption> captions;
    std::size_t first = 0;
    std::size_t i = 0;
    for (const Sentence& sentence : transcript.sentences) {
        for (const std::size_t end = i + sentence.words.size(); i < end; ++i) {
            const bool atSubtitleEdge = (i > 0 && joinsNext(i - 1)) || joinsNext(i + 1);
            if (!joinsNext(i) && (i + 1 == end || atSubtitleEdge)) {
                appendCaptions(captions, std::span(words).subspan(first, i + 1 - first),
                               std::span(times).subspan(first));
                first = i + 1;
            }
        }
    }
    std::ranges::stable_sort(captions, {}, [](const Caption& caption) { return caption.time.start; });
    return captions;
}

QStringList transcriptFormats() {
    return {"srt", "vtt", "txt"};
}

QByteArray transcriptBytes(const Transcript& transcript, const QString& format) {
    if (format == "txt") {
        return transcript.text().toUtf8();
    }
    const bool webVtt = format == "vtt";
    const char mark = webVtt ? '.' : ',';
    QString file = webVtt ? "WEBVTT\n\n" : "";
    int number = 0;
    for (const Caption& caption : captionsOf(transcript)) {
        QString text = inTwoLines(caption.text);
        if (webVtt) {
            text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        }
        const qint64 start = wholeMilliseconds(caption.time.start);
        const qint64 end = std::max(wholeMilliseconds(caption.time.end), start + 1);
        file += QString("%1\n%2 --> %3\n%4\n\n")
                    .arg(QString::number(++number), cueClock(start, mark), cueClock(end, mark), text);
    }
    return file.toUtf8();
}

} // namespace droll
