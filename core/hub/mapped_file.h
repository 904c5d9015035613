#pragma once

#include <QFile>
#include <QJsonObject>

namespace droll {

/// One of a model's files, mapped for reading. Throws Error if it cannot be.
class MappedFile {
public:
    explicit MappedFile(const QString& path);

    [[nodiscard]] QString path() const { return file_.fileName(); }
    [[nodiscard]] QByteArrayView bytes() const { return bytes_; }
    /// Throws Error if they are not all inside the file.
    [[nodiscard]] QByteArrayView bytes(qint64 first, qint64 count) const;

private:
    QFile file_;
    QByteArrayView bytes_;
};

/// Throws the Error for one of a model's files that is not what it should be.
[[noreturn]] void failAsDamaged(const QString& path);

/// Throws Error if it is no object.
[[nodiscard]] QJsonObject jsonObjectOf(const QByteArray& text, const QString& path);

} // namespace droll
