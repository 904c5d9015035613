#pragma once

#include "app/learn/text_flags.h"

// `droll text` where a study stands in for the table.
namespace droll {

struct TextStudyWords {
    QString name; ///< Of the stored predictions; may be empty.
    bool groupingConfirmed = false;
};

/// `output` may be empty.
void trainTextOnStudy(const QString& study, const QString& output, const TextFlags& flags, const TextStudyWords& words,
                      const Job& job);
void predictTextOnStudy(const QString& modelPath, const QString& study, const QString& output, const TextFlags& flags,
                        const TextStudyWords& words, const Job& job);

} // namespace droll
