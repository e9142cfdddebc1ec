#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/Guide.h"
#include "gamecore/games/expedition/design/RoomDesignAid.h"
#include "gamecore/games/expedition/design/RoomSchema.h"
#include "gamecore/games/expedition/journal/Journal.h"
#include "gamecore/games/expedition/motion/Predictor.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/scene/Builds.h"
#include "gamecore/games/expedition/scene/Readouts.h"
#include "gamecore/match/format/Coop.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/Rooms.h"

namespace gridfire::expedition {
namespace {

part::Characters heroes() {
    part::Characters characters{.differInPlay = true};
    for (const Calling calling : allCallings) {
        const CallingKind& kind = kindOf(calling);
        characters.all.push_back({kind.id, kind.label, describeHero(kind), kind.id, "idle"});
    }
    return characters;
}

std::vector<std::shared_ptr<const MatchFormat>> formats() {
    const auto run = [](RunMode mode, const Phrase& label, const Phrase& hint) {
        return std::make_shared<Run>(nameOf(mode), label, hint);
    };
    return {
        std::make_shared<Coop>(phrase("Expedition", "One room"), phrase("Expedition", "This room alone, as one fight."),
                               1),
        run(RunMode::Roguelike, phrase("Expedition", "Roguelike"),
            phrase("Expedition", "Four floors that branch. Defeat ends the run.")),
        run(RunMode::Party, phrase("Expedition", "Party"),
            phrase("Expedition", "Four floors with the rooms in a line. Defeat ends the run.")),
        run(RunMode::Adventure, phrase("Expedition", "Adventure"),
            phrase("Expedition", "Defeat only restarts the floor, and you keep your gear.")),
        run(RunMode::Endless, phrase("Expedition", "Endless"), phrase("Expedition", "Wave after wave in one room."))};
}

} // namespace

GameInfo describeExpedition() {
    return {
        .id = word::game,
        .title = phrase("Expedition", "Expedition"),
        .goal = phrase("Expedition", "Defeat the enemies, gather loot, and stay alive."),
        .rulesVersion = rulesVersion,
        .pacing = Pacing::RealTime,
        .seats = {1, maxSeats},
        .hasSecrets = false,
        .actions = directionsAnd({{attackAction, "attack", phrase("Expedition", "Attack")},
                                  {specialAction, "alt", phrase("Expedition", "Rage")},
                                  {Action::Use, "use", phrase("Expedition", "Use")},
                                  {Action::Swap, "swap", phrase("Expedition", "Swap")},
                                  {Action::Pocket, "pocket", phrase("Expedition", "Pocket")},
                                  {Action::Ability, "ability", phrase("Expedition", "Ability")}}),
        .stats = statSpecs(),
        .fates = {{"fallen", phrase("Expedition", "Fallen")}, {"quit", phrase("Expedition", "Quit")}},
        .guide = guideOf(roomSchema()),
        .schema = roomSchema(),
        .formats = formats(),
        .parts = Parts::of(part::Deck{word::role}, part::Designing{&roomDesignAid()}, part::Sayings{sayings()},
                           heroes(), glossary(), prediction(), journal()),
    };
}

} // namespace gridfire::expedition
