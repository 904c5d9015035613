#pragma once

#include <QJsonObject>
#include <QString>

namespace droll {

/// What the researcher lays down for every rater's sitting.
struct Protocol {
    QString instructions;     ///< Plain text.
    bool randomOrder = false; ///< Each rater's playlist is shuffled by `seed` and their name; else it is by video name.
    int seed = 1;
    bool freeSpeed = false;        ///< Raters may play at another speed than 1×.
    bool skipOutsideClips = false; ///< Playback jumps from clip to clip.
    QString practiceVideo;         ///< Rated first, with feedback, and left out of every analysis. May be empty.
    QString practiceReference;     ///< The rater whose take of the practice video the feedback compares with.
    bool reactionTest = false;     ///< Raters take a short reaction test before they first rate.

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Protocol fromJson(const QJsonObject& json);
    bool operator==(const Protocol&) const = default;
};

} // namespace droll
