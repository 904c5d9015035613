#pragma once

#include "core/datasets/load_dataset.h"
#include "core/runs/window_values.h"
#include "core/storage/edits.h"
#include "core/storage/stored_transcripts.h"
#include "tests/support/simulated_package.h"

#include <random>

namespace droll::testing {

enum class Speech : std::uint8_t { English, German };

/// A simulated study of coach01 to coach03 whose humorous sentences mostly ask about animals. The videos coach01_09
/// and coach09_01 have transcripts and no ratings. Link droll_runs.
inline QString writeSpokenStudy(const QString& path, Speech speech, int clips = 4) {
    using namespace std::chrono_literals;
    writeSimulatedStudy(path, {.subjects = 3, .clips = clips});
    const Dataset dataset = loadDataset({path, {}});
    Predictions gold = predictionsOf(dataset, Series(dataset.labels.begin(), dataset.labels.end()), {});
    StudyFile file = StudyFile::open(path, Access::Write);
    Transaction transaction(file);
    for (const QString video : {"coach01_09", "coach09_01"}) {
        putVideo(file, {video, guessSubject(video), false, 10s});
        gold.videos[video] = {{{0s, 2s}, 1}, {{4s, 6s}, 0}};
    }
    const bool german = speech == Speech::German;
    const QString joke = german ? "Warum hat das %1 heute den %2 gefressen?" : "Why did the %1 eat the %2?";
    const QString plain = german ? "Der %1 ist leider nicht mit dem %2 zufrieden." : "The %1 put the %2 near the door.";
    const QStringList animals{"Lama", "Zebra", "Pony"};
    const QStringList people{"Manager", "Minister", "Trainer"};
    const QStringList things = german ? QStringList{"Ball", "Brief", "Plan"} : QStringList{"ball", "letter", "plan"};
    std::mt19937 random(3);
    const auto any = [&](const QStringList& words) { return words[static_cast<qsizetype>(random() % 3)]; };
    for (const auto& [video, windows] : gold.videos) {
        Transcript transcript;
        Time free{};
        for (const Prediction& window : windows) {
            if (window.time.start >= free) {
                free = window.time.end;
                const TimeRange time{window.time.start + 50ms, window.time.end - 50ms};
                const QString thing = any(things);
                const QString text = window.value == 1 ? joke.arg(any(animals), thing) : plain.arg(any(people), thing);
                transcript.sentences.push_back({time, wordsWithin(text, time)});
            }
        }
        putTranscript(file, video, transcript);
    }
    transaction.commit();
    return path;
}

} // namespace droll::testing
