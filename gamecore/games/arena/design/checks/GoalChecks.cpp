#include "gamecore/devices/Vocabulary.h"
#include "gamecore/devices/WireChecks.h"
#include "gamecore/games/arena/design/checks/Inspection.h"
#include "gamecore/goals/Terms.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

bool carriesGem(const Species& species) {
    return species.drops == Item::Gem;
}

/// The cells of the well placed objects that `matches`.
template <typename Matches>
std::vector<Cell> cellsWhere(const Inspection& inspection, Matches matches) {
    std::vector<Cell> cells;
    for (const LevelObject& object : inspection.level.objects) {
        if (inspection.isWellPlaced(object) && matches(object)) {
            cells.push_back(object.at);
        }
    }
    return cells;
}

/// A nest must be burnt, or else make all its monsters where they can be killed.
bool outlastsPlayers(const Inspection& inspection, const Reach& reach, const LevelObject& nest) {
    const Species* species = inspection.plan.bestiary.madeBy(nest);
    const Patch& patch = reach.at(nest.at);
    return species != nullptr && !patch.isBombed && !patch.isBurnt && !patch.isCrushed &&
           !(reach.canCall(nest.properties) && reach.reaches(*species, nest.at));
}

/// Warns of the monsters, nests and sets of a species that `matters` which the players cannot get rid of.
template <typename Matters>
void checkQuarry(Inspection& inspection, const Reach& reach, Matters matters) {
    const Bestiary& bestiary = inspection.plan.bestiary;
    const auto isSealedMonster = [&](const LevelObject& object) {
        const Species* species = inspection.speciesOf(object);
        return species != nullptr && matters(*species) && !reach.reaches(*species, object.at);
    };
    const auto isSealedNest = [&](const LevelObject& object) {
        return object.kind == devices::word::nest && outlastsPlayers(inspection, reach, object) &&
               matters(*bestiary.madeBy(object));
    };
    inspection.warnOfCells(phrase("Arena", "the monster at %1 is sealed in, where no blast can reach it"),
                           cellsWhere(inspection, isSealedMonster));
    inspection.warnOfCells(phrase("Arena", "the nest at %1 is sealed in, where no blast can reach it"),
                           cellsWhere(inspection, isSealedNest));
    for (int number = 0; const MonsterSet& set : inspection.level.monsters) {
        ++number;
        if (set.count > 0 && matters(*bestiary.find(set.kind)) && !reach.canCall(set.properties)) {
            inspection.warn(phrase("Arena", "%1 can never be defeated, since its channel never comes on")
                                .arg(devices::describeSet(inspection.level, number)));
        }
    }
}

/// Returns what the goal needs and the level lacks, if it lacks anything.
std::optional<Phrase> lackOf(const Inspection& inspection) {
    return goals::lackOf(
        goals::Terms::of(inspection.level.options),
        {.hasExit = inspection.plan.hasExit,
         .hasGems = !cellsOfKind(inspection.level, word::gem).empty() || inspection.hasMonster(carriesGem),
         .hasMonsters = inspection.hasMonsters()});
}

/// A goal that only monster sets bring anything for would be met at once if none of them had a place.
void checkSetsGiveAGoal(Inspection& inspection, const Reach& reach) {
    const Goal goal = inspection.plan.terms.goal;
    const Bestiary& bestiary = inspection.plan.bestiary;
    const auto counts = [&](const Species* species) {
        return species != nullptr && (goal == Goal::Monsters || carriesGem(*species));
    };
    const auto isPrize = [&](const LevelObject& object) {
        return (goal == Goal::Gems && object.kind == word::gem) || counts(inspection.speciesOf(object)) ||
               (object.kind == devices::word::nest && counts(bestiary.madeBy(object)));
    };
    const auto isPlaced = [&](const MonsterSet& set) {
        return set.count > 0 && counts(bestiary.find(set.kind)) && reach.hasPlaceFor(set);
    };
    if ((goal == Goal::Monsters || goal == Goal::Gems) && !lackOf(inspection) &&
        std::ranges::none_of(inspection.level.objects, isPrize) &&
        std::ranges::none_of(inspection.level.monsters, isPlaced)) {
        inspection.error(phrase(
            "Arena", "the goal needs the monsters of a set, but there is no place for them that a player can reach"));
    }
}

void checkCarriers(Inspection& inspection, const Reach& reach) {
    const bool isArmed = reach.canKill() || !inspection.plan.belts.empty();
    const auto keepsItsGem = [&](const LevelObject& object) {
        const Species* species = inspection.speciesOf(object);
        return species != nullptr && carriesGem(*species) && reach.reaches(*species, object.at) &&
               !(isArmed && reach.dropsInReach(*species, object.at));
    };
    inspection.warnOfCells(phrase("Arena", "no player can get the gem that the monster at %1 carries"),
                           cellsWhere(inspection, keepsItsGem));
}

void checkPrizes(Inspection& inspection, const Reach& reach) {
    const auto outOfReach = [&](const char* kind) {
        return cellsWhere(inspection, [&](const LevelObject& object) {
            return object.kind == kind && !reach.at(object.at).isStoodOn();
        });
    };
    if (const std::vector<Cell> exits = outOfReach(word::exit);
        exits.size() == cellsOfKind(inspection.level, word::exit).size()) {
        inspection.warnOfCells(phrase("Arena", "the goal cannot be met: no player can reach the exit at %1"), exits);
    }
    inspection.warnOfCells(
        inspection.plan.terms.goal == Goal::Gems
            ? phrase("Arena", "the goal cannot be met: no player can reach the gem at %1")
            : phrase("Arena", "the star for gems cannot be earned: no player can reach the gem at %1"),
        outOfReach(word::gem));
}

} // namespace

void checkGoal(Inspection& inspection) {
    const Terms& terms = inspection.plan.terms;
    if (std::optional<Phrase> lack = lackOf(inspection)) {
        inspection.error(std::move(*lack));
    }
    if (!terms.isMission()) {
        inspection.warnOfCells(phrase("Arena", "the exit at %1 never opens, since a battle has no goal"),
                               cellsOfKind(inspection.level, word::exit));
    } else if (const Reach* reach = inspection.reach()) {
        checkSetsGiveAGoal(inspection, *reach);
    }
    if (const Reach* reach = terms.isMission() ? inspection.certainReach() : nullptr) {
        checkPrizes(inspection, *reach);
        checkCarriers(inspection, *reach);
        if (terms.goal != Goal::Monsters) {
            checkQuarry(inspection, *reach, carriesGem);
        }
    }
    if (!terms.isMission() || terms.goal == Goal::Monsters) {
        checkMonstersCanDie(inspection);
    }
}

void checkMonstersCanDie(Inspection& inspection) {
    const Reach* reach = inspection.hasMonsters() ? inspection.certainReach() : nullptr;
    if (reach == nullptr) {
        return;
    }
    checkQuarry(inspection, *reach, [](const Species&) { return true; });
    // A belt can carry monsters into a pit.
    if (!reach->canKill() && inspection.plan.belts.empty()) {
        inspection.warn(phrase("Arena", "the monsters cannot be defeated: the players have no bombs, and find none"));
    }
}

} // namespace gridfire::arena
