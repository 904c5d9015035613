#pragma once

#include "core/model/dataset.h"

#include <cmath>

namespace droll::testing {

/// The first promise of dataset.h that it breaks; empty if it keeps them all.
inline QString faultOf(const Dataset& dataset) {
    if (dataset.fingerprint.isEmpty() || dataset.clips.empty() ||
        dataset.labels.size() != dataset.windows.size() * static_cast<std::size_t>(dataset.targets.size())) {
        return "no fingerprint, no clips or too few labels";
    }
    std::size_t window = 0;
    for (std::size_t index = 0; index < dataset.clips.size(); ++index) {
        const Dataset::Clip& clip = dataset.clips[index];
        if (clip.subject >= dataset.subjects.size() || (index > 0 && clip.subject < dataset.clips[index - 1].subject) ||
            clip.windows.first != window || clip.features.size() != dataset.modalities.size()) {
            return "the clip " + clip.name;
        }
        for (std::size_t modality = 0; modality < clip.features.size(); ++modality) {
            if (clip.features[modality].width() != dataset.modalities[modality].width ||
                clip.features[modality].rows() > clip.frames) {
                return "the features of " + clip.name;
            }
        }
        for (; window < clip.windows.end(); ++window) {
            const Stretch frames = dataset.windows[window].frames;
            if (dataset.windows[window].clip != index || frames.count == 0 || frames.end() > clip.frames) {
                return "a window of " + clip.name;
            }
        }
    }
    return window == dataset.windows.size() ? "" : "windows of no clip";
}

/// Such as "1 2; – –".
inline QString textOf(const FeatureMatrix& matrix) {
    QStringList rows;
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        QStringList cells;
        for (const float value : matrix.row(row)) {
            cells.append(std::isnan(value) ? "–" : QString::number(value, 'g', 5));
        }
        rows.append(cells.join(' '));
    }
    return rows.join("; ");
}

} // namespace droll::testing
