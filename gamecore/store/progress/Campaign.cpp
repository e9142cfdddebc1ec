#include "gamecore/store/progress/Campaign.h"

#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

Campaign::World worldOf(const PackEntry& pack, std::optional<int> index, int number) {
    if (!index) {
        return {.name = titleOf(pack)};
    }
    const CampaignWorld& world = pack.info.storyline.worlds[*index];
    return {.name = toQString(world.name).trimmed().isEmpty() ? translate(phrase("Packs", "World %1").arg(number))
                                                              : inUsersLanguage(world.name, pack),
            .story = inUsersLanguage(world.story, pack),
            .storyKey = "world\n" + world.name + '\n' + world.story};
}

} // namespace

Campaign::Campaign(const Playlist& playlist, const PackProgress& progress) {
    const PackEntry& pack = playlist.pack();
    const Chapters chapters = chaptersOf(pack.info.storyline, pack.manifest().levels);
    const std::vector<LevelStanding> standings = progress.standingsIn(pack);
    std::optional<int> lastRequired;
    for (int index = 0, lastChapter = -1; index < playlist.size(); ++index) {
        const int place = playlist.placeInPack(index);
        if (const int chapter = chapters.chapterOf(place); chapter != std::exchange(lastChapter, chapter)) {
            m_worlds.push_back(worldOf(pack, chapters.all[chapter].world, static_cast<int>(m_worlds.size()) + 1));
            m_worlds.back().begin = index;
        }
        m_worlds.back().end = index + 1;
        const std::optional<Mission> mission = missionOf(playlist.gameAt(index), playlist.levels()[index]);
        Stop stop{.world = static_cast<int>(m_worlds.size()) - 1,
                  .isOptional = chapters.isOptional[place],
                  .after = lastRequired,
                  .minPlayers = mission ? mission->party.min : 1,
                  .maxStars = maxStarsOf(pack.levels[place]),
                  .standing = standings[place]};
        // A level that an update has put in does not shut those that were cleared behind it.
        stop.isOpen = stop.isPassed() || !lastRequired || m_stops[*lastRequired].isPassed();
        lastRequired = stop.isOptional ? lastRequired : index;
        m_stops.push_back(std::move(stop));
    }
}

Campaign::Tally Campaign::tallyOf(int begin, int end) const {
    Tally tally;
    for (const Stop& stop : std::span(m_stops).first(end).subspan(begin)) {
        ++tally.levels;
        tally.cleared += stop.isCleared() ? 1 : 0;
        tally.stars += stop.standing.stars.count();
        tally.maxStars += stop.maxStars;
        tally.ticks += stop.standing.ticks > 0 ? stop.standing.ticks : stop.standing.earlierTicks;
    }
    return tally;
}

std::optional<int> Campaign::nextRequired(int stop) const {
    const auto next = std::ranges::find(m_stops.begin() + stop + 1, m_stops.end(), false, &Stop::isOptional);
    return next != m_stops.end() ? std::optional(static_cast<int>(next - m_stops.begin())) : std::nullopt;
}

int Campaign::frontier() const {
    for (const bool isOptional : {false, true}) {
        const auto left = std::ranges::find_if(m_stops, [&](const Stop& stop) {
            return stop.isOptional == isOptional && stop.isOpen && !stop.isPassed();
        });
        if (left != m_stops.end()) {
            return static_cast<int>(left - m_stops.begin());
        }
    }
    return m_stops.back().isOptional ? m_stops.back().after.value_or(0) : static_cast<int>(m_stops.size()) - 1;
}

bool Campaign::isFinished() const {
    const bool hasRequired = !std::ranges::all_of(m_stops, &Stop::isOptional);
    return std::ranges::any_of(m_stops, &Stop::isCleared) && std::ranges::all_of(m_stops, [&](const Stop& stop) {
               return stop.isPassed() || (hasRequired && stop.isOptional);
           });
}

} // namespace gridfire
