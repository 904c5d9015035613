#include "ui/shell/rail.h"

#include "core/model/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace droll {
namespace {

constexpr int iconPixels = 96;

/// SVG paths on a grid of 24, in the order of Page.
constexpr std::array<const char*, pageCount> iconPaths{
    "M4 11 12 4 20 11V20H14V14H10V20H4Z",
    "M4 5H20V19H4ZM4 10H20M4 14.5H20M10 5V19",
    "M12 4A8 8 0 1 0 12.01 4ZM12 9.5A2.5 2.5 0 1 0 12.01 9.5Z",
    "M8 7H16C21 7 23 18 19.5 18C17.5 18 17 15 15 15H9C7 15 6.5 18 4.5 18C1 18 3 7 8 7ZM8 9.5V12.5M6.5 11H9.5M16 "
    "10.7V11.3",
    "M4 4H20V15H4ZM10.5 7 14.5 9.5 10.5 12ZM4 20H20M9 18.5V21.5",
    "M9 6A6 6 0 1 0 9.01 6ZM15 6A6 6 0 1 0 15.01 6Z",
    "M12 3.5 14.6 9 20.5 9.8 16.2 14 17.3 20 12 17.1 6.7 20 7.8 14 3.5 9.8 9.4 9Z",
    "M4 4V20H20M7 17C8 9 12 7 19 6",
};

QPixmap lineIcon(const char* path, const QColor& colour) {
    const QString svg = QString("<svg viewBox='0 0 24 24'><path d='%1' fill='none' stroke='%2' stroke-width='1.7' "
                                "stroke-linecap='round' stroke-linejoin='round'/></svg>")
                            .arg(path, colour.name());
    QPixmap pixmap(iconPixels, iconPixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(svg.toUtf8()).render(&painter);
    return pixmap;
}

} // namespace

Rail::Rail(QWidget* parent) : QListWidget(parent) {
    setObjectName("rail");
    setAccessibleName(Tr::tr("Pages"));
    setIconSize({20, 20});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int page = 0; page < pageCount; ++page) {
        addItem(titleOf(static_cast<Page>(page)));
    }
    paintIcons();
    constexpr int padding = 20;
    ensurePolished();
    setFixedWidth(std::max(160, sizeHintForColumn(0) + padding));
}

QString Rail::titleOf(Page page) {
    return QStringList{Tr::tr("Start"),  Tr::tr("Study"),     Tr::tr("Annotate"),      Tr::tr("Device"),
                       Tr::tr("Review"), Tr::tr("Agreement"), Tr::tr("Gold standard"), Tr::tr("Models")}
        .at(static_cast<int>(page));
}

void Rail::setPageState(Page page, bool enabled, bool hidden) {
    QListWidgetItem* own = item(static_cast<int>(page));
    own->setFlags(enabled ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemFlags());
    own->setHidden(hidden);
}

void Rail::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        paintIcons();
    }
    QListWidget::changeEvent(event);
}

void Rail::paintIcons() {
    const Theme& theme = Theme::current();
    for (int page = 0; page < count(); ++page) {
        QIcon icon(lineIcon(iconPaths[page], theme.muted));
        icon.addPixmap(lineIcon(iconPaths[page], theme.accent), QIcon::Selected);
        icon.addPixmap(lineIcon(iconPaths[page], theme.line), QIcon::Disabled);
        item(page)->setIcon(icon);
    }
}

} // namespace droll
