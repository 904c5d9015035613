#pragma once

#include "core/model/series.h"
#include "core/model/time.h"

#include <QTemporaryDir>

#include <functional>
#include <map>

namespace droll::fuzz {

/// Throws std::logic_error with these words unless it holds.
void require(bool holds, const char* promise);
/// It is not empty, and lies where a video can.
void requireInVideo(TimeRange range);
/// Each of the two is missing or in −1..1.
void requireRating(const Point& point);

/// False if `read` throws Error. Any other exception passes.
bool accepts(const std::function<void()>& read);

using Parts = std::map<QString, QByteArray>;

/// One input can hold several files: a line "==> NAME" starts the next, and what comes before any is `firstName`.
/// Names are reduced to harmless relative paths.
[[nodiscard]] Parts partsOf(const QByteArray& input, const QString& firstName);
/// Removes the part and returns it; empty if there is none.
QByteArray takePart(Parts& parts, const QString& name);
/// The digit at that place as one of `count` choices; 0 if there is none.
[[nodiscard]] int choiceOf(const QByteArray& digits, qsizetype place, int count);

/// A folder for the files of one run.
class Scratch {
public:
    Scratch();

    [[nodiscard]] QString path() const { return folder_.path(); }
    // Both return the file's path. Nothing is written where a file and a folder would share a name.
    QString write(const QString& name, const QByteArray& bytes);
    /// With sound checksums, which no mutation of a finished archive would have.
    QString writeZip(const QString& name, const Parts& entries);

private:
    QString prepare(const QString& name);

    QTemporaryDir folder_;
};

[[nodiscard]] QByteArray bytesOfFile(const QString& path);

} // namespace droll::fuzz
