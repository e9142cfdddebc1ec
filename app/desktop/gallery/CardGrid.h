#pragma once

#include "app/desktop/gallery/CardModel.h"
#include "app/desktop/gallery/Command.h"

#include <QElapsedTimer>
#include <QListView>

namespace gridfire {

/// A model's rows as cards, which grow with the window. It draws pictures only for the cards in sight, and only for a
/// few milliseconds in each frame, so that scrolling and typing never wait for them.
class CardGrid : public QListView {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{196, 150};

    enum class Flow : std::uint8_t { Wrapped, OneRow };

    /// What a grid shows while it has no cards.
    struct Empty {
        QString title;
        QString hint;
        QPixmap picture;
    };

    /// It takes over the model. `smallestPicture` gives the pictures' shape too.
    CardGrid(CardModel* cards, QSize smallestPicture, Flow flow = Flow::Wrapped);

    const CardModel& cards() const { return m_cards; }
    /// Returns null while the card's picture has not been drawn.
    const Artwork* artworkAt(int row) const;
    QRect menuButtonAt(int row) const;

    void setEmpty(Empty empty);
    /// The cards are ways to other pages: one click opens them, and a selection shows only while the grid has the
    /// focus.
    void setOpensOnClick() { m_opensOnClick = true; }
    /// `commands` says what can be done with the selection. They make the cards' menu, and their keys work in the grid.
    void setCommands(std::function<Commands()> commands) { m_commands = std::move(commands); }

    /// The ids are in the order in which they were selected. They outlast a reset of the model.
    QStringList selection() const;
    /// Selects these cards, or else the first, and brings them into sight.
    void select(const QStringList& ids);

Q_SIGNALS:
    void selected();
    /// The current card was double-clicked, or Enter was pressed on it.
    void opened();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;

private:
    class Delegate;

    QString artworkKeyAt(int row) const;
    void paintCard(QPainter& painter, const QStyleOptionViewItem& option, int row);
    void paintEmpty();
    void fitCells();
    void restoreSelection();
    bool isOnMenuButton(QPoint place) const;
    /// Without a place, the menu opens at the card's button.
    void showMenuOf(const QModelIndex& index, std::optional<QPoint> place = {});

    CardModel& m_cards;
    QSize m_smallestPicture;
    qreal m_zoom = 1;
    Empty m_empty;
    bool m_opensOnClick = false;
    std::function<Commands()> m_commands;
    QStringList m_selected;
    /// The card in this row is selected if all the selected ones have gone.
    int m_fallbackRow = 0;
    bool m_isRestoring = false;
    QPersistentModelIndex m_pressed;
    /// It runs from the first picture that a frame draws.
    QElapsedTimer m_drawing;
};

} // namespace gridfire
