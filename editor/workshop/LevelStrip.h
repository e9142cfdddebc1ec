#pragma once

#include "editor/window/LevelTabs.h"
#include "editor/workshop/ThumbnailView.h"
#include "editor/workshop/WatchedPack.h"

namespace gridfire {

/// The levels of a pack in their order, each as it is in its tab if that has unsaved changes.
class LevelStrip final : public ThumbnailView {
    Q_OBJECT

public:
    /// Both must outlive the strip.
    LevelStrip(const WatchedPack& pack, const LevelTabs& tabs);

    Card cardAt(int row) const override;

    /// They make its context menu, and while it has the focus, their keys go before the window's. They are not the
    /// widget's own actions, since Qt would trigger those even behind a modal dialog.
    void setCommands(const QList<QAction*>& commands) { m_commands = commands; }
    /// Takes this shape, and keeps the current level in sight.
    void reshape(Shape shape);

    /// In the pack's order.
    QStringList selectedPaths() const;
    /// Leaves out those that the pack does not have.
    void selectPaths(const QStringList& paths);

Q_SIGNALS:
    void openRequested(const QString& levelPath);
    /// The selected levels have been dragged to this gap. Gap 0 lies before the first level.
    void moveRequested(int gap);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showPack();
    LevelThumbnail thumbnailOf(const LevelEditor& editor) const;
    /// Returns null if none has this key.
    QAction* actionFor(const QKeyEvent& key) const;

    const WatchedPack& m_pack;
    const LevelTabs& m_tabs;
    QList<QAction*> m_commands;
    /// There is one for each row. They tell what was selected before the pack changed.
    QStringList m_paths;
    mutable Thumbnails m_saved;
    /// The thumbnails of unsaved levels, by their paths. They are drawn again when the editing pauses.
    mutable QHash<QString, LevelThumbnail> m_unsaved;
    QTimer m_pause;
};

} // namespace gridfire
