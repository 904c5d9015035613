#pragma once

#include "core/model/scheme.h"
#include "core/storage/database.h"

#include <QDir>
#include <QJsonObject>

namespace droll {

/// A connection to one `.droll` file, for one thread at a time. Any number of connections and programs may have the
/// same file open. It uses SQLite's rollback journal, which works on network shares and in read-only folders, and
/// leaves a single file between commits. docs/study-file.md describes the tables.
class StudyFile : public Database {
public:
    static constexpr int formatVersion = 2;
    /// Packs are made in this format and stay in it, so that researchers and raters need not update together.
    static constexpr int packFormatVersion = 1;

    /// Never replaces a file.
    [[nodiscard]] static StudyFile create(const QString& path, const Scheme& scheme, int version = formatVersion);
    /// Refuses other files and newer formats untouched, and a read-only study if `access` is Write. An older format is
    /// read as it is; for Write it is backed up and migrated first, unless it is a pack.
    [[nodiscard]] static StudyFile open(const QString& path, Access access);
    /// Whether the file is named like a study or begins like one.
    [[nodiscard]] static bool looksLikeOne(const QString& path);

    /// The format that the file is in now.
    [[nodiscard]] int version() const;

    /// Reads every page, and throws if SQLite finds damage.
    void verify() const;

    /// The folder that media paths are relative to.
    [[nodiscard]] QDir folder() const;

    /// Empty if it was never set.
    [[nodiscard]] QString setting(const QString& key) const;
    [[nodiscard]] QJsonObject jsonSetting(const QString& key) const;
    void setSetting(const QString& key, const QString& value);
    void setSetting(const QString& key, const QJsonObject& value);

private:
    explicit StudyFile(const QString& path);
};

} // namespace droll
