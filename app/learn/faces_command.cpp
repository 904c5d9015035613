#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/learn/batch.h"
#include "app/learn/commands.h"
#include "core/features/choose_faces.h"

#include <QJsonArray>

#include <set>

namespace droll {
namespace {

FaceCorrection correctionIn(const QString& text, FaceCorrection::Verdict verdict) {
    const QStringList parts = text.split(',');
    std::array<double, 3> numbers{};
    for (int index = 0; index < 3; ++index) {
        bool isNumber = false;
        const double number = numbers[index] = parts.value(index).toDouble(&isNumber);
        const bool inRange = number >= 0 && number <= (index == 0 ? toSeconds(longestVideo) : 1);
        if (parts.size() != 3 || !isNumber || !inRange) {
            throw UsageError("Give a face as SECONDS,X,Y, with X and Y from 0 to 1, such as 12.5,0.3,0.4.");
        }
    }
    return {fromSeconds(numbers[0]), {numbers[1], numbers[2]}, verdict};
}

class FacesInvocation {
public:
    explicit FacesInvocation(Flags& flags) {
        using enum FaceCorrection::Verdict;
        const auto click = [&](const QString& name, FaceCorrection::Verdict verdict, const QString& help) {
            flags.value(name + " SECONDS,X,Y", help, [this, verdict](const QString& text) {
                request_.corrections.push_back(correctionIn(text, verdict));
            });
        };
        flags.text("STUDY", study_, "The study");
        flags.texts("--video NAME", videos_, "Only this video; may be repeated");
        click("--subject", Subject, "The person at this time and place (0..1 from the top left) is the subject");
        click("--also", AlsoSubject, "This person is the subject too");
        click("--not", NotSubject, "This track is not the subject");
        flags.text("--embedder ID|DIR|FILE", request_.embedder, "An image model that tells people apart across cuts");
        flags.number("--likeness COSINE", 0, 1, "From which the embedder takes two faces for one person (default: 0.7)",
                     [this](double cosine) { request_.likeness = cosine; });
        flags.text("--reference PICTURE", request_.reference, "The person most like this photograph is the subject");
        flags.flag("--reset", request_.reset, "Forget the corrections and the embedder");
        flags.flag("--json", json_, "Print JSON");
    }

    void run(const Job& job) const {
        const FeatureStudy study(study_);
        const std::vector<const Video*> videos = study.videos(videos_);
        if (!request_.corrections.empty() && videos.size() != 1) {
            throw UsageError("--subject, --also and --not go with one --video.");
        }
        QJsonArray found;
        std::vector<QStringList> rows{
            {Tr::tr("Video"), Tr::tr("People"), Tr::tr("Tracks"), Tr::tr("Subject on screen")}};
        const auto note = [&](const Video& video, const FaceTracks& tracks,
                              const std::vector<const SeenFace*>& subject) {
            const auto people = std::ssize(std::set(tracks.people.begin(), tracks.people.end()));
            const auto seen = std::ssize(subject) - std::ranges::count(subject, nullptr);
            found.append(QJsonObject{{"name", video.name},
                                     {"people", static_cast<qint64>(people)},
                                     {"tracks", static_cast<qint64>(tracks.people.size())},
                                     {"frames", static_cast<qint64>(tracks.frames)},
                                     {"subject_frames", static_cast<qint64>(seen)}});
            rows.push_back({video.name, QString::number(people), QString::number(tracks.people.size()),
                            percentText(static_cast<double>(seen) / static_cast<double>(tracks.frames))});
        };
        const Warnings failures = chooseFaces(study, videos, request_, note, job);
        reportBatch(failures, !found.isEmpty());
        if (json_) {
            printJson({{"videos", found}});
        } else {
            printLines(alignedTable(rows));
        }
        QStringList failed;
        std::ranges::transform(failures, std::back_inserter(failed), &Problem::place);
        requireNoneFailed(failed);
    }

private:
    QString study_;
    QStringList videos_;
    FaceRequest request_;
    bool json_ = false;
};

} // namespace

Command facesCommand() {
    return {"faces", "Find the faces, and say which is the subject's", declareInvocation<FacesInvocation>};
}

} // namespace droll
