#include "core/analysis/scores.h"

#include "core/analysis/metrics.h"

namespace droll {
namespace {

/// What is scored: `values` against the truth, less the score of `baseline` if there is one.
struct Scoring {
    const GoldStandard& gold;
    const Targets& targets;
    const Series& values;
    const Series* baseline;
    std::size_t draws;

    [[nodiscard]] bool covers(std::size_t window) const {
        return !isMissing(targets.truth[window]) && !isMissing(values[window]);
    }
};

/// The scored windows of a run of videos, each with its bootstrap unit. Units are numbered without gaps.
struct ScoredWindows {
    std::vector<std::pair<std::size_t, std::uint32_t>> windows;
    std::size_t units = 0;
};

ScoredWindows scoredWindowsIn(const Scoring& scoring, Columns run) {
    // Units are cut from the videos that the model covers, as if the study had no others.
    Panel covered;
    std::vector<std::pair<std::size_t, std::size_t>> windowsAndColumns;
    for (const auto& [name, windows] : scoring.targets.videos) {
        if (windows.first < run.first || windows.end() > run.end()) {
            continue;
        }
        Panel::Video video = *scoring.gold.panel.video(name);
        const std::size_t origin = std::exchange(video.columns.first, covered.width);
        const std::size_t before = windowsAndColumns.size();
        for (std::size_t window = windows.first; window < windows.end(); ++window) {
            if (scoring.covers(window)) {
                windowsAndColumns.emplace_back(window, scoring.targets.columns[window].first - origin + covered.width);
            }
        }
        if (windowsAndColumns.size() > before) {
            for (Panel::Clip& clip : video.clips) {
                clip.columns.first = clip.columns.first - origin + covered.width;
            }
            covered.width += video.columns.count;
            covered.videos.push_back(std::move(video));
        }
    }
    const BootstrapUnits units = bootstrapUnits(covered, covered.all(), scoring.gold.scheme.rate);
    ScoredWindows scored;
    std::size_t unitEnd = 0;
    for (const auto& [window, column] : windowsAndColumns) {
        if (column >= unitEnd) {
            unitEnd = units.columns[units.indexOf(column)].end();
            ++scored.units;
        }
        scored.windows.emplace_back(window, static_cast<std::uint32_t>(scored.units - 1));
    }
    return scored;
}

Metric metricOf(const Targets& targets, const Series& values, const ScoredWindows& scored) {
    std::vector<Observation> observations;
    observations.reserve(scored.windows.size());
    for (const auto& [window, unit] : scored.windows) {
        observations.push_back({targets.truth[window], values[window], unit});
    }
    return targets.hasClasses() ? aucMetric(observations) : cccMetric(observations, scored.units);
}

QString whyNoScore(const Score& score, Targets::Kind kind) {
    if (kind == Targets::Kind::Dense) {
        return score.windows == 0 ? Tr::tr("No frame was scored.")
                                  : Tr::tr("The gold standard does not vary over the scored frames.");
    }
    if (score.windows == 0) {
        return kind == Targets::Kind::Humor ? Tr::tr("No window was scored.")
                                            : Tr::tr("No humorous window was scored.");
    }
    if (kind == Targets::Kind::Sign) {
        return Tr::tr("All scored windows have the same sign, and AUC needs both.");
    }
    return score.positives == 0 ? Tr::tr("No scored window is humorous, and AUC needs both classes.")
                                : Tr::tr("Every scored window is humorous, and AUC needs both classes.");
}

struct Resampled {
    Score score;
    Series unitSizes;
    Series replicates;
};

Interval withinRange(const Interval& interval, const Scoring& scoring) {
    const double lowest = scoring.targets.hasClasses() ? 0 : -1;
    return scoring.baseline != nullptr ? interval.within(lowest - 1, 1 - lowest) : interval.within(lowest, 1);
}

Resampled resample(const Scoring& scoring, Columns run, std::uint64_t seed, const Job& job) {
    const Targets& targets = scoring.targets;
    const ScoredWindows scored = scoredWindowsIn(scoring, run);
    Resampled result{{.windows = scored.windows.size()}, Series(scored.units), {}};
    Score& score = result.score;
    for (const auto& [window, unit] : scored.windows) {
        score.positives += targets.hasClasses() && targets.truth[window] == 1 ? 1 : 0;
    }
    // An AUC is only as sure as its rarer class.
    const double rarer = 2 * score.positives <= score.windows ? 1 : 0;
    for (const auto& [window, unit] : scored.windows) {
        result.unitSizes[unit] += !targets.hasClasses() || targets.truth[window] == rarer ? 1 : 0;
    }

    const Metric metric = metricOf(targets, scoring.values, scored);
    const Metric baseline = scoring.baseline != nullptr ? metricOf(targets, *scoring.baseline, scored) : Metric();
    const auto statistic = [&](Bootstrap::Counts counts) { return metric(counts) - (baseline ? baseline(counts) : 0); };
    score.value = statistic(std::vector<std::uint32_t>(scored.units, 1));
    if (isMissing(score.value)) {
        score.reason = whyNoScore(score, targets.kind);
        return result;
    }
    const Bootstrap bootstrap(result.unitSizes, scoring.draws, seed);
    for (std::size_t draw = 0; draw < bootstrap.draws(); ++draw) {
        job.checkCancelled();
        result.replicates.push_back(statistic(bootstrap.draw(draw)));
    }
    score.interval = withinRange(bootstrap.interval(score.value, result.replicates), scoring);
    return result;
}

Score meanOverSubjects(std::span<const Resampled> subjects, const Scoring& scoring) {
    Score mean;
    Series values;
    Series unitSizes;
    Series replicates(scoring.draws);
    bool allResampled = true;
    for (const auto& [score, sizes, drawn] : subjects) {
        if (isMissing(score.value)) {
            continue;
        }
        values.push_back(score.value);
        mean.windows += score.windows;
        mean.positives += score.positives;
        unitSizes.insert(unitSizes.end(), sizes.begin(), sizes.end());
        allResampled &= score.interval.defined();
        for (std::size_t draw = 0; draw < drawn.size(); ++draw) {
            replicates[draw] += isMissing(drawn[draw]) ? score.value : drawn[draw];
        }
    }
    if (values.empty()) {
        mean.reason = Tr::tr("No subject has a score.");
        return mean;
    }
    const auto count = static_cast<double>(values.size());
    mean.value = meanOfRated(values);
    if (allResampled) {
        std::ranges::transform(replicates, replicates.begin(), [&](double sum) { return sum / count; });
        mean.interval = Bootstrap(unitSizes, 0).interval(mean.value, replicates);
    } else {
        // A subject with too little to resample is the least sure of all, so the subjects themselves are resampled.
        mean.interval = Bootstrap(Series(values.size(), 1), scoring.draws).interval([&](Bootstrap::Counts counts) {
            return std::inner_product(values.begin(), values.end(), counts.begin(), 0.0) / count;
        });
    }
    mean.interval = withinRange(mean.interval, scoring);
    return mean;
}

Scores scoreAll(const Scoring& scoring, const Job& job) {
    const std::vector<Targets::Group>& subjects = scoring.targets.subjects;
    // The pooled score comes first, as it takes as long as all the others.
    std::vector<Resampled> parts(subjects.size() + 1);
    parallelFor(parts.size(), [&](std::size_t index) {
        const Columns run = index == 0 ? Columns{0, scoring.values.size()} : subjects[index - 1].windows;
        parts[index] = resample(scoring, run, std::max<std::size_t>(index, 1), job);
    });
    Scores scores{{}, meanOverSubjects(std::span(parts).subspan(1), scoring), parts.front().score};
    for (const Resampled& subject : std::span(parts).subspan(1)) {
        scores.subjects.push_back(subject.score);
    }
    return scores;
}

} // namespace

Series whereBothAre(Series values, const Series& others) {
    for (std::size_t window = 0; window < values.size(); ++window) {
        values[window] = isMissing(others[window]) ? missing : values[window];
    }
    return values;
}

QString Score::text() const {
    return interval.defined() ? QString("%1 (%2)").arg(coefficientText(value), interval.text())
                              : coefficientText(value);
}

QStringList scoreRowNames(const Targets& targets) {
    QStringList names;
    for (const Targets::Group& subject : targets.subjects) {
        names.append(subject.name);
    }
    return names + QStringList{Tr::tr("Mean"), Tr::tr("Pooled")};
}

Scores scoreModel(const GoldStandard& gold, const Matching& matching, std::size_t draws, const Job& job) {
    return scoreAll({gold, *matching.targets, matching.values, nullptr, draws}, job);
}

ModelComparison compareModels(const GoldStandard& gold, const Matching& first, const Matching& second,
                              std::size_t draws, const Job& job) {
    const Targets& targets = *first.targets;
    const Series one = whereBothAre(first.values, second.values);
    const Series other = whereBothAre(second.values, first.values);
    return {scoreAll({gold, targets, one, nullptr, 0}, job), scoreAll({gold, targets, other, nullptr, 0}, job),
            scoreAll({gold, targets, one, &other, draws}, job)};
}

} // namespace droll
