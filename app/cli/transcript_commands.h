#pragma once

#include "app/commands/command_line.h"
#include "core/tasks/import_ratings.h"
#include "core/tasks/import_transcripts.h"

namespace droll {

/// `transcripts` and `search`.
[[nodiscard]] Commands transcriptCommands();

/// --transcripts, --tier and --video of `import`. The object must stay where it is until the command has run.
class TranscriptImportFlags {
public:
    explicit TranscriptImportFlags(Flags& flags);

    /// Imports the paths as transcripts if the flags ask for that, and says whether they did.
    [[nodiscard]] bool run(const QString& study, const ImportRequest& given, const Job& job) const;

private:
    bool wanted_ = false;
    TranscriptImport request_;
};

} // namespace droll
