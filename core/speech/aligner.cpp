#include "core/speech/aligner.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/speech/anchors.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace droll::speech {
namespace {

template <class Words, class TextOf>
std::vector<Spelling> spellingsOf(const Words& words, TextOf textOf, const CtcAlphabet& alphabet) {
    const Speller speller(alphabet);
    std::vector<Spelling> spellings;
    std::ranges::transform(
        words, std::back_inserter(spellings), [&](const QString& word) { return speller.spell(word); }, textOf);
    return spellings;
}

/// Gives the words that have no place a moment at a neighbour's edge: that of the sentence they belong to.
std::vector<SpokenWord> withUnplacedWords(const QStringList& words, const std::vector<Placement>& placements,
                                          const std::vector<SpokenWord>& placed) {
    constexpr Time moment = std::chrono::milliseconds(10);
    static const QRegularExpression stop(R"([.!?…]\p{P}*$)");
    std::vector<SpokenWord> all;
    all.reserve(placements.size());
    std::size_t next = 0;
    bool opensSentence = true;
    for (const QString& word : words) {
        if (placements[all.size()].rows.size() > 0) {
            all.push_back(placed[next++]);
            opensSentence = false;
        } else if (opensSentence && next < placed.size()) {
            all.push_back({word, {placed[next].time.start, placed[next].time.start + moment}});
        } else {
            all.push_back({word, {placed[next - 1].time.end - moment, placed[next - 1].time.end}});
        }
        opensSentence = opensSentence || word.contains(stop);
    }
    return all;
}

} // namespace

Aligner::Aligner(QStringList words, const SpeechModel& model, Time duration)
    : words_(std::move(words)), model_(model), duration_(duration),
      spellings_(spellingsOf(words_, std::identity(), model.alphabet)), costs_(model.alphabet, spellings_),
      decoder_(model.alphabet) {
    const std::size_t letters = lettersIn(spellings_);
    if (letters == 0) {
        throw Error(Tr::tr("The text has no letter that the speech model knows."),
                    Tr::tr("Choose a model for the text's language."));
    }
    if (static_cast<std::int64_t>(letters) > model.stepsIn(duration)) {
        throw Error(Tr::tr("The text is too long to be spoken in %1.").arg(clockText(duration)),
                    Tr::tr("Check that it belongs to this video."));
    }
}

void Aligner::add(std::int64_t step, std::span<const float> logProbabilities) {
    costs_.add(step, logProbabilities);
    decoder_.add(step, logProbabilities);
}

std::vector<Placement> Aligner::place(const Job& job) const {
    const std::vector<HeardWord>& heard = decoder_.words();
    std::vector<Placement> placements;
    std::size_t freeRow = 0;
    const auto placeUpTo = [&](std::size_t word, std::size_t row) {
        const auto between = std::span(spellings_).subspan(placements.size(), word - placements.size());
        std::ranges::copy(placeWords(between, costs_, {freeRow, row}, job), std::back_inserter(placements));
    };
    for (const Anchor& anchor : findAnchors(spellings_, spellingsOf(heard, &HeardWord::text, model_.alphabet), job)) {
        const RowRange rows{costs_.rowFrom(heard[anchor.heard].first), costs_.rowFrom(heard[anchor.heard].end)};
        placeUpTo(anchor.written, rows.first);
        placements.push_back({rows, true});
        freeRow = rows.end;
    }
    placeUpTo(spellings_.size(), costs_.rows());
    return placements;
}

void Aligner::requireMatch(const std::vector<Placement>& placements) const {
    // Short words of any text turn up in any speech, so some of a wrong text is always found.
    constexpr std::size_t leastPercent = 35;
    std::size_t clearLetters = 0;
    for (std::size_t word = 0; word < placements.size(); ++word) {
        clearLetters += placements[word].clear ? spellings_[word].size() : 0;
    }
    if (const std::size_t percent = 100 * clearLetters / lettersIn(spellings_); percent < leastPercent) {
        throw Error(Tr::tr("Only %1% of the text could be heard in the sound.").arg(percent),
                    Tr::tr("Check that the text belongs to this video, and that the model is for its language."));
    }
}

/// A word that cannot be spelled, such as "1989", is said somehow: it gets the speech between its neighbours.
void Aligner::giveSpeechToNumbers(std::vector<Placement>& placements) const {
    constexpr Time longestNumber = std::chrono::seconds(4);
    static const QRegularExpression spoken(R"([\p{L}\p{N}\p{Sc}%&+=@§])");
    std::vector<std::size_t> waiting;
    std::size_t freeRow = 0;
    for (std::size_t word = 0; word <= placements.size(); ++word) {
        const RowRange next =
            word < placements.size() ? placements[word].rows : RowRange{costs_.rows(), costs_.rows() + 1};
        if (next.size() == 0) {
            if (spellings_[word].empty() && words_[static_cast<qsizetype>(word)].contains(spoken)) {
                waiting.push_back(word);
            }
            continue;
        }
        const std::vector<std::size_t> speech = costs_.rowsWithLetters({freeRow, next.first});
        for (std::size_t index = 0; index < waiting.size() && speech.size() >= waiting.size(); ++index) {
            const std::size_t first = speech[speech.size() * index / waiting.size()];
            const std::size_t end = speech[speech.size() * (index + 1) / waiting.size() - 1] + 1;
            const std::size_t latest = costs_.rowFrom(costs_.stepOf(first) + model_.stepsIn(longestNumber));
            placements[waiting[index]].rows = {first, std::min(end, latest)};
        }
        waiting.clear();
        freeRow = next.end;
    }
}

Alignment Aligner::finish(const Job& job) const {
    std::vector<Placement> placements = place(job);
    requireMatch(placements);
    giveSpeechToNumbers(placements);
    std::vector<HeardWord> placed;
    std::size_t unheard = 0;
    for (std::size_t word = 0; word < placements.size(); ++word) {
        if (const RowRange rows = placements[word].rows; rows.size() > 0) {
            placed.push_back(
                {words_[static_cast<qsizetype>(word)], costs_.stepOf(rows.first), costs_.stepOf(rows.end - 1) + 1});
        } else if (!spellings_[word].empty()) {
            ++unheard;
        }
    }
    return {withUnplacedWords(words_, placements, spokenTimesOf(placed, model_, duration_)), unheard};
}

} // namespace droll::speech
