#pragma once

#include "editor/tools/Toolbox.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace gridfire {

class PropertyForm;

/// The part of the Inspector that changes all the overlays in the selected cells at once.
class OverlaysForm final : public QWidget {
    Q_OBJECT

public:
    OverlaysForm(const LevelDocument& document, Toolbox& toolbox);

    /// Returns whether there are any to show.
    bool showSelection();

private:
    const LevelDocument& m_document;
    Toolbox& m_toolbox;
    QLabel* m_title;
    QLabel* m_mixed;
    QCheckBox* m_only;
    /// There is a form for each kind of overlay.
    std::map<std::string, PropertyForm*> m_forms;
};

} // namespace gridfire
