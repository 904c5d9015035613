#pragma once

#include "core/formats/file_sink.h"
#include "core/model/series.h"

namespace droll {

/// What ELAN is to show of one video.
struct ElanDocument {
    struct Annotation {
        TimeRange span;
        QString text;
    };
    struct Tier {
        QString name;
        /// In any order. ELAN allows no overlap in a tier, so those that overlap go to "NAME (2)" and so on.
        std::vector<Annotation> annotations = {};
    };
    struct Curve {
        QString name;
        Series frames;
    };

    QString video;
    QString mediaPath; ///< Absolute, or empty.
    FrameRate rate;
    std::vector<Tier> tiers = {};
    std::vector<Curve> curves = {};
};

/// VIDEO.eaf in format 3.0, and VIDEO.csv if there are curves. `folder` is where they will lie, for the links.
void writeElan(const ElanDocument& document, const QString& folder, const FileSink& sink);

} // namespace droll
