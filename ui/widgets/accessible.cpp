#include "ui/widgets/accessible.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace droll {
namespace {

constexpr const char* portraitProperty = "accessiblePortrait";

struct Portrait {
    QAccessible::Role role = QAccessible::Client;
    std::function<QString()> describe;
};

class PortrayedWidget : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] QAccessible::Role role() const override { return portrait().role; }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const Portrait own = portrait();
        const bool asked =
            kind == QAccessible::Description && own.describe && widget()->accessibleDescription().isEmpty();
        const QString description = asked ? own.describe().trimmed() : QString();
        return description.isEmpty() ? QAccessibleWidget::text(kind) : description;
    }

private:
    [[nodiscard]] Portrait portrait() const { return widget()->property(portraitProperty).value<Portrait>(); }
};

QAccessibleInterface* interfaceOfPortrayed(const QString& /*className*/, QObject* object) {
    const bool portrayed = object != nullptr && object->property(portraitProperty).isValid();
    return portrayed ? new PortrayedWidget(static_cast<QWidget*>(object)) : nullptr;
}

} // namespace

void describeAs(QWidget& widget, QAccessible::Role role, std::function<QString()> describe) {
    // Qt keeps a factory once, however often it is installed.
    QAccessible::installFactory(interfaceOfPortrayed);
    widget.setProperty(portraitProperty, QVariant::fromValue(Portrait{role, std::move(describe)}));
    // Giving the widget a name may have made Qt keep a plain interface for it.
    if (QAccessibleInterface* kept = QAccessible::queryAccessibleInterface(&widget); kept->role() != role) {
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(kept));
    }
}

void announceDescription(QWidget& widget) {
    QAccessibleEvent event(&widget, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&event);
}

} // namespace droll
