#include "core/runs/sealed_file.h"

#include "core/tasks/output_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QtEndian>

namespace droll {

void writeSealedFile(const QString& path, const QByteArray& kind, const QCborMap& content) {
    const QByteArray bytes = kind + '\n' + content.toCborValue().toCbor();
    OutputFile file(path);
    file.write(bytes);
    file.write(QCryptographicHash::hash(bytes, QCryptographicHash::Md5));
    file.commit();
}

std::optional<QCborMap> readSealedFile(const QString& path, const QByteArray& kind) {
    const QByteArray line = kind + '\n';
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.peek(line.size()) != line) {
        return {};
    }
    QByteArray bytes = file.readAll();
    const QByteArray seal = bytes.right(QCryptographicHash::hashLength(QCryptographicHash::Md5));
    bytes.chop(seal.size());
    if (QCryptographicHash::hash(bytes, QCryptographicHash::Md5) != seal) {
        return {};
    }
    const QCborValue content = QCborValue::fromCbor(bytes.remove(0, line.size()));
    return content.isMap() ? std::optional(content.toMap()) : std::nullopt;
}

QByteArray packFloats(std::span<const float> values) {
    QByteArray bytes(static_cast<qsizetype>(values.size_bytes()), Qt::Uninitialized);
    if (!values.empty()) {
        qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
    }
    return bytes;
}

std::vector<float> unpackFloats(const QByteArray& bytes) {
    std::vector<float> values(bytes.size() / sizeof(float));
    if (!values.empty()) {
        qFromLittleEndian<float>(bytes.data(), std::ssize(values), values.data());
    }
    return values;
}

} // namespace droll
