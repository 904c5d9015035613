#pragma once

#include <QStringList>

namespace droll {

/// Makes folders for a task, and on destruction removes those of them that are empty, as they are after a failure.
class NewFolders {
public:
    NewFolders() = default;
    ~NewFolders();
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;

    /// Also makes those above it. Throws Error.
    void make(const QString& folder);

private:
    QStringList made_; ///< Each before the one that holds it.
};

} // namespace droll
