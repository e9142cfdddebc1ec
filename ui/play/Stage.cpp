#include "ui/play/Stage.h"

#include "gamecore/present/Timeline.h"
#include "gamecore/store/text/Translate.h"
#include "ui/board/OrbitControls.h"
#include "ui/board/PlayView.h"
#include "ui/hud/Hud.h"
#include "ui/hud/Ribbon.h"
#include "ui/input/KeyGuard.h"
#include "ui/style/Fade.h"
#include "ui/style/Toast.h"
#include "ui/theme/SceneTheme.h"
#include "ui/turns/BoardPanel.h"

#include <QKeyEvent>

namespace gridfire {
namespace {

constexpr int sidebarWidth = 216;
/// After this long, nothing moves on a board any more, and the processor is left to the bots.
constexpr int settlingTicks = ticksPerSecond / 2;

} // namespace

Stage::Stage(Feed& feed, const PlayContext& context, bool showsKeys, QWidget* parent)
    : QWidget(parent), m_feed(&feed), m_context(context), m_metronome(new Metronome(context.time, this)),
      m_view(new PlayView(*themeOfScene(feed), this)),
      m_hud(new Hud(feed, showsKeys ? &context.devices : nullptr, this)), m_ribbon(new Ribbon(feed.game(), *m_view)),
      m_toast(new Toast(m_view)) {
    // Not by Tab or arrows: those are for the buttons of a panel.
    setFocusPolicy(Qt::ClickFocus);
    if (isTurnBased()) {
        m_boardPanel = new BoardPanel(feed, m_sight, *m_view, context.devices, this);
        connect(m_boardPanel, &BoardPanel::sightChanged, this, [this] {
            m_view->cutTo(m_sight.scene());
            showScore();
            frameShown();
        });
    }
    m_view->framing().setCamera(feed.game().info().camera, feed.ownSeats());
    connect(m_view, &PlayView::fellBack, m_toast, &Toast::say);
    connect(m_view, &PlayView::aboutToRearrange, this, &Stage::fadeBoard);
    connect(m_view, &PlayView::cued, &context.speaker, &Speaker::play);
    connect(&context.preferences, &Preferences::changed, this, &Stage::applyPreferences);
    applyPreferences();
    connect(m_metronome, &Metronome::ticked, this, [this](int count) {
        m_context.devices.gamepads().poll();
        runTicks(ticksDue(count));
        updateScreenSaver();
        Q_EMIT ticksPassed(count);
    });
    connect(m_metronome, &Metronome::runningChanged, this, &Stage::updateScreenSaver);
    connect(&context.devices, &Devices::changed, this, &Stage::showHint);
    cut();
    // Any other round shows nearly all that it has during its countdown.
    if (context.time == Metronome::Time::Real && feed.terms().dealsFromAllLevels) {
        Theme::of(feed.game()).readAhead();
    }
    m_metronome->start();
}

void Stage::setHint(const QString& hint, const std::vector<Qt::Key>& keys) {
    m_hint = hint;
    m_hintKeys = keys;
    showHint();
}

void Stage::showHint() {
    QString hint = m_hint;
    for (const Qt::Key key : m_hintKeys) {
        hint = hint.arg(m_context.devices.keyLabel(PhysicalKey::usual(key)));
    }
    m_hud->setHint(hint);
    m_hud->update();
}

void Stage::setHeldUp(bool isHeldUp) {
    m_isHeldUp = isHeldUp;
    updateScreenSaver();
}

void Stage::updateScreenSaver() {
    // A board game waits for ever, and whoever has walked away from one expects the screen to lock.
    constexpr int maxThinkingTicks = 10 * 60 * ticksPerSecond;
    const bool isLeftAlone = isTurnBased() && m_view->ticksUnchanged() > maxThinkingTicks;
    if (!m_metronome->isRunning() || isCovered() || m_isHeldUp || isLeftAlone) {
        m_screenSaverInhibitor.reset();
    } else if (!m_screenSaverInhibitor) {
        m_screenSaverInhibitor.emplace();
    }
}

void Stage::applyPreferences() {
    const Preferences::Values& values = m_context.preferences.values();
    m_view->allow(values.shakes, values.flashes);
    m_view->allowSplitting(values.splits);
    const std::optional<ViewKind> before = std::exchange(m_wantedView, values.view);
    if (before == values.view) {
        return;
    }
    m_view->setKind(values.view);
    if (m_view->canOrbit()) {
        m_toast->say(orbitHint(m_context.devices));
    } else if (before && m_view->kind() == values.view) {
        m_toast->say(translate(labelOf(values.view)));
    }
    // A view's first frame is slow, and the round must not run on unseen in the meantime.
    if (m_metronome->isRunning()) {
        m_metronome->stop();
        m_view->viewport()->repaint();
        m_metronome->start();
    }
}

void Stage::fadeBoard() {
    fadeFrom(m_context.pictureToFade(*m_view), *m_view);
}

void Stage::cycleView() {
    m_context.preferences.setQuietly(&Preferences::Values::view, nextAfter(*m_wantedView));
}

bool Stage::useViewKey(const QKeyEvent& event) {
    const bool isRepeat = m_repeats.isRepeat(event);
    if (event.type() != QEvent::KeyPress) {
        return false;
    }
    // By their place, as the seats' keys are, so that no layout lacks them or gives them to a seat.
    int key = event.key();
    for (const int placed : {Qt::Key_V, Qt::Key_Comma, Qt::Key_Period}) {
        key = PhysicalKey::of(event).isSameAs(PhysicalKey::usual(placed)) ? placed : key;
    }
    if (key == Qt::Key_V) {
        if (!isRepeat) {
            cycleView();
        }
        return true;
    }
    const auto orbit = m_view->canOrbit() ? steered(m_view->orbit(), key) : std::nullopt;
    m_view->setOrbit(orbit.value_or(m_view->orbit()));
    return orbit.has_value();
}

bool Stage::useViewControl(PadControl control) {
    if (control == PadControl::Back) {
        cycleView();
        return true;
    }
    const std::optional<Orbit> orbit = steered(m_view->orbit(), control);
    m_view->setOrbit(orbit.value_or(m_view->orbit()));
    return orbit.has_value();
}

void Stage::followTheme() {
    m_view->setTheme(*themeOfScene(*m_feed));
    m_context.speaker.accompany(*this, m_view->theme().tune());
}

void Stage::cut() {
    m_ticksSinceEnd = 0;
    followTheme();
    m_view->setCast({m_feed->game().info(), m_feed->setup(), m_feed->scene()});
    m_view->setViewers(m_feed->ownSeatsInRound());
    m_sight.reset();
    m_view->cutTo(m_sight.scene());
    m_announced = m_feed->status();
    showScore();
    wasCut();
}

/// Neither this nor announce() gives away what a beam is about to hit.
void Stage::showScore() {
    if (m_view->hasLanded()) {
        m_hud->refresh();
        m_ribbon->setModel(m_hud->model());
    }
    m_view->setNotices(Notices::of(*m_feed, m_hud->devices(), m_view->theme()));
    m_view->setLabels(Labels::of(*m_feed, m_view->theme()));
    if (m_boardPanel != nullptr) {
        m_boardPanel->refresh();
    }
}

void Stage::announce() {
    const MatchStatus before = std::exchange(m_announced, m_feed->status());
    if (const char* announcement = announcementOf(before, m_announced, m_feed->ownSeats())) {
        m_context.speaker.play(announcement);
        // A jingle is in a key of its own, so the music makes way until the next round.
        if (m_announced.isRoundOver()) {
            m_context.speaker.accompany(*this, {});
        }
    }
    if (m_announced.isRoundOver() && !before.isRoundOver()) {
        // Whoever has lost a mission wants another try, and has no dance to watch.
        m_ticksSinceEnd = awaitsRetry(m_feed->terms(), m_announced) ? afterglowTicks / 3 : m_ticksSinceEnd;
        roundEnded();
    }
}

void Stage::say(const QString& text) {
    m_toast->say(text);
}

void Stage::proceed() {
    m_feed->proceed();
    followRound();
}

void Stage::retry() {
    m_feed->retry();
    followRound();
}

void Stage::skip() {
    m_feed->skip();
    followRound();
}

void Stage::skipAfterglow() {
    m_view->skipShow();
    m_ticksSinceEnd = std::max(m_ticksSinceEnd, afterglowTicks - 1);
}

void Stage::showFinalResultNow() {
    if (m_feed->status().phase == MatchStatus::Phase::MatchOver && m_ticksSinceEnd < afterglowTicks) {
        m_ticksSinceEnd = afterglowTicks;
        showResult();
    }
}

bool Stage::followRound() {
    if (m_feed->status().isSameTry(m_announced)) {
        return false;
    }
    cover(nullptr);
    cut();
    m_metronome->start();
    frameShown();
    return true;
}

void Stage::runTicks(int count) {
    if (count == 0) {
        return;
    }
    const int maxUnchangedTicks = settlingTicks + count;
    for (; count > 0 && m_metronome->isRunning(); --count) {
        const bool isNew = m_feed->advance(takeInputs());
        if (followRound()) {
            continue;
        }
        if (const std::vector<Phrase> news = newsBetween(m_view->shownScene(), m_feed->scene(), m_feed->game().info());
            isNew && !news.empty()) {
            say(translateAll(news).join(" · "));
        }
        if (isNew && isElsewhere(m_view->shownScene(), m_feed->scene())) {
            fadeBoard();
            followTheme();
        }
        if (isNew) {
            m_sight.follow();
        }
        m_view->advance(isNew && !m_sight.isLookingBack() ? &m_sight.scene() : nullptr);
        if (m_view->hasLanded()) {
            announce();
        }
        // The last tick of the afterglow waits for the view.
        if (m_announced.isRoundOver() && (m_ticksSinceEnd + 1 < afterglowTicks || m_view->isAtRest())) {
            ++m_ticksSinceEnd;
            if (m_ticksSinceEnd == afterglowTicks) {
                showResult();
            }
        }
    }
    if (!isTurnBased() || m_view->ticksUnchanged() < maxUnchangedTicks) {
        m_view->present();
    }
    showScore();
    frameShown();
}

void Stage::cover(QWidget* widget) {
    const QPixmap picture = m_context.pictureToFade(*this);
    const QPointer<QWidget> old = std::exchange(m_cover, widget);
    if (widget != nullptr) {
        widget->setParent(this);
        widget->setGeometry(rect());
        widget->show();
        // A click beside its buttons must not take the focus from them. The policy passes to its focus proxy, which Tab
        // and the arrows must still reach.
        widget->setFocusPolicy(Qt::StrongFocus);
    }
    // Whoever gives the stage the focus later gives it to the cover too.
    setFocusProxy(widget != nullptr ? widget : m_footer);
    if (m_footer != nullptr) {
        m_footer->setEnabled(widget == nullptr);
    }
    setFocus();
    if (old) {
        old->hide();
        old->deleteLater();
    }
    makeRoomUnderBoard(0);
    fadeFrom(picture, *this);
    updateScreenSaver();
}

void Stage::coverWithResult(MenuPanel* result, std::function<bool(const QKeyEvent&)> isExempt) {
    if (m_boardPanel != nullptr) {
        m_boardPanel->returnToGame();
    }
    new KeyGuard(*result, m_context.time, std::move(isExempt));
    cover(result);
}

void Stage::setFooter(QWidget* footer) {
    m_footer = footer;
    footer->setParent(this);
    setFocusProxy(footer);
    arrange();
}

void Stage::makeRoomUnderBoard(int height) {
    if (std::exchange(m_roomUnderBoard, height) != height) {
        arrange();
    }
}

void Stage::arrange() {
    const int left = m_hud->sizeHint().width();
    const int bottom = height() - m_roomUnderBoard - (m_footer != nullptr ? m_footer->sizeHint().height() : 0);
    m_hud->setGeometry(0, 0, left, height());
    const int right = m_boardPanel != nullptr ? sidebarWidth : 0;
    m_view->setGeometry(left, 0, width() - left - right, bottom);
    if (m_boardPanel != nullptr) {
        m_boardPanel->setGeometry(width() - right, 0, right, bottom);
    }
    if (m_footer != nullptr) {
        m_footer->setGeometry(left, bottom, width() - left, height() - bottom);
    }
    if (m_cover) {
        m_cover->setGeometry(rect());
    }
}

} // namespace gridfire
