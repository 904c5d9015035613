#pragma once

#include "core/model/note.h"
#include "core/model/protocol.h"
#include "core/model/recipe.h"
#include "core/model/scheme.h"
#include "core/model/series.h"
#include "core/model/time.h"

#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace droll {

/// What becomes of a rated video that has no clip, in a study that has clips.
enum class WithoutClips : std::uint8_t { Undecided, TakeWhole, LeaveOut };

struct Video {
    QString name; ///< Without its file's extension.
    QString subject = {};
    bool subjectGuessed = true; ///< From the video's name, and not yet confirmed.
    std::optional<Time> duration = {};
    QString mediaPath = {};            ///< Absolute here, relative in the study file. Empty if no media was ever added.
    QString fingerprint = {};          ///< Of the media file's content.
    std::vector<TimeRange> clips = {}; ///< Sorted and not overlapping.
    WithoutClips withoutClips = WithoutClips::Undecided;

    /// Whether its media file is there now.
    [[nodiscard]] bool hasMedia() const;
    bool operator==(const Video&) const = default;
};

/// The video's name up to its first underscore.
[[nodiscard]] QString guessSubject(const QString& video);

/// One rater's ratings of one video, binned at the scheme's rate.
struct Take {
    /// The video played at this speed while the span was rated.
    struct Pace {
        TimeRange span;
        double speed = 1;
    };

    QString rater;
    QString video;
    std::shared_ptr<const Frames> frames; ///< Never null, and never changed, so that copies of a study are cheap.
    QByteArray revision = {};             ///< Differs whenever the stored take would give other frames.
    std::vector<Pace> paces = {};         ///< The latest wins where they overlap. Elsewhere the speed was 1.
};

/// A moment that a rater marked while rating.
struct Mark {
    QString video;
    QString rater;
    Time time{};

    bool operator==(const Mark&) const = default;
};

/// A whole study as a value: read from a study file, or straight from rating files.
struct Study {
    Scheme scheme = Scheme::humor();
    Recipe recipe;
    Protocol protocol;
    bool simulated = false;
    QString packRater;         ///< In a pack, the rater it was made for. Empty in the researcher's own study.
    std::vector<Video> videos; ///< Sorted bytewise by name.
    QStringList raters;        ///< Sorted bytewise. A rater may have no take yet.
    std::vector<Take> takes;   ///< Sorted bytewise by video, then rater.
    std::vector<Mark> marks;   ///< Sorted by video, then time.
    std::vector<Note> notes;   ///< Oldest first.
    std::map<QString, Recipe> namedRecipes;
    std::map<QString, QStringList> assignments; ///< The videos of each rater who is not to rate all of them.
    std::map<QString, Time> reactionTimes;      ///< By rater, from the reaction test.

    /// Puts videos, raters and takes in their order, which the look-ups need.
    void sort();

    [[nodiscard]] const Video* video(const QString& name) const;
    /// Throws Error if there is none.
    [[nodiscard]] const Video& requireVideo(const QString& name) const;
    [[nodiscard]] QStringList videoNames() const;
    [[nodiscard]] const Take* take(const QString& video, const QString& rater) const;
    [[nodiscard]] std::span<const Take> takesOf(const QString& video) const;
    [[nodiscard]] bool hasClips() const;
    /// The practice video is everyone's.
    [[nodiscard]] bool isAssigned(const QString& video, const QString& rater) const;
    /// The media's length, or where that is unknown the end of the last rated frame, or else of the last clip.
    [[nodiscard]] Time lengthOf(const Video& video) const;
    /// The share of the video's frames that the take has rated, 0..1; of the frames in clips if the video has any.
    [[nodiscard]] double coverage(const Take& take) const;
    /// The rater's coverage of the videos assigned to them, weighted by their lengths.
    [[nodiscard]] double progressOf(const QString& rater) const;
};

} // namespace droll
