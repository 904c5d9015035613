#include "core/linguistics/parse.h"

#include <QRegularExpression>

namespace droll {
namespace {

/// Link Grammar's dictionary marks a word's use with a subscript.
WordClass classOfSubscript(const QString& subscript) {
    const QString kind = subscript.section('-', 0, 0);
    if (QStringList{"n", "s", "p", "t", "u", "i"}.contains(kind)) {
        return WordClass::Noun;
    }
    if (QStringList{"v", "w", "q", "g"}.contains(kind)) {
        return WordClass::Verb;
    }
    if (kind == "a") {
        return WordClass::Adjective;
    }
    return kind == "e" || kind == "ee" ? WordClass::Adverb : WordClass::Unknown;
}

} // namespace

void Parse::append(const QString& brackets) {
    static const QRegularExpression token(R"(\([A-Z]*|\)|[^\s()]+)");
    // A word that was left unlinked is in braces, and a guessed one is followed by a mark in braces.
    static const QRegularExpression word(R"(^\{?('?[\p{L}\p{N}].*?)\}?(?:\{[^}]*\})?(?:\.([a-z#][^.]*))?$)");
    std::vector<std::size_t> open;
    for (const QRegularExpressionMatch& match : token.globalMatch(brackets)) {
        const QString text = match.captured();
        if (text.startsWith('(')) {
            open.push_back(phrases.size());
            phrases.push_back({text.mid(1), words.size(), words.size()});
        } else if (text == ")" && !open.empty()) {
            phrases[open.back()].end = words.size();
            open.pop_back();
        } else if (const QRegularExpressionMatch parts = word.match(text); parts.hasMatch()) {
            words.push_back({parts.captured(1).toLower(), classOfSubscript(parts.captured(2))});
        }
    }
    std::erase_if(phrases, [](const Phrase& phrase) { return phrase.first == phrase.end; });
}

} // namespace droll
