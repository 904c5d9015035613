#pragma once

#include <QString>

#include <exception>
#include <vector>

namespace droll {

/// What is wrong, where, and what the user can do. An Error carries one; a warning is one, passed as data.
struct Problem {
    QString cause;       ///< A sentence.
    QString remedy = {}; ///< A sentence; empty only where there is nothing to do.
    QString place = {};  ///< A file, perhaps with its line, or empty.

    /// "place: cause remedy"
    [[nodiscard]] QString text() const;
    bool operator==(const Problem&) const = default;
};

using Warnings = std::vector<Problem>;

/// The one exception type for failures. It is caught at the edges: the command line's main and the window's workers.
class Error : public std::exception {
public:
    explicit Error(Problem problem);
    Error(QString cause, QString remedy, QString place = {});

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] const char* what() const noexcept override { return text_.constData(); }

private:
    Problem problem_;
    QByteArray text_;
};

/// The place "ratings.csv, line 12"; lines count from 1.
[[nodiscard]] QString atLine(const QString& path, qint64 line);

/// Any exception in the user's terms, for the edges.
[[nodiscard]] Problem problemOf(const std::exception& failure);

} // namespace droll
