#pragma once

#include "app/desktop/setup/SeatButton.h"
#include "app/desktop/setup/heroes/HeroChoice.h"
#include "app/desktop/setup/teams/BoardLayout.h"
#include "app/desktop/setup/teams/TeamSheet.h"

#include <QWidget>

namespace gridfire {

/// The seats' cards, with a frame round each team. A card can be dragged to another team, or sent there by its arrows.
/// The board only asks for such a move: its owner makes it, and shows the result.
class TeamBoard : public QWidget {
    Q_OBJECT

public:
    /// With `slides`, a card glides to its new place.
    explicit TeamBoard(bool slides);

    /// The board takes the card over. It is shown only while its seat is among those of the sheet, and then needs a
    /// face.
    void add(SeatButton* card);
    /// Only the cards of `movable` can be moved. `names` has the teams that are not called as the game calls them.
    void showTeams(const Game& game, const TeamSheet& sheet, SeatSet movable, std::map<int, QString> names = {});

    /// A card that has a choice steps from hero to hero, and not from team to team. Call this before showTeams.
    void offerHeroes(Seat seat, std::optional<HeroChoice> choice) { m_heroChoices[seat] = std::move(choice); }
    const std::optional<HeroChoice>& heroChoiceOf(Seat seat) const { return m_heroChoices[seat]; }

    const TeamSheet& sheet() const { return m_sheet; }
    /// Returns null if the seat has no card.
    SeatButton* cardOf(Seat seat) const { return m_cards[seat]; }
    QRect frameOf(int team) const { return m_frames.at(team); }
    bool canStep(Seat seat, int way) const;
    /// Asks to move a card to the team before (-1) or after (1) its own, and returns whether it can go there.
    bool step(Seat seat, int way);

    QSize minimumSizeHint() const override { return {400, 150}; }

Q_SIGNALS:
    void moveRequested(gridfire::Seat seat, int team);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        Seat seat{};
        /// Where the card was gripped, within it.
        QPoint grip;
        bool hasBegun = false;
        std::optional<int> target;
    };

    bool hasFrames() const;
    void placeCards(bool slides);
    bool drag(SeatButton& card, QPoint place);
    void drop();
    void paintTeam(QPainter& painter, int team, const QRect& frame) const;

    bool m_slides;
    const Game* m_game = nullptr;
    TeamSheet m_sheet;
    SeatSet m_movable;
    std::map<int, QString> m_names;
    PerSeat<SeatButton*> m_cards;
    PerSeat<std::optional<HeroChoice>> m_heroChoices;
    std::map<int, QRect> m_frames;
    std::optional<Drag> m_drag;
};

} // namespace gridfire
