#include "core/experiments/experiment_plan.h"

#include "core/experiments/placed_errors.h"

#include <algorithm>

namespace droll {
namespace {

class ExperimentPlanner {
public:
    ExperimentPlanner(const Experiment& experiment, const ExperimentRequest& request, const Job& job)
        : experiment_(experiment), request_(request), job_(job), layout_(layoutOf(request.runs.source)),
          sets_(featureSetsOf(request.runs.source)) {}

    ExperimentPlan plan() && {
        for (const auto& [name, set] : request_.features) {
            if (!experiment_.features().contains(name)) {
                throw Error(Tr::tr("No run of the experiment uses the feature set “%1”.").arg(name),
                            Tr::tr("Choose one of %1.").arg(experiment_.features().join(", ")));
            }
            if (!sets_.contains(set)) {
                throw Error(lackingSet(set), mappingAdvice(), request_.runs.source);
            }
        }
        for (const Experiment::Table& table : experiment_.tables) {
            std::vector<ExperimentPlan::Row>& rows = plan_.rows.emplace_back();
            for (const Experiment::Row& row : table.rows) {
                rows.push_back(placedAt(row.place, [&] { return planRow(row); }));
            }
        }
        if (plan_.runs.empty()) {
            throw Error(Tr::tr("No run of the experiment suits these data.") + ' ' + lacks_.join(' '), mappingAdvice(),
                        request_.runs.source);
        }
        if (!lacks_.isEmpty()) {
            plan_.warnings.push_back({Tr::tr("Some rows of the tables stay empty.") + ' ' + lacks_.join(' '),
                                      mappingAdvice(), request_.runs.source});
        }
        return std::move(plan_);
    }

private:
    static QString lackingSet(const QString& name) { return Tr::tr("The data have no feature set %1.").arg(name); }

    [[nodiscard]] QString mappingAdvice() const {
        return sets_.isEmpty()
                   ? Tr::tr("Extract or import features first.")
                   : Tr::tr("They have %1. To take one for another, add --feature NAME=SET.").arg(sets_.join(", "));
    }

    /// Empty if the data have none.
    [[nodiscard]] QString setFor(const QString& name) const {
        if (const auto chosen = request_.features.find(name); chosen != request_.features.end()) {
            return chosen->second;
        }
        QStringList names{name};
        if (const auto aliases = experiment_.aliases.find(name); aliases != experiment_.aliases.end()) {
            names += aliases->second;
        }
        const auto found = std::ranges::find_first_of(names, sets_);
        return found == names.end() ? QString() : *found;
    }

    [[nodiscard]] bool hasLabelsFor(const QString& task) const {
        if (layout_ == Dataset::Layout::MuseHumor) {
            return task == "humor";
        }
        return (task == "perception") == (layout_ == Dataset::Layout::MusePerception);
    }

    /// In the data's terms, or empty if they lack something.
    std::optional<RunSettings> matchWithData(RunSettings settings, QStringList& notes) {
        if (settings.task.isEmpty()) {
            settings.task = hasLabelsFor("perception") ? "perception" : "humor";
        }
        QStringList lacks;
        if (!hasLabelsFor(settings.task)) {
            lacks.append(Tr::tr("The data have no labels for %1.").arg(settings.task));
            settings.features.clear();
        }
        QStringList taken;
        for (QString& name : settings.features) {
            const QString set = setFor(name);
            if (set.isEmpty()) {
                lacks.append(lackingSet(name));
            } else if (set != name) {
                taken.append(Tr::tr("The feature set %1 stands in for %2.").arg(set, name));
            }
            name = set;
        }
        notes += lacks.isEmpty() ? taken : lacks;
        lacks_ += lacks;
        lacks_.removeDuplicates();
        return lacks.isEmpty() ? std::optional(settings.resolved()) : std::nullopt;
    }

    std::size_t planOnce(const RunSettings& settings) {
        const auto index = static_cast<std::size_t>(std::ranges::find(plan_.runs, settings, &TrainingRun::settings) -
                                                    plan_.runs.begin());
        if (index == plan_.runs.size()) {
            RunRequest request = request_.runs;
            request.settings = settings;
            Dataset dataset = loadDataset(request.data(), job_);
            plan_.runs.push_back(planRun(request, dataset));
            for (const Problem& warning : dataset.warnings) {
                if (std::ranges::find(plan_.warnings, warning) == plan_.warnings.end()) {
                    plan_.warnings.push_back(warning);
                }
            }
            if (layout_ == Dataset::Layout::Study) {
                plan_.studyData.push_back(std::move(dataset));
            }
        }
        return index;
    }

    ExperimentPlan::Row planRow(const Experiment::Row& row) {
        ExperimentPlan::Row planned;
        std::vector<Experiment::Choice> parts(row.parts.size());
        for (std::size_t part = 0; part < parts.size(); ++part) {
            for (const RunSettings& run : row.parts[part]) {
                if (std::optional<RunSettings> matched = matchWithData(run, planned.notes)) {
                    parts[part].push_back(std::move(*matched));
                }
            }
        }
        planned.notes.removeDuplicates();
        if (std::ranges::none_of(parts, &Experiment::Choice::empty)) {
            for (const Experiment::Choice& part : parts) {
                std::ranges::transform(part, std::back_inserter(planned.parts.emplace_back()),
                                       [&](const RunSettings& run) { return planOnce(run); });
            }
        }
        return planned;
    }

    const Experiment& experiment_;
    const ExperimentRequest& request_;
    const Job& job_;
    Dataset::Layout layout_;
    QStringList sets_;
    QStringList lacks_;
    ExperimentPlan plan_;
};

} // namespace

Dataset ExperimentPlan::datasetOf(std::size_t run, const Job& job) const {
    return studyData.empty() ? loadDatasetOf(runs[run], job) : studyData[run];
}

ExperimentPlan planExperiment(const Experiment& experiment, const ExperimentRequest& request, const Job& job) {
    return ExperimentPlanner(experiment, request, job).plan();
}

} // namespace droll
