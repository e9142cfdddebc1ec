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

/// Each sketch has three rows of three cells. What is no letter of a thing is terrain.
struct ExampleSketches {
    std::string_view look;
    std::string_view before;
    std::string_view after;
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

Scene sceneOfSketch(std::string_view sketch) {
    Scene scene{.terrain = Grid<char>({3, 3}, symbol::floor)};
    for (const Cell cell : cellsOf(scene.terrain.size())) {
        const char letter = sketch[scene.terrain.indexOf(cell)];
        const std::size_t before = scene.entities.size();
        for (const SketchedThing& thing : sketchedThings) {
            if (thing.letter == letter) {
                scene.entities.push_back(sketchedEntity(thing, cell, scene.entities.size()));
            }
        }
        scene.terrain[cell] = scene.entities.size() == before ? letter : symbol::floor;
    }
    return scene;
}

} // namespace

std::vector<Scene> guideExamplesOf(std::string_view look) {
    const auto* sketches = std::ranges::find(exampleSketches, look, &ExampleSketches::look);
    if (sketches == exampleSketches.end()) {
        return {};
    }
    return {sceneOfSketch(sketches->before), sceneOfSketch(sketches->after)};
}

} // namespace gridfire::arena
