#include "gamecore/store/progress/Playlist.h"

#include "gamecore/match/MatchSetup.h"
#include "gamecore/match/seating/FewestSeats.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/packs/LevelText.h"
#include "gamecore/store/progress/Campaign.h"

#include <ranges>

namespace gridfire {
namespace {

bool holdsOnlyRooms(const PackEntry& pack, const Catalog& catalog) {
    auto sound = pack.levels | std::views::filter([](const LibraryEntry& level) { return !level.damage; });
    return std::ranges::distance(sound) > 1 && std::ranges::all_of(sound, [&](const LibraryEntry& level) {
               return level.game == sound.front().game &&
                      catalog.find(level.game)->info().parts.find<part::Deck>() != nullptr;
           });
}

} // namespace

Playlist::Playlist(const PackEntry& pack, const Library& library)
    : m_pack(pack), m_library(library), m_isDeck(!isCampaign() && holdsOnlyRooms(pack, library.catalog())) {}

Result<Playlist> Playlist::of(const PackEntry& pack, const Library& library) {
    if (pack.damage) {
        return failure(*pack.damage);
    }
    Playlist playlist(pack, library);
    for (int place = 0; const LibraryEntry& entry : pack.levels) {
        playlist.add(entry, place++);
    }
    playlist.m_leftOut.insert(playlist.m_leftOut.end(), pack.warnings.begin(), pack.warnings.end());
    if (!playlist.m_levels.empty()) {
        return playlist;
    }
    return failure(playlist.m_leftOut.empty() ? phrase("Packs", "the pack \"%1\" has no levels").arg(pack.name())
                                              : phrase("Packs", "no level of the pack \"%1\" can be played: %2")
                                                    .arg(pack.name())
                                                    .arg(playlist.m_leftOut.front()));
}

void Playlist::add(const LibraryEntry& entry, int place) {
    Result<LoadedLevel> loaded = entry.damage ? failure(*entry.damage) : m_library.load(entry);
    if (!loaded) {
        m_leftOut.push_back(phrase("Packs", "\"%1\" is broken: %2").arg(entry.name).arg(loaded.error()));
        return;
    }
    Level& level = loaded->level;
    const Game& game = m_library.catalog().gameOf(level);
    if (const Result<> playable = checkPlayable(game, level, firstSeats(fewestSeatsOn(game, level))); !playable) {
        m_leftOut.push_back(playable.error());
        return;
    }
    // A run has its own ways round a room that cannot be cleared.
    if (const Result<> winnable = m_isDeck ? Result<>() : game.checkWinnable(level, firstSeats(game.seatsOn(level)));
        !winnable) {
        m_leftOut.push_back(phrase("Packs", "\"%1\" cannot be won: %2").arg(entry.name).arg(winnable.error()));
        return;
    }
    m_levels.push_back(std::move(level));
    m_digests.push_back(entry.digest);
    m_places.push_back(place);
}

std::vector<const Game*> Playlist::games() const {
    std::vector<const Game*> games;
    for (int index = 0; index < size(); ++index) {
        if (std::ranges::count(games, &gameAt(index)) == 0) {
            games.push_back(&gameAt(index));
        }
    }
    return games;
}

std::optional<int> Playlist::find(const Level& level, int expected) const {
    const QByteArray digest = digestOf(level, m_library.catalog());
    // A pack may have one level twice.
    if (expected < size() && m_digests[expected] == digest) {
        return expected;
    }
    if (const auto same = std::ranges::find(m_digests, digest); same != m_digests.end()) {
        return static_cast<int>(same - m_digests.begin());
    }
    const auto namesake = std::ranges::find(m_levels, level.name, &Level::name);
    return namesake != m_levels.end() ? std::optional(static_cast<int>(namesake - m_levels.begin())) : std::nullopt;
}

std::vector<LevelMark> Playlist::marks(const PackProgress& progress) const {
    const std::vector<LevelMark> all = progress.marksIn(m_pack);
    std::vector<LevelMark> marks;
    std::ranges::transform(m_places, std::back_inserter(marks), [&](int place) { return all[place]; });
    return marks;
}

int Playlist::firstLevelLeft(const PackProgress& progress) const {
    if (isCampaign()) {
        const Campaign campaign(*this, progress);
        return campaign.stop(campaign.frontier()).isPassed() ? 0 : campaign.frontier();
    }
    const std::vector<LevelMark> all = marks(progress);
    return m_isDeck ? 0 : static_cast<int>(std::ranges::find(all, LevelMark::Unplayed) - all.begin()) % size();
}

} // namespace gridfire
