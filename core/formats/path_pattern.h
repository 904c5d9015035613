#pragma once

#include <QRegularExpression>
#include <QString>

#include <optional>

namespace droll {

/// Each is empty where the pattern has no place for it.
struct PathNames {
    QString rater;
    QString video;
    QString subject;
};

/// A pattern such as "{subject}/{video}_{rater}", matched against the end of a path with or without its extension.
class PathPattern {
public:
    /// Throws Error for a pattern with no placeholder, an unknown one, or one used twice. An empty one matches all.
    explicit PathPattern(const QString& pattern);

    [[nodiscard]] bool empty() const { return text_.isEmpty(); }
    [[nodiscard]] std::optional<PathNames> match(const QString& path) const;
    /// The same, but a path that does not fit is an Error.
    [[nodiscard]] PathNames namesIn(const QString& path) const;

private:
    QString text_;
    QRegularExpression expression_;
};

/// The file's name without its folders and last extension. Both / and \ part folders.
[[nodiscard]] QString stemOf(const QString& path);
/// The name of the folder that the file is in.
[[nodiscard]] QString folderOf(const QString& path);
/// What follows the last / or \.
[[nodiscard]] QString fileNameOf(const QString& path);

} // namespace droll
