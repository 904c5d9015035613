#pragma once

#include "core/model/error.h"
#include "core/model/features.h"

#include <cstdint>

namespace droll {

/// Consecutive rows of a matrix, or elements of a list.
struct Stretch {
    std::size_t first = 0;
    std::size_t count = 0;

    [[nodiscard]] std::size_t end() const { return first + count; }
    bool operator==(const Stretch&) const = default;
};

/// Features and labels of one task, in the one shape that training sees, whatever they were read from.
struct Dataset {
    enum class Layout : std::uint8_t { Study, MuseHumor, MusePerception, Passau };
    enum class Partition : std::uint8_t { None, Train, Devel, Test };

    struct Subject {
        QString name;
        Partition partition = Partition::None;
    };
    struct Clip {
        std::size_t subject = 0;
        QString name; ///< As a package names it.
        QString video;
        TimeRange time;                           ///< In the video.
        std::size_t frames = 0;                   ///< One at least.
        std::vector<FeatureMatrix> features = {}; ///< By modality, from the clip's first frame on. Perhaps too short.
        Stretch windows = {};
    };
    /// What gets one prediction: 2 s of a clip, or for perception all of it.
    struct Window {
        std::size_t clip = 0;
        Stretch frames; ///< Of the clip; never empty, and within it.
        TimeRange time; ///< In the video.
    };

    Layout layout = Layout::Study;
    QString task;        ///< "humor", "sentiment", "direction" or "perception".
    QStringList targets; ///< The task, or for perception the traits.
    FrameRate rate;
    bool simulated = false;
    QByteArray fingerprint; ///< In hex. Differs whenever a label, a feature value or the grouping does.
    std::vector<FeatureKind> modalities;
    std::vector<Subject> subjects; ///< In the partition file's order, else sorted bytewise.
    std::vector<Clip> clips;       ///< By subject, in the order of a MuSe submission.
    std::vector<Window> windows;   ///< By clip, then time. For sentiment and direction also those without humor.
    /// By window, then target: 1 or 0, or a trait in 0..1. NaN where it is withheld or there is nothing to predict.
    std::vector<float> labels;
    Warnings warnings;

    [[nodiscard]] bool hasClasses() const { return task != "perception"; }
    [[nodiscard]] float label(std::size_t window, std::size_t target = 0) const {
        return labels[window * static_cast<std::size_t>(targets.size()) + target];
    }
};

} // namespace droll
