#include "ui/settings/ControlsPage.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>

namespace gridfire {
namespace {

QString describe(Slot slot) {
    return ControlsPage::tr("\"%1\" of seat %2").arg(translate(labelOf(slot.action))).arg(numberOf(slot.seat));
}

} // namespace

ControlsPage::ControlsPage(Devices& devices, QWidget* parent)
    : QWidget(parent), m_devices(devices), m_padsTab(makeButton("gamepad", tr("Gamepads"), [this] { showBindings(); })),
      m_hint(makeWrappedLabel()) {
    giveWallpaper(*this);
    QPushButton* keysTab = makeButton("keyboard", tr("Keyboard"), [this] { showBindings(); });
    auto* tabs = new QButtonGroup(this);
    QLayout* header = makePageHeader(this, makeLabel(tr("Controls"), "title"), [this] { Q_EMIT closed(); });
    for (QPushButton* tab : {keysTab, m_padsTab}) {
        tab->setCheckable(true);
        tabs->addButton(tab);
        header->addWidget(tab);
    }
    keysTab->setChecked(true);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_hint, 1);
    footer->addWidget(makeButton("undo", tr("Reset to defaults"), [this] {
        confirmLoss(this, tr("Reset the controls"), tr("Give every seat its default keys and gamepad controls?"),
                    {"reset", tr("Reset"), [this] { store({}); }});
    }));
    QFrame* panel = makePanel();
    panel->setLayout(makeTable());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 16);
    layout->setSpacing(14);
    layout->addLayout(header);
    layout->addWidget(panel);
    layout->addLayout(footer);
    layout->addStretch();
    setFocusProxy(m_fields.front().button);
    connect(&devices, &Devices::changed, this, &ControlsPage::showBindings);
    showBindings();
}

QLayout* ControlsPage::makeTable() {
    auto* table = new QGridLayout;
    table->setContentsMargins(16, 12, 16, 16);
    for (const Action action : allActions) {
        table->addWidget(makeLabel(translate(labelOf(action)), "dim"), static_cast<int>(action) + 1, 0);
    }
    for (const Seat seat : firstSeats(localSeats)) {
        QLabel* head = m_seatHeads.emplace_back(makeLabel());
        head->setAlignment(Qt::AlignCenter);
        head->setFont(fontOf(12));
        head->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        table->addWidget(head, 0, numberOf(seat));
        table->setColumnStretch(numberOf(seat), 1);
        for (const Action action : allActions) {
            const QString name = QString("bind.%1.%2").arg(numberOf(seat)).arg(static_cast<int>(action));
            const Field& field = m_fields.emplace_back(Slot{seat, action}, makeButton(name, {}, {}, "key"));
            field.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            field.button->setMinimumHeight(40);
            field.button->setAccessibleName(describe(field.slot));
            field.button->installEventFilter(this);
            connect(field.button, &QPushButton::clicked, this, [this, field] { beginListening(field); });
            table->addWidget(field.button, static_cast<int>(action) + 1, numberOf(seat));
        }
    }
    return table;
}

QString ControlsPage::labelAt(Slot slot) const {
    const Bindings& bindings = m_devices.bindings();
    return showsPads() ? labelOf(bindings.padControl(slot)) : m_devices.keyLabel(bindings.key(slot));
}

void ControlsPage::showBindings() {
    for (const auto& [slot, button] : m_fields) {
        button->setText(m_listening && m_listening->slot == slot ? tr("Press…") : labelAt(slot).replace('&', "&&"));
    }
    for (const Seat seat : firstSeats(localSeats)) {
        const QString pad = m_devices.gamepads().nameAt(seat);
        m_seatHeads[indexOf(seat)]->setText(
            tr("Seat %1").arg(numberOf(seat)) + '\n' +
            (!showsPads() ? QString() : (pad.isEmpty() ? tr("(none)") : shortened(pad, 11))));
    }
    if (m_listening) {
        m_hint->setText((showsPads() ? tr("Press a button or push a stick for %1. Esc or Start cancels.")
                                     : tr("Press the key for %1. Esc cancels."))
                            .arg(describe(m_listening->slot)));
    } else {
        m_hint->setText(
            showsPads()
                ? tr("Choose a cell, and press what is to go there. Gamepads take the free seats as they are plugged in. Start always pauses.")
                : tr("Choose a cell, and press the key that is to go there. Esc always pauses."));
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
