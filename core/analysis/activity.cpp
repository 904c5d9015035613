#include "core/analysis/activity.h"

namespace droll {

std::size_t countEpisodes(Labels presence) {
    std::size_t episodes = 0;
    for (std::size_t frame = 0; frame < presence.size(); ++frame) {
        episodes += static_cast<std::size_t>(presence[frame] == 1 && (frame == 0 || presence[frame - 1] != 1));
    }
    return episodes;
}

std::vector<Activity> computeActivity(const GoldStandard& gold) {
    const Panel& panel = gold.panel;
    const double hertz = gold.scheme.rate.hertz();
    const auto isRated = [](Label label) { return label != missingLabel; };
    std::vector<Activity> activities;
    for (const Labels presence : panel.presence) {
        Activity& activity = activities.emplace_back();
        double episodes = 0;
        for (const Panel::Video& video : panel.videos) {
            activity.takes += static_cast<std::size_t>(
                std::ranges::any_of(presence.subspan(video.columns.first, video.columns.count), isRated));
            for (const Panel::Clip& clip : video.clips) {
                episodes +=
                    static_cast<double>(countEpisodes(presence.subspan(clip.columns.first, clip.columns.count)));
            }
        }
        const auto rated = static_cast<double>(std::ranges::count_if(presence, isRated));
        const auto active = static_cast<double>(std::ranges::count(presence, 1));
        activity.rated = rated / static_cast<double>(panel.width);
        if (rated > 0) {
            activity.active = active / rated;
            activity.episodesPerMinute = episodes / (rated / hertz / 60);
        }
        if (episodes > 0) {
            activity.episodeSeconds = active / hertz / episodes;
        }
    }
    return activities;
}

} // namespace droll
