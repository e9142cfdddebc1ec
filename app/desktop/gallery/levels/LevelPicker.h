#pragma once

#include "app/desktop/gallery/Browser.h"
#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/gallery/levels/LevelCards.h"
#include "app/desktop/gallery/levels/LevelDetails.h"

namespace gridfire {

/// Joins the cards of some levels to the details of those that are selected. The view that has it lays the two out.
class LevelPicker {
public:
    LevelPicker(Browser& browser, LevelDetails::Form form);
    Q_DISABLE_COPY_MOVE(LevelPicker)
    ~LevelPicker();

    CardGrid* grid() const { return m_grid; }
    LevelDetails* details() const { return m_details; }

    void showPlace(const Place& place, const LevelCards::Filter& passes = {});

private:
    Commands commands() const;
    void showSelection();

    Browser& m_browser;
    LevelCards* m_cards;
    CardGrid* m_grid;
    LevelDetails* m_details;
    /// What the details were last made for.
    std::optional<std::vector<CardModel::Row>> m_shown;
};

} // namespace gridfire
