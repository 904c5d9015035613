#pragma once

#include <QStringList>

// Small seeded data sets with planted signals. A test program that uses them links droll_datasets.
// Each has the feature sets "audio", "text" and "video", 6, 8 and 10 wide. Each set shows humor, sentiment and
// direction, or the traits, through noise of its own and an offset per subject, so together they beat any one.
namespace droll::testing {

struct Simulation {
    unsigned seed = 1;
    int subjects = 5;          ///< coach01, coach02, …; the last fifth is test, the fifth before it devel.
    int clips = 8;             ///< Per subject, in two videos such as coach01_01.
    int frames = 40;           ///< The mean length of a clip, at 2 Hz. About a third of the windows are humorous.
    double strength = 1;       ///< Scales the signals.
    bool shuffled = false;     ///< The features then have nothing to do with the labels.
    bool withholdTest = false; ///< NaN for the labels of the test partition, in MuSe's packages.
};

[[nodiscard]] inline QStringList simulatedSets() {
    return {"audio", "text", "video"};
}

// Each returns the path that it was given.
QString writeMuseHumorPackage(const QString& folder, const Simulation& simulation = {});
QString writePassauPackage(const QString& folder, const Simulation& simulation = {});
/// A subject has one recording, whatever `clips` says; their names are 1, 2, ….
QString writeMusePerceptionPackage(const QString& folder, const Simulation& simulation = {.subjects = 60, .frames = 8});
/// A study with clips, confirmed subjects, three raters who agree, features and no media.
QString writeSimulatedStudy(const QString& path, const Simulation& simulation = {});

} // namespace droll::testing
