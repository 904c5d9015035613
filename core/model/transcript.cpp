#include "core/model/transcript.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <iterator>

namespace droll {
namespace {

using namespace std::chrono_literals;

/// Where the text has no punctuation, a pause of this length ends a sentence.
constexpr Time sentencePause = 400ms;
/// Not even a sentence that lacks its full stop goes on after this silence.
constexpr Time longSilence = 3s;
/// A longer run of words has no punctuation to speak of.
constexpr std::size_t longestSentence = 60;

/// Whether the first of two neighbouring words ends a sentence by its punctuation.
bool endsSentence(const QString& word, const QString& next) {
    static const QRegularExpression stop(R"([.!?…。！？؟।]["'”“’»«)\]]*$)");
    static const QRegularExpression shortForm(
        R"(^\W*(Mrs?|Ms|Drs?|Prof|St|Sra?|Hr|Fr|Nr|vs|bzw|ca|ggf|vgl|[A-HJ-Z]|(\p{L}\.)+\p{L})\.$)",
        QRegularExpression::UseUnicodePropertiesOption);
    // German writes ordinals with a full stop, as in "in der 89. Minute" and "am 3. Spieltag".
    static const QRegularExpression ordinal(R"(^\d{1,2}\.$)");
    static const QRegularExpression closing(R"(^[.!?…»)\]]+$)");
    if (!stop.match(word).hasMatch() || closing.match(next).hasMatch()) {
        return false;
    }
    const bool trailsOff = word.endsWith("...") || word.endsWith(u'…');
    if (trailsOff && !next.isEmpty() && !next.front().isUpper()) {
        return false;
    }
    return !shortForm.match(word).hasMatch() && !ordinal.match(word).hasMatch();
}

class SentenceSplitter {
public:
    explicit SentenceSplitter(const std::vector<SpokenWord>& words) : words_(words), times_(estimatedTimes(words)) {}

    std::vector<Sentence> split() && {
        std::vector<bool> stops(words_.size());
        for (std::size_t i = 0; i < words_.size(); ++i) {
            stops[i] = endsSentence(words_[i].text, i + 1 < words_.size() ? words_[i + 1].text : QString());
        }
        const bool punctuated = std::find(stops.begin(), stops.end(), true) != stops.end();
        std::size_t first = 0;
        for (std::size_t end = 1; end <= words_.size(); ++end) {
            if (end == words_.size() || stops[end - 1] || pauseBefore(end) >= longSilence) {
                if (punctuated && end - first <= longestSentence) {
                    add(first, end);
                } else {
                    addByPauses(first, end);
                }
                first = end;
            }
        }
        std::ranges::stable_sort(sentences_, {}, [](const Sentence& sentence) { return sentence.time.start; });
        return std::move(sentences_);
    }

private:
    /// Negative inside a subtitle.
    [[nodiscard]] Time pauseBefore(std::size_t word) const {
        return words_[word].time.start - words_[word - 1].time.end;
    }

    void addByPauses(std::size_t first, std::size_t last) {
        while (first < last) {
            std::size_t end = first + 1;
            while (end < last && end - first <= longestSentence && pauseBefore(end) < sentencePause) {
                ++end;
            }
            if (end - first > longestSentence) {
                // Nobody paused, so the widest gap has to do; the latest, of equal ones.
                end = first + longestSentence / 4;
                for (std::size_t word = end; word <= first + longestSentence; ++word) {
                    end = pauseBefore(word) >= pauseBefore(end) ? word : end;
                }
            }
            add(first, end);
            first = end;
        }
    }

    void add(std::size_t first, std::size_t end) {
        Sentence sentence{times_[first], {}};
        sentence.words.reserve(end - first);
        for (std::size_t word = first; word < end; ++word) {
            sentence.time = {std::min(sentence.time.start, times_[word].start),
                             std::max(sentence.time.end, times_[word].end)};
            sentence.words.push_back(words_[word]);
        }
        sentences_.push_back(std::move(sentence));
    }

    const std::vector<SpokenWord>& words_;
    std::vector<TimeRange> times_;
    std::vector<Sentence> sentences_;
};

} // namespace

QString Sentence::text() const {
    QStringList parts;
    std::ranges::transform(words, std::back_inserter(parts), &SpokenWord::text);
    return parts.join(' ');
}

QString Transcript::text() const {
    QString lines;
    for (const Sentence& sentence : sentences) {
        lines += sentence.text() + '\n';
    }
    return lines;
}

std::vector<SpokenWord> Transcript::words() const {
    std::vector<SpokenWord> all;
    for (const Sentence& sentence : sentences) {
        all.insert(all.end(), sentence.words.begin(), sentence.words.end());
    }
    return all;
}

std::vector<SpokenWord> wordsWithin(const QString& text, TimeRange span) {
    QString plain = text.normalized(QString::NormalizationForm_C);
    // With a control character in it, an exported file would not count as text.
    std::ranges::replace_if(
        plain, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
    const QStringList parts = plain.simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<SpokenWord> words;
    words.reserve(static_cast<std::size_t>(parts.size()));
    for (const QString& part : parts) {
        words.push_back({part, span});
    }
    return words;
}

std::vector<Sentence> splitSentences(const std::vector<SpokenWord>& words) {
    return SentenceSplitter(words).split();
}

std::vector<TimeRange> estimatedTimes(const std::vector<SpokenWord>& words) {
    std::vector<TimeRange> times;
    times.reserve(words.size());
    for (std::size_t first = 0; first < words.size(); first = times.size()) {
        const TimeRange span = words[first].time;
        std::size_t end = first;
        qint64 letters = 0;
        for (; end < words.size() && words[end].time == span; ++end) {
            letters += words[end].text.size() + 1;
        }
        const double secondsPerLetter = toSeconds(span.length()) / static_cast<double>(letters);
        qint64 before = 0;
        for (std::size_t word = first; word < end; ++word) {
            const Time start = span.start + fromSeconds(secondsPerLetter * static_cast<double>(before));
            before += words[word].text.size() + 1;
            const Time stop = span.start + fromSeconds(secondsPerLetter * static_cast<double>(before));
            times.push_back({start, std::max(stop, start + Time(1))});
        }
    }
    return times;
}

} // namespace droll
