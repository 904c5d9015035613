#pragma once

#include "core/model/job.h"
#include "core/storage/study_file.h"

namespace droll {

/// What a pack has in place of a file's name for the practice video's reference trace. Merging leaves that pass out.
inline constexpr QLatin1String referenceSource("practice reference");

struct PackRequest {
    QString rater;           ///< Need not be in the study yet.
    QString folder;          ///< The pack itself: a new or an empty folder.
    bool media = false;      ///< Copy the media. Otherwise the pack refers to it where it is.
    QStringList videos = {}; ///< In place of those assigned to the rater. The practice video is always packed.
};

struct PackSummary {
    QString rater;
    QString path; ///< The pack's study file.
    QStringList videos;
    std::size_t passes = 0; ///< The rater's earlier ones.
    std::size_t mediaFiles = 0;
    Warnings warnings;

    [[nodiscard]] QStringList lines() const;
};

/// Writes a folder that one rater can work in elsewhere, with nobody else's ratings or names; docs/running-a-study.md
/// lists what it holds. It changes nothing in the study, replaces nothing, and leaves nothing behind if it throws.
PackSummary makePack(const StudyFile& file, const PackRequest& request, const Job& job = {});

} // namespace droll
