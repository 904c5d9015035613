#include "core/tasks/new_folders.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QDir>

namespace droll {

NewFolders::~NewFolders() {
    for (const QString& folder : made_) {
        QDir().rmdir(folder);
    }
}

void NewFolders::make(const QString& folder) {
    const QFileInfo info(QDir::cleanPath(QDir(folder).absolutePath()));
    if (info.isDir()) {
        return;
    }
    if (info.absolutePath() != info.filePath()) {
        make(info.absolutePath());
    }
    if (!QDir().mkdir(info.filePath())) {
        throw Error(info.exists() ? Tr::tr("This is a file, not a folder.") : Tr::tr("The folder cannot be made."),
                    Tr::tr("Choose a folder where you may write."), folder);
    }
    made_.prepend(info.filePath());
}

} // namespace droll
