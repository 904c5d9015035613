#include "ui/study/study_page.h"

#include "core/model/text.h"
#include "ui/document/document.h"
#include "ui/study/protocol_editor.h"
#include "ui/study/raters_tab.h"
#include "ui/study/scheme_editor.h"
#include "ui/study/videos_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QTabWidget>

#include <set>

namespace droll {
namespace {

QString factsOf(const Study& study) {
    std::set<QString> subjects;
    std::size_t clips = 0;
    Time length{};
    for (const Video& video : study.videos) {
        subjects.insert(video.subject);
        clips += video.clips.size();
        length += study.lengthOf(video);
    }
    QStringList facts{Tr::tr("Videos: %1").arg(study.videos.size()),
                      Tr::tr("Subjects: %1").arg(subjects.size()),
                      Tr::tr("Raters: %1").arg(study.raters.size()),
                      Tr::tr("Takes: %1").arg(study.takes.size()),
                      Tr::tr("Clips: %1").arg(clips),
                      Tr::tr("Length: %1").arg(clockText(length))};
    if (study.simulated) {
        facts.prepend(Tr::tr("This study is simulated."));
    }
    return facts.join("   ·   ");
}

} // namespace

StudyPage::StudyPage(Document& document, StudyActions& actions, QWidget* parent) : QWidget(parent) {
    QLabel* title = makeLabel({}, TextRole::Title);
    QLabel* facts = makeLabel({}, TextRole::Muted);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* tabs = new QTabWidget;
    tabs->addTab(new VideosTab(document, actions), Tr::tr("Videos"));
    tabs->addTab(new RatersTab(document), Tr::tr("Raters"));
    tabs->addTab(new SchemeEditor(document), Tr::tr("Scheme"));
    tabs->addTab(new ProtocolEditor(document), Tr::tr("Sittings"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addWidget(title);
    layout->addWidget(facts);
    layout->addWidget(tabs, 1);
    (new LazyRefresh(this, [=, &document] {
        title->setText(QFileInfo(document.path()).completeBaseName());
        facts->setText(factsOf(*document.study()));
    }))->on(document, &Document::studyChanged);
}

} // namespace droll
