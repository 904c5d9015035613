#include "app/gui/media_commands.h"

#include "app/commands/console.h"
#include "core/demo/demo.h"
#include "core/model/text.h"
#include "core/tasks/add_media.h"
#include "core/tasks/import_summary.h"

namespace droll {
namespace {

Command::Run declareDemo(Flags& flags) {
    auto folder = std::make_shared<QString>();
    flags.text("DIR", *folder, "The folder for demo.droll and its videos");
    return [folder](const Job& job) {
        const QString path = writeDemo(*folder, job);
        printNotes({Tr::tr("Wrote the demo study. Its videos and ratings are simulated.")});
        printLines({path});
    };
}

Command::Run declareAdd(Flags& flags) {
    auto study = std::make_shared<QString>();
    auto paths = std::make_shared<QStringList>();
    flags.text("STUDY", *study, "The .droll file");
    flags.texts("MEDIA", *paths, "Files or folders");
    return [study, paths](const Job& job) {
        StudyFile file = StudyFile::open(*study, Access::Write);
        const auto [videos, warnings] = addMedia(file, *paths, job);
        std::vector<QStringList> rows;
        rows.reserve(videos.size());
        for (const Video& video : videos) {
            rows.push_back({video.name, clockText(video.duration.value_or(Time::zero()), 1)});
        }
        printLines(QStringList{Tr::tr("Videos: %1").arg(videos.size())} + alignedTable(rows) + subjectLines(videos));
        printWarnings(warnings);
    };
}

} // namespace

Commands mediaCommands() {
    return {{"demo", "Write the simulated demo study", declareDemo},
            {"add", "Add videos or sound files, or find moved ones", declareAdd}};
}

} // namespace droll
