#include "core/storage/migration.h"

#include "core/model/text.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <sqlite3.h>

#include <array>

namespace droll {
namespace {

/// Step k leads from format k + 1 to k + 2. New studies take the same steps, so a released one never changes.
constexpr std::array<const char*, StudyFile::formatVersion - 1> formatSteps{R"(
CREATE TABLE transcripts (
    video TEXT PRIMARY KEY REFERENCES videos, origin INTEGER NOT NULL CHECK (origin BETWEEN 0 AND 2),
    source TEXT NOT NULL, checksum INTEGER NOT NULL, sentences TEXT NOT NULL) STRICT;
)"};

/// SQLite does the copying, since closing a handle of our own on the study would drop this process's locks on it.
void copyDatabase(const QString& from, const QString& to) {
    const Database source(from);
    const Database copy(to);
    copy.runScript("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL");
    sqlite3_backup* backup = sqlite3_backup_init(copy.handle(), "main", source.handle(), "main");
    if (backup == nullptr) {
        copy.check(sqlite3_errcode(copy.handle()));
    }
    const int stepped = sqlite3_backup_step(backup, -1);
    copy.check(sqlite3_backup_finish(backup));
    copy.check(stepped);
}

/// The caller holds the write lock, so nobody else changes the study or writes a backup of it.
void backUp(const StudyFile& file) {
    const QString study = QFileInfo(file.path()).canonicalFilePath();
    const QString stem = QString("%1.format%2").arg(study, QString::number(file.version()));
    QString name = stem + ".bak";
    for (int number = 2; QFileInfo::exists(name); ++number) {
        name = QString("%1-%2.bak").arg(stem, QString::number(number));
    }
    QFile unfinished(stem + ".part");
    const auto failure = [&](const QString& cause) {
        return Error(
            Tr::tr("The study needs a newer format to be changed, but its backup cannot be written: %1").arg(cause),
            Tr::tr("Check that its folder has room for a copy. The study has not been changed."), name);
    };
    unfinished.remove();
    if (!unfinished.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        throw failure(unfinished.errorString() + '.');
    }
    auto cleanUp = qScopeGuard([&] { unfinished.remove(); });
    unfinished.setPermissions(QFile::permissions(study) | QFile::ReadOwner | QFile::WriteOwner);
    unfinished.close();
    try {
        copyDatabase(study, unfinished.fileName());
    } catch (const Error& error) {
        throw failure(error.problem().cause);
    }
    if (!unfinished.rename(name)) {
        throw failure(unfinished.errorString() + '.');
    }
    cleanUp.dismiss();
}

} // namespace

void upgradeTables(StudyFile& file, int version) {
    for (int from = file.version(); from < version; ++from) {
        file.runScript(formatSteps.at(static_cast<std::size_t>(from) - 1));
        file.runScript(qPrintable(QString("PRAGMA user_version = %1").arg(from + 1)));
    }
}

void migrateStudy(StudyFile& file) {
    Transaction transaction(file);
    // Another program may have done it while this one waited for the lock.
    if (file.version() < StudyFile::formatVersion) {
        file.verify();
        backUp(file);
        upgradeTables(file, StudyFile::formatVersion);
        transaction.commit();
    }
}

} // namespace droll
