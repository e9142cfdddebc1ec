#include "ui/play/PlayScreen.h"

#include "ui/play/HelpPage.h"
#include "ui/play/Hud.h"
#include "ui/view/PlayView.h"

#include <QKeyEvent>

namespace gridfire {
namespace {

using Phase = MatchStatus::Phase;

constexpr int hurriedPercent = 600;

std::vector<Answer> joined(std::vector<Answer> first, const std::vector<Answer>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

PlayScreen::PlayScreen(Feed& feed, const PlayContext& context, Menus menus, QWidget* parent)
    : Stage(feed, context, true, parent), m_devices(context.devices), m_menus(std::move(menus)),
      m_inputs(context.devices) {
    connect(&m_devices.gamepads(), &Gamepads::unplugged, this, [this](Seat seat) {
        if (this->feed().setup().people().contains(seat) && !isCovered()) {
            pause();
            panel()->setNote(tr("The gamepad of %1 was unplugged.").arg(nameOfSeat(seat, this->feed().setup())));
        }
    });
    setHint(tr("Esc: pause and help"));
    frameShown();
}

bool PlayScreen::areOnlyBotsLeft() const {
    const auto living = [this](bool isBot) {
        return std::ranges::count_if(feed().scene().seats, [&](const SeatState& seat) {
            return seat.alive && feed().setup().bots[seat.seat].has_value() == isBot;
        });
    };
    return feed().status().phase == Phase::Playing && living(false) == 0 && living(true) > 1;
}

Inputs PlayScreen::takeInputs() {
    const Inputs inputs = m_inputs.take();
    const bool isPressed = std::ranges::any_of(
        firstSeats(localSeats), [&](Seat seat) { return inputs[seat].pressed.contains(Action::Primary); });
    m_isHurrying = areOnlyBotsLeft() && m_isHurrying != isPressed;
    metronome().setSpeedPercent(m_isHurrying ? hurriedPercent : 100);
    return inputs;
}

void PlayScreen::pause() {
    if (!isCovered()) {
        m_isPaused = true;
        metronome().stop();
        m_inputs.clear();
        showPauseMenu();
    }
}

void PlayScreen::resume() {
    m_isPaused = false;
    cover(nullptr);
    metronome().start();
}

void PlayScreen::togglePause() {
    if (m_isPaused) {
        resume();
    } else {
        pause();
    }
}

void PlayScreen::showPauseMenu() {
    const std::vector<Answer> own{{"resume", tr("Resume"), [this] { resume(); }},
                                  {"help", tr("How to play"), [this] { showHelp(); }}};
    cover(new MenuPanel(this, tr("Paused"), nullptr, joined(own, m_menus.duringMatch)));
}

void PlayScreen::showHelp() {
    auto* help = new HelpPage(feed().game());
    connect(help, &HelpPage::closed, this, &PlayScreen::showPauseMenu);
    cover(help);
}

void PlayScreen::showResult() {
    metronome().stop();
    m_inputs.clear();
    const bool isFinal = feed().status().phase == Phase::MatchOver;
    const std::vector<Answer> next{{"next", tr("Next round"), [this] { proceed(); }}};
    cover(new MenuPanel(this, resultTitle(feed()), makeTally(feed()),
                        isFinal ? m_menus.afterMatch : joined(next, m_menus.duringMatch)));
    if (isFinal) {
        Q_EMIT matchOver();
    }
}

void PlayScreen::frameShown() {
    const MatchStatus& status = feed().status();
    if (status.phase != Phase::Countdown) {
        const QString offer = m_isHurrying ? tr("Fast forward. A bomb key slows it down.")
                                           : tr("Only bots are left. A bomb key speeds them up.");
        view().setCaptions({.footnote = areOnlyBotsLeft() ? offer : QString()});
        return;
    }
    std::vector<PlayView::Tag> tags;
    for (const SeatState& seat : feed().scene().seats) {
        if (!feed().setup().bots[seat.seat]) {
            const QStringList lines = m_devices.describe(seat.seat, feed().game().info()).mid(0, 2);
            tags.push_back({seat.position, lines.join('\n'), view().theme().teamColour(seat.team)});
        }
    }
    view().setCaptions(
        {QString::number((status.countdownTicksLeft + ticksPerSecond - 1) / ticksPerSecond), std::move(tags)});
}

bool PlayScreen::handleKey(QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && event.type() == QEvent::KeyPress) {
        togglePause();
        return true;
    }
    // Tab too, so that the focus stays here.
    return !isCovered() && (m_inputs.note(event) || event.key() == Qt::Key_Tab);
}

bool PlayScreen::event(QEvent* event) {
    if (PadEvent* pad = PadEvent::from(event)) {
        const bool pauses = pad->control == PadControl::Start && pad->isDown && (m_isPaused || !isCovered());
        pad->setAccepted(pauses || !isCovered());
        if (pauses) {
            togglePause();
        } else if (!isCovered()) {
            m_inputs.note(*pad);
        }
        return true;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // One player's Ctrl with another's letter is not a shortcut.
        event->setAccepted(!isCovered() && !Bindings::isReserved(PhysicalKey::of(*static_cast<QKeyEvent*>(event))));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (handleKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::WindowDeactivate:
        pause();
        break;
    case QEvent::FocusOut:
        m_inputs.clear();
        break;
    default:
        break;
    }
    return Stage::event(event);
}

} // namespace gridfire
