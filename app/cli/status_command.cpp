#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "core/datasets/feature_store.h"
#include "core/model/text.h"
#include "core/storage/load.h"

#include <QJsonArray>
#include <QJsonObject>

namespace droll {
namespace {

QJsonObject statusJson(const Study& study) {
    QJsonArray videos;
    std::map<QString, int> takesByRater;
    for (const Video& video : study.videos) {
        QJsonObject coverage;
        for (const Take& take : study.takesOf(video.name)) {
            coverage[take.rater] = study.coverage(take);
            ++takesByRater[take.rater];
        }
        const Time length = study.lengthOf(video);
        videos.append(QJsonObject{{"name", video.name},
                                  {"subject", video.subject},
                                  {"subject_guessed", video.subjectGuessed},
                                  {"duration", jsonNumber(length > Time::zero() ? toSeconds(length) : missing)},
                                  {"duration_known", video.duration.has_value()},
                                  {"media", video.mediaPath.isEmpty() ? QJsonValue() : video.mediaPath},
                                  {"media_found", video.hasMedia()},
                                  {"clips", static_cast<qint64>(video.clips.size())},
                                  {"coverage", coverage}});
    }
    QJsonArray raters;
    for (const QString& rater : study.raters) {
        QJsonObject entry{{"name", rater}, {"takes", takesByRater[rater]}};
        if (study.reactionTimes.contains(rater)) {
            entry["reaction_time"] = toSeconds(study.reactionTimes.at(rater));
        }
        raters.append(entry);
    }
    return {{"scheme", study.scheme.toJson()},
            {"recipe", study.recipe.toJson()},
            {"simulated", study.simulated},
            {"videos", videos},
            {"raters", raters}};
}

QStringList statusLines(const Study& study) {
    std::vector<QStringList> videos{
        {Tr::tr("video"), Tr::tr("subject"), Tr::tr("media"), Tr::tr("length"), Tr::tr("clips"), Tr::tr("takes")}};
    for (const Video& video : study.videos) {
        const QString media = video.hasMedia()            ? Tr::tr("found")
                              : video.mediaPath.isEmpty() ? Tr::tr("none")
                                                          : Tr::tr("missing");
        videos.push_back({video.name, video.subject, media, clockText(study.lengthOf(video), 1),
                          QString::number(video.clips.size()), QString::number(study.takesOf(video.name).size())});
    }
    std::vector<QStringList> raters{{Tr::tr("rater"), Tr::tr("takes"), Tr::tr("done")}};
    for (const QString& rater : study.raters) {
        raters.push_back({rater, QString::number(std::ranges::count(study.takes, rater, &Take::rater)),
                          percentText(study.progressOf(rater))});
    }
    QStringList lines{schemeLine(study.scheme)};
    if (study.simulated) {
        lines.prepend(Tr::tr("This study is simulated."));
    }
    lines << Tr::tr("Videos: %1").arg(study.videos.size())
          << (study.videos.empty() ? QStringList() : alignedTable(videos, 3));
    return lines << Tr::tr("Raters: %1").arg(study.raters.size())
                 << (study.raters.empty() ? QStringList() : alignedTable(raters));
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

Command::Run declareStatus(Flags& flags) {
    auto path = std::make_shared<QString>();
    auto json = std::make_shared<bool>();
    flags.text("STUDY", *path, "The .droll file");
    flags.flag("--json", *json, "Print JSON");
    return [path, json](const Job& job) {
        const Study study = loadStudy(StudyFile::open(*path, Access::Read), job);
        const std::vector<FeatureSetState> sets = FeatureStore(*path).list(study);
        if (*json) {
            QJsonObject status = statusJson(study);
            status["features"] = featureSetsJson(sets);
            printJson(status);
        } else {
            printLines(statusLines(study) + featureSetLines(sets));
        }
        printWarnings(featureSetWarnings(sets));
        for (const Video& video : study.videos) {
            if (!video.mediaPath.isEmpty() && !video.hasMedia()) {
                printWarnings({{Tr::tr("The media of “%1” is missing; its ratings are safe.").arg(video.name),
                                Tr::tr("Run droll add with its new place, and Droll knows it by its content."),
                                video.mediaPath}});
            }
        }
    };
}

} // namespace

Command statusCommand() {
    return {"status", "Show videos, raters, coverage and features", declareStatus};
}

} // namespace droll
