#pragma once

#include "editor/workshop/Thumbnails.h"

#include <QListView>

class QStringListModel;

namespace gridfire {

/// Shows levels or packs as pictures with names. It asks only for those that are in sight.
class ThumbnailView : public QListView {
    Q_OBJECT

public:
    struct Card {
        QString title;
        /// A second line, which only a grid has room for.
        QString note;
        LevelThumbnail thumbnail;
        /// The level's place in its pack, from 1. It is 0 if that is not to be shown.
        int number = 0;
        bool isPack = false;
        bool isUnsaved = false;
        bool isOptional = false;
        /// The number of the level's world, from 1, or 0. Only a world's first level has its name.
        int world = 0;
        QString worldName;
    };

    enum class Shape : std::uint8_t {
        /// Large cards, in as many columns as fit.
        Grid,
        /// One column of small cards, which fixes the view's width.
        Column,
        /// One row of flat cards with their names beside the pictures, which fixes its height.
        Row
    };

    ThumbnailView();

    virtual Card cardAt(int row) const = 0;

    QSize pictureSize() const;
    /// The least room that a card takes, with the gap round it.
    QSize cellSize() const;
    Shape shape() const { return m_shape; }
    /// In ascending order.
    std::vector<int> selectedRows() const;
    /// The first of them becomes the current one.
    void selectRows(const std::vector<int>& rows);

protected:
    void setShape(Shape shape);
    /// There is a row for each. Screen readers say them, and typing one goes to its card.
    void setTitles(const QStringList& titles);
    void setEmptyText(const QString& text) { m_emptyText = text; }

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void spreadCards();

    QStringListModel* m_titles;
    Shape m_shape = Shape::Grid;
    QString m_emptyText;
};

} // namespace gridfire
