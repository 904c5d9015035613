#include "core/analysis/aligned_vote.h"

#include "core/analysis/lags.h"
#include "core/analysis/moment_model.h"
#include "core/analysis/shift.h"

namespace droll {
namespace {

/// Finds a video's frames among the panel's columns.
class ClipIndex {
public:
    ClipIndex(const Panel::Video& video, FrameRate rate) : video_(video), hertz_(rate.hertz()) {}

    /// The first column that the reaction touches; empty if it lies outside the clips.
    [[nodiscard]] std::optional<std::size_t> firstColumn(const Reaction& reaction) const {
        const auto frame = static_cast<std::size_t>(std::max(0.0, reaction.start * hertz_));
        const auto clip = std::ranges::upper_bound(
            video_.clips, frame, {}, [](const Panel::Clip& each) { return each.firstFrame + each.columns.count; });
        if (clip == video_.clips.end() || reaction.end * hertz_ <= static_cast<double>(clip->firstFrame)) {
            return std::nullopt;
        }
        return clip->columns.first + (std::max(frame, clip->firstFrame) - clip->firstFrame);
    }

private:
    const Panel::Video& video_;
    double hertz_;
};

/// The take's reactions that touch a clip once the lag is taken out.
void addReactions(VideoReactions& result, const Take& take, double lag, const ClipIndex& clips,
                  const GoldStandard& gold) {
    const Speeds speeds(take, gold.scheme.rate);
    for (Reaction reaction : findReactions(take, gold.scheme, gold.recipe)) {
        const double logLength = std::log(reaction.end - reaction.start);
        const double shift = lag * speeds.at(gold.scheme.rate.frameAt(fromSeconds(reaction.start)));
        reaction.start -= shift;
        reaction.end -= shift;
        if (clips.firstColumn(reaction)) {
            result.entries.push_back({reaction, result.raters.size() - 1, logLength});
        }
    }
}

VideoReactions reactionsTo(const Panel::Video& video, const GoldStandard& gold, const Study& study,
                           const Series& lags) {
    const Panel& panel = gold.panel;
    const double hertz = gold.scheme.rate.hertz();
    const ClipIndex clips(video, gold.scheme.rate);
    VideoReactions result;
    result.seconds = static_cast<double>(video.columns.count) / hertz;
    const std::vector<Labels> presence = panel.presenceIn(video.columns);
    for (std::size_t rater = 0; rater < presence.size(); ++rater) {
        if (const auto rated = std::ssize(presence[rater]) - std::ranges::count(presence[rater], missingLabel);
            rated > 0) {
            result.raters.push_back({rater, static_cast<double>(rated) / hertz});
            addReactions(result, *study.take(video.name, panel.raters.at(static_cast<qsizetype>(rater))), lags[rater],
                         clips, gold);
        }
    }
    std::ranges::stable_sort(result.entries, {}, &Reaction::start);

    Series busyUntil(result.raters.size(), -HUGE_VAL);
    for (const VideoReactions::Entry& entry : result.entries) {
        const std::size_t column = clips.firstColumn(entry).value_or(video.columns.first);
        for (std::size_t rater = 0; rater < result.raters.size(); ++rater) {
            const bool rating = panel.presence[result.raters[rater].index][column] != missingLabel;
            result.free.push_back(rating && busyUntil[rater] <= entry.start ? 1 : 0);
        }
        busyUntil[entry.rater] = entry.end;
    }
    return result;
}

/// The probability that the value is under `limit`.
double shareBelow(double limit, Normal normal) {
    return std::erfc((normal.mean - limit) / std::sqrt(2 * normal.variance)) / 2;
}

/// By window, how many of the moments that someone reacted to are expected to touch it.
Series momentsSeen(const std::vector<Window>& windows, const std::vector<Moment>& moments) {
    constexpr double tailSd = 4;
    Series seen(windows.size(), 0.0);
    for (const Moment& moment : moments) {
        const Time from = fromSeconds(moment.start.mean - tailSd * std::sqrt(moment.start.variance));
        const double to = moment.end.mean + tailSd * std::sqrt(moment.end.variance);
        auto window = std::ranges::upper_bound(windows, from, {}, [](const Window& each) { return each.time.end; });
        for (; window != windows.end() && toSeconds(window->time.start) < to; ++window) {
            seen[window - windows.begin()] += moment.probability *
                                              shareBelow(toSeconds(window->time.end), moment.start) *
                                              (1 - shareBelow(toSeconds(window->time.start), moment.end));
        }
    }
    return seen;
}

void weighWindows(GoldStandard::Vote& vote, const std::vector<Moment>& moments, const MomentModel& model,
                  const GoldStandard& gold) {
    std::vector<BySalience> hitRates;
    std::ranges::transform(vote.voters, std::back_inserter(hitRates),
                           [&](std::size_t rater) { return model.hitRates(rater); });
    const auto missedByAll = [&](const Window& window) {
        BySalience missed{1, 1, 1};
        for (std::size_t voter = 0; voter < vote.voters.size(); ++voter) {
            if (window.absent == 0 ||
                presenceOver(gold.panel.presence[vote.voters[voter]], window.columns) != missingLabel) {
                for (std::size_t level = 0; level < salienceLevels; ++level) {
                    missed[level] *= 1 - hitRates[voter][level];
                }
            }
        }
        return meanOfRated(missed);
    };
    const double missedByEveryVoter = missedByAll({});
    const Series seen = momentsSeen(vote.windows, moments);
    for (std::size_t index = 0; index < vote.windows.size(); ++index) {
        if (Window& window = vote.windows[index]; window.absent < std::ssize(vote.voters)) {
            const double unseen = model.momentRate * (gold.momentLength + toSeconds(window.time.length())) *
                                  (window.absent == 0 ? missedByEveryVoter : missedByAll(window));
            // Where nobody moved, only an unseen moment can lie. Otherwise one that ends exactly on a window's edge
            // would make the next window humorous half of the time.
            const double seenHere = window.votes > 0 ? std::min(1.0, seen[index]) : 0;
            window.probability = 1 - (1 - seenHere) * std::exp(-unseen);
            window.decide(window.probability >= gold.recipe.humorFrom, gold.fused);
        }
    }
}

void decideByAnyone(GoldStandard::Vote& vote, const GoldStandard& gold) {
    for (Window& window : vote.windows) {
        if (window.absent < std::ssize(vote.voters)) {
            window.decide(window.votes > 0, gold.fused);
        }
    }
}

void keepWhatWasLearned(GoldStandard& gold, const MomentModel& model, const std::vector<VideoReactions>& videos) {
    gold.momentLength = std::exp(model.momentLength.mean + model.momentLength.variance / 2);
    for (const VideoReactions& video : videos) {
        for (const VideoReactions::Rater& rater : video.raters) {
            if (video.raters.size() > 1) {
                gold.rates[rater.index] = {meanOfRated(model.hitRates(rater.index)),
                                           60 * model.raters[rater.index].falseAlarms};
            }
        }
    }
}

} // namespace

void holdAlignedVotes(GoldStandard& gold, const Study& study, const Job& job) {
    const Panel& panel = gold.panel;
    const Series lags = appliedLags(panel, study, gold.recipe);
    std::vector<VideoReactions> videos(panel.videos.size());
    parallelFor(videos.size(), [&](std::size_t index) {
        job.checkCancelled();
        videos[index] = reactionsTo(panel.videos[index], gold, study, lags);
    });

    gold.rates.resize(lags.size());
    std::optional<MomentFit> fit;
    if (std::ranges::any_of(videos,
                            [](const auto& video) { return video.raters.size() > 1 && !video.entries.empty(); })) {
        fit = fitMoments(videos, lags.size(), job);
        keepWhatWasLearned(gold, fit->model, videos);
    }

    gold.votes.resize(videos.size());
    parallelFor(videos.size(), [&](std::size_t index) {
        job.checkCancelled();
        GoldStandard::Vote& vote = gold.votes[index];
        std::ranges::transform(videos[index].raters, std::back_inserter(vote.voters), &VideoReactions::Rater::index);
        vote.windows = countVotes(panel, panel.videos[index], vote.voters, gold.recipe, gold.scheme.rate);
        if (fit) {
            weighWindows(vote, fit->moments[index], fit->model, gold);
        } else {
            decideByAnyone(vote, gold);
        }
    });
}

} // namespace droll
