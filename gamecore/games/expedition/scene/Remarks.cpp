#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"
#include "gamecore/games/expedition/scene/Readouts.h"
#include "gamecore/games/expedition/scene/Talk.h"

namespace gridfire::expedition {
namespace {

using Lines = std::vector<Remark::Line>;

constexpr int briefTicks = 50;
constexpr int readingTicks = seconds(3);

/// Items and callings each have a name, and a saying for what they do.
std::string doingOf(const std::string& id) {
    return id + ".does";
}

Lines describe(const char* id) {
    return {{id}, {doingOf(id)}};
}

Lines describe(const State& state, Item item) {
    Lines lines = describe(kindOf(item).id);
    if (const Feat* brew = knownBrewOf(state, item)) {
        lines.back() = {doingOf(brew->id)};
    }
    return lines;
}

Lines describe(const State& state, const Ware& ware, const Hero& hero) {
    const ItemKind& kind = kindOf(ware.item);
    Lines lines = describe(state, ware.item);
    if (kind.attack.damage > 0) {
        lines.push_back({"damage", hero.damageWith(ware)});
        if (const int held = hero.damageWith(hero.weapons.front()); held > 0) {
            lines.push_back({"damageHeld", held});
        }
    }
    for (const auto& stack : ware.runes) {
        // Might is in the damage already.
        if (stack.item != itemNamed("rune-damage")) {
            lines.push_back({doingOf(kindOf(stack.item).id)});
        }
    }
    if (ware.roomsToWait > 0) {
        lines.push_back({"notReady", ware.roomsToWait});
    }
    return lines;
}

Lines offerOf(const State& state, const Hero& hero, const Thing& thing) {
    if (thing.kind == Thing::Kind::Stairs) {
        return {
            {state.mode == RunMode::OneRoom || state.floor == floorCount - 1 ? "leave" : "descend", 0, Action::Use}};
    }
    const bool isStatue = thing.kind == Thing::Kind::Statue;
    if (isStatue && state.lockedHeroes.contains(allCallings[thing.amount])) {
        return linesAtShroud(allCallings[thing.amount]);
    }
    Lines lines = isStatue ? describe(kindOf(allCallings[thing.amount]).id) : describe(state, thing.ware, hero);
    if (state.hasFoes()) {
        // The name alone, since more would hide the fight.
        lines.resize(1);
    }
    if (isStatue) {
        lines.push_back({doingOf(kindOf(allCallings[thing.amount]).ability.id), 0, Action::Ability});
        if (hero.calling != allCallings[thing.amount]) {
            lines.push_back({"become", 0, Action::Use});
        }
    } else if (thing.kind == Thing::Kind::Item) {
        const ItemKind& kind = kindOf(thing.ware.item);
        lines.push_back(
            {kind.isWeapon() || (kind.isForPocket() && hero.pocket) || (kind.isWorn() && hero.wearing(kind.sort))
                 ? "exchange"
                 : "take",
             0, Action::Use});
    } else if (const int price = discounted(state, thing.amount); price <= state.gold) {
        lines.push_back({"buy", price, Action::Use});
    } else {
        lines.push_back({"tooDear", price});
    }
    return lines;
}

Lines gainsOf(const Hero& hero, int cursor) {
    Lines lines{{"chooseGain", 0, Action::Use}};
    for (const Art art : allArts) {
        lines.push_back({std::string("gain.") + nameOf(art), hero.skills[art] + 1});
    }
    lines.push_back({"gain.health", hero.maxHealth + healthPerLevel});
    lines[1 + cursor].isPicked = true;
    return lines;
}

Lines newsOf(const State& state, const Hero& hero) {
    using enum News::Kind;
    const News& news = hero.news;
    if (state.tick >=
        news.since + (news.kind == Gold || news.kind == Food || news.kind == Robbed ? briefTicks : readingTicks)) {
        return {};
    }
    switch (news.kind) {
    case Item:
    case Tasted: {
        const auto item = static_cast<expedition::Item>(news.number);
        Lines lines = describe(state, item);
        if (hero.pocket == item) {
            lines.push_back({"pocketed", 0, Action::Pocket});
        }
        return lines;
    }
    case Gold:
    case Food:
        // In a fight it would hide the heroes' pins, and take the place of advice.
        return state.hasFoes() ? Lines() : Lines{{news.kind == Gold ? "gotGold" : "gotHealth", news.number}};
    case NoMana:
        return hero.mana < kindOf(hero.weapons.front().item).attack.mana ? Lines{{"noMana", 0, Action::Swap}} : Lines();
    case NotReady:
        return {{"notReady", news.number}};
    case NobodyFallen:
        return {{"nobodyFallen"}};
    case SpecialReady:
        return {{"specialReady", 0, specialAction}};
    case Setback:
        return {{"setback"}};
    case NoUse:
        return {{"noUse"}};
    case Robbed:
        return {{"robbed", news.number}};
    case None:
        break;
    }
    return {};
}

/// What a newcomer would not think of.
Lines adviceFor(const State& state, const Hero& hero) {
    const auto staff = std::ranges::find_if(hero.weapons, [](const Ware& weapon) {
        return kindOf(weapon.item).does(Effect::Kind::Revive) && weapon.roomsToWait == 0;
    });
    if (state.rescueLeft > 0 && staff != hero.weapons.end()) {
        return {{"revive", 0, staff == hero.weapons.begin() ? attackAction : Action::Swap}};
    }
    if (hero.ticksInDoor > 0) {
        return {{"leaving"}};
    }
    if (hero.gainsOwed > 0 && !state.hasFoes()) {
        return {{"levelUp", 0, specialAction}};
    }
    if (hero.pocket && kindOf(*hero.pocket).does(Effect::Kind::HealShare) && 3 * hero.health < hero.maxHealth) {
        return {{"drink", 0, Action::Pocket}};
    }
    return {};
}

/// A remark there covers nobody.
Point overTopWall(const State& state) {
    return centreOf({state.room.size().width / 2, 0});
}

bool isChoosingHeroes(const State& state) {
    return state.tick > 0 && std::ranges::count(state.things, Thing::Kind::Statue, &Thing::kind) > 0;
}

} // namespace

std::vector<Keyword> sayings() {
    std::vector<Keyword> all{
        {"damage", phrase("Expedition", "Damage in your hands: %1")},
        {"damageHeld", phrase("Expedition", "Your present weapon: %1")},
        {"take", phrase("Expedition", "Take it")},
        {"exchange", phrase("Expedition", "Take it, and drop yours")},
        {"buy", phrase("Expedition", "Buy it for %1 gold")},
        {"tooDear", phrase("Expedition", "It costs %1 gold, which is more than you have")},
        {"price", phrase("Expedition", "%1 gold")},
        {"become", phrase("Expedition", "Be this hero")},
        {"camp", phrase("Expedition", "Pick a hero at a statue, or go through a door")},
        {"descend", phrase("Expedition", "Go down to the next floor")},
        {"leave", phrase("Expedition", "End the expedition")},
        {"leaving", phrase("Expedition", "Stay here to take the others along…")},
        {"levelUp", phrase("Expedition", "Level up!")},
        {"chooseGain", phrase("Expedition", "Choose what to raise")},
        {"gain.melee", phrase("Expedition", "Melee to %1")},
        {"gain.ranged", phrase("Expedition", "Ranged to %1")},
        {"gain.magic", phrase("Expedition", "Magic to %1")},
        {"gain.health", phrase("Expedition", "Health to %1")},
        {"gotGold", phrase("Expedition", "+%1 gold")},
        {"gotHealth", phrase("Expedition", "+%1 health")},
        {"pocketed", phrase("Expedition", "Use it when you need it")},
        {"drink", phrase("Expedition", "Drink your potion")},
        {"noUse", phrase("Expedition", "That would do nothing now")},
        {"robbed", phrase("Expedition", "%1 gold stolen!")},
        {"noMana", phrase("Expedition", "No mana: swap weapons")},
        {"notReady", phrase("Expedition", "Rooms until it is ready: %1")},
        {"nobodyFallen", phrase("Expedition", "Nobody has fallen")},
        {"specialReady", phrase("Expedition", "Your rage attack is ready!")},
        {"revive", phrase("Expedition", "Use your life staff!")},
        {"defeated", phrase("Expedition", "The party is defeated. Back to the camp!")},
        {"setback", phrase("Expedition", "Once more, with all that you had")},
    };
    const auto add = [&](const auto& kind) {
        all.push_back({kind.id, kind.label});
        all.push_back({doingOf(kind.id), kind.hint});
    };
    std::ranges::for_each(itemKinds(), add);
    for (const Calling calling : allCallings) {
        add(kindOf(calling));
        add(kindOf(calling).ability);
    }
    std::ranges::for_each(brews(), add);
    std::ranges::move(talkSayings(), std::back_inserter(all));
    return all;
}

std::vector<Remark> remarksOf(const State& state) {
    std::vector<Remark> remarks;
    if (state.outcome.isOver()) {
        return remarks;
    }
    if (state.setbackLeft > 0) {
        return {{overTopWall(state), state.heroes.front().seat, {{"defeated"}}}};
    }
    for (const Hero& hero : state.heroes) {
        const bool isPerson = !state.bots.contains(hero.seat);
        // A bot tells only what it has found, and only while that hides no fight.
        if (!hero.isUp() || (!isPerson && (hero.news.kind != News::Kind::Item || state.hasFoes()))) {
            continue;
        }
        const Thing* thing = isPerson ? thingAtHand(state, hero) : nullptr;
        Lines lines = newsOf(state, hero);
        if (isPerson && hero.cursor) {
            remarks.push_back({hero.position, hero.seat, gainsOf(hero, *hero.cursor)});
        } else if (const Fixture* fixture = isPerson ? fixtureAtHand(state, hero) : nullptr) {
            remarks.push_back({fixture->position, hero.seat, linesAt(state, hero, *fixture)});
        } else if (thing != nullptr &&
                   (lines.empty() || hero.news.kind != News::Kind::Item || thing->since < hero.news.since)) {
            remarks.push_back({thing->position, hero.seat, offerOf(state, hero, *thing)});
        } else if (lines = lines.empty() && isPerson ? adviceFor(state, hero) : lines; !lines.empty()) {
            remarks.push_back({hero.position, hero.seat, std::move(lines)});
        } else if (isPerson && isChoosingHeroes(state)) {
            remarks.push_back({overTopWall(state), hero.seat, {{"camp"}}});
        }
    }
    addCalls(remarks, state);
    // Prices show from afar, until somebody is reading about a ware.
    const bool isBrowsing = std::ranges::any_of(remarks, [](const Remark& remark) { return remark.lines.size() > 1; });
    for (const Thing& thing : state.things) {
        if (thing.kind == Thing::Kind::Stall && thing.chamber == state.here && !isBrowsing) {
            remarks.push_back(
                {thing.position, state.heroes.front().seat, {{"price", discounted(state, thing.amount)}}});
        }
    }
    return remarks;
}

} // namespace gridfire::expedition
