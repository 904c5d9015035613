#include "app/commands/language.h"
#include "app/commands/system.h"
#include "app/gui/media_commands.h"
#include "app/gui/report_command.h"
#include "core/model/text.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace droll;
    Commands commands = mediaCommands();
    commands.push_back(reportCommand());
    const bool display = hasDisplay();
    const bool headless = !display || (argc > 1 && std::ranges::count(commands, QString(argv[1]), &Command::name) > 0);
    if (headless) {
        useNoDisplay();
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("droll");
    QApplication::setApplicationName("droll");
    QApplication::setDesktopFileName("droll");
    useLanguage(headless ? QString() : QSettings().value("language").toString());
    return runCommandLine(QApplication::arguments(), commands, [display](const QString& study) {
        if (!display) {
            throw Error(Tr::tr("There is no display for the window."),
                        Tr::tr("Run Droll on a desktop, or see droll --help for the commands."));
        }
        applyChosenTheme();
        QApplication::setWindowIcon(QIcon(":/icons/droll.svg"));
        MainWindow window;
        window.show();
        if (!study.isEmpty()) {
            window.takePaths({study});
        }
        QApplication::exec();
    });
}
