#pragma once

#include "tests/cli/cli.h"
#include "tests/support/await.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/banner.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace droll::testing {

/// The real main window, used by clicks and keys, with a folder to work in.
class Desktop {
public:
    Desktop() {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 768);
        window.show();
        activate();
    }
    ~Desktop() { QSettings().clear(); }

    [[nodiscard]] QString at(const QString& name) const { return folder.filePath(name); }
    [[nodiscard]] Document& document() { return window.document(); }
    [[nodiscard]] const Study& study() { return *document().study(); }
    [[nodiscard]] QString message() { return find<Banner>("windowBanner")->text(); }

    /// Waits for a visible widget with this object name, or of this type if the name is empty.
    template <class Widget>
    [[nodiscard]] Widget* shown(const QString& name = {}) {
        Widget* found = nullptr;
        const auto look = [&] {
            for (Widget* widget : window.findChildren<Widget*>(name)) {
                found = widget->isVisible() ? widget : found;
            }
            return found != nullptr;
        };
        if (!QTest::qWaitFor(look, patienceMs)) {
            qFatal("No visible %s named '%s'", Widget::staticMetaObject.className(), qPrintable(name));
        }
        return found;
    }

    template <class Widget>
    [[nodiscard]] Widget* find(const QString& name) {
        return window.findChild<Widget*>(name);
    }

    /// Waits for a visible, enabled button with this text, and clicks it.
    void click(const QString& text) {
        QPushButton* found = nullptr;
        const auto look = [&] {
            for (QPushButton* button : window.findChildren<QPushButton*>()) {
                found = button->isVisible() && button->isEnabled() && button->text() == text ? button : found;
            }
            return found != nullptr;
        };
        if (!QTest::qWaitFor(look, patienceMs)) {
            qFatal("No button '%s'; the window says '%s'", qPrintable(text), qPrintable(message()));
        }
        QTest::mouseClick(found, Qt::LeftButton);
    }

    /// Triggers the visible page's menu entry with this text.
    void choose(const QString& text) {
        const QList<QAction*> actions = window.findChildren<QAction*>();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(text));
        (*found)->trigger();
    }

    void goTo(Page page) {
        auto* rail = find<Rail>("rail");
        QTest::mouseClick(rail->viewport(), Qt::LeftButton, {},
                          rail->visualItemRect(rail->item(static_cast<int>(page))).center());
        settle();
        QCOMPARE(window.page(), page);
    }

    /// Types into the open file or text dialog, and presses Enter.
    template <class Dialog = QFileDialog>
    void answer(const QString& text) {
        auto* edit = shown<Dialog>()->template findChild<QLineEdit*>();
        edit->selectAll();
        edit->setText(text);
        QTest::keyClick(edit, Qt::Key_Return);
        settle();
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        activate();
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }

    void open(const QString& path) {
        window.takePaths({path});
        settle();
    }

    /// Waits until the study is saved and analysed, and the pages show it.
    void settle() {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([&] { return !document().busy() && !window.models().busy(); }, patienceMs));
        QCoreApplication::processEvents();
    }

    static constexpr int patienceMs = 60'000;
    QTemporaryDir folder;
    MainWindow window;

private:
    void activate() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
};

} // namespace droll::testing
