#pragma once

#include "app/desktop/gallery/Command.h"
#include "gamecore/store/library/Library.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridfire {

/// The selected levels, and buttons for what is most often done with them.
class LevelDetails final : public QFrame {
    Q_OBJECT

public:
    /// A panel stands beside the cards, with a large picture. A bar lies below those of a pack, which has its own
    /// panel.
    enum class Form : std::uint8_t { Panel, Bar };

    LevelDetails(const Library& library, Form form);

    void showSelection(const QStringList& paths, Commands commands);
    /// Does what Enter and a double click on a card do.
    void runUsualCommand();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QString& command, const QString& text, bool isMain = false);
    /// Returns why the first level cannot be played, if it cannot.
    QString showPicture(const LibraryEntry* first);
    void showFacts();

    const Library& m_library;
    Form m_form;
    QStringList m_paths;
    Commands m_commands;
    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_description;
    QLabel* m_trouble;
    /// Each button comes with the name of its command.
    std::vector<std::pair<QPushButton*, QString>> m_buttons;
    QPushButton* m_play;
    QPushButton* m_run;
    /// It plays a single room, where Set out has taken the place of Play.
    QPushButton* m_alone;
    QPushButton* m_host;
    QPushButton* m_edit;
};

} // namespace gridfire
