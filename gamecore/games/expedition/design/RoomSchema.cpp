#include "gamecore/games/expedition/design/RoomSchema.h"

#include "gamecore/devices/DeviceKinds.h"
#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/expedition/rules/items/Items.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"
#include "gamecore/games/expedition/rules/rooms/Fixture.h"
#include "gamecore/games/expedition/rules/rooms/Roster.h"
#include "gamecore/games/expedition/rules/rooms/Settings.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"
#include "gamecore/games/expedition/scene/Talk.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::expedition {
namespace {

constexpr int maxOwnPrice = 9999;

void addUnder(const Phrase& heading, std::vector<ObjectKind>& kinds, std::vector<ObjectKind> more) {
    for (ObjectKind& kind : more) {
        kind.heading = heading;
        kinds.push_back(std::move(kind));
    }
}

Keyword keywordOf(const SpeciesKind& kind) {
    return {kind.id, kind.label, kind.hint, kind.id, "idle"};
}

KeywordType itemKeywords(Phrase unsetLabel = {}) {
    KeywordType type{.unsetLabel = std::move(unsetLabel)};
    for (const ItemKind& kind : itemKinds()) {
        if (kind.sort != Sort::Combination) {
            type.keywords.push_back({kind.id, kind.label, kind.hint, word::item, kind.id});
        }
    }
    return type;
}

std::vector<TerrainKind> terrainKinds() {
    return {
        {symbol::floor, "floor", phrase("Expedition", "Ground"), phrase("Expedition", "Open ground."), true},
        {symbol::wall, "wall", phrase("Expedition", "Wall"), phrase("Expedition", "Stops everything.")},
        {symbol::barrel, "barrel", phrase("Expedition", "Barrel"),
         phrase("Expedition", "Stops everything, until a blow breaks it.")},
        {symbol::pit, "pit", phrase("Expedition", "Pit"),
         phrase("Expedition", "Shots and fliers cross it. Enemies can be thrown in.")},
        {symbol::fence, "fence", phrase("Expedition", "Fence"), phrase("Expedition", "Stops feet, but not shots.")},
        {symbol::rock, "rock", phrase("Expedition", "Rock"),
         phrase("Expedition", "Hides loot. Only a quake, a pickaxe or a bomb breaks it.")},
        {symbol::brambles, "brambles", phrase("Expedition", "Brambles"),
         phrase("Expedition", "They prick and slow whoever walks through.")},
        {symbol::quicksand, "quicksand", phrase("Expedition", "Quicksand"),
         phrase("Expedition", "It slows greatly whoever wades in.")},
        {symbol::ice, "ice", phrase("Expedition", "Ice"), phrase("Expedition", "It is hard to stop or turn on.")},
        {symbol::spikes, "spikes", phrase("Expedition", "Spikes"),
         phrase("Expedition", "They rise in turns, after a warning.")},
        {symbol::vent, "vent", phrase("Expedition", "Vent"),
         phrase("Expedition", "It puffs poison now and then, after a warning.")},
    };
}

std::vector<ObjectKind> lootKinds() {
    const PropertySpec content{word::item, phrase("Expedition", "Item"),
                               itemKeywords(phrase("Expedition", "By chance"))};
    return {
        {word::start,
         phrase("Expedition", "Start"),
         phrase("Expedition",
                "Where a hero begins when the room is played alone. In a run, heroes come through a door."),
         {seatProperty(maxSeats)}},
        {word::chest,
         phrase("Expedition", "Chest"),
         phrase("Expedition", "Opens at a touch, and gives gold and an item."),
         {content,
          {.key = word::locked,
           .label = phrase("Expedition", "Locked"),
           .type = FlagType(),
           .hint = phrase("Expedition", "It needs a key, and gives more.")}}},
        {word::stall,
         phrase("Expedition", "Stall"),
         phrase("Expedition", "Sells one item."),
         {content,
          {.key = word::price,
           .label = phrase("Expedition", "Price"),
           .type = NumberType{0, maxOwnPrice, 0},
           .hint = phrase("Expedition", "At 0 it has its usual price.")}}},
    };
}

std::vector<ObjectKind> personKinds() {
    KeywordType mercenaries{.unsetLabel = phrase("Expedition", "Each in turn")};
    for (const char* id : mercenaryIds) {
        mercenaries.keywords.push_back(keywordOf(*speciesNamed(id)));
    }
    KeywordType quests{.unsetLabel = phrase("Expedition", "By chance")};
    for (const Quest quest : allQuests) {
        const QuestKind& kind = kindOf(quest);
        quests.keywords.push_back({kind.id, kind.label, kind.hint, kind.giver, "idle"});
    }
    std::vector<ObjectKind> kinds;
    for (const Keyword& person : peopleWords()) {
        kinds.push_back({person.id, person.label, person.hint});
    }
    kinds.insert(
        kinds.end(),
        {
            {word::mercenary,
             phrase("Expedition", "Mercenary"),
             phrase("Expedition", "Can be hired, and then fights for the party."),
             {{word::who, phrase("Expedition", "Who"), std::move(mercenaries)}}},
            {word::portrait, phrase("Expedition", "Portrait"),
             phrase("Expedition", "The party picks one in a room, and does double damage to the enemy that it shows.")},
            {word::giver,
             phrase("Expedition", "Quest giver"),
             phrase("Expedition", "Asks the party for help, and rewards it."),
             {{word::quest, phrase("Expedition", "Quest"), std::move(quests)}}},
            {word::gong, phrase("Expedition", "Gong"), phrase("Expedition", "Begins the room's challenge.")},
            {word::spot, phrase("Expedition", "Spot"),
             phrase("Expedition", "Where a challenge or a quest puts a beacon, a ring, a totem or a candle.")},
        });
    return kinds;
}

std::vector<ObjectKind> enemyKinds(auto isListed) {
    std::vector<ObjectKind> kinds;
    for (const SpeciesKind& kind : bestiary()) {
        if (isPlaceable(kind) && isListed(kind)) {
            kinds.push_back({kind.id, kind.label, kind.hint, {}, true});
        }
    }
    return kinds;
}

/// They work as in Arena, but by other means.
std::vector<ObjectKind> roomDevices() {
    std::vector<ObjectKind> kinds = devices::deviceKinds(word::localEnemy);
    const auto explain = [&](std::string_view id, Phrase hint) {
        std::ranges::find(kinds, id, &ObjectKind::id)->hint = std::move(hint);
    };
    explain(devices::word::plate, phrase("Expedition", "It is on while anybody stands on it."));
    explain(devices::word::blastSwitch, phrase("Expedition", "A hero's blow or shot turns it on or off."));
    explain(devices::word::nest, phrase("Expedition", "It makes enemies until it is broken."));
    return kinds;
}

std::vector<ObjectKind> objectKinds() {
    std::vector<ObjectKind> kinds = lootKinds();
    addUnder(phrase("Expedition", "People and quests"), kinds, personKinds());
    addUnder(phrase("Expedition", "Enemies of any setting"), kinds,
             {{word::localEnemy,
               phrase("Expedition", "Local enemy"),
               phrase("Expedition", "One of the enemies of the floor's setting."),
               {},
               true},
              {word::localBoss,
               phrase("Expedition", "Local boss"),
               phrase("Expedition", "One of the bosses of the floor's setting."),
               {},
               true}});
    addUnder(phrase("Expedition", "Enemies of any setting"), kinds,
             enemyKinds([](const SpeciesKind& kind) { return !kind.setting; }));
    for (const Setting setting : allSettings) {
        addUnder(kindOf(setting).label, kinds,
                 enemyKinds([setting](const SpeciesKind& kind) { return kind.setting == setting; }));
    }
    std::ranges::move(roomDevices(), std::back_inserter(kinds));
    // Without a heading of its own, the palette lists its items under theirs.
    kinds.push_back({word::item,
                     phrase("Expedition", "Item"),
                     phrase("Expedition", "It lies on the ground, for anybody to take."),
                     {{.key = word::item,
                       .label = phrase("Expedition", "Item"),
                       .type = itemKeywords(),
                       .required = true,
                       .listsItems = true}}});
    return kinds;
}

std::vector<PropertySpec> optionSpecs() {
    KeywordType settings{.unsetLabel = phrase("Expedition", "Any")};
    for (const Setting setting : allSettings) {
        settings.keywords.push_back({kindOf(setting).id, kindOf(setting).label});
    }
    KeywordType challenges{.unsetLabel = phrase("Expedition", "Default (Three waves)")};
    for (const Challenge challenge : allChallenges) {
        challenges.keywords.push_back({kindOf(challenge).id, kindOf(challenge).label, kindOf(challenge).hint});
    }
    challenges.keywords.push_back({word::any, phrase("Expedition", "By chance")});
    return {{word::role, phrase("Expedition", "Role"),
             KeywordType{{{nameOf(Role::Fight), phrase("Expedition", "Fight")},
                          {nameOf(Role::Treasure), phrase("Expedition", "Treasure")},
                          {nameOf(Role::Shop), phrase("Expedition", "Shop")},
                          {nameOf(Role::Challenge), phrase("Expedition", "Challenge")},
                          {nameOf(Role::Boss), phrase("Expedition", "Boss")},
                          {nameOf(Role::Vault), phrase("Expedition", "Vault")},
                          {nameOf(Role::Smithy), phrase("Expedition", "Smithy")},
                          {nameOf(Role::Gallery), phrase("Expedition", "Gallery")},
                          {nameOf(Role::Tavern), phrase("Expedition", "Tavern")},
                          {nameOf(Role::Quest), phrase("Expedition", "Quest")}},
                         phrase("Expedition", "Default (Fight)")}},
            {.key = word::setting,
             .label = phrase("Expedition", "Setting"),
             .type = std::move(settings),
             .hint = phrase("Expedition", "A run deals the room on floors of this setting.")},
            {word::challenge, phrase("Expedition", "Challenge"), std::move(challenges)}};
}

std::vector<PropertySpec> speciesSpecs() {
    constexpr int maxNameLength = 60;
    const SpeciesKind& usual = baseOf({});
    KeywordType bases;
    for (const SpeciesKind& kind : bestiary() | std::views::filter(isPlaceable)) {
        bases.keywords.push_back(keywordOf(kind));
    }
    KeywordListType traits;
    std::ranges::transform(traitKinds(), std::back_inserter(traits.keywords), &TraitKind::keyword);
    return {
        {nameKey, phrase("Expedition", "Name"), TextType{maxNameLength}},
        {.key = word::base,
         .label = phrase("Expedition", "Looks and fights like"),
         .type = std::move(bases),
         .required = true},
        {.key = word::health,
         .label = phrase("Expedition", "Health"),
         .type = NumberType{1, own::maxHealth, usual.health},
         .hint = phrase("Expedition", "It has more on deeper floors, and against a larger party.")},
        {.key = word::speed,
         .label = phrase("Expedition", "Speed"),
         .type = NumberType{0, own::maxSpeed, usual.pace.straight},
         .hint = phrase("Expedition", "A hero's speed is 17. At 0 it stands still.")},
        {word::size, phrase("Expedition", "Size (%)"), NumberType{own::sizes.min, own::sizes.max, 100}},
        {word::tint, phrase("Expedition", "Tint"), ColourType()},
        {word::traits, phrase("Expedition", "Further traits"), std::move(traits)},
        {word::drops, phrase("Expedition", "Drops"), itemKeywords(phrase("Expedition", "Only the usual"))},
        {.key = word::boss,
         .label = phrase("Expedition", "Boss"),
         .type = FlagType(),
         .hint = phrase("Expedition", "It has phases and a health bar, and blows do not stun it.")},
    };
}

} // namespace

Schema roomSchema() {
    std::vector<Keyword> themes;
    themes.reserve(allSettings.size());
    for (const Setting setting : allSettings) {
        themes.push_back({kindOf(setting).theme, kindOf(setting).label});
    }
    return {
        .terrain = terrainKinds(),
        .objects = objectKinds(),
        .options = optionSpecs(),
        .themes = std::move(themes),
        .floor = symbol::floor,
        .border = symbol::wall,
        .usualSize = usualRoom,
        .minSize = minRoom,
        .maxSize = maxRoom,
        .setProperties = devices::setProperties(),
        .speciesProperties = speciesSpecs(),
        .ownMonster = {.label = phrase("Expedition", "Own monster"), .comesInSets = true},
    };
}

} // namespace gridfire::expedition
