#include "core/transcripts/spoken_text.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace droll {
namespace {

QString characterNamed(const QString& name) {
    static const QHash<QString, QString> named{
        {"amp", "&"},   {"lt", "<"},    {"gt", ">"},    {"quot", "\""}, {"apos", "'"},  {"nbsp", " "},
        {"lrm", ""},    {"rlm", ""},    {"shy", ""},    {"ndash", "–"}, {"mdash", "—"}, {"hellip", "…"},
        {"lsquo", "‘"}, {"rsquo", "’"}, {"ldquo", "“"}, {"rdquo", "”"}, {"bdquo", "„"}, {"laquo", "«"},
        {"raquo", "»"}, {"szlig", "ß"}, {"euro", "€"},  {"iexcl", "¡"}, {"iquest", "¿"}};
    static const QHash<QString, char16_t> accents{{"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302}, {"tilde", 0x303},
                                                  {"uml", 0x308},   {"ring", 0x30A},  {"cedil", 0x327}};
    if (name.startsWith('#')) {
        const char32_t code = name[1].toLower() == 'x' ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
        return code < ' ' ? QString(' ') : QString::fromUcs4(&code, 1);
    }
    return accents.contains(name.mid(1)) ? name.left(1) + QChar(accents.value(name.mid(1)))
                                         : named.value(name, '&' + name + ';');
}

QString withoutEntities(const QString& text) {
    static const QRegularExpression entity("&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]+);");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + characterNamed(match.captured(1));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

const QRegularExpression& innerStamp() {
    static const QRegularExpression stamp(R"(<((?:\d+:)?\d\d:\d\d\.\d+)>)");
    return stamp;
}

/// The inner time stamps stay.
QStringList spokenLinesOf(QString text) {
    static const QRegularExpression lineBreak(R"(<br ?/?>|\\N)");
    static const QRegularExpression markup(R"(<rt>[^<]*|</?[A-Za-z][^<>\n]*>|\{\\[^{}]*\})");
    static const QRegularExpression description(R"(\[[^\[\]]*\]|^[-– ]*\([^()]*\) *$|^ *\*[^*\n]*\* *$|[♪♫])",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression newSpeaker(R"(^([-–](?!\d)|>>|&gt;&gt;) *)");
    QStringList lines = text.replace(lineBreak, "\n").remove(markup).replace(description, " ").split('\n');
    for (QString& line : lines) {
        line = line.simplified().remove(newSpeaker);
    }
    lines.removeAll(QString());
    return lines;
}

void appendWords(std::vector<SpokenWord>& words, QString text, TimeRange span) {
    // Brackets inside a line may hold speech, such as an aside or an overlap. But a laugh there would give away the
    // label.
    static const QRegularExpression laugh(
        R"( ?(\(+|\[|\{|<+|\*(?! ))[\w ,]{0,20}\b(laugh|chuckl|giggl|lach|gelächter|kicher|risa|ríe|rire))"
        R"([\w ,]{0,20}(\)+|\]|\}|>+|\*))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    text.remove(laugh);
    span.end = std::max<Time>(span.end, span.start + std::chrono::milliseconds(1));
    std::ranges::move(wordsWithin(text, span), std::back_inserter(words));
}

void appendStampedWords(std::vector<SpokenWord>& words, const QString& text, TimeRange span) {
    qsizetype done = 0;
    QString pending;
    for (const QRegularExpressionMatch& stamp : innerStamp().globalMatch(text)) {
        pending += text.mid(done, stamp.capturedStart() - done);
        done = stamp.capturedEnd();
        const bool betweenWords = pending.endsWith(' ') || QStringView(text).mid(done).startsWith(' ');
        if (const Time time = subtitleTime(stamp.captured(1)); betweenWords && span.start < time && time < span.end) {
            appendWords(words, withoutEntities(std::exchange(pending, {})), {std::exchange(span.start, time), time});
        }
    }
    appendWords(words, withoutEntities(pending + text.mid(done)), span);
}

std::vector<TimedText> byStart(std::vector<TimedText> entries) {
    std::ranges::stable_sort(entries, {}, [](const TimedText& entry) { return entry.time.start; });
    return entries;
}

} // namespace

std::vector<SpokenWord> wordsOfCues(const std::vector<TimedText>& cues) {
    // Automatic captions show each line as it is spoken, with time stamps, and then again above the next one.
    const bool rolling =
        std::ranges::any_of(cues, [](const TimedText& cue) { return cue.text.contains(innerStamp()); });
    std::vector<SpokenWord> words;
    QString shown;
    for (const TimedText& cue : byStart(cues)) {
        QStringList lines = spokenLinesOf(cue.text);
        const QString before = std::exchange(shown, lines.value(lines.size() - 1).remove(innerStamp()).simplified());
        if (rolling && !lines.isEmpty() && lines.first() == before) {
            lines.removeFirst();
        }
        appendStampedWords(words, lines.join(' '), cue.time);
    }
    return words;
}

bool isSpeech(const TimedText& entry) {
    static const QRegularExpression silent(R"(^(|sil|sp|spn|[_#+]|<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|\(+[^()]*\)+)$)");
    return !silent.match(entry.text.simplified()).hasMatch();
}

std::vector<SpokenWord> wordsOfTier(const TextTier& tier, const QString& path) {
    std::vector<SpokenWord> words;
    for (const TimedText& entry : byStart(tier.entries)) {
        if (!isSpeech(entry)) {
            continue;
        }
        if (entry.time.start < Time::zero() || entry.time.end < entry.time.start || entry.time.end > longestVideo) {
            throw Error(Tr::tr("This annotation has no start and later end within the video."),
                        Tr::tr("Correct its times, or choose another tier."), atLine(path, entry.line));
        }
        appendWords(words, entry.text, entry.time);
    }
    return words;
}

} // namespace droll
