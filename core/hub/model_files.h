#pragma once

#include "core/hub/hub_client.h"

#include <QJsonObject>
#include <QStringList>

#include <mutex>
#include <optional>

namespace droll {

/// The files of a pretrained model: a folder, one file, or a Hugging Face id, whose files are downloaded when they are
/// first asked for. The cache is the one of Hugging Face's own tools. What is cached is used without asking the hub,
/// and all files come from one commit. Any thread may use it. Functions with a Job block, and throw Error.
class ModelFiles {
public:
    /// `name` is a path that exists, or else "owner/name", perhaps with "@revision". Throws Error if it is neither.
    explicit ModelFiles(const QString& name, HubSettings hub = HubSettings::fromEnvironment());

    /// As it was given, without a revision.
    [[nodiscard]] const QString& name() const { return name_; }
    /// The path, if the name is that of one file; the other files are then those beside it.
    [[nodiscard]] const QString& singleFile() const { return singleFile_; }

    /// The path of a file that the model must have.
    [[nodiscard]] QString path(const QString& file, const Job& job = {}) const;
    /// Which of these the model has, with a cached one preferred to a download. It is then in the cache.
    [[nodiscard]] std::optional<QString> firstOf(const QStringList& files, const Job& job = {}) const;
    /// The object in a file that the model must have.
    [[nodiscard]] QJsonObject json(const QString& file, const Job& job = {}) const;
    /// Empty if the model has no such file.
    [[nodiscard]] QJsonObject optionalJson(const QString& file, const Job& job = {}) const;

    /// The hub's commit once a file has been asked for, or a checksum of a folder's or file's content.
    [[nodiscard]] QString revision(const Job& job = {}) const;
    /// Names these very files from any working folder.
    [[nodiscard]] QString pinnedName() const;

private:
    [[nodiscard]] QString snapshot() const;
    [[nodiscard]] QString absenceMark(const QString& file) const;
    [[nodiscard]] bool isAtHand(const QString& file) const;
    [[nodiscard]] bool fetch(const QString& file, const Job& job) const;

    HubSettings hub_;
    QString name_;
    QString singleFile_;
    QString folder_;     ///< Empty for a model of the hub.
    QString repository_; ///< The model's folder in the cache.
    QString wanted_ = "main";
    mutable std::mutex mutex_;
    mutable QString commit_;
};

} // namespace droll
