#include "core/formats/path_pattern.h"

#include "core/formats/file_names.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QDir>

namespace droll {
namespace {

QString fullPathOf(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath()).normalized(QString::NormalizationForm_C);
}

} // namespace

PathPattern::PathPattern(const QString& pattern) : text_(pattern) {
    if (pattern.isEmpty()) {
        return;
    }
    // Names of videos often hold the very character that parts the names, so the video takes all that it can.
    const QList<std::pair<QString, QString>> parts{{"{rater}", "(?<rater>[^/]+?)"},
                                                   {"{subject}", "(?<subject>[^/]+?)"},
                                                   {"{video}", "(?<video>[^/]+)"},
                                                   {"*", "[^/]*"}};
    QString expression = QRegularExpression::escape(
        QDir::cleanPath(pattern.normalized(QString::NormalizationForm_C).replace('\\', '/')));
    for (const auto& [placeholder, group] : parts) {
        expression.replace(QRegularExpression::escape(placeholder), group);
    }
    expression_ = QRegularExpression("(?:^|/)" + expression + '$', QRegularExpression::CaseInsensitiveOption);
    if (!expression_.isValid() || expression_.captureCount() == 0 || expression.contains('{')) {
        throw Error(Tr::tr("The pattern “%1” cannot be used.").arg(pattern),
                    Tr::tr("Use {rater}, {video} and {subject}, each once at most, as in {rater}/{video}."));
    }
}

std::optional<PathNames> PathPattern::match(const QString& path) const {
    if (empty()) {
        return PathNames();
    }
    const QString full = fullPathOf(path);
    const qsizetype point = full.lastIndexOf('.');
    for (const QString& candidate : {point > full.lastIndexOf('/') ? full.left(point) : full, full}) {
        if (const QRegularExpressionMatch found = expression_.match(candidate); found.hasMatch()) {
            return PathNames{canonicalName(found.captured("rater")), canonicalName(found.captured("video")),
                             canonicalName(found.captured("subject"))};
        }
    }
    return std::nullopt;
}

PathNames PathPattern::namesIn(const QString& path) const {
    if (const auto names = match(path)) {
        return *names;
    }
    throw Error(Tr::tr("The path does not fit the pattern “%1”.").arg(text_),
                Tr::tr("Rename the file, or change the pattern."), path);
}

QString fileNameOf(const QString& path) {
    return path.mid(std::max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

QString stemOf(const QString& path) {
    const QString name = fileNameOf(path);
    const qsizetype point = name.lastIndexOf('.');
    return canonicalName(nameInFileName(point > 0 ? name.left(point) : name));
}

QString folderOf(const QString& path) {
    const QString full = fullPathOf(path);
    return canonicalName(nameInFileName(fileNameOf(full.left(full.lastIndexOf('/')))));
}

} // namespace droll
