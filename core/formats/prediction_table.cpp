#include "core/formats/prediction_table.h"

#include "core/formats/header.h"
#include "core/formats/numbers.h"
#include "core/formats/packages.h"
#include "core/formats/video_names.h"

#include <QFileInfo>

#include <set>
#include <unordered_map>

namespace droll {
namespace {

const Header::Keys predictionKeys{"prediction", "predictions", "pred", "probability", "score"};

struct PredictionColumns {
    std::size_t name;
    std::size_t start;
    std::size_t end;
    std::size_t value;
    /// The name is a clip's, and times are milliseconds from that clip's start.
    bool muse;
};

std::optional<PredictionColumns> predictionColumnsOf(const Header& header) {
    const bool muse = header.has({"metacol0"});
    const auto name = muse ? header.find({"metacol2"}) : header.find(videoKeys);
    const auto start = muse ? header.find({"metacol0"}) : header.find(startKeys);
    const auto end = muse ? header.find({"metacol1"}) : header.find(endKeys);
    const auto value = header.find(predictionKeys);
    return name && start && end && value ? std::optional(PredictionColumns{*name, *start, *end, *value, muse})
                                         : std::nullopt;
}

class PredictionReader {
public:
    PredictionReader(const QStringList& knownVideos, const Job& job) : knownVideos_(knownVideos), job_(job) {}

    void read(const Table& table) {
        Rows rows(table);
        const auto header = seekHeader(rows, [](const Header& row) { return predictionColumnsOf(row).has_value(); });
        const auto columns = header ? predictionColumnsOf(*header) : std::nullopt;
        if (!header || !columns) {
            return;
        }
        const TimeUnit startUnit = columns->muse ? TimeUnit::Milliseconds : header->timeUnit(columns->start);
        const TimeUnit endUnit = columns->muse ? TimeUnit::Milliseconds : header->timeUnit(columns->end);
        Numbers numbers(rows);
        std::unordered_map<std::string_view, Origin> origins;
        while (rows.nextOf(header->width())) {
            countRow(rows);
            rows.refuseTotals(columns->name);
            const auto [known, isNew] = origins.try_emplace(rows.cell(columns->name));
            if (isNew) {
                known->second = originOf(rows, *columns);
            }
            const auto [destination, offset] = known->second;
            const TimeRange time{offset + numbers.time(columns->start, startUnit),
                                 offset + numbers.time(columns->end, endUnit)};
            if (time.empty()) {
                throw rows.error(Tr::tr("The prediction ends at %1, which is not after its start at %2.")
                                     .arg(rows.text(columns->end), rows.text(columns->start)),
                                 Tr::tr("Correct the times, or delete the row."));
            }
            const double value = numbers.value(columns->value);
            if (destination != nullptr) {
                destination->push_back({{time, value}, &table, rows.line()});
            }
        }
        numbers.finish();
    }

    /// The tables that were read are still there.
    Predictions finish(const QString& path) {
        if (rowCount_ == 0) {
            throw Error(Tr::tr("The file holds no predictions."),
                        Tr::tr("Give a table with the columns video, start, end and prediction, or a predictions "
                               "file of the MuSe-Humor baseline."),
                        path);
        }
        const QFileInfo file(path);
        Predictions predictions{canonicalName(file.completeBaseName()), {}, file.fileName()};
        predictions.unknownVideos = {unknown_.begin(), unknown_.end()};
        if (videos_.empty()) {
            throw Error(
                Tr::tr("None of the file's videos is in the study: %1.").arg(listSome(predictions.unknownVideos)),
                Tr::tr("Name the videos as the study does: %1.").arg(listSome(knownVideos_)), path);
        }
        bool anyValue = false;
        for (auto& [video, rows] : videos_) {
            const std::vector<Prediction>& kept = predictions.videos[video] = distinctRows(video, rows);
            anyValue |= std::ranges::any_of(kept, [](const Prediction& row) { return !isMissing(row.value); });
        }
        if (!anyValue) {
            throw Error(Tr::tr("Every prediction for the study's videos is empty."),
                        Tr::tr("Put a number in the column prediction."), path);
        }
        return predictions;
    }

private:
    struct Row : Prediction {
        const Table* table;
        qint64 line;
    };
    struct Origin {
        std::vector<Row>* rows = nullptr; ///< Null for an unknown video.
        Time offset{};
    };

    void countRow(const Rows& rows) {
        if (++rowCount_ > mostPredictionRows) {
            throw rows.error(Tr::tr("The file has more than %1 predictions.").arg(mostPredictionRows),
                             Tr::tr("Predict at a longer step."));
        }
        if (rowCount_ % 65'536 == 0) {
            job_.checkCancelled();
        }
    }

    Origin originOf(const Rows& rows, const PredictionColumns& columns) {
        QString name = rows.text(columns.name);
        if (name.isEmpty()) {
            throw rows.error(Tr::tr("The prediction names no video."), Tr::tr("Fill in the video on every row."));
        }
        Time offset{};
        if (columns.muse) {
            const std::optional<NamedClip> clip = clipNamed(name);
            if (!clip) {
                throw rows.error(Tr::tr("“%1” is not the name of a MuSe clip.").arg(name),
                                 Tr::tr("Name a clip by its video, start and end in milliseconds, such as "
                                        "coach01_01_4000_19500."));
            }
            name = clip->video;
            offset = clip->range.start;
        }
        if (const std::optional<QString> video = matchVideo(name, knownVideos_)) {
            return {&videos_[*video], offset};
        }
        unknown_.insert(name);
        return {nullptr, offset};
    }

    static std::vector<Prediction> distinctRows(const QString& video, std::vector<Row>& rows) {
        std::ranges::stable_sort(rows, {}, [](const Row& row) { return std::pair(row.time.start, row.time.end); });
        std::vector<Prediction> distinct;
        distinct.reserve(rows.size());
        for (const Row& row : rows) {
            if (distinct.empty() || distinct.back().time != row.time) {
                distinct.push_back({row.time, row.value});
            } else if (isMissing(distinct.back().value)) {
                distinct.back().value = row.value;
            } else if (!isMissing(row.value) && row.value != distinct.back().value) {
                throw Error(Tr::tr("An earlier row has another prediction for “%1” from %2 to %3.")
                                .arg(video, clockText(row.time.start, 3), clockText(row.time.end, 3)),
                            Tr::tr("Give each model, task and seed a file of its own."),
                            atLine(row.table->place, row.line));
            }
        }
        return distinct;
    }

    const QStringList& knownVideos_;
    const Job& job_;
    std::map<QString, std::vector<Row>, Bytewise> videos_;
    std::set<QString, Bytewise> unknown_;
    std::size_t rowCount_ = 0;
};

} // namespace

Predictions readPredictions(const QString& path, const QStringList& knownVideos, const Job& job) {
    const std::vector<Table> tables = readTables(path);
    PredictionReader reader(knownVideos, job);
    for (const Table& table : tables) {
        reader.read(table);
    }
    return reader.finish(path);
}

} // namespace droll
