#include "ui/text/text_runs.h"

#include "core/storage/stored_transcripts.h"
#include "ui/document/freed_on_worker.h"
#include "ui/widgets/lazy_refresh.h"

#include <QWidget>

namespace droll {
namespace {

void readScoredRun(TextRuns::Run& run, const std::vector<TextRuns::Run>& earlier) {
    const auto same = std::ranges::find(earlier, run.folder, &TextRuns::Run::folder);
    try {
        run.scored = same != earlier.end() && !same->problem ? same->scored : freedOnWorker(readTextRun(run.folder));
    } catch (const Error& error) {
        run.scored = std::make_shared<const TextRun>();
        run.problem = error.problem();
    }
}

} // namespace

TextRuns::TextRuns(Document& document, const ModelSet& models, QWidget* page)
    : QObject(page), document_(document), models_(models) {
    connect(&document, &Document::aboutToClose, this, [this] {
        worker_.abandon();
        all_.clear();
        hasTranscripts_.reset();
        emit changed();
    });
    (new LazyRefresh(page, [this] { refresh(); }))
        ->on(models, &ModelSet::changed)
        ->on(document, &Document::studyChanged);
}

const TextRuns::Run* TextRuns::namedOrFirst(const QString& name) const {
    const auto found = std::ranges::find(all_, name, &Run::name);
    return all_.empty() ? nullptr : found == all_.end() ? &all_.front() : &*found;
}

void TextRuns::refresh() {
    if (!document_.study()) {
        return;
    }
    std::vector<Run> named;
    for (const ModelSet::Model& model : models_.models()) {
        const QString source = model.predictions ? model.predictions->source : QString();
        if (const QString folder = textRunFolder(document_.path(), source); !folder.isEmpty()) {
            named.push_back({model.name, model.task, folder});
        }
    }
    worker_.runInstead(
        [this, named, earlier = all_, path = document_.path()](const Job& job) -> Worker::Delivery {
            const auto revisions = transcriptRevisions(StudyFile::open(path, Access::Read));
            std::vector<Run> all = named;
            for (Run& run : all) {
                job.checkCancelled();
                readScoredRun(run, earlier);
                for (const auto& [video, revision] : run.scored->transcripts) {
                    if (const auto now = revisions.find(video); now == revisions.end() || now->second != revision) {
                        run.outdated.append(video);
                    }
                }
            }
            return [this, all, any = !revisions.empty()] {
                all_ = all;
                hasTranscripts_ = any;
                emit changed();
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

} // namespace droll
