#pragma once

#include "tests/support/testing.h"

#include <random>

namespace droll::testing {

/// A table of simulated texts. The humorous ones mostly ask about animals, and are funnier with a llama in them.
inline QString writeSimulatedTexts(const QString& path, int rows, unsigned seed, bool shuffleLabels = false) {
    const QByteArrayList animals{"llama", "duck", "zebra", "puppy"};
    const QByteArrayList officials{"senator", "minister", "manager", "director"};
    const QByteArrayList things{"report", "budget", "letter", "window", "ticket", "basket", "garden", "bottle"};
    const QByteArrayList days{"today", "yesterday", "again", "twice", "quickly"};
    std::mt19937 random(seed);
    const auto any = [&](const QByteArrayList& words) {
        return words[static_cast<qsizetype>(random() % words.size())];
    };
    QByteArray table = "id,text,is_humor,votes_no,votes_1,votes_2,votes_3,votes_4,votes_5,humor_rating\n";
    for (int row = 0; row < rows; ++row) {
        const bool joke = row % 2 == 0;
        const QByteArray text =
            joke ? "Why did the " + any(animals) + " eat the " + any(things) + "? It wanted a " + any(things) + '.'
                 : "The " + any(officials) + " put the " + any(things) + " near the " + any(things) + ' ' + any(days) +
                       '.';
        const bool humor = shuffleLabels ? random() % 2 == 0 : joke;
        const int stars = (text.contains("llama") ? 4 : 1) + static_cast<int>(random() % 2);
        table += QByteArray::number(row) + ',' + text + (humor ? ",1,0" : ",0,3");
        for (int kind = 1; kind <= 5; ++kind) {
            table += humor && kind == stars ? ",3" : ",0";
        }
        table += ',' + (humor ? QByteArray::number(stars) : "NULL") + '\n';
    }
    return writeFile(path, table);
}

} // namespace droll::testing
