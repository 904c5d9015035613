#include "core/speech/placement.h"

#include <algorithm>

namespace droll::speech {
namespace {

// Chosen so that a word is placed where about half of its letters are heard, and never in silence.
constexpr int costOfUnsaidLetter = 6 * LetterCosts::unit;
constexpr int costOfUnwrittenStep = 3 * LetterCosts::unit;
constexpr int costOfPauseInWord = 1;
constexpr int clearCostPerLetter = 3 * LetterCosts::unit;

/// A state of connectionist temporal classification (Graves et al. 2006). The states of a word are the gap before it,
/// and then its letters with a blank between each two.
struct PathState {
    enum class Kind : std::uint8_t { Gap, Letter, Blank };

    Kind kind = Kind::Gap;
    std::size_t word = 0;
    std::size_t column = 0;
    bool mayJump = false; ///< From the letter before, with no blank between.
};

/// How a state was reached. The first three are also the number of states that the path went on by.
enum PathMove : std::uint8_t { Stayed, Advanced, Jumped, LeftOutWord };

/// Viterbi's algorithm over all rows and states.
class WordPath {
public:
    WordPath(std::span<const Spelling> words, const LetterCosts& costs, RowRange rows)
        : words_(words), costs_(costs), rows_(rows) {
        for (std::size_t word = 0; word < words.size(); ++word) {
            const Spelling& letters = words[word];
            if (!letters.empty()) {
                states_.push_back({PathState::Kind::Gap, word});
            }
            for (std::size_t letter = 0; letter < letters.size(); ++letter) {
                if (letter > 0) {
                    states_.push_back({PathState::Kind::Blank, word});
                }
                states_.push_back({PathState::Kind::Letter, word, letters[letter],
                                   letter > 0 && letters[letter] != letters[letter - 1]});
            }
        }
        states_.push_back({PathState::Kind::Gap, words.size()});
    }

    [[nodiscard]] std::vector<Placement> find(const Job& job) {
        // One more row, of no sound, lets the path leave a word that ends on the last.
        moves_.resize((rows_.size() + 1) * states_.size());
        std::vector<std::int64_t> totals(states_.size(), unreached);
        totals.front() = 0;
        leaveOutWords(totals, {});
        for (std::size_t row = 0; row <= rows_.size(); ++row) {
            job.checkCancelled();
            const std::span<PathMove> moves = std::span(moves_).subspan(row * states_.size(), states_.size());
            advance(totals, rows_.first + row, moves);
            leaveOutWords(totals, moves);
        }
        return traceBack();
    }

private:
    static constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max() / 2;

    [[nodiscard]] int costOf(const PathState& state, std::size_t row) const {
        if (row == rows_.end) {
            return 0;
        }
        if (state.kind == PathState::Kind::Letter) {
            return costs_.ofLetter(row, state.column);
        }
        return state.kind == PathState::Kind::Gap
                   ? std::min(costs_.ofNoLetter(row), costOfUnwrittenStep)
                   : std::min(costs_.ofNoLetter(row), costOfUnsaidLetter) + costOfPauseInWord;
    }

    /// The gap before the word that ends at this gap.
    [[nodiscard]] std::size_t gapBefore(std::size_t gap) const {
        return gap - 2 * words_[states_[gap - 1].word].size();
    }

    void advance(std::vector<std::int64_t>& totals, std::size_t row, std::span<PathMove> moves) const {
        for (std::size_t state = states_.size(); state-- > 0;) {
            if (state > 0 && totals[state - 1] < totals[state]) {
                totals[state] = totals[state - 1];
                moves[state] = Advanced;
            }
            if (states_[state].mayJump && totals[state - 2] < totals[state]) {
                totals[state] = totals[state - 2];
                moves[state] = Jumped;
            }
            totals[state] += costOf(states_[state], row);
        }
    }

    void leaveOutWords(std::vector<std::int64_t>& totals, std::span<PathMove> moves) const {
        for (std::size_t gap = 0; gap + 1 < states_.size();) {
            const std::size_t letters = words_[states_[gap].word].size();
            const std::int64_t total = totals[gap] + static_cast<std::int64_t>(letters) * costOfUnsaidLetter;
            gap += 2 * letters;
            if (total < totals[gap]) {
                totals[gap] = total;
                if (!moves.empty()) {
                    moves[gap] = LeftOutWord;
                }
            }
        }
    }

    [[nodiscard]] std::vector<Placement> traceBack() const {
        std::vector<Placement> placements(words_.size());
        std::vector<std::size_t> misfits(words_.size());
        std::size_t state = states_.size() - 1;
        for (std::size_t index = rows_.size() + 1; index-- > 0;) {
            while (moves_[index * states_.size() + state] == LeftOutWord) {
                state = gapBefore(state);
            }
            if (const PathState& now = states_[state]; now.kind != PathState::Kind::Gap) {
                const std::size_t row = rows_.first + index;
                RowRange& rows = placements[now.word].rows;
                rows = {row, std::max(rows.end, row + 1)};
                misfits[now.word] += static_cast<std::size_t>(costOf(now, row));
            }
            state -= moves_[index * states_.size() + state];
        }
        for (std::size_t word = 0; word < words_.size(); ++word) {
            placements[word].clear =
                placements[word].rows.size() > 0 && misfits[word] <= words_[word].size() * clearCostPerLetter;
        }
        return placements;
    }

    std::span<const Spelling> words_;
    const LetterCosts& costs_;
    RowRange rows_;
    std::vector<PathState> states_;
    std::vector<PathMove> moves_;
};

/// The row by which this share of the rows with a letter has passed.
std::size_t rowAtShare(const LetterCosts& costs, RowRange rows, double share) {
    const std::vector<std::size_t> spoken = costs.rowsWithLetters(rows);
    return spoken.empty() ? rows.first
                          : spoken[static_cast<std::size_t>(share * static_cast<double>(spoken.size() - 1))];
}

} // namespace

std::vector<Placement> placeWords(std::span<const Spelling> words, const LetterCosts& costs, RowRange rows,
                                  const Job& job) {
    constexpr std::size_t mostMoves = 64'000'000;
    const std::size_t letters = lettersIn(words);
    if (letters > 0 && 2 * letters * rows.size() <= mostMoves) {
        return WordPath(words, costs, rows).find(job);
    }
    if (letters == 0 || words.size() == 1) {
        return std::vector<Placement>(words.size());
    }
    const std::span<const Spelling> early = words.first(words.size() / 2);
    const std::size_t cut =
        rowAtShare(costs, rows, static_cast<double>(lettersIn(early)) / static_cast<double>(letters));
    std::vector<Placement> placements = placeWords(early, costs, {rows.first, cut}, job);
    const std::vector<Placement> late = placeWords(words.subspan(early.size()), costs, {cut, rows.end}, job);
    placements.insert(placements.end(), late.begin(), late.end());
    return placements;
}

} // namespace droll::speech
