#pragma once

#include "app/desktop/journal/Sections.h"

#include <QRect>

class QPainter;

namespace gridfire {

/// Draws the parts of the journal's open book.
struct BookPainter {
    /// How an item of a list stands out.
    enum class Emphasis : std::uint8_t { None, Hovered, Current, Focused };

    QPainter& painter;
    const Game& game;
    /// Lengths and letters grow by this, with the book.
    qreal zoom = 1;

    void paintCover(const QRect& cover, const QRect& pages) const;
    void paintHeading(const QRect& area, const JournalSection& section) const;
    void paintRemark(const QRect& area, const QString& text) const;
    void paintRibbon(const QRect& area, const JournalSection& section, Emphasis emphasis) const;
    void paintTile(const QRect& area, const JournalLeaf& leaf, Emphasis emphasis) const;
    void paintScoreRow(const QRect& area, const JournalLeaf& leaf, int place, Emphasis emphasis) const;
    void paintLeaf(const QRect& page, const JournalLeaf& leaf) const;

private:
    int grown(int length) const { return qRound(length * zoom); }
    void paintMat(const QRect& area, Emphasis emphasis) const;
    /// The area is as wide as the pictures need, or they overlap.
    void paintPictures(const QRect& area, const JournalLeaf& leaf) const;
    void paintBar(const QRect& area, const JournalLeaf& leaf) const;
    void paintLinks(const QRect& area, const JournalLeaf& leaf) const;
};

} // namespace gridfire
