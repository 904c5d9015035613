#include "tests/encoders/tiny_models.h"
#include "tests/features/media_study.h"
#include "tests/support/test_containers.h"

using namespace std::chrono_literals;

namespace droll {

/// A face flashes up in frame 5, around 2.75 s, and a beep sounds in frame 7, around 3.75 s.
class TimingTest : public QObject {
    Q_OBJECT

    testing::MediaStudy study_;

    void addVideo(const QString& name, WriterSettings settings, double firstPicture = 0) {
        const QString file = QString(name).replace('.', '-') + '.' + name.section('.', -1);
        settings.size = {160, 128};
        study_.add(
            file,
            {6, [](double time) { return testing::DrawnPeople(std::abs(time - 2.7) < 0.1 ? 1 : 0, {.size = 0.55}); },
             [](double time) {
                 return static_cast<float>(std::abs(time - 3.75) < 0.1 ? 0.5 * std::sin(6000 * time) : 0);
             },
             settings, firstPicture});
        QTest::newRow(qPrintable(name)) << file.section('.', 0, 0);
    }

    [[nodiscard]] std::vector<float> column(const QString& set, const QString& video, qsizetype index) const {
        const FeatureMatrix rows = study_.rows(set, video);
        std::vector<float> values(rows.rows());
        for (std::size_t frame = 0; frame < values.size(); ++frame) {
            values[frame] = rows.has(frame) ? rows.row(frame)[index] : -1000;
        }
        return values;
    }

    /// The frames that are within `slack` of the highest.
    static QString peaksOf(const std::vector<float>& values, float slack) {
        QStringList frames;
        for (std::size_t frame = 0; frame < values.size(); ++frame) {
            if (values[frame] >= std::ranges::max(values) - slack) {
                frames.append(QString::number(frame));
            }
        }
        return frames.join(' ');
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("video");
        for (const testing::TestContainer& container : testing::testContainers()) {
            addVideo(container.name, container.settings());
        }
        for (const QString extension : {"mkv", "mp4", "ts"}) {
            addVideo("late-sound." + extension, {.sampleRate = 48000, .soundDelay = 1200ms});
            addVideo("late-picture." + extension, {.sampleRate = 48000}, 1.2);
        }
    }

    void initTestCase() {
        const auto script = [&](const char* name, const char* body) {
            return testing::writeTorchScript(study_.filePath(name), body);
        };
        const ExtractedFeatures result = study_.extract(
            {{"acoustic"},
             {"face"},
             {"level", script("level.pt", "torch.mean(torch.mul(x, x), [1], True)"), FeatureInput::Audio, {}, 0.5},
             {"light", script("light.pt", "torch.mean(x, [2, 3])"), FeatureInput::Picture}});
        QCOMPARE(testing::textOf(result.warnings), "");
    }

    void theFlashIsInItsFrame() {
        QFETCH_GLOBAL(QString, video);
        QCOMPARE(study_.filled("face", video).left(12), ".....x......");
        QCOMPARE(peaksOf(column("light", video, 0), 0.01F), "5");
    }

    void theBeepIsInItsFrame() {
        QFETCH_GLOBAL(QString, video);
        QCOMPARE(peaksOf(column("level", video, 0), 0.01F), "7");
        // Windows of 2 s hold all of it in three frames, and half of it in the two beside them.
        const std::vector<float> decibels =
            column("acoustic", video, study_.store.requireKind("acoustic").columns.indexOf("equivalentSoundLevel_dBp"));
        QCOMPARE(peaksOf(decibels, 0.5F), "6 7 8");
        QCOMPARE(peaksOf(decibels, 12), "5 6 7 8 9");
    }
};

DROLL_TEST(TimingTest);

} // namespace droll

#include "timing_test.moc"
