#include "core/runs/window_values.h"

#include "core/formats/table_writer.h"
#include "core/tasks/output_file.h"

#include <algorithm>

namespace droll {
namespace {

std::span<const double> valuesOfWindow(const Dataset& dataset, const Series& values, std::size_t window) {
    const auto targets = static_cast<std::size_t>(dataset.targets.size());
    return std::span(values).subspan(window * targets, targets);
}

} // namespace

Predictions predictionsOf(const Dataset& dataset, const Series& values, const QString& model) {
    Predictions predictions{model, dataset.task};
    for (std::size_t window = 0; window < dataset.windows.size(); ++window) {
        if (!isMissing(values[window])) {
            const Dataset::Window& cut = dataset.windows[window];
            predictions.videos[dataset.clips[cut.clip].video].push_back({cut.time, values[window]});
        }
    }
    for (auto& [video, rows] : predictions.videos) {
        std::ranges::stable_sort(rows, {},
                                 [](const Prediction& row) { return std::pair(row.time.start, row.time.end); });
        const auto sameTime = [](const Prediction& a, const Prediction& b) { return a.time == b.time; };
        rows.erase(std::unique(rows.begin(), rows.end(), sameTime), rows.end());
    }
    return predictions;
}

void writeWindowValues(const QString& path, const Dataset& dataset, const Series& values) {
    OutputFile file(path);
    TableWriter table(file.device());
    if (dataset.hasClasses()) {
        table.header({"video", "start", "end", "prediction"});
        for (const auto& [video, rows] : predictionsOf(dataset, values, {}).videos) {
            for (const Prediction& row : rows) {
                table.text(video).seconds(row.time.start).seconds(row.time.end).number(row.value).endRow();
            }
        }
    } else {
        table.header(QStringList{"video", "start", "end"} + dataset.targets);
        for (std::size_t window = 0; window < dataset.windows.size(); ++window) {
            const std::span<const double> traits = valuesOfWindow(dataset, values, window);
            if (!isMissing(traits.front())) {
                const Dataset::Window& cut = dataset.windows[window];
                table.text(dataset.clips[cut.clip].video).seconds(cut.time.start).seconds(cut.time.end);
                std::ranges::for_each(traits, [&](double trait) { table.number(trait); });
                table.endRow();
            }
        }
    }
    table.finish();
    file.commit();
}

void writeSubmission(const QString& path, const Dataset& dataset, const Series& values, Dataset::Partition partition) {
    OutputFile file(path);
    TableWriter table(file.device());
    table.header(dataset.hasClasses() ? QStringList{"meta_col_0", "meta_col_1", "meta_col_2", "prediction", "label"}
                                      : QStringList{"subj_id"} + dataset.targets);
    for (std::size_t window = 0; window < dataset.windows.size(); ++window) {
        const Dataset::Window& cut = dataset.windows[window];
        const Dataset::Clip& clip = dataset.clips[cut.clip];
        if (dataset.subjects[clip.subject].partition != partition) {
            continue;
        }
        if (dataset.hasClasses()) {
            for (const Time time : {cut.time.start, cut.time.end}) {
                table.integer(std::chrono::round<std::chrono::milliseconds>(time - clip.time.start).count());
            }
            table.text(clip.name).number(values[window]).number(dataset.label(window));
        } else {
            table.text(dataset.subjects[clip.subject].name);
            std::ranges::for_each(valuesOfWindow(dataset, values, window), [&](double trait) { table.number(trait); });
        }
        table.endRow();
    }
    table.finish();
    file.commit();
}

} // namespace droll
