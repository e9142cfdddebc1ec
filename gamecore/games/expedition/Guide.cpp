#include "gamecore/games/expedition/Guide.h"

#include "gamecore/devices/DeviceKinds.h"
#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/games/expedition/rules/effects/Conditions.h"
#include "gamecore/games/expedition/scene/Talk.h"

namespace gridfire::expedition {
namespace {

std::vector<GuideEntry> basics() {
    return {
        {"item", "sword", phrase("Expedition", "Line up, and step aside"),
         phrase("Expedition",
                "Every attack goes left or right, so step up or down to dodge. A melee blow stuns; a shot does not.")},
        {"figure", "rage", phrase("Expedition", "Rage"),
         phrase(
             "Expedition",
             "Hits build rage. When it is full, the special key makes the rage attack of the weapon in your hand. It works even while you are stunned.")},
        {"figure", "ability", phrase("Expedition", "Your ability"),
         phrase(
             "Expedition",
             "Each hero has an ability on a key of its own. It costs nothing, and is ready again after a few seconds.")},
        {"item", "potion-health", phrase("Expedition", "Your pocket"),
         phrase("Expedition",
                "It holds one potion, scroll or gadget. The pocket key uses it, even while you are stunned.")},
        {"item", "rune-fire", phrase("Expedition", "A build"),
         phrase(
             "Expedition",
             "Runestones and lasting potions stack. Some pairs combine into something new, and each run deals such a pair.")},
        {"figure", "rescue", phrase("Expedition", "When a friend falls"),
         phrase("Expedition", "You have 20 seconds, or 60 against a boss, to clear the room or use a life staff.")},
        {"figure", "level", phrase("Expedition", "Growing"),
         phrase(
             "Expedition",
             "Fighting earns levels. After a fight, press the special key and raise a skill or your health. What you are skilled in drops more often.")},
        {"warning", "idle", phrase("Expedition", "Bosses"),
         phrase(
             "Expedition",
             "A boss marks the floor where it will strike. It learns new attacks each time it loses a third of its health.")},
        {"door", "shut", phrase("Expedition", "Door"),
         phrase("Expedition",
                "Shut during a fight. Afterwards, walk into one to go on: the map shows where it leads.")},
        {"chest", "shut", phrase("Expedition", "Chest"),
         phrase("Expedition", "Opens at a touch, and gives gold and an item.")},
        {"stall", "idle", phrase("Expedition", "Stall"), phrase("Expedition", "Sells one item.")},
        {"item", "food", phrase("Expedition", "Food"),
         phrase("Expedition", "Heals whoever is hurt and walks over it.")},
        {"item", "gold", phrase("Expedition", "Gold"), phrase("Expedition", "Walk over it, and spend it at a stall.")},
    };
}

Phrase headingOf(const SpeciesKind& kind) {
    return kind.isAlly() ? phrase("Expedition", "Allies")
                         : (kind.isBoss() ? phrase("Expedition", "Bosses") : phrase("Expedition", "Enemies"));
}

void addSpecialRooms(std::vector<GuideEntry>& entries) {
    const Phrase heading = phrase("Expedition", "People and places");
    for (const Keyword& person : peopleWords()) {
        entries.push_back({person.look, person.pose, person.label, person.hint, {}, heading});
    }
    entries.push_back(
        {"easel",
         "idle",
         phrase("Expedition", "Portrait"),
         phrase("Expedition", "Pick one in a gallery, and do double damage to that enemy for the rest of the run."),
         {},
         heading});
    entries.push_back({"chest",
                       "locked",
                       phrase("Expedition", "Locks"),
                       phrase("Expedition", "A key opens one vault or chest. A rogue needs none."),
                       {},
                       heading});
    for (const Challenge challenge : allChallenges) {
        entries.push_back(
            {"gong", "idle", kindOf(challenge).label, kindOf(challenge).hint, {}, phrase("Expedition", "Challenges")});
    }
    for (const Quest quest : allQuests) {
        const QuestKind& kind = kindOf(quest);
        entries.push_back({kind.giver, "idle", kind.label, kind.hint, {}, phrase("Expedition", "Quests")});
    }
}

void addRageAttacks(std::vector<GuideEntry>& entries) {
    const std::array<Phrase, familyCount> families{
        phrase("Expedition", "Swords: %1"),         phrase("Expedition", "Daggers: %1"),
        phrase("Expedition", "Axes: %1"),           phrase("Expedition", "Spears: %1"),
        phrase("Expedition", "Hammers: %1"),        phrase("Expedition", "Whips: %1"),
        phrase("Expedition", "Bows: %1"),           phrase("Expedition", "Crossbows: %1"),
        phrase("Expedition", "Thrown weapons: %1"), phrase("Expedition", "Staves: %1")};
    for (std::size_t number = 0; number < families.size(); ++number) {
        const auto family = static_cast<WeaponFamily>(number);
        const Feat& feat = rageAttackOf(family);
        const ItemKind& first =
            *std::ranges::find(itemKinds(), family, [](const ItemKind& kind) { return kind.attack.family; });
        entries.push_back(
            {"item", first.id, families[number].arg(feat.label), feat.hint, {}, phrase("Expedition", "Rage attacks")});
    }
}

} // namespace

std::vector<GuideEntry> guideOf(const Schema& schema) {
    std::vector<GuideEntry> entries = basics();
    for (const TerrainKind& kind : schema.terrain) {
        if (kind.symbol != symbol::floor) {
            entries.push_back({kind.id, {}, kind.label, kind.hint, {}, phrase("Expedition", "In the way")});
        }
    }
    for (const Calling calling : allCallings) {
        const CallingKind& kind = kindOf(calling);
        entries.push_back({kind.id, "idle", kind.label, describeHero(kind), {}, phrase("Expedition", "Heroes")});
    }
    addSpecialRooms(entries);
    for (const ObjectKind& device : devices::deviceKinds({})) {
        entries.push_back(
            {device.id, "off", device.label, schema.findObject(device.id)->hint, {}, phrase("Expedition", "Devices")});
    }
    addRageAttacks(entries);
    for (const Keyword& condition : conditionWords()) {
        entries.push_back(
            {"statusTimer", condition.id, condition.label, condition.hint, {}, phrase("Expedition", "States")});
    }
    for (const SpeciesKind& kind : bestiary()) {
        entries.push_back({kind.id, "idle", kind.label, kind.hint, {}, headingOf(kind)});
    }
    for (const ItemKind& kind : itemKinds()) {
        entries.push_back({"item", kind.id, kind.label, kind.hint, {}, headingOf(kind)});
    }
    return entries;
}

Phrase describeHero(const CallingKind& kind) {
    return phrase("Expedition", "%1 %2: %3").arg(kind.hint).arg(kind.ability.label).arg(kind.ability.hint);
}

Phrase headingOf(const ItemKind& kind) {
    switch (kind.sort) {
    case Sort::Weapon:
        return kind.rating == Art::Melee ? phrase("Expedition", "Melee weapons")
                                         : (kind.rating == Art::Ranged ? phrase("Expedition", "Ranged weapons")
                                                                       : phrase("Expedition", "Staves"));
    case Sort::Rune:
        return phrase("Expedition", "Runestones");
    case Sort::Elixir:
        return phrase("Expedition", "Lasting potions");
    case Sort::Pet:
        return phrase("Expedition", "Pets");
    case Sort::Mount:
        return phrase("Expedition", "Mounts, which take three hits for you");
    case Sort::Combination:
        return phrase("Expedition", "Combinations");
    default:
        return kind.isWorn() ? phrase("Expedition", "Things to wear") : phrase("Expedition", "Things to carry");
    }
}

std::vector<Keyword> conditionWords() {
    using enum Condition;
    const auto word = [](Condition condition, Phrase label, Phrase hint) {
        return Keyword{nameOf(condition), std::move(label), std::move(hint)};
    };
    return {
        word(Poisoned, phrase("Expedition", "Poisoned"),
             phrase("Expedition", "Loses health for a while. Poison never takes a hero's last health.")),
        word(Chilled, phrase("Expedition", "Chilled"),
             phrase("Expedition", "Moves slowly. This is all that freezing, sleep and their like do to a boss.")),
        word(Burning, phrase("Expedition", "Burning"),
             phrase("Expedition", "Loses health for a while. Fire spreads between enemies that touch.")),
        word(Frozen, phrase("Expedition", "Frozen"),
             phrase("Expedition", "Can do nothing. A melee blow does double damage, and breaks the ice.")),
        word(Confused, phrase("Expedition", "Confused"), phrase("Expedition", "Attacks other enemies.")),
        word(Petrified, phrase("Expedition", "Petrified"),
             phrase("Expedition", "Can do nothing, and takes half damage. Knocking it down smashes it.")),
        word(Scared, phrase("Expedition", "Scared"), phrase("Expedition", "Runs away.")),
        word(Marked, phrase("Expedition", "Marked"), phrase("Expedition", "Takes half as much damage again.")),
        word(Rooted, phrase("Expedition", "Rooted"), phrase("Expedition", "Cannot walk, but can still attack.")),
        word(Asleep, phrase("Expedition", "Asleep"), phrase("Expedition", "Does nothing until it is hurt.")),
        word(Weakened, phrase("Expedition", "Weakened"), phrase("Expedition", "Does half damage.")),
        word(Bombed, phrase("Expedition", "Stuck with a bomb"),
             phrase("Expedition", "Is about to explode, which hurts the enemies near it.")),
        word(Hasted, phrase("Expedition", "Hastened"), phrase("Expedition", "Walks and attacks faster.")),
        word(Furious, phrase("Expedition", "Furious"), phrase("Expedition", "Does double damage.")),
        word(Shielded, phrase("Expedition", "Shielded"), phrase("Expedition", "The next hit does no harm.")),
        word(Unseen, phrase("Expedition", "Unseen"), phrase("Expedition", "Enemies take no notice.")),
        word(Venomous, phrase("Expedition", "Venomous"), phrase("Expedition", "The weapon poisons.")),
        word(Regrowing, phrase("Expedition", "Regrowing"), phrase("Expedition", "Gains health for a while.")),
        word(Guarding, phrase("Expedition", "Guarding"), phrase("Expedition", "Turns every blow and shot back.")),
        word(Warded, phrase("Expedition", "Warded"), phrase("Expedition", "Cannot be hurt. Kill its minions.")),
    };
}

} // namespace gridfire::expedition
