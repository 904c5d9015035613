#include "core/tasks/export_gold.h"

#include "core/formats/table_writer.h"
#include "core/model/text.h"
#include "core/model/version.h"
#include "core/tasks/output_file.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <numeric>

namespace droll {
namespace {

void reportVideo(const Job& job, const Panel& panel, std::size_t video) {
    job.progress(Tr::tr("Writing the gold standard"),
                 static_cast<double>(video) / static_cast<double>(panel.videos.size()));
}

std::size_t writeWindows(TableWriter& table, const GoldStandard& gold, const Job& job) {
    const Scheme& scheme = gold.scheme;
    std::vector<std::size_t> order(scheme.dimensions.size());
    std::iota(order.begin(), order.end(), 0);
    if (scheme.isHumor()) {
        order = {*scheme.dimensionNamed("sentiment"), *scheme.dimensionNamed("direction")};
    }
    QStringList columns{"subject", "video", "start", "end", gold.presenceName()};
    for (const std::size_t d : order) {
        columns.append(scheme.dimensions[d].name);
    }
    columns << "style"
            << "votes"
            << "voters";
    if (gold.recipe.aligns()) {
        columns << gold.presenceName() + "_probability";
    }
    const bool marksRulings = gold.hasRulings();
    table.header(marksRulings ? columns << "ruled" : columns);

    const ValueRange scale = gold.exportScale();
    std::size_t rows = 0;
    for (std::size_t index = 0; index < gold.votes.size(); ++index) {
        reportVideo(job, gold.panel, index);
        const Panel::Video& video = gold.panel.videos[index];
        const GoldStandard::Vote& vote = gold.votes[index];
        for (std::size_t row = 0; row < vote.windows.size(); ++row) {
            const Window& window = vote.afterRulings(row);
            table.text(video.subject)
                .text(video.name)
                .number(toSeconds(window.time.start))
                .number(toSeconds(window.time.end));
            table.number(window.humor == missingLabel ? missing : window.humor);
            for (const std::size_t d : order) {
                table.number(scale.fromUnit(window.value[d]));
            }
            table.text(window.style() ? scheme.styleName(*window.style()) : QString());
            table.integer(window.votes).integer(std::ssize(vote.voters));
            if (gold.recipe.aligns()) {
                table.number(window.probability);
            }
            if (marksRulings) {
                table.integer(vote.ruled.contains(row) ? 1 : 0);
            }
            table.endRow();
        }
        rows += vote.windows.size();
    }
    return rows;
}

std::size_t writeFrames(TableWriter& table, const GoldStandard& gold, const Job& job) {
    table.header(QStringList{"subject", "video", "start", "end"} + gold.scheme.dimensionNames());
    const ValueRange scale = gold.exportScale();
    const FrameRate rate = gold.scheme.rate;
    for (std::size_t index = 0; index < gold.panel.videos.size(); ++index) {
        reportVideo(job, gold.panel, index);
        const Panel::Video& video = gold.panel.videos[index];
        for (const Panel::Clip& clip : video.clips) {
            for (std::size_t offset = 0; offset < clip.columns.count; ++offset) {
                const std::size_t frame = clip.firstFrame + offset;
                table.text(video.subject).text(video.name);
                table.number(toSeconds(rate.startOf(frame))).number(toSeconds(rate.startOf(frame + 1)));
                for (const Series& fused : gold.fused) {
                    table.number(scale.fromUnit(fused[clip.columns.first + offset]));
                }
                table.endRow();
            }
        }
    }
    return gold.panel.width;
}

/// What `aligned` has learned. An unknown number is null.
QJsonObject learnedJson(const GoldStandard& gold) {
    const auto number = [](double value) {
        return isMissing(value) ? QJsonValue() : QJsonValue(std::round(value * 1e6) / 1e6);
    };
    QJsonObject raters;
    for (std::size_t index = 0; index < gold.panel.lags.size(); ++index) {
        QJsonObject rater{{"lag", number(gold.panel.lags[index])}};
        if (!gold.rates.empty()) {
            rater["hit_rate"] = number(gold.rates[index].hits);
            rater["false_alarms_per_minute"] = number(gold.rates[index].falseAlarms);
        }
        raters[gold.panel.raters.at(static_cast<qsizetype>(index))] = rater;
    }
    QJsonObject learned{{"raters", raters}};
    if (gold.recipe.votes()) {
        learned["moment_length"] = number(gold.momentLength);
    }
    return learned;
}

QString recipePathFor(const QString& table) {
    const QFileInfo given(table);
    const QFileInfo file(given.isSymLink() && given.exists() ? given.canonicalFilePath() : table);
    return QDir::cleanPath(file.dir().filePath(file.completeBaseName() + ".recipe.json"));
}

} // namespace

QByteArray exportNote(const GoldStandard& gold) {
    QJsonObject note{{"droll_version", version()},
                     {"recipe", gold.recipe.toJson()},
                     {"scheme", gold.scheme.toJson()},
                     {"simulated", gold.simulated}};
    if (gold.recipe.aligns()) {
        note["learned"] = learnedJson(gold);
    }
    if (!gold.snapshot.isEmpty()) {
        note["snapshot"] = gold.snapshot;
    }
    return QJsonDocument(note).toJson();
}

GoldExported exportGold(const GoldStandard& gold, const GoldExport& request, const Job& job) {
    OutputFile file(request.path, request.inputs);
    TableWriter table(file.device());
    GoldExported result;
    result.rows =
        request.frames || !gold.recipe.votes() ? writeFrames(table, gold, job) : writeWindows(table, gold, job);
    table.finish();
    if (file.isStream()) {
        file.commit();
        return result;
    }
    result.recipePath = recipePathFor(request.path);
    OutputFile note(result.recipePath, request.inputs);
    note.write(exportNote(gold));
    file.commit();
    note.commit();
    return result;
}

} // namespace droll
