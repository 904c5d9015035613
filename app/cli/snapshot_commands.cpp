#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "app/commands/source_flags.h"
#include "core/model/text.h"
#include "core/storage/load.h"
#include "core/tasks/snapshots.h"

namespace droll {
namespace {

Command::Run declareFreeze(Flags& flags) {
    auto path = std::make_shared<QString>();
    auto name = std::make_shared<QString>();
    flags.text("STUDY", *path, "The study");
    flags.text("NAME", *name, "The snapshot's name, for --snapshot");
    return [path, name, recipe = std::make_shared<RecipeFlags>(flags)](const Job& job) {
        StudyFile file = StudyFile::open(*path, Access::Write);
        const Study study = loadStudy(file, job);
        const GoldStandard gold = computeGoldStandard(study, recipe->recipeFor(study), job);
        printWarnings(gold.warnings);
        freezeGold(file, *name, gold, study);
        printNotes({Tr::tr("Froze the snapshot “%1” with the recipe %2.")
                        .arg(canonicalName(*name), gold.recipe.methodName())});
    };
}

Command::Run declareSnapshots(Flags& flags) {
    auto path = std::make_shared<QString>();
    auto removed = std::make_shared<QStringList>();
    flags.text("STUDY", *path, "The study");
    flags.texts("--remove NAME", *removed, "Remove a snapshot for good; may be repeated");
    return [path, removed](const Job& job) {
        StudyFile file = StudyFile::open(*path, removed->isEmpty() ? Access::Read : Access::Write);
        if (!removed->isEmpty()) {
            Transaction transaction(file);
            for (const QString& name : *removed) {
                removeSnapshot(file, canonicalName(name));
            }
            transaction.commit();
        }
        std::vector<QStringList> rows;
        for (const Snapshot& snapshot : listSnapshots(file, loadStudy(file, job))) {
            rows.push_back({snapshot.name, snapshot.made.toString("yyyy-MM-dd HH:mm"), snapshot.recipe.methodName(),
                            snapshot.movedOn() ? snapshot.changeLines().join(' ') : Tr::tr("Up to date.")});
        }
        if (rows.empty()) {
            printNotes({Tr::tr("The study has no snapshots.")});
        } else {
            printLines(alignedTable(rows, rows[0].size()));
        }
    };
}

} // namespace

Commands snapshotCommands() {
    return {{"freeze", "Keep the gold standard as it is now, as a named snapshot", declareFreeze},
            {"snapshots", "List the snapshots, and what has changed since each", declareSnapshots}};
}

} // namespace droll
