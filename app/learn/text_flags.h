#pragma once

#include "app/commands/command_line.h"
#include "core/text/train_text.h"

namespace droll {

/// What every `droll text` command takes. The flags write into it, so it outlives the parsing.
struct TextFlags {
    TextColumns columns;
    TextTraining training;
    bool json = false;

    void declareReading(Flags& flags);
    void declareLabels(Flags& flags);
    /// With those of reading and labels.
    void declareTraining(Flags& flags);

    /// Throws UsageError for flags that the chosen model has no use for.
    [[nodiscard]] TextTraining checkedTraining() const;
    /// With the files that the flags name in place of those that it was trained with.
    [[nodiscard]] TextModel readModel(const QString& path) const;

private:
    bool noCache_ = false;
};

} // namespace droll
