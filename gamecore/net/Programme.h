#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/store/io/Files.h"

/// What is played at a server, and what its guests are told of the pack that it comes from. PackHosting.h makes these.
namespace gridfire::net {

/// The pack that a server plays from. Its texts are clean, as those of Lobby.h are.
struct PackOffer {
    std::string name;
    std::string author;
    /// It is empty for a pack that has none.
    std::string id;
    int revision = 1;
    int levelCount = 0;
    /// Roughly what fetching it takes. The exact size is known only once it is being sent.
    std::int64_t bytes = 0;
    /// It is equal for packs with the same texts, levels and themes.
    std::string digest;
    bool isCampaign = false;
    /// It comes with Gridfire.
    bool isBuiltIn = false;

    bool operator==(const PackOffer&) const = default;
};

/// Where a programme's levels lie in their pack. Its stories have no control codes but line breaks: see pagesOf.
struct Stretch {
    /// For each level of the programme that is of the pack, its index among the pack's levels that can be played.
    std::vector<int> places;
    int levelsInPack = 0;
    /// A stretch of a campaign lies within one world. These count from 1, and are 0 for any other pack.
    int worldNumber = 0;
    int worldCount = 0;
    std::string world;
    /// The campaign's opening, if the stretch begins the campaign, and the world's story, if it begins the world.
    std::string opening;
    std::string story;
    /// The campaign's ending, to be shown once the stretch is won. Only the last stretch has it.
    std::string ending;

    bool operator==(const Stretch&) const = default;
};

struct HostedPack {
    PackOffer offer;
    Stretch stretch;
    /// Returns the pack's zip. It is called on a thread of its own when a guest first asks, so it owns what it uses.
    std::function<Result<QByteArray>(const Progress&)> makeZip;
};

struct Programme {
    /// The levels and the rules. If it has bots, they take the place of the lobby's, with their teams, handicaps and
    /// characters. Its other seats and its names are ignored. Unless the format shares the seed, that is a secret, so
    /// make it a random one.
    MatchSetup setup;
    /// A loaded save, to go on with in place of `setup`.
    std::optional<Match> saved;
    /// Guests are offered this.
    std::optional<HostedPack> pack;
    /// The server's new name. If it is empty, the name stays.
    std::string title;
    /// Without a host, so many bots take seats that are still free when the lobby's time is up.
    int lateBots = 0;
    Skill lateBotSkill = Skill::Normal;
    /// The teams and handicaps of the first seats. If it has teams, there are no further seats.
    SeatPlan seatPlan;
};

/// How far the fetching of a pack has come.
struct PackTransfer {
    std::int64_t received = 0;
    /// It is 0 while the server is still making the zip.
    std::int64_t total = 0;
};

} // namespace gridfire::net
