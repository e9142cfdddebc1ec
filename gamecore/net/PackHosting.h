#pragma once

#include "gamecore/net/Programme.h"
#include "gamecore/store/import/Delivery.h"
#include "gamecore/store/progress/Playlist.h"

/// Goes between the library and a server: makes programmes of a host's packs, and tells a guest what an offer is worth.
namespace gridfire::net {

/// Describes a pack of the library, which means reading its themes. Sending it to a guest is an export, so it gives a
/// pack of the user's own that has changed its next revision.
HostedPack hostedPackOf(const PackEntry& pack, const Library& library);

/// Returns the pack that a set-up comes from, with the places of its levels, if the library has one. That is the pack
/// of its playthrough, or else the one pack that has all its levels. It suits a save, and levels that a host has
/// picked.
std::optional<HostedPack> hostedPackOf(const MatchSetup& setup, const Library& library);

enum class Pace : std::uint8_t { LevelByLevel, StretchByStretch };

/// Returns the programme that begins at this level of the playlist, with a random seed and no bots. A stretch is the
/// missions, or the other levels of one game, that follow each other there. In a campaign it has only required missions
/// of one world, or else one level. `rules` count where they apply to the game.
Programme programmeAt(const Playlist& playlist, int firstLevel, Pace pace = Pace::StretchByStretch,
                      const MatchRules& rules = {});

/// Returns the level of the playlist with which to go on after this match of it, which may be unfinished. A level of a
/// campaign that was not won comes again. Returns nothing at the pack's end.
std::optional<int> levelAfter(const Match& match, const Playlist& playlist);

/// What a library has of an offered pack.
enum class Possession : std::uint8_t { None, Older, Same, Newer, Different };
Possession possessionOf(const PackOffer& offer, const Library& library);
/// Returns the library's version of the pack, or null.
const PackEntry* findOffered(const PackOffer& offer, const Library& library);

/// Reads what Client::packArrived gave, with all the checks of an import. Pass the result to planImport or
/// importDelivery.
Result<Delivery> deliveryOf(const QByteArray& zip, const PackOffer& offer, const Catalog& catalog,
                            const Progress& progress = {});

/// Returns a name or a story of the pack in the user's language, if the pack is built in, and else as it is.
QString inUsersLanguage(const std::string& text, const PackOffer& offer);

/// Returns a line such as "First Light, The Cellars: levels 4 to 6 of 30".
Phrase describePlace(const PackOffer& offer, const Stretch& stretch);

} // namespace gridfire::net
