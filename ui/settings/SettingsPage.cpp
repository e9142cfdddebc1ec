#include "ui/settings/SettingsPage.h"

#include "gamecore/store/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view3d/Renderer.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QSlider>
#include <QVBoxLayout>

namespace gridfire {
namespace {

using Values = Preferences::Values;

constexpr int columnWidth = 640;
constexpr int volumeStepPercent = 5;

/// Its whole row can be clicked.
class Switch final : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    bool hitButton(const QPoint& place) const override { return rect().contains(place); }
};

QVBoxLayout* titledColumn(QWidget* panel, const QString& title) {
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(22, 14, 22, 18);
    column->setSpacing(10);
    column->addWidget(makeLabel(title, "heading"));
    return column;
}

} // namespace

SettingsPage::SettingsPage(const PlayContext& context, QWidget* parent)
    : QWidget(parent), m_preferences(context.preferences), m_speaker(context.speaker),
      m_alert(makeWrappedLabel({}, "alert")) {
    giveWallpaper(*this);
    m_alert->setObjectName("alert");
    QLayout* header = makePageHeader(this, makeLabel(tr("Settings"), "title"), [this] { Q_EMIT closed(); });
    header->addWidget(makeButton("gamepad", tr("Keys and gamepads"), [this] { Q_EMIT controlsRequested(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 16);
    layout->setSpacing(14);
    layout->addLayout(header);
    layout->addStretch(1);
    for (QWidget* panel : {makeLookPanel(), makeSoundPanel(), static_cast<QWidget*>(m_alert)}) {
        panel->setFixedWidth(columnWidth);
        layout->addWidget(panel, 0, Qt::AlignHCenter);
    }
    layout->addStretch(2);
}

void SettingsPage::follow(const std::function<void(const Values&)>& show) {
    connect(&m_preferences, &Preferences::changed, this, [this, show] { show(m_preferences.values()); });
    show(m_preferences.values());
}

void SettingsPage::report(const Result<>& stored) {
    m_alert->setText(stored ? QString()
                            : tr("This holds only until you quit. %1").arg(translateSentence(stored.error())));
}

void SettingsPage::chooseView(ViewKind kind) {
    const auto renderer = kind == ViewKind::Solid ? Renderer::create() : nullptr;
    report(m_preferences.set(&Values::view, renderer ? kind : ViewKind::Tilted));
    if (!renderer) {
        m_alert->setText(translate(withoutSolidView(renderer.error())));
    }
}

QWidget* SettingsPage::makeLookPanel() {
    QFrame* panel = makePanel();
    QVBoxLayout* column = titledColumn(panel, tr("Picture"));
    auto* views = new QHBoxLayout;
    auto* group = new QButtonGroup(this);
    for (const ViewKind kind : allViewKinds) {
        QPushButton* button =
            makeButton(QString("view-") + nameOf(kind), translate(labelOf(kind)), [this, kind] { chooseView(kind); });
        button->setCheckable(true);
        button->setIconSize({32, 32});
        group->addButton(button);
        views->addWidget(button);
        follow([button, kind](const Values& values) { button->setChecked(values.view == kind); });
    }
    setFocusProxy(group->checkedButton());
    column->addLayout(views);
    column->addWidget(makeWrappedLabel(
        tr("V changes the view during play. In 3D, drag to turn the camera, and use the wheel to zoom."), "dim"));
    column->addWidget(makeSwitch("shake", tr("Blasts shake the screen"), &Values::shakes));
    column->addWidget(makeSwitch("flash", tr("Warnings flash and blink"), &Values::flashes));
    column->addWidget(makeSwitch("fullScreen", tr("Full screen (F11)"), &Values::isFullScreen));
    return panel;
}

QWidget* SettingsPage::makeSoundPanel() {
    QFrame* panel = makePanel();
    QVBoxLayout* column = titledColumn(panel, tr("Sound"));
    column->addLayout(makeVolume("sound", tr("Effects"), &Values::effectsPercent));
    column->addLayout(makeVolume("music", tr("Music"), &Values::musicPercent));
    column->addWidget(makeSwitch("mute", tr("Mute (F8)"), &Values::isMuted));
    if (!m_speaker.hasDevice()) {
        column->addWidget(makeWrappedLabel(tr("No sound device was found, so the games are silent."), "dim"));
    }
    return panel;
}

QWidget* SettingsPage::makeSwitch(const QString& name, const QString& text, bool Values::* field) {
    auto* box = new Switch(text);
    box->setObjectName(name);
    box->setProperty("role", "large");
    follow([box, field](const Values& values) { box->setChecked(values.*field); });
    connect(box, &QCheckBox::clicked, this, [this, field](bool isOn) { report(m_preferences.set(field, isOn)); });
    return box;
}

QLayout* SettingsPage::makeVolume(const QString& name, const QString& text, int Values::* field) {
    QLabel* picture = makeLabel();
    picture->setPixmap(icon(name).pixmap({24, 24}, devicePixelRatio()));
    QLabel* label = makeLabel(text);
    label->setMinimumWidth(90);
    QLabel* percent = makeLabel({}, "dim");
    percent->setMinimumWidth(44);
    percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* slider = new Slider;
    slider->setObjectName(name);
    slider->setAccessibleName(text);
    slider->setRange(0, 100 / volumeStepPercent);
    follow([=](const Values& values) {
        const QSignalBlocker blocker(slider);
        slider->setValue(values.*field / volumeStepPercent);
        percent->setText(tr("%1%").arg(values.*field));
    });
    connect(slider, &QSlider::valueChanged, this, [this, field](int steps) {
        report(m_preferences.set(field, steps * volumeStepPercent));
        if (field == &Values::effectsPercent) {
            m_speaker.play(sound::menuChoose);
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(picture);
    row->addWidget(label);
    row->addWidget(slider, 1);
    row->addWidget(percent);
    return row;
}

} // namespace gridfire
