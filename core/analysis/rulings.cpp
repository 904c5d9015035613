#include "core/analysis/rulings.h"

#include <algorithm>

namespace droll {
namespace {

Window ruledWindow(Window window, const Ruling& ruling, const GoldStandard& gold) {
    window.decide(ruling.humor, gold.fused);
    for (std::size_t d = 0; d < gold.fused.size(); ++d) {
        double& value = window.value[d];
        if (ruling.humor && ruling.style != Style::Unclear) {
            value = cornerOf(ruling.style)[d] * (std::abs(value) > 0 ? std::abs(value) : 1);
        }
    }
    return window;
}

} // namespace

void applyRulings(GoldStandard& gold, std::span<const Note> notes) {
    for (const Note& note : notes) {
        const Panel::Video* video = gold.panel.video(note.video);
        if (!note.ruling || video == nullptr || gold.votes.empty()) {
            continue;
        }
        GoldStandard::Vote& vote = gold.votes[video - gold.panel.videos.data()];
        for (std::size_t index = 0; index < vote.windows.size(); ++index) {
            const TimeRange time = vote.windows[index].time;
            if (2 * (std::min(time.end, note.span.end) - std::max(time.start, note.span.start)) > time.length()) {
                vote.ruled[index] = ruledWindow(vote.windows[index], *note.ruling, gold);
            }
        }
    }
}

} // namespace droll
