#include "core/demo/story.h"

#include "core/demo/dice.h"
#include "core/demo/script.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>
#include <utility>

using namespace std::chrono_literals;

namespace droll::demo {
namespace {

std::optional<Style> humorOfMark(char mark) {
    // In the order of Style.
    const std::size_t index = std::string_view("FEDA").find(mark);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Style>(index));
}

/// A syllable for each group of vowels.
std::vector<Syllable> syllablesOf(const QString& text, Time start, Dice& dice) {
    std::vector<Syllable> syllables;
    bool inVowels = false;
    for (const QChar letter : text.toLower()) {
        const bool isVowel = QStringView(u"aeiou").contains(letter);
        if (isVowel && !inVowels) {
            const Time end = start + fromSeconds(dice.between(0.17, 0.27));
            syllables.push_back({{std::exchange(start, end), end}, letter.toLatin1()});
        } else if (letter == ' ') {
            start += 30ms;
        } else if (letter == ',' || letter == '.') {
            start += 200ms;
        }
        inVowels = isVowel;
    }
    return syllables;
}

Conference stageScript(const Script& script, std::uint32_t seed) {
    const QString subject = QString("coach%1").arg(script.subject + 1, 2, 10, QChar('0'));
    Conference conference{subject + '_' + script.occasion, subject, script.subject, seed};
    Dice dice(seed);
    Time now = 500ms;
    for (const char* marked : script.lines) {
        Line line{
            .text = QString::fromUtf8(marked + 2), .isQuestion = marked[0] == 'Q', .humor = humorOfMark(marked[0])};
        line.syllables = syllablesOf(line.text, now + 150ms, dice);
        line.time = {now, line.syllables.back().time.end + (line.humor ? 1100ms : 550ms)};
        // Clips lie on the half seconds, as if someone had noted them down.
        const Time end = (line.time.end + 499ms) / 500ms * 500ms;
        if (line.isQuestion) {
            conference.clips.push_back({end, end});
        } else {
            conference.clips.back().end = end;
        }
        now = line.isQuestion ? end : line.time.end + 250ms;
        conference.lines.push_back(std::move(line));
    }
    conference.duration = std::chrono::ceil<std::chrono::seconds>(now + 2s);
    return conference;
}

} // namespace

double Syllable::strengthAt(Time at) const {
    return time.contains(at) ? std::sin(std::numbers::pi * toSeconds(at - time.start) / toSeconds(time.length())) : 0;
}

const Line* Conference::lineAt(Time time) const {
    const auto found = std::ranges::find_if(lines, [time](const Line& line) { return line.time.contains(time); });
    return found == lines.end() ? nullptr : &*found;
}

std::vector<Conference> conferences() {
    std::vector<Conference> all;
    for (const Script& script : scripts()) {
        all.push_back(stageScript(script, static_cast<std::uint32_t>(all.size() + 1)));
    }
    return all;
}

} // namespace droll::demo
