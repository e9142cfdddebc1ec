#pragma once

#include "editor/tools/Painter.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace gridfire {

/// The game's terrain and objects as pictures, and the properties of the object that is to be placed.
class PalettePanel final : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const LevelDocument& document, Painter& painter, QWidget* parent = nullptr);

private:
    void choose(int row);
    void showPainter();
    void drawIcons();
    /// Gives the next start, or the like, the first number that is free.
    void takeFreeNumber(LevelObject& object) const;
    int rowOf(const Paint& paint) const;

    const LevelDocument& m_document;
    Painter& m_painter;
    /// One for each row, with the properties last chosen for it.
    std::vector<Paint> m_paints;
    std::string m_drawnTheme;
    QListWidget* m_list;
    QLabel* m_hint;
    QStackedWidget* m_forms;
};

} // namespace gridfire
