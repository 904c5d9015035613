#pragma once

#include "core/model/dataset.h"

#include <optional>

// The tables of MuSe's packages and of the Passau-SFCH release, apart from the humor labels of labels.h.
namespace droll {

class FeatureGaps;

/// Their features have a row every half second.
inline constexpr Time packageStep = std::chrono::milliseconds(500);

/// The files in which a package may keep the table NAME.csv, such as "metadata/partition": it may have been saved as
/// xlsx.
[[nodiscard]] QStringList packageTableFiles(const QString& package, const QString& name);
/// The only one of those; empty if there is none. Throws Error if there are several.
[[nodiscard]] QString packageTable(const QString& package, const QString& name);

/// What the name VIDEO_START_END, with times in milliseconds, says of a clip.
struct NamedClip {
    QString video;
    TimeRange range;
};

[[nodiscard]] QString clipNameOf(const NamedClip& clip);
[[nodiscard]] std::optional<NamedClip> clipNamed(const QString& name);
/// The clip, subject or video that a feature file is named after.
[[nodiscard]] QString clipOfFile(const QString& path);

/// By the subject's place among `count` in the order of names: the last fifth is test, the fifth before it devel.
[[nodiscard]] Dataset::Partition partitionByPlace(std::size_t place, std::size_t count);
/// "train", "devel" or "test"; empty for none.
[[nodiscard]] QString partitionNameOf(Dataset::Partition partition);
/// Reads partition.csv, in its order. Throws Error.
[[nodiscard]] std::vector<Dataset::Subject> readPartition(const QString& path);

/// The traits that MuSe-Perception scores, in a submission's order.
[[nodiscard]] QStringList scoredTraits();

struct SubjectTraits {
    QString subject;
    std::vector<float> values; ///< Those of scoredTraits; NaN where withheld.
};

/// Reads MuSe-Perception's labels.csv, in its order. Throws Error.
[[nodiscard]] std::vector<SubjectTraits> readTraits(const QString& path);

struct ClipFeatures {
    FeatureKind kind;   ///< Without a name.
    QString place;      ///< Of the header.
    FeatureMatrix rows; ///< Row k is the one stamped k steps from the clip's start, and NaN if there is none.
};

/// Reads the feature file of one clip, or in MuSe-Perception of one subject. Throws Error, also if its rows do not fit
/// the clip that it is named after.
[[nodiscard]] ClipFeatures readClipFeatures(const QString& path, FeatureGaps& gaps);

} // namespace droll
