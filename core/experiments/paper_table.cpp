#include "core/experiments/paper_table.h"

#include "core/formats/file_sink.h"

#include <algorithm>

namespace droll {
namespace {

QString latexText(const QString& text) {
    // Brackets and a star would be read as an argument of the line break before them.
    static const std::map<QChar, QString> spelt{{'\\', "\\textbackslash{}"},
                                                {'~', "\\textasciitilde{}"},
                                                {'^', "\\textasciicircum{}"},
                                                {'<', "\\textless{}"},
                                                {'>', "\\textgreater{}"},
                                                {'|', "\\textbar{}"},
                                                {'[', "{[}"},
                                                {']', "{]}"},
                                                {'*', "{*}"},
                                                {'"', "{''}"},
                                                {u'±', "$\\pm$"},
                                                {u'–', "--"},
                                                {u'−', "$-$"}};
    QString escaped;
    for (const QChar letter : text.simplified()) {
        if (const auto found = spelt.find(letter); found != spelt.end()) {
            escaped += found->second;
        } else {
            escaped += QStringView(u"#$%&_{}").contains(letter) ? QString('\\') + letter : QString(letter);
        }
    }
    return escaped;
}

QString latexSpan(std::ptrdiff_t columns, QChar alignment, const QString& latex) {
    return QString("\\multicolumn{%1}{%2}{%3}").arg(QString::number(columns), alignment, latex);
}

QString latexRow(const QStringList& cells) {
    return cells.join(" & ") + " \\\\";
}

QStringList latexHeader(const PaperTable& table) {
    QStringList sections{""};
    for (auto first = table.columns.begin(); first != table.columns.end();) {
        const auto past = std::find_if(first, table.columns.end(), [&](const PaperTable::Column& column) {
            return column.section != first->section;
        });
        sections.append(latexSpan(past - first, 'c', latexText(first->section)));
        first = past;
    }
    QStringList titles{latexText(table.rowTitle)};
    for (const PaperTable::Column& column : table.columns) {
        titles.append(latexText(column.title));
    }
    return table.hasSections() ? QStringList{latexRow(sections), latexRow(titles)} : QStringList{latexRow(titles)};
}

} // namespace

bool PaperTable::hasSections() const {
    return std::ranges::any_of(columns, [](const Column& column) { return !column.section.isEmpty(); });
}

bool PaperTable::startsGroup(std::size_t row) const {
    return rows[row].group != (row == 0 ? QString() : rows[row - 1].group);
}

QStringList PaperTable::footnotes() const {
    QStringList sentences;
    std::map<QString, QStringList> names;
    for (const Row& row : rows) {
        sentences += row.notes;
        const bool isUnique = std::ranges::count(rows, row.name, &Row::name) == 1;
        for (const QString& note : row.notes) {
            names[note].append(isUnique ? row.name : row.name + " (" + row.group + ')');
        }
    }
    sentences.removeDuplicates();
    QStringList all = notes;
    for (const QString& sentence : sentences) {
        const QStringList& about = names[sentence];
        all.append(about.size() == std::ssize(rows) ? sentence : about.join(", ") + ": " + sentence);
    }
    return all;
}

QByteArray PaperTable::csv() const {
    return tableBytes([&](TableWriter& writer) {
        QStringList header{"group", "name"};
        for (const Column& column : columns) {
            header += column.keys;
        }
        writer.header(header << "note");
        for (const Row& row : rows) {
            writer.text(row.group).text(row.name);
            for (const Cell& cell : row.cells) {
                for (const double number : cell.numbers) {
                    writer.number(number);
                }
            }
            writer.text((notes + row.notes).join(' ')).endRow();
        }
    });
}

QString PaperTable::latex() const {
    QStringList lines{"\\begin{table}", "\\centering",
                      "\\caption{" + latexText((QStringList{title + '.', legend} + footnotes()).join(' ')) + '}',
                      "\\begin{tabular}{l" + QString(std::ssize(columns), 'r') + '}', "\\hline"};
    lines += latexHeader(*this);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        if (index == 0 || startsGroup(index)) {
            lines.append("\\hline");
        }
        if (startsGroup(index) && !row.group.isEmpty()) {
            lines.append(latexRow({latexSpan(std::ssize(columns) + 1, 'l', "\\emph{" + latexText(row.group) + '}')}));
        }
        QStringList cells{latexText(row.name)};
        for (const Cell& cell : row.cells) {
            const QString text = latexText(cell.text).replace("-.", "$-$.");
            cells.append(cell.best ? "\\textbf{" + text + '}' : text);
        }
        lines.append(latexRow(cells));
    }
    return (lines << "\\hline"
                  << "\\end{tabular}"
                  << "\\end{table}"
                  << "")
        .join('\n');
}

} // namespace droll
