#pragma once

#include "editor/monsters/PackMonsters.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace gridfire {

class MonsterStage;
class PropertyForm;

/// Makes, changes, duplicates and deletes a level's own species. Each change is a step of the level's history. It also
/// lists the species that only other levels of the pack have, and changing one of those copies it into the level.
class MonsterWorkshop final : public QDialog {
    Q_OBJECT

public:
    /// It begins on the species with this id, or else on the first.
    MonsterWorkshop(QWidget* parent, LevelDocument& document, PackMonsters& pack, const std::string& id);

Q_SIGNALS:
    /// The user wants to paint with this species.
    void placeRequested(const std::string& id);

private:
    QLayout* makeListColumn();
    QWidget* makeDetails();
    const OwnSpecies* current() const;
    void showAll();
    void showCurrent();

    void add(OwnSpecies species, const QString& name);
    void addNew();
    void change(const Properties& properties, const QString& field);
    void askToRemove();
    void applyToPack();
    /// Makes a step of the history that leaves this species current, or else says why it cannot.
    void commit(Level level, const std::string& id, const QString& undoText, const QString& field = {});

    LevelDocument& m_document;
    PackMonsters& m_pack;
    /// The rows of the list.
    std::vector<OwnSpecies> m_species;
    QListWidget* m_list;
    PropertyForm* m_form;
    MonsterStage* m_stage;
    QLabel* m_advice;
    QLabel* m_news;
    QPushButton* m_duplicate;
    QPushButton* m_remove;
    QPushButton* m_apply;
    QPushButton* m_place;
    QWidget* m_details;
};

} // namespace gridfire
