#include "ui/hud/Radar.h"

#include "gamecore/model/parts/Radar.h"
#include "ui/style/Style.h"
#include "ui/view/Sprites.h"

#include <QPainterPath>

namespace gridfire {
namespace {

constexpr int ticksPerSweep = 8;
constexpr QColor glass{0x0b, 0x1c, 0x1e};
constexpr QColor wall{0x2c, 0x5c, 0x56};
constexpr qreal cornerRadius = 12;

QColor colourOn(const Theme::Terrain& terrain) {
    if (terrain.clip != nullptr && terrain.clip->style().blip.isValid()) {
        return terrain.clip->style().blip;
    }
    return terrain.block != nullptr ? wall : glass;
}

} // namespace

Radar::Radar(const Feed& feed, QWidget* parent) : QWidget(parent), m_feed(feed) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Radar"));
}

void Radar::refresh() {
    const int tick = m_feed.scene().tick;
    if (m_shownTick && std::abs(tick - *m_shownTick) < ticksPerSweep && m_feed.status().outcome == Outcome()) {
        return;
    }
    if (m_terrain != m_feed.scene().terrain) {
        m_terrain = m_feed.scene().terrain;
        m_walls = QImage(m_terrain.width(), m_terrain.height(), QImage::Format_RGB32);
        const std::shared_ptr<const Theme> look = theme();
        for (const Cell cell : m_terrain.cells()) {
            m_walls.setPixelColor(cell.x, cell.y, colourOn(look->terrain(m_terrain[cell])));
        }
        update();
    }
    if (std::exchange(m_shownTick, tick) != tick) {
        update();
    }
}

QPointF Radar::middle() const {
    const std::vector<SeatState>& seats = m_feed.scene().seats;
    const bool anyOwn = std::ranges::any_of(
        seats, [this](const SeatState& seat) { return seat.alive && m_feed.controlsOf(seat.seat); });
    const bool anyAlive = std::ranges::any_of(seats, &SeatState::alive);
    QPointF sum;
    int count = 0;
    for (const SeatState& seat : seats) {
        if ((seat.alive || !anyAlive) && (!anyOwn || m_feed.controlsOf(seat.seat))) {
            sum += inCells(seat.position);
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

std::array<int, 4> Radar::goalsByQuarter() const {
    std::array<int, 4> counts{};
    const QPointF centre = middle();
    const std::shared_ptr<const Theme> look = theme();
    for (const Entity& entity : m_feed.scene().entities) {
        if (look->clip(entity.look, entity.pose).style().isGoal) {
            const QPointF way = inCells(entity.position) - centre;
            ++counts.at((way.y() >= 0 ? 2 : 0) + (way.x() >= 0 ? 1 : 0));
        }
    }
    return counts;
}

void Radar::paintBlips(QPainter& painter) const {
    // It reaches further, rather than lose somebody who plays here.
    qreal cell = width() / (2.0 * m_feed.game().info().parts.get<part::Radar>().cells);
    const QSizeF room = QSizeF(size()) * 0.4;
    for (const SeatState& seat : m_feed.scene().seats) {
        if (const QPointF way = inCells(seat.position) - middle(); seat.alive && m_feed.controlsOf(seat.seat)) {
            cell = std::min(
                {cell, room.width() / std::max(qAbs(way.x()), 1.0), room.height() / std::max(qAbs(way.y()), 1.0)});
        }
    }
    const QPointF corner = QRectF(rect()).center() - (middle() * cell);
    const std::shared_ptr<const Theme> look = theme();
    painter.drawImage(QRectF(corner, m_walls.size().toSizeF() * cell), m_walls);
    const qreal dot = std::max(width() / 52.0, 3.0);
    const auto blip = [&](Point position, qreal side, const QColor& colour) {
        painter.fillRect(QRectF(corner + (inCells(position) * cell), QSizeF()).marginsAdded(QMarginsF() + (side / 2)),
                         colour);
    };
    for (const Entity& entity : m_feed.scene().entities) {
        if (const Clip::Style& style = look->clip(entity.look, entity.pose).style(); style.blip.isValid()) {
            blip(entity.position, style.isGoal ? 2.4 * dot : dot, style.blip);
        }
    }
    for (const SeatState& seat : m_feed.scene().seats) {
        if (seat.alive) {
            blip(seat.position, 2.2 * dot, Qt::white);
            blip(seat.position, 1.4 * dot, look->teamColour(seat.team));
        }
    }
}

void Radar::paintQuarters(QPainter& painter) const {
    const qreal side = width() / 5.0;
    for (int quarter = 0; const int count : goalsByQuarter()) {
        const QPointF corner(quarter % 2 == 1 ? width() : 0, quarter >= 2 ? height() : 0);
        const QPointF inward(quarter % 2 == 1 ? -side : side, quarter >= 2 ? -side : side);
        ++quarter;
        if (count > 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour::accent);
            painter.drawPolygon(QList{corner, corner + QPointF(inward.x(), 0), corner + QPointF(0, inward.y())});
            drawText(painter, QRectF(corner, corner + (inward * 0.62)).normalized(), QString::number(count),
                     fontOf(qRound(side * 0.38)), colour::shadow);
        }
    }
}

void Radar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colour::shadow);
    paintBlips(painter);
    painter.fillRect(QRectF(width() / 2.0, 0, 1, height()), withAlpha(colour::success, 45));
    painter.fillRect(QRectF(0, height() / 2.0, width(), 1), withAlpha(colour::success, 45));
    painter.setRenderHint(QPainter::Antialiasing);
    paintQuarters(painter);
    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), cornerRadius, cornerRadius);
    painter.fillPath(corners, colour::window);
    drawBox(painter, rect().adjusted(1, 1, -1, -1), cornerRadius, Qt::NoBrush, QPen(colour::line, 2));
}

} // namespace gridfire
