#include "editor/canvas/ObjectLabels.h"

#include "editor/tools/CellSet.h"
#include "gamecore/model/StartTeams.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace gridfire {
namespace {

constexpr qreal minSideForLabels = 20;
constexpr qreal minSideForOutlines = 8;
constexpr int tintAlpha = 70;
constexpr QColor comingColour = colour::danger;
constexpr QColor goingColour = colour::success;

/// It is a triangle, which falls for a wall that comes and rises for one that goes, and then the seconds.
void drawTime(QPainter& painter, const QRectF& line, int seconds, bool comes) {
    const QColor tint = comes ? comingColour : goingColour;
    const QString text = QString::number(seconds);
    const QFont font = fontOf(qRound(line.height() * 0.8));
    const qreal mark = line.height() * 0.5;
    const qreal width = std::min(line.width(), mark + QFontMetricsF(font).horizontalAdvance(text) + 6);
    const QRectF box(line.center().x() - (width / 2), line.top(), width, line.height());
    drawBox(painter, box, 3, withAlpha(colour::shadow, 225));
    const QPointF middle(box.left() + 2 + (mark / 2), box.center().y());
    const qreal tip = comes ? mark / 2 : -mark / 2;
    painter.setBrush(tint);
    painter.drawPolygon(
        QPolygonF{middle + QPointF(0, tip), middle + QPointF(-mark / 2, -tip), middle + QPointF(mark / 2, -tip)});
    drawText(painter, box.adjusted(mark + 2, 0, -1, 0), text, font, colour::text);
}

/// The earlier time is above the later one.
void drawCaption(QPainter& painter, const QRectF& area, Schedule schedule) {
    std::array times{std::pair(schedule.comesAt, true), std::pair(schedule.goesAt, false)};
    std::ranges::sort(times);
    QRectF line(area.left() + 1, area.top() + 1, area.width() - 2, std::clamp(area.height() * 0.36, 9.0, 20.0));
    for (const auto& [seconds, comes] : times) {
        if (seconds > 0) {
            drawTime(painter, line, seconds, comes);
            line.translate(0, line.height());
        }
    }
}

} // namespace

ObjectLabels::ObjectLabels(const LevelDocument& document) : m_doTeamsCount(playsInOwnTeams(document.level())) {
    const DesignAid& aid = designAidOf(document.game());
    for (const LevelObject& object : document.level().objects) {
        if (!document.level().terrain.contains(object.at)) {
            continue;
        }
        // If an object has a team and a slot, the badge shows the slot, because the picture shows the team.
        const auto specs = document.schema().kindOf(object).properties | std::views::reverse;
        if (const auto identifier = std::ranges::find(specs, true, &PropertySpec::identifies);
            identifier != specs.end()) {
            m_badges[object.at].push_back(
                {propertyOr(object.properties, identifier->key, 0), freeTeamOf(object, document.schema())});
        } else if (const Schedule schedule = aid.scheduleOf(object); schedule != Schedule()) {
            m_schedules.emplace(object.at, schedule);
        }
    }
    findCaptions();
}

void ObjectLabels::removeWhatTheyShow(Scene& scene, const Schema& schema) const {
    const auto isShown = [&](const auto& thing) {
        const ObjectKind* kind = m_schedules.contains(thing.position.cell()) ? schema.findObject(thing.look) : nullptr;
        return kind != nullptr && kind->isOverlay;
    };
    std::erase_if(scene.marks, isShown);
    std::erase_if(scene.entities, isShown);
}

Schedule ObjectLabels::scheduleAt(Cell cell) const {
    const auto found = m_schedules.find(cell);
    return found != m_schedules.end() ? found->second : Schedule();
}

void ObjectLabels::findCaptions() {
    std::set<Cell> seen;
    for (const auto& [first, schedule] : m_schedules) {
        if (!seen.insert(first).second) {
            continue;
        }
        std::vector patch{first};
        for (std::size_t index = 0; index < patch.size(); ++index) {
            for (const Direction way : allDirections) {
                if (const Cell next = patch[index].next(way);
                    scheduleAt(next) == schedule && seen.insert(next).second) {
                    patch.push_back(next);
                }
            }
        }
        // A start has badges of its own, so the caption keeps off it if it can.
        const auto free = std::ranges::find_if(patch, [this](Cell cell) { return !m_badges.contains(cell); });
        m_captions.push_back({free != patch.end() ? *free : first, schedule});
    }
}

void ObjectLabels::draw(QPainter& painter, CellScale scale, const QRect& cells, const Theme& theme) const {
    for (const Cell cell : m_schedules | std::views::keys) {
        if (cells.contains(pointOf(cell))) {
            drawTint(painter, scale, cell);
        }
    }
    if (scale.side() < minSideForLabels) {
        return;
    }
    for (const auto& [cell, schedule] : m_captions) {
        if (cells.contains(pointOf(cell))) {
            drawCaption(painter, scale.rectOf(cell), schedule);
        }
    }
    for (const auto& [cell, badges] : m_badges) {
        if (cells.contains(pointOf(cell))) {
            drawBadges(painter, scale.rectOf(cell), badges, theme);
        }
    }
}

/// The cell and its outline have the colour of what happens first, and its corner that of what happens then.
void ObjectLabels::drawTint(QPainter& painter, CellScale scale, Cell cell) const {
    const Schedule schedule = scheduleAt(cell);
    const bool comesFirst = schedule.comesAt > 0 && (schedule.goesAt == 0 || schedule.comesAt < schedule.goesAt);
    const QColor tint = comesFirst ? comingColour : goingColour;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(scale.rectOf(cell), withAlpha(tint, tintAlpha));
    painter.setRenderHint(QPainter::Antialiasing);
    if (scale.side() < minSideForOutlines) {
        return;
    }
    const QRectF area = scale.rectOf(cell).adjusted(1, 1, -1, -1);
    if (schedule.comesAt > 0 && schedule.goesAt > 0) {
        const QPointF corner = area.bottomRight();
        const qreal leg = area.width() / 3;
        painter.setPen(Qt::NoPen);
        painter.setBrush(comesFirst ? goingColour : comingColour);
        painter.drawPolygon(QPolygonF{corner, corner - QPointF(leg, 0), corner - QPointF(0, leg)});
    }
    const std::array corners{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft(), area.topLeft()};
    QList<QLineF> edges;
    for (const Direction side : allDirections) {
        if (scheduleAt(cell.next(side)) != schedule) {
            edges.emplace_back(corners[std::to_underlying(side)], corners[std::to_underlying(side) + 1]);
        }
    }
    painter.setPen(QPen(tint, 2));
    painter.drawLines(edges);
}

/// The numbers fill the cell in rows, from its bottom right corner. A team that does not count is grey.
void ObjectLabels::drawBadges(QPainter& painter, const QRectF& area, const std::vector<Badge>& badges,
                              const Theme& theme) const {
    const int count = static_cast<int>(badges.size());
    const int perRow = count > 4 ? 3 : 2;
    const qreal side = std::min(std::max(13.0, area.width() * 0.36), count > 1 ? (area.width() - 2) / perRow : 1e3);
    const QFont font = fontOf(std::max(qRound(side * 0.72), 1));
    const auto colourOfTeam = [&](int team) { return m_doTeamsCount ? theme.teamColour(team) : colour::dim; };
    for (int place = 0; const Badge& badge : badges | std::views::reverse) {
        const int column = (place % perRow) + 1;
        const int row = std::min(place++ / perRow, perRow - 1) + 1;
        const QRectF disc(area.bottomRight() - QPointF((column * side) + 1, (row * side) + 1), QSizeF(side, side));
        const bool showsTeam = count > 1 && badge.team > 0;
        drawBox(painter, disc, side / 2, colour::shadow, showsTeam ? QPen(colourOfTeam(badge.team), 1.5) : Qt::NoPen);
        drawText(painter, disc, QString::number(badge.number), font, colour::text);
    }
    const int team = badges.front().team;
    if (team > 0 && std::ranges::count(badges, team, &Badge::team) == count) {
        const qreal height = std::min(side, area.height() * 0.42);
        const QRectF flag(area.topLeft() + QPointF(1, 1), QSizeF(height * 1.5, height));
        drawBox(painter, flag, 3, colourOfTeam(team), colour::shadow);
        //: A badge on a start. T is short for team.
        drawText(painter, flag, translate(phrase("Editor", "T%1").arg(team)),
                 fontOf(std::max(qRound(height * 0.72), 1)),
                 qGray(colourOfTeam(team).rgb()) > 110 ? colour::shadow : colour::text);
    }
}

} // namespace gridfire
