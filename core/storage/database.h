#pragma once

#include "core/model/error.h"
#include "core/model/time.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace droll {

class Database;

/// A prepared statement with its parameters bound. Columns count from 0.
class Statement {
public:
    /// Steps to the next row; false after the last.
    bool next();

    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] qint64 integer(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] Time time(int column) const { return Time(integer(column)); }
    [[nodiscard]] QString text(int column) const;
    [[nodiscard]] QByteArray bytes(int column) const;

private:
    friend class Database;
    Statement(const Database& database, const char* sql);

    void bind(qint64 value);
    void bind(int value) { bind(qint64{value}); }
    void bind(double value);
    void bind(Time value) { bind(qint64{value.count()}); }
    void bind(std::optional<Time> value);
    void bind(const QString& value);
    void bind(const QByteArray& value);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
};

/// One SQLite connection to an existing file, for one thread at a time. Every failure is an Error in the user's terms.
class Database {
public:
    explicit Database(QString path);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] sqlite3* handle() const { return handle_.get(); }

    template <class... Parameters>
    [[nodiscard]] Statement query(const char* sql, const Parameters&... parameters) const {
        Statement statement(*this, sql);
        (statement.bind(parameters), ...);
        return statement;
    }

    /// Runs one statement and returns how many rows it changed.
    template <class... Parameters>
    int run(const char* sql, const Parameters&... parameters) {
        query(sql, parameters...).next();
        return changedRows();
    }

    /// The first column of the first row; 0 if there is none.
    template <class... Parameters>
    [[nodiscard]] qint64 integer(const char* sql, const Parameters&... parameters) const {
        Statement statement = query(sql, parameters...);
        return statement.next() ? statement.integer(0) : 0;
    }

    void runScript(const char* sql) const;
    /// Throws unless the result code is a success.
    void check(int result) const;
    [[nodiscard]] Error damaged(const QString& detail) const;
    [[nodiscard]] Error notAStudy() const;
    [[nodiscard]] Error readOnly() const;

private:
    [[nodiscard]] int changedRows() const;

    QString path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

enum class Access : std::uint8_t { Read, Write };

/// All or nothing: it rolls back unless committed. Transactions nest, and only the outermost commit is durable.
/// One for reading sees a single state of the file throughout, and needs no commit.
class Transaction {
public:
    explicit Transaction(const Database& database, Access access = Access::Write);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    const Database& database_;
    bool outermost_;
    bool open_ = true;
};

} // namespace droll
