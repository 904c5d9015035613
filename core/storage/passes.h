#pragma once

#include "core/model/pass.h"
#include "core/storage/study_file.h"

#include <vector>

// Ratings in the study file. A take is the passes of one rater on one video; none is ever deleted by rating.
// The video must be in the study already. A new rater is added.
namespace droll {

struct PassInfo {
    QString uid;
    TimeRange span;
    bool hidden = false;
    bool imported = false;
    QString source; ///< The device's name, or the imported file's.
    double speed = 1;
    QString calibration = {}; ///< JSON; empty if imported.
};

/// One durable commit. Call it again as the pass grows, also after it threw: it stores what is not yet stored.
void savePass(StudyFile& file, const Pass& pass);

/// Undo and redo of a pass.
void setPassHidden(StudyFile& file, const QString& uid, bool hidden);

enum class ImportEffect : std::uint8_t { Added, Unchanged, Replaced };

/// Stores an imported take as one pass. Another import of the same take is hidden, not deleted; the same one again
/// changes nothing.
ImportEffect putImportedTrace(StudyFile& file, const QString& video, const QString& rater, const Trace& trace,
                              const QString& fileName);

/// Oldest first, hidden ones too.
[[nodiscard]] std::vector<PassInfo> passesOf(const StudyFile& file, const QString& video, const QString& rater);

/// A take's visible passes as stored. Reading needs the connection; decoding, the larger part, runs on any thread.
class StoredTake {
public:
    StoredTake(const StudyFile& file, const QString& video, const QString& rater);
    [[nodiscard]] Trace trace(std::size_t dimensions) const;

private:
    std::vector<std::pair<PassInfo, QByteArray>> passes_;
};

/// The take with its passes laid over each other. Empty if there is none.
[[nodiscard]] Trace loadTrace(const StudyFile& file, const QString& video, const QString& rater);

} // namespace droll
