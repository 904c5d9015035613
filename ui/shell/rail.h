#pragma once

#include <QListWidget>

namespace droll {

enum class Page : std::uint8_t { Start, Study, Annotate, Device, Review, Agreement, Gold, Models };
inline constexpr int pageCount = 8;

/// The list of pages on the window's left. Its rows are in the order of Page.
class Rail : public QListWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent = nullptr);

    [[nodiscard]] static QString titleOf(Page page);
    void setPageState(Page page, bool enabled, bool hidden);

protected:
    void changeEvent(QEvent* event) override;

private:
    void paintIcons();
};

} // namespace droll
