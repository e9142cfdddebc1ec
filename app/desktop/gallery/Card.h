#pragma once

#include "app/desktop/gallery/Artwork.h"

#include <QColor>

#include <vector>

class QPainter;

namespace gridfire {

/// A word or two in a corner of a card's picture.
struct CardMark {
    QString text;
    QColor colour;
};

/// What a card says. It is quick to make, unlike the card's Artwork.
struct Card {
    QString title;
    QString subtitle;
    std::vector<CardMark> marks;
    /// It is shown at the foot of the picture, as is the progress, from 0 to 1.
    QString count;
    qreal progress = 0;
    /// Why its file cannot be read.
    QString damage;
    /// It stands for several levels, and so is drawn as a stack.
    bool isStack = false;
    bool hasMenu = true;
};

struct CardState {
    bool isSelected = false;
    bool isCurrent = false;
    bool isHovered = false;
    /// Whether its grid has the focus.
    bool isActive = false;
};

/// Where the parts of a card lie in a cell of a grid, and how they are drawn.
class CardLayout {
public:
    /// Texts and margins are `zoom` times their usual size.
    CardLayout(QRect cell, qreal zoom);

    /// Returns how much larger a cell is than its picture.
    static QSize roomAroundPicture(qreal zoom);

    QRect picture() const { return m_picture; }
    QRect menuButton() const;
    qreal pictureRadius() const { return 9 * m_zoom; }

    /// `artwork` is null while it has not been drawn.
    void paint(QPainter& painter, const Card& card, const Artwork* artwork, CardState state) const;

private:
    int scaled(int length) const { return qRound(length * m_zoom); }
    void paintFrame(QPainter& painter, const Card& card, CardState state) const;
    void paintMarks(QPainter& painter, const Card& card) const;
    void paintCount(QPainter& painter, const Card& card) const;
    void paintTrouble(QPainter& painter, const QString& trouble) const;

    qreal m_zoom;
    QRect m_frame;
    QRect m_picture;
};

} // namespace gridfire
