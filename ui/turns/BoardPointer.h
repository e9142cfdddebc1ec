#pragma once

#include "gamecore/present/BoardSight.h"
#include "gamecore/present/Chooser.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;
class QPushButton;

namespace gridfire {

class PlayView;

/// Works a chooser by mouse, in any view: clicks, drags, and two buttons beside the picked piece that turn it. What is
/// not meant for a piece is left to the view, which may orbit.
class BoardPointer final : public QObject {
    Q_OBJECT

public:
    /// The chooser's offer must always be from the sight's scene.
    BoardPointer(PlayView& view, Chooser& chooser, const BoardSight& sight, QObject* parent);

    /// Call this after the chooser or the camera has changed.
    void placeHandles();

Q_SIGNALS:
    void pressed();
    void changed();
    void chose(const gridfire::Choice& choice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Handle {
        Choice::Gesture gesture{};
        QPushButton* button = nullptr;
    };

    struct Press {
        QPointF place;
        Cell cell;
        /// It picked the piece, so its release must not put it down again.
        bool hasPicked = false;
        bool isDragging = false;
    };

    Handle makeHandle(Choice::Gesture gesture, const QString& name, const QString& label);
    Cell cellAt(QPointF place) const;
    // These return whether the event was for the pieces.
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);

    PlayView& m_view;
    Chooser& m_chooser;
    const BoardSight& m_sight;
    std::array<Handle, 2> m_handles;
    std::optional<Press> m_press;
};

} // namespace gridfire
