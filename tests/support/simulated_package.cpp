#include "tests/support/simulated_package.h"

#include "core/datasets/feature_store.h"
#include "core/datasets/simulated_features.h"
#include "core/formats/labels.h"
#include "core/formats/packages.h"
#include "core/storage/edits.h"
#include "core/storage/passes.h"
#include "tests/support/testing.h"

#include <random>

namespace droll::testing {
namespace {

/// Humor, direction and sentiment.
constexpr std::size_t plantedSignals = 3;

std::vector<FeatureSimulator> simulatorsOf(const Simulation& simulation) {
    const double by = simulation.strength;
    return {{"audio", 6, {1.0 * by, 0.8 * by, 0.9 * by}, 3 * simulation.seed},
            {"text", 8, {1.1 * by, 1.2 * by, 0.9 * by}, 3 * simulation.seed + 1},
            {"video", 10, {1.2 * by, 0.8 * by, 1.2 * by}, 3 * simulation.seed + 2}};
}

/// By frame, then signal: moments of 4 to 6 frames, each with a style, and 6 to 25 frames between them.
std::vector<double> plantMoments(std::size_t frames, std::mt19937& dice) {
    std::vector<double> planted(frames * plantedSignals);
    for (std::size_t frame = dice() % 12; frame < frames; frame += 6 + dice() % 20) {
        const std::array<double, plantedSignals> moment{1, dice() % 2 == 0 ? 1.0 : -1.0, dice() % 2 == 0 ? 1.0 : -1.0};
        for (const std::size_t past = std::min<std::size_t>(frames, frame + 4 + dice() % 3); frame < past; ++frame) {
            std::ranges::copy(moment, &planted[frame * plantedSignals]);
        }
    }
    return planted;
}

struct SimulatedClip {
    LabelledClip labelled;
    std::vector<double> truth;
    std::vector<FeatureMatrix> features;
};

bool isWithheld(const Simulation& simulation, int subject) {
    return simulation.withholdTest && partitionByPlace(subject, simulation.subjects) == Dataset::Partition::Test;
}

/// A window is humorous if any of its frames is, as raters' votes have it.
void labelWindows(SimulatedClip& clip) {
    const FrameRate rate;
    const std::size_t frames = clip.truth.size() / plantedSignals;
    for (std::size_t first = 0; first < frames; first += 2) {
        const std::size_t past = std::min(frames, first + 4);
        const Time start = clip.labelled.range.start;
        LabelWindow window{{start + rate.startOf(first), start + rate.startOf(past)}, 0, 0, 0};
        for (std::size_t frame = first; frame < past; ++frame) {
            if (const double* planted = &clip.truth[frame * plantedSignals]; planted[0] > 0) {
                window = {window.time, 1, planted[2] / 2, planted[1] / 2};
            }
        }
        clip.labelled.windows.push_back(window);
    }
}

std::vector<SimulatedClip> simulateClips(const Simulation& simulation) {
    std::mt19937 dice(simulation.seed);
    std::mt19937 otherDice(~simulation.seed);
    std::vector<FeatureSimulator> simulators = simulatorsOf(simulation);
    const FrameRate rate;
    std::vector<SimulatedClip> clips;
    for (int subject = 0; subject < simulation.subjects; ++subject) {
        const QString name = QString::asprintf("coach%02d", subject + 1);
        std::array<std::size_t, 2> ends{};
        for (int index = 0; index < simulation.clips; ++index) {
            const int video = 2 * index / simulation.clips;
            const std::size_t first = ends[video] + 2 + dice() % 6;
            const std::size_t frames = std::max<std::size_t>(1, simulation.frames * (75 + dice() % 51) / 100);
            ends[video] = first + frames;
            SimulatedClip clip{
                {name, name + QString::asprintf("_%02d", video + 1), {rate.startOf(first), rate.startOf(ends[video])}},
                plantMoments(frames, dice),
                {}};
            labelWindows(clip);
            const std::vector<double> shown = simulation.shuffled ? plantMoments(frames, otherDice) : clip.truth;
            for (FeatureSimulator& simulator : simulators) {
                clip.features.push_back(simulator.rows(subject, shown));
            }
            clips.push_back(std::move(clip));
        }
    }
    return clips;
}

void writeFeatureFile(const QString& path, const char* idName, const QString& id, const FeatureMatrix& rows) {
    writeFile(path, tableBytes([&](TableWriter& table) {
                  table.text("timestamp").text(idName);
                  for (std::size_t column = 0; column < rows.width(); ++column) {
                      table.integer(static_cast<qint64>(column));
                  }
                  table.endRow();
                  for (std::size_t row = 0; row < rows.rows(); ++row) {
                      table.integer(static_cast<qint64>(row) * 500).text(id);
                      for (const float value : rows.row(row)) {
                          table.exactly(value);
                      }
                      table.endRow();
                  }
              }));
}

/// Writes the features, and returns the labels.
std::vector<LabelledClip> writeClipFeatures(const QString& folder, const Simulation& simulation) {
    std::vector<LabelledClip> labels;
    for (const SimulatedClip& clip : simulateClips(simulation)) {
        const QString name = clipNameOf({clip.labelled.video, clip.labelled.range});
        for (std::size_t modality = 0; const QString& set : simulatedSets()) {
            writeFeatureFile(QStringList{folder, set, clip.labelled.subject, name + ".csv"}.join('/'), "segment_id",
                             name, clip.features[modality++]);
        }
        labels.push_back(clip.labelled);
    }
    return labels;
}

FileSink sinkInto(const QString& folder) {
    return [folder](const QString& path, const QByteArray& bytes) { writeFile(folder + '/' + path, bytes); };
}

void storeSimulatedVideo(StudyFile& file, const std::vector<SimulatedClip>& clips, const Simulation& simulation) {
    const FrameRate rate;
    Video video{clips[0].labelled.video, clips[0].labelled.subject, false,
                clips.back().labelled.range.end + std::chrono::seconds(1)};
    Trace trace;
    for (const SimulatedClip& clip : clips) {
        const TimeRange range = clip.labelled.range;
        video.clips.push_back(range);
        trace.append({trace.end(), range.start}, {0, 0});
        for (std::size_t frame = 0; frame * plantedSignals < clip.truth.size(); ++frame) {
            const double* planted = &clip.truth[frame * plantedSignals];
            trace.append({range.start + rate.startOf(frame), range.start + rate.startOf(frame + 1)},
                         {0.8 * planted[1], 0.8 * planted[2]});
        }
    }
    putVideo(file, video);
    for (const char* rater : {"rater01", "rater02", "rater03"}) {
        putImportedTrace(file, video.name, rater, trace, "simulated");
    }
    for (std::size_t modality = 0; const FeatureSimulator& simulator : simulatorsOf(simulation)) {
        FeatureWriter writer(FeatureStore(file.path()), simulator.kind(), {video.name});
        for (Time end{}; const SimulatedClip& clip : clips) {
            writer.appendMissing(rate.frameAt(clip.labelled.range.start - end));
            writer.append(clip.features[modality].values());
            end = clip.labelled.range.end;
        }
        writer.commit();
        ++modality;
    }
}

} // namespace

QString writeMuseHumorPackage(const QString& folder, const Simulation& simulation) {
    std::vector<LabelledClip> labels = writeClipFeatures(folder + "/feature_segments", simulation);
    for (int index = 0; LabelledClip & clip : labels) {
        const bool withheld = isWithheld(simulation, index++ / simulation.clips);
        for (LabelWindow& window : clip.windows) {
            window.humor = withheld ? missing : window.humor;
        }
    }
    writeMuse(labels, sinkInto(folder));
    return folder;
}

QString writePassauPackage(const QString& folder, const Simulation& simulation) {
    writePassau(writeClipFeatures(folder + "/features", simulation), sinkInto(folder));
    return folder;
}

QString writeMusePerceptionPackage(const QString& folder, const Simulation& simulation) {
    std::mt19937 dice(simulation.seed);
    const auto draw = [&] { return static_cast<double>(dice() % 2001) / 1000 - 1; };
    std::vector<FeatureSimulator> simulators = simulatorsOf(simulation);
    const QStringList traits =
        QStringList{"attractive", "charismatic", "competitive", "expressive", "naive"} + scoredTraits();
    QByteArray labels = "subj_id," + traits.join(',').toLatin1() + '\n';
    QByteArray partition = "Id,Partition\n";
    for (int subject = 0; subject < simulation.subjects; ++subject) {
        const QByteArray name = QByteArray::number(subject + 1);
        const std::array<double, plantedSignals> nature{draw(), draw(), draw()};
        const std::array<double, plantedSignals> other{draw(), draw(), draw()};
        labels += name;
        for (qsizetype trait = 0; trait < traits.size(); ++trait) {
            const double value = 0.5 + (trait % 2 == 0 ? 0.4 : -0.4) * nature[trait % plantedSignals] + 0.05 * draw();
            labels += ',' + (isWithheld(simulation, subject) ? "NaN" : QByteArray::number(value));
        }
        labels += '\n';
        partition += name + ',' + partitionNameOf(partitionByPlace(subject, simulation.subjects)).toLatin1() + '\n';
        std::vector<double> shown;
        for (auto frame = dice() % 3 + simulation.frames; frame > 0; --frame) {
            for (const double level : simulation.shuffled ? other : nature) {
                shown.push_back(2 * level);
            }
        }
        for (FeatureSimulator& simulator : simulators) {
            writeFeatureFile(folder + "/feature_segments/" + simulator.kind().name + '/' + name + ".csv", "subj_id",
                             name, simulator.rows(subject, shown));
        }
    }
    writeFile(folder + "/labels.csv", labels);
    writeFile(folder + "/metadata/partition.csv", partition);
    return folder;
}

QString writeSimulatedStudy(const QString& path, const Simulation& simulation) {
    StudyFile file = StudyFile::create(path, Scheme::humor());
    Transaction transaction(file);
    markSimulated(file);
    std::map<QString, std::vector<SimulatedClip>> videos;
    for (SimulatedClip& clip : simulateClips(simulation)) {
        videos[clip.labelled.video].push_back(std::move(clip));
    }
    for (const auto& [name, clips] : videos) {
        storeSimulatedVideo(file, clips, simulation);
    }
    transaction.commit();
    return path;
}

} // namespace droll::testing
