#include "ui/shell/key_list.h"

#include "core/model/text.h"
#include "ui/shell/rail.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace droll {
namespace {

/// Each has its keys as QKeySequence reads them, with spaces between.
using KeyRows = std::initializer_list<std::pair<QString, QString>>;

void addKeyRows(QFormLayout& form, const QString& heading, KeyRows rows) {
    QLabel* title = makeLabel(heading, TextRole::Heading);
    title->setContentsMargins(0, form.rowCount() > 0 ? 14 : 0, 0, 2);
    form.addRow(title);
    for (const auto& [keys, meaning] : rows) {
        QStringList names;
        for (const QString& key : keys.split(' ')) {
            names << QKeySequence(key).toString(QKeySequence::NativeText);
        }
        QLabel* label = makeLabel(names.join("  /  "), TextRole::Muted);
        label->setWordWrap(false);
        form.addRow(label, makeLabel(meaning));
    }
}

} // namespace

void showKeyList(QWidget* parent, bool forRatersOnly) {
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setHorizontalSpacing(24);
    addKeyRows(*form, Tr::tr("Everywhere"),
               {{"Ctrl+1", Tr::tr("Go to a page, from 1 to 8")},
                {"Ctrl+Tab", Tr::tr("Next tab")},
                {"Tab Shift+Tab", Tr::tr("Go to the next or the previous control")},
                {"F6", Tr::tr("Switch between the list of pages and the page")},
                {"Return Space", Tr::tr("Press a button")},
                {"Shift+F10 Menu", Tr::tr("Open the context menu, which also sorts and saves")},
                {"Shift+F1", Tr::tr("Show what the pointer would show here")},
                {"F8", Tr::tr("Go to the next divider, which the arrows then move")}});
    addKeyRows(*form, Rail::titleOf(Page::Annotate),
               {{"Space", Tr::tr("Play or pause")},
                {"PgUp PgDown", Tr::tr("Go 5 s back or on")},
                {"Home End", Tr::tr("Go to the start or the end")},
                {", .", Tr::tr("Go to the previous or the next mark")},
                {"M", Tr::tr("Mark the moment, or in a pause remove its mark")},
                {"F", Tr::tr("Full screen")},
                {"Esc", Tr::tr("Go back from a control to rating")}});
    if (!forRatersOnly) {
        addKeyRows(*form, Rail::titleOf(Page::Review),
                   {{"Space", Tr::tr("Play or pause")},
                    {"Left Right", Tr::tr("Step a frame, or with Shift 5 s")},
                    {"I O", Tr::tr("Select from or up to the playhead")},
                    {"L", Tr::tr("Loop the selection")},
                    {"N", Tr::tr("Note or ruling")},
                    {"S", Tr::tr("Make the next face the subject's")},
                    {"Ctrl+F", Tr::tr("Search all videos")},
                    {"F", Tr::tr("Full screen")}});
        addKeyRows(*form, Tr::tr("Timeline"),
                   {{"+ - 0", Tr::tr("Zoom in, zoom out, or show the whole video")},
                    {"PgUp PgDown", Tr::tr("Pan")},
                    {"Home End", Tr::tr("Go to the start or the end")},
                    {"Up Down", Tr::tr("Choose a track, or with Ctrl move it")}});
    }
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keys"));
    QWidget* area = makeScrollable(content);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(dialog->windowTitle());
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(area);
    layout->addWidget(makeButton(Tr::tr("Close"), [dialog] { dialog->accept(); }), 0, Qt::AlignRight);
    dialog->resize(640, 560);
    dialog->show();
}

} // namespace droll
