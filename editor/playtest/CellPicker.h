#pragma once

#include "ui/view/SceneView.h"

namespace gridfire {

/// While it is active, a click on the view names a cell, and does not reach the editor's tools.
class CellPicker final : public QObject {
    Q_OBJECT

public:
    CellPicker(SceneView& view, QObject* parent);

    void setActive(bool isActive);

Q_SIGNALS:
    void pointedAt(gridfire::Cell cell);
    /// There is no cell if the user has given up, with Esc or the right button.
    void finished(std::optional<gridfire::Cell> cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    SceneView& m_view;
    /// The view's own pointer, for as long as the picker is active.
    std::optional<QCursor> m_viewsPointer;
};

} // namespace gridfire
