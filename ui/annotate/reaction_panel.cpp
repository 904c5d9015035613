#include "ui/annotate/reaction_panel.h"

#include "core/model/text.h"
#include "ui/annotate/centred_card.h"
#include "ui/input/device_chooser.h"
#include "ui/input/live_pad.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>

namespace droll {

class ReactionPanel::TargetPad : public LivePad {
public:
    TargetPad(InputHub& input, ReactionPanel& panel) : LivePad(input), panel_(panel) {}

    void showTarget(const std::optional<Point>& target) {
        if (std::exchange(wanted_, target) != target) {
            update();
        }
    }

    std::optional<Point> painted;

protected:
    void paintEvent(QPaintEvent* event) override {
        LivePad::paintEvent(event);
        painted = panel_.meter_ ? panel_.meter_->target() : std::nullopt;
        if (painted && panel_.meter_) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Theme::current().danger, 6));
            painter.drawEllipse(positionOf({(*painted)[0] * 0.7, (*painted)[1] * 0.7}), 20, 20);
            panel_.meter_->targetPainted(WallTime::clock::now());
        }
    }

private:
    ReactionPanel& panel_;
    std::optional<Point> wanted_;
};

ReactionPanel::ReactionPanel(InputHub& input, QWidget* parent)
    : QWidget(parent), input_(input), pad_(new TargetPad(input, *this)), device_(new DeviceChooser(input)),
      howTo_(makeLabel({}, TextRole::Muted)), progress_(new QProgressBar),
      start_(makePrimaryButton(Tr::tr("Start the test"))) {
    setObjectName("reactionPanel");
    pad_->setObjectName("reactionPad");
    pad_->setFocusPolicy(Qt::StrongFocus);
    progress_->setRange(0, ReactionMeter::trials);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    progress_->setAccessibleName(Tr::tr("Rings so far"));
    start_->setObjectName("reactionStartButton");
    start_->setAutoDefault(true);
    connect(start_, &QPushButton::clicked, this, &ReactionPanel::start);
    setFocusProxy(start_);

    auto* row = new QHBoxLayout;
    row->addWidget(device_, 1);
    row->addWidget(start_);
    QVBoxLayout* card = centredCard(*this, 480);
    card->addWidget(makeLabel(Tr::tr("A short reaction test"), TextRole::Title));
    card->addWidget(makeLabel(Tr::tr("When a ring appears, move the dot towards it, then back to the centre. It takes "
                                     "about 20 seconds, and helps to line your ratings up with the video.")));
    card->addWidget(pad_);
    card->addWidget(progress_);
    card->addWidget(howTo_);
    card->addLayout(row);
}

void ReactionPanel::reset(const Scheme& scheme) {
    stop();
    dimensions_ = scheme.dimensions.size();
    pad_->setScheme(scheme);
}

void ReactionPanel::start() {
    if (!meter_) {
        ReactionMeter& meter = meter_.emplace(dimensions_, QRandomGenerator::global()->generate());
        samples_ = input_.listen([&meter](const InputSample& sample) { meter.sample(sample); });
        pad_->setFocus();
        start_->setEnabled(false);
    }
}

void ReactionPanel::refresh() {
    const InputSample input = input_.latest();
    pad_->showRating(input.rating());
    device_->refresh();
    howTo_->setText(howToRate(*input.setup));
    pad_->showTarget(meter_ ? meter_->target() : std::nullopt);
    progress_->setValue(meter_ ? static_cast<int>(meter_->trialsDone()) : 0);
    if (const std::optional<Time> reaction = meter_ ? meter_->result() : std::nullopt) {
        stop();
        emit measured(*reaction);
    }
}

std::optional<Point> ReactionPanel::target() const {
    return pad_->painted;
}

void ReactionPanel::hideEvent(QHideEvent* /*event*/) {
    stop();
}

void ReactionPanel::stop() {
    samples_.reset();
    meter_.reset();
    start_->setEnabled(true);
}

} // namespace droll
