#include "editor/monsters/ZoneTool.h"

#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"
#include "gamecore/store/text/Translate.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr QColor zoneColour{0xc0, 0x6b, 0xff};

void drawZone(QPainter& painter, const QRectF& area, const QColor& tint, bool isCurrent) {
    drawBox(painter, area, 6, withAlpha(tint, isCurrent ? 60 : 35), QPen(withAlpha(colour::shadow, 170), 4));
    drawBox(painter, area, 6, Qt::NoBrush, QPen(tint, 2, isCurrent ? Qt::SolidLine : Qt::DashLine));
}

} // namespace

MonsterSet newSet(const Schema& schema) {
    constexpr int firstCount = 3;
    return {schema.setKinds().front()->id, firstCount};
}

ZoneTool::ZoneTool(ToolContext& context, QObject* parent) : Tool(context, parent), m_markers(markerCellsOf(level())) {
    connect(&document(), &LevelDocument::detailsChanged, this, [this] { m_pictures.clear(); });
    connect(&document(), &LevelDocument::changed, this, [this, shown = level().monsters]() mutable {
        const std::vector<Cell> markers = markerCellsOf(level());
        const bool haveMoved = std::exchange(m_markers, markers) != markers;
        if (std::exchange(shown, level().monsters) != level().monsters || haveMoved) {
            Q_EMIT changed();
        }
    });
}

Tool::Info ZoneTool::info() const {
    return {
        "zone",
        phrase("Editor", "Monster &zone"),
        "zone",
        Qt::Key_G,
        Role::None,
        phrase("Editor", "Drag out a zone for a new monster set. Drag a zone to move it, or its corner to resize it.")};
}

bool ZoneTool::isAvailable() const {
    return zoneSpecOf(document().schema()) != nullptr;
}

void ZoneTool::awaitZoneOf(std::size_t index) {
    m_awaited = index;
    Q_EMIT setPicked(index);
    Q_EMIT noticed(tr("Drag out the zone in which the set's monsters appear."));
}

void ZoneTool::awaitZoneOf(const MonsterSet& set) {
    m_awaited = set;
    Q_EMIT noticed(tr("Drag out the set's zone, or click to add it without one."));
}

void ZoneTool::setCurrent(std::optional<std::size_t> index) {
    if (std::exchange(m_current, index) != index) {
        Q_EMIT changed();
    }
}

bool ZoneTool::dismiss() {
    const bool wasWaiting = !std::holds_alternative<std::monostate>(m_awaited);
    m_awaited.emplace<std::monostate>();
    return wasWaiting;
}

ZoneTool::Drag ZoneTool::dragFrom(Cell cell) const {
    const std::size_t count = level().monsters.size();
    if (const auto* set = std::get_if<MonsterSet>(&m_awaited)) {
        return {.index = count, .anchor = cell, .added = *set};
    }
    if (const auto* index = std::get_if<std::size_t>(&m_awaited); index != nullptr && *index < count) {
        return {.index = *index, .anchor = cell, .counts = true};
    }
    const std::optional<std::size_t> index = setAt(level(), m_markers, cell);
    if (!index) {
        return {.index = count, .anchor = cell, .added = newSet(document().schema())};
    }
    const std::optional<QRect> zone = zoneOf(level().monsters[*index]);
    if (zone && (cell.x == zone->left() || cell.x == zone->right()) &&
        (cell.y == zone->top() || cell.y == zone->bottom())) {
        return {*index, {zone->left() + zone->right() - cell.x, zone->top() + zone->bottom() - cell.y}};
    }
    return {*index, cell, zone};
}

void ZoneTool::press(Cell cell) {
    if (!isAvailable() || !level().terrain.contains(cell)) {
        return;
    }
    context().object.clear();
    m_drag = dragFrom(cell);
    document().beginStroke();
    if (dismiss()) {
        applyDrag(cell);
    }
}

void ZoneTool::drag(Cell cell) {
    if (m_drag && document().hasStroke()) {
        m_drag->counts = true;
        applyDrag(cell);
    }
}

void ZoneTool::applyDrag(Cell cell) {
    const Drag& drag = m_drag.value();
    const QRect grid = rectOf(level().terrain.size());
    QRect zone = rectBetween(drag.anchor, cell) & grid;
    if (drag.moved) {
        zone = (*drag.moved & grid).translated(pointOf(cell) - pointOf(drag.anchor));
        zone.moveTo(std::clamp(zone.x(), 0, grid.width() - zone.width()),
                    std::clamp(zone.y(), 0, grid.height() - zone.height()));
    }
    document().rewindStroke();
    document().paint([&](Level& edited) {
        if (drag.added) {
            edited.monsters.push_back(*drag.added);
        }
        if (drag.counts) {
            edited.monsters[drag.index].properties[zoneSpecOf(document().schema())->key] = areaOfCells(zone);
        }
        if (const Result<> complete = bringSpecies(edited, document().schema(), document().packStock().species);
            !complete) {
            Q_EMIT noticed(translateSentence(complete.error()));
        }
    });
}

void ZoneTool::release() {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && document().hasStroke()) {
        document().finishStroke(drag->added ? tr("Add a monster set") : tr("Zone"));
        if (drag->index < level().monsters.size()) {
            Q_EMIT setPicked(drag->index);
        }
    }
}

Qt::CursorShape ZoneTool::pointerShape(std::optional<Cell> hovered) const {
    return hovered && dragFrom(*hovered).moved ? Qt::SizeAllCursor : Qt::CrossCursor;
}

void ZoneTool::drawMarker(QPainter& painter, const QRectF& cell, const MonsterSet& set, const QColor& tint,
                          qreal ratio) const {
    const qreal margin = cell.width() / 8;
    const QRectF area = cell.adjusted(margin, margin, -margin, -margin);
    const int side = std::max(qRound(area.width()), 1);
    QPixmap& picture = m_pictures[{set.kind, side}];
    if (picture.isNull()) {
        picture = pictureOf({set.kind}, document().game(), *Theme::ofLevel(document().game(), level()), side, ratio,
                            level().species);
    }
    drawBox(painter, area, 2 * margin, withAlpha(colour::shadow, 200), QPen(tint, 2));
    painter.drawPixmap(area.topLeft(), picture);
    const QString count = u'×' + QString::number(set.count);
    const QFont font = fontOf(std::clamp(qRound(cell.width() * 0.28), 8, 16));
    QRectF badge(QPointF(), QFontMetricsF(font).size(0, count) + QSizeF(5, -2));
    badge.moveBottomRight(cell.bottomRight());
    drawBox(painter, badge, 4, colour::shadow);
    drawText(painter, badge, count, font, colour::text);
}

void ZoneTool::drawOverlay(QPainter& painter, CellScale scale) const {
    const std::vector<MonsterSet>& sets = level().monsters;
    for (std::size_t index = 0; index < std::min(sets.size(), m_markers.size()) && isAvailable(); ++index) {
        const MonsterSet& set = sets[index];
        const std::optional<QRect> zone = zoneOf(set);
        const QColor tint = index == m_current ? zoneColour.lighter(125) : zoneColour;
        if (zone) {
            const QRectF area = scale.rectOf(cellOf(zone->topLeft())) | scale.rectOf(cellOf(zone->bottomRight()));
            drawZone(painter, area.adjusted(2, 2, -2, -2), tint, index == m_current);
        }
        drawMarker(painter, scale.rectOf(m_markers[index]), set, tint, scale.pixelRatio);
    }
}

} // namespace gridfire
