#include "tests/formats/rating_folder.h"

namespace droll::testing {

RatingsRead RatingFolder::read(ReadOptions options) const {
    options.binAt = FrameRate(2);
    return readRatings({path()}, options);
}

QString RatingFolder::error(const ReadOptions& options) const {
    return errorOf([&] { (void)read(options); });
}

QString framesText(const Frames& frames) {
    const auto text = [](double value) { return isMissing(value) ? "-" : QString::number(value + 0.0, 'g', 9); };
    QStringList words;
    for (const Point& frame : frames) {
        words.append(text(frame[0]) + (isMissing(frame[1]) ? "" : ',' + text(frame[1])));
    }
    return words.join(' ');
}

QString takesText(const RatingsRead& read) {
    QStringList takes;
    for (const ReadTake& take : read.takes) {
        takes.append(take.rater + '/' + take.video + ": " + framesText(take.frames));
    }
    return takes.join("; ");
}

QString warningsText(const RatingsRead& read) {
    QStringList texts;
    for (const Problem& warning : read.report.warnings) {
        texts.append(warning.text());
    }
    return texts.join('\n');
}

QString outcomeOf(const QByteArray& bytes, const ReadOptions& options) {
    const RatingFolder folder;
    folder.add("rater01/video01.csv", bytes);
    QString takes;
    const QString error = errorOf([&] { takes = takesText(folder.read(options)); });
    return error + takes;
}

QByteArray darmaFile(const QByteArray& rows, const QByteArray& media, const QByteArray& labels) {
    return "Time of Rating,03-Feb-2019 09:01:12,,\nMultimedia File," + media + ",,\nMagnitude,1000,,\nSecond," +
           labels + ",Button\n%%%%%%,%%%%%%,%%%%%%,%%%%%%\n" + rows;
}

} // namespace droll::testing
