#pragma once

#include "core/analysis/alpha.h"
#include "core/model/error.h"
#include "core/model/job.h"
#include "core/model/study.h"

namespace droll {

/// A run of a Panel's columns.
struct Columns {
    std::size_t first = 0;
    std::size_t count = 0;

    [[nodiscard]] std::size_t end() const { return first + count; }
};

/// The cleaned ratings of a study as one table per dimension: a row per rater, a column per frame inside a clip.
/// The columns of a clip, of a video and of a subject are each one run.
struct Panel {
    struct Clip {
        std::size_t firstFrame; ///< In its video.
        Columns columns;
    };
    struct Group {
        QString name;
        Columns columns;
    };
    struct Video : Group {
        QString subject;
        std::vector<Clip> clips;
    };

    QStringList raters;        ///< Those with a take that enters; sorted bytewise, as are the next two.
    std::vector<Video> videos; ///< Those with a frame that enters.
    std::vector<Group> subjects;
    /// By rater: the seconds by which their ratings were moved earlier, as estimateLags gives them. Empty unless the
    /// recipe aligns.
    Series lags;
    std::size_t width = 0;
    std::vector<std::vector<Series>> values; ///< By dimension, then rater.
    /// By rater: 1 where any dimension is not zero, missing where all are missing, else 0.
    std::vector<std::vector<Label>> presence;

    [[nodiscard]] Columns all() const { return {0, width}; }
    [[nodiscard]] std::size_t dimensions() const { return values.size(); }
    [[nodiscard]] Signals ratings(std::size_t dimension, Columns columns) const;
    [[nodiscard]] std::vector<Labels> presenceIn(Columns columns) const;
    [[nodiscard]] const Video* video(const QString& name) const;
};

/// Whether the take counts: it is not excluded, and its video is neither left out nor for practice.
[[nodiscard]] bool takeEnters(const Take& take, const Study& study, const Recipe& recipe);
/// Those with a take that enters, sorted bytewise.
[[nodiscard]] QStringList enteringRaters(const Study& study, const Recipe& recipe);

/// The rated videos that have no clip in a study with clips, and about which the user has not decided.
[[nodiscard]] QStringList undecidedVideos(const Study& study, const Recipe& recipe);
[[nodiscard]] Problem undecidedProblem(const QStringList& videos);

/// Leaves out excluded takes and the practice video, cuts the clips and cleans. Throws Error if no frame is left, if
/// there are undecided videos, or if an exclusion names nobody.
[[nodiscard]] Panel buildPanel(const Study& study, const Recipe& recipe, const Job& job = {});

} // namespace droll
