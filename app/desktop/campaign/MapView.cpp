#include "app/desktop/campaign/MapView.h"

#include "ui/input/FocusMoves.h"
#include "ui/style/Fade.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace gridfire {
namespace {

constexpr int millisecondsPerCell = 110;
constexpr int maxWalkMilliseconds = 1100;
constexpr int glideMilliseconds = 350;
/// The players are simply there, if the way is longer than this many stops.
constexpr int maxStopsWalked = 30;

Direction headingOf(QPointF step) {
    if (std::abs(step.x()) >= std::abs(step.y()) * 0.6) {
        return step.x() > 0 ? Direction::East : Direction::West;
    }
    return step.y() > 0 ? Direction::South : Direction::North;
}

int arrowOfAction(Action action) {
    static const std::map<Action, int> arrows{{Action::Up, Qt::Key_Up},
                                              {Action::Down, Qt::Key_Down},
                                              {Action::Left, Qt::Key_Left},
                                              {Action::Right, Qt::Key_Right}};
    return arrows.contains(action) ? arrows.at(action) : 0;
}

int arrowOfPad(PadControl control) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const int way = static_cast<int>(asDirectionPad(control)) - static_cast<int>(PadControl::Up);
    return way >= 0 && way < std::ssize(arrows) ? arrows.at(way) : 0;
}

} // namespace

MapView::MapView(const Playlist& playlist, const Campaign& campaign, const PlayContext& context)
    : m_playlist(playlist), m_campaign(campaign), m_context(context) {
    setObjectName("map");
    setAccessibleName(tr("The map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_walk.setStartValue(0.0);
    m_walk.setEndValue(1.0);
    m_glide.setDuration(glideMilliseconds);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_walk, &QVariantAnimation::valueChanged, this, &MapView::repaintWorld);
    connect(&m_walk, &QVariantAnimation::finished, this, &MapView::repaintWorld);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& column) {
        if (m_glide.state() == QAbstractAnimation::Running) {
            lookAt(column.toReal());
        }
    });
}

void MapView::showWorld(int world) {
    const QPixmap before = parentWidget() != nullptr ? m_context.pictureToFade(*parentWidget()) : QPixmap();
    m_painter.reset();
    m_plan = std::make_unique<WorldPlan>(m_playlist, m_campaign, world);
    m_hovered.reset();
    m_walk.stop();
    fitWorld();
    if (parentWidget() != nullptr) {
        fadeFrom(before, *parentWidget());
    }
}

void MapView::fitWorld() {
    const QSizeF extent(m_plan->ground.width() - 1, (WorldPlan::rows - 0.5) * CellScale::tiltedRow);
    const qreal tallest = height() / extent.height();
    // A world that is only a little too wide is shown whole.
    constexpr qreal leastShrink = 0.78;
    constexpr int leastPixels = 20;
    const qreal widest = width() / extent.width();
    const qreal side = widest >= tallest * leastShrink ? std::min(tallest, widest) : tallest;
    const CellScale scale{std::max(qFloor(side * devicePixelRatio()), leastPixels), devicePixelRatio(), Slant::Tilted};
    m_painter = std::make_unique<WorldPainter>(m_playlist, m_campaign, *m_plan, scale);
    m_glide.stop();
    lookAt(m_plan->has(m_chosen) ? m_plan->spot(m_chosen).place.x() : 0);
}

void MapView::lookAt(qreal column) {
    const qreal middle = m_plan->ground.width() / 2.0;
    const qreal play = std::max(middle - 0.5 - (width() / m_painter->scale().side() / 2), 0.0);
    m_column = std::clamp(column, middle - play, middle + play);
    repaintWorld();
}

QPointF MapView::origin() const {
    const QPointF corner =
        QRectF(rect()).center() - m_painter->scale().placeOf({m_column, (WorldPlan::rows / 2.0) + 0.1});
    // Tiles meet without seams only on whole pixels of the device.
    const QPointF inParent = (corner + pos()) * devicePixelRatio();
    return (QPointF(inParent.toPoint()) / devicePixelRatio()) - pos();
}

QPoint MapView::pointOf(int stop) const {
    return (origin() + m_painter->scale().placeOf(m_plan->spot(stop).place)).toPoint();
}

void MapView::repaintWorld() {
    if (parentWidget() != nullptr) {
        parentWidget()->update();
    }
}

void MapView::placeAt(int stop) {
    m_chosen = m_standing = stop;
    showWorld(world());
    Q_EMIT chosenChanged();
}

void MapView::choose(int stop) {
    if (stop == m_chosen) {
        return;
    }
    m_chosen = stop;
    if (!m_plan->has(stop)) {
        showWorld(world());
    } else if (m_context.time == Metronome::Time::Real && isVisible()) {
        m_glide.stop();
        m_glide.setStartValue(m_column);
        m_glide.setEndValue(m_plan->spot(stop).place.x());
        m_glide.start();
    } else {
        lookAt(m_plan->spot(stop).place.x());
    }
    if (m_campaign.stop(stop).isOpen && stop != m_standing) {
        // Whoever comes back from a later world has no entrance to come in by.
        const int from = m_standing > stop && !m_plan->has(m_standing) ? stop : m_standing;
        walkTo(stop, m_plan->has(from) ? std::optional(from) : std::nullopt);
    }
    repaintWorld();
    Q_EMIT chosenChanged();
}

void MapView::walkTo(int stop, std::optional<int> from) {
    m_standing = stop;
    m_walk.stop();
    if (m_context.time == Metronome::Time::Real && from != stop &&
        std::abs(stop - from.value_or(m_plan->begin)) <= maxStopsWalked) {
        m_way = m_plan->wayBetween(from, stop);
        m_walk.setDuration(std::min(qRound(m_way.length() * millisecondsPerCell), maxWalkMilliseconds));
        m_walk.start();
    }
}

void MapView::stepWorld(int step) {
    const int next = world() + step;
    if (next >= 0 && next < std::ssize(m_campaign.worlds())) {
        const int frontier = m_campaign.frontier();
        choose(m_campaign.stop(frontier).world == next ? frontier : m_campaign.worlds()[next].begin);
    }
}

void MapView::setParty(SeatSet seats) {
    m_party = seats;
    repaintWorld();
}

std::optional<WorldPainter::Party> MapView::party() const {
    if (!m_plan->has(m_standing)) {
        return std::nullopt;
    }
    if (m_walk.state() != QAbstractAnimation::Running) {
        return WorldPainter::Party{m_party, m_plan->spot(m_standing).place};
    }
    const auto pointAt = [this](qreal share) { return m_way.pointAtPercent(std::clamp(share, 0.0, 1.0)); };
    const qreal share = m_walk.currentValue().toReal();
    constexpr qreal glance = 0.02;
    return WorldPainter::Party{m_party, pointAt(share), headingOf(pointAt(share + glance) - pointAt(share - glance)),
                               m_walk.currentTime() * 2 * ticksPerSecond / 1000};
}

void MapView::paintWorld(QPainter& painter) {
    if (m_painter->scale().pixelRatio != devicePixelRatio()) {
        fitWorld();
    }
    const QPointF corner = origin() + pos();
    painter.save();
    painter.translate(corner);
    m_painter->paint(painter, QRectF(parentWidget()->rect()).translated(-corner),
                     {m_chosen, m_hovered, hasFocus(), party()});
    painter.restore();
}

std::optional<int> MapView::neighbourTowards(int arrow) const {
    const auto count = static_cast<int>(m_campaign.stops().size());
    const auto isOptional = [&](int stop) { return stop >= 0 && stop < count && m_campaign.stop(stop).isOptional; };
    const WorldPlan::Spot& here = m_plan->spot(m_chosen);
    if (arrow == Qt::Key_Right) {
        // Optional levels that begin a world hang on no stop of it, so the way on leads through them.
        const int next = m_chosen + 1;
        const bool leadsThrough = isOptional(next) && (isOptional(m_chosen) || !m_plan->has(next));
        const std::optional<int> required = m_campaign.nextRequired(m_chosen);
        return leadsThrough || (!required && next < count) ? next : required;
    }
    if (arrow == Qt::Key_Left) {
        return here.from || m_chosen == 0 ? here.from : m_chosen - 1;
    }
    std::optional<int> other = isOptional(m_chosen + 1) ? std::optional(m_chosen + 1) : std::nullopt;
    if (isOptional(m_chosen)) {
        other = m_campaign.stop(m_chosen).after;
    }
    const bool liesThatWay =
        other && m_plan->has(*other) && (m_plan->spot(*other).place.y() < here.place.y()) == (arrow == Qt::Key_Up);
    return liesThatWay ? other : std::nullopt;
}

void MapView::followArrow(int arrow) {
    if (const std::optional<int> next = neighbourTowards(arrow)) {
        m_context.speaker.play(sound::menuMove);
        choose(*next);
    } else {
        moveFocus(*this, arrow);
    }
}

bool MapView::event(QEvent* event) {
    if (PadEvent* pad = PadEvent::from(event)) {
        const int arrow = arrowOfPad(pad->control);
        pad->setAccepted(arrow != 0 && pad->isDown);
        if (pad->isAccepted()) {
            followArrow(arrow);
        }
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_hovered.reset();
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        repaintWorld();
    }
    return QWidget::event(event);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    fitWorld();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const Campaign::World& shown = m_campaign.worlds()[world()];
    const std::optional<Slot> slot = m_context.devices.bindings().slotOf(PhysicalKey::of(*event));
    if (isArrow(event->key())) {
        followArrow(event->key());
    } else if (const int arrow = slot ? arrowOfAction(slot->action) : 0; arrow != 0) {
        followArrow(arrow);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        choose(event->key() == Qt::Key_Home ? shown.begin : shown.end - 1);
    } else if (!worksButtons(event->key())) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        Q_EMIT activated();
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<int> stop = m_painter->stopAt(event->position() - origin());
    if (!stop) {
        m_glide.stop();
        m_grip = {event->position(), m_column};
    } else if (stop == m_chosen) {
        Q_EMIT activated();
    } else {
        m_context.speaker.play(sound::menuMove);
        choose(*stop);
        // The stop stays under the pointer, for a second click.
        m_glide.stop();
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip) {
        lookAt(m_grip->second - ((event->position() - m_grip->first).x() / m_painter->scale().side()));
    } else if (const std::optional<int> stop = m_painter->stopAt(event->position() - origin()); stop != m_hovered) {
        m_hovered = stop;
        setCursor(stop ? Qt::PointingHandCursor : Qt::ArrowCursor);
        repaintWorld();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grip.reset();
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr qreal anglePerCell = 50;
    m_glide.stop();
    lookAt(m_column - ((event->angleDelta().x() + event->angleDelta().y()) / anglePerCell));
}

} // namespace gridfire
