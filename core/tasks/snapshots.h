#pragma once

#include "core/analysis/gold_standard.h"
#include "core/storage/snapshots.h"

// Frozen gold standards. removeSnapshot is in core/storage/snapshots.h.
namespace droll {

struct Snapshot {
    QString name;
    QDateTime made;
    Recipe recipe;
    /// The videos in which the study has moved on since, by what has. Takes that the recipe leaves out do not count.
    QStringList otherRatings = {};
    QStringList otherClips = {};
    QStringList otherSubjects = {};
    QStringList otherRulings = {};

    [[nodiscard]] bool movedOn() const;
    /// A sentence for each of the four that has moved on.
    [[nodiscard]] QStringList changeLines() const;
};

/// Stores the whole gold standard, which was computed from `study`. Throws Error if the name is empty or taken.
void freezeGold(StudyFile& file, const QString& name, const GoldStandard& gold, const Study& study);

/// Oldest first, compared with `study`, which is the file's. It reads all takes once, so call it on a worker.
[[nodiscard]] std::vector<Snapshot> listSnapshots(const StudyFile& file, const Study& study);

/// The gold standard as it was frozen, with its `snapshot` named, and with a warning if `study` has moved on.
/// Throws Error if there is none of this name, or if it is damaged.
[[nodiscard]] GoldStandard loadSnapshot(const StudyFile& file, const QString& name, const Study& study);

} // namespace droll
