#include "core/linguistics/structure.h"

#include "core/model/series.h"

#include <algorithm>

namespace droll {
namespace {

double ratioOrMissing(double part, double whole) {
    return whole == 0 ? missing : part / whole;
}

struct PhraseTotals {
    double count = 0;
    double lengths = 0; ///< A phrase inside another counts again.
    double covered = 0; ///< Words in any such phrase.

    PhraseTotals(const Parse& parse, const char* label) {
        std::size_t coveredUntil = 0;
        for (const Parse::Phrase& phrase : parse.phrases) {
            if (phrase.label == label) {
                ++count;
                lengths += static_cast<double>(phrase.end - phrase.first);
                covered += phrase.first >= coveredUntil ? static_cast<double>(phrase.end - phrase.first) : 0;
                coveredUntil = std::max(coveredUntil, phrase.end);
            }
        }
    }
};

/// Over the verb phrases that hold any: the mean length of their noun and prepositional phrases, over their own.
double withinVerbPhrases(const Parse& parse) {
    double sum = 0;
    double count = 0;
    for (auto outer = parse.phrases.begin(); outer != parse.phrases.end(); ++outer) {
        double lengths = 0;
        double inside = 0;
        for (auto inner = outer + 1; outer->label == "VP" && inner != parse.phrases.end() && inner->first < outer->end;
             ++inner) {
            if (inner->label == "NP" || inner->label == "PP") {
                lengths += static_cast<double>(inner->end - inner->first);
                ++inside;
            }
        }
        if (inside > 0) {
            sum += lengths / inside / static_cast<double>(outer->end - outer->first);
            ++count;
        }
    }
    return ratioOrMissing(sum, count);
}

} // namespace

std::array<double, structureNames.size()> structureOf(const Parse& parse) {
    if (parse.words.empty()) {
        std::array<double, structureNames.size()> nothing{};
        nothing.fill(missing);
        return nothing;
    }
    const PhraseTotals np(parse, "NP");
    const PhraseTotals vp(parse, "VP");
    const PhraseTotals pp(parse, "PP");
    const auto words = static_cast<double>(parse.words.size());
    const auto phrases = static_cast<double>(
        std::ranges::count_if(parse.phrases, [](const Parse::Phrase& phrase) { return phrase.label.endsWith('P'); }));
    return {np.count,
            vp.count,
            pp.count,
            PhraseTotals(parse, "SBAR").count,
            ratioOrMissing(np.count, phrases),
            ratioOrMissing(vp.count, phrases),
            ratioOrMissing(pp.count, phrases),
            np.covered / words,
            vp.covered / words,
            pp.covered / words,
            ratioOrMissing(np.lengths, np.count),
            ratioOrMissing(vp.lengths, vp.count),
            ratioOrMissing(pp.lengths, pp.count),
            withinVerbPhrases(parse)};
}

} // namespace droll
