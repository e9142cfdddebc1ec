#pragma once

#include "gamecore/present/difference/LevelDifference.h"

#include <QWidget>

namespace gridfire {

/// One side of a comparison: a level as it was designed, under its caption, with its changed cells marked.
class ComparisonPane final : public QWidget {
public:
    explicit ComparisonPane(const Catalog& catalog);

    /// The cells are as large as lets a level of the size `frame` fit, so that both sides can have one scale. A level
    /// that stands alone has no frame, and is drawn as a round of it might begin. `changes` is empty if nothing is to
    /// be marked.
    void showLevel(const QString& caption, Result<Level> level, std::optional<Size> frame, Grid<CellChange> changes);

    const Grid<CellChange>& changes() const { return m_changes; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap drawLevel(const Level& level, QSize size) const;

    const Catalog& m_catalog;
    QString m_caption;
    Result<Level> m_level;
    std::optional<Size> m_frame;
    Grid<CellChange> m_changes;
    /// It is drawn anew when the level or the size has changed.
    QPixmap m_picture;
};

} // namespace gridfire
