#include "core/analysis/faults.h"

#include "core/analysis/activity.h"
#include "core/analysis/inversion.h"
#include "core/model/decimals.h"
#include "core/model/scheme_words.h"
#include "core/model/text.h"

namespace droll {
namespace {

/// With this many episodes expected, none happens by chance less than once in a thousand takes.
constexpr double surprisingSilence = 7;
constexpr double restBlockSeconds = 20;
/// A stick that stays within this of one value is at rest.
constexpr double stillness = 0.02;
constexpr double smallestDrift = 0.05;
/// Dense ratings may well be held steady anywhere, so there only a rest this near the centre is suspect.
constexpr double largestDenseDrift = 0.2;

/// From the first column to the last or to the end of its clip, whichever comes first.
TimeRange spanOfColumns(const Panel::Video& video, Columns columns, FrameRate rate) {
    const Panel::Clip& clip = *std::ranges::find_if(
        video.clips, [&](const Panel::Clip& candidate) { return candidate.columns.end() > columns.first; });
    const auto timeOf = [&](std::size_t column) { return rate.startOf(clip.firstFrame + column - clip.columns.first); };
    return {timeOf(columns.first), timeOf(std::min(columns.end(), clip.columns.end()))};
}

Fault faultAt(Fault::Kind kind, const GoldStandard& gold, std::size_t rater, Columns columns) {
    const Panel::Video& video = *std::ranges::find_if(gold.panel.videos, [&](const Panel::Video& candidate) {
        return candidate.columns.first <= columns.first && columns.first < candidate.columns.end();
    });
    return {kind, gold.panel.raters[static_cast<qsizetype>(rater)], video.name,
            spanOfColumns(video, columns, gold.scheme.rate)};
}

void findInverted(std::vector<Fault>& faults, const GoldStandard& gold, const Job& job) {
    for (std::size_t d = 0; d < gold.panel.dimensions(); ++d) {
        for (const Inversion& inversion : findInversions(gold.panel, d, gold.scheme.rate, job)) {
            Fault fault = faultAt(Fault::Kind::InvertedAxis, gold, inversion.rater, inversion.clearest);
            fault.wholeRater = inversion.wholeRater;
            fault.finding = Tr::tr("The ratings of %1 run against the others' (r = %2).")
                                .arg(shownName(gold.scheme.dimensions[d].name), coefficientText(inversion.correlation));
            faults.push_back(fault);
        }
    }
}

/// How one take moves, beside the video's other takes.
struct Movement {
    bool rated = false;
    double own = 0;    ///< Sparse ratings: episodes. Dense ones: 1 if it moves at all.
    double others = 0; ///< Their median, scaled to this take's length.
};

bool movesAtAll(const Panel& panel, std::size_t rater, Columns columns) {
    return std::ranges::any_of(panel.values, [&](const std::vector<Series>& dimension) {
        const Signal take = Signal(dimension[rater]).subspan(columns.first, columns.count);
        return std::ranges::any_of(take,
                                   [mean = meanOfRated(take)](double v) { return std::abs(v - mean) > stillness; });
    });
}

std::vector<Movement> movementsIn(const GoldStandard& gold, Columns columns) {
    const std::vector<Labels> presence = gold.panel.presenceIn(columns);
    std::vector<Movement> movements(presence.size());
    Series frames;
    for (std::size_t rater = 0; rater < presence.size(); ++rater) {
        frames.push_back(static_cast<double>(columns.count - std::ranges::count(presence[rater], missingLabel)));
        movements[rater].rated = frames[rater] / gold.scheme.rate.hertz() >= restBlockSeconds;
        movements[rater].own = gold.recipe.votes() ? static_cast<double>(countEpisodes(presence[rater]))
                                                   : static_cast<double>(movesAtAll(gold.panel, rater, columns));
    }
    for (std::size_t rater = 0; rater < presence.size(); ++rater) {
        Series others;
        for (std::size_t other = 0; other < presence.size(); ++other) {
            if (other != rater && movements[other].rated) {
                others.push_back(movements[other].own * (gold.recipe.votes() ? frames[rater] / frames[other] : 1));
            }
        }
        movements[rater].others = others.empty() || !movements[rater].rated ? 0 : medianInPlace(others);
    }
    return movements;
}

void findIdle(std::vector<Fault>& faults, const GoldStandard& gold) {
    const std::vector<Panel::Video>& videos = gold.panel.videos;
    std::vector<std::vector<Movement>> byVideo;
    std::ranges::transform(videos, std::back_inserter(byVideo),
                           [&](const Panel::Video& video) { return movementsIn(gold, video.columns); });
    const bool sparse = gold.recipe.votes();
    const double surprising = sparse ? surprisingSilence : 1;
    for (std::size_t rater = 0; rater < gold.panel.presence.size(); ++rater) {
        const auto report = [&](std::size_t video, bool wholeRater, const QString& finding) {
            faults.push_back(faultAt(Fault::Kind::IdleTake, gold, rater, videos[video].columns));
            faults.back().wholeRater = wholeRater;
            faults.back().finding = finding;
        };
        double own = 0;
        double others = 0;
        std::size_t liveliest = 0;
        for (std::size_t video = 0; video < videos.size(); ++video) {
            own += byVideo[video][rater].own;
            others += byVideo[video][rater].others;
            liveliest = byVideo[video][rater].others > byVideo[liveliest][rater].others ? video : liveliest;
        }
        if (own == 0 && others >= surprising) {
            report(liveliest, true, Tr::tr("The stick never moved in any take, while the others' did."));
            continue;
        }
        for (std::size_t video = 0; video < videos.size(); ++video) {
            const Movement& take = byVideo[video][rater];
            // A reserved rater is held to their own measure.
            const double keenness = sparse && others > take.others ? std::min(1.0, own / (others - take.others)) : 1;
            if (take.own == 0 && keenness * take.others >= surprising) {
                report(video, false,
                       sparse ? Tr::tr("The stick never moved, while the others marked about %1 moments each.")
                                    .arg(std::round(take.others))
                              : Tr::tr("The stick never moved, while most of the others' did."));
            }
        }
    }
}

/// Where a stick lay off the centre.
struct Rest {
    Columns block;
    double level = 0;
};

/// The furthest rest, if the stick lay off the centre in a quarter of the take, and twice at least.
std::optional<Rest> restOffCentre(Signal take, const GoldStandard& gold) {
    const std::size_t length = std::max<std::size_t>(gold.scheme.rate.framesIn(restBlockSeconds), 8);
    std::size_t blocks = 0;
    std::size_t offCentre = 0;
    Rest furthest;
    Series values;
    for (std::size_t first = 0; first + length <= take.size(); first += length) {
        values.clear();
        std::ranges::remove_copy_if(take.subspan(first, length), std::back_inserter(values),
                                    [](double value) { return isMissing(value); });
        if (2 * values.size() < length) {
            continue;
        }
        ++blocks;
        const double level = medianInPlace(values);
        const auto still = std::ranges::count_if(values, [&](double v) { return std::abs(v - level) <= stillness; });
        if (2 * still > std::ssize(values) && std::abs(level) >= smallestDrift - comparisonSlack) {
            ++offCentre;
            furthest = std::abs(level) > std::abs(furthest.level) ? Rest{{first, length}, level} : furthest;
        }
    }
    if (offCentre < 2 || 4 * offCentre < blocks) {
        return std::nullopt;
    }
    const auto centred = [](double value) { return std::abs(value) < smallestDrift / 2; };
    const bool heldOnPurpose = !gold.recipe.votes() && 20 * std::ranges::count_if(take, centred) > std::ssize(take);
    return heldOnPurpose ? std::nullopt : std::optional(furthest);
}

/// A stick that is let go lies near the centre on both axes.
bool nearCentre(const Frames& frames, Columns block) {
    const auto far = [](const Point& point) {
        return std::fmax(std::abs(point[0]), std::abs(point[1])) > largestDenseDrift;
    };
    return 2 * std::ranges::count_if(std::span(frames).subspan(block.first, block.count), far) <
           static_cast<std::ptrdiff_t>(block.count);
}

std::optional<Fault> driftOf(const Take& take, const GoldStandard& gold, std::size_t rater, Columns columns) {
    std::optional<Fault> fault;
    Series raw(take.frames->size());
    for (std::size_t d = 0; d < gold.panel.dimensions(); ++d) {
        std::ranges::transform(*take.frames, raw.begin(), [d](const Point& point) { return point[d]; });
        const std::optional<Rest> rest = restOffCentre(raw, gold);
        if (!rest || (fault && !fault->corrected) || (!gold.recipe.votes() && !nearCentre(*take.frames, rest->block))) {
            continue;
        }
        const FrameRate rate = gold.scheme.rate;
        fault = {Fault::Kind::DriftingStick,
                 take.rater,
                 take.video,
                 {rate.startOf(rest->block.first), rate.startOf(rest->block.end())}};
        fault->corrected = gold.recipe.restLimit > 0 && !restOffCentre(gold.panel.ratings(d, columns)[rater], gold);
        fault->finding = (fault->corrected ? Tr::tr("The stick rested at %1 on %2. Cleaning has removed that.")
                                           : Tr::tr("The stick rested at %1 on %2, and that counts as a rating."))
                             .arg(decimalText(rest->level, 'f', 2), shownName(gold.scheme.dimensions[d].name));
    }
    return fault;
}

void findDrifting(std::vector<Fault>& faults, const Study& study, const GoldStandard& gold, const Job& job) {
    const Panel& panel = gold.panel;
    for (const Panel::Video& video : panel.videos) {
        job.checkCancelled();
        std::vector<Fault> found;
        std::size_t takes = 0;
        for (std::size_t rater = 0; rater < panel.presence.size(); ++rater) {
            const Take* take = study.take(video.name, panel.raters[static_cast<qsizetype>(rater)]);
            if (take != nullptr && takeEnters(*take, study, gold.recipe)) {
                ++takes;
                if (const std::optional<Fault> fault = driftOf(*take, gold, rater, video.columns)) {
                    found.push_back(*fault);
                }
            }
        }
        // What most raters hold steady is a rating.
        if (2 * found.size() <= takes) {
            std::ranges::move(found, std::back_inserter(faults));
        }
    }
}

} // namespace

QString Fault::key() const {
    return std::array{"inverted_axis", "idle_take", "drifting_stick"}[static_cast<std::size_t>(kind)];
}

QString Fault::title() const {
    return std::array{Tr::tr("Inverted axis"), wholeRater ? Tr::tr("Idle rater") : Tr::tr("Idle take"),
                      Tr::tr("Drifting stick")}[static_cast<std::size_t>(kind)];
}

Exclusion Fault::exclusion() const {
    return {rater, wholeRater ? QString() : video, title()};
}

std::vector<Fault> findFaults(const Study& study, const GoldStandard& gold, const Job& job) {
    std::vector<Fault> faults;
    findInverted(faults, gold, job);
    findIdle(faults, gold);
    findDrifting(faults, study, gold, job);
    std::stable_partition(faults.begin(), faults.end(), [](const Fault& fault) { return !fault.corrected; });
    return faults;
}

} // namespace droll
