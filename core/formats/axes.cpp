#include "core/formats/axes.h"

#include "core/formats/video_names.h"
#include "core/model/text.h"

namespace droll {
namespace {

bool isGeneric(const QString& label) {
    static const QStringList generic{"", "x", "y", "data", "rating", "value"};
    return generic.contains(label, Qt::CaseInsensitive);
}

QStringList tellingLabels(const ImportedTake& take) {
    QStringList telling;
    std::ranges::remove_copy_if(take.labels, std::back_inserter(telling), isGeneric);
    return telling;
}

Error labelConflict(const ImportedTake& one, const ImportedTake& other) {
    const auto shown = [](const ImportedTake& take) {
        return take.labels.join("").isEmpty() ? Tr::tr("unnamed axes: %1").arg(take.labels.size())
                                              : take.labels.join(", ");
    };
    return {Tr::tr("Its axes (%1) conflict with those of %2 (%3).").arg(shown(other), one.place, shown(one)),
            Tr::tr("Import them into different studies, or give them the same labels."), other.place};
}

Scheme schemeNamedBy(const ImportedTake& take) {
    const QStringList telling = tellingLabels(take);
    if (take.labels.size() == 1) {
        return Scheme::withDimensions({telling.value(0, "value")});
    }
    if (telling.empty()) {
        return Scheme::humor();
    }
    if (const std::optional<Scheme> scheme = builtInSchemeWith(telling)) {
        return *scheme;
    }
    const auto nameOf = [&](qsizetype axis, const char* otherwise) {
        return isGeneric(take.labels[axis]) ? otherwise : take.labels[axis];
    };
    return Scheme::withDimensions({nameOf(0, "x"), nameOf(1, "y")});
}

/// Whether the file's second axis is the scheme's first, or its first the scheme's second.
bool isCrossed(const QStringList& labels, const Scheme& scheme) {
    const auto first = scheme.dimensionNamed(labels[0]);
    const auto second = scheme.dimensionNamed(labels.value(1));
    if (first || second) {
        return first == 1U || second == 0U;
    }
    return labels.join(',').compare("y,x", Qt::CaseInsensitive) == 0;
}

void cross(ReadTake& take) {
    take.trace.swapDimensions();
    for (Point& frame : take.frames) {
        std::swap(frame[0], frame[1]);
    }
}

void dropSecondAxis(ReadTake& take) {
    const Trace both = std::exchange(take.trace, {});
    const auto steps = both.steps();
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        take.trace.append({steps[i].start, steps[i + 1].start}, {steps[i].value[0], missing});
    }
    for (Point& frame : take.frames) {
        frame[1] = missing;
    }
    while (!take.frames.empty() && isMissing(take.frames.back())) {
        take.frames.pop_back();
    }
}

/// `other` has this axis only, and `take` lacks it.
void addAxis(ReadTake& take, const ImportedTake& other, std::size_t axis) {
    if (!take.subject.isEmpty() && !other.subject.isEmpty() && take.subject != other.subject) {
        throw Error(twoSubjects(take.video, take.subject, other.subject, other.place));
    }
    take.subject = take.subject.isEmpty() ? other.subject : take.subject;
    take.secondSource = other.source;
    take.frames.resize(std::max(take.frames.size(), other.frames.size()), missingPoint);
    for (std::size_t i = 0; i < other.frames.size(); ++i) {
        take.frames[i][axis] = other.frames[i][axis];
    }
    take.trace = withAxisOf(take.trace, other.trace, axis);
}

/// The order of labels that the scheme does not know; empty where they leave it open.
QStringList foreignOrder(const QStringList& telling, const Scheme& scheme) {
    const std::optional<Scheme> builtIn = builtInSchemeWith(telling);
    if (builtIn && (telling.size() == 2 || scheme.dimensions.size() == 2)) {
        return builtIn->dimensionNames();
    }
    return telling.size() == 2 ? telling : QStringList();
}

} // namespace

std::optional<Scheme> builtInSchemeWith(const QStringList& labels) {
    for (const Scheme& scheme : {Scheme::humor(), Scheme::valenceArousal()}) {
        const auto inScheme = [&](const QString& label) { return scheme.dimensionNamed(label).has_value(); };
        if (!labels.empty() && std::ranges::all_of(labels, inScheme)) {
            return scheme;
        }
    }
    return std::nullopt;
}

Trace withAxisOf(const Trace& own, const Trace& other, std::size_t axis) {
    std::vector<Trace::Step> steps;
    std::ranges::merge(own.steps(), other.steps(), std::back_inserter(steps), {}, &Trace::Step::start,
                       &Trace::Step::start);
    Trace both;
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        Point value = own.at(steps[i].start);
        value[axis] = other.at(steps[i].start)[axis];
        both.append({steps[i].start, steps[i + 1].start}, value);
    }
    return both;
}

void joinAxes(std::vector<ImportedTake>& takes) {
    QStringList labels;
    std::vector<ImportedTake> joined;
    std::map<std::pair<QString, QString>, std::size_t> awaitingAxis;
    for (ImportedTake& take : takes) {
        if (take.mayLackAxis) {
            if (!labels.contains(take.labels[0], Qt::CaseInsensitive)) {
                labels.append(take.labels[0]);
            }
            if (labels.size() > qsizetype{mostDimensions}) {
                throw Error(Tr::tr("The files rate more than two dimensions: %1.").arg(labels.join(", ")),
                            Tr::tr("Choose the files of one or two of them."), take.place);
            }
            take.labels[0] = labels[0].compare(take.labels[0], Qt::CaseInsensitive) == 0 ? labels[0] : labels[1];
            if (take.labels[0] != labels[0]) {
                cross(take);
            }
            const auto [entry, isNew] = awaitingAxis.try_emplace({take.rater, take.video}, joined.size());
            if (!isNew && joined[entry->second].labels != take.labels) {
                addAxis(joined[entry->second], take, take.labels[0] == labels[0] ? 0 : 1);
                awaitingAxis.erase(entry);
                continue;
            }
        }
        joined.push_back(std::move(take));
    }
    for (ImportedTake& take : joined) {
        take.labels = take.mayLackAxis ? labels : take.labels;
    }
    takes = std::move(joined);
}

Scheme schemeFor(std::span<const ImportedTake> takes, const ReadOptions& options) {
    const ImportedTake& fullest =
        *std::ranges::max_element(takes, {}, [](const ImportedTake& take) { return tellingLabels(take).size(); });
    Scheme scheme = options.scheme.value_or(schemeNamedBy(fullest));
    const auto inScheme = [&](const QString& label) { return scheme.dimensionNamed(label).has_value(); };
    const auto inFullest = [&](const QString& label) { return fullest.labels.contains(label, Qt::CaseInsensitive); };
    const QStringList reference = tellingLabels(fullest);
    for (const ImportedTake& take : takes) {
        const QStringList telling = tellingLabels(take);
        if (telling.size() == 2 && telling[0].compare(telling[1], Qt::CaseInsensitive) == 0) {
            throw Error(Tr::tr("Both axes are labelled “%1”.").arg(telling[0]), Tr::tr("Correct one label."),
                        take.place);
        }
        const bool fitsStudy = options.scheme && std::ranges::all_of(telling + reference, inScheme);
        if (!fitsStudy && (take.labels.size() != fullest.labels.size() || !std::ranges::all_of(telling, inFullest))) {
            throw labelConflict(fullest, take);
        }
    }
    if (!options.scheme) {
        scheme.rate = options.binAt.value_or(scheme.rate);
        scheme.scale = options.range.value_or(scheme.scale);
    }
    return scheme;
}

void alignAxes(std::span<ImportedTake> takes, const Scheme& scheme, ReadReport& report) {
    const auto dimensions = static_cast<qsizetype>(scheme.dimensions.size());
    report.axes = QStringList(dimensions, QString());
    const auto inScheme = [&](const QString& label) { return scheme.dimensionNamed(label).has_value(); };
    // Labels that the scheme does not know keep a built-in scheme's order, or else that of the first file.
    QStringList foreign;
    for (ImportedTake& take : takes) {
        const QStringList telling = tellingLabels(take);
        const bool known = std::ranges::any_of(take.labels, inScheme);
        foreign = foreign.empty() && !known ? foreignOrder(telling, scheme) : foreign;
        const bool reversed =
            !known && !foreign.empty() && take.labels[0].compare(foreign[1], Qt::CaseInsensitive) == 0;
        QStringList labels = take.labels;
        labels.resize(mostDimensions);
        if (reversed || isCrossed(take.labels, scheme)) {
            cross(take);
            labels.swapItemsAt(0, 1);
        }
        if (take.labels.size() > dimensions) {
            dropSecondAxis(take);
            report.warnings.push_back(
                {Tr::tr("The scheme has one dimension, so the axis “%1” was left out.").arg(labels[1]),
                 Tr::tr("Import it into a study of its own."), take.place});
        } else if (take.labels.size() < dimensions && telling.empty()) {
            report.warnings.push_back({Tr::tr("The one unnamed axis was taken as %1.").arg(scheme.dimensions[0].name),
                                       Tr::tr("If that is wrong, name its column after its dimension."), take.place});
        }
        for (qsizetype axis = 0; axis < dimensions; ++axis) {
            if (!isGeneric(labels[axis]) && !inScheme(labels[axis])) {
                report.warnings.push_back(
                    {Tr::tr("The axis “%1” was taken as %2.").arg(labels[axis], scheme.dimensions[axis].name),
                     Tr::tr("If that is wrong, import it into a study with that dimension: “droll new --scheme” makes "
                            "one."),
                     take.place});
            }
            if (isGeneric(report.axes[axis]) && !labels[axis].isEmpty()) {
                report.axes[axis] = labels[axis];
            }
        }
    }
}

} // namespace droll
