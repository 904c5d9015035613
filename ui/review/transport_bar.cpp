#include "ui/review/transport_bar.h"

#include "core/model/decimals.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "ui/review/notes.h"
#include "ui/review/playback.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/controls.h"

#include <QShortcut>

using namespace std::chrono_literals;

namespace droll {

void storeClips(Document& document, const QString& video, const std::vector<TimeRange>& clips) {
    document.change(Tr::tr("Edit clips"), [video, clips](StudyFile& file) {
        editVideos(file, {video}, [&](Video& stored) { stored.clips = clips; });
    });
}

TransportBar::TransportBar(Document& document, Playback& playback, Timeline& timeline, QWidget* page)
    : document_(document), playback_(playback), timeline_(timeline), page_(page) {
    QPushButton* play = makePrimaryButton(Tr::tr("Play"));
    play->setObjectName("reviewPlay");
    play->setMinimumWidth(96);
    play->setToolTip(Tr::tr("Space. The arrows step a frame, and with Shift five seconds."));
    connect(play, &QPushButton::clicked, &playback, &Playback::toggle);
    connect(&playback, &Playback::playingChanged, play,
            [play](bool playing) { play->setText(playing ? Tr::tr("Pause") : Tr::tr("Play")); });

    // A fixed size keeps each new time from laying out the page again.
    QLabel* clock = makeLabel({});
    clock->setFixedSize(clock->fontMetrics().horizontalAdvance("0:00:00.00 / 0:00:00"), play->sizeHint().height());
    clock->setWordWrap(false);
    const auto showTime = [=, this] {
        clock->setText(withDecimalMark(clockText(document_.playhead(), 2)) + " / " + clockText(timeline_.duration()));
    };
    connect(&document, &Document::playheadChanged, clock, showTime);
    connect(&timeline, &Timeline::rangeChanged, clock, showTime);

    auto* speed = new QComboBox;
    speed->setAccessibleName(Tr::tr("Speed"));
    for (const double factor : {0.5, 0.75, 1.0, 1.25, 1.5, 2.0}) {
        speed->addItem(QLocale().toString(factor) + "×", factor);
    }
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [=, this] { playback_.player().setSpeed(speed->currentData().toDouble()); });

    auto* volume = new QSlider(Qt::Horizontal);
    volume->setAccessibleName(Tr::tr("Volume"));
    volume->setToolTip(volume->accessibleName());
    volume->setRange(0, 100);
    volume->setValue(100);
    volume->setFixedWidth(72);
    connect(volume, &QSlider::valueChanged, this,
            [this](int percent) { playback_.player().setVolume(percent / 100.0); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{play, clock, speed, volume}) {
        layout->addWidget(widget);
    }
    layout->addWidget(makeSelectionButtons(), 1);
    layout->addWidget(makeViewMenuButton());
    addKeys();
}

QWidget* TransportBar::makeSelectionButtons() {
    auto* box = new QWidget;
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(12, 0, 6, 0);
    QLabel* hint = makeLabel({}, TextRole::Muted);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    layout->addWidget(hint, 1);
    QPushButton* note = makeButton(Tr::tr("Note or rule…"), [this] {
        const Note fresh{{}, document_.selectedVideo()->name, timeline_.selection(), {}};
        const std::vector<Note>& notes = document_.study()->notes;
        const auto same = std::ranges::find_if(
            notes, [&](const Note& own) { return own.video == fresh.video && own.span == fresh.span; });
        editNote(document_, same == notes.end() ? fresh : *same, page_);
    });
    note->setObjectName("noteButton");
    auto* clip = new QPushButton(Tr::tr("Clip"));
    clip->setObjectName("clipButton");
    clip->setMenu(new QMenu(clip));
    clip->menu()->addAction(Tr::tr("Make the selection a clip"), this, [this] { editClips(true); });
    clip->menu()->addAction(Tr::tr("Cut the selection out of the clips"), this, [this] { editClips(false); });
    const std::array buttons{makeButton(Tr::tr("Loop"), [this] { playback_.loop(timeline_.selection()); }), note, clip};
    for (QPushButton* button : buttons) {
        layout->addWidget(button);
    }
    const auto showSelection = [=](TimeRange span) {
        hint->setText(span.empty() ? Tr::tr("Drag to select. Ctrl+wheel zooms.")
                                   : withDecimalMark(clockText(span.start, 1)) + " – " +
                                         withDecimalMark(clockText(span.end, 1)));
        for (QPushButton* button : buttons) {
            button->setEnabled(!span.empty());
        }
    };
    connect(&timeline_, &Timeline::selectionChanged, box, showSelection);
    showSelection({});
    addKey(Qt::Key_L, [loop = buttons[0]] { loop->click(); });
    addKey(Qt::Key_N, [note] { note->click(); });
    return box;
}

QWidget* TransportBar::makeViewMenuButton() {
    auto* button = new QPushButton(Tr::tr("View"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& action) {
        menu->addAction(text + '\t' + key.toString(QKeySequence::NativeText), this, action);
        addKey(key, action);
    };
    add(Tr::tr("Zoom in"), Qt::Key_Plus, [this] { timeline_.zoom(2, document_.playhead()); });
    add(Tr::tr("Zoom out"), Qt::Key_Minus, [this] { timeline_.zoom(0.5, document_.playhead()); });
    add(Tr::tr("Show the whole video"), Qt::Key_0, [this] { timeline_.setRange({{}, timeline_.duration()}); });
    add(Tr::tr("Select from the playhead"), Qt::Key_I, [this] {
        const Time end = timeline_.selection().end;
        timeline_.setSelection({document_.playhead(), end > document_.playhead() ? end : document_.playhead() + 2s});
    });
    add(Tr::tr("Select up to the playhead"), Qt::Key_O, [this] {
        timeline_.setSelection({timeline_.selection().start, document_.playhead()});
    });
    add(Tr::tr("Video in full screen"), Qt::Key_F, [this] { emit fullScreenRequested(); });
    menu->addSeparator();
    QAction* raw = menu->addAction(Tr::tr("Show ratings as rated, not as cleaned"));
    raw->setCheckable(true);
    connect(raw, &QAction::toggled, this, [this](bool asRated) { emit cleanedValuesChosen(!asRated); });
    QMenu* tracks = menu->addMenu(Tr::tr("Tracks"));
    connect(tracks, &QMenu::aboutToShow, this, [this, tracks] {
        tracks->clear();
        timeline_.fillTrackMenu(*tracks);
    });
    menu->addAction(Tr::tr("Save as PNG, SVG or PDF…"), &timeline_, &Figure::askSave);
    return button;
}

void TransportBar::addKeys() {
    addKey(Qt::Key_Space, [this] { playback_.toggle(); });
    addKey(Qt::Key_Left, [this] { playback_.step(-1); });
    addKey(Qt::Key_Right, [this] { playback_.step(1); });
    addKey(Qt::SHIFT | Qt::Key_Left, [this] { playback_.seek(document_.playhead() - 5s); });
    addKey(Qt::SHIFT | Qt::Key_Right, [this] { playback_.seek(document_.playhead() + 5s); });
}

void TransportBar::addKey(const QKeySequence& key, std::function<void()> action) {
    connect(new QShortcut(key, page_), &QShortcut::activated, this, std::move(action));
}

void TransportBar::editClips(bool add) {
    Video video = *document_.selectedVideo();
    const FrameRate rate = document_.study()->scheme.rate;
    const auto onBorder = [&](Time time) { return rate.startOf(rate.firstFrameCentredFrom(time)); };
    const TimeRange span{onBorder(timeline_.selection().start), onBorder(timeline_.selection().end)};
    if (span.empty()) {
        return;
    }
    if (add) {
        video.clips.push_back(span);
    } else {
        // A video without clips is one clip. Storing drops the pieces that come out empty.
        const std::vector<TimeRange> clips =
            video.clips.empty() ? std::vector<TimeRange>{{{}, timeline_.duration()}} : std::exchange(video.clips, {});
        for (const TimeRange& clip : clips) {
            video.clips.push_back({clip.start, std::min(clip.end, span.start)});
            video.clips.push_back({std::max(clip.start, span.end), clip.end});
        }
    }
    storeClips(document_, video.name, video.clips);
}

} // namespace droll
