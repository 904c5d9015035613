#include "ui/actions/exclusions.h"

#include "core/model/text.h"
#include "ui/document/document.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>

namespace droll {

void addExclusionActions(QMenu& menu, Document& document, const QString& rater, const QString& video) {
    QWidget* parent = menu.parentWidget();
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        menu.addAction(QString(text).replace('&', "&&"), parent, action);
    };
    if (const Exclusion* standing = document.recipe().exclusionOf(rater, video)) {
        add(standing->video.isEmpty() ? Tr::tr("Include %1 again").arg(rater) : Tr::tr("Include this take again"),
            [&document, exclusion = *standing] {
                Recipe recipe = document.recipe();
                std::erase(recipe.exclusions, exclusion);
                document.setRecipe(recipe);
            });
        return;
    }
    const auto exclude = [&document, parent, rater](const QString& only) {
        return [=, &document] {
            askText(parent, Tr::tr("Exclude"),
                    Tr::tr("Why? The reason is kept with the recipe, and the ratings stay in the study."), {},
                    [=, &document](const QString& reason) {
                        Recipe recipe = document.recipe();
                        recipe.exclusions.push_back({rater, only, reason.trimmed()});
                        document.setRecipe(recipe);
                    });
        };
    };
    if (!video.isEmpty()) {
        add(Tr::tr("Exclude this take…"), exclude(video));
    }
    add(Tr::tr("Exclude %1 from the whole study…").arg(rater), exclude({}));
}

} // namespace droll
