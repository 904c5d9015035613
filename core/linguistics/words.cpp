#include "core/linguistics/words.h"

#include "core/model/transcript.h"

#include <QRegularExpression>
#include <QSet>

namespace droll {

QStringList lowerWordsOf(const QString& text) {
    static const QRegularExpression word(R"([\p{L}][\p{L}\p{M}]*(?:'[\p{L}]+)*)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text.toLower().replace(u'’', u'\''))) {
        words.append(match.captured());
    }
    return words;
}

QStringList sentencesOf(const QString& text) {
    static const QRegularExpression spoken(R"([\p{L}\p{N}])");
    QStringList sentences;
    for (const QString& line : text.split('\n')) {
        for (const Sentence& sentence : splitSentences(wordsWithin(line, {Time::zero(), std::chrono::seconds(1)}))) {
            sentences.append(sentence.text());
        }
    }
    return sentences.filter(spoken);
}

bool isFunctionWord(const QString& word) {
    static const QStringList list =
        QString("a an the this that these those some any no every each either neither all both such another other "
                "i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its "
                "itself we us our ours ourselves they them their theirs themselves "
                "who whom whose which what when where why how whoever whatever here there then "
                "be am is are was were been being have has had having do does did doing "
                "can cannot could may might must shall should will would not "
                "about above across after against along among around as at before behind below between by down during "
                "for from in into of off on onto out over through to toward towards under until up upon with within "
                "without and but or nor so yet if because although though while unless since than whether too very")
            .split(' ');
    static const QSet<QString> words(list.begin(), list.end());
    return word.endsWith("n't") || words.contains(word.section('\'', 0, 0));
}

} // namespace droll
