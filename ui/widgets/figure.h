#pragma once

#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace droll {

/// A plot in the window's theme, whose context menu saves it as PNG, SVG or PDF.
class Figure : public QCustomPlot {
    Q_OBJECT

public:
    /// `name` is its accessible name, and the proposed file name.
    explicit Figure(const QString& name, QWidget* parent = nullptr);

    [[nodiscard]] static const Theme& theme() { return Theme::current(); }

    /// The file's bytes for "png", "svg" or "pdf", at a size in logical pixels. A PNG has twice that many.
    [[nodiscard]] QByteArray encoded(const QString& format, QSize size);
    /// In the format of the path's extension, at the size on screen. Throws Error.
    void save(const QString& path);
    void askSave();

signals:
    /// The context menu is about to show; receivers may add to it.
    void menuRequested(QMenu* menu, QPoint position);

protected:
    /// Colours the background, and every axis, grid and legend. It is called when the theme changes; call it also after
    /// adding axes. An override colours the plot's own data.
    virtual void restyle();
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void styleFrame();
};

} // namespace droll
