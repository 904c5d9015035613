#include "core/transcripts/captions.h"
#include "core/transcripts/search.h"
#include "core/transcripts/transcript_file.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

#include <random>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class TranscriptFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    TranscriptFile file(const QString& name, const QByteArray& bytes) {
        return TranscriptFile(writeFile(folder_.filePath(name), bytes));
    }

    static Transcript said(const std::vector<std::pair<QString, TimeRange>>& cues) {
        std::vector<SpokenWord> words;
        for (const auto& [text, span] : cues) {
            std::ranges::move(wordsWithin(text, span), std::back_inserter(words));
        }
        return {{}, {}, splitSentences(words)};
    }

    /// A short TextGrid whose tiers have an interval of one second for each part of their text.
    static QByteArray grid(const std::vector<std::pair<QByteArray, QByteArray>>& tiers) {
        QByteArray text = "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n0\n9\n<exists>\n" +
                          QByteArray::number(std::ssize(tiers)) + '\n';
        for (const auto& [name, parts] : tiers) {
            text += "\"IntervalTier\"\n\"" + name + "\"\n0\n9\n" + QByteArray::number(parts.count('|') + 1) + '\n';
            for (int second = 0; const QByteArray& part : parts.split('|')) {
                text += QByteArray::number(second) + '\n' + QByteArray::number(second + 1) + "\n\"" + part + "\"\n";
                ++second;
            }
        }
        return text;
    }

private slots:
    void punctuationEndsSentences() {
        const Transcript transcript = said({{"Dr. Kurz traf z.B. in der 89. Minute. Na... und", {0s, 4s}},
                                            {"dann? „Tor!“ Es steht 2:1. Danke", {5s, 9s}},
                                            {"Bitte.", {20s, 21s}}});
        QCOMPARE(transcript.text(),
                 "Dr. Kurz traf z.B. in der 89. Minute.\nNa... und dann?\n„Tor!“\nEs steht 2:1.\nDanke\nBitte.\n");
        QCOMPARE(transcript.sentences[0].time, (TimeRange{0s, fromSeconds(4.0 * 38 / 48)}));
        QCOMPARE(transcript.sentences[1].time.start, transcript.sentences[0].time.end);
    }

    void pausesEndSentencesWithoutPunctuation() {
        QCOMPARE(said({{"who", {0s, 1s}}, {"cares", {1100ms, 2s}}, {"um", {2500ms, 3s}}}).text(), "who cares\num\n");
        std::vector<std::pair<QString, TimeRange>> breathless;
        breathless.reserve(100);
        for (int word = 0; word < 100; ++word) {
            breathless.push_back({"la", {word * 1s + (word == 45 ? 200ms : 0ms), (word + 1) * 1s}});
        }
        QCOMPARE(said(breathless).sentences.size(), 2U);
        QCOMPARE(said(breathless).sentences[0].words.size(), 45U);
    }

    void aLaughInsideASentenceIsLeftOut() {
        const QByteArray srt = "1\n00:00:01,000 --> 00:00:04,000\n"
                               "Gut ((lacht)) so *Gelächter*, we laughed (I think) a lot (both laugh).\n";
        QCOMPARE(file("a.srt", srt).transcript().text(), "Gut so, we laughed (I think) a lot.\n");
    }

    void subtitlesLoseTheirMarkup() {
        const QByteArray srt =
            "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}- <i>Sch&ouml;n</i>, 1 < 2 &amp; 3\n\n[lacht] so.\n\n"
            "2\n00:00:03,000 --> 00:00:04,000\n(Gelächter)\n\n3\n00:00:04,000 --> 00:00:05,000\n42\n";
        for (const char* lineEnd : {"\n", "\r\n", "\r", "\r\r\n", "\n\n"}) {
            const Transcript transcript = file("a.de.srt", QByteArray(srt).replace("\n", lineEnd)).transcript();
            QCOMPARE(captionsOf(transcript),
                     (std::vector<Caption>{{{1s, 2s}, "Schön, 1 < 2 & 3 so."}, {{4s, 5s}, "42"}}));
        }
        QCOMPARE(file("a.vtt", "WEBVTT\n\nintro\n00:01.000 --> 00:02.000 line:0\n<v A>Hi&nbsp;there&#33;\n\nNOTE x\n\n"
                               "next\n00:02.000 --> 00:03.000\nBye.\n")
                     .transcript()
                     .text(),
                 "Hi there!\nBye.\n");
    }

    void rollingCaptionsGiveEachWordOnceWithItsTime() {
        const Transcript transcript =
            file("a.vtt", "WEBVTT\n\n00:00.000 --> 00:02.000\n \nwe<00:00:01.000><c> won</c>\n\n"
                          "00:02.000 --> 00:02.010\nwe won\n \n\n"
                          "00:02.010 --> 00:04.000\nwe won\nthe<00:00:03.000><c> cup</c>\n")
                .transcript();
        QCOMPARE(
            transcript.words(),
            (std::vector<SpokenWord>{{"we", {0s, 1s}}, {"won", {1s, 2s}}, {"the", {2010ms, 3s}}, {"cup", {3s, 4s}}}));
    }

    void aLongTextGridReadsInAnyEncoding() {
        const QString text =
            "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = 0\nxmax = 2\n"
            "tiers? <exists>\nsize = 2\nitem []:\n item [1]:\n class = \"TextTier\"\n name = \"bell\"\n"
            " xmin = 0\n xmax = 2\n points: size = 1\n points [1]:\n number = 1\n mark = \"ding\"\n"
            " item [2]:\n class = \"IntervalTier\" ! 7 \"x\"\n name = \"A\"\n xmin = 0\n xmax = 2\n"
            " intervals: size = 1\n intervals [1]:\n xmin = 5e-1\n xmax=2\n text = \"\"\"Köln\"\"\n[2]!\"\n";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16BE, QStringEncoder::Utf16LE, QStringEncoder::Latin1}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            QCOMPARE(file("a.TextGrid", bytes).transcript().words(),
                     (std::vector<SpokenWord>{{"\"Köln\"", {500ms, 2s}}, {"[2]!", {500ms, 2s}}}));
        }
    }

    void theLikelyTiersAreTheSpeakers() {
        const auto likely = [&](const std::vector<std::pair<QByteArray, QByteArray>>& tiers) {
            return file("a.TextGrid", grid(tiers)).likelyTiers();
        };
        QCOMPARE(likely({{"phones", "HH|AY1|sp"}, {"words", "hi|sil"}}), QStringList{"words"});
        QCOMPARE(likely({{"coach", "Guten Tag||Nein"}, {"english", "Hello||No"}, {"press", "|Ja?|"}}),
                 (QStringList{"coach", "press"}));
        const TranscriptFile two = file("a.TextGrid", grid({{"A", "One.||Three."}, {"A", "|Two.|"}, {"empty", "|"}}));
        QCOMPARE(two.transcript().text(), "One.\nTwo.\nThree.\n");
        QCOMPARE(two.transcript({"a (2)"}).text(), "Two.\n");
        DROLL_CONTAINS(errorOf([&] { (void)two.transcript({"empty"}); }), "It has: A, A (2).");
        DROLL_CONTAINS(errorOf([&] {
                           (void)file("a.TextGrid", grid({{"gold humor", "affiliative"}})).transcript();
                       }),
                       "looks like speech");
    }

    void elanAnnotationsInheritTheirTimes() {
        const auto annotation = [](const QByteArray& kind, const QByteArray& attributes, const QByteArray& text) {
            return "<ANNOTATION><" + kind + "_ANNOTATION " + attributes + "><ANNOTATION_VALUE>" + text +
                   "</ANNOTATION_VALUE></" + kind + "_ANNOTATION></ANNOTATION>";
        };
        const TranscriptFile elan = file(
            "a.eaf",
            "<ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL='file:///v.mp4' TIME_ORIGIN='500'/></HEADER>"
            "<TIME_ORDER><TIME_SLOT TIME_SLOT_ID='a' TIME_VALUE='500'/><TIME_SLOT TIME_SLOT_ID='b'/>"
            "<TIME_SLOT TIME_SLOT_ID='c' TIME_VALUE='2500'/></TIME_ORDER><TIER TIER_ID='tx@A'>" +
                annotation("REF", "ANNOTATION_ID='2' ANNOTATION_REF='1'", "Good day.") +
                "</TIER><TIER TIER_ID='ref@A'>" +
                annotation("ALIGNABLE", "ANNOTATION_ID='1' TIME_SLOT_REF1='a' TIME_SLOT_REF2='c'", "interview.0001") +
                "</TIER><TIER TIER_ID='parts'>" +
                annotation("ALIGNABLE", "ANNOTATION_ID='3' TIME_SLOT_REF1='a' TIME_SLOT_REF2='b'", "Good") +
                annotation("ALIGNABLE", "ANNOTATION_ID='4' TIME_SLOT_REF1='b' TIME_SLOT_REF2='c'", "day.") +
                "</TIER></ANNOTATION_DOCUMENT>");
        const std::vector<SpokenWord> words{{"Good", {1s, 3s}}, {"day.", {1s, 3s}}};
        QCOMPARE(elan.video(), "v.mp4");
        QCOMPARE(elan.likelyTiers(), QStringList{"tx@A"});
        QCOMPARE(elan.transcript().words(), words);
        QCOMPARE(elan.transcript({"parts"}).words(), words);
    }

    void badFilesSayWhy() {
        const auto errorWith = [&](const QString& name, const QByteArray& bytes) {
            return errorOf([&] { (void)file(name, bytes).transcript(); });
        };
        const QByteArray good = grid({{"A", "one|two"}});
        DROLL_CONTAINS(errorWith("a.txt", "Just words.\n"), "no text with times");
        DROLL_CONTAINS(errorWith("a.srt", "1\n00:00:01,000 -> 00:00:02,000\nHi\n"), "line 2");
        DROLL_CONTAINS(errorWith("a.srt", "1\n00:00:01,000 --> 00:00:02,000\n[music]\n"), "no spoken words");
        DROLL_CONTAINS(errorWith("a.TextGrid", "ooBinaryFile\x08TextGrid"), "not a TextGrid");
        DROLL_CONTAINS(errorWith("a.TextGrid", QByteArray(good).replace("\n1\n2\n", "\n3\n2\n")), "line 16");
        DROLL_CONTAINS(errorWith("a.TextGrid", QByteArray(good).replace("\n1\n2\n", "\n1,5\n2\n")), "line 16");
        DROLL_CONTAINS(errorWith("a.TextGrid", good + "2\n3\n\"three\"\n"), "line 19");
        for (qsizetype size = 0; size < good.size() - 1; ++size) {
            QVERIFY(!errorWith("a.TextGrid", good.left(size)).isEmpty());
        }
    }

    void exportedSubtitlesComeBackTheSame() {
        std::mt19937 random(1);
        const QStringList vocabulary{"ja", "Köln.", "R&B", "wirklich?", "😀", "1<2", "%1", "Mannschaftsleistung,"};
        std::vector<std::pair<QString, TimeRange>> cues;
        for (Time start = 59min; cues.size() < 200; start += 2s) {
            QString text;
            for (unsigned words = 2 + random() % 3; words > 0; --words) {
                text += vocabulary[static_cast<int>(random() % 8)] + ' ';
            }
            cues.push_back({text, {start, start + 1ms * (500 + random() % 1500)}});
        }
        const Transcript transcript = said(cues);
        for (const QString format : {"srt", "vtt"}) {
            QCOMPARE(file("a." + format, transcriptBytes(transcript, format)).transcript().sentences,
                     transcript.sentences);
        }
    }

    void timedWordsAreCaptionedBySentenceInReadablePieces() {
        QCOMPARE(transcriptBytes(said({{"We", {0s, 1s}}, {"won.", {1s, 2s}}, {"Yes.", {2s, 3s}}}), "srt"),
                 "1\n00:00:00,000 --> 00:00:02,000\nWe won.\n\n2\n00:00:02,000 --> 00:00:03,000\nYes.\n\n");
        const QString half = QString("word ").repeated(15).trimmed();
        QCOMPARE(captionsOf(said({{half + ' ' + half, {0s, 30s}}})),
                 (std::vector<Caption>{{{0s, 15s}, half}, {{15s, 30s}, half}}));
    }

    void searchIgnoresCaseAccentsAndPunctuation() {
        const TranscriptIndex index(said(
            {{"Größe?", {0s, 1s}}, {"–", {1s, 2s}}, {"Ja,", {2s, 3s}}, {"Top-Café.", {3s, 4s}}, {"Jaja", {4s, 5s}}}));
        const auto times = [&](const QString& phrase) {
            std::vector<TimeRange> found;
            std::ranges::transform(index.find(phrase), std::back_inserter(found), &TranscriptHit::time);
            return found;
        };
        QCOMPARE(times("GROSSE  ja"), (std::vector<TimeRange>{{0s, 3s}}));
        QCOMPARE(times("ja"), (std::vector<TimeRange>{{2s, 3s}, {4s, 5s}}));
        QCOMPARE(times("top cafe"), (std::vector<TimeRange>{{3s, 4s}}));
        QVERIFY(times("?").empty());
    }
};

DROLL_TEST(TranscriptFilesTest);

} // namespace droll

#include "transcript_files_test.moc"
