#pragma once

#include "editor/document/LevelDocument.h"
#include "ui/view/ViewKind.h"

#include <QWidget>

namespace gridfire {

class PlayView;
class Toast;

/// The level as it looks in the tilted or the 3D view, kept up to date as it is drawn.
class PreviewPanel final : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(const LevelDocument& document);

    /// Returns the kind that is shown. Without OpenGL, the panel says so and shows the tilted view instead of 3D.
    ViewKind setKind(ViewKind kind);

    /// Chooses the part of a large level to show.
    void watch(const QRectF& cells);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    const LevelDocument& m_document;
    PlayView* m_view;
    Toast* m_toast;
};

} // namespace gridfire
