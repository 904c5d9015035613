#pragma once

#include "core/formats/file_sink.h"
#include "core/model/study.h"

// Every take of a study as its rater gave it, in frames. docs/formats.md has the layouts.
namespace droll {

/// DARMA's values run from minus to plus this. It is the scale's high end if DARMA can hold that scale, else 1000.
[[nodiscard]] double darmaMagnitudeFor(ValueRange scale);

void writeDarma(const Study& study, const FileSink& sink);
void writeLongTable(const Study& study, const FileSink& sink);
void writeNova(const Study& study, const FileSink& sink);

/// As readClips reads them. A study without clips gives no file.
void writeClips(const Study& study, const FileSink& sink);

} // namespace droll
