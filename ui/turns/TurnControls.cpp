#include "ui/turns/TurnControls.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/style/Widgets.h"
#include "ui/turns/BoardPointer.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr int firstRepeatTicks = 20;
constexpr int nextRepeatTicks = 6;
constexpr int adviceLines = 3;

ActionSet ofAnybody(const Inputs& inputs, ActionSet Input::* actions) {
    ActionSet all;
    for (const Seat seat : firstSeats(localSeats)) {
        all = all | inputs[seat].*actions;
    }
    return all;
}

Answer commandOf(QPushButton* button) {
    return {button->objectName(), button->accessibleName(), [button] { button->click(); }};
}

} // namespace

TurnControls::TurnControls(Feed& feed, const BoardSight& sight, PlayView& view, const PlayContext& context)
    : m_feed(feed), m_sight(sight), m_view(view), m_context(context),
      m_pointer(new BoardPointer(view, m_chooser, sight, this)), m_turn(makeWrappedLabel({}, "heading")),
      m_advice(makeWrappedLabel({}, "dim")) {
    m_turn->setObjectName("turn");
    m_advice->setObjectName("advice");
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setFixedHeight(adviceLines * m_advice->fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(m_turn);
    column->addWidget(m_advice);
    m_hint = addButton("hint", isPuzzle() ? tr("Hint, for a star") : tr("Hint"), [this] { askForHint(); });
    m_hurry = addButton("hurry", tr("Move now"), [this] { m_feed.aids()->hurryBot(); });
    m_takeBack = addButton("undo", tr("Take back"), [this] {
        m_feed.aids()->takeBack();
        Q_EMIT tookBack();
    });
    m_preview = addButton("preview", tr("Preview"), [this] {
        m_context.preferences.setQuietly(&Preferences::Values::previews, !m_context.preferences.values().previews);
    });
    m_preview->setCheckable(true);
    m_resign = addButton("resign", tr("Resign"), [this] { Q_EMIT resignRequested(); });
    m_retry = addButton("restart", tr("Retry"), [this] { Q_EMIT retryRequested(); });
    showKeys();

    connect(&context.devices, &Devices::changed, this, &TurnControls::showKeys);
    connect(m_pointer, &BoardPointer::pressed, this, &TurnControls::skipShow);
    connect(m_pointer, &BoardPointer::changed, this, &TurnControls::refresh);
    connect(m_pointer, &BoardPointer::chose, this, &TurnControls::choose);
}

void TurnControls::showKeys() {
    const auto placed = [this](Qt::Key key) { return m_context.devices.keyLabel(PhysicalKey::usual(key)); };
    for (const auto& [button, key] :
         {std::pair{m_hint, placed(Qt::Key_H)}, std::pair{m_hurry, placed(Qt::Key_H)},
          std::pair{m_takeBack, QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)},
          std::pair{m_preview, placed(Qt::Key_B)}, std::pair{m_retry, placed(Qt::Key_R)}}) {
        button->setText(tr("%1 (%2)").arg(button->accessibleName(), key));
    }
}

QPushButton* TurnControls::addButton(const QString& name, const QString& label, const std::function<void()>& action) {
    QPushButton* button = makeButton(name, label, [this, action] {
        action();
        refresh();
    });
    button->setProperty("role", "command");
    button->setAccessibleName(label);
    button->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(button);
    return button;
}

std::vector<Answer> TurnControls::commands() const {
    std::vector<Answer> answers;
    for (QPushButton* button : {m_hint, m_hurry, m_takeBack, m_preview, m_resign}) {
        if (!button->isHidden() && button->isEnabled()) {
            answers.push_back(commandOf(button));
        }
    }
    return answers;
}

std::optional<Answer> TurnControls::takeBackCommand() const {
    return m_takeBack->isEnabled() ? std::optional(commandOf(m_takeBack)) : std::nullopt;
}

void TurnControls::skipShow() {
    m_view.skipShow();
    if (TurnAids* aids = m_feed.aids()) {
        aids->skipShow();
    }
}

void TurnControls::choose(const std::optional<Choice>& choice) {
    if (choice) {
        m_decided[*m_feed.controlsOf(choice->seat)].choice = choice->id;
        m_chooser.pick({});
    }
}

Seat TurnControls::resigningSeat() const {
    const std::vector<Choice>& choices = turnsOf(m_feed.scene()).choices;
    return !choices.empty() && m_feed.controlsOf(choices.front().seat) ? choices.front().seat
                                                                       : m_feed.ownSeatsInRound().nth(0);
}

void TurnControls::resign() {
    m_decided[*m_feed.controlsOf(resigningSeat())].quits = true;
}

void TurnControls::askForHint() {
    Q_EMIT gameRequested();
    m_wantsHint = true;
    skipShow();
    m_chooser.pick({});
    m_feed.aids()->askForHint();
    if (const std::optional<ChoiceId> hint = m_feed.aids()->hint()) {
        m_chooser.suggest(*hint);
    }
}

void TurnControls::usePresses(const Inputs& inputs) {
    const ActionSet pressed = ofAnybody(inputs, &Input::pressed);
    if (pressed.empty()) {
        return;
    }
    m_heldTicks = 0;
    if (m_sight.isLookingBack()) {
        Q_EMIT gameRequested();
        return;
    }
    const bool wasShowing = !m_view.isAtRest() && !turnsOf(m_feed.scene()).moves.empty();
    skipShow();
    for (const Direction way : allDirections) {
        if (pressed.contains(actionFor(way))) {
            m_chooser.moveCursor(way);
        }
    }
    if (pressed.contains(Action::Primary) && !wasShowing) {
        choose(m_chooser.confirm());
    } else if (pressed.contains(Action::Secondary) != pressed.contains(Action::Use)) {
        choose(m_chooser.pressTurn(pressed.contains(Action::Use) ? Choice::Gesture::TurnClockwise
                                                                 : Choice::Gesture::TurnAnticlockwise));
    }
    refresh();
}

Inputs TurnControls::takeInputs(const Inputs& inputs) {
    usePresses(inputs);
    const ActionSet held = ofAnybody(inputs, &Input::held);
    m_heldTicks = held.empty() ? 0 : m_heldTicks + 1;
    for (const Direction way : allDirections) {
        if (held.contains(actionFor(way)) && m_heldTicks >= firstRepeatTicks && m_heldTicks % nextRepeatTicks == 0) {
            m_chooser.moveCursor(way);
        }
    }
    return std::exchange(m_decided, {});
}

bool TurnControls::useKey(const QKeyEvent& event) {
    if (event.type() != QEvent::KeyPress) {
        return false;
    }
    if (event.key() == Qt::Key_Escape && m_chooser.picked()) {
        m_chooser.pick({});
        refresh();
        return true;
    }
    QPushButton* button = event.matches(QKeySequence::Undo) ? m_takeBack : nullptr;
    if (const PhysicalKey key = PhysicalKey::of(event); key.isSameAs(PhysicalKey::usual(Qt::Key_H))) {
        button = m_hint->isHidden() ? m_hurry : m_hint;
    } else if (key.isSameAs(PhysicalKey::usual(Qt::Key_B))) {
        button = m_preview;
    }
    if (button != nullptr && !button->isHidden() && !event.isAutoRepeat()) {
        button->click();
    }
    return button != nullptr;
}

void TurnControls::restart() {
    m_offered.reset();
    m_decided = {};
    refresh();
}

void TurnControls::refresh() {
    const Scene& scene = m_sight.scene();
    const bool isRestart = !m_offered;
    if (std::exchange(m_offered, m_sight.revision()) != m_sight.revision()) {
        // When the sides change and the board turns with them, the player's pieces are where they were on the screen.
        if (std::exchange(m_isTurned, m_sight.isTurned()) != m_sight.isTurned() && !isRestart) {
            m_chooser.turnRound();
        }
        m_chooser.offer(scene, m_feed.ownSeats());
        m_wantsHint = false;
        m_shown.reset();
    }
    if (const TurnAids* aids = m_feed.aids(); aids != nullptr && aids->hint() && m_chooser.suggested() == nullptr) {
        m_chooser.suggest(*aids->hint());
    }
    const bool previews = m_context.preferences.values().previews;
    if (const std::pair shown{m_chooser.state(), previews}; std::exchange(m_shown, shown) != shown) {
        m_view.replaceScene(m_chooser.dress(scene, previews));
    }
    m_pointer->placeHandles();
    showStatus();
}

QString TurnControls::advice() const {
    const TurnAids* aids = m_feed.aids();
    if (m_sight.isLookingBack()) {
        return tr("No move can be made in an earlier position.");
    }
    if (const Choice* aimed = m_chooser.aimed(); aimed != nullptr && aimed != m_chooser.suggested()) {
        const bool needsAnotherPress = aimed->gesture != Choice::Gesture::Move && m_chooser.state().showsCursor;
        return needsAnotherPress ? tr("%1: press again to play it.").arg(toQString(aimed->text))
                                 : toQString(aimed->text);
    }
    if (const Choice* hint = m_chooser.suggested()) {
        return tr("Hint: %1").arg(toQString(hint->text));
    }
    if (aids != nullptr && (aids->isHintComing() || aids->isBotThinking())) {
        return tr("Thinking…");
    }
    if (aids != nullptr && m_wantsHint && !aids->hint()) {
        return tr("Hint: no win is left from here. Take a move back.");
    }
    if (m_chooser.picked()) {
        return tr("Go to a marked square, or turn it with an arrow.");
    }
    if (m_chooser.hasChoices() && (!isPuzzle() || m_view.hasLanded())) {
        return tr("Click or drag one of your pieces.");
    }
    return m_view.isAtRest() || aids == nullptr ? QString() : tr("A click skips the wait.");
}

void TurnControls::showStatus() {
    const Scene& scene = m_feed.scene();
    const auto mover = turnsOf(scene).choices.empty()
                           ? scene.seats.end()
                           : std::ranges::find(scene.seats, turnsOf(scene).choices.front().seat, &SeatState::seat);
    if (mover != scene.seats.end()) {
        m_turn->setText(tr("%1 to move").arg(translate(nameOfTeam(mover->team, m_feed.game().info()))));
        QPalette tinted = m_turn->palette();
        tinted.setColor(QPalette::WindowText, m_view.theme().teamColour(mover->team));
        m_turn->setPalette(tinted);
    } else if (m_view.hasLanded()) {
        m_turn->setText(tr("Game over"));
    }
    m_advice->setText(advice());

    const TurnAids* aids = m_feed.aids();
    const bool isBotsTurn = aids != nullptr && mover != scene.seats.end() && m_feed.setup().bots[mover->seat];
    m_hint->setVisible(aids != nullptr && !isBotsTurn);
    m_hint->setEnabled(aids != nullptr && aids->canHint());
    m_hurry->setVisible(isBotsTurn);
    m_takeBack->setVisible(aids != nullptr);
    m_takeBack->setEnabled(aids != nullptr && aids->canTakeBack());
    m_preview->setChecked(m_context.preferences.values().previews);
    m_retry->setVisible(isPuzzle() && m_feed.canRetry());
    m_retry->setEnabled(!turnsOf(scene).moves.empty());
    m_resign->setVisible(m_retry->isHidden());
    m_resign->setEnabled(!m_feed.status().isRoundOver() && !m_feed.ownSeatsInRound().empty());
}

} // namespace gridfire
