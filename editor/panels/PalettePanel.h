#pragma once

#include "editor/tools/Painter.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QSpinBox;
class QStackedWidget;

namespace gridfire {

/// The game's terrain and objects as pictures, and the properties of the object that is to be placed.
class PalettePanel final : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const LevelDocument& document, Painter& painter, QWidget* parent = nullptr);

    /// To the next thing (1) or the one before (-1), round and round.
    void step(int by);
    int scatterPercent() const;

private:
    QWidget* makeScatterRow();
    void choose(int row);
    void showPainter();
    void drawIcons();
    /// -1 for a stamp.
    int rowOf(const Paint& paint) const;

    const LevelDocument& m_document;
    Painter& m_painter;
    /// One for each row, with the properties last chosen for it.
    std::vector<Paint> m_paints;
    std::string m_drawnTheme;
    QListWidget* m_list;
    QLabel* m_hint;
    QStackedWidget* m_forms;
    QSpinBox* m_scatter;
};

} // namespace gridfire
