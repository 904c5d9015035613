#include "core/hub/word_piece.h"

#include "core/hub/mapped_file.h"
#include "core/hub/model_files.h"
#include "core/model/text.h"

#include <QJsonArray>

#include <algorithm>
#include <array>
#include <unicode/uchar.h>
#include <unicode/utf16.h>

namespace droll {
namespace {

constexpr qsizetype longestWord = 100;

/// Calls visit(character, start, end) for each code point.
template <class Visit>
void forEachCodePoint(QStringView text, const Visit& visit) {
    for (qsizetype next = 0; next < text.size();) {
        const qsizetype start = next;
        UChar32 character = 0;
        U16_NEXT(text.utf16(), next, text.size(), character);
        visit(character, start, next);
    }
}

/// The tokenizers library knows the categories of Unicode 8, and takes any later character for a letter.
bool inCategories(UChar32 character, std::uint32_t mask) {
    constexpr std::array<std::pair<UChar32, std::uint32_t>, 6> movedSince{{{0x166d, U_GC_PO_MASK},
                                                                           {0x1734, U_GC_MN_MASK},
                                                                           {0x1885, U_GC_LO_MASK},
                                                                           {0x1886, U_GC_LO_MASK},
                                                                           {0xa9bd, U_GC_MC_MASK},
                                                                           {0x111c9, U_GC_PO_MASK}}};
    for (const auto& [moved, category] : movedSince) {
        if (character == moved) {
            return (category & mask) != 0;
        }
    }
    if ((U_GET_GC_MASK(character) & mask) == 0) {
        return false;
    }
    UVersionInfo age{};
    u_charAge(character, age);
    return age[0] <= 8;
}

bool isDropped(UChar32 character) {
    return character == 0xfffd || (character != '\t' && character != '\n' && character != '\r' &&
                                   inCategories(character, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK | U_GC_CS_MASK));
}

bool isPunctuation(UChar32 character) {
    return character < 0x80 ? character > ' ' && u_isalnum(character) == 0 : inCategories(character, U_GC_P_MASK);
}

bool isChinese(UChar32 character) {
    // The blocks of ideographs, with 2B920 for 2B820 as the tokenizers library has it.
    constexpr std::array<std::array<UChar32, 2>, 7> blocks{{{0x3400, 0x4dbf},
                                                            {0x4e00, 0x9fff},
                                                            {0xf900, 0xfaff},
                                                            {0x20000, 0x2a6df},
                                                            {0x2a700, 0x2b81f},
                                                            {0x2b920, 0x2ceaf},
                                                            {0x2f800, 0x2fa1f}}};
    return std::ranges::any_of(blocks,
                               [&](const auto& block) { return character >= block[0] && character <= block[1]; });
}

/// A token is written as its text, or as an object with that and more.
QString tokenText(const QJsonValue& token, const QString& otherwise) {
    return (token.isObject() ? token["content"] : token).toString(otherwise);
}

[[noreturn]] void refuseTokenizer(const ModelFiles& files) {
    throw Error(Tr::tr("The model has no WordPiece tokenizer, which is the kind that Droll reads."),
                Tr::tr("Choose a BERT or ELECTRA model with tokenizer.json or vocab.txt."), files.name());
}

} // namespace

WordPiece::WordPiece(const ModelFiles& files, const Job& job) {
    const QJsonObject settings = files.optionalJson("tokenizer_config.json", job);
    if (settings["tokenizer_class"].toString().contains("Japanese")) {
        refuseTokenizer(files);
    }
    lowerCase_ = settings["do_lower_case"].toBool(true);
    stripAccents_ = settings["strip_accents"].toBool(lowerCase_);
    splitChinese_ = settings["tokenize_chinese_chars"].toBool(true);
    readVocabulary(files, settings, job);
    const auto special = [&](const char* key, const char* usual, bool needed) {
        const QString text = tokenText(settings[key], usual);
        const std::int32_t id = vocabulary_.value(text, -1);
        if (id >= 0) {
            addWholeToken(text, id, false);
        } else if (needed) {
            refuseTokenizer(files);
        }
        return id;
    };
    unknown_ = special("unk_token", "[UNK]", true);
    first_ = special("cls_token", "[CLS]", true);
    separator_ = special("sep_token", "[SEP]", true);
    special("pad_token", "[PAD]", false);
    special("mask_token", "[MASK]", false);
    for (const std::int32_t id : std::as_const(vocabulary_)) {
        size_ = std::max(size_, static_cast<std::size_t>(id) + 1);
    }
}

void WordPiece::readVocabulary(const ModelFiles& files, const QJsonObject& settings, const Job& job) {
    const std::optional<QString> file = files.firstOf({"tokenizer.json", "vocab.txt"}, job);
    if (!file) {
        refuseTokenizer(files);
    }
    const auto add = [&](const QJsonValue& token, int id) {
        addWholeToken(tokenText(token, {}), id, token["normalized"].toBool(!token["special"].toBool()));
    };
    if (*file == "vocab.txt") {
        QStringList lines = QString::fromUtf8(MappedFile(files.path(*file, job)).bytes()).remove('\r').split('\n');
        if (lines.last().isEmpty()) {
            lines.removeLast();
        }
        vocabulary_.reserve(lines.size());
        for (std::int32_t id = 0; id < lines.size(); ++id) {
            vocabulary_.insert(lines[id], id);
        }
        const QJsonObject added = settings["added_tokens_decoder"].toObject();
        for (auto token = added.begin(); token != added.end(); ++token) {
            add(token.value(), token.key().toInt());
        }
        if (added.isEmpty()) {
            const QJsonObject older = files.optionalJson("added_tokens.json", job);
            for (auto token = older.begin(); token != older.end(); ++token) {
                add(token.key(), token.value().toInt());
            }
        }
        return;
    }
    const QJsonObject tokenizer = files.json(*file, job);
    if (tokenizer["model"]["continuing_subword_prefix"] != "##" || tokenizer["model"]["merges"].isArray()) {
        refuseTokenizer(files);
    }
    const QJsonObject pieces = tokenizer["model"]["vocab"].toObject();
    vocabulary_.reserve(pieces.size());
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        vocabulary_.insert(piece.key(), std::max(piece.value().toInt(), 0));
    }
    const QJsonArray added = tokenizer["added_tokens"].toArray();
    for (const auto& token : added) {
        add(token, token.toObject().value("id").toInt());
    }
}

void WordPiece::addWholeToken(const QString& text, std::int32_t id, bool normalised) {
    WholeToken token{normalised ? normalise(text) : text, id};
    if (token.text.isEmpty() || id < 0) {
        return;
    }
    size_ = std::max(size_, static_cast<std::size_t>(id) + 1);
    // The longest comes first, since it wins where two start at one place.
    std::vector<WholeToken>& tokens = normalised ? normalisedTokens_ : rawTokens_;
    const auto place =
        std::ranges::find_if(tokens, [&](const WholeToken& other) { return other.text.size() < token.text.size(); });
    tokens.insert(place, std::move(token));
}

QString WordPiece::normalise(QStringView text) const {
    QString clean;
    clean.reserve(text.size());
    forEachCodePoint(text, [&](UChar32 character, qsizetype start, qsizetype end) {
        if (isDropped(character)) {
            return;
        }
        if (u_isUWhiteSpace(character) != 0) {
            clean += ' ';
        } else if (splitChinese_ && isChinese(character)) {
            clean.append(' ').append(text.sliced(start, end - start)).append(' ');
        } else {
            clean += text.sliced(start, end - start);
        }
    });
    if (stripAccents_) {
        const QString parts = clean.normalized(QString::NormalizationForm_D, QChar::Unicode_9_0);
        clean.resize(0);
        forEachCodePoint(parts, [&](UChar32 character, qsizetype start, qsizetype end) {
            if (!inCategories(character, U_GC_MN_MASK)) {
                clean += QStringView(parts).sliced(start, end - start);
            }
        });
    }
    // Qt's goes letter by letter as the library's does, with no final sigma.
    return lowerCase_ ? clean.toLower() : clean;
}

void WordPiece::findWholeTokens(QStringView text, const std::vector<WholeToken>& tokens, Ids& ids, const Rest& rest) {
    qsizetype done = 0;
    for (qsizetype place = 0; place < text.size();) {
        const auto found = std::ranges::find_if(tokens, [&](const WholeToken& token) {
            return token.text.front() == text[place] && text.sliced(place).startsWith(token.text);
        });
        if (found == tokens.end()) {
            ++place;
            continue;
        }
        rest(text.sliced(done, place - done));
        ids.push_back(found->id);
        place += found->text.size();
        done = place;
    }
    rest(text.sliced(done));
}

void WordPiece::appendWords(QStringView text, Ids& ids) const {
    qsizetype wordStart = 0;
    forEachCodePoint(text, [&](UChar32 character, qsizetype start, qsizetype end) {
        if (character == ' ' || isPunctuation(character)) {
            appendPieces(text.sliced(wordStart, start - wordStart), ids);
            if (character != ' ') {
                appendPieces(text.sliced(start, end - start), ids);
            }
            wordStart = end;
        }
    });
    appendPieces(text.sliced(wordStart), ids);
}

void WordPiece::appendPieces(QStringView word, Ids& ids) const {
    if (std::ranges::count_if(word, [](QChar unit) { return !unit.isLowSurrogate(); }) > longestWord) {
        ids.push_back(unknown_);
        return;
    }
    const std::size_t before = ids.size();
    for (qsizetype start = 0; start < word.size();) {
        const qsizetype prefix = start == 0 ? 0 : 2;
        QString piece = QString(prefix, '#').append(word.sliced(start));
        auto found = vocabulary_.constFind(piece);
        while (found == vocabulary_.constEnd() && piece.size() > prefix + 1) {
            piece.chop(1);
            found = vocabulary_.constFind(piece);
        }
        if (found == vocabulary_.constEnd()) {
            ids.resize(before);
            ids.push_back(unknown_);
            return;
        }
        ids.push_back(*found);
        start += piece.size() - prefix;
    }
}

std::vector<std::int32_t> WordPiece::ids(const QString& text, std::size_t most) const {
    Ids ids{first_};
    findWholeTokens(text, rawTokens_, ids, [&](QStringView raw) {
        findWholeTokens(normalise(raw), normalisedTokens_, ids, [&](QStringView words) { appendWords(words, ids); });
    });
    ids.resize(std::min(ids.size(), std::max<std::size_t>(most, 2) - 1));
    ids.push_back(separator_);
    return ids;
}

} // namespace droll
