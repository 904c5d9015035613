#include "core/speech/transcribe.h"
#include "core/speech/transcribe_study.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/add_media.h"
#include "tests/encoders/tiny_models.h"
#include "tests/speech/made_up_speech.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace droll {

using namespace testing;

class TranscribeTest : public QObject {
    Q_OBJECT

    struct SpokenStudy {
        SoundFolder folder;
        QString path = folder.filePath("study.droll");
        StudyFile file = StudyFile::create(path, Scheme::humor());
        ScriptModel listener;
        int modelsOpened = 0;

        void add(const QString& video, const QString& text) {
            const QString script = QString(30, ' ') + (text.isEmpty() ? "" : scriptOf(text)) + QString(30, ' ');
            addMedia(file, {folder.write(soundOf(script), video + ".wav")}, {});
        }

        /// A letter for each video's outcome: transcribed, aligned, kept or failed.
        QString run(TranscribeRequest request = {}, const Job& job = {}) {
            request.openModel = [this] {
                ++modelsOpened;
                return listener.model();
            };
            QString outcomes;
            for (const TranscribedVideo& video : transcribeStudy(file, request, job).videos) {
                outcomes += "takf"[static_cast<int>(video.outcome)];
            }
            return outcomes;
        }

        [[nodiscard]] QString text(const QString& video) const {
            return loadTranscript(file, video).value_or(Transcript()).text().trimmed();
        }
    };

private slots:
    void longSpeechHasNoFaultAtTheSeams() {
        const QStringList words = randomWords(500, 1);
        SoundFolder folder;
        SpeechAudio audio(folder.write(soundOf(QString(20, ' ') + scriptOf(words.join(' ')) + QString(20, ' '))));
        ScriptModel listener;
        QCOMPARE(textsOf(transcribeSpeech(audio, listener.model())), words);
        QVERIFY(listener.windows > 6);
        QVERIFY(listener.longestWindow <= 20UL * SpeechAudio::rate);
    }

    void silenceIsSkippedAndKeepsTheTime() {
        const QString early = QString(500, ' ') + scriptOf("good morning") + QString(3000, ' ');
        SoundFolder folder;
        SpeechAudio audio(folder.write(soundOf(early + scriptOf("thanks") + QString(500, ' '))));
        ScriptModel listener;
        const std::vector<SpokenWord> words = transcribeSpeech(audio, listener.model());
        QCOMPARE(textsOf(words), (QStringList{"good", "morning", "thanks"}));
        DROLL_NEAR(toSeconds(words[2].time.start), static_cast<double>(early.size()) / 50, 0.1);
        QVERIFY(listener.samples < 5UL * SpeechAudio::rate);
    }

    void readsATextHoweverItWasSaved() {
        const QTemporaryDir folder;
        const QStringList words{"Schön,", "dass", "Sie", "da", "sind."};
        const QString text = "Schön, dass\r\n\r\n[Lachen] Sie\tda  sind.\r\n";
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes :
             {text.toUtf8(), QByteArray("\xEF\xBB\xBF" + text.toUtf8()), text.toLatin1(), utf16}) {
            QCOMPARE(readWordsToAlign(writeFile(folder.filePath("a.txt"), bytes)), words);
        }
        const QByteArray subtitles = "1\n00:00:01,000 --> 00:00:02,000\n" + words.join(' ').toUtf8() + '\n';
        QCOMPARE(readWordsToAlign(writeFile(folder.filePath("a.srt"), subtitles)), words);
        DROLL_CONTAINS(errorOf([&] { std::ignore = readWordsToAlign(writeFile(folder.filePath("a.txt"), " \n \n")); }),
                       "no words");
    }

    void aBadFileDoesNotStopTheBatchAndARunResumes() {
        SpokenStudy study;
        study.add("a", "good morning");
        study.add("b", "");
        study.add("c", "gone");
        study.add("d", "thanks");
        QVERIFY(QFile::remove(study.folder.filePath("c.wav")));
        std::stop_source source;
        const Job stopsAfterOne{source.get_token(), [&](const QString&, double) {
                                    if (!study.text("a").isEmpty()) {
                                        source.request_stop();
                                    }
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, study.run({}, stopsAfterOne));
        QCOMPARE(study.run(), "kfft");
        QCOMPARE(study.text("a"), "good morning");
        QCOMPARE(study.text("d"), "thanks");
        QCOMPARE(study.run({"other", {}, {"a"}}), "k");
        QCOMPARE(study.modelsOpened, 2);
        QCOMPARE(study.run({"other", {}, {"a"}, {}, true}), "t");
    }

    void onlyReplaceOverwritesAPersonsWork() {
        SpokenStudy study;
        study.add("a", "good morning");
        study.add("b", "thanks");
        const TimeRange second{{}, std::chrono::seconds(1)};
        putTranscript(study.file, "b", {Transcript::Origin::Imported, "b.srt", splitSentences({{"Imported", second}})});
        QCOMPARE(study.run(), "tk");
        const QString texts = study.folder.filePath("texts");
        writeFile(texts + "/a.txt", "Good morning!");
        writeFile(texts + "/b.txt", "Thanks.");
        QCOMPARE(study.run({"", {}, {}, texts}), "af");
        QCOMPARE(study.run({"", {}, {}, texts}), "kf");
        QCOMPARE(study.run({"other", {}, {}, {}, true}), "kk");
        QCOMPARE(study.run({"", {}, {}, writeFile(texts + "/a.txt", "Good morning?")}), "f");
        QCOMPARE(study.text("a") + study.text("b"), "Good morning!Imported");
        QCOMPARE(study.run({"", {}, {}, texts, false, true}), "aa");
        QCOMPARE(study.text("a") + study.text("b"), "Good morning?Thanks.");
        const QString wrong = writeFile(study.folder.filePath("wrong.txt"), "Quibble, fuzzy pixel.");
        QCOMPARE(study.run({"", {}, {"a"}, wrong, false, true}), "f");
        QCOMPARE(study.text("a"), "Good morning?");
        DROLL_CONTAINS(errorOf([&] { study.run({"", {}, {}, wrong}); }), "which video");
    }

    void aFailureNamesTheFileThatCausedIt() {
        SpokenStudy study;
        study.add("a", "good morning");
        const auto warning = [&](const QString& text) {
            return transcribeStudy(study.file, {"", [&] { return study.listener.model(); }, {"a.wav"}, text})
                .warnings.at(0)
                .text();
        };
        const QString binary = warning(writeFile(study.folder.filePath("words.doc"), "\xD0\xCF\x11\xE0\x01\x02"));
        DROLL_CONTAINS(binary, "words.doc: The file is not text");
        QVERIFY(!binary.contains("a table"));
        std::ignore = study.folder.write(soundOf(scriptOf("another cut")), "a.wav");
        DROLL_CONTAINS(warning({}), "has changed since it was added");
        QCOMPARE(study.text("a"), "");
    }

    void aTranscriptImportedMeanwhileIsKept() {
        SpokenStudy study;
        study.add("a", "good morning");
        const Job imports{{}, [&](const QString&, double) {
                              putTranscript(study.file, "a",
                                            {Transcript::Origin::Imported, "a.srt",
                                             splitSentences({{"Imported", {{}, std::chrono::seconds(1)}}})});
                          }};
        QCOMPARE(study.run({}, imports), "k");
        QCOMPARE(study.text("a"), "Imported");
    }

    void theCommandListsFailuresAndKeepsCorrectedFiles() {
        SpokenStudy study;
        study.add("a", "good morning");
        study.add("b", "");
        const QString model = writeTinyModel(study.folder.filePath("model"), ModelFamily::Wav2Vec2);
        const QString out = study.folder.filePath("out");
        const QStringList words{"transcribe", study.path, "--model", model, "-o", out, "--json"};
        const Outcome first = runDroll(words);
        QCOMPARE(first.exitCode, 1);
        DROLL_CONTAINS(first.err, "nothing but silence");
        DROLL_CONTAINS(first.err, "These videos failed: b.");
        QCOMPARE(QJsonDocument::fromJson(first.out.toUtf8())["videos"][0]["outcome"].toString(), "transcribed");
        QCOMPARE(QString::fromUtf8(readFile(out + "/a.txt")).trimmed(), study.text("a"));
        DROLL_CONTAINS(QString::fromUtf8(readFile(out + "/a.srt")), " --> ");

        writeFile(out + "/a.txt", "Corrected.");
        const Outcome second = runDroll(words + QStringList{"--video", "a"});
        QCOMPARE(second.exitCode, 0);
        DROLL_CONTAINS(second.err, "was kept");
        QCOMPARE(readFile(out + "/a.txt"), "Corrected.");

        study.add("c", "thanks");
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(runDroll({"transcribe", study.path, "--video", "c"}).exitCode, 0);
        QCOMPARE(loadTranscript(study.file, "c")->source, loadTranscript(study.file, "a")->source);
    }
};

DROLL_TEST(TranscribeTest);

} // namespace droll

#include "transcribe_test.moc"
