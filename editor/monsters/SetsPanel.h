#pragma once

#include "editor/monsters/PackMonsters.h"
#include "editor/tools/Toolbox.h"

class QListWidget;
class QPushButton;
class QSpinBox;

namespace gridfire {

class ChoiceBox;
class PropertyForm;

/// Lists a level's monster sets, and edits the one that is current.
class SetsPanel final : public QWidget {
    Q_OBJECT

public:
    SetsPanel(LevelDocument& document, Toolbox& toolbox, PackMonsters& pack);

Q_SIGNALS:
    void workshopRequested();
    /// The user has picked a set on the canvas.
    void setPicked();

private:
    QWidget* makeDetails();
    std::optional<std::size_t> currentIndex() const;
    void showSets();
    void showCurrent();
    void add();
    void remove();
    void change(const std::function<void(MonsterSet&)>& change, const QString& field = {});
    void applyToPack();

    LevelDocument& m_document;
    Toolbox& m_toolbox;
    PackMonsters& m_pack;
    QListWidget* m_list;
    ChoiceBox* m_kind;
    QSpinBox* m_count;
    PropertyForm* m_form;
    QPushButton* m_remove;
    QPushButton* m_apply;
    QWidget* m_details;
};

} // namespace gridfire
