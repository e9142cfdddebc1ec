#include "gamecore/games/lasers/Scenes.h"

#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/games/lasers/rules/Round.h"
#include "gamecore/model/parts/BoardGame.h"

namespace gridfire::lasers {
namespace {

/// Above the ids of all other marks.
constexpr int firstLabelId = 1000;

Choice::Gesture gestureOf(Move move) {
    using enum Choice::Gesture;
    if (!move.isTurn()) {
        return Move;
    }
    return move.isClockwise() ? TurnClockwise : TurnAnticlockwise;
}

} // namespace

Entity entityOf(Piece piece, Cell cell, int id) {
    Entity entity{.id = static_cast<EntityId>(id),
                  .look = nameOf(piece.kind()),
                  .pose = "idle",
                  .position = centreOf(cell),
                  .facing = piece.facing(),
                  .team = teamOf(piece.side())};
    const Properties properties = objectOf(piece, cell).properties;
    for (const char* key : {word::side, word::facing}) {
        entity.traits.push_back({key, propertyOr<std::string>(properties, key, {})});
    }
    return entity;
}

std::vector<Entity> piecesOf(const Position& position, const std::array<Square, squareCount>& ids) {
    std::vector<Entity> pieces;
    for (const Cell cell : cellsOf(boardSize)) {
        if (const Piece piece = position.at(squareOf(cell)); !piece.isNone()) {
            pieces.push_back(entityOf(piece, cell, ids[squareOf(cell)]));
        }
    }
    std::ranges::sort(pieces, {}, &Entity::id);
    return pieces;
}

std::vector<Entity> labels() {
    std::vector<Entity> marks;
    const auto add = [&](const char* look, char sign, Cell cell) {
        marks.emplace_back(static_cast<EntityId>(firstLabelId + marks.size()), look, std::string(1, sign),
                           centreOf(cell));
    };
    for (const Cell cell : cellsOf(boardSize)) {
        if (cell.y == boardSize.height - 1) {
            add(edgeLook::column, nameOf(cell).front(), cell);
        }
        if (cell.x == 0) {
            add(edgeLook::row, nameOf(cell).back(), cell);
        }
    }
    return marks;
}

Position beforeBlow(Position after, const Turn& turn) {
    if (!turn.taken.isNone()) {
        after.put(turn.beamEnd, turn.taken);
    }
    return after;
}

Beam beamOf(const Position& position, Side side, const char* look) {
    Beam beam{look, teamOf(side), cornerOf(side)};
    const Shot shot = position.traceBeamOf(side, [&](Square, Direction way) { beam.ways.push_back(way); });
    if (shot.reaction != Reaction::LetsOut) {
        beam.end = shot.reaction == Reaction::Absorbs ? Beam::End::Absorbed : Beam::End::Destroys;
    }
    return beam;
}

std::vector<Choice> choicesIn(const Position& position) {
    std::vector<Choice> choices;
    for (int number = 0; number < Move::numberCount; ++number) {
        if (const Move move = Move::numbered(number); position.isLegal(move)) {
            Position after = position;
            const Turn turn = after.play(move);
            choices.push_back({static_cast<ChoiceId>(number), seatOf(position.mover()), nameOf(move),
                               cellOf(move.from()), cellOf(move.to()), gestureOf(move),
                               beamOf(beforeBlow(after, turn), position.mover(), look::aim),
                               beamOf(after, after.mover(), look::aim)});
        }
    }
    return choices;
}

std::optional<Scene> sceneAfter(const Level& level, std::span<const PastMove> moves) {
    if (const Problems problems = checkLevel(level); firstError(problems) != nullptr) {
        return std::nullopt;
    }
    Round round(positionOf(level));
    for (const PastMove& move : moves) {
        if (round.outcome().isOver() || !round.position().isLegal(Move::numbered(static_cast<int>(move.id)))) {
            return std::nullopt;
        }
        Inputs inputs;
        inputs[seatOf(round.position().mover())].choice = move.id;
        round.step(inputs);
    }
    Scene scene = round.scene({});
    scene.parts.edit<part::Turns>().choices.clear();
    return scene;
}

Scene previewOf(const Level& level) {
    Scene scene{.terrain = level.terrain};
    for (const LevelObject& object : level.objects) {
        if (level.terrain.contains(object.at)) {
            scene.entities.push_back(entityOf(pieceOf(object), object.at, static_cast<int>(scene.entities.size())));
        }
    }
    if (level.terrain.size() == boardSize) {
        scene.marks = labels();
        const Position position = positionOf(level);
        for (const Side side : bothSides) {
            if (const Piece piece = position.at(squareOf(cornerOf(side)));
                piece.kind() == Kind::Sphinx && piece.side() == side) {
                scene.parts.edit<part::Beams>().all.push_back(beamOf(position, side, look::aim));
            }
        }
    }
    return scene;
}

} // namespace gridfire::lasers
