#include "core/analysis/disputes.h"

#include "core/analysis/spread.h"

#include <algorithm>

namespace droll {
namespace {

constexpr double denseBlockSeconds = 4;

struct Camps {
    int inFavour = 0;
    int against = 0;

    [[nodiscard]] int size() const { return inFavour + against; }
    [[nodiscard]] double splitAmong(int raters) const { return 2.0 * std::min(inFavour, against) / raters; }
};

Camps campsByPresence(const Panel& panel, Columns columns) {
    Camps camps;
    for (const std::vector<Label>& row : panel.presence) {
        const Labels rater = Labels(row).subspan(columns.first, columns.count);
        if (std::ranges::find(rater, 1) != rater.end()) {
            ++camps.inFavour;
        } else if (std::ranges::find(rater, 0) != rater.end()) {
            ++camps.against;
        }
    }
    return camps;
}

/// Each rater's mean over the columns, for those who rated any.
Series raterMeansIn(const Panel& panel, std::size_t dimension, Columns columns) {
    Series means;
    for (const Series& row : panel.values[dimension]) {
        if (const double mean = meanOfRated(Signal(row).subspan(columns.first, columns.count)); !isMissing(mean)) {
            means.push_back(mean);
        }
    }
    return means;
}

Camps campsBySign(const Series& means) {
    return {static_cast<int>(std::ranges::count_if(means, [](double mean) { return mean > 0; })),
            static_cast<int>(std::ranges::count_if(means, [](double mean) { return mean < 0; }))};
}

double spreadOf(const Series& means) {
    return means.size() < 2 ? missing : std::min(1.0, deviationOfRated(means));
}

void addMoment(std::vector<Dispute>& disputes, const Panel& panel, const QString& video, TimeRange span,
               Columns columns) {
    const Camps presence = campsByPresence(panel, columns);
    const auto add = [&](std::optional<std::size_t> dimension, Camps camps) {
        if (const double score = camps.splitAmong(presence.size()); score > 0) {
            disputes.push_back({video, span, dimension, camps.inFavour, camps.against, score});
        }
    };
    add(std::nullopt, presence);
    for (std::size_t d = 0; d < panel.dimensions(); ++d) {
        add(d, campsBySign(raterMeansIn(panel, d, columns)));
    }
}

void addSparseDisputes(std::vector<Dispute>& disputes, const Panel& panel, const QString& video,
                       std::span<const Window> windows) {
    const auto isLively = [&](const Window& window) {
        const Camps camps = campsByPresence(panel, window.columns);
        return camps.inFavour > 0 && 4 * camps.inFavour >= camps.size();
    };
    for (std::size_t first = 0; first < windows.size(); ++first) {
        if (!isLively(windows[first])) {
            continue;
        }
        std::size_t last = first;
        while (last + 1 < windows.size() && windows[last + 1].time.start <= windows[last].time.end &&
               isLively(windows[last + 1])) {
            ++last;
        }
        const std::size_t column = windows[first].columns.first;
        addMoment(disputes, panel, video, {windows[first].time.start, windows[last].time.end},
                  {column, windows[last].columns.end() - column});
        first = last;
    }
}

void addDenseDisputes(std::vector<Dispute>& disputes, const GoldStandard& gold, const Panel::Video& video,
                      std::size_t d) {
    const FrameRate rate = gold.scheme.rate;
    const std::size_t length = rate.framesIn(denseBlockSeconds);
    std::vector<Dispute> blocks;
    for (const Panel::Clip& clip : video.clips) {
        for (std::size_t offset = 0; offset < clip.columns.count; offset += length) {
            const Columns columns{clip.columns.first + offset, std::min(length, clip.columns.count - offset)};
            const Series means = raterMeansIn(gold.panel, d, columns);
            const Camps camps = campsBySign(means);
            const std::size_t frame = clip.firstFrame + offset;
            blocks.push_back({video.name,
                              {rate.startOf(frame), rate.startOf(frame + columns.count)},
                              d,
                              camps.inFavour,
                              camps.against,
                              spreadOf(means)});
        }
    }
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const double score = blocks[i].score;
        const bool outdone =
            (i > 0 && blocks[i - 1].score >= score) || (i + 1 < blocks.size() && blocks[i + 1].score > score);
        if (score > comparisonSlack && !outdone) {
            disputes.push_back(blocks[i]);
        }
    }
}

} // namespace

std::vector<Dispute> findDisputes(const GoldStandard& gold, const Job& job) {
    std::vector<Dispute> disputes;
    for (std::size_t index = 0; index < gold.panel.videos.size(); ++index) {
        job.checkCancelled();
        const Panel::Video& video = gold.panel.videos[index];
        if (gold.recipe.votes()) {
            addSparseDisputes(disputes, gold.panel, video.name, gold.votes[index].windows);
            continue;
        }
        for (std::size_t d = 0; d < gold.panel.dimensions(); ++d) {
            addDenseDisputes(disputes, gold, video, d);
        }
    }
    std::ranges::stable_sort(disputes, std::greater(),
                             [](const Dispute& dispute) { return std::pair(dispute.score, dispute.span.length()); });
    return disputes;
}

double disagreementAt(const GoldStandard& gold, std::size_t column) {
    if (gold.recipe.votes()) {
        const Camps camps = campsByPresence(gold.panel, {column, 1});
        return camps.size() > 1 ? camps.splitAmong(camps.size()) : missing;
    }
    Point spreads = missingPoint;
    for (std::size_t d = 0; d < gold.panel.dimensions(); ++d) {
        spreads[d] = spreadOf(raterMeansIn(gold.panel, d, {column, 1}));
    }
    return meanOfRated(spreads);
}

} // namespace droll
