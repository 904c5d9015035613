#pragma once

#include "core/datasets/digest.h"
#include "core/model/features.h"

#include <QSaveFile>

#include <optional>

// A .npy of floats, followed by JSON that says what they are. NumPy reads the array and ignores the rest. Being one
// file, the two are replaced together, and a file that is cut short has no JSON.
namespace droll {

struct MatrixFile {
    FeatureMatrix matrix; ///< Mapped.
    QJsonObject about;
    QByteArray hash; ///< Of the values, as they were written.
    qint64 bytes = 0;
};

/// None if the file is absent or not whole. It reads no values.
[[nodiscard]] std::optional<MatrixFile> openMatrixFile(const QString& path);

/// Writes beside the path, and leaves nothing unless it is committed. Any call throws Error if it cannot write.
class MatrixWriter {
public:
    /// Makes the folders above the file.
    MatrixWriter(const QString& path, std::size_t width);
    ~MatrixWriter();

    void append(std::span<const float> rows);
    /// Closes the file, still beside its path.
    void finish(QJsonObject about);
    [[nodiscard]] bool finished() const { return !file_.isOpen(); }
    /// Renames the finished file into place, unless the same is there already. Tells whether it did.
    bool commit();

private:
    void write(QByteArrayView bytes);
    [[noreturn]] void fail(const QString& reason) const;

    QString path_;
    std::size_t width_;
    std::size_t values_ = 0;
    QSaveFile file_;
    Digest digest_;
    QJsonObject about_;
};

} // namespace droll
