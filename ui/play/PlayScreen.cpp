#include "ui/play/PlayScreen.h"

#include "gamecore/model/parts/Steering.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/play/BriefingCard.h"
#include "ui/results/Results.h"
#include "ui/style/Widgets.h"
#include "ui/turns/BoardPanel.h"
#include "ui/turns/TurnControls.h"

#include <QHBoxLayout>
#include <QKeyEvent>

namespace gridfire {
namespace {

using Phase = MatchStatus::Phase;

constexpr const char* boardSheetName = "boardSheet";
constexpr int goTicks = 24;
constexpr Qt::Key restartKey = Qt::Key_R;
/// The 3-2-1 after a pause goes twice as fast as the one before a round.
constexpr int resumeBeatTicks = ticksPerSecond / 2;
constexpr int resumeTicks = 3 * resumeBeatTicks;

} // namespace

PlayScreen::PlayScreen(Feed& feed, const PlayContext& context, Menus menus, QWidget* parent)
    : Stage(feed, context, true, parent), m_devices(context.devices), m_menus(std::move(menus)),
      m_inputs(context.devices) {
    connect(&m_devices.gamepads(), &Gamepads::unplugged, this, &PlayScreen::reportUnplugged);
    if (isTurnBased()) {
        m_turns = new TurnControls(feed, sight(), view(), context);
        boardPanel()->add(m_turns);
        connect(m_turns, &TurnControls::gameRequested, boardPanel(), &BoardPanel::returnToGame);
        connect(m_turns, &TurnControls::retryRequested, this, &PlayScreen::restart);
        connect(m_turns, &TurnControls::resignRequested, this, [this] {
            pause();
            m_pauseMenu->askToResign();
        });
        connect(m_turns, &TurnControls::tookBack, this, [this] {
            cut();
            resume();
        });
    }
    m_pauseMenu = new PauseMenu(feed, context, m_turns, m_menus.duringMatch, this);
    connect(m_pauseMenu, &PauseMenu::menuRequested, this, &PlayScreen::showMenu);
    connect(m_pauseMenu, &PauseMenu::pageRequested, this, &PlayScreen::cover);
    connect(m_pauseMenu, &PauseMenu::resumed, this, &PlayScreen::resume);
    connect(m_pauseMenu, &PauseMenu::gaveUp, this, [this] { m_givesUp = true; });
    connect(m_pauseMenu, &PauseMenu::restartRequested, this, &PlayScreen::restart);
    if (hasRestartKey()) {
        setHint(tr("Esc: pause · %1: restart · %2: view"), {restartKey, Qt::Key_V});
    } else {
        setHint(tr("Esc: pause and help · %1: view"), {Qt::Key_V});
    }
    frameShown();
}

// The controls must go before the view, which tells them that the mouse has left as it is destroyed.
PlayScreen::~PlayScreen() {
    delete m_turns;
}

void PlayScreen::reportUnplugged(Seat seat) {
    for (const Seat played : feed().ownSeats()) {
        if (feed().controlsOf(played) == seat && !isCovered()) {
            lostAttention();
            const QString news =
                tr("The gamepad of %1 was unplugged.").arg(translate(nameOfSeat(played, feed().setup())));
            if (panel() != nullptr) {
                panel()->setNote(news);
            } else {
                say(news);
            }
        }
    }
}

void PlayScreen::restart() {
    if (feed().canRetry()) {
        m_resumeTicksLeft = 0;
        retry();
        if (std::exchange(m_isPaused, false)) {
            cover(nullptr);
        }
        unpause();
    }
}

void PlayScreen::roundEnded() {
    if (feed().scene().parts.find<part::MissionEnd>() != nullptr) {
        Q_EMIT missionEnded(feed().level(), missionEndOf(feed()), feed().scene().tick);
    }
}

void PlayScreen::wasCut() {
    m_resultNotes.clear();
    delete std::exchange(m_briefing, nullptr);
    m_isPaused = m_isPaused && isCovered();
    if (m_turns != nullptr) {
        m_turns->restart();
    }
}

Inputs PlayScreen::takeInputs() {
    Inputs inputs = m_inputs.take(feed().game().info().parts.get<part::Steering>().stopAction);
    if (std::exchange(m_givesUp, false)) {
        for (const Seat seat : firstSeats(maxSeats)) {
            inputs[seat].quits = true;
        }
    }
    if (m_turns != nullptr) {
        return m_turns->takeInputs(turnedToLevel(inputs));
    }
    const bool isPressed = std::ranges::any_of(
        firstSeats(localSeats), [&](Seat seat) { return inputs[seat].pressed.contains(Action::Primary); });
    m_fastForward.update(areOnlyBotsLeft(), isPressed);
    metronome().setSpeedPercent(m_fastForward.speedPercent());
    return turnedToLevel(inputs);
}

Inputs PlayScreen::turnedToLevel(Inputs inputs) {
    const auto turn = [this](ActionSet& actions) {
        ActionSet turned = actions.without({Action::Up, Action::Down, Action::Left, Action::Right});
        for (const Direction way : allDirections) {
            if (actions.contains(actionFor(way))) {
                turned.insert(actionFor(view().renderer().onLevel(way)));
            }
        }
        actions = turned;
    };
    for (const Seat seat : firstSeats(localSeats)) {
        turn(inputs[seat].held);
        turn(inputs[seat].pressed);
    }
    return inputs;
}

void PlayScreen::pause() {
    if (!isCovered()) {
        m_isPaused = true;
        m_resumeTicksLeft = 0;
        m_inputs.clear();
        m_hasStoppedMatch = canStopMatch();
        setPaused(true);
        frameShown();
        context().speaker.play(sound::pause);
        m_pauseMenu->show();
    }
}

bool PlayScreen::needsCountdown() const {
    return m_hasStoppedMatch && !isTurnBased() && feed().status().phase == Phase::Playing && !m_givesUp &&
           !areOnlyBotsLeft();
}

void PlayScreen::resume() {
    m_isPaused = false;
    m_resumeTicksLeft = needsCountdown() ? resumeTicks : 0;
    cover(nullptr);
    if (m_resumeTicksLeft == 0) {
        unpause();
        return;
    }
    metronome().start();
    context().speaker.play(sound::countdown);
    frameShown();
}

void PlayScreen::unpause() {
    m_hasStoppedMatch = false;
    pickUpHeldControls();
    setPaused(false);
}

int PlayScreen::ticksDue(int counted) {
    if (m_resumeTicksLeft == 0) {
        return counted;
    }
    const int before = countdownNumber();
    const int spent = std::min(counted, m_resumeTicksLeft);
    m_resumeTicksLeft -= spent;
    if (countdownNumber() != before) {
        context().speaker.play(m_resumeTicksLeft > 0 ? sound::countdown : sound::go);
        frameShown();
    }
    if (m_resumeTicksLeft == 0) {
        unpause();
    }
    return counted - spent;
}

int PlayScreen::countdownNumber() const {
    return feed().status().phase == Phase::Countdown ? secondsBegun(feed().status().countdownTicksLeft)
                                                     : (m_resumeTicksLeft + resumeBeatTicks - 1) / resumeBeatTicks;
}

void PlayScreen::pickUpHeldControls() {
    // In a board game, a key that is still down from a menu would move the cursor.
    if (!isTurnBased() && !isCovered()) {
        m_inputs.pickUpHeld();
        inputNoted();
    }
}

void PlayScreen::lookAway(QWidget* widget) {
    m_isPaused = true;
    m_inputs.clear();
    cover(widget);
}

void PlayScreen::togglePause() {
    if (m_isPaused) {
        resume();
    } else if (feed().status().phase == Phase::MatchOver) {
        skipAfterglow();
    } else {
        pause();
    }
}

void PlayScreen::showMenu(const Menu& menu) {
    auto* shown = new MenuPanel(this, menu.title, menu.content, menu.answers,
                                menu.kind == Menu::Kind::Pause ? MenuPanel::Place::Side : MenuPanel::Place::Middle);
    if (menu.kind == Menu::Kind::RoundResult || menu.kind == Menu::Kind::MatchResult) {
        coverWithResult(shown, [this](const QKeyEvent& event) { return isRestartKey(event); });
    } else {
        cover(shown);
    }
    Q_EMIT menuShown(menu.kind);
}

std::vector<Answer> PlayScreen::answersToResult(Menu::Kind kind) {
    const bool isFinal = kind == Menu::Kind::MatchResult;
    const bool isLost = awaitsRetry(feed().terms(), feed().status());
    std::vector<Answer> answers = isFinal && m_menus.onwards ? m_menus.onwards() : std::vector<Answer>();
    if (isLost) {
        const QString key = m_devices.keyLabel(PhysicalKey::usual(restartKey));
        answers.push_back(
            {"restart", hasRestartKey() ? tr("Retry (%1)").arg(key) : tr("Retry"), [this] { restart(); }});
    } else if (!isFinal) {
        answers.push_back({"next", translate(feed().terms().proceedLabel), [this] { proceed(); }});
    }
    if (feed().canSkip()) {
        answers.push_back({"next", tr("Skip this level"), [this] { skip(); }});
    }
    const std::vector<Answer>& usual = isFinal ? m_menus.afterMatch : m_menus.duringMatch;
    const bool playsAgain = feed().setup().levelCount() == 1 && std::ranges::count(usual, "again", &Answer::name) > 0;
    std::vector<Answer> more;
    if (!isLost && !playsAgain && feed().canRetry() && !isTurnBased()) {
        constexpr int allStars = 3;
        const bool hasAll = feed().scene().parts.get<part::MissionEnd>().stars() == allStars;
        more.push_back(
            {"restart", hasAll ? tr("Try for a better time") : tr("Try for more stars"), [this] { restart(); }});
    }
    if (m_turns != nullptr) {
        if (const std::optional<Answer> takeBack = m_turns->takeBackCommand()) {
            more.push_back(*takeBack);
        }
        more.push_back({"spectate", tr("See the board"), [this] { showBoard(); }});
    }
    // All of those come after the main answer, which may be the first of the usual ones.
    const std::ptrdiff_t place = std::max<std::ptrdiff_t>(std::ssize(answers), usual.empty() ? 0 : 1);
    answers.insert(answers.end(), usual.begin(), usual.end());
    answers.insert(answers.begin() + place, more.begin(), more.end());
    return answers;
}

void PlayScreen::showResult() {
    stopForResult();
    if (std::exchange(m_isPaused, false)) {
        unpause();
    }
    m_inputs.clear();
    const bool isFinal = feed().status().phase == Phase::MatchOver;
    const Menu::Kind kind = isFinal ? Menu::Kind::MatchResult : Menu::Kind::RoundResult;
    showMenu({kind, resultTitle(feed()), makeResults(feed(), context().time, m_resultNotes), answersToResult(kind)});
    Q_EMIT resultShown();
    if (isFinal) {
        Q_EMIT matchOver();
    }
}

void PlayScreen::showBoard() {
    auto* sheet = new QWidget;
    QPushButton* back = makeButton("back", tr("Back to the result"), [this] { showResult(); });
    (new QHBoxLayout(sheet))->addWidget(back, 0, Qt::AlignLeft | Qt::AlignBottom);
    sheet->setFocusProxy(back);
    // Clicks beside the button reach the list of moves.
    filterEvents(*back, [sheet, back](QObject* /*button*/, QEvent* event) {
        if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
            sheet->setMask(back->geometry());
        }
        return false;
    });
    sheet->setObjectName(boardSheetName);
    cover(sheet);
}

void PlayScreen::updateBriefing() {
    const MatchStatus& status = feed().status();
    const bool isMission = feed().terms().retriesLosses;
    // A battle's goal is the same in every round, unless a level has a mode of its own.
    const bool isNews = status.attempt == 1 && (isMission || status.round == 1 || Scoreboard::of(feed()));
    if (!isNews || m_isPaused || status.phase != Phase::Countdown) {
        delete std::exchange(m_briefing, nullptr);
        return;
    }
    if (m_briefing == nullptr) {
        m_briefing = new BriefingCard(Briefing::of(feed()), &view());
        m_briefing->show();
    }
    m_briefing->keepClearOfPlayers(feed(), view());
}

void PlayScreen::frameShown() {
    updateBriefing();
    if (m_turns != nullptr) {
        m_turns->refresh();
        return;
    }
    const MatchStatus& status = feed().status();
    if (countdownNumber() == 0) {
        const QString offer = m_fastForward.isOn() ? tr("Fast forward. The same key slows it down.")
                                                   : tr("Only bots are left. A bomb or fire key speeds them up.");
        const bool hasJustBegun = feed().setup().countdownTicks > 0 &&
                                  (!feed().terms().retriesLosses || status.attempt == 1) &&
                                  status.phase == Phase::Playing && feed().scene().tick < goTicks;
        view().setCaptions({.banner = hasJustBegun ? tr("Go!") : QString(),
                            .footnote = m_fastForward.showsOffer() ? offer : QString()});
        return;
    }
    view().setCaptions({.banner = QString::number(countdownNumber()),
                        .tags = Captions::keysOfPeople(feed(), m_devices, view().theme()),
                        .covered = m_briefing != nullptr ? m_briefing->geometry() : QRect()});
}

bool PlayScreen::hasRestartKey() const {
    const std::optional<Slot> slot = m_devices.bindings().slotOf(PhysicalKey::usual(restartKey));
    const bool isTaken =
        slot && std::ranges::count(feed().game().info().actions, slot->action, &NamedAction::action) > 0 &&
        std::ranges::any_of(feed().ownSeats(), [&](Seat seat) { return feed().controlsOf(seat) == slot->seat; });
    return feed().terms().retriesLosses && feed().canRetry() && !isTaken;
}

bool PlayScreen::isRestartKey(const QKeyEvent& event) const {
    return PhysicalKey::of(event).isSameAs(PhysicalKey::usual(restartKey)) && hasRestartKey() &&
           feed().status().outcome.state != Outcome::State::Won && (!isCovered() || panel() != nullptr);
}

bool PlayScreen::handleKey(QKeyEvent& event) {
    if (const bool isRepeat = m_restartRepeats.isRepeat(event); isRestartKey(event)) {
        if (event.type() == QEvent::KeyPress && !isRepeat) {
            restart();
        }
        return true;
    }
    if (isBoardInSight() && boardPanel()->useKey(event)) {
        return true;
    }
    if (m_turns != nullptr && feed().status().isRoundOver() && event.matches(QKeySequence::Undo)) {
        return m_turns->useKey(event);
    }
    if (m_turns != nullptr && !isCovered()) {
        // At once and not with the next tick, so that quick presses keep their order.
        if (m_inputs.note(event)) {
            m_turns->usePresses(turnedToLevel(m_inputs.take()));
            return true;
        }
        if (m_turns->useKey(event)) {
            return true;
        }
    }
    if (event.key() == Qt::Key_Escape && event.type() == QEvent::KeyPress) {
        if (panel() != nullptr && feed().status().phase == Phase::MatchOver && !m_isPaused) {
            Q_EMIT dismissed();
        } else {
            togglePause();
        }
        return true;
    }
    if (isCovered()) {
        return panel() != nullptr && useOwnKey(event);
    }
    // The keys of those who play go before the view's.
    if (!isPlayedHere(event) && (useViewKey(event) || useOwnKey(event))) {
        return true;
    }
    if (m_inputs.note(event)) {
        inputNoted();
        return true;
    }
    // Tab is taken too, so that the focus stays here.
    return event.key() == Qt::Key_Tab;
}

bool PlayScreen::isPlayedHere(const QKeyEvent& event) const {
    const std::optional<Slot> slot = m_devices.bindings().slotOf(PhysicalKey::of(event));
    return slot &&
           std::ranges::any_of(feed().setup().seats, [&](Seat seat) { return feed().controlsOf(seat) == slot->seat; });
}

/// One player's Ctrl with another's letter is not a shortcut.
bool PlayScreen::isForSeats(const QKeyEvent& event) const {
    const PhysicalKey key = PhysicalKey::of(event);
    return !Bindings::isReserved(key) &&
           (m_devices.bindings().slotOf(key) || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
}

bool PlayScreen::isBoardInSight() const {
    return m_turns != nullptr && (!isCovered() || focusProxy()->objectName() == boardSheetName);
}

bool PlayScreen::handlePad(const PadEvent& event) {
    if (isBoardInSight() && boardPanel()->useControl(event)) {
        return true;
    }
    if (event.control == PadControl::Start && event.isDown && (m_isPaused || !isCovered())) {
        togglePause();
        return true;
    }
    if (isCovered()) {
        return false;
    }
    if (!event.isDown || m_devices.slotOf(event) || !useViewControl(event.control)) {
        m_inputs.note(event);
        inputNoted();
    }
    return true;
}

bool PlayScreen::event(QEvent* event) {
    if (PadEvent* pad = PadEvent::from(event)) {
        pad->setAccepted(handlePad(*pad));
        return true;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted((!isCovered() && isForSeats(*static_cast<QKeyEvent*>(event))) ||
                           isRestartKey(*static_cast<QKeyEvent*>(event)));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (handleKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::WindowDeactivate:
        lostAttention();
        break;
    case QEvent::FocusIn:
        pickUpHeldControls();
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
