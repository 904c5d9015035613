#pragma once

#include "core/model/job.h"
#include "core/storage/study_file.h"

#include <vector>

namespace droll {

struct MergeSummary {
    /// What one pack brought that the study did not have.
    struct Pack {
        QString path;
        QString rater;
        QStringList videos = {}; ///< Those with a new or updated pass.
        std::size_t newPasses = 0;
        std::size_t updatedPasses = 0; ///< Grown, undone or redone since.
        std::size_t newMarks = 0;
        bool newReactionTime = false;
    };

    std::vector<Pack> packs;
    Warnings warnings; ///< Ratings that were kept although they are under another name, or of a lost video.

    [[nodiscard]] QStringList lines() const;
};

/// Takes packs back, each given as its folder or its study file. They may be partial or repeated and come in any
/// order. It is all or nothing and commits once, so recordChanges can undo it. The packs stay as they are.
MergeSummary mergePacks(StudyFile& file, const QStringList& packs, const Job& job = {});

} // namespace droll
