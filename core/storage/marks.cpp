#include "core/storage/marks.h"

#include "core/model/study.h"
#include "core/storage/study_file.h"

namespace droll {

void removeMark(StudyFile& file, const Mark& mark) {
    file.run("DELETE FROM marks WHERE video = ? AND rater = ? AND time_us = ?", mark.video, mark.rater, mark.time);
}

} // namespace droll
