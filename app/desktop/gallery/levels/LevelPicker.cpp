#include "app/desktop/gallery/levels/LevelPicker.h"

#include "app/desktop/gallery/levels/LevelCommands.h"

namespace gridfire {

LevelPicker::LevelPicker(Browser& browser, LevelDetails::Form form)
    : m_browser(browser), m_cards(new LevelCards(browser.library())), m_grid(new CardGrid(m_cards, {176, 132})),
      m_details(new LevelDetails(browser.library().get(), form)) {
    m_grid->setObjectName("levels");
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_grid->setCommands([this] { return commands(); });
    QObject::connect(m_grid, &CardGrid::opened, m_details, &LevelDetails::runUsualCommand);
    QObject::connect(m_grid, &CardGrid::selected, m_details, [this] { showSelection(); });
}

// The view deletes the widgets only after its members.
LevelPicker::~LevelPicker() {
    m_grid->disconnect(m_details);
}

Commands LevelPicker::commands() const {
    return levelCommands(m_browser, m_grid->selection());
}

void LevelPicker::showPlace(const Place& place, const LevelCards::Filter& passes) {
    m_cards->showPlace(place, passes);
    showSelection();
}

void LevelPicker::showSelection() {
    const QStringList paths = m_grid->selection();
    std::vector<CardModel::Row> rows;
    for (const QString& path : paths) {
        rows.push_back(m_cards->rowAt(m_cards->rowOf(path)));
    }
    // Each letter of a search resets the cards, and mostly leaves the same one selected.
    if (m_shown != rows) {
        m_shown = std::move(rows);
        m_details->showSelection(paths, commands());
    }
}

} // namespace gridfire
