#pragma once

#include "ui/clears/ClearShelf.h"
#include "ui/clears/Race.h"

#include <QFrame>

class QPushButton;

namespace gridfire {

/// Lists the winning clears of a mission, each with buttons to race its ghost and to watch it. It is hidden while there
/// are none.
class ClearPanel final : public QFrame {
    Q_OBJECT

public:
    /// A clear is watched in the place of `page`. The shelf and the race must outlive the panel.
    ClearPanel(const ClearShelf& shelf, Race& race, QWidget& page, const PlayContext& context,
               Qt::Orientation orientation);

    /// For a narrow place: it loses its frame, and its buttons their texts.
    void makeCompact();

Q_SIGNALS:
    void raceChanged();

private:
    void fill();
    QLayout* makeEntry(const ClearShelf::Won& won);
    void showRace();

    const ClearShelf& m_shelf;
    Race& m_race;
    QWidget& m_page;
    PlayContext m_context;
    Qt::Orientation m_orientation;
    bool m_isCompact = false;
    QWidget* m_entries = nullptr;
    /// There is one for each clear of the shelf.
    std::vector<QPushButton*> m_raceButtons;
};

} // namespace gridfire
