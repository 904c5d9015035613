#include "ui/widgets/theme.h"

#include "ui/widgets/restyling.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyle>
#include <QTabBar>

#include <cmath>

namespace droll {
namespace {

constexpr const char* styleSheet = R"(
QLabel[role="muted"] { color: @muted; }
QLabel[role="heading"] { font-size: 11pt; font-weight: 600; }
QLabel[role="title"] { font-size: 16pt; font-weight: 600; }
QLabel[role="figure"] { font-size: 22pt; font-weight: 600; }
QFrame[role="card"] { background: @surface; border: 1px solid @line; border-radius: 8px; }
QPushButton { background: @raised; border: 1px solid @line; border-radius: 6px; padding: 6px 14px; }
QPushButton:hover, QPushButton:checked { border-color: @accent; }
QPushButton:pressed { background: @line; }
QPushButton:focus { outline: none; }
QPushButton[role="primary"] { background: @accent; border-color: @accent; color: @onAccent; font-weight: 600; }
QPushButton:disabled { background: transparent; border-color: @line; color: @faint; }
QPushButton::menu-indicator { subcontrol-position: right center; right: 3px; }
QLineEdit, QComboBox, QAbstractSpinBox { min-height: 24px; }
QLineEdit { background: @surface; border: 1px solid @edge; border-radius: 4px; padding: 1px 3px; }
QLineEdit:focus { border-color: @accent; }
QLineEdit:disabled { background: transparent; border-color: @line; }
QCheckBox { padding: 3px 4px; outline: none; }
QSlider { min-height: 20px; }
QTableView, QTreeView, QListView, QPlainTextEdit { background: @surface; border: 1px solid @line; border-radius: 6px; gridline-color: @line; }
QTableView:focus, QTreeView:focus, QListView:focus, QPlainTextEdit:focus { border-color: @accent; }
QHeaderView { background: transparent; }
QHeaderView::section, QTableCornerButton::section { background: transparent; color: @muted; border: none; padding: 4px 6px; }
QHeaderView::section:horizontal { border-bottom: 1px solid @line; }
QCheckBox::indicator:unchecked, QListView::indicator:unchecked { width: 12px; height: 12px; background: @surface; border: 1px solid @muted; border-radius: 2px; }
QTreeView::item { padding: 2px 0; }
QScrollArea { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @faint; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QSplitter::handle { background: transparent; }
QTabWidget::pane { border: none; }
QTabBar::tab { background: transparent; color: @muted; padding: 7px 14px; margin-bottom: 8px; border-bottom: 2px solid @line; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar { outline: none; }
QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px; }
QListView#rail { background: @surface; border: none; border-right: 1px solid @line; border-radius: 0; padding: 8px; outline: none; }
QListView#rail::item { padding: 8px 6px; margin-bottom: 2px; border-radius: 6px; }
QListView#rail::item:hover { background: @raised; }
QListView#rail::item:selected { background: @selection; color: @text; }
)";

} // namespace

const Theme& Theme::of(bool dark) {
    static const Theme lightTheme{false,    0xF3F4F7, 0xFFFFFF, 0xEBEDF2, 0xD7DAE2, 0x1C2029,
                                  0x5C6475, 0x4B55C8, 0xFFFFFF, 0xC4302B, 0x8F5F00, 0x14703F};
    static const Theme darkTheme{true,     0x15171D, 0x1E212A, 0x2A2E3A, 0x383D4C, 0xE7E9EF,
                                 0x9AA2B4, 0x909AFF, 0x12141A, 0xFF6B63, 0xE8B339, 0x4CC38A};
    return dark ? darkTheme : lightTheme;
}

const Theme& Theme::current() {
    return of(QApplication::palette().window().color().lightness() < 128);
}

void Theme::apply() const {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
        // Shaping Inter's many features was a third of each repaint. Scripts that need shaping still get it.
        font.setStyleStrategy(QFont::PreferNoShaping);
        QApplication::setFont(font);
    }

    const QColor faint = blend(window, muted, 0.55);
    const QColor selection = blend(surface, accent, 0.22);
    QPalette palette(raised, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, blend(surface, accent, 0.4));
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);

    QString sheet = styleSheet;
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@surface", surface},
                                                               {"@raised", raised},
                                                               {"@line", line},
                                                               {"@text", text},
                                                               {"@muted", muted},
                                                               {"@accent", accent},
                                                               {"@onAccent", onAccent},
                                                               {"@faint", faint},
                                                               {"@edge", blend(surface, muted, 0.72)},
                                                               {"@selection", selection}}) {
        sheet.replace(name, colour.name());
    }
    setStyleSheetSmoothly(sheet);
}

QColor styleColour(Style style) {
    constexpr std::array<QRgb, 5> colours{0x009E73, 0x56B4E9, 0xCC79A7, 0xE69F00, 0x8C93A3};
    return {colours[static_cast<std::size_t>(style)]};
}

QColor ratingColour(const Point& point) {
    if (isMissing(point[1]) && std::abs(point[0]) > 0) {
        return styleColour(point[0] > 0 ? Style::UpperRight : Style::LowerLeft);
    }
    return styleColour(styleOf(point));
}

QColor seriesColour(std::size_t index) {
    constexpr std::array<QRgb, 6> colours{0x7B6FE8, 0xD55E00, 0x2F86C8, 0xA39A2B, 0xC2549D, 0x7F8C8D};
    return {colours[index % colours.size()]};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share = std::clamp(share, 0.0, 1.0)](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor textOn(const QColor& background) {
    // WCAG's relative luminance. At this one, the two have the same contrast.
    constexpr double turningPoint = 0.195;
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const double luminance =
        0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) + 0.0722 * linear(background.blueF());
    return luminance > turningPoint ? QColor(0x12141A) : QColor(Qt::white);
}

} // namespace droll
