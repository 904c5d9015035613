#pragma once

#include "core/hub/tokenizer.h"
#include "core/model/job.h"

#include <QHash>

namespace droll {

class ModelFiles;

/// XLM-RoBERTa's tokenizer: each word is cut into its likeliest pieces (Kudo 2018). A mark such as "<s>" within a text
/// stays text. The SentencePiece library is no option, because Debian's holds a protobuf that crashes beside
/// LibTorch's.
class SentencePiece : public Tokenizer {
public:
    /// From tokenizer.json. Throws Error.
    explicit SentencePiece(const ModelFiles& files, const Job& job = {});

    [[nodiscard]] std::vector<std::int32_t> ids(const QString& text, std::size_t most) const override;
    [[nodiscard]] std::int32_t unknownId() const override { return unknown_.id; }
    [[nodiscard]] std::size_t size() const override { return size_; }

private:
    struct Piece {
        std::int32_t id = 0;
        double logChance = 0;
    };

    void appendPieces(const QString& word, std::vector<std::int32_t>& ids) const;

    QHash<QString, Piece> pieces_;
    qsizetype longestPiece_ = 0; ///< In UTF-16 units.
    std::size_t size_ = 0;
    Piece unknown_;
    std::int32_t opening_ = 0;
    std::int32_t closing_ = 0;
};

} // namespace droll
