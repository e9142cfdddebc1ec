#pragma once

#include "app/server/Rotation.h"
#include "gamecore/net/Server.h"
#include "gamecore/store/matches/Autosave.h"

#include <QTimer>

namespace gridfire::server {

/// Prints the line at once, since the output may be a pipe or a file that somebody is watching.
void tell(const Phrase& line);

/// What is played, and for how long.
struct Plan {
    static constexpr int forever = 0;

    Rotation rotation;
    /// Without a number, the rotation is played through once.
    std::optional<int> matches;
    /// The server's name follows what is played, unless it was given one.
    bool keepsTitle = false;
};

/// What the program prints of a programme.
struct Billing {
    static Billing of(const MatchSetup& setup, const std::optional<net::HostedPack>& pack, const Catalog& catalog);

    /// Prints the place in the pack, the rules and the seed, where there is something to say.
    void printDetails() const;

    Phrase game;
    Phrase title;
    MatchTerms terms;
    Seed seed = 0;
    std::optional<Phrase> place;
    /// The mode and the house rules, if they are not the usual ones.
    std::vector<Phrase> rules;
};

/// Takes a server from match to match: it tells what happens, keeps the saves and the replays, and chooses what
/// follows. It ends the event loop when all is played.
class Evening {
public:
    /// The server has the rotation's first programme, which `billing` describes. It outlives this, as the catalog does.
    Evening(net::Server& server, const Catalog& catalog, Plan plan, Billing billing);

    const Rotation& rotation() const { return m_plan.rotation; }
    /// Whether the first booking comes again after the last.
    bool goesRound() const { return m_plan.matches.has_value(); }
    const Billing& billing() const { return m_billing; }

    /// These two save and give up a match that is going on. A failure changes nothing.
    Result<> play(Rotation rotation);
    Result<> skip();
    /// Saves the match, and tells how to go on with it if it is unfinished.
    Result<> close();

private:
    void narrate();
    void goOn(net::Reason reason);
    void noteAbandonedSave();
    void playFirstThatCanBe(Rotation next);
    /// Brings the save and the replay up to date.
    Result<> keep();
    void tellOfSave();

    net::Server& m_server;
    const Catalog& m_catalog;
    Plan m_plan;
    Billing m_billing;
    int m_matchesPlayed = 0;
    std::optional<Autosave> m_autosave;
    /// It runs only during a match, so that nothing wakes a server that is waiting for players.
    QTimer m_saveTimer;
    QStringList m_abandonedSaves;
};

} // namespace gridfire::server
