#include "core/storage/load.h"
#include "tests/annotate/lab.h"

#include <QProcess>

#include <cstdio>
#include <random>

using namespace std::chrono_literals;
using namespace droll::testing;

namespace droll {

/// Kills processes that are recording on the real page. DROLL_KILL_RUNS sets how many, and then holds every one to the
/// limit of half a second. By default only the median is, because a loaded machine can hold up any single commit.
class KillTest : public QObject {
    Q_OBJECT

    static constexpr auto victimVariable = "DROLL_KILL_VICTIM";
    static constexpr Time mostLost = 500ms;
    static constexpr unsigned latestKillMs = 1500;

    struct Victim {
        QString study;
        std::unique_ptr<QProcess> process = {};
        Time recordedUntil{};
    };

    const bool countIsGiven_ = qEnvironmentVariableIsSet("DROLL_KILL_RUNS");
    const int runs_ = countIsGiven_ ? qEnvironmentVariableIntValue("DROLL_KILL_RUNS") : 6;
    const int atOnce_ = std::clamp(runs_ / 2, 1, 5);
    const int rounds_ = (runs_ + atOnce_ - 1) / atOnce_;
    QTemporaryDir folder_;
    std::vector<Victim> victims_;
    std::vector<Time> losses_;
    std::mt19937 random_{1};

    static double sideAt(Time time) { return time / 1s % 2 == 0 ? 1 : -1; }

    /// Records, and prints how far at every poll, until it is killed or the video ends.
    static void beTheVictim() {
        Lab lab(qEnvironmentVariable(victimVariable));
        VirtualPad pad;
        lab.sitDown(pad.name());
        const Sitting& sitting = *lab.sitting();
        const InputHub::Subscription hand = lab.page.input()->listen([&](const InputSample&) {
            const Time now = sitting.position();
            pad.tilt(sideAt(now), std::sin(toSeconds(now)));
            if (const TimeRange open = sitting.openPass(); !open.empty()) {
                std::fprintf(stderr, "until %lld\n", static_cast<long long>(open.end.count()));
            }
        });
        lab.rateToTheEnd();
    }

    void start(Victim& victim) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, victim.study);
        environment.insert("TMPDIR", folder_.path());
        victim.recordedUntil = {};
        victim.process = std::make_unique<QProcess>();
        QProcess* process = victim.process.get();
        process->setProcessEnvironment(environment);
        process->setReadChannel(QProcess::StandardError);
        connect(process, &QProcess::readyRead, this, [&victim, process, delay = random_() % latestKillMs] {
            while (process->canReadLine()) {
                const Time until(process->readLine().mid(6).trimmed().toLongLong());
                if (until > 0s && victim.recordedUntil == 0s) {
                    QTimer::singleShot(static_cast<int>(delay), process, &QProcess::kill);
                }
                victim.recordedUntil = std::max(victim.recordedUntil, until);
            }
        });
        process->start(QCoreApplication::applicationFilePath(), {"kill_test"});
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(victimVariable)) {
            beTheVictim();
            QFAIL("Nobody killed this process");
        }
        const QString media = writeTestVideo(folder_.filePath("a.mp4"), {.duration = 60s + 2s * rounds_});
        for (int i = 0; i < atOnce_; ++i) {
            victims_.push_back({folder_.filePath(QString::number(i) + ".droll")});
            StudyFile file = StudyFile::create(victims_.back().study, Scheme::humor());
            putVideo(file, {.name = "a", .mediaPath = media});
        }
    }

    void theStudyOpensAndIsSound_data() {
        QTest::addColumn<int>("round");
        for (int round = 0; round < rounds_; ++round) {
            QTest::addRow("%d", round) << round;
        }
    }

    /// Each round carries on in the studies that the last one left.
    void theStudyOpensAndIsSound() {
        for (Victim& victim : victims_) {
            start(victim);
        }
        for (const Victim& victim : victims_) {
            DROLL_AWAIT(victim.process->state() == QProcess::NotRunning);
            QCOMPARE(victim.process->exitStatus(), QProcess::CrashExit);
            QVERIFY(victim.recordedUntil > 0s);
            const StudyFile file = StudyFile::open(victim.study, Access::Read);
            Statement check = file.query("PRAGMA integrity_check");
            QVERIFY(check.next());
            QCOMPARE(check.text(0), "ok");
            QCOMPARE(loadStudy(file).videos.size(), 1U);
            const Trace take = loadTrace(file, "a", "rater01");
            for (Time time = 500ms; time < take.end(); time += 1s) {
                QVERIFY(isMissing(take.at(time)) || take.at(time)[0] == sideAt(time));
            }
            losses_.push_back(victim.recordedUntil - take.end());
        }
    }

    void atMostHalfASecondIsLost() {
        QVERIFY(!losses_.empty());
        std::ranges::sort(losses_);
        const Time median = losses_[(losses_.size() - 1) / 2];
        qInfo("%zu kills lost %.3f s at the median and %.3f s at most", losses_.size(), toSeconds(median),
              toSeconds(losses_.back()));
        QVERIFY((countIsGiven_ ? losses_.back() : median) <= mostLost);
    }
};

DROLL_TEST(KillTest);

} // namespace droll

#include "kill_test.moc"
