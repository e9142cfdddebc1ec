#pragma once

#include "editor/tools/Toolbox.h"

#include <QSpinBox>

class QAbstractButton;
class QLabel;
class QScrollArea;

namespace gridfire {

class PictureShelf;
class PropertyForm;
class TerrainPainter;
class Theme;

/// The game's terrain, objects and items as pictures, and the properties of the object that is to be placed.
class PalettePanel final : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const LevelDocument& document, Toolbox& toolbox);

    /// Chooses the next entry (1) or the previous one (-1) that is shown, and wraps round at the ends.
    void step(int by);
    /// A short palette has no search field.
    bool canSearch() const;
    void focusSearch();
    int scatterPercent() const { return m_scatter->value(); }

    /// Returns the paint of the entry that lies at this point of the panel, if one does.
    std::optional<Paint> paintAt(QPoint point) const;

Q_SIGNALS:
    void workshopRequested();

private:
    /// The row of a heading, which cannot be chosen.
    struct Heading {};
    /// The row that opens the workshop.
    struct WorkshopDoor {};
    /// A set is the level's, by its index, or else one that only the pack has.
    using Row = std::variant<Heading, Paint, WorkshopDoor, std::size_t, MonsterSet>;

    void addRow(Row row, const QString& label, const QString& hint, const Phrase& heading);
    void showMonsters();
    void addSets();
    QWidget* makeJumpBar();
    void choosePaint(Paint paint);
    QPixmap pictureOfRow(const Row& row, TerrainPainter& terrain) const;
    void addForms();
    QWidget* makeScatterRow();
    void choose(int row);
    void showPaint();
    void showForm();
    void drawIcons();
    /// A stamp has no row, and gives -1.
    int rowOf(const Paint& paint) const;

    const LevelDocument& m_document;
    Toolbox& m_toolbox;
    /// A paint has the properties that were last chosen for it.
    std::vector<Row> m_rows;
    /// The rows from here on are the monsters and sets of the level and its pack.
    int m_fixedRowCount = 0;
    /// What those rows were made from. It has the level's sets and then the pack's.
    std::optional<MonsterStock> m_listed;
    Phrase m_lastHeading;
    /// The button that scrolls to each heading, and that heading's row.
    std::vector<std::pair<QAbstractButton*, int>> m_jumps;
    std::shared_ptr<const Theme> m_drawnTheme;
    PictureShelf* m_list;
    QLabel* m_hint;
    /// There is a form for each kind of object.
    std::map<std::string, PropertyForm*> m_forms;
    QScrollArea* m_formArea;
    QSpinBox* m_scatter;
};

} // namespace gridfire
