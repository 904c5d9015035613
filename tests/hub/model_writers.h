#pragma once

// The containers that weights come in. Whoever includes this links minizip.

#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <map>
#include <minizip/zip.h>
#include <vector>

namespace droll::testing {

struct RawTensor {
    QJsonArray shape;
    QByteArray bytes;
    QString type = "F32";
};

using RawTensors = std::map<QString, RawTensor>;

template <class Value>
[[nodiscard]] QByteArray rawBytes(const std::vector<Value>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(Value))};
}

inline QString writeJson(const QString& path, const QJsonObject& object) {
    return writeFile(path, QJsonDocument(object).toJson());
}

/// The values start at an odd place, as they do in older files.
[[nodiscard]] inline QByteArray safetensorsBytes(const RawTensors& tensors) {
    QJsonObject header{{"__metadata__", QJsonObject{{"format", "pt"}}}};
    QByteArray body;
    for (const auto& [name, tensor] : tensors) {
        header[name] = QJsonObject{{"dtype", tensor.type},
                                   {"shape", tensor.shape},
                                   {"data_offsets", QJsonArray{body.size(), body.size() + tensor.bytes.size()}}};
        body += tensor.bytes;
    }
    QByteArray text = QJsonDocument(header).toJson(QJsonDocument::Compact);
    text.append(1 - text.size() % 2, ' ');
    return rawBytes<qint64>({qToLittleEndian<qint64>(text.size())}) + text + body;
}

/// Uncompressed and below one folder, as PyTorch writes them.
inline QString writeTorchArchive(const QString& path, const std::map<QByteArray, QByteArray>& entries) {
    zipFile zip = zipOpen64(QFile::encodeName(path).constData(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : entries) {
        zipOpenNewFileInZip(zip, QByteArray("model/" + name).constData(), nullptr, nullptr, 0, nullptr, 0, nullptr, 0,
                            0);
        zipWriteInFileInZip(zip, bytes.constData(), static_cast<unsigned>(bytes.size()));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return path;
}

} // namespace droll::testing
