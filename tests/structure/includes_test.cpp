#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace droll {

/// Holds every #include against the arrows of docs/architecture.md.
class IncludesTest : public QObject {
    Q_OBJECT

    /// A folder may include those of a lower layer, and none of its own layer.
    static int layerOf(const QString& folder) {
        const std::vector<QStringList> layers{
            {"core/model"},
            {"core/analysis", "core/formats", "core/media", "core/storage", "core/compute"},
            {"core/capture", "core/acoustics", "core/faces", "core/hub", "core/tensors", "core/transcripts",
             "core/linguistics"},
            {"core/tasks", "core/networks", "core/encoders"},
            {"core/datasets", "core/speech"},
            {"core/runs"},
            {"core/experiments", "core/slurm"},
            {"core/learning"},
            {"core/text"},
            {"core/features", "core/demo"},
            {"ui/document", "ui/widgets", "ui/player", "app/commands"},
            {"ui/actions", "ui/figures", "ui/input", "ui/timeline", "app/cli", "app/learn"},
            {"ui/report", "ui/training", "ui/features", "ui/transcript", "ui/text"},
            {"ui/start", "ui/study", "ui/annotate", "ui/device", "ui/review", "ui/agreement", "ui/gold", "ui/models"},
            {"ui/shell"},
            {"app/gui"}};
        const auto found =
            std::ranges::find_if(layers, [&](const QStringList& layer) { return layer.contains(folder); });
        return found == layers.end() ? -1 : static_cast<int>(found - layers.begin());
    }

    /// What only droll-learn links.
    static bool learns(const QString& folder) {
        return QStringList{"core/compute",  "core/acoustics", "core/faces",  "core/hub",      "core/tensors",
                           "core/networks", "core/encoders",  "core/speech", "core/learning", "core/linguistics",
                           "core/text",     "core/features",  "core/slurm",  "app/learn"}
            .contains(folder);
    }

    static bool mayInclude(const QString& folder, const QString& header) {
        if (header.startsWith('<')) {
            static const QRegularExpression widgets(
                "^<(Q(Widget|Application|Dialog|MessageBox|Label)>|QtWidgets|qcustomplot)");
            static const QRegularExpression printing("^<(iostream|QDebug)>");
            const bool hasWidgets = folder.startsWith("ui/") || folder == "app/gui";
            return (hasWidgets || !header.contains(widgets)) &&
                   !(folder.startsWith("core/") && header.contains(printing));
        }
        if (header.endsWith(".moc\"")) {
            return true;
        }
        const QString target = header.mid(1).section('/', 0, 1);
        const bool crosses = (folder.startsWith("ui/") && target.startsWith("app/")) ||
                             (folder.startsWith("app/") && folder != "app/gui" && target.startsWith("ui/")) ||
                             (learns(target) && !learns(folder));
        return target == folder || (!crosses && layerOf(target) >= 0 && layerOf(target) < layerOf(folder));
    }

private slots:
    void theRuleRefusesWhatItShould() {
        QVERIFY(mayInclude("ui/review", "\"core/model/time.h\""));
        QVERIFY(!mayInclude("ui/review", "\"ui/gold/gold_page.h\""));
        QVERIFY(!mayInclude("core/formats", "\"core/analysis/panel.h\""));
        QVERIFY(!mayInclude("app/cli", "\"ui/widgets/theme.h\""));
        QVERIFY(!mayInclude("core/tasks", "<QWidget>"));
        QVERIFY(!mayInclude("ui/models", "\"core/tensors/torch.h\""));
    }

    /// The linker would take one's inline functions for the other's, without a word.
    void noTwoHeadersDefineOneType() {
        const QRegularExpression definition(R"(^(?:struct|class) (\w+) [:{])", QRegularExpression::MultilineOption);
        std::map<QString, QString> headers;
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator file(testing::sourcePath(top), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                const QString text = QString::fromUtf8(testing::readFile(file.next()));
                for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
                    const auto [other, isNew] = headers.emplace(match.captured(1), file.filePath());
                    QVERIFY2(isNew, qPrintable(other->first + " is in " + other->second + " and " + file.filePath()));
                }
            }
        }
        QVERIFY(headers.contains("Study"));
    }

    void includesFollowTheArrows() {
        const QRegularExpression include("^#include ([<\"][^>\"]+[>\"])", QRegularExpression::MultilineOption);
        QStringList faults;
        int includes = 0;
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator file(testing::sourcePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext();) {
                const QString path = QDir(testing::sourcePath(".")).relativeFilePath(file.next());
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(testing::readFile(file.filePath())))) {
                    ++includes;
                    if (!mayInclude(path.section('/', 0, 1), match.captured(1))) {
                        faults.append(path + " includes " + match.captured(1));
                    }
                }
            }
        }
        QVERIFY(includes > 500);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

DROLL_TEST(IncludesTest);

} // namespace droll

#include "includes_test.moc"
