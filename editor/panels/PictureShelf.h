#pragma once

#include <QListWidget>

class QLineEdit;

namespace gridfire {

/// Many pictures with names and hints, in a grid under headings, which a search field narrows down.
class PictureShelf final : public QListWidget {
    Q_OBJECT

public:
    static constexpr int pictureSide = 32;
    static constexpr QSize entrySize{68, 70};

    /// The search field's object name is this one, and ".search".
    explicit PictureShelf(const QString& name);

    /// It is in no layout yet. Enter in it picks the best match, Down goes on to the shelf, and Esc empties it.
    QLineEdit& searchField() const { return *m_search; }

    /// A heading takes a row, which cannot be chosen.
    void addHeading(const QString& text);
    QListWidgetItem& addEntry(const QString& label, const QString& hint);
    QString hintAt(int row) const;

    /// Shows only the entries that have every typed word in their name, hint or heading. Call it after adding some.
    void showMatches();

Q_SIGNALS:
    /// Enter was pressed in the search field.
    void picked(int row);
    /// Esc was pressed in the empty search field.
    void searchLeft();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isHeading(int row) const;
    QSize headingSize() const;
    /// A match by name comes before one by hint. It is -1 if nothing matches.
    int bestMatch() const;
    bool takeSearchKey(int key);

    QLineEdit* m_search;
};

} // namespace gridfire
