#pragma once

#include <QListWidget>

namespace droll {

[[nodiscard]] inline QStringList checkedTexts(const QListWidget& list) {
    QStringList texts;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            texts.append(list.item(row)->text());
        }
    }
    return texts;
}

} // namespace droll
