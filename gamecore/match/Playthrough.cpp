#include "gamecore/match/Playthrough.h"

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

void Playthrough::fields(Archive& archive) {
    archive.field("pack.key", packKey, maxKeyBytes);
    archive.field("pack.isCampaign", isCampaign);
    archive.field("pack.firstLevel", firstLevel, 0, maxMatchRounds);
    archive.field("pack.levelsInMatch", levelsInMatch, 0, maxMatchRounds);
    archive.field("pack.levelsInPack", levelsInPack, 0, maxMatchRounds);
    archive.field("pack.seats", seats, maxSeats);
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.optional("pack.isBot", bots[seat],
                         [&](Skill& skill) { archive.field("pack.skill", skill, allSkills.back()); });
        archive.field("pack.wins", wins[seat], 0, maxMatchRounds);
        archive.field("pack.roundsSatOut", roundsSatOut[seat], 0, maxMatchRounds);
        archive.field("pack.team", teams[seat], 0, maxSeats);
        archive.field("pack.handicap", handicaps[seat], -maxHandicap, maxHandicap);
        archive.field("pack.name", names[seat], maxSeatNameBytes);
        characterField(archive, "pack.character", characters[seat]);
        archive.optional("pack.hasControls", controls[seat],
                         [&](Seat& own) { archive.field("pack.controls", own, seatAt(maxSeats - 1)); });
    }
    rules.fields(archive);
}

} // namespace gridfire
