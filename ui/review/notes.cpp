#include "ui/review/notes.h"

#include "core/model/decimals.h"
#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QUuid>

using namespace std::chrono_literals;

namespace droll {
namespace {

QString rulingText(const Ruling& ruling, const Scheme& scheme) {
    if (!ruling.humor) {
        return Tr::tr("no humor");
    }
    return ruling.style == Style::Unclear ? Tr::tr("humor, in the raters' style")
                                          : shownName(scheme.styleName(ruling.style));
}

std::vector<Ruling> possibleRulings(const Scheme& scheme) {
    std::vector<Ruling> rulings{{false}, {true}};
    if (scheme.dimensions.size() > 1) {
        std::ranges::transform(quadrantStyles, std::back_inserter(rulings), [](Style style) {
            return Ruling{true, style};
        });
    }
    return rulings;
}

} // namespace

QString noteText(const Note& note, const Scheme& scheme) {
    QStringList parts{note.ruling ? rulingText(*note.ruling, scheme) : QString(), note.text};
    parts.removeAll("");
    return parts.join(": ");
}

void editNote(Document& document, Note note, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Note or ruling"));
    QObject::connect(&document, &Document::aboutToClose, dialog, &QDialog::reject);
    auto* text = new QPlainTextEdit(note.text);
    text->setTabChangesFocus(true);
    auto* ruling = new QComboBox;
    ruling->addItem(Tr::tr("none: the raters decide"));
    const std::vector<Ruling> rulings = possibleRulings(document.study()->scheme);
    for (const Ruling& possible : rulings) {
        ruling->addItem(rulingText(possible, document.study()->scheme));
        if (possible == note.ruling) {
            ruling->setCurrentIndex(ruling->count() - 1);
        }
    }
    ruling->setEnabled(document.recipe().votes());

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Note"), text);
    form->addRow(Tr::tr("Ruling"), ruling);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeLabel(Tr::tr("%1, from %2 to %3")
                                    .arg(note.video, withDecimalMark(clockText(note.span.start, 1)),
                                         withDecimalMark(clockText(note.span.end, 1))),
                                TextRole::Heading));
    layout->addLayout(form);
    layout->addWidget(makeLabel(Tr::tr("A ruling decides the windows that lie more than half inside the span. It "
                                       "changes no rating, never enters agreement, and is marked in exports."),
                                TextRole::Muted));
    addDialogButtons(*dialog, Tr::tr("Save"), [=, &document]() mutable {
        note.uid = note.uid.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : note.uid;
        note.text = text->toPlainText().trimmed();
        note.ruling = ruling->currentIndex() > 0 ? std::optional(rulings[ruling->currentIndex() - 1]) : std::nullopt;
        document.change(note.ruling ? Tr::tr("Ruling") : Tr::tr("Note"), [note](StudyFile& file) {
            note.ruling || !note.text.isEmpty() ? putNote(file, note) : removeNote(file, note.uid);
        });
        dialog->accept();
    });
    dialog->resize(440, 290);
    // At the window's lower right it covers neither the video nor the quadrant.
    const QWidget& window = *parent->window();
    dialog->move(window.mapToGlobal(window.rect().bottomRight()) - dialog->rect().bottomRight() - QPoint(40, 70));
    dialog->show();
}

NoteList::NoteList(Document& document, QWidget* parent)
    : DataTable(Tr::tr("Notes and marks"), parent), document_(document) {
    horizontalHeader()->setStretchLastSection(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideMiddle);
    connect(this, &DataTable::rowChosen, this,
            [this](int row) { document_.reveal(listed_[row].video, listed_[row].span); });
    connect(this, &DataTable::rowActivated, this, [this](int row) { editNote(document_, listed_[row], this); });
    connect(this, &DataTable::menuRequested, this, [this](QMenu* menu, int row) {
        if (row >= 0 && !listed_[row].uid.isEmpty()) {
            menu->addAction(Tr::tr("Edit…"), this, [this, note = listed_[row]] { editNote(document_, note, this); });
            menu->addAction(Tr::tr("Remove"), this, [this, uid = listed_[row].uid] {
                document_.change(Tr::tr("Remove a note"), [uid](StudyFile& file) { removeNote(file, uid); });
            });
        } else if (row >= 0) {
            menu->addAction(Tr::tr("Remove"), this, [this, mark = marks_[marks_.size() + row - listed_.size()]] {
                document_.change(Tr::tr("Remove a mark"), [mark](StudyFile& file) { removeMark(file, mark); });
            });
        }
    });
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::studyChanged);
}

void NoteList::refresh() {
    TableData table{{Tr::tr("Video"), Tr::tr("Time"), Tr::tr("Note")}, {}};
    listed_.clear();
    if (const std::shared_ptr<const Study>& study = document_.study()) {
        listed_ = study->notes;
        marks_ = study->marks;
        for (const Mark& mark : study->marks) {
            listed_.push_back({{}, mark.video, {mark.time, mark.time + 1s}, Tr::tr("marked by %1").arg(mark.rater)});
        }
        for (const Note& note : listed_) {
            const QString text = noteText(note, study->scheme);
            table.rows.push_back({{.text = note.video, .toolTip = note.video},
                                  {clockText(note.span.start), toSeconds(note.span.start)},
                                  {.text = text, .toolTip = text, .muted = note.uid.isEmpty()}});
        }
    }
    setTable(std::move(table));
    // The note gets the width that is left.
    setColumnWidth(0, std::min(columnWidth(0), width() / 3));
    setColumnWidth(2, 0);
}

} // namespace droll
