#include "ui/settings/ControlsPage.h"

#include "gamecore/store/text/Translate.h"
#include "ui/settings/ControlsCard.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QKeyEvent>

namespace gridfire {
namespace {

constexpr int seatsInView = localSeats / 2;

/// One of the two is on at a time, and at first that is `first`.
QWidget* makeTabs(QPushButton* first, QPushButton* second) {
    auto* tabs = new QWidget;
    auto* group = new QButtonGroup(tabs);
    for (QPushButton* tab : {first, second}) {
        tab->setCheckable(true);
        group->addButton(tab);
    }
    first->setChecked(true);
    makeRow({first, second}, {tabs, QMargins(), 3});
    return tabs;
}

QString describe(Slot slot) {
    return ControlsPage::tr("\"%1\" of player %2").arg(translate(labelOf(slot.action))).arg(numberOf(slot.seat));
}

} // namespace

ControlsPage::ControlsPage(Devices& devices, const Game& game)
    : m_devices(devices), m_padsTab(makeButton("gamepad", tr("Gamepads"), [this] { showBindings(); })),
      m_laterSeatsTab(makeButton("laterSeats", tr("Players %1–%2").arg(seatsInView + 1).arg(localSeats),
                                 [this] { showBindings(); })),
      m_hint(makeWrappedLabel({}, "dim")) {
    giveWallpaper(*this);
    QLayout* header = makePageHeader(this, makeLabel(tr("Controls"), "title"), [this] { Q_EMIT closed(); });
    header->addWidget(
        makeTabs(makeButton("firstSeats", tr("Players %1–%2").arg(1).arg(seatsInView), [this] { showBindings(); }),
                 m_laterSeatsTab));
    header->addWidget(makeTabs(makeButton("keyboard", tr("Keyboard"), [this] { showBindings(); }), m_padsTab));
    QPushButton* reset = makeButton("undo", tr("Reset to defaults"), [this] {
        confirmLoss(this, tr("Reset the controls"), tr("Give every player the default keys and gamepad controls?"),
                    {"reset", tr("Reset"), [this] { store({}); }});
    });
    makeColumn({header, stretch(1), {makeCards(game), 100}, stretch(1), makeRow({{m_hint, 1}, reset})},
               {this, QMargins(20, 14, 20, 16), 12});
    setFocusProxy(m_fields.front().button);
    connect(&devices, &Devices::changed, this, &ControlsPage::showBindings);
    showBindings();
}

QLayout* ControlsPage::makeCards(const Game& game) {
    QHBoxLayout* row = makeRow({stretch(1)}, {.spacing = 10});
    for (const Seat seat : firstSeats(localSeats)) {
        ControlsCard* card = m_cards.emplace_back(new ControlsCard(seat, game));
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(card, 100);
        for (const Action action : allActions) {
            const Field& field = m_fields.emplace_back(Slot{seat, action}, &card->capFor(action));
            field.button->setAccessibleName(describe(field.slot));
            field.button->setToolTip(translate(labelOf(action)));
            field.button->installEventFilter(this);
            connect(field.button, &QPushButton::clicked, this, [this, field] { beginListening(field); });
        }
    }
    row->addStretch(1);
    return row;
}

QString ControlsPage::labelAt(Slot slot) const {
    const Bindings& bindings = m_devices.bindings();
    return showsPads() ? labelOf(bindings.padControl(slot)) : m_devices.keyLabel(bindings.key(slot));
}

void ControlsPage::showBindings() {
    const Bindings& bindings = m_devices.bindings();
    for (const auto& [slot, button] : m_fields) {
        if (m_listening && m_listening->slot == slot) {
            button->showListening();
        } else if (showsPads()) {
            button->showPadControl(bindings.padControl(slot));
        } else {
            button->showKey(labelAt(slot));
        }
    }
    for (ControlsCard* card : m_cards) {
        card->setVisible((indexOf(card->seat()) >= seatsInView) == m_laterSeatsTab->isChecked());
        if (const QString pad = m_devices.gamepads().nameAt(card->seat()); showsPads()) {
            card->showDevice(pad.isEmpty() ? tr("No gamepad") : shortened(pad, 24), !pad.isEmpty());
        } else {
            const bool hasKeys = bindings.hasKeys(card->seat());
            card->showDevice(hasKeys ? tr("Keyboard") : tr("Needs keys"), hasKeys);
        }
    }
    if (m_listening) {
        m_hint->setText((showsPads() ? tr("Press a button or push a stick for %1. Esc or Start cancels.")
                                     : tr("Press the key for %1. Esc cancels."))
                            .arg(describe(m_listening->slot)));
    } else {
        m_hint->setText(
            showsPads()
                ? tr("Choose a button, and press what is to go there. Gamepads go to the players in the order in which they are plugged in. Start always pauses.")
                : tr("Choose a key, and press the one that is to take its place. Esc always pauses."));
    }
}

void ControlsPage::beginListening(const Field& field) {
    stopListening();
    m_listening = field;
    field.button->setFocus();
    field.button->grabKeyboard();
    showBindings();
}

void ControlsPage::stopListening() {
    if (m_listening) {
        std::exchange(m_listening, std::nullopt)->button->releaseKeyboard();
        showBindings();
    }
}

void ControlsPage::store(const Bindings& bindings) {
    if (const Result<> stored = m_devices.setBindings(bindings); !stored) {
        showError(this, tr("The controls hold only until you quit"), stored.error());
    }
}

template <typename Control>
void ControlsPage::bind(Control control, std::optional<Slot> holder, const QString& label) {
    const Slot slot = m_listening->slot;
    stopListening();
    if (Bindings::isReserved(control)) {
        return;
    }
    const auto apply = [this, slot, control] {
        Bindings bindings = m_devices.bindings();
        bindings.bind(slot, control);
        store(bindings);
    };
    if (!holder || holder == slot) {
        apply();
        return;
    }
    const QString old = labelAt(slot);
    const QString question =
        old.isEmpty() ? tr("%1 is already %2. Take it, and leave that with no key?").arg(label, describe(*holder))
                      : tr("%1 is already %2. Swap the two, which gives it %3?").arg(label, describe(*holder), old);
    ask(this, tr("Already in use"), question, {{"swap", old.isEmpty() ? tr("Take it") : tr("Swap"), apply}});
}

bool ControlsPage::eventFilter(QObject* watched, QEvent* event) {
    if (!m_listening || watched != m_listening->button) {
        return false;
    }
    if (const PadEvent* pad = PadEvent::from(event)) {
        if (pad->isDown && showsPads()) {
            bind(pad->control, m_devices.bindings().slotOf(m_listening->slot.seat, pad->control),
                 labelOf(pad->control));
        } else if (pad->isDown) {
            stopListening();
        }
    } else if (event->type() == QEvent::KeyPress) {
        if (const PhysicalKey key = PhysicalKey::of(*static_cast<QKeyEvent*>(event)); !showsPads()) {
            bind(key, m_devices.bindings().slotOf(key), m_devices.keyLabel(key));
        } else if (key.symbol == Qt::Key_Escape) {
            stopListening();
        }
    } else if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        stopListening();
        return false;
    } else if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    event->accept();
    return true;
}

} // namespace gridfire
