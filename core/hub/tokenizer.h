#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace droll {

/// Cuts a text into the pieces that a pretrained model knows. Any thread may use it.
class Tokenizer {
public:
    virtual ~Tokenizer() = default;

    /// The opening mark, the text's pieces and the closing mark; of the pieces only as many as keep the whole within
    /// `most`.
    [[nodiscard]] virtual std::vector<std::int32_t> ids(const QString& text, std::size_t most) const = 0;
    [[nodiscard]] virtual std::int32_t unknownId() const = 0;
    /// One more than the highest id.
    [[nodiscard]] virtual std::size_t size() const = 0;
};

} // namespace droll
