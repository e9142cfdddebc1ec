#pragma once

#include "gamecore/match/BotTeam.h"
#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// One round of a match, as the match's seats see it. The game knows only the starts that are taken. This class turns
/// seats into starts on the way in, and starts into seats on the way out, so that no game's rules know of line-ups.
class SeatedRound final : public Simulation {
public:
    /// The line-up has passed checkLineup.
    SeatedRound(const Game& game, const MatchSetup& setup, int levelIndex, Seed seed, const Lineup& lineup);

    void step(const Inputs& inputs) override;
    /// A player keeps the colours of their side, if the game has those.
    Scene scene(Viewer viewer) const override;
    /// The winners include their allies who sit out, and those of the match's own teams who have given up or left.
    Outcome outcome() const override;
    void fields(Archive& archive) override { m_round->fields(archive); }

    /// Adds a seat that sits out.
    void bench(Seat seat) {
        m_lineup.sittingOut.insert(seat);
        m_isPlain = false;
    }

    /// Returns the game's own round, whose seats are the starts.
    const Simulation& gameRound() const { return *m_round; }

    /// The seat plays this round, and the game has bots. The bot must not decide once this round is gone.
    std::unique_ptr<Bot> makeBot(Seat seat, Skill skill) const;
    /// Leaves out the seats that sit out.
    BotTeam makeBots(const PerSeat<std::optional<Skill>>& skills) const;

private:
    void chooseColours(const Level& level);
    void reseatParts(Scene& scene) const;
    void recolour(Scene& scene) const;

    const Game* m_game;
    Seed m_seed;
    Lineup m_lineup;
    bool m_isPlain;
    bool m_hasRivals;
    /// Cards and lists follow the order of a scene's seats, and must not jump about when the starts are dealt anew.
    /// Released replays have the order of the starts, and verify only with that.
    bool m_sortsSeats = false;
    SeatSet m_playing;
    SeatSet m_inChosenTeams;
    PerSeat<Seat> m_seatAtStart;
    /// Maps a team of the level to the team that is shown in its place.
    std::map<int, int> m_shownTeams;
    std::unique_ptr<Simulation> m_round;
};

} // namespace gridfire
