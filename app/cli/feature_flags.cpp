#include "app/cli/feature_flags.h"

#include "app/commands/console.h"
#include "core/datasets/grouping.h"
#include "core/datasets/package_dataset.h"
#include "core/storage/load.h"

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

} // namespace

FeatureImportFlags::FeatureImportFlags(Flags& flags) {
    flags.text("--features NAME", features_.set,
               "PATH holds features: store them as this set. Of a package, take only the sets A,B…");
    flags.number("--feature-rate HZ", FeatureImport::lowestHertz, FeatureImport::highestHertz,
                 "Rows or frame numbers per second, for features without times",
                 [this](double hertz) { features_.hertz = hertz; });
    flags.value("--feature-columns NAMES", "Take only these columns of features, such as 'AU*_r,pose_R?'",
                [this](const QString& names) { features_.columns = names.split(',', Qt::SkipEmptyParts); });
    flags.flag("--no-features", labelsOnly_, "Take a package's labels without its features");
    flags.flag("--confirm-subjects", confirm_, "Take the guessed subjects as right");
}

void FeatureImportFlags::importPackage(StudyFile& file, const ImportRequest& request, const Job& job) const {
    const QString& package = request.paths[0];
    const Dataset::Layout layout = layoutOf(package);
    const QStringList sets = features_.set.split(',', Qt::SkipEmptyParts);
    for (const QString& set : sets) {
        // A misspelt name is refused before the labels are stored.
        (void)packageSetFolder(package, layout, set);
    }
    if (layout == Dataset::Layout::MusePerception) {
        printLines(importPerceptionLabels(file, package, job));
    } else if (importAndPrint(file, request, job).snapshot.isEmpty() && sets.isEmpty()) {
        return;
    }
    if (!labelsOnly_) {
        printFeatureImport(importPackageFeatures(file.path(), package, sets, job));
    }
}

void FeatureImportFlags::run(const QString& study, const ImportRequest& request, const Job& job) const {
    const bool package = request.paths.size() == 1 && packageLayoutOf(request.paths[0]);
    const bool loose = !package && !features_.set.isEmpty();
    const bool cuts = !request.clips.isEmpty() || request.withoutClips != WithoutClips::Undecided;
    if (!loose && (features_.hertz || !features_.columns.isEmpty())) {
        throw UsageError("--feature-rate and --feature-columns need --features NAME, and files that are no package");
    }
    if (loose && (request.paths.isEmpty() || cuts || labelsOnly_ || !request.options.pattern.isEmpty())) {
        throw UsageError(
            "--features needs PATH, and goes with none of --clips, --without-clips, --pattern and --no-features");
    }
    StudyFile file = StudyFile::open(study, Access::Write);
    if (package) {
        importPackage(file, request, job);
    } else if (loose) {
        FeatureImport features = features_;
        features.paths = request.paths;
        printFeatureImport(importFeatures(study, features, job));
    } else if (!request.paths.isEmpty() || cuts) {
        importAndPrint(file, request, job);
    }
    if (confirm_) {
        confirmSubjects(file);
        printLines(subjectLines(loadOutline(file).videos));
    }
}

QJsonArray featureSetsJson(const std::vector<FeatureSetState>& sets) {
    QJsonArray json;
    for (const FeatureSetState& set : sets) {
        json.append(QJsonObject{{"name", set.kind.name},
                                {"width", static_cast<qint64>(set.kind.width)},
                                {"origin", set.originName()},
                                {"coverage", set.coverage},
                                {"videos", QJsonArray::fromStringList(set.videos)},
                                {"stale", QJsonArray::fromStringList(set.stale)},
                                {"lacking", QJsonArray::fromStringList(set.lacking)}});
    }
    return json;
}

QStringList featureSetLines(const std::vector<FeatureSetState>& sets) {
    std::vector<QStringList> rows{
        {Tr::tr("set"), Tr::tr("origin"), Tr::tr("width"), Tr::tr("videos"), Tr::tr("coverage")}};
    for (const FeatureSetState& set : sets) {
        rows.push_back({set.kind.name, set.originText(), QString::number(set.kind.width),
                        QString::number(set.videos.size()), percentText(set.coverage)});
    }
    return sets.empty() ? QStringList()
                        : QStringList(Tr::tr("Feature sets: %1").arg(sets.size())) + alignedTable(rows, 2);
}

Warnings featureSetWarnings(const std::vector<FeatureSetState>& sets) {
    Warnings warnings;
    for (const FeatureSetState& set : sets) {
        if (!set.stale.isEmpty()) {
            warnings.push_back({Tr::tr("The features “%1” are damaged or out of date for these videos: %2.")
                                    .arg(set.kind.name, listSome(set.stale)),
                                Tr::tr("Extract or import them again.")});
        }
    }
    return warnings;
}

} // namespace droll
