#include "ui/shell/mnemonics.h"

#include <QApplication>
#include <QMenu>

namespace droll {
namespace {

constexpr const char* plainTextProperty = "textWithoutMnemonic";

/// Only Latin letters and digits are on every keyboard. An ampersand cannot go beside an escaped one.
qsizetype freeLetterIn(const QString& text, const QString& taken, bool initialsOnly) {
    const QString title = text.section('\t', 0, 0);
    for (qsizetype index = 0; index < title.size(); ++index) {
        const QChar letter = title[index];
        const QChar before = index > 0 ? title[index - 1] : QChar(' ');
        if (letter.unicode() < 128 && letter.isLetterOrNumber() && !taken.contains(letter, Qt::CaseInsensitive) &&
            (initialsOnly ? before == ' ' : before != '&')) {
            return index;
        }
    }
    return -1;
}

/// Empty if it has none.
QString mnemonicOf(const QAction& action) {
    return action.text().remove("&&").section('&', 1).left(1);
}

void addMnemonics(const QMenu& menu) {
    // Qt's own menus, such as a text field's, bring their letters.
    QString taken;
    for (const QAction* action : menu.actions()) {
        taken += mnemonicOf(*action);
    }
    for (const bool initialsOnly : {true, false}) {
        for (QAction* action : menu.actions()) {
            QString text = action->text();
            const qsizetype index = freeLetterIn(text, taken, initialsOnly);
            if (index >= 0 && action->isVisible() && mnemonicOf(*action).isEmpty()) {
                taken += text.at(index);
                action->setProperty(plainTextProperty, text);
                action->setText(text.insert(index, '&'));
            }
        }
    }
}

/// Buttons and steps of undo take their texts from actions.
void removeMnemonics(const QMenu& menu) {
    for (QAction* action : menu.actions()) {
        const QString plain = action->property(plainTextProperty).toString();
        if (!plain.isEmpty() && action->text().remove('&') == QString(plain).remove('&')) {
            action->setText(plain);
        }
    }
}

} // namespace

Mnemonics::Mnemonics(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool Mnemonics::eventFilter(QObject* watched, QEvent* event) {
    const bool shows = event->type() == QEvent::Show;
    const auto* menu = shows || event->type() == QEvent::Hide ? qobject_cast<QMenu*>(watched) : nullptr;
    if (menu != nullptr) {
        removeMnemonics(*menu);
        if (shows) {
            addMnemonics(*menu);
        }
    }
    return false;
}

} // namespace droll
