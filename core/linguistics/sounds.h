#pragma once

#include <QHash>
#include <QStringList>

#include <array>

namespace droll {

inline constexpr std::array soundNames{"alliteration_chains", "alliteration_longest", "rhyme_chains", "rhyme_longest"};

/// How English words begin and end, from the CMU Pronouncing Dictionary. Any thread may use it.
class Pronunciations {
public:
    /// Throws Error if the dictionary is not installed.
    Pronunciations();

    /// The phonetic style of Mihalcea and Strapparava (2005). An alliteration chain is two or more words in a row that
    /// begin with the same sound. A rhyme chain is two or more different content words, anywhere in the text, that
    /// sound the same from their last vowel on.
    [[nodiscard]] std::array<double, soundNames.size()> chainsOf(const QStringList& lowerWords) const;

private:
    [[nodiscard]] QByteArrayList phonesOf(const QString& word) const;

    QHash<QByteArray, QByteArray> entries_;
};

} // namespace droll
