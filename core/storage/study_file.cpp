#include "core/storage/study_file.h"

#include "core/model/text.h"
#include "core/storage/migration.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QUuid>

namespace droll {
namespace {

constexpr int applicationId = 0x44726F6C; // "Drol"

// Format 1; migration.cpp has the steps to the later ones.
// Rows are keyed by name or UUID, not by number, so that they mean the same in every copy of a study.
// Nothing cascades: a delete that would take ratings with it fails.
constexpr const char* schema = R"(
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE videos (
    name TEXT PRIMARY KEY, subject TEXT NOT NULL, subject_guessed INTEGER NOT NULL, duration_us INTEGER,
    media_path TEXT NOT NULL, fingerprint TEXT NOT NULL,
    without_clips INTEGER NOT NULL CHECK (without_clips BETWEEN 0 AND 2)) STRICT;
CREATE TABLE clips (
    video TEXT NOT NULL REFERENCES videos, start_us INTEGER NOT NULL, end_us INTEGER NOT NULL,
    PRIMARY KEY (video, start_us)) STRICT, WITHOUT ROWID;
CREATE TABLE raters (name TEXT PRIMARY KEY, reaction_us INTEGER) STRICT;
CREATE TABLE assignments (
    rater TEXT NOT NULL REFERENCES raters, video TEXT NOT NULL REFERENCES videos,
    PRIMARY KEY (rater, video)) STRICT, WITHOUT ROWID;
CREATE TABLE marks (
    video TEXT NOT NULL REFERENCES videos, rater TEXT NOT NULL REFERENCES raters, time_us INTEGER NOT NULL,
    PRIMARY KEY (video, time_us, rater)) STRICT, WITHOUT ROWID;
CREATE TABLE passes (
    uid TEXT PRIMARY KEY, video TEXT NOT NULL REFERENCES videos, rater TEXT NOT NULL REFERENCES raters,
    made_ms INTEGER NOT NULL, start_us INTEGER NOT NULL, end_us INTEGER NOT NULL, imported INTEGER NOT NULL,
    source TEXT NOT NULL, calibration TEXT NOT NULL, speed REAL NOT NULL,
    toggles INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX passes_by_take ON passes (video, rater, made_ms, uid);
CREATE TABLE blocks (
    pass TEXT NOT NULL REFERENCES passes, first_sample INTEGER NOT NULL, checksum INTEGER NOT NULL,
    samples BLOB NOT NULL, PRIMARY KEY (pass, first_sample)) STRICT;
CREATE TABLE notes (
    uid TEXT PRIMARY KEY, video TEXT NOT NULL REFERENCES videos, made INTEGER NOT NULL, start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL, text TEXT NOT NULL, ruled_humor INTEGER,
    ruled_style INTEGER NOT NULL CHECK (ruled_style BETWEEN 0 AND 4)) STRICT;
CREATE TABLE recipes (name TEXT PRIMARY KEY, recipe TEXT NOT NULL) STRICT;
CREATE TABLE snapshots (
    name TEXT PRIMARY KEY, made_ms INTEGER NOT NULL, about TEXT NOT NULL, checksum INTEGER NOT NULL,
    gold BLOB NOT NULL) STRICT;
CREATE TABLE models (name TEXT NOT NULL, task TEXT NOT NULL, about TEXT NOT NULL, PRIMARY KEY (name, task)) STRICT;
CREATE TABLE predictions (
    model TEXT NOT NULL, task TEXT NOT NULL, video TEXT NOT NULL REFERENCES videos, checksum INTEGER NOT NULL,
    rows BLOB NOT NULL, PRIMARY KEY (model, task, video), FOREIGN KEY (model, task) REFERENCES models) STRICT;
CREATE VIEW takes AS SELECT video, rater, count(*) AS passes FROM passes WHERE toggles % 2 = 0 GROUP BY video, rater;
)";

} // namespace

StudyFile::StudyFile(const QString& path) : Database(path) {
    // EXTRA also syncs the folder after the journal is deleted, so that a commit survives a power cut.
    runScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA");
}

StudyFile StudyFile::create(const QString& path, const Scheme& scheme, int version) {
    if (QFileInfo::exists(path)) {
        throw Error(Tr::tr("A file of this name exists already."),
                    Tr::tr("Choose another name. Droll never replaces a study."), path);
    }
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (QFile claim(path); !claim.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        throw Error(Tr::tr("The study cannot be created (%1).").arg(claim.errorString()),
                    Tr::tr("Choose a folder where you may write."), path);
    }
    try {
        StudyFile file(path);
        Transaction transaction(file);
        file.runScript(schema);
        file.runScript(qPrintable(QString("PRAGMA application_id = %1; PRAGMA user_version = 1").arg(applicationId)));
        upgradeTables(file, version);
        file.setSetting("uid", QUuid::createUuid().toString(QUuid::WithoutBraces));
        file.setSetting("scheme", scheme.toJson());
        transaction.commit();
        return file;
    } catch (...) {
        QFile::remove(path);
        throw;
    }
}

StudyFile StudyFile::open(const QString& path, Access access) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw Error(info.isDir() ? Tr::tr("This is a folder, not a study.") : Tr::tr("There is no such study."),
                    Tr::tr("Check the name of the .droll file, or create a new study."), path);
    }
    StudyFile file(path);
    if (file.integer("PRAGMA application_id") != applicationId) {
        throw file.notAStudy();
    }
    const int version = file.version();
    if (version < 1) {
        throw file.notAStudy();
    }
    if (version > formatVersion) {
        throw Error(Tr::tr("The study is in format %1, which a newer Droll wrote; this one reads format %2.")
                        .arg(version)
                        .arg(formatVersion),
                    Tr::tr("Update Droll. The file has not been changed."), path);
    }
    if (access == Access::Read) {
        file.runScript("PRAGMA query_only = ON");
    } else if (!info.isWritable() || !QFileInfo(info.canonicalPath()).isWritable()) {
        throw file.readOnly();
    } else if (version < formatVersion && file.setting("pack_rater").isEmpty()) {
        migrateStudy(file);
    }
    return file;
}

bool StudyFile::looksLikeOne(const QString& path) {
    if (path.endsWith(".droll", Qt::CaseInsensitive)) {
        return true;
    }
    const QByteArray magic = "SQLite format 3";
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic;
}

int StudyFile::version() const {
    return static_cast<int>(integer("PRAGMA user_version"));
}

void StudyFile::verify() const {
    Statement report = query("PRAGMA integrity_check(1)");
    if (report.next() && report.text(0) != "ok") {
        throw damaged(report.text(0).section('\n', -1));
    }
}

QDir StudyFile::folder() const {
    return {QFileInfo(path()).canonicalPath()};
}

QString StudyFile::setting(const QString& key) const {
    Statement row = query("SELECT value FROM settings WHERE key = ?", key);
    return row.next() ? row.text(0) : QString();
}

QJsonObject StudyFile::jsonSetting(const QString& key) const {
    const QString text = setting(key);
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!text.isEmpty() && !json.isObject()) {
        throw damaged(Tr::tr("the setting “%1” is unreadable").arg(key));
    }
    return json.object();
}

void StudyFile::setSetting(const QString& key, const QString& value) {
    run("INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2", key, value);
}

void StudyFile::setSetting(const QString& key, const QJsonObject& value) {
    setSetting(key, QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact)));
}

} // namespace droll
