#include "ui/study/protocol_editor.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace std::chrono_literals;

namespace droll {
namespace {

void offer(QComboBox& combo, const QStringList& names, const QString& chosen) {
    combo.clear();
    combo.addItem(Tr::tr("none"), QString());
    for (const QString& name : names) {
        combo.addItem(name, name);
    }
    combo.setCurrentIndex(std::max(0, combo.findData(chosen)));
}

} // namespace

ProtocolEditor::ProtocolEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), instructions_(new QPlainTextEdit),
      randomOrder_(new QCheckBox(Tr::tr("Shuffle the videos for each rater"))), seed_(new QSpinBox),
      freeSpeed_(new QCheckBox(Tr::tr("Let raters change the speed"))),
      skipOutsideClips_(new QCheckBox(Tr::tr("Skip what lies outside clips"))),
      reactionTest_(new QCheckBox(Tr::tr("Begin with a short reaction test"))), practiceVideo_(new QComboBox),
      practiceReference_(new QComboBox) {
    instructions_->setAccessibleName(Tr::tr("Instructions"));
    instructions_->setPlaceholderText(Tr::tr("Instructions that every rater reads before they begin."));
    instructions_->setTabChangesFocus(true);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setKeyboardTracking(false);

    QWidget* card = makeCard();
    auto* form = new QFormLayout(card);
    form->setContentsMargins(18, 18, 18, 18);
    form->setVerticalSpacing(10);
    for (QCheckBox* box : {reactionTest_, skipOutsideClips_, freeSpeed_, randomOrder_}) {
        form->addRow(box);
        connect(box, &QCheckBox::clicked, this, &ProtocolEditor::store);
    }
    form->addRow(Tr::tr("Seed of the order"), seed_);
    form->addRow(Tr::tr("Practice video"), practiceVideo_);
    form->addRow(Tr::tr("Reference rater"), practiceReference_);
    form->addRow(makeLabel(Tr::tr("Raters do the practice video first, and then see their rating beside the reference "
                                  "rater's take of it. It is left out of every analysis."),
                           TextRole::Muted));
    for (const QComboBox* combo : {practiceVideo_, practiceReference_}) {
        connect(combo, &QComboBox::activated, this, &ProtocolEditor::store);
    }
    connect(seed_, &QSpinBox::valueChanged, this, &ProtocolEditor::store);
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(800ms);
    connect(instructions_, &QPlainTextEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    connect(&typingPause_, &QTimer::timeout, this, &ProtocolEditor::store);
    connect(&document, &Document::aboutToClose, this, [this] {
        if (typingPause_.isActive()) {
            store();
        }
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addWidget(instructions_, 3);
    layout->addWidget(card, 2, Qt::AlignTop);
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::studyChanged);
}

void ProtocolEditor::hideEvent(QHideEvent* /*event*/) {
    if (typingPause_.isActive()) {
        store();
    }
}

void ProtocolEditor::refresh() {
    const Study& study = *document_.study();
    const Protocol& protocol = study.protocol;
    if (!typingPause_.isActive() && instructions_->toPlainText() != protocol.instructions) {
        instructions_->setPlainText(protocol.instructions);
        typingPause_.stop();
    }
    randomOrder_->setChecked(protocol.randomOrder);
    freeSpeed_->setChecked(protocol.freeSpeed);
    skipOutsideClips_->setChecked(protocol.skipOutsideClips);
    reactionTest_->setChecked(protocol.reactionTest);
    const QSignalBlocker quiet(seed_);
    seed_->setValue(protocol.seed);
    seed_->setEnabled(protocol.randomOrder);
    QStringList references;
    std::ranges::transform(study.takesOf(protocol.practiceVideo), std::back_inserter(references), &Take::rater);
    offer(*practiceVideo_, study.videoNames(), protocol.practiceVideo);
    offer(*practiceReference_, references, protocol.practiceReference);
    practiceReference_->setEnabled(!references.isEmpty());
}

void ProtocolEditor::store() {
    typingPause_.stop();
    const Protocol protocol{instructions_->toPlainText(),
                            randomOrder_->isChecked(),
                            seed_->value(),
                            freeSpeed_->isChecked(),
                            skipOutsideClips_->isChecked(),
                            practiceVideo_->currentData().toString(),
                            practiceReference_->currentData().toString(),
                            reactionTest_->isChecked()};
    document_.change(Tr::tr("Edit the sittings"), [protocol](StudyFile& file) { putProtocol(file, protocol); });
}

} // namespace droll
