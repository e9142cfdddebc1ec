#pragma once

#include "gamecore/net/PackHosting.h"

#include <QTemporaryDir>

namespace gridfire::server {

/// What the flags say of how a level or a pack is played.
struct Wishes {
    /// Only what was asked for, without defaults.
    MatchRules rules;
    SeatPlan seatPlan;
    std::optional<Seed> seed;
    int bots = 0;
    Skill skill = Skill::Normal;
    /// The first flag that was given of those which a save cannot take, if any.
    QString firstFlag;
};

/// One LEVEL: a level, a save or a pack. It makes the programmes of its matches, one after the other.
class Booking {
public:
    /// `name` is a file, or names a level or else a pack of the library. A booking that is `oneOfSeveral` passes over
    /// the wishes that its game cannot meet. This prints warnings, and throws a UsageError for wishes that make no
    /// sense.
    static Result<Booking> of(const QString& name, const Wishes& wishes, bool oneOfSeveral, Library& library);

    const QString& name() const { return m_name; }
    /// Whether it is a pack that has more to play after its next match.
    bool goesOn() const { return isPack() && placeAfterSkip(); }
    /// The save that the next match goes on from, if any.
    QString savePath() const;
    /// The index of the pack's level with which the next match begins.
    int place() const { return m_place; }
    Result<> goTo(int place);

    net::Programme programme() const;
    /// Goes on after this match, or without one past the match that was next. Returns false if that was the last,
    /// and then begins again.
    bool advance(const std::optional<Match>& played);

private:
    Booking(QString name, Wishes wishes) : m_name(std::move(name)), m_wishes(std::move(wishes)) {}

    bool isPack() const { return m_playlist && !m_saved; }
    Result<> readSave(Library& library);
    Result<> readPackFile(const Catalog& catalog);
    Result<> readPack(const PackEntry& pack, const Library& library);
    Result<> readLevel(bool oneOfSeveral, Library& library);
    Result<> setUp(const Level& level, bool oneOfSeveral, Library& library);
    std::optional<int> placeAfterSkip() const;
    SeatPlan seatPlanFor(const Game& game, const MatchSetup& setup) const;

    QString m_name;
    Wishes m_wishes;
    const Catalog* m_catalog = nullptr;
    bool m_isOneOfSeveral = false;
    /// These two are for a level, and for a save whose pack is not at hand.
    MatchSetup m_setup;
    std::optional<net::HostedPack> m_pack;
    /// It is null once its match has been played.
    std::shared_ptr<Match> m_saved;
    std::optional<Playlist> m_playlist;
    int m_place = 0;
    /// A pack from a file is imported into a library of its own, which goes with the last booking of it.
    std::shared_ptr<QTemporaryDir> m_folder;
};

} // namespace gridfire::server
