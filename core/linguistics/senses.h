#pragma once

#include "core/linguistics/parse.h"

#include <array>
#include <map>

namespace droll {

inline constexpr std::array ambiguityNames{"sense_combination", "sense_farmost", "sense_closest"};

/// Word senses from WordNet. Any thread may use it; it remembers what it has looked up.
class Senses {
public:
    /// Throws Error if WordNet is not installed.
    Senses();

    /// The ambiguity of Yang et al. (2015) over content words: the natural log of the product of their numbers of
    /// senses, then the largest and the smallest path similarity between senses of two different nouns, or verbs.
    /// Those two are missing without such a pair. A word of unknown class takes the class with most senses.
    [[nodiscard]] std::array<double, ambiguityNames.size()>
    ambiguityOf(const std::vector<Parse::Word>& contentWords) const;

private:
    /// A sense and all above it, as WordNet's offset and the fewest steps up to it, sorted by offset.
    using Ancestors = std::vector<std::pair<long, int>>;
    struct Entry {
        QByteArray lemma;
        WordClass wordClass = WordClass::Unknown;
        std::size_t count = 0;
        std::vector<const Ancestors*> senses; ///< Of nouns and verbs only.
    };

    const Entry& entryOf(const QByteArray& word, WordClass wordClass) const;
    const Ancestors& ancestorsOf(long offset, WordClass wordClass) const;

    mutable std::map<std::pair<QByteArray, WordClass>, Entry> entries_;
    mutable std::map<std::pair<long, WordClass>, Ancestors> ancestors_;
};

} // namespace droll
