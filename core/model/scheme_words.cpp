#include "core/model/scheme_words.h"

#include "core/model/text.h"

#include <map>

namespace droll {

QString shownName(const QString& schemeWord) {
    const std::map<QString, QString> words{
        {"humor", Tr::tr("humor")},
        {"direction", Tr::tr("direction")},
        {"sentiment", Tr::tr("sentiment")},
        {"self", Tr::tr("self")},
        {"others", Tr::tr("others")},
        {"negative", Tr::tr("negative")},
        {"positive", Tr::tr("positive")},
        {"affiliative", Tr::tr("affiliative")},
        {"self-enhancing", Tr::tr("self-enhancing")},
        {"self-defeating", Tr::tr("self-defeating")},
        {"aggressive", Tr::tr("aggressive")},
        {"unclear", Tr::tr("unclear")},
        {"valence", Tr::tr("valence")},
        {"arousal", Tr::tr("arousal")},
        {"unpleasant", Tr::tr("unpleasant")},
        {"pleasant", Tr::tr("pleasant")},
        {"calm", Tr::tr("calm")},
        {"activated", Tr::tr("activated")},
        {"excited", Tr::tr("excited")},
        {"tense", Tr::tr("tense")},
        {"sad", Tr::tr("sad")},
        {"relaxed", Tr::tr("relaxed")},
    };
    const auto found = words.find(schemeWord);
    return found == words.end() ? schemeWord : found->second;
}

} // namespace droll
