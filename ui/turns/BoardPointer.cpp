#include "ui/turns/BoardPointer.h"

#include "ui/board/PlayView.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QMouseEvent>

namespace gridfire {
namespace {

/// What a piece is taken to fill, for telling which one is pointed at, in cells.
constexpr qreal pieceHeight = 0.4;
constexpr qreal pieceRadius = 0.33;
constexpr qreal handleCells = 0.46;
constexpr int minHandleSide = 26;

} // namespace

BoardPointer::BoardPointer(PlayView& view, Chooser& chooser, const BoardSight& sight, QObject* parent)
    : QObject(parent), m_view(view), m_chooser(chooser), m_sight(sight),
      m_handles{makeHandle(Choice::Gesture::TurnAnticlockwise, "turn-anticlockwise", tr("Turn anticlockwise")),
                makeHandle(Choice::Gesture::TurnClockwise, "turn-clockwise", tr("Turn clockwise"))} {
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
}

BoardPointer::Handle BoardPointer::makeHandle(Choice::Gesture gesture, const QString& name, const QString& label) {
    QPushButton* button = makeButton(name, {}, {});
    button->setProperty("role", "handle");
    connect(button, &QPushButton::clicked, this, [this, gesture] {
        if (const Choice* choice = m_chooser.turn(gesture)) {
            Q_EMIT chose(Choice(*choice));
        }
    });
    // Not the viewport's child, which would scroll with it.
    button->setParent(&m_view);
    button->setAccessibleName(label);
    button->setFocusPolicy(Qt::NoFocus);
    button->installEventFilter(this);
    button->hide();
    return {gesture, button};
}

void BoardPointer::placeHandles() {
    for (const auto& [gesture, button] : m_handles) {
        const Choice* choice = m_chooser.turn(gesture);
        button->setVisible(choice != nullptr && !m_chooser.state().carried);
        if (choice == nullptr) {
            continue;
        }
        // Over the corners of its cell, where they hide the middle of no other.
        const QPointF centre = inCells(centreOf(choice->from));
        const qreal cell = m_view.cellSideAt(centre);
        const int side = std::max(qRound(cell * handleCells), minHandleSide);
        const qreal across = gesture == Choice::Gesture::TurnClockwise ? 0.52 : -0.52;
        QRect area(0, 0, side, side);
        area.moveCenter((m_view.placeOnScreen(centre) + (QPointF(across, -0.5) * cell)).toPoint());
        area.moveTo(std::max(std::min(area.x(), m_view.width() - side), 0), std::max(area.y(), 0));
        button->setGeometry(area);
        button->setIconSize(area.size() * 0.68);
    }
}

Cell BoardPointer::cellAt(QPointF place) const {
    const Cell ground = cellUnder(m_view.cellsAt(place));
    // The line of sight is followed down, since a piece hides what is behind it. A free cell to go to comes first.
    for (int slice = 6; slice > 0 && m_view.renderer().slant() != Slant::Flat && m_chooser.moveTo(ground) == nullptr;
         --slice) {
        const QPointF passed = m_view.cellsAt(place, pieceHeight * slice / 6);
        for (const Entity& entity : m_sight.scene().entities) {
            if (QLineF(passed, inCells(entity.position)).length() < pieceRadius) {
                return entity.position.cell();
            }
        }
    }
    return ground;
}

bool BoardPointer::press(const QMouseEvent& event) {
    // A click on an earlier position picks nothing, and leaves the view free to orbit.
    if (m_sight.isLookingBack()) {
        return false;
    }
    Q_EMIT pressed();
    m_chooser.hideCursor();
    const Cell cell = cellAt(event.position());
    const bool isTarget = m_chooser.moveTo(cell) != nullptr;
    m_press.reset();
    if (event.button() != Qt::LeftButton || (!isTarget && !m_chooser.canPick(cell))) {
        m_chooser.pick({});
        return false;
    }
    m_press = {event.position(), cell, !isTarget && cell != m_chooser.picked()};
    if (m_press->hasPicked) {
        m_chooser.pick(cell);
    }
    return true;
}

bool BoardPointer::move(const QMouseEvent& event) {
    if (m_press && !m_press->isDragging && m_chooser.canPick(m_press->cell) &&
        (event.position() - m_press->place).manhattanLength() >= QApplication::startDragDistance()) {
        m_press->isDragging = true;
        m_chooser.pick(m_press->cell);
    }
    if (!m_press && event.buttons() != Qt::NoButton) {
        return false;
    }
    const Cell cell = cellAt(event.position());
    m_chooser.aimAt(m_chooser.moveTo(cell));
    if (m_press && m_press->isDragging) {
        const QPointF units = m_view.cellsAt(event.position()) * unitsPerCell;
        const Size size = m_sight.scene().terrain.size();
        m_chooser.carry(Point{std::clamp(qRound(units.x()), halfCell, (size.width * unitsPerCell) - halfCell),
                              std::clamp(qRound(units.y()), halfCell, (size.height * unitsPerCell) - halfCell)});
    }
    const bool isActive = m_chooser.aimed() != nullptr || m_chooser.canPick(cell);
    m_view.viewport()->setCursor(isActive ? Qt::PointingHandCursor : m_view.renderer().cursor());
    return true;
}

bool BoardPointer::release(const QMouseEvent& event) {
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press) {
        return false;
    }
    const Cell cell = cellAt(event.position());
    m_chooser.carry({});
    if (const Choice* choice = m_chooser.moveTo(cell);
        choice != nullptr && (press->isDragging || (cell == press->cell && !press->hasPicked))) {
        Q_EMIT chose(Choice(*choice));
    } else if (!press->isDragging && !press->hasPicked && cell == m_chooser.picked()) {
        m_chooser.pick({});
    }
    return true;
}

bool BoardPointer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isOnBoard = watched == m_view.viewport();
    bool isUsed = false;
    if (type == QEvent::Enter || type == QEvent::Leave) {
        const auto* handle = std::ranges::find(m_handles, watched, &Handle::button);
        m_chooser.aimAt(type == QEvent::Enter && handle != m_handles.end() ? m_chooser.turn(handle->gesture) : nullptr);
    } else if (isOnBoard && (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)) {
        isUsed = press(*static_cast<QMouseEvent*>(event));
    } else if (isOnBoard && type == QEvent::MouseMove) {
        isUsed = move(*static_cast<QMouseEvent*>(event));
    } else if (isOnBoard && type == QEvent::MouseButtonRelease) {
        isUsed = release(*static_cast<QMouseEvent*>(event));
    } else {
        return false;
    }
    Q_EMIT changed();
    return isUsed;
}

} // namespace gridfire
