#pragma once

#include "editor/tools/Toolbox.h"

#include <QPointer>
#include <QScrollArea>

class QDockWidget;
class QLabel;
class QPushButton;

namespace gridfire {

class OverlaysForm;
class PropertyForm;

/// Shows the selected object, or the overlays in the selected cells, and edits them where they are. In a dock, it comes
/// to the front when the user chooses an object, and gives that place back when nothing is selected any more.
class InspectorPanel final : public QScrollArea {
    Q_OBJECT

public:
    /// Esc gives the focus back to `canvas`.
    InspectorPanel(const LevelDocument& document, Toolbox& toolbox, QWidget& canvas);

    /// Moves the focus to the selected object's first field.
    void focusFields();

Q_SIGNALS:
    void workshopRequested(const std::string& speciesId);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeDetails();
    PropertyForm* makeForm(const ObjectKind& kind);
    void showSelection();
    void showObject(const LevelObject& object);
    void comeToFront();
    void stepBack();

    const LevelDocument& m_document;
    Toolbox& m_toolbox;
    QWidget& m_canvas;
    QLabel* m_advice;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_place;
    QLabel* m_hint;
    QLabel* m_images;
    QPushButton* m_workshop;
    QPushButton* m_nextInCell;
    QPushButton* m_twins;
    /// There is a form for each kind of object.
    std::map<std::string, PropertyForm*> m_forms;
    QWidget* m_details;
    OverlaysForm* m_overlays;
    /// The dock whose tab was in front before this one's.
    QPointer<QDockWidget> m_covered;
};

} // namespace gridfire
