#include "core/linguistics/senses.h"

#include "core/model/error.h"
#include "core/model/series.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <climits>
#include <cmath>
#include <mutex>

extern "C" {
#include <wn.h>
}

namespace droll {
namespace {

/// WordNet's library keeps its files and buffers in globals.
std::mutex wordNetMutex;

static_assert(static_cast<int>(WordClass::Noun) == NOUN && static_cast<int>(WordClass::Verb) == VERB &&
              static_cast<int>(WordClass::Adjective) == ADJ && static_cast<int>(WordClass::Adverb) == ADV);

/// The fewest steps between two senses through a common ancestor.
int pathLength(const std::vector<std::pair<long, int>>& a, const std::vector<std::pair<long, int>>& b) {
    int fewest = INT_MAX;
    for (auto i = a.begin(), j = b.begin(); i != a.end() && j != b.end();) {
        if (i->first == j->first) {
            fewest = std::min(fewest, i->second + j->second);
        }
        i->first < j->first ? ++i : ++j;
    }
    return fewest;
}

} // namespace

Senses::Senses() {
    const std::scoped_lock lock(wordNetMutex);
    if (wninit() != 0) {
        throw Error(Tr::tr("WordNet could not be read."), Tr::tr("Install the package %1.").arg("wordnet-base"));
    }
}

const Senses::Ancestors& Senses::ancestorsOf(long offset, WordClass wordClass) const {
    const auto [known, isNew] = ancestors_.try_emplace({offset, wordClass});
    if (!isNew) {
        return known->second;
    }
    std::array<char, 1> noWord{};
    const std::unique_ptr<Synset, void (*)(SynsetPtr)> synset(
        read_synset(static_cast<int>(wordClass), offset, noWord.data()), free_synset);
    std::map<long, int> steps{{offset, 0}};
    for (int pointer = 0; synset && pointer < synset->ptrcount; ++pointer) {
        if (synset->ptrtyp[pointer] == HYPERPTR || synset->ptrtyp[pointer] == INSTANCE) {
            for (const auto& [ancestor, distance] : ancestorsOf(synset->ptroff[pointer], wordClass)) {
                int& fewest = steps.try_emplace(ancestor, INT_MAX).first->second;
                fewest = std::min(fewest, distance + 1);
            }
        }
    }
    // Verbs have many tops, so one root above them all joins them, as in NLTK.
    if (steps.size() == 1) {
        steps[-1] = 1;
    }
    known->second.assign(steps.begin(), steps.end());
    return known->second;
}

const Senses::Entry& Senses::entryOf(const QByteArray& word, WordClass wordClass) const {
    const auto [known, isNew] = entries_.try_emplace({word, wordClass});
    Entry& entry = known->second;
    if (!isNew) {
        return entry;
    }
    if (wordClass == WordClass::Unknown) {
        for (const WordClass candidate : {WordClass::Noun, WordClass::Verb, WordClass::Adjective, WordClass::Adverb}) {
            if (const Entry& other = entryOf(word, candidate); other.count > entry.count) {
                entry = other;
            }
        }
        return entry;
    }
    const int part = static_cast<int>(wordClass);
    // "saw" as a verb is "see" far more often than "saw", so of the word and its base form the richer one counts.
    for (QByteArray lemma : {word, QByteArray(morphstr(QByteArray(word).data(), part))}) {
        const std::unique_ptr<Index, void (*)(IndexPtr)> index(
            lemma.isEmpty() ? nullptr : index_lookup(lemma.data(), part), free_index);
        if (index && static_cast<std::size_t>(index->off_cnt) > entry.count) {
            entry = {lemma, wordClass, static_cast<std::size_t>(index->off_cnt), {}};
            for (std::size_t sense = 0; sense < entry.count && wordClass <= WordClass::Verb; ++sense) {
                entry.senses.push_back(&ancestorsOf(static_cast<long>(index->offset[sense]), wordClass));
            }
        }
    }
    return entry;
}

std::array<double, ambiguityNames.size()> Senses::ambiguityOf(const std::vector<Parse::Word>& contentWords) const {
    // The library copies words into short buffers.
    static const QRegularExpression safe("^[a-z]{1,30}$");
    double combination = 0;
    std::map<std::pair<QByteArray, WordClass>, const Entry*> distinct;
    for (const Parse::Word& word : contentWords) {
        if (safe.match(word.text).hasMatch()) {
            const std::scoped_lock lock(wordNetMutex);
            const Entry& entry = entryOf(word.text.toLatin1(), word.wordClass);
            combination += std::log(std::max<std::size_t>(entry.count, 1));
            distinct[{entry.lemma, entry.wordClass}] = &entry;
        }
    }
    double largest = missing;
    double smallest = missing;
    for (auto first = distinct.begin(); first != distinct.end(); ++first) {
        for (auto second = std::next(first); second != distinct.end(); ++second) {
            if (first->second->wordClass != second->second->wordClass) {
                continue;
            }
            for (const Ancestors* a : first->second->senses) {
                for (const Ancestors* b : second->second->senses) {
                    if (const int steps = pathLength(*a, *b); steps != INT_MAX) {
                        largest = std::fmax(largest, 1.0 / (1 + steps));
                        smallest = std::fmin(smallest, 1.0 / (1 + steps));
                    }
                }
            }
        }
    }
    return {combination, largest, smallest};
}

} // namespace droll
