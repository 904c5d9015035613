#include "core/datasets/grouping.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"

#include <set>

namespace droll {

std::optional<Problem> doubtfulGrouping(const Study& study) {
    std::set<QString, Bytewise> subjects;
    std::size_t videos = 0;
    bool guessed = false;
    for (const Video& video : study.videos) {
        if (video.name != study.protocol.practiceVideo) {
            subjects.insert(video.subject);
            guessed |= video.subjectGuessed;
            ++videos;
        }
    }
    if (!guessed || (subjects.size() > 1 && subjects.size() < videos)) {
        return std::nullopt;
    }
    const QString names = listSome({subjects.begin(), subjects.end()});
    return Problem{
        subjects.size() == 1
            ? Tr::tr("The subjects were guessed from the videos' names, and there is only one: %1.").arg(names)
            : Tr::tr("The subjects were guessed from the videos' names, and each video has its own: %1. If a person is "
                     "in two videos, a model is tested on someone that it was trained on.")
                  .arg(names),
        Tr::tr("Correct or confirm the subjects on the Study page. On the command line, import clips with a subject "
               "column, or run “droll import STUDY --confirm-subjects”.")};
}

void confirmSubjects(StudyFile& file) {
    editVideos(file, loadOutline(file).videoNames(), [](Video& video) { video.subjectGuessed = false; });
}

} // namespace droll
