#include "gamecore/games/arena/scene/GuideExamples.h"

#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Badges.h"

namespace gridfire::arena {
namespace {

/// What a letter of a sketch stands for. A letter that is listed twice stands for two things in one cell.
struct SketchedThing {
    char letter;
    const char* look;
    const char* pose;
    int channel = 0;
    int input = 0;
};

constexpr auto sketchedThings = std::to_array<SketchedThing>({
    {'1', "player", "idle"},  {'@', "bomb", "lit"},        {'*', "flame", "core"},     {'w', "walker", "walk"},
    {'k', "key", "red"},      {'d', "door", "red"},        {'b', "block", "idle"},     {'x', "keg", "idle"},
    {'p', "plate", "off", 1}, {'P', "plate", "on", 1},     {'P', "player", "idle"},    {'s', "switch", "off", 1},
    {'S', "switch", "on", 1}, {'t', "timer", "off", 1},    {'T', "timer", "on", 1},    {'g', "gate", "off", 1},
    {'G', "gate", "on", 1},   {'r', "relay", "off", 2, 1}, {'R', "relay", "on", 2, 1}, {'h', "gate", "off", 2},
    {'H', "gate", "on", 2},   {'q', "plate", "off", 2},    {'n', "nest", "on"},
});

/// These letters stand for the things of a battle. Players face east, which is where the sketches act.
struct SketchedActor {
    char letter;
    const char* look;
    const char* pose;
    int team = 1;
    const char* wornLook = nullptr;
    const char* wornPose = nullptr;
};

constexpr auto sketchedActors = std::to_array<SketchedActor>({
    {'>', "player", "idle"},
    {'2', "player", "idle", 2},
    {'F', "flame", "core"},
    {'F', "player", "idle"},
    {'J', "player", "idle", 1, "mount", "hare"},
    {'M', "player", "idle", 1, "mount", "ram"},
    {'D', "player", "idle", 1, "mount", "toad"},
    {'K', "player", "idle", 1, "crown", "worn"},
    {'V', "player", "ride"},
    {'X', "crosshair", "idle"},
    {'c', "crown", "idle"},
    {'a', "paint", "idle"},
    {'e', "paint", "idle", 2},
    {'A', "paint", "idle", 2},
    {'A', "bomb", "lit"},
    {'O', "bomb", "lit"},
    {'O', "player", "idle"},
    {'i', "pickup", "igniteAll"},
    {'!', "ring", "falling"},
    {'%', "timedWall", "going"},
});

/// These letters stand on a wall.
constexpr std::string_view lettersOnWalls = "V%";
constexpr int sketchRows = 3;

/// Each sketch has three rows of one length. What is no letter of a thing is terrain.
struct ExampleSketches {
    std::string_view look;
    std::string_view before;
    std::string_view after;
    /// It is empty if the sketches serve for all the look's poses.
    std::string_view pose;
};

constexpr auto exampleSketches = std::to_array<ExampleSketches>({
    {"door", "1.k#d#...", "...#1#..."},
    {"block", "..o1bo..o", "..o.1...o"},
    {"keg", "@.x......", "****.**.*"},
    {"plate", "1.p#g#...", "..P#G#..."},
    {"switch", "@.s#g#...", "**S#G#..."},
    {"timer", "1.t#g#...", "..T#G#.1."},
    {"gate", "p1qg#h...", "P.qG#h..."},
    {"relay", "1pr#h#...", ".PR#H#..."},
    {"nest", "....n....", "w...nw.w."},
    {"pickup", "..#...J+....#..", "..#....+J...#..", "hare"},
    {"pickup", "..#..M+...#.", "..#..M....#.", "ram"},
    {"pickup", "..#..D.@..#.", "..#..D....#.", "toad"},
    {"pickup", "####@+++####", "####****####", "pierce"},
    {"pickup", ".#.#O....#.#", ".#.#O@@@.#.#", "line"},
    {"pickup", "..#..>@#....#..", "..#..>.#.@..#..", "punch"},
    {"pickup", "......@1@......", ".....@.1.@.....", "pump"},
    {"pickup", ">i.###.@.", ".>.###***", "igniteAll"},
    {"mode", "#...V.X.#...", "#...V.@.#...", "revenge"},
    {"mode", "##!.........", "####...#..!#", "spiral"},
    {"pickup", ">#.##....", ".#.##...>", "teleport"},
    {"mode", "...@>2...", "*..*F**..", "teams"},
    {"mode", "...#>@.#...#", "...#>.@#...#", "slide"},
    {"crosshair", "#....V.X..#....", "#....V...X#....", "idle"},
    {"ring", "....!1...", "....#1...", "falling"},
    {"timedWall", ".#.>%..#.", ".#.>...#.", "both"},
    {"crown", "...>.c...", ".....K...", "idle"},
    {"paint", "eeeeAe...", "eaeaaa.a.", "idle"},
});

Entity sketchedEntity(const SketchedThing& thing, Cell cell, std::size_t number) {
    Entity entity{static_cast<EntityId>(number), thing.look, thing.pose, centreOf(cell), std::nullopt, 1};
    if (thing.channel > 0) {
        const Decoration badge = badgeOf(LinkType::Role::Sends, thing.channel);
        entity.styling = Styling{.tint = badge.tint, .decorations = {badge}};
        if (thing.input > 0) {
            entity.styling->decorations.push_back(badgeOf(LinkType::Role::Receives, thing.input, inputBadgeLook));
        }
    }
    return entity;
}

Entity sketchedEntity(const SketchedActor& actor, Cell cell, std::size_t number) {
    Entity entity{static_cast<EntityId>(number), actor.look, actor.pose, centreOf(cell), Direction::East, actor.team};
    if (actor.wornLook != nullptr) {
        entity.styling = Styling{.decorations = {{actor.wornLook, actor.wornPose}}};
    }
    return entity;
}

Scene sceneOfSketch(std::string_view sketch) {
    Scene scene{.terrain = Grid<char>({static_cast<int>(sketch.size()) / sketchRows, sketchRows}, symbol::floor)};
    for (const Cell cell : cellsOf(scene.terrain.size())) {
        const char letter = sketch[scene.terrain.indexOf(cell)];
        const std::size_t before = scene.entities.size();
        const auto addFrom = [&](const auto& things) {
            for (const auto& thing : things) {
                if (thing.letter == letter) {
                    scene.entities.push_back(sketchedEntity(thing, cell, scene.entities.size()));
                }
            }
        };
        addFrom(sketchedThings);
        addFrom(sketchedActors);
        const char ground = lettersOnWalls.contains(letter) ? symbol::wall : symbol::floor;
        scene.terrain[cell] = scene.entities.size() == before ? letter : ground;
    }
    return scene;
}

} // namespace

std::vector<Scene> guideExamplesOf(std::string_view look, std::string_view pose) {
    const auto* sketches = std::ranges::find_if(exampleSketches, [&](const ExampleSketches& each) {
        return each.look == look && (each.pose.empty() || each.pose == pose);
    });
    if (sketches == exampleSketches.end()) {
        return {};
    }
    return {sceneOfSketch(sketches->before), sceneOfSketch(sketches->after)};
}

} // namespace gridfire::arena
