#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <span>

struct XXH3_state_s;

namespace droll {

/// A 128-bit hash that is as fast as reading memory. It tells contents apart, and is no defence against forgery.
class Digest {
public:
    Digest();

    /// Values hash alike however they are split between calls.
    Digest& values(std::span<const float> values);
    Digest& number(qint64 number);
    Digest& bytes(QByteArrayView bytes);
    Digest& text(const QString& text) { return bytes(text.toUtf8()); }

    [[nodiscard]] QByteArray hex() const;

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

} // namespace droll
