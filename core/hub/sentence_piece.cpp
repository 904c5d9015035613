#include "core/hub/sentence_piece.h"

#include "core/hub/model_files.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

constexpr QChar wordStart(0x2581);

/// The words of a text under SentencePiece's rule "nmt_nfkc".
QStringList normalisedWords(const QString& text) {
    static const QRegularExpression controls(R"([\x01-\x08\x0b\x0e-\x1f\x7f\x{8f}\x{9f}])");
    static const QRegularExpression spaces(
        R"([ \t\n\f\r\x{85}\x{1680}\x{200b}-\x{200f}\x{2028}\x{2029}\x{2581}\x{feff}\x{fffd}]+)");
    return text.normalized(QString::NormalizationForm_KC).remove(controls).split(spaces, Qt::SkipEmptyParts);
}

} // namespace

SentencePiece::SentencePiece(const ModelFiles& files, const Job& job) {
    const QJsonArray vocabulary = files.json("tokenizer.json", job).value("model")["vocab"].toArray();
    pieces_.reserve(vocabulary.size());
    for (const auto& entry : vocabulary) {
        const QString text = entry[0].toString();
        const Piece piece{static_cast<std::int32_t>(size_++), entry[1].toDouble()};
        pieces_.insert(text, piece);
        longestPiece_ = std::max(longestPiece_, text.size());
        // As in SentencePiece, an unknown character is far less likely than any piece.
        unknown_.logChance = std::min(unknown_.logChance, piece.logChance - 10);
    }
    const auto takeMark = [&](const QString& mark) {
        if (!pieces_.contains(mark)) {
            throw Error(Tr::tr("The model's tokenizer is not that of XLM-RoBERTa: it has no “%1”.").arg(mark),
                        Tr::tr("Save the tokenizer beside the model, as tokenizer.json."), files.name());
        }
        return pieces_.take(mark).id;
    };
    opening_ = takeMark("<s>");
    closing_ = takeMark("</s>");
    unknown_.id = takeMark("<unk>");
    pieces_.remove("<pad>");
    pieces_.remove("<mask>");
}

void SentencePiece::appendPieces(const QString& word, std::vector<std::int32_t>& ids) const {
    struct Cut {
        double logChance = -HUGE_VAL; ///< Of the best pieces that end here.
        qsizetype start = 0;          ///< Of the last of them.
        std::int32_t id = 0;
    };
    std::vector<Cut> best(word.size() + 1);
    best.front().logChance = 0;
    const auto offer = [&](qsizetype start, qsizetype length, const Piece& piece) {
        if (const double sum = best[start].logChance + piece.logChance; sum > best[start + length].logChance) {
            best[start + length] = {sum, start, piece.id};
        }
    };
    for (qsizetype start = 0; start < word.size(); ++start) {
        offer(start, 1, unknown_);
        for (qsizetype length = 1; length <= std::min(longestPiece_, word.size() - start); ++length) {
            if (const auto found = pieces_.find(QString::fromRawData(word.constData() + start, length));
                found != pieces_.end()) {
                offer(start, length, *found);
            }
        }
    }
    const auto first = std::ssize(ids);
    for (qsizetype end = word.size(); end > 0; end = best[end].start) {
        // A run of unknown characters is one token.
        if (best[end].id != unknown_.id || std::ssize(ids) == first || ids.back() != unknown_.id) {
            ids.push_back(best[end].id);
        }
    }
    std::reverse(ids.begin() + first, ids.end());
}

std::vector<std::int32_t> SentencePiece::ids(const QString& text, std::size_t most) const {
    const std::size_t beforeClosing = std::max<std::size_t>(most, 2) - 1;
    std::vector<std::int32_t> all{opening_};
    for (const QString& word : normalisedWords(text)) {
        if (all.size() < beforeClosing) {
            appendPieces(wordStart + word, all);
        }
    }
    all.resize(std::min(all.size(), beforeClosing));
    all.push_back(closing_);
    return all;
}

} // namespace droll
