#pragma once

#include <QTreeWidget>

namespace droll {

class Document;

/// The study's videos under their subjects; its current one is the document's selection.
class VideoList : public QTreeWidget {
    Q_OBJECT

public:
    explicit VideoList(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {170, 100}; }

private:
    void refresh();

    Document& document_;
    std::map<QString, QStringList> shown_;
    std::map<QString, QTreeWidgetItem*> items_;
};

} // namespace droll
