#include "core/formats/timed_text.h"

#include "core/model/text.h"

#include <algorithm>
#include <iterator>

namespace droll {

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
