#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>
#include <QSettings>

namespace droll {
namespace {

void openFileDialog(QWidget* parent, const QString& title, const std::function<void(QFileDialog&)>& setUp,
                    std::function<void(const QStringList&)> then) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value("lastFolder", QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    setUp(*dialog);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, then = std::move(then)] {
        const QStringList paths = dialog->selectedFiles();
        QSettings().setValue("lastFolder", QFileInfo(paths.first()).absolutePath());
        then(paths);
    });
    dialog->open();
}

auto withFirst(std::function<void(const QString&)> then) {
    return [then = std::move(then)](const QStringList& paths) { then(paths.first()); };
}

auto choosing(QFileDialog::FileMode mode, const QString& filter) {
    return [=](QFileDialog& dialog) {
        dialog.setFileMode(mode);
        dialog.setNameFilter(filter);
    };
}

} // namespace

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                 std::function<void(const QString&)> then) {
    const auto setUp = [&](QFileDialog& dialog) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilter(filter);
        dialog.setDefaultSuffix(QFileInfo(name).suffix());
        dialog.selectFile(name);
    };
    openFileDialog(parent, title, setUp, withFirst(std::move(then)));
}

void askFile(QWidget* parent, const QString& title, const QString& filter, std::function<void(const QString&)> then) {
    openFileDialog(parent, title, choosing(QFileDialog::ExistingFile, filter), withFirst(std::move(then)));
}

void askFiles(QWidget* parent, const QString& title, const QString& filter,
              std::function<void(const QStringList&)> then) {
    openFileDialog(parent, title, choosing(QFileDialog::ExistingFiles, filter), std::move(then));
}

void askFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> then) {
    const auto setUp = [](QFileDialog& dialog) {
        dialog.setFileMode(QFileDialog::Directory);
        dialog.setOption(QFileDialog::ShowDirsOnly);
    };
    openFileDialog(parent, title, setUp, withFirst(std::move(then)));
}

void askText(QWidget* parent, const QString& title, const QString& question, const QString& proposal,
             std::function<void(const QString&)> then) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText("<p>" + question.toHtmlEscaped() + "</p>");
    dialog->setTextValue(proposal);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, std::move(then));
    dialog->open();
}

void runReporting(QWidget* widget, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& failure) {
        QCoreApplication::postEvent(widget->window(), new ProblemEvent(problemOf(failure)));
    }
}

} // namespace droll
