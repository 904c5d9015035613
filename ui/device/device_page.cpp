#include "ui/device/device_page.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/device/axis_meters.h"
#include "ui/device/button_grid.h"
#include "ui/device/calibration_steps.h"
#include "ui/input/device_chooser.h"
#include "ui/input/live_pad.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace droll {
namespace {

constexpr int widestDeadZonePercent = 40;
constexpr QMargins deviceCardMargins(18, 14, 18, 16);

QWidget* sideBySide(QWidget* wide, QWidget* narrow) {
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(wide, 1);
    layout->addWidget(narrow);
    return both;
}

} // namespace

DevicePage::DevicePage(Document& document, std::shared_ptr<InputHub> input, QWidget* parent)
    : QWidget(parent), input_(std::move(input)), content_(new QWidget), banner_(new Banner) {
    setObjectName("devicePage");
    auto* restore = new QPushButton(Tr::tr("Restore the defaults"));
    restore->setObjectName("restoreDeviceButton");
    connect(restore, &QPushButton::clicked, this,
            [this] { change([this](DeviceSettings& settings) { settings = DeviceSettings::usual(setup_->device); }); });
    QPushButton* annotate = makePrimaryButton(Tr::tr("Go to Annotate"));
    connect(annotate, &QPushButton::clicked, this, &DevicePage::annotatePageRequested);
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(Tr::tr("Device"), TextRole::Title), 1);
    header->addWidget(restore);
    header->addWidget(annotate);

    auto* cards = new QVBoxLayout;
    cards->addWidget(makeSettingsCard());
    cards->addWidget(buttonsCard_ = makeButtonsCard());
    cards->addStretch();
    auto* columns = new QHBoxLayout(content_);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    columns->addWidget(makeLiveCard(), 2);
    columns->addLayout(cards, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(banner_);
    layout->addWidget(makeScrollable(content_), 1);

    timer_.setInterval(livePeriod);
    connect(&timer_, &QTimer::timeout, this, &DevicePage::tick);
    connect(&document, &Document::studyChanged, this, [this, &document] { takeScheme(document); });
    takeScheme(document);
}

DevicePage::~DevicePage() {
    // Its widgets use the hub, which may go with this page's members.
    delete content_;
}

QWidget* DevicePage::makeLiveCard() {
    pad_ = new LivePad(*input_);
    pad_->setObjectName("devicePad");
    pad_->setFocusPolicy(Qt::StrongFocus);
    reading_ = makeLabel({});
    reading_->setObjectName("deviceReading");
    howTo_ = makeLabel({}, TextRole::Muted);
    meters_ = new AxisMeters;
    QWidget* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(deviceCardMargins);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(Tr::tr("Try it here"), TextRole::Heading));
    layout->addWidget(howTo_);
    layout->addWidget(pad_, 1);
    layout->addWidget(reading_);
    layout->addWidget(meters_);
    reading_->setAlignment(Qt::AlignCenter);
    return card;
}

QWidget* DevicePage::makeSettingsCard() {
    QWidget* card = makeCard();
    form_ = new QFormLayout(card);
    form_->setContentsMargins(deviceCardMargins);
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(8);
    device_ = new DeviceChooser(*input_);
    device_->setObjectName("deviceChooser");
    connect(device_, &QComboBox::activated, this, [this] { pad_->setFocus(); });
    form_->addRow(Tr::tr("Device"), device_);

    rateWith_ = new QComboBox;
    rateWith_->setObjectName("rateWith");
    rateWith_->addItems({Tr::tr("A stick or slider"), Tr::tr("Buttons, in steps")});
    connect(rateWith_, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([&](DeviceSettings& settings) { settings = DeviceSettings::usual(setup_->device, index == 1); });
    });
    form_->addRow(Tr::tr("Rate with"), rateWith_);
    addAxisRow(0);
    addAxisRow(1);

    deadZone_ = new QSlider(Qt::Horizontal);
    deadZone_->setObjectName("deadZone");
    deadZone_->setAccessibleName(Tr::tr("Dead zone"));
    deadZone_->setToolTip(Tr::tr("A tilt smaller than this counts as 0."));
    deadZone_->setRange(0, widestDeadZonePercent);
    connect(deadZone_, &QSlider::valueChanged, this, [this](int percent) {
        change([&](DeviceSettings& settings) { settings.calibration.deadZone = percent / 100.0; });
    });
    deadZoneText_ = makeLabel({});
    deadZoneText_->setFixedWidth(fontMetrics().horizontalAdvance("000 %"));
    form_->addRow(Tr::tr("Dead zone"), deadZoneField_ = sideBySide(deadZone_, deadZoneText_));

    circleToSquare_ = new QCheckBox(Tr::tr("Stretch a round stick's reach into the corners"));
    circleToSquare_->setObjectName("circleToSquare");
    connect(circleToSquare_, &QCheckBox::toggled, this,
            [this](bool on) { change([&](DeviceSettings& settings) { settings.calibration.circleToSquare = on; }); });
    form_->addRow(circleToSquare_);
    springsBack_ = new QCheckBox(Tr::tr("It returns to the centre when I let go"));
    springsBack_->setObjectName("springsBack");
    connect(springsBack_, &QCheckBox::toggled, this,
            [this](bool on) { change([&](DeviceSettings& settings) { settings.springsBack = on; }); });
    form_->addRow(springsBack_);
    form_->addRow(calibration_ = new CalibrationSteps(*input_));
    return card;
}

void DevicePage::addAxisRow(std::size_t dimension) {
    AxisRow& row = axisRows_[dimension];
    row.label = makeLabel({});
    row.label->setWordWrap(false);
    row.axis = new QComboBox;
    row.axis->setObjectName(dimension == 0 ? "xAxis" : "yAxis");
    row.inverted = new QCheckBox(Tr::tr("Invert"));
    row.inverted->setObjectName(dimension == 0 ? "xInverted" : "yInverted");
    connect(row.axis, &QComboBox::currentIndexChanged, this, [this, dimension](int axis) {
        change([&](DeviceSettings& settings) {
            // One axis for both dimensions would record a diagonal, so taking the other's axis swaps the two.
            const auto use = [&](std::size_t d, int index) {
                settings.axes[d] = index;
                settings.calibration.axes[d] = Calibration().axes[d];
            };
            if (settings.axes[1 - dimension] == axis) {
                use(1 - dimension, settings.axes[dimension]);
            }
            use(dimension, axis);
        });
    });
    // A stick gives up as negative, so the box says whether the axis differs from that habit.
    connect(row.inverted, &QCheckBox::toggled, this, [this, dimension](bool on) {
        change([&](DeviceSettings& settings) {
            settings.calibration.axes[dimension].inverted = on != Calibration().axes[dimension].inverted;
        });
    });
    form_->addRow(row.label, row.field = sideBySide(row.axis, row.inverted));
}

QWidget* DevicePage::makeButtonsCard() {
    buttons_ = new ButtonGrid(*input_);
    QWidget* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(deviceCardMargins);
    layout->addWidget(makeLabel(Tr::tr("Buttons"), TextRole::Heading));
    layout->addWidget(
        makeLabel(Tr::tr("To change one, click it here and then press it on the device."), TextRole::Muted));
    layout->addWidget(buttons_);
    return card;
}

void DevicePage::takeScheme(const Document& document) {
    scheme_ = document.study() ? document.study()->scheme : Scheme::humor();
    pad_->setScheme(scheme_);
    showSetup();
}

void DevicePage::showEvent(QShowEvent* /*event*/) {
    timer_.start();
    tick();
    pad_->setFocus();
}

void DevicePage::hideEvent(QHideEvent* /*event*/) {
    timer_.stop();
}

void DevicePage::tick() {
    device_->refresh();
    buttons_->refresh();
    const InputSample sample = input_->latest();
    if (sample.setup != setup_) {
        showSetup();
    }
    const std::size_t dimensions = scheme_.dimensions.size();
    const DeviceSettings& settings = sample.setup->settings;
    const Point rating = sample.rating(dimensions);
    pad_->showRating(rating);
    QStringList readings;
    for (std::size_t d = 0; d < dimensions; ++d) {
        readings << shownName(scheme_.dimensions[d].name) + ' ' +
                        (isMissing(rating[d]) ? "–" : QLocale().toString(rating[d], 'f', 2));
    }
    reading_->setText(readings.join("     "));
    meters_->setAxes(input_->joystickState().axes, {settings.axes.begin(), settings.axes.begin() + dimensions});
    calibration_->refresh(sample, dimensions);
}

void DevicePage::showSetup() {
    showing_ = true;
    setup_ = input_->latest().setup;
    const auto& [device, settings, attached] = *setup_;
    const bool axes = setup_->usesAxes();
    howTo_->setText(attached ? howToRate(*setup_) : Tr::tr("Plug the device in again, or choose another."));
    meters_->setVisible(axes);
    form_->setRowVisible(rateWith_, device.axisCount > 0);
    rateWith_->setCurrentIndex(settings.ratesWithButtons ? 1 : 0);
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        const AxisRow& row = axisRows_[d];
        const bool rated = d < scheme_.dimensions.size();
        form_->setRowVisible(row.field, axes && rated);
        row.label->setText(rated ? Tr::tr("Axis for %1").arg(shownName(scheme_.dimensions[d].name)) : QString());
        row.axis->setAccessibleName(row.label->text());
        row.inverted->setAccessibleDescription(row.label->text());
        if (row.axis->count() > device.axisCount) {
            row.axis->clear();
        }
        for (int axis = row.axis->count(); axis < device.axisCount; ++axis) {
            row.axis->addItem(Tr::tr("Axis %1").arg(axis + 1));
        }
        row.axis->setCurrentIndex(settings.axes[d]);
        row.inverted->setChecked(settings.calibration.axes[d].inverted != Calibration().axes[d].inverted);
    }
    form_->setRowVisible(deadZoneField_, axes);
    deadZone_->setValue(qRound(settings.calibration.deadZone * 100));
    deadZoneText_->setText(Tr::tr("%1 %").arg(deadZone_->value()));
    form_->setRowVisible(circleToSquare_, axes && scheme_.dimensions.size() > 1);
    circleToSquare_->setChecked(settings.calibration.circleToSquare);
    springsBack_->setChecked(settings.springsBack);
    form_->setRowVisible(calibration_, axes);
    buttonsCard_->setVisible(!device.buttonNames.isEmpty());
    if (const QString failure = input_->failure(); !failure.isEmpty()) {
        banner_->showProblem({Tr::tr("Gamepads and joysticks cannot be read (%1).").arg(failure),
                              Tr::tr("Rate with the mouse or the keyboard.")});
    }
    showing_ = false;
}

void DevicePage::change(const std::function<void(DeviceSettings&)>& edit) {
    if (showing_) {
        return;
    }
    // The controls may still show a device that has just been replaced.
    if (input_->latest().setup == setup_) {
        DeviceSettings settings = setup_->settings;
        edit(settings);
        input_->configure(settings);
    }
    showSetup();
}

} // namespace droll
