#include "core/speech/anchors.h"

#include <algorithm>
#include <map>

namespace droll::speech {
namespace {

/// Equal pairs of neighbouring words get equal numbers. Single words would match all over a text.
class PairNumbers {
public:
    [[nodiscard]] std::vector<int> of(const std::vector<Spelling>& words) {
        std::vector<int> pairs;
        pairs.reserve(words.size());
        for (std::size_t word = 1; word < words.size(); ++word) {
            const int next = static_cast<int>(numbers_.size());
            pairs.push_back(numbers_.try_emplace({words[word - 1], words[word]}, next).first->second);
        }
        return pairs;
    }

private:
    std::map<std::pair<Spelling, Spelling>, int> numbers_;
};

/// For each k, the length of the longest subsequence that `one` shares with the first k of `other`.
std::vector<int> sharedLengths(const std::vector<int>& one, const std::vector<int>& other, const Job& job) {
    std::vector<int> lengths(other.size() + 1);
    for (const int value : one) {
        job.checkCancelled();
        int diagonal = 0;
        for (std::size_t index = 0; index < other.size(); ++index) {
            const int above = lengths[index + 1];
            lengths[index + 1] = value == other[index] ? diagonal + 1 : std::max(above, lengths[index]);
            diagonal = above;
        }
    }
    return lengths;
}

/// A longest common subsequence in linear memory (Hirschberg 1975). `offset` is where the two spans begin.
void appendShared(std::span<const int> written, std::span<const int> heard, Anchor offset, std::vector<Anchor>& shared,
                  const Job& job) {
    if (written.empty() || heard.empty()) {
        return;
    }
    if (written.size() == 1) {
        if (const auto found = std::ranges::find(heard, written.front()); found != heard.end()) {
            shared.push_back({offset.written, offset.heard + static_cast<std::size_t>(found - heard.begin())});
        }
        return;
    }
    const std::span<const int> early = written.first(written.size() / 2);
    const std::span<const int> late = written.subspan(early.size());
    std::vector<int> totals = sharedLengths({early.begin(), early.end()}, {heard.begin(), heard.end()}, job);
    const std::vector<int> after = sharedLengths({late.rbegin(), late.rend()}, {heard.rbegin(), heard.rend()}, job);
    std::transform(totals.begin(), totals.end(), after.rbegin(), totals.begin(), std::plus());
    const auto cut = static_cast<std::size_t>(std::ranges::max_element(totals) - totals.begin());
    appendShared(early, heard.first(cut), offset, shared, job);
    appendShared(late, heard.subspan(cut), {offset.written + early.size(), offset.heard + cut}, shared, job);
}

} // namespace

std::vector<Anchor> findAnchors(const std::vector<Spelling>& written, const std::vector<Spelling>& heard,
                                const Job& job) {
    constexpr std::size_t fewestLetters = 12;
    PairNumbers numbers;
    std::vector<Anchor> pairs;
    appendShared(numbers.of(written), numbers.of(heard), {}, pairs, job);
    std::vector<Anchor> anchors;
    for (std::size_t first = 0, end = 0; first < pairs.size(); first = end) {
        const Anchor start = pairs[first];
        std::size_t letters = written[start.written].size();
        for (; end < pairs.size() && pairs[end] == Anchor{start.written + end - first, start.heard + end - first};
             ++end) {
            letters += written[pairs[end].written + 1].size();
        }
        for (std::size_t word = 0; letters >= fewestLetters && word <= end - first; ++word) {
            const Anchor anchor{start.written + word, start.heard + word};
            if (anchors.empty() || (anchor.written > anchors.back().written && anchor.heard > anchors.back().heard)) {
                anchors.push_back(anchor);
            }
        }
    }
    return anchors;
}

} // namespace droll::speech
