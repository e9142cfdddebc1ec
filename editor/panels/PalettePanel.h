#pragma once

#include "editor/tools/Toolbox.h"

#include <QSpinBox>

class QLabel;
class QListWidget;
class QScrollArea;

namespace gridfire {

class PropertyForm;
class Theme;

/// The game's terrain, objects and items as pictures, and the properties of the object that is to be placed.
class PalettePanel final : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const LevelDocument& document, Toolbox& toolbox);

    /// Chooses the next entry (1) or the previous one (-1), and wraps round at the ends.
    void step(int by);
    int scatterPercent() const { return m_scatter->value(); }

    /// Returns the paint of the entry that lies at this point of the panel, if one does.
    std::optional<Paint> paintAt(QPoint point) const;

private:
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
    /// The paint of each row, with the properties last chosen for it.
    std::vector<Paint> m_paints;
    std::shared_ptr<const Theme> m_drawnTheme;
    QListWidget* m_list;
    QLabel* m_hint;
    /// There is a form for each kind of object.
    std::map<std::string, PropertyForm*> m_forms;
    QScrollArea* m_formArea;
    QSpinBox* m_scatter;
};

} // namespace gridfire
