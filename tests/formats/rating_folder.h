#pragma once

#include "core/formats/ratings.h"
#include "tests/support/testing.h"

namespace droll::testing {

/// A temporary folder to put rating files in and read them from.
class RatingFolder {
public:
    [[nodiscard]] QString path(const QString& name = {}) const {
        return name.isEmpty() ? dir_.path() : dir_.filePath(name);
    }
    QString add(const QString& name, const QByteArray& bytes) const { return writeFile(path(name), bytes); }
    /// Bins at 2 Hz.
    [[nodiscard]] RatingsRead read(ReadOptions options = {}) const;
    [[nodiscard]] QString error(const ReadOptions& options = {}) const;

private:
    QTemporaryDir dir_;
};

/// "0.5,0.6 - 1,-": a word for each frame, and "-" for missing. A missing second value is left out.
[[nodiscard]] QString framesText(const Frames& frames);
/// "rater/video: frames" for each take, joined by "; ".
[[nodiscard]] QString takesText(const RatingsRead& read);
[[nodiscard]] QString warningsText(const RatingsRead& read);
/// The takes of the one file rater01/video01.csv, or the text of the error.
[[nodiscard]] QString outcomeOf(const QByteArray& bytes, const ReadOptions& options = {});

/// A DARMA file with magnitude 1000 and these rows under its header.
[[nodiscard]] QByteArray darmaFile(const QByteArray& rows, const QByteArray& media = "",
                                   const QByteArray& labels = "Direction,Sentiment");

} // namespace droll::testing
