#include "ui/turns/BoardPanel.h"

#include "gamecore/present/LevelTexts.h"
#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/turns/Clocks.h"
#include "ui/turns/MoveList.h"

#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr Qt::Key earlierKey = Qt::Key_BracketLeft;
constexpr Qt::Key laterKey = Qt::Key_BracketRight;
constexpr Qt::Key turnKey = Qt::Key_F;
constexpr int maxLessonLetters = 170;

} // namespace

BoardPanel::BoardPanel(const Feed& feed, BoardSight& sight, PlayView& view, const Devices& devices, QWidget* parent)
    : QWidget(parent), m_feed(feed), m_sight(sight), m_view(view), m_devices(devices),
      m_clocks(new Clocks(feed.game().info())), m_lesson(makeWrappedLabel()), m_moves(new MoveList(feed.game().info())),
      m_earlier(makeTool("earlier", "chevron-left", [this] { lookAt(m_sight.movesShown() - 1); })),
      m_later(makeTool("later", "chevron-right", [this] { lookAt(m_sight.movesShown() + 1); })),
      m_turn(makeTool("turnBoard", "symmetry-turn", [this] {
          m_sight.turn();
          Q_EMIT sightChanged();
      })) {
    setAutoFillBackground(true);
    m_lesson->setObjectName("lesson");
    m_lesson->setMinimumWidth(1);
    m_earlier->setAccessibleName(tr("The position before"));
    m_later->setAccessibleName(tr("The position after"));
    m_turn->setAccessibleName(tr("Turn the board"));
    makeColumn({m_clocks, m_lesson, {m_moves, 1}, makeRow({{m_earlier, 1}, {m_later, 1}, {m_turn, 1}}, {.spacing = 4})},
               {this, QMargins() + 10, 6});
    makeBanner();
    showKeys();
    connect(&devices, &Devices::changed, this, &BoardPanel::showKeys);
    connect(m_moves, &MoveList::moveClicked, this, &BoardPanel::lookAt);
}

QPushButton* BoardPanel::makeTool(const QString& name, const char* iconName, const std::function<void()>& action) {
    QPushButton* button = makeButton(name, {}, action, "small");
    button->setIcon(icon(iconName));
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void BoardPanel::makeBanner() {
    m_caption = makeLabel({}, "heading");
    m_caption->setObjectName("lookingBack");
    QPushButton* back = makeButton("toGame", tr("Back to the game (Esc)"), [this] { returnToGame(); }, "small");
    back->setFocusPolicy(Qt::NoFocus);
    m_banner = new QFrame(&m_view);
    m_banner->setProperty("role", "briefing");
    makeRow({m_caption, back}, {m_banner, QMargins(14, 5, 6, 5), 12});
    m_banner->hide();
}

void BoardPanel::showKeys() {
    for (const auto& [button, key, control] : {std::tuple{m_earlier, earlierKey, "LB"},
                                               std::tuple{m_later, laterKey, "RB"}, std::tuple{m_turn, turnKey, "Y"}}) {
        const QString label = m_devices.keyLabel(PhysicalKey::usual(key));
        button->setText(label);
        button->setToolTip(tr("%1 (%2, or %3 on a gamepad)").arg(button->accessibleName(), label, control));
    }
}

void BoardPanel::add(QWidget* widget) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_moves), widget);
}

void BoardPanel::refresh() {
    const Level& level = m_feed.level();
    const QString lesson = m_feed.terms().retriesLosses ? translate(textOfLevel(level, level.description)) : QString();
    m_lesson->setText(shortened(lesson.simplified(), maxLessonLetters));
    m_lesson->setVisible(!lesson.isEmpty());
    m_clocks->setClocks(clocksOf(m_feed), m_view.theme());
    m_moves->show(m_feed.scene(), m_view.theme(), m_view.hasLanded(),
                  m_sight.isLookingBack() ? std::optional(m_sight.movesShown()) : std::nullopt);
    m_earlier->setEnabled(m_sight.movesShown() > 0);
    m_later->setEnabled(m_sight.isLookingBack());
    m_banner->setVisible(m_sight.isLookingBack());
    if (m_sight.isLookingBack()) {
        m_caption->setText(translate(m_sight.caption()));
        m_banner->adjustSize();
        m_banner->move((m_view.width() - m_banner->width()) / 2, 6);
    }
}

void BoardPanel::lookAt(int moves) {
    m_sight.lookAt(moves);
    Q_EMIT sightChanged();
}

void BoardPanel::returnToGame() {
    if (m_sight.isLookingBack()) {
        lookAt(m_sight.movesMade());
    }
}

bool BoardPanel::isForGame(const std::optional<Slot>& slot) const {
    return slot && std::ranges::count(m_feed.game().info().actions, slot->action, &NamedAction::action) > 0;
}

bool BoardPanel::useKey(const QKeyEvent& event) {
    const PhysicalKey key = PhysicalKey::of(event);
    if (event.type() != QEvent::KeyPress || isForGame(m_devices.bindings().slotOf(key))) {
        return false;
    }
    if (m_sight.isLookingBack() && (event.key() == Qt::Key_Escape || event.key() == Qt::Key_End)) {
        returnToGame();
        return true;
    }
    for (const auto& [button, own] : {std::pair{m_earlier, earlierKey}, {m_later, laterKey}, {m_turn, turnKey}}) {
        if (key.isSameAs(PhysicalKey::usual(own))) {
            if (button != m_turn || !event.isAutoRepeat()) {
                button->click();
            }
            return true;
        }
    }
    return false;
}

bool BoardPanel::useControl(const PadEvent& event) {
    using enum PadControl;
    if (event.isDown && event.control == B && m_sight.isLookingBack()) {
        returnToGame();
        return true;
    }
    for (const auto& [button, own] : {std::pair{m_earlier, LeftShoulder}, {m_later, RightShoulder}, {m_turn, Y}}) {
        if (event.isDown && event.control == own && !isForGame(m_devices.slotOf(event))) {
            button->click();
            return true;
        }
    }
    return false;
}

} // namespace gridfire
