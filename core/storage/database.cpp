#include "core/storage/database.h"

#include "core/model/text.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace droll {

Statement::Statement(const Database& database, const char* sql)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), sql, -1, &handle, nullptr));
    handle_.reset(handle);
}

bool Statement::next() {
    const int result = sqlite3_step(handle_.get());
    database_->check(result);
    return result == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

qint64 Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(handle_.get(), column);
}

QString Statement::text(int column) const {
    return QString::fromUtf8(bytes(column));
}

QByteArray Statement::bytes(int column) const {
    const void* data = sqlite3_column_blob(handle_.get(), column);
    return {static_cast<const char*>(data), sqlite3_column_bytes(handle_.get(), column)};
}

void Statement::bind(qint64 value) {
    database_->check(sqlite3_bind_int64(handle_.get(), ++bound_, value));
}

void Statement::bind(double value) {
    database_->check(sqlite3_bind_double(handle_.get(), ++bound_, value));
}

void Statement::bind(std::optional<Time> value) {
    if (value) {
        bind(*value);
    } else {
        database_->check(sqlite3_bind_null(handle_.get(), ++bound_));
    }
}

void Statement::bind(const QString& value) {
    const QByteArray utf8 = value.toUtf8();
    database_->check(
        sqlite3_bind_text64(handle_.get(), ++bound_, utf8.constData(), utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(const QByteArray& value) {
    database_->check(sqlite3_bind_blob64(handle_.get(), ++bound_, value.constData(), value.size(), SQLITE_TRANSIENT));
}

Database::Database(QString path) : path_(std::move(path)), handle_(nullptr, sqlite3_close_v2) {
    // Even a reader asks for write access, which it needs to roll back after a crash. SQLite falls back to reading.
    sqlite3* handle = nullptr;
    const int result = sqlite3_open_v2(QFileInfo(path_).absoluteFilePath().toUtf8().constData(), &handle,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    check(result);
    constexpr int lockWaitMs = 10000;
    sqlite3_busy_timeout(handle, lockWaitMs);
    // Studies pass between people, and a view in a table's place could run for ever. Droll uses no view or trigger.
    for (const int power :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER}) {
        sqlite3_db_config(handle, power, 0, nullptr);
    }
}

void Database::runScript(const char* sql) const {
    check(sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr));
}

int Database::changedRows() const {
    return sqlite3_changes(handle());
}

Error Database::damaged(const QString& detail) const {
    return {Tr::tr("The study file is damaged (%1).").arg(detail),
            Tr::tr("Droll has not changed it. Open a backup, or copy it again from where it came."), path_};
}

Error Database::notAStudy() const {
    return {Tr::tr("This is not a Droll study, or its beginning is damaged."),
            Tr::tr("Choose a .droll file, or a backup of it. Rating files are imported into a study."), path_};
}

Error Database::readOnly() const {
    return {Tr::tr("The study cannot be changed, because it or its folder is read-only."),
            Tr::tr("Copy it to a folder where you may write, or change the permissions."), path_};
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return;
    }
    const QString detail = QString::fromUtf8(sqlite3_errmsg(handle()));
    switch (result) {
    case SQLITE_NOTADB:
        throw notAStudy();
    case SQLITE_READONLY:
        throw readOnly();
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        throw Error(
            Tr::tr("The study file, or the journal beside it, cannot be opened."),
            Tr::tr("Check that it is still there, that you may use it and its folder, and that the disk has room."),
            path_);
    case SQLITE_FULL:
        throw Error(Tr::tr("The disk is full."), Tr::tr("Free some space. What was saved before is safe."), path_);
    case SQLITE_IOERR:
        throw Error(Tr::tr("The disk did not take or give the data (%1).").arg(detail),
                    Tr::tr("Check that it has room and is still connected. What was saved before is safe."), path_);
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Error(Tr::tr("Another program is keeping the study locked."),
                    Tr::tr("Let it finish or close it, then try again."), path_);
    case SQLITE_CONSTRAINT:
        throw Error(Tr::tr("The change does not fit the study as it is now (%1).").arg(detail),
                    Tr::tr("It may have been changed elsewhere. Open it again, then repeat the step."), path_);
    default:
        throw damaged(detail);
    }
}

Transaction::Transaction(const Database& database, Access access)
    : database_(database), outermost_(sqlite3_get_autocommit(database.handle()) != 0) {
    if (outermost_) {
        // A writer takes its lock at once: upgrading a read lock later could fail without waiting.
        database_.runScript(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    } else {
        database_.runScript("SAVEPOINT nested");
    }
}

Transaction::~Transaction() {
    if (open_) {
        // This fails only where SQLite has already rolled back by itself.
        sqlite3_exec(database_.handle(), outermost_ ? "ROLLBACK" : "ROLLBACK TO nested; RELEASE nested", nullptr,
                     nullptr, nullptr);
    }
}

void Transaction::commit() {
    database_.runScript(outermost_ ? "COMMIT" : "RELEASE nested");
    open_ = false;
}

} // namespace droll
