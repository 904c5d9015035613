#pragma once

class QWidget;

namespace droll {

/// Opens a window, which is not modal, that lists the keys. Raters are told only of their own pages.
void showKeyList(QWidget* parent, bool forRatersOnly);

} // namespace droll
