#include "core/linguistics/parser.h"

#include "core/linguistics/words.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <csetjmp>

// Its type Sentence is in the global namespace, and ours is in droll.
#include <link-grammar/link-includes.h>

namespace droll {
namespace {

template <class Handle, class Release>
auto owned(Handle* handle, Release release) {
    return std::unique_ptr<Handle, Release>(handle, release);
}

/// The handler is per thread.
void silenceParser() {
    lg_error_set_handler([](lg_errinfo*, void*) {}, nullptr);
}

thread_local std::jmp_buf* failureExit = nullptr;

/// Link Grammar 5.12 fails an assertion on a few ordinary sentences, which would end the program. This gives such a
/// call up, with what it had allocated, and returns null or 0. The jump passes over C frames only.
template <class Result, class... Arguments>
Result unlessItFails(Result (*call)(Arguments...), std::type_identity_t<Arguments>... arguments) {
    std::jmp_buf exit;
    if (setjmp(exit) != 0) {
        failureExit = nullptr;
        return {};
    }
    failureExit = &exit;
    const Result result = call(arguments...);
    failureExit = nullptr;
    return result;
}

void leaveFailedCall() {
    if (failureExit == nullptr) {
        std::abort();
    }
    std::longjmp(*failureExit, 1);
}

/// Speech and social media leave out the capitals that the dictionary expects, and add marks that it has no use for.
QStringList tidyTokens(QString sentence) {
    static const QRegularExpression foreign(R"([^\p{Latin}0-9,.?!:;'$%&-]+)");
    static const QRegularExpression pronoun(R"(\bi\b)");
    static const QRegularExpression lead(R"(^[^\p{L}0-9$]+)");
    constexpr qsizetype longestToken = 40;
    QStringList tokens = sentence.replace(u'’', u'\'')
                             .replace(foreign, " ")
                             .remove(lead)
                             .replace(pronoun, "I")
                             .split(' ', Qt::SkipEmptyParts);
    tokens.removeIf([](const QString& token) { return token.size() > longestToken; });
    return tokens;
}

} // namespace

EnglishParser::EnglishParser() {
    silenceParser();
    lg_library_failure_hook = leaveFailedCall;
    Dictionary dictionary = dictionary_create_lang("en");
    if (dictionary == nullptr) {
        throw Error(Tr::tr("Link Grammar's English dictionary could not be read."),
                    Tr::tr("Install the package %1.").arg("link-grammar-dictionaries-en"));
    }
    dictionary_.reset(dictionary, dictionary_delete);
}

QString EnglishParser::bracketsOf(const QString& sentence) const {
    constexpr int readingsCompared = 100;
    constexpr int mostSkippedWords = 4;
    const auto options = owned(parse_options_create(), parse_options_delete);
    parse_options_set_verbosity(options.get(), 0);
    parse_options_set_spell_guess(options.get(), 0);
    parse_options_set_linkage_limit(options.get(), readingsCompared);
    parse_options_set_max_null_count(options.get(), mostSkippedWords);
    parse_options_set_max_parse_time(options.get(), mostSeconds);
    const auto parsed = owned(sentence_create(sentence.toUtf8().constData(), dictionary_.get()), sentence_delete);
    if (!parsed || unlessItFails(sentence_parse, parsed.get(), options.get()) <= 0) {
        return {};
    }
    const auto reading = owned(unlessItFails(linkage_create, 0, parsed.get(), options.get()), linkage_delete);
    if (!reading) {
        return {};
    }
    return QString::fromUtf8(owned(unlessItFails(linkage_print_constituent_tree, reading.get(), SINGLE_LINE),
                                   linkage_free_constituent_tree_str)
                                 .get());
}

Parse EnglishParser::parse(const QString& text) const {
    silenceParser();
    Parse result;
    for (const QString& sentence : sentencesOf(text)) {
        const QStringList tokens = tidyTokens(sentence);
        const qsizetype parts = (tokens.size() + mostWords - 1) / mostWords;
        for (qsizetype part = 0; part < parts; ++part) {
            const qsizetype first = part * tokens.size() / parts;
            result.append(bracketsOf(tokens.mid(first, (part + 1) * tokens.size() / parts - first).join(' ')));
        }
    }
    return result;
}

} // namespace droll
