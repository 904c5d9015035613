#include "core/formats/rating_files.h"

#include "core/formats/importer.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

#include <QDirIterator>

namespace droll {
namespace {

bool isHiddenName(const QString& name) {
    return name.startsWith('.') || name.startsWith("~$") || name == "__MACOSX";
}

QString reasonToSkip(const QFileInfo& file) {
    // xls and ods may well hold ratings, so the reader gets to refuse them.
    static const QStringList tables{"csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xls", "ods", "annotation"};
    if (isHiddenName(file.fileName())) {
        return Tr::tr("It is hidden, or a program's lock file.");
    }
    if (file.baseName().compare("readme", Qt::CaseInsensitive) == 0) {
        return Tr::tr("It is a README.");
    }
    if (tables.contains(file.suffix(), Qt::CaseInsensitive)) {
        return {};
    }
    return hasMediaExtension(file.fileName()) ? Tr::tr("It is a media file.")
                                              : Tr::tr("Its extension is not that of a table.");
}

bool isNovaSamples(const QString& path) {
    return path.endsWith(novaExtension + QString("~"), Qt::CaseInsensitive);
}

/// `above` has the folders on the way here, which a link must not lead back into.
void listFolder(const QFileInfo& folder, qsizetype argument, QStringList above, std::vector<RatingFile>& files,
                const Job& job) {
    job.checkCancelled();
    if (above.contains(folder.canonicalFilePath())) {
        return;
    }
    above.append(folder.canonicalFilePath());
    if (!folder.isReadable()) {
        throw Error(Tr::tr("The folder cannot be read."), Tr::tr("Check its permissions."), folder.filePath());
    }
    for (QDirIterator entries(folder.filePath(), QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() && !isHiddenName(entry.fileName())) {
            listFolder(entry, argument, above, files, job);
        } else if (!isNovaSamples(entry.fileName()) || !QFileInfo::exists(entry.filePath().chopped(1))) {
            files.push_back({entry.filePath(), argument, reasonToSkip(entry)});
        }
    }
}

} // namespace

bool isTableName(const QString& path) {
    return reasonToSkip(QFileInfo(path)).isEmpty();
}

std::vector<RatingFile> listRatingFiles(const QStringList& filesOrFolders, const Job& job) {
    std::vector<RatingFile> files;
    for (qsizetype argument = 0; argument < filesOrFolders.size(); ++argument) {
        const QFileInfo named(filesOrFolders[argument]);
        if (!named.exists()) {
            throw Error(Tr::tr("There is no such file or folder."), Tr::tr("Check the path."), named.filePath());
        }
        if (named.isDir()) {
            const auto first = static_cast<std::ptrdiff_t>(files.size());
            listFolder(named, argument, {}, files, job);
            std::ranges::sort(files.begin() + first, files.end(), Bytewise(), &RatingFile::path);
        } else if (named.fileName().startsWith("~$") || named.fileName().startsWith("._")) {
            files.push_back({named.filePath(), argument, reasonToSkip(named)});
        } else {
            files.push_back({named.filePath().chopped(isNovaSamples(named.filePath()) ? 1 : 0), argument});
        }
    }
    return files;
}

} // namespace droll
