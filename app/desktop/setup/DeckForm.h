#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gridfire {

/// The part of a MatchForm for a game that deals its levels: the format, the levels to deal from, and the seed. It
/// remembers the first two.
class DeckForm final : public QWidget {
    Q_OBJECT

public:
    /// Several `chosen` levels are offered as the deck, and a single one to be played alone.
    DeckForm(const Game& game, std::vector<Level> chosen, const Library& library);

    /// Offers a format that deals, even if a single level was chosen.
    void offerRun();
    const MatchFormat& format() const { return *m_formats[m_format]; }
    std::vector<Level> levels() const;
    /// Returns nothing if the seed is left to chance.
    std::optional<Seed> seed() const;
    void remember() const;

Q_SIGNALS:
    void changed();

private:
    /// Settings store these numbers: append only.
    enum class Stock : std::uint8_t { All, BuiltIn, Own, Chosen };

    /// Returns the levels of the stock, without stand-ins.
    std::vector<Level> deck() const;
    bool deals(const MatchFormat& format) const;
    QString stockLabel() const;
    void refresh();

    const Game& m_game;
    const Library& m_library;
    std::vector<Level> m_chosen;
    std::vector<Level> m_own;
    std::vector<const MatchFormat*> m_formats;
    std::size_t m_format = 0;
    Stock m_stock = Stock::All;
    QPushButton* m_modeButton;
    QPushButton* m_stockButton;
    QLineEdit* m_seed;
    QLabel* m_hint;
};

} // namespace gridfire
