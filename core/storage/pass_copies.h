#pragma once

#include "core/storage/study_file.h"

#include <functional>

// Passes on their way from one copy of a study to another.
namespace droll {

/// A pass as it is stored, with its blocks joined.
struct PassCopy {
    QString uid;
    QString video;
    QString rater;
    qint64 madeMs = 0;
    TimeRange span;
    bool imported = false;
    QString source;
    QString calibration;
    double speed = 1;
    qint64 toggles = 0;
    QByteArray samples = {};
};

/// Whether a pass can have been played at this speed.
[[nodiscard]] inline bool isPlausibleSpeed(double speed) {
    return speed > 0 && speed <= 100;
}

/// Gives each pass, hidden ones too; of one rater if a name is given. Throws Error for one that is damaged.
void forEachPass(const StudyFile& file, const std::function<void(PassCopy&)>& visit, const QString& rater = {});

enum class CopyEffect : std::uint8_t { Added, Updated, Unchanged };

/// Adds the pass, or keeps the later state of the two copies. The result does not depend on the order of the copies.
/// The video must be in the study already. A new rater is added. Throws Error if the two contradict each other.
CopyEffect putPassCopy(StudyFile& file, const PassCopy& pass);

} // namespace droll
