#include "core/linguistics/language.h"

#include <cstdio>

// It needs <cstdio> first.
#include <cld2/public/compact_lang_det.h>

namespace droll {

QString languageOf(const QString& text) {
    // CLD2 takes no control characters, and reads past the end of text that ends in a letter.
    QString plain = text + "   ";
    for (QChar& character : plain) {
        character = character.isLetter() || character.isMark() || character == '\'' ? character : QChar(' ');
    }
    const QByteArray bytes = plain.toUtf8();
    bool reliable = false;
    const CLD2::Language language =
        CLD2::DetectLanguage(bytes.constData(), static_cast<int>(bytes.size()), true, &reliable);
    return reliable && language != CLD2::UNKNOWN_LANGUAGE ? CLD2::LanguageCode(language) : QString();
}

QString mainLanguageOf(const QStringList& texts) {
    constexpr qsizetype sampled = 200;
    constexpr qsizetype lettersEach = 200;
    QStringList sample;
    for (qsizetype index = 0; index < texts.size(); index += texts.size() / sampled + 1) {
        sample.append(texts[index].left(lettersEach));
    }
    return languageOf(sample.join(' '));
}

} // namespace droll
