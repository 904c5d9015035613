#pragma once

#include "core/storage/edits.h"
#include "core/storage/passes.h"

namespace droll::testing {

/// A frame per letter: '.' rests, '?' is missing, and 'a' to 'd' are the quadrants in the order of Style.
inline Frames framesOfLetters(const QString& letters) {
    Frames frames;
    for (const QChar letter : letters) {
        frames.push_back(letter == '.'   ? Point{0, 0}
                         : letter == '?' ? missingPoint
                                         : cornerOf(static_cast<Style>(letter.unicode() - 'a')));
    }
    return frames;
}

/// By video, the letters of each rater.
using LetterTakes = std::map<QString, QStringList>;

inline Study studyOfLetters(const LetterTakes& videos) {
    Study study;
    for (const auto& [video, takes] : videos) {
        study.videos.push_back({video, guessSubject(video)});
        for (qsizetype index = 0; index < takes.size(); ++index) {
            const QString rater = QString("rater%1").arg(index + 1);
            study.raters.append(rater);
            study.takes.push_back({rater, video, std::make_shared<const Frames>(framesOfLetters(takes[index]))});
        }
    }
    study.raters.removeDuplicates();
    study.sort();
    return study;
}

/// Returns the path.
inline QString writeStudyOfLetters(const QString& path, const LetterTakes& videos) {
    const Study study = studyOfLetters(videos);
    StudyFile file = StudyFile::create(path, study.scheme);
    Transaction transaction(file);
    for (const Video& video : study.videos) {
        putVideo(file, video);
    }
    for (const Take& take : study.takes) {
        Trace trace;
        for (std::size_t frame = 0; frame < take.frames->size(); ++frame) {
            trace.append({study.scheme.rate.startOf(frame), study.scheme.rate.startOf(frame + 1)},
                         (*take.frames)[frame]);
        }
        putImportedTrace(file, take.video, take.rater, trace, "letters");
    }
    transaction.commit();
    return path;
}

/// A table of window predictions for a video of as many seconds as there are values.
inline QByteArray windowRows(const QString& video, const Series& values) {
    QString rows;
    for (std::size_t second = 0; second < values.size(); ++second) {
        rows += QString("%1,%2,%3,%4\n")
                    .arg(video)
                    .arg(second)
                    .arg(std::min(second + 2, values.size()))
                    .arg(values[second]);
    }
    return rows.toUtf8();
}

inline const QByteArray predictionHeader = "video,start,end,prediction\n";

} // namespace droll::testing
