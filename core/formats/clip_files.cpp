#include "core/formats/clip_files.h"

#include "core/formats/timed_text.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

TextTier clipsTierOf(std::vector<TextTier> tiers, const QString& given, const QString& path) {
    std::erase_if(tiers, [](const TextTier& tier) { return !tier.ownTimes && tier.name != elanClipsTier; });
    const QString wanted = given.isEmpty() ? elanClipsTier : given;
    if (const TextTier* named = findTier(tiers, wanted)) {
        return *named;
    }
    if (given.isEmpty() && tiers.size() <= 1) {
        return tiers.empty() ? TextTier() : tiers.front();
    }
    throw Error(Tr::tr("The file has no tier “%1” with times of its own. It has: %2.")
                    .arg(wanted, listSome(tierNames(tiers), 12)),
                Tr::tr("Name the tier “clips” in ELAN, or add #TIER to the path."), path);
}

} // namespace

std::vector<ClipRow> readElanClips(const QString& path, const QString& tier) {
    const TimedTextFile file = readElan(path);
    std::vector<ClipRow> clips;
    for (const TimedText& entry : clipsTierOf(file.tiers, tier, path).entries) {
        if (!entry.aligned || entry.time.start < Time::zero() || entry.time.empty() || entry.time.end > longestVideo) {
            throw Error(Tr::tr("This annotation has no start and later end within the video."),
                        Tr::tr("Align it in ELAN, or choose another tier."), atLine(path, entry.line));
        }
        clips.push_back({file.video, entry.time, {}, entry.line});
    }
    return clips;
}

std::vector<ClipRow> readSubtitleClips(const QString& path) {
    const TimedTextFile file = readSubtitles(path);
    std::vector<ClipRow> clips;
    for (const TimedText& cue : file.tiers.front().entries) {
        if (!cue.time.empty()) {
            clips.push_back({file.video, cue.time, {}, cue.line});
        }
    }
    return clips;
}

} // namespace droll
