#pragma once

namespace droll {

class StudyFile;
struct Mark;

/// Does nothing where the study has no such mark.
void removeMark(StudyFile& file, const Mark& mark);

} // namespace droll
