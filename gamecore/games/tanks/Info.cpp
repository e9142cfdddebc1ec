#include "gamecore/devices/DeviceKinds.h"
#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/design/HouseRules.h"
#include "gamecore/games/tanks/motion/Predictor.h"
#include "gamecore/games/tanks/rules/Rules.h"
#include "gamecore/goals/GoalKinds.h"
#include "gamecore/match/format/Coop.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/parts/Radar.h"

namespace gridfire::tanks {
namespace {

constexpr int radarCells = 20;

/// A random maze is called that, whichever level was chosen, and its players are told its seed.
class Sortie final : public Coop {
public:
    MatchTerms terms(const Properties& values, int levelCount) const override {
        MatchTerms terms = Coop::terms(values, levelCount);
        if (values.contains(word::maze)) {
            terms.sharesSeed = true;
            terms.title = phrase("Tanks", "Random maze");
        }
        return terms;
    }
};

std::vector<ObjectKind> headed(std::vector<ObjectKind> kinds, const Phrase& heading) {
    for (ObjectKind& kind : kinds) {
        kind.heading = heading;
    }
    return kinds;
}

std::vector<TerrainKind> terrainKinds() {
    return {{symbol::floor, "floor", phrase("Tanks", "Floor"), phrase("Tanks", "Open ground."), true},
            {symbol::wall, "wall", phrase("Tanks", "Wall"), phrase("Tanks", "Stops tanks and shells.")},
            {symbol::breakable, "breakable", phrase("Tanks", "Breakable wall"),
             phrase("Tanks", "Two of your shells bring it down, and it may hide a pickup. Enemies cannot break it.")},
            {symbol::battered, "battered", phrase("Tanks", "Battered wall"),
             phrase("Tanks", "A breakable wall that falls at the next hit.")},
            {symbol::water, "water", phrase("Tanks", "Water"), phrase("Tanks", "Stops tanks, but not shells.")}};
}

std::vector<Keyword> pickups() {
    const auto pickup = [](Item item, Phrase label, Phrase hint) {
        return Keyword{nameOf(item), std::move(label), std::move(hint), word::pickup, nameOf(item)};
    };
    return {
        pickup(Item::Missiles, phrase("Tanks", "Missiles"),
               phrase("Tanks", "Three more missiles. You can carry nine.")),
        pickup(Item::Spread, phrase("Tanks", "Spread"), phrase("Tanks", "For 20 seconds you fire three ways at once.")),
        pickup(Item::Ricochet, phrase("Tanks", "Ricochet"),
               phrase("Tanks", "For 20 seconds your shells bounce off walls. Fire at a slant to hit round a corner.")),
        pickup(Item::Shield, phrase("Tanks", "Shield"),
               phrase("Tanks", "For 8 seconds nothing harms you, so drive right up to a base.")),
        pickup(Item::Life, phrase("Tanks", "Spare tank"), phrase("Tanks", "One more life.")),
        pickup(Item::Pontoons, phrase("Tanks", "Pontoons"),
               phrase("Tanks", "All your tanks can cross water, for as long as you are in this maze.")),
    };
}

std::string breakableSymbols() {
    return {symbol::breakable, symbol::battered};
}

std::vector<ObjectKind> missionThings() {
    std::vector<ObjectKind> kinds = goals::prizeKinds(breakableSymbols());
    std::ranges::move(goals::waysideKinds(), std::back_inserter(kinds));
    return headed(std::move(kinds), phrase("Tanks", "Missions"));
}

/// Here it is shells and tanks that work them.
std::vector<ObjectKind> tankDevices() {
    const std::map<std::string, Phrase> hints{
        {devices::word::plate, phrase("Tanks", "It is on while a tank is on it, yours or an enemy's.")},
        {devices::word::blastSwitch, phrase("Tanks", "Each burst of your shells turns it on or off.")},
        {devices::word::nest, phrase("Tanks", "It makes enemies until you shoot it.")}};
    std::vector<ObjectKind> kinds = devices::deviceKinds(nameOf(Species::Drone));
    for (ObjectKind& kind : kinds) {
        kind.hint = hints.contains(kind.id) ? hints.at(kind.id) : kind.hint;
    }
    return kinds;
}

/// The editor's palette and the help page say the same of them.
std::vector<ObjectKind> things() {
    const auto enemy = [](Species species, Phrase label, Phrase hint) {
        return ObjectKind{nameOf(species), std::move(label), std::move(hint), {}, true};
    };
    return {
        {word::base, phrase("Tanks", "Base"),
         phrase("Tanks", "Makes enemies until a shell hits its core. Destroying one fills every player's tank.")},
        {word::fuel, phrase("Tanks", "Fuel can"),
         phrase("Tanks", "Fills your tank, which lasts for two minutes of driving. Running dry costs a life.")},
        {word::mine, phrase("Tanks", "Gravity mine"),
         phrase("Tanks", "Pulls in tanks that come near. Drive away from it, or shoot it.")},
        enemy(Species::Drone, phrase("Tanks", "Drone"), phrase("Tanks", "Roams about, and rams a tank that it sees.")),
        enemy(Species::Gunner, phrase("Tanks", "Gunner"),
              phrase("Tanks", "Stops, takes aim and fires when it has a clear line. Keep moving!")),
        enemy(Species::Chaser, phrase("Tanks", "Chaser"),
              phrase("Tanks", "Knows the shortest way to you, wherever you hide.")),
        enemy(Species::Heavy, phrase("Tanks", "Heavy tank"),
              phrase("Tanks",
                     "Fires three shells at once. It takes six hits from the front, but only two from the side "
                     "or behind, or one missile.")),
        {.id = nameOf(Species::Skimmer),
         .label = phrase("Tanks", "Skimmer"),
         .hint = phrase("Tanks", "A hovering tank that hunts you when you are near, straight across water."),
         .comesInSets = true,
         .hidesUnder = {symbol::water}},
    };
}

std::vector<PropertySpec> options() {
    std::vector<PropertySpec> specs{
        versionOption(),
        difficultyOption(),
        {word::mazes, phrase("Tanks", "Mazes to clear"), NumberType{1, maxMazes, 1}},
        {word::missiles, phrase("Tanks", "Missiles at the start"), NumberType{0, maxMissiles, usualMissiles}},
        {.key = word::dropChance,
         .label = phrase("Tanks", "Walls with a pickup (%)"),
         .type = NumberType{0, 100, usualDropPercent},
         .hint = phrase("Tanks", "At 0, bases leave none either.")}};
    specs.push_back(goals::goalOption(phrase("Tanks", "No mission"), {goals::Goal::Bases}));
    specs.push_back(goals::timeLimitOption());
    std::ranges::move(goals::partyOptions(startingLives), std::back_inserter(specs));
    return specs;
}

Schema schema() {
    const PropertySpec item{.key = word::item,
                            .label = phrase("Tanks", "Item"),
                            .type = KeywordType{pickups()},
                            .required = true,
                            .listsItems = true};
    std::vector<ObjectKind> objects{{word::start,
                                     phrase("Tanks", "Start"),
                                     phrase("Tanks", "Where a player begins, and comes back after losing a life."),
                                     {seatProperty(maxSeats)}}};
    std::ranges::move(things(), std::back_inserter(objects));
    objects.push_back({.id = word::pickup,
                       .label = phrase("Tanks", "Pickup"),
                       .hint = phrase("Tanks", "An item that lies there from the start."),
                       .properties = {item},
                       .hidesUnder = breakableSymbols()});
    std::ranges::move(missionThings(), std::back_inserter(objects));
    std::ranges::move(tankDevices(), std::back_inserter(objects));
    return {
        .terrain = terrainKinds(),
        .objects = std::move(objects),
        .options = options(),
        .themes = themeKeywords(),
        .floor = symbol::floor,
        .border = symbol::wall,
        .usualSize = usualSize,
        .setProperties = devices::setProperties(),
    };
}

std::vector<GuideEntry> guide() {
    std::vector<GuideEntry> entries{
        {"player", "idle", phrase("Tanks", "Your tank"),
         phrase("Tanks", "Drives in eight directions. Hold the fire key to keep shooting, and the second key to keep "
                         "your aim while you drive another way.")},
        {word::missile, "idle", phrase("Tanks", "Missile"),
         phrase("Tanks",
                "It homes in on the nearest enemy or base ahead, and clears enemies, armour and breakable walls "
                "all round where it bursts. You begin with two.")},
        {"armour", "3", phrase("Tanks", "Armour"),
         phrase("Tanks", "Rings a base. Shoot a hole in it before it heals, and do not drive into it.")},
        {"figure", word::bases, phrase("Tanks", "The radar"),
         phrase(
             "Tanks",
             "Shows what is round you. The number in each corner says how many bases are left in that direction, however far off.")},
        {"figure", word::lives, phrase("Tanks", "Lives and fuel"),
         phrase(
             "Tanks",
             "You have four lives. Driving burns fuel, and running dry costs one. Every base that falls fills all tanks.")},
        {"figure", word::maze, phrase("Tanks", "Campaigns"),
         phrase(
             "Tanks",
             "Each maze is followed by a harder one, which scores more. A friend who is out comes back there with one life.")},
    };
    for (const TerrainKind& kind : terrainKinds()) {
        if (kind.symbol != symbol::floor) {
            entries.push_back({kind.id, {}, kind.label, kind.hint});
        }
    }
    for (const ObjectKind& kind : things()) {
        entries.push_back({kind.id, "idle", kind.label, kind.hint});
    }
    entries.push_back({nameOf(Species::Drone), "dive", phrase("Tanks", "Swarm"),
                       phrase("Tanks", "Gathers in a wedge, and dives one by one. Shoot them as they wait, or step "
                                       "aside and let them crash.")});
    for (const Keyword& item : pickups()) {
        entries.push_back({item.look, item.pose, item.label, item.hint, {}, phrase("Tanks", "Pickups")});
    }
    const std::map<std::string, const char*> poses{
        {goals::word::exit, "open"}, {goals::word::key, "red"}, {goals::word::door, "red"}};
    for (const ObjectKind& kind : missionThings()) {
        const char* pose = poses.contains(kind.id) ? poses.at(kind.id) : "idle";
        entries.push_back({kind.id, pose, kind.label, kind.hint, {}, kind.heading});
    }
    for (const ObjectKind& kind : tankDevices()) {
        entries.push_back({kind.id, "off", kind.label, kind.hint, {}, kind.heading});
    }
    return entries;
}

std::vector<StatSpec> stats() {
    using enum StatSpec::Style;
    std::vector<StatSpec> specs{{word::lives, phrase("Tanks", "Lives")},
                                {word::fuel, phrase("Tanks", "Fuel"), Gauge, fullGauge, gaugeOf(lowFuel)},
                                {word::score, phrase("Tanks", "Score"), Score},
                                {word::missiles, phrase("Tanks", "Missiles")},
                                {.id = word::bases, .label = phrase("Tanks", "Bases"), .announcesRise = true},
                                {.id = word::maze, .label = phrase("Tanks", "Maze"), .announcesRise = true},
                                {word::enemies, phrase("Tanks", "Enemies")},
                                {word::pontoons, phrase("Tanks", "Pontoons"), Badge},
                                goals::gemsStat(),
                                goals::timeStat()};
    std::ranges::move(goals::keyStats(), std::back_inserter(specs));
    return specs;
}

} // namespace

PropertySpec versionOption() {
    return {word::version, phrase("Tanks", "Version"),
            KeywordType{{{nameOf(Version::Classic), phrase("Tanks", "Classic")},
                         {nameOf(Version::Modern), phrase("Tanks", "Modern")},
                         {nameOf(Version::Swarm), phrase("Tanks", "Swarm")}},
                        phrase("Tanks", "Default (Classic)")}};
}

PropertySpec difficultyOption() {
    return {word::difficulty, phrase("Tanks", "Difficulty"), NumberType{1, maxDifficulty, 1}};
}

std::vector<Keyword> themeKeywords() {
    return {{themeIds[0], phrase("Tanks", "Canyon")},
            {themeIds[1], phrase("Tanks", "Tundra")},
            {themeIds[2], phrase("Tanks", "Jungle")}};
}

GameInfo describeTanks() {
    return {
        .id = word::game,
        .title = phrase("Tanks", "Tanks"),
        .goal = phrase("Tanks", "Destroy every base before your lives and fuel run out."),
        .rulesVersion = rulesVersion,
        .pacing = Pacing::RealTime,
        .seats = {1, maxSeats},
        .hasSecrets = false,
        .actions = directionsAnd({{fireAction, "fire", phrase("Tanks", "Fire")},
                                  {holdAimAction, "alt", phrase("Tanks", "Hold aim")},
                                  {missileAction, "use", phrase("Tanks", "Missile")}}),
        .stats = stats(),
        .fates = {{nameOf(Fate::Rammed), phrase("Tanks", "Rammed")},
                  {nameOf(Fate::Shot), phrase("Tanks", "Shot")},
                  {nameOf(Fate::Base), phrase("Tanks", "Hit a base")},
                  {nameOf(Fate::Mine), phrase("Tanks", "Hit a mine")},
                  {nameOf(Fate::Fuel), phrase("Tanks", "Ran dry")},
                  {nameOf(Fate::Quit), phrase("Tanks", "Quit")}},
        .guide = guide(),
        .schema = schema(),
        .camera = Camera::Close,
        .formats = {std::make_shared<Sortie>()},
        .parts = Parts::of(scoreTables(), houseRules(), madeUpLevels(), part::Radar{radarCells},
                           part::Designing{&tanksDesignAid()}, prediction()),
    };
}

} // namespace gridfire::tanks
