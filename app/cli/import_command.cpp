#include "app/cli/commands.h"
#include "app/cli/transcript_commands.h"
#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/commands/source_flags.h"
#include "core/datasets/grouping.h"
#include "core/datasets/import_features.h"
#include "core/datasets/package_dataset.h"
#include "core/storage/load.h"
#include "core/tasks/import_ratings.h"

namespace droll {
namespace {

void printFeatureImport(const FeatureImportSummary& summary) {
    printLines(summary.lines);
    printWarnings(summary.warnings);
}

ImportSummary importAndPrint(StudyFile& file, const ImportRequest& request, const Job& job) {
    ImportSummary summary = importRatings(file, request, job);
    printLines(summary.lines());
    printWarnings(summary.warnings);
    return summary;
}

/// Ratings and clips, a package, features or transcripts, as the paths and flags say.
class ImportInvocation {
public:
    explicit ImportInvocation(Flags& flags) {
        flags.text("STUDY", study_, "The .droll file");
        flags.texts("[PATH]", request_.paths, "Rating files or folders, a package, or features");
        declareReadingFlags(flags, request_);
        flags.text("--features NAME", features_.set,
                   "PATH holds features: store them as this set. Of a package, take only the sets A,B…");
        flags.number("--feature-rate HZ", FeatureImport::lowestHertz, FeatureImport::highestHertz,
                     "Rows or frame numbers per second, for features without times",
                     [this](double hertz) { features_.hertz = hertz; });
        flags.value("--feature-columns NAMES", "Take only these columns of features, such as 'AU*_r,pose_R?'",
                    [this](const QString& names) { features_.columns = names.split(',', Qt::SkipEmptyParts); });
        flags.flag("--no-features", labelsOnly_, "Take a package's labels without its features");
        flags.flag("--confirm-subjects", confirm_, "Take the guessed subjects as right");
        transcripts_.emplace(flags);
    }

    void run(const Job& job) const {
        if (transcripts_->run(study_, request_, job)) {
            return;
        }
        const bool package = request_.paths.size() == 1 && packageLayoutOf(request_.paths[0]);
        const bool loose = !package && !features_.set.isEmpty();
        const bool cuts = !request_.clips.isEmpty() || request_.withoutClips != WithoutClips::Undecided;
        if (request_.paths.isEmpty() && !cuts && !confirm_) {
            throw UsageError("PATH or --clips is required");
        }
        if (!loose && (features_.hertz || !features_.columns.isEmpty())) {
            throw UsageError(
                "--feature-rate and --feature-columns need --features NAME, and files that are no package");
        }
        if (loose && (request_.paths.isEmpty() || cuts || labelsOnly_ || !request_.options.pattern.isEmpty())) {
            throw UsageError(
                "--features needs PATH, and goes with none of --clips, --without-clips, --pattern and --no-features");
        }
        StudyFile file = StudyFile::open(study_, Access::Write);
        if (package) {
            importPackage(file, job);
        } else if (loose) {
            FeatureImport features = features_;
            features.paths = request_.paths;
            printFeatureImport(importFeatures(study_, features, job));
        } else if (!request_.paths.isEmpty() || cuts) {
            importAndPrint(file, request_, job);
        }
        if (confirm_) {
            confirmSubjects(file);
            printLines(subjectLines(loadOutline(file).videos));
        }
    }

private:
    void importPackage(StudyFile& file, const Job& job) const {
        const QString& package = request_.paths[0];
        const Dataset::Layout layout = layoutOf(package);
        const QStringList sets = features_.set.split(',', Qt::SkipEmptyParts);
        for (const QString& set : sets) {
            // A misspelt name is refused before the labels are stored.
            (void)packageSetFolder(package, layout, set);
        }
        if (layout == Dataset::Layout::MusePerception) {
            printLines(importPerceptionLabels(file, package, job));
        } else if (importAndPrint(file, request_, job).snapshot.isEmpty() && sets.isEmpty()) {
            return;
        }
        if (!labelsOnly_) {
            printFeatureImport(importPackageFeatures(file.path(), package, sets, job));
        }
    }

    QString study_;
    ImportRequest request_;
    FeatureImport features_;
    std::optional<TranscriptImportFlags> transcripts_; ///< Made last, so that its flags are listed last.
    bool labelsOnly_ = false;
    bool confirm_ = false;
};

} // namespace

Command importCommand() {
    return {"import", "Import ratings and clips", declareInvocation<ImportInvocation>};
}

} // namespace droll
