#include "core/transcripts/transcript_file.h"
#include "tests/support/testing.h"

#include <QFileInfo>

using namespace std::chrono_literals;

namespace droll {

class RealTranscriptsTest : public QObject {
    Q_OBJECT

    static TranscriptFile real(const QString& name) {
        return TranscriptFile(testing::sharedPath("data/transcripts/" + name));
    }

private slots:
    void initTestCase() { DROLL_NEED_SHARED(); }

    void anAlignersGridGivesItsWords() {
        const Transcript transcript = real("acoustic_corpus.TextGrid").transcript();
        QCOMPARE(transcript.words().front(), (SpokenWord{"this", {1050ms, 1200ms}}));
        QCOMPARE(transcript.sentences[2].text(), "we're just saying some words");
        QCOMPARE(transcript.sentences[2].time, (TimeRange{14870ms, 17190ms}));
    }

    void twoSpeakersAreJoined() {
        const Transcript transcript = real("michaelandsickmichael_short_tg.TextGrid").transcript();
        QCOMPARE(transcript.sentences.size(), 7U);
        QVERIFY(transcript.sentences[0].text().endsWith("but who cares"));
    }

    void utf16KeepsItsAccents() {
        QVERIFY(real("vietnamese.TextGrid").transcript().text().endsWith("trâu rông ngoài rừng\n"));
    }

    void captionsGiveSentences() {
        const Transcript german = real("wwa_captions_de.vtt").transcript();
        QCOMPARE(german.sentences[0].text(), "Sie wollen Menschen erreichen.");
        QCOMPARE(german.sentences[1].time, (TimeRange{10792ms, 18561ms}));
        DROLL_CONTAINS(german.text(), "diese kennen Sie – durch Ihre Website.\n");
        QCOMPARE(real("wwa_captions_en.vtt").transcript().sentences[0].text(), "You want these people.");
    }
};

DROLL_TEST(RealTranscriptsTest);

} // namespace droll

#include "real_transcripts_test.moc"
