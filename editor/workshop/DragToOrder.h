#pragma once

#include "editor/workshop/ThumbnailView.h"

#include <QTimer>

namespace gridfire {

/// Lets the user drag a view's selected cards to another place in it. Qt's own drag and drop would run an event loop.
class DragToOrder final : public QObject {
    Q_OBJECT

public:
    /// The view owns this.
    explicit DragToOrder(ThumbnailView& view);

Q_SIGNALS:
    /// Gap 0 lies before the first card.
    void dropped(int gap);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether the move belongs to a drag.
    bool move(const QMouseEvent& event);
    void scrollAtEdge();
    void aim();
    void stop();

    ThumbnailView& m_view;
    /// It shows the gap, and is visible just as long as a drag is under way.
    QWidget* m_marker;
    QTimer m_scrolling;
    /// It is set while the button that went down on a card is held.
    std::optional<QPoint> m_pressedAt;
    QPoint m_pointer;
    int m_gap = 0;
};

} // namespace gridfire
