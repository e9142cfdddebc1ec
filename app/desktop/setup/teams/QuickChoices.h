#pragma once

#include "app/desktop/setup/teams/Table.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridfire {

/// The row under the seats: buttons that make teams at one stroke, and that give all bots one skill.
class QuickChoices final : public QWidget {
    Q_OBJECT

public:
    explicit QuickChoices(Table& table);

    /// Shows the buttons that make sense for the table as it is now.
    void refresh();

Q_SIGNALS:
    /// A button has changed the table.
    void changed();

private:
    Table& m_table;
    std::map<Split, QPushButton*> m_splits;
    QLabel* m_botsLabel;
    std::map<Skill, QPushButton*> m_skills;
};

} // namespace gridfire
