#include "core/analysis/comparison.h"

#include "core/model/text.h"

#include <numeric>
#include <set>

namespace droll {
namespace {

using Change = GoldComparison::Change;

/// A window or a frame that is known.
struct KnownRow {
    TimeRange time;
    Point value;
    std::optional<Style> style = {}; ///< Of a humorous window.

    [[nodiscard]] std::pair<Time, Time> key() const { return {time.start, time.end}; }
};

std::vector<KnownRow> knownRows(const GoldStandard& gold, const QString& name, bool windows) {
    std::vector<KnownRow> rows;
    const Panel::Video* video = gold.panel.video(name);
    if (video == nullptr) {
        return rows;
    }
    if (windows) {
        const GoldStandard::Vote& vote = gold.votes[video - gold.panel.videos.data()];
        for (std::size_t index = 0; index < vote.windows.size(); ++index) {
            if (const Window& window = vote.afterRulings(index); window.humor != missingLabel) {
                rows.push_back({window.time, window.value, window.style()});
            }
        }
        return rows;
    }
    const FrameRate rate = gold.scheme.rate;
    for (const Panel::Clip& clip : video->clips) {
        for (std::size_t offset = 0; offset < clip.columns.count; ++offset) {
            if (const Point value = gold.fusedAt(clip.columns.first + offset); !isMissing(value)) {
                rows.push_back(
                    {{rate.startOf(clip.firstFrame + offset), rate.startOf(clip.firstFrame + offset + 1)}, value});
            }
        }
    }
    return rows;
}

/// Counts rows for one video and for the whole.
class ChangeCounter {
public:
    void addRow(std::optional<Change> change) {
        ++counts_.rows;
        if (change) {
            ++counts_.byChange[static_cast<std::size_t>(*change)];
        }
    }
    void addDifference(double difference) {
        sum_ += difference;
        counts_.meanDifference = sum_ / ++differences_;
        counts_.largestDifference = std::fmax(counts_.largestDifference, difference);
    }
    [[nodiscard]] const GoldComparison::Counts& counts() const { return counts_; }

private:
    GoldComparison::Counts counts_;
    double sum_ = 0;
    double differences_ = 0;
};

std::optional<Change> windowChange(const KnownRow& from, const KnownRow& to) {
    if (from.style == to.style) {
        return std::nullopt;
    }
    return !from.style ? Change::GainsHumor : !to.style ? Change::LosesHumor : Change::ChangesStyle;
}

GoldComparison::Video compareRows(const std::vector<KnownRow>& from, const std::vector<KnownRow>& to,
                                  std::optional<double> frameThreshold, ChangeCounter& total) {
    GoldComparison::Video video;
    ChangeCounter own;
    std::map<Change, std::size_t> latestSpans;
    const auto add = [&](TimeRange time, std::optional<Change> change) {
        own.addRow(change);
        total.addRow(change);
        if (!change) {
            return;
        }
        if (const auto latest = latestSpans.find(*change);
            latest != latestSpans.end() && video.spans[latest->second].time.end >= time.start) {
            Time& end = video.spans[latest->second].time.end;
            end = std::max(end, time.end);
        } else {
            latestSpans[*change] = video.spans.size();
            video.spans.push_back({time, *change});
        }
    };
    const auto frameChange = [&](const KnownRow& a, const KnownRow& b, double threshold) {
        std::optional<Change> change;
        for (std::size_t d = 0; d < mostDimensions; ++d) {
            if (const double difference = std::abs(a.value[d] - b.value[d]); !isMissing(difference)) {
                own.addDifference(difference);
                total.addDifference(difference);
                change = difference > threshold + comparisonSlack ? Change::ChangesValue : change;
            }
        }
        return change;
    };
    for (auto a = from.begin(), b = to.begin(); a != from.end() || b != to.end();) {
        if (b == to.end() || (a != from.end() && a->key() < b->key())) {
            add((a++)->time, Change::BecomesUnknown);
        } else if (a == from.end() || b->key() < a->key()) {
            add((b++)->time, Change::BecomesKnown);
        } else {
            add(a->time, frameThreshold ? frameChange(*a, *b, *frameThreshold) : windowChange(*a, *b));
            ++a;
            ++b;
        }
    }
    video.counts = own.counts();
    return video;
}

void checkComparable(const GoldStandard& from, const GoldStandard& to, bool windows) {
    const FrameRate rate = from.scheme.rate;
    if (rate != to.scheme.rate || from.panel.dimensions() != to.panel.dimensions()) {
        throw Error(Tr::tr("The two gold standards differ in their frame rate or their dimensions."),
                    Tr::tr("Compare two that were made with the same scheme."));
    }
    const auto grid = [&](const Recipe& recipe) {
        return std::pair(rate.framesIn(recipe.windowLength), rate.framesIn(recipe.windowStep));
    };
    if (windows && grid(from.recipe) != grid(to.recipe)) {
        throw Error(Tr::tr("The two gold standards have different windows, so none can be matched."),
                    Tr::tr("Give both recipes the same window length and step."));
    }
}

} // namespace

std::size_t GoldComparison::Counts::changed() const {
    return std::reduce(byChange.begin(), byChange.end());
}

QString changeName(Change change) {
    const std::array<QString, GoldComparison::changeKinds> names{Tr::tr("Gains humor"),   Tr::tr("Loses humor"),
                                                                 Tr::tr("Changes style"), Tr::tr("Changes value"),
                                                                 Tr::tr("Becomes known"), Tr::tr("Becomes unknown")};
    return names[static_cast<std::size_t>(change)];
}

GoldComparison compareGoldStandards(const GoldStandard& from, const GoldStandard& to, double threshold) {
    GoldComparison comparison;
    const bool windows = comparison.ofWindows = from.recipe.votes() && to.recipe.votes();
    checkComparable(from, to, windows);
    std::set<QString, Bytewise> names;
    for (const GoldStandard* gold : {&from, &to}) {
        std::ranges::transform(gold->panel.videos, std::inserter(names, names.end()), &Panel::Video::name);
    }
    ChangeCounter total;
    for (const QString& name : names) {
        comparison.videos.push_back(compareRows(knownRows(from, name, windows), knownRows(to, name, windows),
                                                windows ? std::nullopt : std::optional(threshold), total));
        comparison.videos.back().name = name;
    }
    comparison.total = total.counts();
    return comparison;
}

} // namespace droll
