#include "core/linguistics/sounds.h"

#include "core/linguistics/words.h"
#include "core/model/error.h"
#include "core/model/installed_data.h"
#include "core/model/text.h"

#include <QFile>

#include <algorithm>
#include <map>
#include <set>

namespace droll {

Pronunciations::Pronunciations() {
    QFile file(installedData("festival/dicts/cmu/cmudict-0.4.out", DROLL_PRONUNCIATIONS));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("The CMU Pronouncing Dictionary could not be read."),
                    Tr::tr("Install the package %1.").arg("festlex-cmu"), file.fileName());
    }
    // A line is ("kitty" nil (((k ih) 1) ((t iy) 0))): the word, its class, and syllables with their stress.
    for (const QByteArray& line : file.readAll().split('\n')) {
        const qsizetype wordEnd = line.indexOf('"', 2);
        if (const QByteArray word = line.mid(2, wordEnd - 2).toLower(); wordEnd > 0 && !entries_.contains(word)) {
            entries_.insert(word, line.mid(line.indexOf('(', wordEnd)));
        }
    }
}

QByteArrayList Pronunciations::phonesOf(const QString& word) const {
    // The dictionary writes contractions without their apostrophe.
    QByteArray entry = entries_.value(word.toUtf8().replace('\'', ""));
    std::ranges::replace_if(
        entry, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    return entry.isEmpty() ? QByteArrayList() : entry.simplified().split(' ');
}

std::array<double, soundNames.size()> Pronunciations::chainsOf(const QStringList& lowerWords) const {
    std::vector<std::size_t> runs;
    std::map<QByteArray, std::set<QString>> rhymes;
    QByteArray onset;
    for (const QString& word : lowerWords) {
        const QByteArrayList phones = phonesOf(word);
        if (phones.isEmpty() || phones.front() != onset) {
            runs.push_back(0);
        }
        ++runs.back();
        onset = phones.value(0);
        const auto vowel = std::find_if(phones.rbegin(), phones.rend(), [](const QByteArray& phone) {
            return QByteArray("aeiou").contains(phone.front());
        });
        if (vowel != phones.rend() && !isFunctionWord(word)) {
            rhymes[phones.mid(phones.rend() - vowel - 1).join(' ')].insert(word);
        }
    }
    std::array<double, soundNames.size()> chains{};
    const auto count = [&](std::size_t kind, std::size_t length) {
        if (length >= 2) {
            ++chains[kind];
            chains[kind + 1] = std::max(chains[kind + 1], static_cast<double>(length));
        }
    };
    for (const std::size_t length : runs) {
        count(0, length);
    }
    for (const auto& [ending, words] : rhymes) {
        count(2, words.size());
    }
    return chains;
}

} // namespace droll
