#pragma once

#include "core/datasets/feature_store.h"
#include "core/datasets/import_features.h"
#include "core/formats/feature_rows.h"

namespace droll {

/// Takes an import into one set, video by video. Nothing counts before commit(). The study outlives it.
class FeatureIntake {
public:
    /// Throws Error if the study has other features under the kind's name, which an import must not displace.
    FeatureIntake(const QString& studyPath, const Study& study, const FeatureKind& kind);

    /// Where parts overlap, the one that starts first counts.
    void add(const Video& video, std::vector<FrameRows> parts);
    /// Adds what was stored to the summary.
    void commit(FeatureImportSummary& summary);

private:
    FeatureStore store_;
    const Study& study_;
    FeatureKind kind_;
    std::vector<std::unique_ptr<FeatureWriter>> writers_;
    std::size_t frames_ = 0;
    std::size_t filledFrames_ = 0;
    QStringList replaced_; ///< By writer: its video if that had rows, else empty.
};

} // namespace droll
