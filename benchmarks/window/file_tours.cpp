#include "benchmarks/window/tours.h"
#include "core/tasks/import_ratings.h"
#include "ui/actions/path_field.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTreeView>

namespace droll {
namespace {

void nameNewStudy(User& user, const QString& name) {
    user.act([&] { user.desktop.shown<PathField>("newStudyPath")->setPath(user.output(name)); });
}

void importPredictions(User& user) {
    const QFileInfoList tables = QDir(user.input("predictions")).entryInfoList(QDir::Files);
    user.goTo(Page::Models);
    user.measure("Import predictions, and score them", [&] {
        for (const QFileInfo& table : tables) {
            const QString entry = "Import predictions of humor…";
            table == tables.first() ? user.click(entry) : user.choose(entry);
            user.answer(table.filePath());
            user.answer(table.baseName());
        }
    });
    user.expect(std::ssize(user.desktop.window.models().models()) == tables.size(), "a model for each table");
}

void importFeatureTables(User& user) {
    user.openTab("Features");
    user.measure("Import features", [&] {
        user.click("Import…");
        auto* dialog = user.desktop.shown<QFileDialog>();
        auto* files = dialog->findChild<QTreeView*>();
        const qsizetype count = QDir(user.input("features")).entryList(QDir::Files).size();
        user.act([&] { dialog->setDirectory(user.input("features")); },
                 [&] { return files->model()->rowCount(files->rootIndex()) == count; });
        user.act([files] {
            files->setFocus();
            files->selectAll();
        });
        user.click("&Open");
        user.click("Import");
    });
    user.expect(user.desktop.table("Feature sets").startsWith("features|8|"), "a feature set");
    user.openTab("Scores");
}

} // namespace

void tourImports(User& user) {
    user.measure("Drop DARMA files, and see what they hold", [&] { user.open(user.input("ratings")); });
    user.act([&] { user.desktop.named<QLineEdit>("Clips").setText(user.input("clips.csv")); });
    nameNewStudy(user, "s.droll");
    user.measure("Import them as a new study", [&] { user.click("Import"); });
    user.measure("Confirm the subjects", [&] { user.click("They are right"); });
    user.measure("Locate media", [&] {
        user.choose("Locate media…");
        user.answer(user.input("media"));
    });
    user.measure("Import transcripts", [&] {
        user.choose("Import a folder of transcripts…");
        user.answer(user.input("transcripts"));
    });
    importPredictions(user);
    importFeatureTables(user);
}

void tourExports(User& user) {
    const auto save = [&](const QString& name, const QString& entry, const QString& target, const QString& written) {
        user.measure(name, [&] {
            user.choose(entry);
            user.answer(user.output(target));
        });
        user.expect(QFileInfo::exists(user.output(written)), qPrintable(written));
    };
    user.goTo(Page::Gold);
    save("Export the gold standard", "Gold standard as CSV…", "gold.csv", "gold.csv");
    save("Export its frames", "Fused frames as CSV…", "frames.csv", "frames.csv");
    // The window does the same for every format, and the command line times them all.
    save("Export for ELAN", "ELAN…", {}, "s-elan");
    save("Write a report", "Report…", "report.pdf", "report.pdf");
    user.openTab("Recipes and snapshots");
    user.measure("Freeze the gold standard", [&] {
        user.click("Freeze this gold standard…");
        user.answer("first");
    });
    user.expect(user.desktop.table("Snapshots").contains("first"), "a snapshot");
    user.openTab("Effect");
}

void tourTeam(User& user) {
    user.goTo(Page::Study);
    user.openTab("Raters");
    user.measure("Add a rater", [&] {
        user.click("Add a rater…");
        user.answer("rater99");
    });
    user.measure("Assign videos", [&] {
        user.click("Assign videos…");
        user.click("All or none");
        user.click("All or none");
        user.click("Save");
    });
    user.measure("Make a pack", [&] {
        user.choose("Without the media…");
        user.answer(user.output());
    });
    const QDir pack(user.output("s-rater99"));
    const QString packed = pack.filePath(pack.entryList({"*.droll"}).value(0));
    {
        StudyFile file = StudyFile::open(packed, Access::Write);
        importRatings(file, {.paths = {user.input("late")}});
    }
    const std::size_t takes = user.study().takes.size();
    user.measure("Merge it back", [&] {
        user.click("Merge packs…");
        user.answer(packed);
    });
    user.expect(user.study().takes.size() > takes, "the pack's takes");
    user.measure("Undo the merge", [&] { user.press(Qt::Key_Z, Qt::ControlModifier); });
    user.expect(user.study().takes.size() == takes, "the earlier takes");
    user.openTab("Videos");
}

void tourPackage(User& user) {
    user.measure("Import a MuSe package", [&] {
        user.open(user.input("muse"));
        nameNewStudy(user, "muse.droll");
        user.click("Import");
    });
    user.expect(user.desktop.message().contains("labels and features"), "the package's features");
    user.measure("Add as many videos", [&] { user.open(user.input("unrated")); });
    user.expect(std::ranges::any_of(user.study().videos, &Video::hasMedia), "videos with media");
}

} // namespace droll
