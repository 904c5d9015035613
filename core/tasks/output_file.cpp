#include "core/tasks/output_file.h"

#include "core/model/text.h"
#include "core/storage/study_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace droll {

OutputFile::OutputFile(const QString& path, const QStringList& inputs) : path_(path) {
    const QFileInfo target(path);
    stream_ = path == "-" || (target.exists() && !target.isFile() && !target.isDir());
    const auto isTarget = [&, own = target.canonicalFilePath()](const QString& input) {
        return QFileInfo(input).canonicalFilePath() == own;
    };
    if (!stream_ && (StudyFile::looksLikeOne(path) || (target.exists() && std::ranges::any_of(inputs, isTarget)))) {
        throw Error(
            Tr::tr("This is the name of a study or of a file that was read, and an export must not replace it."),
            Tr::tr("Choose another name."), path);
    }
    bool opened = false;
    if (stream_) {
        auto file = std::make_unique<QFile>(path);
        opened = path == "-" ? file->open(stdout, QIODevice::WriteOnly) : file->open(QIODevice::WriteOnly);
        file_ = std::move(file);
    } else {
        QDir().mkpath(target.absolutePath());
        file_ = std::make_unique<QSaveFile>(path);
        opened = file_->open(QIODevice::WriteOnly);
    }
    if (!opened) {
        fail();
    }
}

void OutputFile::write(const QByteArray& bytes) {
    if (file_->write(bytes) != bytes.size()) {
        fail();
    }
}

void OutputFile::commit() {
    if (!(stream_ ? file_->flush() : static_cast<QSaveFile&>(*file_).commit())) {
        fail();
    }
}

void OutputFile::fail() const {
    throw Error(
        Tr::tr("The file cannot be written (%1).").arg(file_->errorString()),
        Tr::tr("Choose a file in a folder where you may write and that has room, and close it in other programs."),
        path_);
}

} // namespace droll
