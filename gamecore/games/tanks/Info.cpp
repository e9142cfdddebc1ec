#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/motion/Predictor.h"
#include "gamecore/games/tanks/rules/Rules.h"
#include "gamecore/match/format/Coop.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/parts/Radar.h"
#include "gamecore/model/parts/ScoreTables.h"

namespace gridfire::tanks {
namespace {

constexpr int radarCells = 20;

/// All but the start. The editor's palette and the help page say the same of them.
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
    };
}

Schema schema() {
    std::vector<ObjectKind> objects = things();
    objects.insert(objects.begin(), {word::start,
                                     phrase("Tanks", "Start"),
                                     phrase("Tanks", "Where a player begins, and comes back after losing a life."),
                                     {seatProperty(maxSeats)}});
    return {
        .terrain = {{symbol::floor, "floor", phrase("Tanks", "Floor"), phrase("Tanks", "Open ground."), true},
                    {symbol::wall, "wall", phrase("Tanks", "Wall"), phrase("Tanks", "Stops tanks and shells.")}},
        .objects = std::move(objects),
        .options = {versionOption(),
                    difficultyOption(),
                    {word::mazes, phrase("Tanks", "Mazes to clear"), NumberType{1, maxMazes, 1}}},
        .themes = {{word::theme, phrase("Tanks", "Canyon")}},
        .floor = symbol::floor,
        .border = symbol::wall,
        .usualSize = usualSize,
    };
}

std::vector<GuideEntry> guide() {
    std::vector<GuideEntry> entries{
        {"player", "idle", phrase("Tanks", "Your tank"),
         phrase("Tanks", "Drives in eight directions. Hold the fire key to keep shooting, and the second key to keep "
                         "your aim while you drive another way.")},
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
        {"wall", {}, phrase("Tanks", "Wall"), phrase("Tanks", "Stops tanks and shells.")},
    };
    for (const ObjectKind& kind : things()) {
        entries.push_back({kind.id, "idle", kind.label, kind.hint});
    }
    entries.push_back({nameOf(Species::Drone), "dive", phrase("Tanks", "Swarm"),
                       phrase("Tanks", "Gathers in a wedge, and dives one by one. Shoot them as they wait, or step "
                                       "aside and let them crash.")});
    return entries;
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

GameInfo describeTanks() {
    using enum StatSpec::Style;
    return {
        .id = word::game,
        .title = phrase("Tanks", "Tanks"),
        .goal = phrase("Tanks", "Destroy every base before your lives and fuel run out."),
        .rulesVersion = rulesVersion,
        .pacing = Pacing::RealTime,
        .seats = {1, maxSeats},
        .hasSecrets = false,
        .actions = directionsAnd(
            {{fireAction, "fire", phrase("Tanks", "Fire")}, {holdAimAction, "alt", phrase("Tanks", "Hold aim")}}),
        .stats = {{word::lives, phrase("Tanks", "Lives")},
                  {word::fuel, phrase("Tanks", "Fuel"), Gauge, fullGauge, gaugeOf(lowFuel)},
                  {word::score, phrase("Tanks", "Score"), Score},
                  {.id = word::bases, .label = phrase("Tanks", "Bases"), .announcesRise = true},
                  {.id = word::maze, .label = phrase("Tanks", "Maze"), .announcesRise = true}},
        .fates = {{nameOf(Fate::Rammed), phrase("Tanks", "Rammed")},
                  {nameOf(Fate::Shot), phrase("Tanks", "Shot")},
                  {nameOf(Fate::Base), phrase("Tanks", "Hit a base")},
                  {nameOf(Fate::Mine), phrase("Tanks", "Hit a mine")},
                  {nameOf(Fate::Fuel), phrase("Tanks", "Ran dry")},
                  {nameOf(Fate::Quit), phrase("Tanks", "Quit")}},
        .guide = guide(),
        .schema = schema(),
        .camera = Camera::Close,
        .formats = {std::make_shared<Coop>()},
        .parts = Parts::of(part::ScoreTables{word::version}, part::Radar{radarCells}, prediction()),
    };
}

} // namespace gridfire::tanks
