#include "ui/settings/SettingsPage.h"

#include "gamecore/store/text/Language.h"
#include "ui/style/Retranslation.h"
#include "ui/style/Style.h"
#include "ui/view3d/ShotRenderer.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QSlider>
#include <QVBoxLayout>

namespace gridfire {
namespace {

using Values = Preferences::Values;

constexpr int settingsColumnWidth = 640;
constexpr int languagesWidth = 240;
constexpr int volumeStepPercent = 5;

/// Its whole row can be clicked.
class Switch final : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    bool hitButton(const QPoint& place) const override { return rect().contains(place); }
};

/// Returns the layout of a new panel, which is its parent widget.
QVBoxLayout* makeTitledPanel(const Phrase& title) {
    auto* column = new QVBoxLayout(makePanel());
    column->setContentsMargins(22, 14, 22, 18);
    column->setSpacing(10);
    column->addWidget(makeLastingLabel(title, "heading"));
    return column;
}

QLabel* makeNote(const Phrase& text) {
    QLabel* note = makeWrappedLabel({}, "dim");
    setLastingText(*note, text);
    return note;
}

} // namespace

SettingsPage::SettingsPage(const PlayContext& context, QWidget* parent)
    : QWidget(parent), m_devices(context.devices), m_preferences(context.preferences), m_speaker(context.speaker),
      m_alert(makeWrappedLabel({}, "alert")) {
    giveWallpaper(*this);
    m_alert->setObjectName("alert");
    QLayout* header =
        makePageHeader(this, makeLastingLabel(phrase("Settings", "Settings"), "title"), [this] { Q_EMIT closed(); });
    header->addWidget(
        makeLastingButton("gamepad", phrase("Settings", "Keys and gamepads"), [this] { Q_EMIT controlsRequested(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 16);
    layout->setSpacing(14);
    layout->addLayout(header);
    layout->addStretch(1);
    auto* panels = new QGridLayout;
    layout->addLayout(panels);
    panels->setColumnStretch(0, 1);
    panels->setColumnStretch(3, 1);
    int row = 0;
    for (QWidget* panel : {makeLookPanel(), makeSoundPanel(), static_cast<QWidget*>(m_alert)}) {
        panel->setFixedWidth(settingsColumnWidth);
        panels->addWidget(panel, row++, 1);
    }
    panels->addWidget(makeLanguagePanel(), 0, 2, 2, 1);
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
    const auto renderer = kind == ViewKind::View3D ? ShotRenderer::create() : nullptr;
    report(m_preferences.set(&Values::view, renderer ? kind : ViewKind::Tilted));
    if (!renderer) {
        m_alert->setText(translate(withoutView3D(renderer.error())));
    }
}

QWidget* SettingsPage::makeLookPanel() {
    QVBoxLayout* column = makeTitledPanel(phrase("Settings", "Picture"));
    auto* views = new QHBoxLayout;
    auto* group = new QButtonGroup(this);
    for (const ViewKind kind : allViewKinds) {
        QPushButton* button =
            makeLastingButton(QString("view-") + nameOf(kind), labelOf(kind), [this, kind] { chooseView(kind); });
        button->setCheckable(true);
        button->setIconSize({32, 32});
        group->addButton(button);
        views->addWidget(button);
        follow([button, kind](const Values& values) { button->setChecked(values.view == kind); });
    }
    setFocusProxy(group->checkedButton());
    column->addLayout(views);
    column->addWidget(
        makeNote(phrase("Settings",
                        "%1 changes the view during play. In 3D, drag to turn the camera, and use the wheel to zoom.")
                     .arg(m_devices.keyLabel(PhysicalKey::usual(Qt::Key_V)).toStdString())));
    column->addWidget(makeSwitch("shake", phrase("Settings", "Blasts shake the screen"), &Values::shakes));
    column->addWidget(makeSwitch("flash", phrase("Settings", "Warnings flash and blink"), &Values::flashes));
    column->addWidget(
        makeSwitch("split", phrase("Settings", "Split the screen for players far apart"), &Values::splits));
    column->addWidget(makeSwitch("fullScreen", phrase("Settings", "Full screen (F11)"), &Values::isFullScreen));
    return column->parentWidget();
}

QWidget* SettingsPage::makeSoundPanel() {
    QVBoxLayout* column = makeTitledPanel(phrase("Settings", "Sound"));
    column->addLayout(makeVolume("sound", phrase("Settings", "Effects"), &Values::effectsPercent));
    column->addLayout(makeVolume("music", phrase("Settings", "Music"), &Values::musicPercent));
    column->addWidget(makeSwitch("mute", phrase("Settings", "Mute (F8)"), &Values::isMuted));
    if (!m_speaker.hasDevice()) {
        column->addWidget(makeNote(phrase("Settings", "No sound device was found, so the games are silent.")));
    }
    return column->parentWidget();
}

QWidget* SettingsPage::makeLanguagePanel() {
    QVBoxLayout* column = makeTitledPanel(phrase("Settings", "Language"));
    column->parentWidget()->setFixedWidth(languagesWidth);
    column->setSpacing(6);
    auto* group = new QButtonGroup(this);
    const auto offer = [&](const QString& language, const QString& name, const Phrase& text) {
        QPushButton* button = makeLastingButton("language-" + name, text, [this, language] {
            useLanguage(language);
            report(storeLanguage(language));
        });
        button->setCheckable(true);
        group->addButton(button);
        column->addWidget(button);
        followLanguage(*button, [button, language] { button->setChecked(chosenLanguage() == language); });
    };
    offer({}, "system", phrase("Settings", "As the system"));
    for (const QString& language : languages()) {
        offer(language, language, Phrase::literal(nameOfLanguage(language).toStdString()));
    }
    column->addWidget(makeNote(phrase(
        "Settings",
        "All but English are machine-translated. An editor or a match that is open changes fully when you next open it.")));
    column->addStretch();
    return column->parentWidget();
}

QWidget* SettingsPage::makeSwitch(const QString& name, const Phrase& text, bool Values::* field) {
    auto* box = new Switch;
    setLastingText(*box, text);
    box->setObjectName(name);
    box->setProperty("role", "large");
    follow([box, field](const Values& values) { box->setChecked(values.*field); });
    connect(box, &QCheckBox::clicked, this, [this, field](bool isOn) { report(m_preferences.set(field, isOn)); });
    return box;
}

QLayout* SettingsPage::makeVolume(const QString& name, const Phrase& text, int Values::* field) {
    QLabel* picture = makeLabel();
    picture->setPixmap(icon(name).pixmap({24, 24}, devicePixelRatio()));
    QLabel* label = makeLastingLabel(text);
    label->setMinimumWidth(90);
    QLabel* percent = makeLabel({}, "dim");
    percent->setMinimumWidth(44);
    percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* slider = new Slider;
    slider->setObjectName(name);
    slider->setRange(0, 100 / volumeStepPercent);
    const auto show = [=](const Values& values) {
        const QSignalBlocker blocker(slider);
        slider->setValue(values.*field / volumeStepPercent);
        percent->setText(tr("%1%").arg(values.*field));
    };
    follow(show);
    followLanguage(*slider, [this, slider, text, show] {
        slider->setAccessibleName(translate(text));
        show(m_preferences.values());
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
