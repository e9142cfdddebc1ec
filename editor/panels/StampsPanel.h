#pragma once

#include "editor/tools/StampShelf.h"
#include "editor/tools/Toolbox.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace gridfire {

/// The kept stamps of the level's game, as pictures. Choosing one puts it on the brush.
class StampsPanel final : public QWidget {
    Q_OBJECT

public:
    /// Enter on a stamp gives the focus to `canvas`, where the next Enter puts it down.
    StampsPanel(const LevelDocument& document, Toolbox& toolbox, const Catalog& catalog, QWidget& canvas);

    /// It takes a selection, or a stamp on the brush.
    bool canKeep() const;
    void keep();

protected:
    bool event(QEvent* event) override;

private:
    /// Reads the shelf again if it has changed, which another window may have done.
    void refresh();
    void takeCurrent();
    void askToRemoveCurrent();
    void updateButtons();

    const LevelDocument& m_document;
    Toolbox& m_toolbox;
    StampShelf m_shelf;
    /// The file of each row.
    QStringList m_paths;
    QListWidget* m_list;
    QLabel* m_advice;
    QPushButton* m_keep;
    QPushButton* m_remove;
};

} // namespace gridfire
