#pragma once

#include "gamecore/model/Catalog.h"

#include <QWidget>

class QLabel;

namespace gridfire {

class RuleChoice;
class Tile;

/// A picture for each of the game's modes, over a line about the one that is pointed at, or else chosen. A mode's
/// poster is called by its game's id and its own, with a dot between them.
class ModeRow final : public QWidget {
    Q_OBJECT

public:
    /// The choice and the catalog outlive it.
    ModeRow(RuleChoice& choice, const Catalog& catalog);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void explain(const MatchFormat& mode);

    RuleChoice& m_choice;
    std::map<const MatchFormat*, Tile*> m_tiles;
    QLabel* m_line;
};

} // namespace gridfire
