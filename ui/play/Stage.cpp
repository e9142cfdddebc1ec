#include "ui/play/Stage.h"

#include "ui/play/Hud.h"
#include "ui/view/PlayView.h"

namespace gridfire {

Stage::Stage(Feed& feed, const PlayContext& context, bool showsKeys, QWidget* parent)
    : QWidget(parent), m_feed(&feed), m_devices(context.devices), m_metronome(new Metronome(context.time, this)),
      m_view(new PlayView(Theme::of(feed.game(), feed.level().theme), this)),
      m_hud(new Hud(feed, showsKeys ? &context.devices : nullptr, this)) {
    // Not by Tab or arrows: those are for the buttons of a panel.
    setFocusPolicy(Qt::ClickFocus);
    m_view->follow(feed.setup().people());
    connect(m_metronome, &Metronome::ticked, this, &Stage::runTicks);
    cut();
    m_metronome->start();
}

void Stage::setHint(const QString& hint) {
    m_hud->setHint(hint);
}

void Stage::cut() {
    m_ticksSinceEnd = 0;
    m_view->setTheme(Theme::of(m_feed->game(), m_feed->level().theme));
    m_view->cutTo(m_feed->scene());
    m_hud->refresh();
}

void Stage::proceed() {
    m_feed->proceed();
    cover(nullptr);
    cut();
    m_metronome->start();
    frameShown();
}

void Stage::runTicks(int count) {
    m_devices.gamepads().poll();
    for (; count > 0 && m_metronome->isRunning(); --count) {
        const bool isNew = m_feed->advance(takeInputs());
        m_view->advance(isNew ? &m_feed->scene() : nullptr);
        if (m_feed->status().isRoundOver() && ++m_ticksSinceEnd == afterglowTicks) {
            showResult();
        }
    }
    m_view->present();
    m_hud->refresh();
    frameShown();
}

void Stage::cover(QWidget* widget) {
    const QPointer<QWidget> old = std::exchange(m_cover, widget);
    if (widget != nullptr) {
        widget->setParent(this);
        widget->setGeometry(rect());
        widget->show();
        // A click beside its buttons must not take the focus from them.
        widget->setFocusPolicy(Qt::ClickFocus);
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
}

void Stage::setFooter(QWidget* footer) {
    m_footer = footer;
    footer->setParent(this);
    setFocusProxy(footer);
    arrange();
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Stage::arrange() {
    const int left = m_hud->sizeHint().width();
    const int bottom = height() - (m_footer != nullptr ? m_footer->sizeHint().height() : 0);
    m_hud->setGeometry(0, 0, left, height());
    m_view->setGeometry(left, 0, width() - left, bottom);
    if (m_footer != nullptr) {
        m_footer->setGeometry(left, bottom, width() - left, height() - bottom);
    }
    if (m_cover) {
        m_cover->setGeometry(rect());
    }
}

} // namespace gridfire
