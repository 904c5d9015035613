#include "core/transcripts/search.h"

#include <algorithm>

namespace droll {
namespace {

QString foldedForSearch(const QString& text) {
    const QString letters = text.normalized(QString::NormalizationForm_KD).toCaseFolded().replace(u'ß', "ss");
    QString folded;
    for (const QChar letter : letters) {
        if (letter.isSpace() || letter.category() == QChar::Punctuation_Dash || letter == '/') {
            folded += ' ';
        } else if (!letter.isPunct() && letter.category() != QChar::Mark_NonSpacing) {
            folded += letter;
        }
    }
    return folded.simplified();
}

} // namespace

TranscriptIndex::TranscriptIndex(const Transcript& transcript) {
    const std::vector<TimeRange> times = estimatedTimes(transcript.words());
    auto time = times.begin();
    for (std::size_t sentence = 0; sentence < transcript.sentences.size(); ++sentence) {
        qsizetype offset = 0;
        for (const SpokenWord& word : transcript.sentences[sentence].words) {
            if (const QString folded = foldedForSearch(word.text); !folded.isEmpty()) {
                starts_.push_back(folded_.size());
                words_.push_back({*time, sentence, offset});
                folded_ += folded + ' ';
            }
            offset += word.text.size() + 1;
            ++time;
        }
    }
}

std::vector<TranscriptHit> TranscriptIndex::find(const QString& phrase) const {
    const QString wanted = foldedForSearch(phrase);
    const auto wordAt = [&](qsizetype at) { return std::ranges::upper_bound(starts_, at) - starts_.begin() - 1; };
    std::vector<TranscriptHit> hits;
    for (qsizetype at = wanted.isEmpty() ? -1 : folded_.indexOf(wanted); at >= 0;) {
        const auto first = wordAt(at);
        TranscriptHit hit = words_[first];
        hit.time.end = std::max(hit.time.end, words_[wordAt(at + wanted.size() - 1)].time.end);
        hits.push_back(hit);
        at = first + 1 < std::ssize(starts_) ? folded_.indexOf(wanted, starts_[first + 1]) : -1;
    }
    return hits;
}

} // namespace droll
