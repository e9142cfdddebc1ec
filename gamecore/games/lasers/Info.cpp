#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/lasers/Scenes.h"
#include "gamecore/games/lasers/puzzle/Prover.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/parts/BoardGame.h"
#include "gamecore/model/parts/BorrowedTunes.h"
#include "gamecore/model/parts/DrawRule.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/model/parts/Turns.h"

namespace gridfire::lasers {
namespace {

using enum Direction;

constexpr Size exampleSize{3, 3};
constexpr Cell middle{1, 1};

Phrase lessonOf(Kind kind) {
    const std::array lessons{
        phrase("Lasers", "Whoever's pharaoh is hit, from any side, loses. Even if it was their own beam."),
        phrase("Lasers", "Fires after each of your moves, like it or not. It stays in its corner, where it can turn, "
                         "and no beam harms it."),
        phrase("Lasers", "A mirror on both sides, so it cannot be destroyed. It may swap places with a pyramid or an "
                         "anubis beside it."),
        phrase("Lasers", "Its mirror bends the beam. A beam on either of its other two sides destroys it."),
        phrase("Lasers", "Its shield stops the beam. A beam on any other side destroys it.")};
    return lessons[static_cast<std::size_t>(kind) - 1];
}

PropertySpec facingOf(Kind kind) {
    const std::array ways{phrase("Lasers", "North"), phrase("Lasers", "East"), phrase("Lasers", "South"),
                          phrase("Lasers", "West")};
    const std::array corners{phrase("Lasers", "North-east"), phrase("Lasers", "South-east"),
                             phrase("Lasers", "South-west"), phrase("Lasers", "North-west")};
    KeywordType type{.unsetLabel = phrase("Lasers", "The other side")};
    for (const Direction facing : allDirections) {
        const std::string name = facingName(kind, facing);
        type.keywords.push_back({name, (name.size() > 1 ? corners : ways)[static_cast<std::size_t>(facing)]});
    }
    return {.key = word::facing,
            .label = phrase("Lasers", "Facing"),
            .type = std::move(type),
            .required = kind != Kind::Pharaoh,
            .isFacing = true};
}

Schema schema() {
    Schema made{.terrain = {{'.', "floor", phrase("Lasers", "Square"), {}, true},
                            {'r', nameOf(Side::Red), phrase("Lasers", "Red's square"), {}, true},
                            {'s', nameOf(Side::Silver), phrase("Lasers", "Silver's square"), {}, true}},
                .themes = {{"temple", phrase("Lasers", "Temple")},
                           {"oasis", phrase("Lasers", "Oasis")},
                           {"dunes", phrase("Lasers", "Dunes")},
                           {"tomb", phrase("Lasers", "Tomb")},
                           {"stars", phrase("Lasers", "Starlight")}},
                .floor = '.',
                .border = '.',
                .usualSize = boardSize,
                .minSize = boardSize,
                .maxSize = boardSize,
                .board = boardTerrain(),
                .symmetry = Symmetry::HalfTurn};
    const PropertySpec side{
        .key = word::side,
        .label = phrase("Lasers", "Side"),
        .type = KeywordType{{{nameOf(Side::Silver), labelOf(Side::Silver)}, {nameOf(Side::Red), labelOf(Side::Red)}}},
        .required = true,
        .isSide = true};
    for (const Kind kind : allKinds) {
        made.objects.push_back({nameOf(kind), labelOf(kind), lessonOf(kind), {side, facingOf(kind)}});
    }
    made.options.push_back(
        {.key = word::winIn,
         .label = phrase("Lasers", "Puzzle: win in"),
         .type = NumberType{0, Prover::maxMoves, 0},
         .hint = phrase("Lasers", "The moves in which Silver must win against the best defence. With 0, the level is a "
                                  "setup for two players.")});
    return made;
}

part::HouseRules clockRules() {
    constexpr int maxMinutes = 60;
    constexpr int maxIncrement = 60;
    const auto preset = [](const char* id, Phrase label, int minutes, int increment) {
        return part::HouseRules::Preset{
            id,
            std::move(label),
            phrase("Lasers", "%1 minutes for each side, and %2 seconds more for each move").arg(minutes).arg(increment),
            {{word::clockMinutes, minutes}, {word::incrementSeconds, increment}}};
    };
    return {
        .options = {{.key = word::clockMinutes,
                     .label = phrase("Lasers", "Minutes on the clock"),
                     .type = NumberType{0, maxMinutes, 0},
                     .hint = phrase("Lasers", "The time of each side. Whoever runs out of it loses. 0 is no clock.")},
                    {.key = word::incrementSeconds,
                     .label = phrase("Lasers", "Seconds added per move"),
                     .type = NumberType{0, maxIncrement, 0},
                     .hint = phrase("Lasers", "If there is a clock, each move adds this to its side's time.")}},
        .presets = {{"untimed", phrase("Lasers", "No clock"), phrase("Lasers", "Think for as long as you like")},
                    preset("blitz", phrase("Lasers", "Blitz"), 3, 2),
                    preset("rapid", phrase("Lasers", "Rapid"), 10, 5),
                    preset("long", phrase("Lasers", "Long"), 30, 20)}};
}

Scene emptyExample() {
    return {.terrain = Grid<char>(exampleSize, '.')};
}

void add(Scene& scene, Piece piece, Cell cell) {
    scene.entities.push_back(entityOf(piece, cell, static_cast<int>(scene.entities.size())));
}

/// Red fires at a silver piece from the west. The rules themselves say what comes of it.
Scene shotAt(Kind kind, Direction facing) {
    const Piece piece(kind, Side::Silver, facing);
    Scene scene = emptyExample();
    add(scene, {Kind::Sphinx, Side::Red, East}, middle.next(West));
    add(scene, piece, middle);
    Beam& beam = scene.parts.edit<part::Beams>().all.emplace_back(look::beam, teamOf(Side::Red), middle.next(West),
                                                                  std::vector{East});
    if (const Reaction reaction = reactionOf(piece, East); reaction <= Reaction::West) {
        beam.ways.insert(beam.ways.end(), 2, static_cast<Direction>(reaction));
    } else {
        beam.end = reaction == Reaction::Absorbs ? Beam::End::Absorbed : Beam::End::Destroys;
    }
    return scene;
}

Scene firing(Direction way) {
    constexpr Cell corner{2, 2};
    Scene scene = emptyExample();
    add(scene, {Kind::Sphinx, Side::Silver, way}, corner);
    scene.parts.edit<part::Beams>().all.emplace_back(look::beam, teamOf(Side::Silver), corner,
                                                     std::vector(exampleSize.width, way));
    return scene;
}

/// Where a piece in the middle can go, with red's squares on the left or with pyramids beside it.
Scene stepsOf(Kind kind, bool isAtEdge) {
    Scene scene = emptyExample();
    add(scene, {kind, Side::Silver, North}, middle);
    for (const Cell cell : cellsOf(exampleSize)) {
        const bool isSwap = kind == Kind::Scarab && cell.y == middle.y && cell != middle;
        if (isSwap) {
            add(scene, {Kind::Pyramid, cell.x == 0 ? Side::Red : Side::Silver, South}, cell);
        }
        if (isAtEdge && cell.x == 0) {
            scene.terrain[cell] = 'r';
            continue;
        }
        const char* free = cell == middle ? choicePose::picked : choicePose::step;
        scene.marks.emplace_back(static_cast<EntityId>(scene.marks.size()), choiceLook,
                                 isSwap ? choicePose::swap : free, centreOf(cell));
    }
    return scene;
}

std::vector<GuideEntry> guide() {
    const auto entry = [](Kind kind, std::vector<Scene> examples) {
        return GuideEntry{nameOf(kind), "idle", labelOf(kind), lessonOf(kind), std::move(examples)};
    };
    return {
        {nameOf(Kind::Pyramid),
         "idle",
         phrase("Lasers", "A turn"),
         phrase("Lasers", "Step one piece to a free square beside it, or give it a quarter turn. The marked squares "
                          "are for their own side only. The same position three times is a draw."),
         {stepsOf(Kind::Pyramid, false), stepsOf(Kind::Pyramid, true)}},
        entry(Kind::Sphinx, {firing(North), firing(West)}),
        entry(Kind::Pharaoh, {shotAt(Kind::Pharaoh, South)}),
        entry(Kind::Pyramid, {shotAt(Kind::Pyramid, West), shotAt(Kind::Pyramid, East)}),
        entry(Kind::Scarab, {shotAt(Kind::Scarab, North), stepsOf(Kind::Scarab, false)}),
        entry(Kind::Anubis, {shotAt(Kind::Anubis, West), shotAt(Kind::Anubis, South)}),
        {nameOf(Side::Silver),
         {},
         phrase("Lasers", "Silver's square"),
         phrase("Lasers", "Only Silver's pieces may stand here.")},
        {nameOf(Side::Red),
         {},
         phrase("Lasers", "Red's square"),
         phrase("Lasers", "Only Red's pieces may stand here.")}};
}

} // namespace

Phrase labelOf(Kind kind) {
    const std::array labels{phrase("Lasers", "Pharaoh"), phrase("Lasers", "Sphinx"), phrase("Lasers", "Scarab"),
                            phrase("Lasers", "Pyramid"), phrase("Lasers", "Anubis")};
    return labels[static_cast<std::size_t>(kind) - 1];
}

Phrase labelOf(Side side) {
    return side == Side::Silver ? phrase("Lasers", "Silver") : phrase("Lasers", "Red");
}

GameInfo describeLasers() {
    return {.id = word::game,
            .title = phrase("Lasers", "Lasers"),
            .goal = phrase("Lasers", "Move the mirrors until a beam hits the other side's pharaoh."),
            .pacing = Pacing::OnInput,
            .seats = {2, 2},
            .hasSecrets = false,
            .actions = directionsAnd({{Action::Primary, "pick", phrase("Lasers", "Pick")},
                                      {Action::Secondary, "anticlockwise", phrase("Lasers", "Turn left")},
                                      {Action::Use, "clockwise", phrase("Lasers", "Turn right")}}),
            .stats = {{nameOf(Kind::Pyramid), phrase("Lasers", "Pyramids")},
                      {nameOf(Kind::Anubis), phrase("Lasers", "Anubises")},
                      {boardStat::clock, phrase("Lasers", "Clock"), StatSpec::Style::Unshown},
                      {boardStat::movesLeft, phrase("Lasers", "Moves left"), StatSpec::Style::Unshown}},
            .fates = {{fate::ownBeam, phrase("Lasers", "Own beam")},
                      {fate::otherBeam, phrase("Lasers", "Hit")},
                      {fate::resigned, phrase("Lasers", "Resigned")},
                      {fate::outOfTime, phrase("Lasers", "Out of time")}},
            .guide = guide(),
            .schema = schema(),
            .camera = Camera::Board,
            // One game of a board game is long enough for a match.
            .formats = versusFormats(1),
            .parts = Parts::of(part::BorrowedTunes{{"oasis", "dunes", "tomb", "stars"}},
                               part::Teams{{labelOf(Side::Silver), labelOf(Side::Red)}},
                               part::DrawRule{phrase("Lasers", "The same position has arisen for the third time.")},
                               part::BoardGame{sceneAfter}, clockRules())};
}

} // namespace gridfire::lasers
