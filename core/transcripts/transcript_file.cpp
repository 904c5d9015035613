#include "core/transcripts/transcript_file.h"

#include "core/formats/table_limits.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/transcripts/spoken_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace droll {
namespace {

enum class TierKind : std::uint8_t { NotSpeech, Unknown, Utterances, Words };

TierKind kindOfTier(const TextTier& tier) {
    const auto named = [&](const char* pattern) {
        return tier.name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    // The last ones are the tiers of Droll's own ELAN export.
    if (named(R"(\b(phone(me|tic)?s?|phon|ipa|mau|kan|pos|ref|ft|ge)\b|syll|gloss|morph|transla|übersetz|gest|)"
              R"(comment|kommentar|^(clips|notes|rulings)\b|^gold |^rater: )")) {
        return TierKind::NotSpeech;
    }
    if (named(R"((^|[^a-z])(words?|wort|wörter|ort|tokens?)($|[^a-z]))")) {
        return TierKind::Words;
    }
    return named(R"(trans[ck]ri|utter|sentence|phrase|speech|ortho|text|\btx\b)") ? TierKind::Utterances
                                                                                  : TierKind::Unknown;
}

qsizetype lettersOfTier(const TextTier& tier) {
    qsizetype letters = 0;
    for (const TimedText& entry : tier.entries) {
        letters += entry.text.size();
    }
    return letters;
}

/// By the spaces, before any word takes memory of its own.
void requireFewWords(const std::vector<const TextTier*>& tiers, const QString& path) {
    std::size_t words = 0;
    for (const TextTier* tier : tiers) {
        for (const TimedText& entry : tier->entries) {
            words += static_cast<std::size_t>(entry.text.simplified().count(' ')) + 1;
        }
    }
    if (words > mostTranscriptWords) {
        throw Error(Tr::tr("The transcript has more than %1 million words.").arg(mostTranscriptWords / 1'000'000),
                    Tr::tr("Choose another file."), path);
    }
}

Time timeCoveredBy(const std::vector<const TextTier*>& tiers) {
    std::vector<TimeRange> spans;
    for (const TextTier* tier : tiers) {
        std::ranges::transform(tier->entries, std::back_inserter(spans), &TimedText::time);
    }
    Time covered{};
    for (const TimeRange& span : mergeOverlapping(std::move(spans))) {
        covered += span.length();
    }
    return covered;
}

} // namespace

QStringList TranscriptFile::namePatterns() {
    return {"*.srt", "*.vtt", "*.TextGrid", "*.eaf"};
}

TranscriptFile::TranscriptFile(const QString& path) : path_(path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    subtitles_ = suffix != "eaf" && suffix != "textgrid";
    file_ = subtitles_ ? readSubtitles(path) : suffix == "eaf" ? readElan(path) : readTextGrid(path);
    if (!subtitles_) {
        for (TextTier& tier : file_.tiers) {
            std::erase_if(tier.entries, [](const TimedText& entry) { return !isSpeech(entry); });
        }
    }
    std::erase_if(file_.tiers, [](const TextTier& tier) { return tier.entries.empty(); });
    if (file_.tiers.empty()) {
        throw Error(Tr::tr("The file holds no text with times."),
                    Tr::tr("Choose an SRT, WebVTT, TextGrid or ELAN file. A plain text gets its times by aligning."),
                    path);
    }
    // Praat lets tiers share a name.
    QStringList taken;
    for (TextTier& tier : file_.tiers) {
        const QString name = tier.name;
        for (int number = 2; taken.contains(tier.name); ++number) {
            tier.name = QString("%1 (%2)").arg(name, QString::number(number));
        }
        taken.append(tier.name);
    }
}

QStringList TranscriptFile::likelyTiers() const {
    std::vector<const TextTier*> ranked;
    std::ranges::transform(file_.tiers, std::back_inserter(ranked), [](const TextTier& tier) { return &tier; });
    std::ranges::stable_sort(ranked, std::greater(), [](const TextTier* tier) {
        return std::tuple(kindOfTier(*tier), tier->ownTimes, lettersOfTier(*tier));
    });
    const TierKind best = kindOfTier(*ranked.front());
    std::vector<const TextTier*> chosen;
    QStringList names;
    for (const TextTier* tier : ranked) {
        if (kindOfTier(*tier) != best || best == TierKind::NotSpeech) {
            break;
        }
        // A translation lies on what it translates, while another speaker mostly fills the gaps.
        const Time before = timeCoveredBy(chosen);
        chosen.push_back(tier);
        if (2 * (timeCoveredBy(chosen) - before) >= timeCoveredBy({tier})) {
            names.append(tier->name);
        } else {
            chosen.pop_back();
        }
    }
    return names;
}

Transcript TranscriptFile::transcript(const QStringList& tiers) const {
    const QString offered = listSome(this->tiers(), 12);
    std::vector<const TextTier*> chosen;
    for (const QString& name : tiers.isEmpty() || subtitles_ ? likelyTiers() : tiers) {
        const TextTier* tier = findTier(file_.tiers, name);
        if (tier == nullptr) {
            throw Error(Tr::tr("The file has no tier “%1” with text. It has: %2.").arg(name, offered),
                        Tr::tr("Choose one of these."), path_);
        }
        if (std::ranges::count(chosen, tier) == 0) {
            chosen.push_back(tier);
        }
    }
    if (chosen.empty()) {
        throw Error(Tr::tr("No tier of the file looks like speech. It has: %1.").arg(offered),
                    Tr::tr("If one is, choose it with --tier."), path_);
    }
    requireFewWords(chosen, path_);
    Transcript transcript{Transcript::Origin::Imported, QFileInfo(path_).fileName()};
    for (const TextTier* tier : chosen) {
        std::ranges::move(splitSentences(subtitles_ ? wordsOfCues(tier->entries) : wordsOfTier(*tier, path_)),
                          std::back_inserter(transcript.sentences));
    }
    if (transcript.sentences.empty()) {
        throw Error(Tr::tr("The subtitles hold no spoken words."), Tr::tr("Choose another file."), path_);
    }
    std::ranges::stable_sort(transcript.sentences, {}, [](const Sentence& sentence) { return sentence.time.start; });
    return transcript;
}

} // namespace droll
