#pragma once

#include "core/model/error.h"
#include "core/model/job.h"

#include <QUrl>

namespace droll {

/// Where models come from and where they are kept.
struct HubSettings {
    QUrl endpoint;
    QString cache;
    QByteArray token = {}; ///< It goes to the endpoint only.
    bool offline = false;

    /// From the variables that Hugging Face's own tools read.
    [[nodiscard]] static HubSettings fromEnvironment();
};

/// The hub gave no answer, or may not be asked.
class HubUnreachable : public Error {
public:
    using Error::Error;
};

/// One file of a model on the hub.
struct HubAddress {
    QString model;
    QString revision;
    QString file;
};

/// What the hub says of a file.
struct HubFile {
    bool exists = false;
    QString commit = {}; ///< Hexadecimal. It may be empty if the file does not exist.
    QString hash = {};   ///< Hexadecimal: SHA-256 of the content, or Git's SHA-1 of it.
    qint64 size = -1;    ///< −1 if the hub does not say.
};

[[nodiscard]] bool isCommit(const QString& text);
/// Throws the Error for a cache that cannot be written.
[[noreturn]] void failToCache(const QString& reason, const QString& path);

// Both block, may run on any thread, and throw Error or Cancelled.
[[nodiscard]] HubFile askHub(const HubSettings& hub, const HubAddress& address, const Job& job);
/// Continues the file `partial`, and renames it to `target` once its size and hash are right.
void downloadFromHub(const HubSettings& hub, const HubAddress& address, const HubFile& expected, const QString& partial,
                     const QString& target, const Job& job);

} // namespace droll
