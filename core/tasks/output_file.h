#pragma once

#include <QFileDevice>
#include <QStringList>

#include <memory>

namespace droll {

/// A file that Droll writes. It is written beside its target and renamed into place by commit(), so a failure leaves
/// the old file whole. "-" is the standard output; that, a pipe or a device is written directly.
class OutputFile {
public:
    /// Makes the folders above it. Throws Error if it cannot be written, or if it would replace a study or one of
    /// `inputs`.
    explicit OutputFile(const QString& path, const QStringList& inputs = {});

    [[nodiscard]] QIODevice& device() { return *file_; }
    [[nodiscard]] bool isStream() const { return stream_; }
    void write(const QByteArray& bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QString path_;
    bool stream_;
    std::unique_ptr<QFileDevice> file_;
};

} // namespace droll
