#include "tests/fuzz/harness.h"

#include "core/model/error.h"

#include <QDir>

#include <minizip/zip.h>

#include <stdexcept>

namespace droll::fuzz {
namespace {

QString harmlessPath(const QByteArray& given) {
    constexpr qsizetype longestPath = 60;
    QStringList steps = QString::fromUtf8(given.left(longestPath)).remove(QChar(0)).split('/', Qt::SkipEmptyParts);
    steps.removeIf([](const QString& step) { return step.startsWith('.') || step.contains('\\'); });
    return steps.isEmpty() ? "unnamed" : steps.join('/');
}

} // namespace

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

void requireInVideo(TimeRange range) {
    // A bin or a clip's offset may reach past the last stamp that is allowed.
    require(range.start >= Time::zero() && !range.empty() && range.end <= 3 * longestVideo,
            "A span is not empty, and lies in a video.");
}

void requireRating(const Point& point) {
    // A mean may be off by its last bits.
    constexpr double most = 1 + 1e-9;
    require(!(std::abs(point[0]) > most) && !(std::abs(point[1]) > most), "A rating is missing or in -1..1.");
}

bool accepts(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        require(!error.problem().cause.isEmpty(), "An error has a cause.");
        return false;
    }
}

Parts partsOf(const QByteArray& input, const QString& firstName) {
    const QByteArray mark = "\n==> ";
    const QByteArray text = '\n' + input;
    Parts parts;
    qsizetype at = text.indexOf(mark);
    if (at != 0) {
        parts[firstName] = at < 0 ? input : input.left(at);
    }
    while (at >= 0) {
        const qsizetype name = at + mark.size();
        const qsizetype lineEnd = text.indexOf('\n', name);
        if (lineEnd < 0) {
            break;
        }
        at = text.indexOf(mark, lineEnd);
        parts[harmlessPath(text.mid(name, lineEnd - name))] = text.mid(lineEnd + 1, at < 0 ? -1 : at - lineEnd);
    }
    return parts;
}

QByteArray takePart(Parts& parts, const QString& name) {
    const auto node = parts.extract(name);
    return node ? node.mapped() : QByteArray();
}

int choiceOf(const QByteArray& digits, qsizetype place, int count) {
    return place < digits.size() ? (digits[place] & 0xF) % count : 0;
}

Scratch::Scratch() {
    require(folder_.isValid(), "The temporary folder can be made.");
}

QString Scratch::prepare(const QString& name) {
    if (name.contains('/')) {
        QDir(path()).mkpath(name.section('/', 0, -2));
    }
    return folder_.filePath(name);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) {
    QFile file(prepare(name));
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        file.write(bytes);
    }
    return file.fileName();
}

QString Scratch::writeZip(const QString& name, const Parts& entries) {
    const QString path = prepare(name);
    if (zipFile zip = zipOpen64(QFile::encodeName(path).constData(), APPEND_STATUS_CREATE)) {
        for (const auto& [entry, bytes] : entries) {
            zipOpenNewFileInZip(zip, qUtf8Printable(entry), nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
            zipWriteInFileInZip(zip, bytes.constData(), static_cast<unsigned>(bytes.size()));
            zipCloseFileInZip(zip);
        }
        zipClose(zip, nullptr);
    }
    return path;
}

QByteArray bytesOfFile(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "The file can be read.");
    return file.readAll();
}

} // namespace droll::fuzz
