#include "core/model/text.h"
#include "core/model/version.h"
#include "ui/report/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace droll {
namespace {

constexpr int pixelsPerInch = 96;
constexpr double pageBodyHeight = 1000;
/// A chart leaves this much of its page for its headings.
constexpr double roomForHeadings = 150;

/// Stands in for the text engine's images, so that charts stay vectors.
class ChartPainter : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit ChartPainter(const Paper& paper) : paper_(paper) {}

    QSizeF intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) override {
        return {Paper::width,
                std::min<double>(chartOf(format).heightFor(Paper::width), pageBodyHeight - roomForHeadings)};
    }

    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* /*document*/, int /*position*/,
                    const QTextFormat& format) override {
        painter->save();
        painter->translate(box.topLeft());
        chartOf(format).paint(*painter, box.size().toSize(), Theme::of(false));
        painter->restore();
    }

private:
    [[nodiscard]] const Chart& chartOf(const QTextFormat& format) const {
        return *paper_.charts().at(format.toImageFormat().name().toUInt());
    }

    const Paper& paper_;
};

/// A band of the document, which is laid out as one long page. Qt's own pagination splits rows and strands headings.
struct Band {
    double top = 0;
    double bottom = 0;

    [[nodiscard]] double height() const { return bottom - top; }
};

/// Where a page may start, and the table's headings that it then repeats.
struct Cut {
    double at;
    Band headings = {};
};

double topOf(const QTextBlock& block) {
    return block.document()->documentLayout()->blockBoundingRect(block).top();
}

double topOfRow(const QTextTable& table, int row) {
    const QTextTableCell cell = table.cellAt(row, 0);
    return topOf(cell.firstCursorPosition().block()) - cell.format().toTableCellFormat().topPadding();
}

bool isHeading(const QTextBlock& block) {
    return block.blockFormat().headingLevel() > 0;
}

std::vector<Cut> possibleCuts(const QTextDocument& document) {
    constexpr int fewestRows = 3;
    const double end = document.size().height(); // This finishes the layout.
    std::vector<Cut> cuts;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const bool underHeading =
            isHeading(block.previous()) || (!isHeading(block) && isHeading(block.previous().previous()));
        const QTextTable* table = QTextCursor(block).currentTable();
        // The empty block that follows a table lies within the table.
        if (!underHeading && (table != nullptr || !block.text().isEmpty())) {
            cuts.push_back({table != nullptr ? topOfRow(*table, 0) : topOf(block)});
        }
        if (table != nullptr) {
            for (int row = fewestRows + 1; row + fewestRows <= table->rows(); ++row) {
                cuts.push_back({topOfRow(*table, row), {topOfRow(*table, 0), topOfRow(*table, 1)}});
            }
            block = table->lastCursorPosition().block();
        }
    }
    cuts.push_back({end});
    return cuts;
}

std::vector<std::array<Band, 2>> paginate(const QTextDocument& document) {
    const std::vector<Cut> cuts = possibleCuts(document);
    std::vector<std::array<Band, 2>> pages;
    for (Cut start{0}; start.at < cuts.back().at;) {
        const double limit = start.at + pageBodyHeight - start.headings.height();
        const auto past = std::ranges::find_if(cuts, [limit](const Cut& cut) { return cut.at > limit; });
        const Cut end = past != cuts.begin() && std::prev(past)->at > start.at ? *std::prev(past) : Cut{limit};
        pages.push_back({start.headings, {start.at, end.at}});
        start = end;
    }
    return pages;
}

void paintBand(QPainter& painter, const QTextDocument& document, const Band& band, QPointF corner) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF(0, band.top, Paper::width, band.height());
    context.palette.setColor(QPalette::Text, Theme::of(false).text);
    painter.save();
    painter.translate(corner - context.clip.topLeft());
    painter.setClipRect(context.clip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace

QByteArray pdfOf(const Paper& paper, const Job& job) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    pdf.setTitle(paper.title());
    pdf.setCreator(QString("Droll ") + version());

    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    ChartPainter charts(paper);
    QTextDocument document;
    QAbstractTextDocumentLayout& layout = *document.documentLayout();
    layout.setPaintDevice(&pdf);
    layout.registerHandler(QTextFormat::ImageObject, &charts);
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setDefaultStyleSheet(Paper::styleSheet());
    document.setHtml("<body>" + paper.body() + "</body>");
    document.setTextWidth(Paper::width);

    const QPointF corner((pdf.width() - Paper::width) / 2.0, (pdf.height() - pageBodyHeight) / 2 - 8);
    const std::vector<std::array<Band, 2>> pages = paginate(document);
    QPainter painter(&pdf);
    font.setPixelSize(10);
    for (std::size_t page = 0; page < pages.size(); ++page) {
        job.progress(Tr::tr("Drawing the report"), static_cast<double>(page) / static_cast<double>(pages.size()));
        if (page > 0) {
            pdf.newPage();
        }
        const auto& [headings, content] = pages[page];
        if (headings.height() > 0) {
            paintBand(painter, document, headings, corner);
        }
        paintBand(painter, document, content, corner + QPointF(0, headings.height()));
        painter.setFont(font);
        painter.setPen(Theme::of(false).muted);
        painter.drawText(QRectF(corner.x(), corner.y() + pageBodyHeight + 16, Paper::width, 16), Qt::AlignRight,
                         Tr::tr("Page %1 of %2").arg(page + 1).arg(pages.size()));
    }
    painter.end();
    return buffer.data();
}

} // namespace droll

#include "paper_pdf.moc"
