#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gridfire {

/// For a game with modes: the mode, the levels to deal from, and the seed. It remembers the first two.
class RunForm final : public QWidget {
    Q_OBJECT

public:
    /// Several `chosen` levels are offered as the deck, and a single one to be played alone.
    RunForm(const Game& game, std::vector<Level> chosen, const Library& library);

    /// Offers a run, even if a single level was chosen.
    void offerRun();

    /// The mode and the levels.
    void applyTo(MatchSetup& setup) const;
    /// None if it is left to chance.
    std::optional<Seed> seed() const;
    /// Null for the chosen level alone.
    const Mode* mode() const;
    void remember() const;

private:
    /// Settings store these numbers: append only.
    enum class Stock : std::uint8_t { All, BuiltIn, Own, Chosen };

    std::vector<Level> deck() const;
    QString settingOf(const char* name) const;
    QString stockLabel() const;
    void refresh();

    const Game& m_game;
    const Library& m_library;
    std::vector<Level> m_chosen;
    std::vector<Level> m_own;
    /// One past the game's modes is the chosen level alone.
    int m_mode = 0;
    Stock m_stock = Stock::All;
    QPushButton* m_modeButton;
    QPushButton* m_stockButton;
    QLineEdit* m_seed;
    QLabel* m_hint;
};

} // namespace gridfire
