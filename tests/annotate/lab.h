#pragma once

#include "core/storage/edits.h"
#include "core/storage/passes.h"
#include "tests/support/await.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"
#include "tests/support/virtual_pad.h"
#include "ui/annotate/annotate_page.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace droll::testing {

/// The real Annotate page on a real study with generated media.
class Lab {
public:
    explicit Lab(const Scheme& scheme = Scheme::humor()) : file(StudyFile::create(study, scheme)) {
        page.resize(1000, 600);
    }

    /// On a study that exists.
    explicit Lab(const QString& path) : study(path), file(StudyFile::open(path, Access::Read)) {}

    QString addVideo(const QString& fileName, const TestVideo& media = {}) {
        QString path = writeTestVideo(folder.filePath(fileName), media);
        putVideo(file, {.name = QFileInfo(path).baseName(), .duration = media.duration, .mediaPath = path});
        return path;
    }

    void open() {
        document.open(study);
        page.show();
        DROLL_AWAIT(document.path() == study && !document.busy());
    }

    void signIn(const QString& rater) {
        auto* name = find<QLineEdit>("raterName");
        QTest::keyClicks(name, rater);
        QTest::keyClick(name, Qt::Key_Return);
    }

    /// Opens the study as rater01, and waits until the first video can be rated with the device of this name.
    void sitDown(const QString& device) {
        open();
        signIn("rater01");
        use(device);
        DROLL_AWAIT(sitting() != nullptr);
    }

    void use(const QString& device) {
        auto* chooser = find<QComboBox>("annotateDevice");
        DROLL_AWAIT(chooser->findText(device) >= 0);
        chooser->setCurrentText(device);
        DROLL_AWAIT(page.input()->latest().setup->device.label() == device && page.input()->latest().live);
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(find<QWidget>("desk"), key, modifiers);
    }

    /// Plays until the video is rated and saved. On a loaded machine holes can remain, for which it goes back.
    void rateToTheEnd() {
        do {
            if (paused()) {
                key(Qt::Key_Space);
            }
            DROLL_AWAIT(paused());
        } while (!sitting()->unrated().empty() && !QTest::currentTestFailed());
        DROLL_AWAIT(page.booth().settled() && !document.busy() && state() == "Done");
    }

    template <class Widget>
    [[nodiscard]] Widget* find(const char* name) const {
        return page.findChild<Widget*>(name);
    }
    [[nodiscard]] const Sitting* sitting() { return page.booth().sitting(); }
    [[nodiscard]] bool paused() { return sitting()->phase() == Sitting::Phase::Paused; }
    [[nodiscard]] Time recordedUntil() { return std::max(sitting()->openPass().end, sitting()->take().end()); }
    [[nodiscard]] QString state() const { return find<QLabel>("recordingState")->text(); }
    [[nodiscard]] QString hint() const { return find<QLabel>("recordingHint")->text(); }
    [[nodiscard]] QString banner(const char* name) const { return find<Banner>(name)->text(); }
    [[nodiscard]] Trace stored(const QString& video = "a") const { return loadTrace(file, video, "rater01"); }
    /// As the other pages see them.
    [[nodiscard]] Frames frames(const QString& video = "a") const {
        const Take* take = document.study()->take(video, "rater01");
        return take == nullptr ? Frames() : *take->frames;
    }

    QTemporaryDir folder;
    QString study = folder.filePath("study.droll");
    StudyFile file;
    Document document;
    AnnotatePage page{document};
};

} // namespace droll::testing
