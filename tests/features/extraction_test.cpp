#include "core/datasets/export_features.h"
#include "core/runs/learn_process.h"
#include "core/storage/edits.h"
#include "core/storage/stored_transcripts.h"
#include "tests/encoders/tiny_models.h"
#include "tests/features/media_study.h"

#include <QDirIterator>

using namespace std::chrono_literals;

namespace droll {

using testing::MediaStudy;

class ExtractionTest : public QObject {
    Q_OBJECT

    static bool same(const FeatureMatrix& a, const FeatureMatrix& b) {
        return a.rows() > 0 && std::ranges::equal(std::as_bytes(a.values()), std::as_bytes(b.values()));
    }

    static QStringList checkpointsIn(const MediaStudy& study) {
        QStringList paths;
        for (QDirIterator file(study.store.folder() + "/_unfinished", QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            paths.append(file.next());
        }
        paths.sort();
        return paths;
    }

    static void say(const MediaStudy& study, const QString& video,
                    const std::vector<std::pair<QString, TimeRange>>& lines) {
        Transcript transcript;
        for (const auto& [text, time] : lines) {
            transcript.sentences.push_back({time, wordsWithin(text, time)});
        }
        StudyFile file = study.open();
        putTranscript(file, video, transcript);
    }

private slots:
    void eachBadVideoIsNamedAndTheRestAreDone() {
        const MediaStudy study;
        study.add("good.mp4", {2});
        study.add("mute.mp4", {.seconds = 2, .settings = {.size = {320, 180}, .framesPerSecond = 4}});
        study.add("silent.mkv", {.seconds = 2, .sound = [](double) { return 0.0F; }});
        study.add("empty-room.mp4", {2, [](double) { return testing::DrawnPeople(); }});
        study.add("radio.wav", testing::soundOnly(2));
        QVERIFY(QFile::remove(study.add("gone.mp4", {1})));
        testing::writeFile(study.add("broken.mp4", {1.5}), "no video");
        StudyFile file = study.open();
        putVideo(file, {"bare"});

        const ExtractedFeatures result = study.extract({{"acoustic"}, {"face"}, {"multilingual-bert"}});
        QCOMPARE(result.sets[0].extracted, (QStringList{"empty-room", "good", "radio"}));
        QCOMPARE(result.sets[1].extracted, (QStringList{"empty-room", "good", "mute", "silent"}));
        QVERIFY(result.sets[2].modelFailed && !result.sets[2].hasVideos());
        const QString warnings = testing::textOf(result.warnings);
        for (const char* part :
             {"bare: The video has no media file.", "gone: The media file is missing", "broken.mp4 has changed",
              "mute: The media file has no sound.", "silent: ", "radio: The media file has no picture.",
              "empty-room: The subject's face was not found", "bert-base-multilingual-cased"}) {
            DROLL_CONTAINS(warnings, part);
        }
        QCOMPARE(result.warnings.size(), 8U);
        QCOMPARE(study.filled("face", "empty-room").left(4), "....");
        QCOMPARE(study.filled("face", "good").left(4), "xxxx");
    }

    void onlyWhatChangedIsExtractedAgain() {
        const MediaStudy study;
        study.add("a.wav", testing::soundOnly(2));
        study.add("b.wav", testing::soundOnly(3));
        const QString model = testing::writeTinyModel(study.filePath("tiny"), ModelFamily::Wav2Vec2);
        QCOMPARE(study.extract({{"voice", model}}).sets[0].extracted, (QStringList{"a", "b"}));
        study.add("b.wav", testing::soundOnly(4));
        const ExtractedSet again = study.extract({{"voice"}}).sets[0];
        QCOMPARE(again.cached, QStringList{"a"});
        QCOMPARE(study.filled("voice", "b"), "xxxxxxxx");
        QCOMPARE(study.extract({{.name = "voice", .window = 1}}).sets[0].extracted, (QStringList{"a", "b"}));

        const QString rows = study.store.folder() + "/voice/a.npy";
        QVERIFY(QFile::resize(rows, QFileInfo(rows).size() / 2));
        QCOMPARE(study.extract({{"voice"}}).sets[0].extracted, QStringList{"a"});

        testing::writeFile(model + "/config.json", testing::readFile(model + "/config.json") + ' ');
        DROLL_CONTAINS(testing::textOf(study.extract({{"voice"}}).warnings), "not the model that");
        QCOMPARE(study.extract({{"voice", model}}).sets[0].extracted, (QStringList{"a", "b"}));
    }

    void anInterruptedVideoResumesAndTrustsNoDamagedPiece() {
        const MediaStudy study;
        study.add("long.wav", testing::soundOnly(125));
        const SetChoice set{"level", testing::writeTorchScript(study.filePath("level.pt"), "torch.mean(x, [1], True)"),
                            FeatureInput::Audio};
        std::stop_source stop;
        const Job stopping{stop.get_token(), [&](const QString&, double done) {
                               if (done > 0.75) {
                                   stop.request_stop();
                               }
                           }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)study.extract({set}, stopping));
        QVERIFY(!study.store.kind("level"));
        const QStringList pieces = checkpointsIn(study);
        QVERIFY(pieces.size() >= 3);
        QByteArray bytes = testing::readFile(pieces[1]);
        bytes.back() = static_cast<char>(~bytes.back());
        testing::writeFile(pieces[1], bytes);

        std::vector<double> progress;
        (void)study.extract({set}, {{}, [&](const QString& step, double done) {
                                        if (step.contains("long")) {
                                            progress.push_back(done);
                                        }
                                    }});
        QVERIFY(std::ranges::is_sorted(progress) && progress.back() > 0.999);
        QVERIFY(std::ranges::none_of(progress, [](double done) { return done > 0 && done < 0.23; }));
        QCOMPARE(checkpointsIn(study), QStringList());
        SetChoice whole = set;
        whole.name = "whole";
        (void)study.extract({whole});
        QVERIFY(same(study.rows("level", "long"), study.rows("whole", "long")));
    }

    void whatNoRunWillResumeIsRemoved() {
        const MediaStudy study;
        study.add("long.wav", testing::soundOnly(35));
        const QString model = testing::writeTorchScript(study.filePath("level.pt"), "torch.mean(x, [1], True)");
        const auto interrupt = [&](const QString& name) {
            std::stop_source stop;
            const Job stopping{stop.get_token(), [&](const QString&, double done) {
                                   if (done > 0.9) {
                                       stop.request_stop();
                                   }
                               }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, (void)study.extract({{name, model, FeatureInput::Audio}}, stopping));
        };
        interrupt("forgotten");
        const QStringList forgotten = checkpointsIn(study);
        QCOMPARE(forgotten.size(), 1);
        interrupt("level");
        QCOMPARE(checkpointsIn(study).size(), 2);

        (void)study.extract({{.name = "level", .model = model, .input = FeatureInput::Audio, .window = 1}});
        QCOMPARE(checkpointsIn(study), forgotten);
        QFile piece(forgotten.front());
        QVERIFY(piece.open(QIODevice::Append) &&
                piece.setFileTime(QDateTime::currentDateTime().addDays(-15), QFile::FileModificationTime));
        piece.close();
        (void)study.extract({{"level"}});
        QVERIFY(!QFileInfo::exists(study.store.folder() + "/_unfinished"));
    }

    void everyCommandFailsForOneBadVideoAndKeepsTheOthers() {
        const MediaStudy study;
        study.add("good.mp4", {1});
        QVERIFY(QFile::remove(study.add("gone.mp4", {1.5})));
        for (const QStringList& words : {QStringList{"features", study.file, "--set=acoustic"},
                                         QStringList{"faces", study.file}, QStringList{"clips", study.file}}) {
            const testing::Outcome outcome = testing::runDroll(words);
            QCOMPARE(outcome.exitCode, 1);
            DROLL_CONTAINS(outcome.err, "warning: gone: The media file is missing");
            DROLL_CONTAINS(outcome.err, "error: These videos failed: gone.");
        }
        QCOMPARE(study.filled("acoustic", "good").left(2), "xx");
        QCOMPARE(testing::runDroll({"features", study.file, "--set=acoustic", "--video=good"}).exitCode, 0);
        QCOMPARE(runLearn({"features", study.file, "--set=acoustic"}, {}).warnings.at(0).place, "gone");
    }

    void aTextFrameIsTheMeanOfItsSentences() {
        const MediaStudy study;
        StudyFile file = study.open();
        for (const char* name : {"a", "b", "untold"}) {
            putVideo(file, {.name = name, .duration = 4s});
        }
        say(study, "a", {{"We won.", {500ms, 1700ms}}, {"Did we?", {1800ms, 3s}}});
        say(study, "b", {{"Yes.", {3900ms, 9s}}});
        const ExtractedFeatures result =
            study.extract({{"words", testing::writeTinyModel(study.filePath("tiny"), ModelFamily::Bert)}});
        DROLL_CONTAINS(testing::textOf(result.warnings), "untold: The video has no transcript.");
        QCOMPARE(study.filled("words", "a"), ".xxxxx..");
        QCOMPARE(study.filled("words", "b"), ".......x");
        const FeatureMatrix rows = study.rows("words", "a");
        QVERIFY(!same(rows.slice(2, 1), rows.slice(4, 1)));
        for (std::size_t column = 0; column < rows.width(); ++column) {
            DROLL_NEAR(rows.row(3)[column], (rows.row(2)[column] + rows.row(4)[column]) / 2, 1e-6);
        }

        say(study, "b", {{"No.", {0s, 1s}}});
        QCOMPARE(outdatedVideos(file, FeatureStudy(study.file).study, study.store, result.sets[0].kind),
                 QStringList{"b"});
        QCOMPARE(exportFeatures(study.file, "words", study.path()), QStringList{study.filePath("a.csv")});
        QCOMPARE(study.extract({{"words"}}).sets[0].extracted, QStringList{"b"});
        QCOMPARE(study.filled("words", "b"), "xx......");
    }

    void digitalSilenceIsMissing() {
        const MediaStudy study;
        testing::DrawnVideo video = testing::soundOnly(5);
        video.sound = [](double time) { return time < 1 || time >= 4 ? testing::drawnVoice(time) : 0; };
        study.add("a.wav", video);
        const QString model = testing::writeTinyModel(study.filePath("tiny"), ModelFamily::DenseNet);
        (void)study.extract({{"deepspectrum", model}, {"acoustic"}});
        QCOMPARE(study.filled("deepspectrum", "a"), "xxx....xxx");
        QCOMPARE(study.filled("acoustic", "a"), "xxxx..xxxx");
    }

    void wrongSettingsAreRefusedAtOnce() {
        const MediaStudy study;
        const auto refusal = [&](const SetChoice& choice) {
            return testing::errorOf([&] { (void)recipeOf(choice, study.store); });
        };
        DROLL_CONTAINS(refusal({"acustic"}), "acoustic, face");
        DROLL_CONTAINS(refusal({"farl"}), "--model");
        DROLL_CONTAINS(refusal({.name = "acoustic", .window = 3}), "--window does not apply");
        DROLL_CONTAINS(refusal({"mine", testing::writeTinyModel(study.filePath("tiny"), ModelFamily::TorchScript)}),
                       "--input");
        study.store.put({"acoustic", 1}, {"a"}, FeatureMatrix({1}, 1));
        DROLL_CONTAINS(refusal({"acoustic"}), "made elsewhere");
    }

    void everyPresetIsRecordedWhole() {
        for (const FeaturePreset& preset : featurePresets()) {
            QVERIFY(FeatureRecipe::of({preset.recipe.name, 1, {}, preset.recipe.extraction()}) == preset.recipe);
        }
        QVERIFY(!FeatureRecipe::of({"acoustic", 88, {}, {{"version", 2}, {"input", "acoustic"}}}));
    }
};

DROLL_TEST(ExtractionTest);

} // namespace droll

#include "extraction_test.moc"
