#include "ui/actions/path_field.h"

#include "core/model/text.h"
#include "ui/actions/study_actions.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace droll {

PathField::PathField(const QString& name, const std::function<void(PathField&)>& choose, QWidget* parent)
    : QWidget(parent), edit_(new QLineEdit) {
    edit_->setAccessibleName(name);
    edit_->setClearButtonEnabled(true);
    auto* button = new QPushButton(Tr::tr("Choose…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, choose] { choose(*this); });
    connect(edit_, &QLineEdit::textChanged, this, &PathField::changed);
    setFocusProxy(edit_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(edit_, 1);
    layout->addWidget(button);
}

PathField* PathField::forNewStudy() {
    auto* field = new PathField(Tr::tr("Study file"), [](PathField& own) {
        askSavePath(&own, Tr::tr("Save the study as"), own.path().isEmpty() ? "study.droll" : own.path(), studyFilter(),
                    [&own](const QString& path) { own.setPath(path); });
    });
    field->extension_ = ".droll";
    field->setObjectName("newStudyPath");
    return field;
}

PathField* PathField::forLexicon() {
    return new PathField(Tr::tr("Emotion lexicon (optional)"), [](PathField& own) {
        askFile(&own, Tr::tr("Choose your copy of the NRC Emotion Lexicon"), Tr::tr("All files (*)"),
                [&own](const QString& path) { own.setPath(path); });
    });
}

QString PathField::path() const {
    const QString typed = QDir::fromNativeSeparators(edit_->text().trimmed());
    return typed.isEmpty() || typed.endsWith(extension_, Qt::CaseInsensitive) ? typed : typed + extension_;
}

void PathField::setPath(const QString& path) {
    edit_->setText(QDir::toNativeSeparators(path));
}

void PathField::propose(const QString& path) {
    if (this->path() == proposal_) {
        setPath(proposal_ = path);
    }
}

QString freeStudyPath(const QString& folder, const QString& name) {
    QString path = QDir(folder).filePath(name + ".droll");
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = QDir(folder).filePath(name + '-' + QString::number(number) + ".droll");
    }
    return path;
}

} // namespace droll
