#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "app/commands/source_flags.h"
#include "core/model/text.h"

namespace droll {
namespace {

Command::Run declareNew(Flags& flags) {
    auto study = std::make_shared<QString>();
    flags.text("STUDY", *study, "The .droll file");
    return [study, chosen = std::make_shared<SchemeFlags>(flags)](const Job&) {
        Scheme scheme = chosen->scheme().value_or(Scheme::humor());
        scheme.rate = chosen->rate.value_or(scheme.rate);
        const StudyFile file = StudyFile::create(*study, scheme);
        printLines({Tr::tr("Created %1").arg(file.path()), schemeLine(scheme)});
    };
}

} // namespace

QString schemeLine(const Scheme& scheme) {
    return Tr::tr("Scheme: %1 (%2) at %3 Hz")
        .arg(scheme.name, scheme.dimensionNames().join(", "), QString::number(scheme.rate.hertz()));
}

Commands studyCommands() {
    return {{"demo", "Write the simulated demo study"},
            {"new", "Create a study", declareNew},
            {"add", "Add videos or sound files, or find moved ones"},
            importCommand(),
            statusCommand()};
}

} // namespace droll
