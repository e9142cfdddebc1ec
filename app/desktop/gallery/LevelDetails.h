#pragma once

#include "gamecore/store/library/Library.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridfire {

/// Returns "15 × 13 · 4 starts", or that the file is broken.
QString factsOf(const LibraryEntry& entry);

/// The selected level, large, and what can be done with the selection.
class LevelDetails final : public QFrame {
    Q_OBJECT

public:
    enum class Command { Play, Run, Host, Edit, Duplicate, Rename, Export, Delete };

    LevelDetails();

    void showSelection(const std::vector<LibraryEntry>& entries, const Library& library);
    bool allows(Command command) const;
    /// Returns what Enter and a double click do.
    Command usualCommand() const;

Q_SIGNALS:
    void chosen(gridfire::LevelDetails::Command command);

private:
    QPushButton* addButton(Command command, const QString& name, const Phrase& text, const char* role = nullptr);

    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_description;
    QLabel* m_trouble;
    std::map<Command, QPushButton*> m_buttons;
    /// It plays a single room, where Run has taken the place of Play.
    QPushButton* m_alone;
};

} // namespace gridfire
