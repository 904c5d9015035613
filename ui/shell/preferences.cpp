#include "ui/shell/preferences.h"

#include "core/model/text.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace droll {

void applyChosenTheme() {
    Theme::of(QSettings().value("darkTheme", Theme::current().dark).toBool()).apply();
}

void addPreferences(QMenu& menu, const std::function<void()>& onLanguageChosen) {
    QAction* dark = menu.addAction(Tr::tr("Dark theme"));
    dark->setShortcut(Qt::CTRL | Qt::Key_D);
    dark->setCheckable(true);
    dark->setChecked(Theme::current().dark);
    QObject::connect(dark, &QAction::toggled, &menu, [](bool chosen) {
        QSettings().setValue("darkTheme", chosen);
        applyChosenTheme();
    });

    QMenu* languages = menu.addMenu(Tr::tr("Language"));
    auto* group = new QActionGroup(languages);
    for (const auto& [code, name] :
         {std::pair(QString(), Tr::tr("As the system")), {"en", "English"}, {"de", "Deutsch"}}) {
        QAction* action = group->addAction(languages->addAction(name, languages, [chosen = code, onLanguageChosen] {
            QSettings().setValue("language", chosen);
            onLanguageChosen();
        }));
        action->setCheckable(true);
        action->setChecked(code == QSettings().value("language").toString());
    }
}

} // namespace droll
