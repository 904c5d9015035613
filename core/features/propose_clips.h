#pragma once

#include "core/features/study_media.h"

namespace droll {

struct ProposedClips {
    /// By video, leaving out those that failed. A list is empty where the subject never seems to speak.
    std::map<QString, std::vector<TimeRange>, Bytewise> videos;
    Warnings warnings;
};

/// Where each video's subject seems to speak. It stores the faces that it finds, and nothing else.
[[nodiscard]] ProposedClips proposeClips(const FeatureStudy& study, const std::vector<const Video*>& videos,
                                         const Job& job = {});

} // namespace droll
