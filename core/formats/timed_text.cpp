#include "core/formats/timed_text.h"

#include "core/formats/table_limits.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

#include <QFileInfo>

#include <algorithm>
#include <iterator>

namespace droll {

void requireTimedTextSize(const QString& path) {
    if (QFileInfo(path).size() > largestTimedTextMegabytes << 20 && !hasMediaExtension(path)) {
        throw Error(Tr::tr("The file is larger than %1 MB.").arg(largestTimedTextMegabytes),
                    Tr::tr("Choose another file."), path);
    }
}

QStringList tierNames(const std::vector<TextTier>& tiers) {
    QStringList names;
    std::ranges::transform(tiers, std::back_inserter(names), &TextTier::name);
    return names;
}

const TextTier* findTier(const std::vector<TextTier>& tiers, const QString& name) {
    auto found = std::ranges::find(tiers, name, &TextTier::name);
    if (found == tiers.end()) {
        found = std::ranges::find_if(tiers, [&](const TextTier& tier) {
            return canonicalName(tier.name).compare(canonicalName(name), Qt::CaseInsensitive) == 0;
        });
    }
    return found == tiers.end() ? nullptr : &*found;
}

} // namespace droll
