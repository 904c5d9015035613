#include "ui/transcript/transcript_set.h"

#include "core/storage/stored_transcripts.h"
#include "ui/document/freed_on_worker.h"
#include "ui/widgets/lazy_refresh.h"

#include <QSettings>

namespace droll {
namespace {

constexpr const char* captionsKey = "showCaptions";

ShownTranscript readToShow(const StudyFile& file, const QString& video, const QByteArray& revision) {
    try {
        const Transcript transcript = loadTranscript(file, video).value_or(Transcript());
        return {revision, transcript, captionsOf(transcript), TranscriptIndex(transcript)};
    } catch (const Error& error) {
        return {{}, {}, {}, TranscriptIndex(Transcript()), error.problem()};
    }
}

} // namespace

TranscriptSet::TranscriptSet(Document& document, QWidget* page)
    : document_(document), showsCaptions_(QSettings().value(captionsKey, true).toBool()) {
    connect(&document, &Document::aboutToClose, this, [this] {
        worker_.abandon();
        all_.clear();
        emit changed();
    });
    (new LazyRefresh(page, [this] { refresh(); }))->on(document, &Document::studyChanged);
}

std::shared_ptr<const ShownTranscript> TranscriptSet::current() const {
    const Video* video = document_.selectedVideo();
    const auto found = video != nullptr ? all_.find(video->name) : all_.end();
    return found == all_.end() ? nullptr : found->second;
}

QString TranscriptSet::caption() const {
    QStringList lines;
    if (const auto shown = current(); shown && showsCaptions_) {
        for (const Caption& caption : shown->captions) {
            if (caption.time.contains(document_.playhead())) {
                lines.append(caption.text);
            }
        }
    }
    return lines.join('\n');
}

void TranscriptSet::setShowsCaptions(bool shown) {
    showsCaptions_ = shown;
    QSettings().setValue(captionsKey, shown);
    emit changed();
}

void TranscriptSet::refresh() {
    if (!document_.study()) {
        return;
    }
    worker_.runInstead(
        [this, path = document_.path(), earlier = all_](const Job& job) -> Worker::Delivery {
            const StudyFile file = StudyFile::open(path, Access::Read);
            ByVideo all;
            for (const auto& [video, revision] : transcriptRevisions(file)) {
                job.checkCancelled();
                const auto same = earlier.find(video);
                all[video] = same != earlier.end() && same->second->revision == revision
                                 ? same->second
                                 : freedOnWorker(readToShow(file, video, revision));
            }
            return [this, all] {
                if (std::exchange(all_, all) != all) {
                    emit changed();
                }
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

} // namespace droll
