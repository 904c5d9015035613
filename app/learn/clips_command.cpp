#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/learn/batch.h"
#include "app/learn/commands.h"
#include "core/features/propose_clips.h"
#include "core/formats/table_writer.h"
#include "core/tasks/apply_clips.h"
#include "core/tasks/output_file.h"

#include <QJsonArray>

namespace droll {
namespace {

class ClipsInvocation {
public:
    explicit ClipsInvocation(Flags& flags) {
        flags.text("STUDY", study_, "The study");
        flags.texts("--video NAME", videos_, "Only this video; may be repeated");
        flags.text("-o,--output FILE", output_, "Write video,start,end, to correct and give to `droll import --clips`");
        flags.flag("--apply", apply_, "Store them for the videos that have no clips");
        flags.flag("--replace", replace_, "With --apply, also replace the clips that videos have");
        flags.flag("--json", json_, "Print JSON");
    }

    void run(const Job& job) const {
        if (replace_ && !apply_) {
            throw UsageError("--replace goes with --apply.");
        }
        if (json_ && output_ == "-") {
            throw UsageError("--json and -o - would both write to the standard output.");
        }
        const FeatureStudy study(study_);
        std::optional<StudyFile> writable;
        if (apply_) {
            writable.emplace(StudyFile::open(study_, Access::Write));
        }
        std::optional<OutputFile> table;
        if (!output_.isEmpty() || (!apply_ && !json_)) {
            QStringList media;
            for (const Video& video : study.study.videos) {
                media.append(video.mediaPath);
            }
            table.emplace(output_.isEmpty() ? "-" : output_, media);
        }
        const std::vector<const Video*> videos = study.videos(videos_);
        const ProposedClips clips = proposeClips(study, videos, job);
        reportBatch(clips.warnings, !clips.videos.empty());
        if (table) {
            write(*table, clips);
        }
        if (writable) {
            store(*writable, clips);
        }
        if (json_) {
            print(clips);
        }
        QStringList failed;
        for (const Video* video : videos) {
            if (!clips.videos.contains(video->name)) {
                failed.append(video->name);
            }
        }
        requireNoneFailed(failed);
    }

private:
    static void write(OutputFile& file, const ProposedClips& clips) {
        TableWriter table(file.device());
        table.header({"video", "start", "end"});
        for (const auto& [video, ranges] : clips.videos) {
            for (const TimeRange& range : ranges) {
                table.text(video).seconds(range.start).seconds(range.end).endRow();
            }
        }
        table.finish();
        file.commit();
    }

    void store(StudyFile& file, const ProposedClips& clips) const {
        const QStringList kept = applyClips(file, clips.videos, replace_);
        if (!kept.isEmpty()) {
            printWarnings({{Tr::tr("These videos keep the clips that they had: %1.").arg(listSome(kept)),
                            Tr::tr("Add --replace to replace them.")}});
        }
        const auto proposed =
            std::ranges::count_if(clips.videos, [](const auto& video) { return !video.second.empty(); });
        printNotes({Tr::tr("Videos that now have the proposed clips: %1").arg(proposed - kept.size())});
    }

    static void print(const ProposedClips& clips) {
        QJsonArray rows;
        for (const auto& [video, ranges] : clips.videos) {
            for (const TimeRange& range : ranges) {
                rows.append(
                    QJsonObject{{"video", video}, {"start", toSeconds(range.start)}, {"end", toSeconds(range.end)}});
            }
        }
        printJson({{"clips", rows}});
    }

    QString study_;
    QStringList videos_;
    QString output_;
    bool apply_ = false;
    bool replace_ = false;
    bool json_ = false;
};

} // namespace

Command clipsCommand() {
    return {"clips", "Propose clips where the subject speaks", declareInvocation<ClipsInvocation>};
}

} // namespace droll
