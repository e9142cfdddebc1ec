#pragma once

#include "editor/document/LevelDocument.h"
#include "gamecore/model/parts/Designing.h"
#include "ui/view/CellScale.h"

#include <QRect>

class QPainter;

namespace gridfire {

class Theme;

/// What the canvas writes on a level's objects: the numbers and teams of starts, and the times of what comes and goes.
class ObjectLabels {
public:
    /// Neighbouring cells with one schedule make a patch, which has one outline and one caption.
    struct Caption {
        Cell cell;
        Schedule schedule;

        bool operator==(const Caption&) const = default;
    };

    ObjectLabels() = default;
    explicit ObjectLabels(const LevelDocument& document);

    /// Each label stays within its cell, so that repainting a cell repaints all of it.
    void draw(QPainter& painter, CellScale scale, const QRect& cells, const Theme& theme) const;

    /// Takes the pictures of those overlays out of a preview, since a hundred of them would bury the level.
    void removeWhatTheyShow(Scene& scene, const Schema& schema) const;

    const std::vector<Caption>& captions() const { return m_captions; }
    bool operator==(const ObjectLabels&) const = default;

private:
    struct Badge {
        int number = 0;
        int team = 0;

        bool operator==(const Badge&) const = default;
    };

    void findCaptions();
    Schedule scheduleAt(Cell cell) const;
    void drawTint(QPainter& painter, CellScale scale, Cell cell) const;
    void drawBadges(QPainter& painter, const QRectF& area, const std::vector<Badge>& badges, const Theme& theme) const;

    std::map<Cell, std::vector<Badge>> m_badges;
    std::map<Cell, Schedule> m_schedules;
    std::vector<Caption> m_captions;
    bool m_doTeamsCount = false;
};

} // namespace gridfire
