#pragma once

#include "core/hub/tokenizer.h"
#include "core/model/job.h"

#include <QHash>
#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace droll {

class ModelFiles;

/// BERT's and ELECTRA's tokenizer, with the ids that transformers gives.
class WordPiece : public Tokenizer {
public:
    /// From tokenizer.json or vocab.txt, and tokenizer_config.json. Throws Error.
    explicit WordPiece(const ModelFiles& files, const Job& job = {});

    [[nodiscard]] std::vector<std::int32_t> ids(const QString& text, std::size_t most) const override;
    [[nodiscard]] std::int32_t unknownId() const override { return unknown_; }
    [[nodiscard]] std::size_t size() const override { return size_; }

private:
    /// One that is looked for in the text before that is split into words.
    struct WholeToken {
        QString text;
        std::int32_t id = 0;
    };
    using Ids = std::vector<std::int32_t>;
    using Rest = std::function<void(QStringView)>;

    void readVocabulary(const ModelFiles& files, const QJsonObject& settings, const Job& job);
    void addWholeToken(const QString& text, std::int32_t id, bool normalised);
    [[nodiscard]] QString normalise(QStringView text) const;
    static void findWholeTokens(QStringView text, const std::vector<WholeToken>& tokens, Ids& ids, const Rest& rest);
    void appendWords(QStringView text, Ids& ids) const;
    void appendPieces(QStringView word, Ids& ids) const;

    QHash<QString, std::int32_t> vocabulary_;
    std::vector<WholeToken> rawTokens_;
    std::vector<WholeToken> normalisedTokens_;
    std::size_t size_ = 0;
    std::int32_t unknown_ = 0;
    std::int32_t first_ = 0;
    std::int32_t separator_ = 0;
    bool lowerCase_ = true;
    bool stripAccents_ = true;
    bool splitChinese_ = true;
};

} // namespace droll
