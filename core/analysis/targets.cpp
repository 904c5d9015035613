#include "core/analysis/targets.h"

#include "core/model/text.h"

namespace droll {
namespace {

void addTarget(Targets& targets, TimeRange time, Columns columns, double truth, Style style) {
    targets.times.push_back(time);
    targets.columns.push_back(columns);
    targets.truth.push_back(truth);
    targets.styles.push_back(style);
}

double truthOf(const Window& window, const Targets& targets) {
    if (targets.kind == Targets::Kind::Humor) {
        return window.humor == missingLabel ? missing : static_cast<double>(window.humor);
    }
    const double value = window.value[targets.dimension];
    return window.humor != 1 || isMissing(value) || value == 0 ? missing : static_cast<double>(value > 0);
}

void addWindowTargets(Targets& targets, const GoldStandard::Vote& vote) {
    for (std::size_t index = 0; index < vote.windows.size(); ++index) {
        const Window& window = targets.rulings == Rulings::Applied ? vote.afterRulings(index) : vote.windows[index];
        addTarget(targets, window.time, window.columns, truthOf(window, targets),
                  window.style().value_or(Style::Unclear));
    }
}

void addFrameTargets(Targets& targets, const GoldStandard& gold, const Panel::Video& video) {
    const FrameRate rate = gold.scheme.rate;
    const ValueRange scale = gold.exportScale();
    for (const Panel::Clip& clip : video.clips) {
        for (std::size_t offset = 0; offset < clip.columns.count; ++offset) {
            const std::size_t frame = clip.firstFrame + offset;
            const std::size_t column = clip.columns.first + offset;
            addTarget(targets, {rate.startOf(frame), rate.startOf(frame + 1)}, {column, 1},
                      scale.fromUnit(gold.fused[targets.dimension][column]), Style::Unclear);
        }
    }
}

} // namespace

Columns Targets::windowsOf(const QString& video) const {
    const auto found = std::ranges::find(videos, video, &Group::name);
    return found == videos.end() ? Columns() : found->windows;
}

QStringList tasksOf(const GoldStandard& gold) {
    return (gold.recipe.votes() ? QStringList(gold.presenceName()) : QStringList()) + gold.scheme.dimensionNames();
}

QString taskNamed(const GoldStandard& gold, const QString& name) {
    const QStringList tasks = tasksOf(gold);
    for (const QString& task : tasks) {
        if (name.isEmpty() || task.compare(name, Qt::CaseInsensitive) == 0) {
            return task;
        }
    }
    throw Error(
        Tr::tr("The gold standard of the recipe %1 has no “%2” to predict.").arg(gold.recipe.methodName(), name),
        Tr::tr("Choose another recipe, or one of these tasks: %1.").arg(tasks.join(", ")));
}

Targets targetsOf(const GoldStandard& gold, const QString& task, Rulings rulings) {
    Targets targets;
    targets.task = taskNamed(gold, task);
    targets.rulings = rulings;
    if (const std::optional<std::size_t> dimension = gold.scheme.dimensionNamed(targets.task)) {
        targets.kind = gold.recipe.votes() ? Targets::Kind::Sign : Targets::Kind::Dense;
        targets.dimension = *dimension;
    }
    for (const Panel::Group& subject : gold.panel.subjects) {
        const std::size_t subjectFirst = targets.times.size();
        for (std::size_t index = 0; index < gold.panel.videos.size(); ++index) {
            const Panel::Video& video = gold.panel.videos[index];
            if (video.subject != subject.name) {
                continue;
            }
            const std::size_t first = targets.times.size();
            if (targets.hasClasses()) {
                addWindowTargets(targets, gold.votes[index]);
            } else {
                addFrameTargets(targets, gold, video);
            }
            targets.videos.push_back({video.name, {first, targets.times.size() - first}});
        }
        targets.subjects.push_back({subject.name, {subjectFirst, targets.times.size() - subjectFirst}});
    }
    return targets;
}

} // namespace droll
