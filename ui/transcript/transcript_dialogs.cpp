#include "ui/transcript/transcript_dialogs.h"

#include "core/model/text.h"
#include "core/transcripts/speech_models.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace droll {
namespace {

constexpr const char* speechModelKey = "speechModel";

QDialog* makeTranscriptDialog(Document& document, QWidget* parent, const QString& title, const QString& explanation) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(520);
    QObject::connect(&document, &Document::aboutToClose, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeLabel(title, TextRole::Heading));
    layout->addWidget(makeLabel(explanation, TextRole::Muted));
    return dialog;
}

/// Returns what reads the choice, and remembers it.
std::function<QString()> addSpeechModelField(QDialog& dialog) {
    auto* model = new QComboBox;
    model->setObjectName("speechModel");
    model->setEditable(true);
    model->addItems(speechModels());
    model->setCurrentText(QSettings().value(speechModelKey, model->itemText(0)).toString());
    auto* row = new QWidget;
    auto* form = new QFormLayout(row);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Speech model"), model);
    form->addRow(
        makeLabel(Tr::tr("A Wav2Vec2 model of the spoken language, by its Hugging Face id or its folder. It is "
                         "downloaded on first use."),
                  TextRole::Muted));
    dialog.layout()->addWidget(row);
    return [model] {
        const QString chosen =
            model->currentText().trimmed().isEmpty() ? model->itemText(0) : model->currentText().trimmed();
        QSettings().setValue(speechModelKey, chosen);
        return chosen;
    };
}

} // namespace

void askTiers(Document& document, QWidget* parent, const QStringList& tiers, const QStringList& proposed,
              std::function<void(const QStringList&)> then) {
    QDialog* dialog = makeTranscriptDialog(document, parent, Tr::tr("Which tiers hold the speech?"),
                                           Tr::tr("Choose one for each speaker whose words should count."));
    auto* list = new QListWidget;
    list->setObjectName("tiers");
    list->setAccessibleName(dialog->windowTitle());
    for (const QString& tier : tiers) {
        (new QListWidgetItem(tier, list))->setCheckState(proposed.contains(tier) ? Qt::Checked : Qt::Unchecked);
    }
    const auto chosen = [list] { return checkedTexts(*list); };
    dialog->layout()->addWidget(list);
    QPushButton* confirm = addDialogButtons(*dialog, Tr::tr("Import"), [dialog, chosen, then = std::move(then)] {
        then(chosen());
        dialog->accept();
    });
    confirm->setEnabled(!proposed.isEmpty());
    QObject::connect(list, &QListWidget::itemChanged, confirm, [=] { confirm->setEnabled(!chosen().isEmpty()); });
    dialog->show();
}

void askSpeechModel(Document& document, QWidget* parent, const QString& video, bool replaces,
                    std::function<void(const QString&)> then) {
    QDialog* dialog = makeTranscriptDialog(
        document, parent, Tr::tr("Transcribe %1").arg(video),
        replaces ? Tr::tr("The new transcript replaces the one that this video has. You can undo that.")
                 : Tr::tr("The sound stays on this computer. You can correct the text afterwards."));
    addDialogButtons(*dialog, Tr::tr("Transcribe"),
                     [dialog, model = addSpeechModelField(*dialog), then = std::move(then)] {
                         then(model());
                         dialog->accept();
                     });
    dialog->show();
}

void askCorrectedText(Document& document, QWidget* parent, const QString& video, const QString& stored,
                      const QString& text, std::function<void(const QString&)> keep,
                      std::function<void(const QString&, const QString&)> then) {
    QDialog* dialog = makeTranscriptDialog(
        document, parent, Tr::tr("Correct the text of %1").arg(video),
        Tr::tr("Write what is said, with punctuation to end the sentences. Droll then finds each word in the sound."));
    auto* editor = new QPlainTextEdit(stored);
    if (text != stored) {
        editor->selectAll();
        editor->insertPlainText(text);
    }
    editor->setObjectName("correctedText");
    editor->setAccessibleName(Tr::tr("Text"));
    editor->setTabChangesFocus(true);
    dialog->layout()->addWidget(editor);
    QPushButton* confirm = addDialogButtons(
        *dialog, Tr::tr("Align"), [dialog, editor, model = addSpeechModelField(*dialog), then = std::move(then)] {
            then(model(), editor->toPlainText());
            dialog->accept();
        });
    confirm->setEnabled(!text.trimmed().isEmpty());
    QObject::connect(editor, &QPlainTextEdit::textChanged, confirm, [editor, confirm, keep = std::move(keep)] {
        keep(editor->toPlainText());
        confirm->setEnabled(!editor->toPlainText().trimmed().isEmpty());
    });
    dialog->resize(600, 440);
    // At the window's lower right it covers neither the video nor the buttons that play it.
    const QWidget& window = *parent->window();
    dialog->move(window.mapToGlobal(window.rect().bottomRight()) - dialog->rect().bottomRight() - QPoint(40, 50));
    dialog->show();
}

} // namespace droll
