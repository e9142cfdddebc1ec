#pragma once

#include "app/desktop/journal/Sections.h"

#include <QWidget>

namespace gridfire {

class PaintedList;

/// An open book with a ribbon for each section. Its left page lists the section's leaves, and its right page is about
/// one of them, which is also its accessible description.
class BookView final : public QWidget {
    Q_OBJECT

public:
    explicit BookView(const Game& game);

    /// There is at least one. It opens at the first that has something new.
    void showSections(std::vector<JournalSection> sections);
    QWidget* ribbons() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    const JournalSection* section() const;
    const JournalLeaf* leaf() const;
    void openSection();
    void arrange();

    qreal zoom() const;
    QRect coverRect() const;
    QRect pagesRect() const;
    /// Returns the room within the margins of the left or the right page.
    QRect pageRect(Qt::Edge side) const;
    QRect headingRect() const;

    const Game& m_game;
    std::vector<JournalSection> m_sections;
    PaintedList* m_ribbons;
    PaintedList* m_leaves;
};

} // namespace gridfire
