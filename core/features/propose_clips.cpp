#include "core/features/propose_clips.h"

#include "core/acoustics/voice_activity.h"
#include "core/datasets/face_files.h"
#include "core/faces/speaking_clips.h"
#include "core/features/face_finder.h"

namespace droll {
namespace {

std::vector<TimeRange> clipsOfMedia(const FeatureStudy& study, const StudyMedia& media, FaceFinder& faces,
                                    Warnings& warnings, const Job& job) {
    const QString& name = media.video->name;
    SpeechAudio audio(media.path(), {job.stop});
    const std::vector<TimeRange> voice = findVoiceActivity(audio, job);
    const FaceChoice choice = loadFaceChoice(study.file, name);
    const FaceTracks tracks = media.info.hasPicture ? faces.tracksOf(media, choice, {job.stop}) : FaceTracks();
    std::vector<const SeenFace*> subject = subjectFaces(tracks, choice.corrections);
    if (std::ranges::count(subject, nullptr) == std::ssize(subject)) {
        subject.clear();
        warnings.push_back({Tr::tr("The subject's face was not found, so the clips follow the voice alone."),
                            Tr::tr("Remove those in which someone else speaks."), name});
    }
    std::vector<TimeRange> clips = speakingClips(voice, subject, media.source.rate, media.info.duration);
    if (clips.empty()) {
        warnings.push_back({Tr::tr("The subject does not seem to speak in this video."),
                            Tr::tr("Check which face is taken for the subject's, or mark the clips yourself."), name});
    }
    return clips;
}

} // namespace

ProposedClips proposeClips(const FeatureStudy& study, const std::vector<const Video*>& videos, const Job& job) {
    ProposedClips proposed;
    WorkMeter meter(job);
    FaceFinder faces(study.store);
    std::vector<std::pair<StudyMedia, Job>> planned;
    for (const Video* video : videos) {
        attemptOn(*video, proposed.warnings, [&] {
            const StudyMedia media(study.study, *video, job);
            media.requireSound();
            if (media.info.hasPicture) {
                faces.plan(media, loadFaceChoice(study.file, video->name), meter);
            }
            planned.emplace_back(media, meter.share(Tr::tr("Finding the speech in %1").arg(video->name),
                                                    toSeconds(media.info.duration)));
        });
    }
    faces.run();
    for (const auto& work : planned) {
        attemptOn(*work.first.video, proposed.warnings, [&] {
            proposed.videos.emplace(work.first.video->name,
                                    clipsOfMedia(study, work.first, faces, proposed.warnings, work.second));
        });
        work.second.progress({}, 1);
    }
    return proposed;
}

} // namespace droll
