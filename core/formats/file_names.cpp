#include "core/formats/file_names.h"

#include <QRegularExpression>

namespace droll {
namespace {

QString unescaped(const QString& part) {
    return QString::fromUtf8(QByteArray::fromPercentEncoding(part.toUtf8()));
}

} // namespace

QString safeFileName(const QString& name) {
    // Windows' devices, and the names that an import passes over.
    static const QRegularExpression reserved(R"(^(\.|~\$|__MACOSX$|(con|prn|aux|nul|com\d|lpt\d|readme)(\.|$)))",
                                             QRegularExpression::CaseInsensitiveOption);
    QString safe;
    for (qsizetype at = 0; at < name.size(); ++at) {
        const QChar letter = name[at];
        const bool escape = letter < u' ' || QStringView(uR"(/\:*?"<>|)").contains(letter) ||
                            (at == 0 && reserved.match(name).hasMatch()) ||
                            (at + 1 == name.size() && (letter == u'.' || letter == u' '));
        safe += escape ? QString::asprintf("%%%02X", letter.unicode()) : QString(letter);
    }
    return safe;
}

QString nameInFileName(const QString& part) {
    return part.contains('%') && safeFileName(unescaped(part)) == part ? unescaped(part) : part;
}

} // namespace droll
