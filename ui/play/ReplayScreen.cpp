#include "ui/play/ReplayScreen.h"

#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Translate.h"
#include "ui/results/Results.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/turns/BoardPanel.h"

#include <QHBoxLayout>
#include <QKeyEvent>

namespace gridfire {
namespace {

constexpr std::array speedPercents{25, 50, 100, 200, 400, 800};
constexpr int normalSpeedIndex = 2;
constexpr int skipTicks = 5 * ticksPerSecond;

} // namespace

ReplayScreen::ReplayScreen(std::unique_ptr<ReplayFeed> feed, const PlayContext& context, QWidget* parent)
    : Stage(*feed, context, false, parent), m_replay(std::move(feed)) {
    setFooter(makeBar());
    setHint(tr("Space: pause · %1: view"), {Qt::Key_V});
    if (boardPanel() != nullptr) {
        connect(boardPanel(), &BoardPanel::sightChanged, this,
                [this] { setPlaying(metronome().isRunning() && !sight().isLookingBack()); });
    }
    changeSpeed(normalSpeedIndex);
    setPlaying(true);
    ReplayScreen::frameShown();
}

QWidget* ReplayScreen::makeBar() {
    m_playButton = makeButton("pause", {}, [this] { setPlaying(!metronome().isRunning()); });
    m_playButton->setToolTip(tr("Pause or play (Space)"));
    QPushButton* slower = makeButton("minus", {}, [this] { changeSpeed(-1); });
    slower->setToolTip(tr("Slower (↓)"));
    QPushButton* faster = makeButton("plus", {}, [this] { changeSpeed(1); });
    faster->setToolTip(tr("Faster (↑)"));
    m_slider = new Slider;
    m_slider->setToolTip(tr("Seek (← →)"));
    m_slider->setRange(0, m_replay->lastPosition());
    m_slider->setSingleStep(skippedSteps());
    connect(m_slider, &QSlider::valueChanged, this, &ReplayScreen::seek);
    m_time = makeLabel();
    m_speed = makeLabel({}, "heading");
    m_speed->setAlignment(Qt::AlignCenter);
    m_speed->setMinimumWidth(60);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->addWidget(makeButton("back", tr("Back"), [this] { Q_EMIT closed(); }));
    row->addWidget(m_playButton);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    row->addWidget(slower);
    row->addWidget(m_speed);
    row->addWidget(faster);
    bar->setFocusProxy(m_slider);
    for (QWidget* part : bar->findChildren<QWidget*>()) {
        part->installEventFilter(this);
    }
    return bar;
}

void ReplayScreen::addToBar(QWidget* button) {
    auto* row = static_cast<QHBoxLayout*>(m_slider->parentWidget()->layout());
    row->insertWidget(row->indexOf(m_slider), button);
    button->installEventFilter(this);
    setTabOrder(m_playButton, button);
}

int ReplayScreen::skippedSteps() const {
    return isTurnBased() ? 1 : skipTicks;
}

void ReplayScreen::setPlaying(bool isPlaying) {
    if (isPlaying && boardPanel() != nullptr) {
        boardPanel()->returnToGame();
    }
    metronome().setRunning(isPlaying);
    m_playButton->setIcon(icon(isPlaying ? "pause" : "play"));
}

void ReplayScreen::changeSpeed(int steps) {
    m_speedIndex = std::clamp(m_speedIndex + steps, 0, static_cast<int>(speedPercents.size()) - 1);
    metronome().setSpeedPercent(speedPercents[m_speedIndex]);
    m_speed->setText(tr("%L1×").arg(speedPercents[m_speedIndex] / 100.0));
}

void ReplayScreen::seek(int position) {
    m_replay->seek(position);
    cut();
    frameShown();
}

void ReplayScreen::showResult() {
    if (m_replay->status().phase == MatchStatus::Phase::RoundOver) {
        proceed();
        return;
    }
    setPlaying(false);
    const auto goBackTo = [this](int position) {
        return [this, position] {
            cover(nullptr);
            seek(position);
            setPlaying(true);
        };
    };
    coverWithResult(
        new MenuPanel(this, resultTitle(feed()), makeResults(feed(), context().time),
                      {{"back", tr("Back"), [this] { Q_EMIT closed(); }},
                       {"undo", tr("See the end again"), goBackTo(m_replay->lastPosition() - (2 * skippedSteps()))},
                       {"replay", tr("Watch from the start"), goBackTo(0)}}));
}

void ReplayScreen::frameShown() {
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(m_replay->position());
    }
    const auto textOf = [this](int position) {
        return isTurnBased() ? QString::number(position) : translate(clockText(position / ticksPerSecond));
    };
    m_time->setText(tr("%1 / %2").arg(textOf(m_replay->position()), textOf(m_replay->lastPosition())));
}

// The view's keys go before those of the bar, which has the focus.
bool ReplayScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (PadEvent* pad = PadEvent::from(event)) {
        pad->setAccepted((boardPanel() != nullptr && boardPanel()->useControl(*pad)) ||
                         (pad->isDown && useViewControl(pad->control)));
        return pad->isAccepted();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    return (boardPanel() != nullptr && boardPanel()->useKey(key)) || useViewKey(key);
}

void ReplayScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        Q_EMIT closed();
    } else if (isCovered()) {
        event->ignore();
    } else if ((key == Qt::Key_Space || key == Qt::Key_Return) && !event->isAutoRepeat()) {
        setPlaying(!metronome().isRunning());
    } else if (key == Qt::Key_Up || key == Qt::Key_Plus) {
        changeSpeed(1);
    } else if (key == Qt::Key_Down || key == Qt::Key_Minus) {
        changeSpeed(-1);
    }
}

} // namespace gridfire
