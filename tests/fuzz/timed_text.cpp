#include "core/formats/clips.h"
#include "core/transcripts/captions.h"
#include "core/transcripts/transcript_file.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

namespace droll::fuzz {
namespace {

void requireTranscript(const Transcript& transcript) {
    require(!transcript.sentences.empty(), "A transcript has a sentence.");
    require(std::ranges::is_sorted(transcript.sentences, {}, [](const Sentence& one) { return one.time.start; }),
            "Sentences are sorted.");
    for (const Sentence& sentence : transcript.sentences) {
        requireInVideo(sentence.time);
        require(!sentence.words.empty(), "A sentence has a word.");
        for (const SpokenWord& word : sentence.words) {
            requireInVideo(word.time);
            require(!word.text.isEmpty() && !word.text.contains(' '), "A word has letters and no space.");
        }
    }
}

/// Reads the file as a transcript, and exports that.
bool acceptsTranscript(const QString& path, Scratch& scratch) {
    Transcript transcript;
    if (!accepts([&] { transcript = TranscriptFile(path).transcript(); })) {
        return false;
    }
    requireTranscript(transcript);
    const auto roundsPastLimit = [](const Sentence& one) {
        return one.time.end > longestVideo - std::chrono::seconds(1);
    };
    if (std::ranges::any_of(transcript.sentences, roundsPastLimit)) {
        return true;
    }
    const QString exported = scratch.write("exported.vtt", transcriptBytes(transcript, "vtt"));
    require(accepts([&] {
                require(readSubtitles(exported).tiers.front().entries.size() == captionsOf(transcript).size(),
                        "Each caption is read back as one cue.");
            }),
            "Exported subtitles can be read.");
    return true;
}

bool acceptsClipsOrTranscript(const QString& name, const QByteArray& input) {
    Scratch scratch;
    const QString path = scratch.write(name, input);
    const bool clips = accepts([&] { std::ranges::for_each(readClips(path), requireInVideo, &ClipRow::range); });
    return acceptsTranscript(path, scratch) || clips;
}

} // namespace

bool subtitles(const QByteArray& input) {
    return acceptsClipsOrTranscript("video01.en.srt", input);
}

bool elan(const QByteArray& input) {
    return acceptsClipsOrTranscript("video01.eaf", input);
}

bool textGrid(const QByteArray& input) {
    Scratch scratch;
    return acceptsTranscript(scratch.write("video01.TextGrid", input), scratch);
}

} // namespace droll::fuzz
