#include "core/capture/playlist.h"
#include "core/capture/practice.h"
#include "core/capture/reaction_meter.h"
#include "core/capture/stepper.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace droll {

class SittingProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void aRandomPlaylistIsEachRatersOwnAndRepeatable() {
        Study study;
        for (char letter = 'a'; letter <= 'l'; ++letter) {
            study.videos.push_back({QString(letter)});
        }
        QCOMPARE(playlistOf(study, "rater01").join(""), "abcdefghijkl");
        study.protocol.randomOrder = true;
        study.protocol.practiceVideo = "k";
        const QString first = playlistOf(study, "rater01").join("");
        // The order of the SHA-256 sums of "1\nrater01\na" and so on, from Python's hashlib.
        QCOMPARE(first, "kdelifbcjagh");
        QVERIFY(playlistOf(study, "rater02").join("") != first);
        study.assignments["rater01"] = QStringList{"a", "b", "c", "d"};
        QCOMPARE(playlistOf(study, "rater01").join(""), QString(first).remove(QRegularExpression("[e-jl]")));
        study.assignments.clear();
        study.protocol.seed = 2;
        QVERIFY(playlistOf(study, "rater01").join("") != first);
    }

    void practiceFeedbackNamesMomentsAndAllowsForReaction() {
        using Verdict = PracticeFeedback::Verdict;
        Frames reference(100, Point{0, 0});
        Frames take(80, Point{0, 0});
        for (const std::size_t frame : {10, 30, 50, 90}) {
            reference[frame] = reference[frame + 1] = {0.6, 0.6};
        }
        take[13] = {0.3, 0.5};
        take[50] = {-0.6, 0.6};
        take[70] = {0, -1};
        const PracticeFeedback feedback = comparePractice(take, reference, FrameRate(2));
        std::vector<std::pair<Time, Verdict>> found;
        for (const auto& moment : feedback.moments) {
            found.emplace_back(moment.span.start, moment.verdict);
        }
        QCOMPARE(
            found,
            (decltype(found){
                {5s, Verdict::Matched}, {15s, Verdict::Missed}, {25s, Verdict::Elsewhere}, {35s, Verdict::Extra}}));
    }

    void theReactionIsTheMedianOfTheRightAnswers() {
        ReactionMeter meter(2, 1);
        const Device mouse = Device::mouse();
        InputSample input{
            {}, std::make_shared<const InputSetup>(InputSetup{mouse, DeviceSettings::usual(mouse)}), {}, true};
        const auto trial = [&](Time after, double side) {
            input.axes = {};
            while (!meter.target()) {
                input.at += 4ms;
                meter.sample(input);
            }
            const Point target = meter.target().value_or(missingPoint);
            input.at += 30ms;
            meter.targetPainted(input.at);
            input.at += after;
            input.axes = idealAxes({side * target[0], side * target[1]});
            meter.sample(input);
        };
        trial(20ms, 1);
        trial(300ms, -1);
        trial(4s, 0);
        QCOMPARE(meter.trialsDone(), 0U);
        for (const Time after : {300ms, 2500ms, 400ms, 420ms, 350ms, 500ms}) {
            QVERIFY(!meter.result());
            trial(after, 1);
        }
        QCOMPARE(meter.result(), Time(410ms));
    }
};

DROLL_TEST(SittingProtocolTest);

} // namespace droll

#include "protocol_test.moc"
