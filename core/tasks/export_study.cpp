#include "core/tasks/export_study.h"

#include "core/formats/labels.h"
#include "core/formats/rating_writers.h"
#include "core/model/text.h"
#include "core/tasks/elan_document.h"
#include "core/tasks/export_folder.h"
#include "core/tasks/export_gold.h"

namespace droll {
namespace {

std::vector<LabelledClip> labelledClipsOf(const GoldStandard& gold) {
    const auto valueOf = [&](const Window& window, const char* name) {
        const std::optional<std::size_t> dimension = gold.scheme.dimensionNamed(name);
        return dimension ? gold.exportScale().fromUnit(window.value[*dimension]) : missing;
    };
    const FrameRate rate = gold.scheme.rate;
    std::vector<LabelledClip> clips;
    for (std::size_t index = 0; index < gold.votes.size(); ++index) {
        const Panel::Video& video = gold.panel.videos[index];
        const GoldStandard::Vote& vote = gold.votes[index];
        std::size_t row = 0;
        for (const Panel::Clip& clip : video.clips) {
            const TimeRange range{rate.startOf(clip.firstFrame), rate.startOf(clip.firstFrame + clip.columns.count)};
            clips.push_back({video.subject, video.name, range});
            for (; row < vote.windows.size() && vote.windows[row].time.start < range.end; ++row) {
                const Window& window = vote.afterRulings(row);
                clips.back().windows.push_back({window.time, window.humor == missingLabel ? missing : window.humor,
                                                valueOf(window, "sentiment"), valueOf(window, "direction"),
                                                vote.ruled.contains(row)});
            }
        }
    }
    return clips;
}

void exportRatings(const Study& study, const QString& format, const FileSink& sink, Warnings& warnings) {
    (format == "darma" ? writeDarma : format == "nova" ? writeNova : writeLongTable)(study, sink);
    writeClips(study, sink);
    const ValueRange scale = study.scheme.scale;
    if (const double magnitude = darmaMagnitudeFor(scale);
        format == "darma" && scale != ValueRange{-magnitude, magnitude}) {
        warnings.push_back({Tr::tr("DARMA cannot hold the scale %1 to %2, so it was mapped to -%3 to %3.")
                                .arg(scale.low)
                                .arg(scale.high)
                                .arg(magnitude)});
    }
}

void exportGoldAs(const Study& study, const ExportRequest& request, const FileSink& sink, Warnings& warnings,
                  const Job& job) {
    const GoldStandard gold = computeGoldStandard(study, study.recipe, job);
    warnings = gold.warnings;
    if (request.format == "elan") {
        for (const Video& video : study.videos) {
            writeElan(elanDocumentOf(study, gold, video), request.folder, sink);
        }
    } else if (request.format == "passau") {
        writePassau(labelledClipsOf(gold), sink);
    } else {
        writeMuse(labelledClipsOf(gold), sink);
        if (const std::size_t unknown = summarise(gold).unknown; unknown > 0) {
            warnings.push_back({Tr::tr("Windows that too few people rated have the label NaN: %1.").arg(unknown),
                                Tr::tr("Leave them out of training and scoring, or have them rated.")});
        }
    }
    sink(request.format + ".recipe.json", exportNote(gold));
}

void checkExport(const Study& study, const ExportRequest& request) {
    if (std::ranges::count(exportFormats(), request.format, &ExportFormat::name) == 0 || request.folder.isEmpty()) {
        throw Error(Tr::tr("An export needs a known format and a folder."), Tr::tr("Choose both."));
    }
    if (study.takes.empty()) {
        throw Error(Tr::tr("The study has no ratings yet."), Tr::tr("Rate a video, or import rating files."));
    }
    if (request.format == "passau" && !study.scheme.isHumor()) {
        throw Error(Tr::tr("Passau's table holds sentiment and direction, but this study rates %1.")
                        .arg(study.scheme.dimensionNames().join(", ")),
                    Tr::tr("Choose another format."));
    }
    if ((request.format == "passau" || request.format == "muse") && !study.recipe.votes()) {
        throw Error(Tr::tr("This format holds labelled windows, and the recipe “%1” gives none.")
                        .arg(study.recipe.methodName()),
                    Tr::tr("Choose the recipe “passau”, or another format."));
    }
}

} // namespace

std::vector<ExportFormat> exportFormats() {
    return {{"darma", "DARMA", Tr::tr("Each rater's ratings, in a file for each video")},
            {"long", Tr::tr("Long table"), Tr::tr("All ratings in one table, for R, pandas or a spreadsheet")},
            {"muse", "MuSe", Tr::tr("The gold standard's labels for each clip, with a partition of the subjects")},
            {"passau", "Passau-SFCH", Tr::tr("The gold standard's humor, sentiment and direction in one table")},
            {"elan", "ELAN", Tr::tr("The gold standard, the raters, clips and notes as tiers, with curves")},
            {"nova", "NOVA", Tr::tr("Each rater's ratings as continuous annotations")}};
}

QStringList ExportSummary::lines() const {
    QStringList lines{
        Tr::tr("Files written to %1: %2 (%3)").arg(folder, QString::number(files.size()), listSome(files, 3))};
    return simulated ? lines << Tr::tr("This study is simulated.") : lines;
}

ExportSummary exportStudy(const Study& study, const ExportRequest& request, const Job& job) {
    checkExport(study, request);
    ExportSummary summary{request.folder, {}, study.simulated};
    // The files are made first, so that progress has a total and a refusal touches no folder.
    std::vector<std::pair<QString, QByteArray>> files;
    const FileSink sink = [&](const QString& path, const QByteArray& bytes) {
        job.checkCancelled();
        files.emplace_back(path, bytes);
    };
    if (QStringList{"darma", "long", "nova"}.contains(request.format)) {
        exportRatings(study, request.format, sink, summary.warnings);
    } else {
        exportGoldAs(study, request, sink, summary.warnings, job);
    }
    ExportFolder folder(request.folder, request.format);
    for (double done = 0; const auto& [path, bytes] : files) {
        job.progress(Tr::tr("Writing the export"), done++ / static_cast<double>(files.size()));
        folder.add(path, bytes);
    }
    summary.files = folder.commit();
    return summary;
}

} // namespace droll
