#include "ui/widgets/figure.h"

#include "core/formats/file_names.h"
#include "core/model/text.h"
#include "core/tasks/output_file.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBuffer>
#include <QMenu>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace droll {

namespace {

/// What is plotted against what.
QString outlineOf(const QCustomPlot& plot) {
    QStringList parts;
    for (const QCPAxisRect* rect : plot.axisRects()) {
        std::ranges::transform(rect->axes(), std::back_inserter(parts), &QCPAxis::label);
    }
    for (int item = 0; plot.legend != nullptr && item < plot.legend->itemCount(); ++item) {
        if (auto* entry = qobject_cast<QCPPlottableLegendItem*>(plot.legend->item(item))) {
            parts.append(entry->plottable()->name());
        }
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

Figure::Figure(const QString& name, QWidget* parent) : QCustomPlot(parent) {
    describeAs(*this, QAccessible::Chart, [this] { return outlineOf(*this); });
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(name);
    styleFrame();
    (new LazyRefresh(this, [this] {
        restyle();
        replot(rpQueuedReplot);
    }))->setObjectName("restyle");
}

void Figure::restyle() {
    styleFrame();
}

void Figure::styleFrame() {
    const Theme& colours = theme();
    setBackground(colours.surface);
    for (const QCPAxisRect* rect : axisRects()) {
        for (QCPAxis* axis : rect->axes()) {
            axis->setBasePen(colours.line);
            axis->setTickPen(colours.line);
            axis->setSubTickPen(Qt::NoPen);
            axis->setTickLabelColor(colours.muted);
            axis->setLabelColor(colours.muted);
            axis->setTickLabelFont(font());
            axis->setLabelFont(font());
            axis->grid()->setPen(withAlpha(colours.line, 0.5));
            axis->grid()->setZeroLinePen(colours.line);
        }
    }
    if (legend != nullptr) {
        legend->setBrush(withAlpha(colours.surface, 0.85));
        legend->setBorderPen(Qt::NoPen);
        legend->setTextColor(colours.text);
        legend->setFont(font());
    }
}

QByteArray Figure::encoded(const QString& format, QSize size) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized);
        painter.setMode(QCPPainter::pmNoCaching);
        toPainter(&painter, size.width(), size.height());
    };
    if (format == "png") {
        toPixmap(size.width(), size.height(), 2).save(&buffer, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(logicalDpiX());
        svg.setTitle(accessibleName().toHtmlEscaped());
        svg.setDescription({});
        paintOn(svg);
    } else if (format == "pdf") {
        constexpr double pointsPerInch = 72;
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiX());
        pdf.setPageSize(
            QPageSize(QSizeF(size) * pointsPerInch / logicalDpiX(), QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(accessibleName());
        paintOn(pdf);
    } else {
        throw Error(Tr::tr("A plot cannot be saved as “%1”.").arg(format),
                    Tr::tr("End the name in .png, .svg or .pdf."));
    }
    replot(rpQueuedReplot);
    return buffer.data();
}

void Figure::save(const QString& path) {
    OutputFile file(path);
    file.write(encoded(QFileInfo(path).suffix().toLower(), size()));
    file.commit();
}

void Figure::askSave() {
    askSavePath(this, Tr::tr("Save the plot as PNG, SVG or PDF"), safeFileName(accessibleName()) + ".png",
                Tr::tr("Pictures (*.png *.svg *.pdf)"),
                [this](const QString& path) { runReporting(this, [&] { save(path); }); });
}

void Figure::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        findChild<LazyRefresh*>("restyle", Qt::FindDirectChildrenOnly)->request();
    }
    QCustomPlot::changeEvent(event);
}

void Figure::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuRequested(menu, event->pos());
    menu->addSeparator();
    menu->addAction(Tr::tr("Save as PNG, SVG or PDF…"), this, &Figure::askSave);
    menu->popup(event->globalPos());
}

} // namespace droll
