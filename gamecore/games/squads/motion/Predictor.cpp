#include "gamecore/games/squads/motion/Predictor.h"

#include "gamecore/base/Motion.h"
#include "gamecore/games/squads/rules/Items.h"
#include "gamecore/games/squads/rules/Round.h"
#include "gamecore/model/foresight/MotionFields.h"
#include "gamecore/model/foresight/ScenePredictor.h"

namespace gridfire::squads {
namespace {

/// Nobody drops more bombs than this in the ticks that are foreseen.
constexpr int maxForeseenCarried = 1000;

/// One player's motion. It stays the same from step to step, since the glide in the scene shows when the last one was.
struct Notes {
    static Notes of(const State& state, Seat seat) {
        const Player& player = state.playerOf(seat);
        return {player.course, player.isGoing, player.owesStep, player.isTap,
                player.restedAt == player.steppedAt + stepTicks ? 0 : player.restedAt};
    }

    void fields(Archive& archive) {
        archive.field("course", course);
        flagsField(archive, "flags", isGoing, owesStep, isTap);
        tickField(archive, "restedAt", restedAt);
    }

    Direction course = Direction::South;
    bool isGoing = false;
    bool owesStep = false;
    bool isTap = false;
    /// It is 0 unless the player last lit or defused a bomb in place of a step.
    int restedAt = 0;
};

Player playerShownAs(const Scene& scene, const CastMember& member) {
    const SeatState& shown = member.shown;
    Player player{.seat = member.seat,
                  .team = numberOf(member.seat),
                  .cell = scene.terrain.contains(shown.cell()) ? shown.cell() : shown.position.cell(),
                  .fate = Fate::Quit,
                  .facing = shown.glides.value_or(Direction::South)};
    player.course = player.facing;
    if (const Entity* body = findEntity(scene.entities, shown.character)) {
        player.fate = Fate::Alive;
        player.isGoing = body->pose == "walk";
        player.hurtAt = statusEnd(*body, "hurt") - hurtTicks;
    }
    if (player.isGoing) {
        const int ticksLeft = (centreOf(player.cell) - shown.position).reach() * stepTicks / unitsPerCell;
        player.steppedAt = scene.tick + std::min(ticksLeft, stepTicks - 1) + 1 - stepTicks;
    }
    player.restedAt = player.steppedAt + stepTicks;
    return player;
}

void addOwnKnowledge(Player& player, const SeatState& shown, const Notes& notes) {
    player.capacity = statWithin(shown.stats, "capacity", 0, maxForeseenCarried);
    player.skill = statWithin(shown.stats, "skill", -maxStat, maxStat);
    player.carried.resize(statWithin(shown.stats, "carried", 0, maxForeseenCarried));
    player.course = notes.course;
    player.isGoing = notes.isGoing;
    player.owesStep = notes.owesStep;
    player.isTap = notes.isTap;
    player.restedAt = std::max(player.restedAt, notes.restedAt);
}

bool liesUnlit(const Entity& entity) {
    return entity.look == "item" || entity.look == "unlit";
}

/// The state has all players. Those of other computers are taken to keep their course.
class SquadsPredictor final : public ScenePredictor {
public:
    SquadsPredictor() : ScenePredictor(maxSeats), m_state({.level = Level()}) {}

private:
    void readMotion(Archive& archive, Seat start) override { m_notes[start].fields(archive); }

    void rebuild(const Scene& newest) override {
        m_state.tick = newest.tick;
        m_state.terrain = newest.terrain;
        m_state.tiles = Grid<Tile>(newest.terrain.size());
        m_state.spawnIndex = Grid<int>(newest.terrain.size(), -1);
        m_state.litCells.clear();
        m_state.players.clear();
        for (const CastMember& member : cast()) {
            Player& player = m_state.players.emplace_back(playerShownAs(newest, member));
            if (member.isOwn) {
                addOwnKnowledge(player, member.shown, m_notes[member.seat]);
            }
        }
        for (const Entity& entity : onTerrain(newest, newest.entities)) {
            readThing(entity);
        }
        m_tilesOfNewest = m_state.tiles;
        m_touched.clear();
    }

    void readThing(const Entity& entity) {
        const Cell cell = entity.position.cell();
        Tile& tile = m_state.tiles[cell];
        if (tile.holds != Tile::Holds::Nothing) {
            return;
        }
        if (entity.look == "item") {
            // What it is stays a secret, and this one does nothing to a step.
            tile = {.holds = Tile::Holds::Mystery, .item = Item::ShieldsUp};
        } else if (entity.look == "unlit") {
            tile.holds = Tile::Holds::UnlitBomb;
        } else if (const CastMember* owner = entity.look == "bomb" ? memberInColours(entity.team) : nullptr) {
            lightBomb(m_state, cell, owner->seat);
            tile.litAt = boundedTick(entity.since);
        }
    }

    void playTickAhead(const Inputs& byStart) override {
        ++m_state.tick;
        m_state.happenings.clear();
        for (Player& player : ownPlayers() | std::views::filter(&Player::isAlive)) {
            obey(m_state, player, byStart[player.seat]);
        }
        takeSteps(m_state);
        for (const Player& player : ownPlayers()) {
            m_touched.push_back(player.cell);
        }
        for (const Happening& happening : m_state.happenings) {
            const bool isOwn = std::ranges::count(ownPlayers(), happening.cell, &Player::cell) > 0;
            if (happening.kind == Happening::Kind::Defuse || (happening.kind == Happening::Kind::Sparkle && isOwn)) {
                foretell(eventOf(happening));
            }
        }
        // A bomb whose fuse ends is out of the way, however far its blast goes.
        for (const Cell cell : std::vector(m_state.litCells)) {
            if (m_state.tick >= m_state.tiles[cell].litAt + fuseTicks) {
                clearCell(m_state, cell);
            }
        }
    }

    std::span<Player> ownPlayers() { return std::span(m_state.players).first(std::ranges::distance(ownCast())); }

    Character characterOf(Seat start) const override {
        const Player& player = m_state.playerOf(start);
        return {squads::positionOf(m_state, player), player.isAlive(), player.facing};
    }

    std::vector<EntityId> idsOfCharacter(Seat start) const override { return {idOfPlayer(start)}; }

    /// A thing's id follows from its cell, so the server's copy takes over by itself.
    std::vector<Foreseen> foresee(Scene& shown) const override {
        std::vector<Foreseen> things;
        Grid<char> isTakenOver(shown.terrain.size());
        for (Entity& entity : sceneOf(m_state, {}).entities) {
            if (entity.look != "player") {
                isTakenOver[entity.position.cell()] = 1;
                things.push_back({std::move(entity)});
            } else if (std::ranges::any_of(ownCast(),
                                           [&](const CastMember& own) { return idOfPlayer(own.seat) == entity.id; })) {
                things.push_back({std::move(entity)});
            }
        }
        std::erase_if(shown.entities, [&](const Entity& entity) {
            if (!isOnTerrain(shown, entity.position) || (entity.look != "bomb" && !liesUnlit(entity))) {
                return false;
            }
            if (isTakenOver[entity.position.cell()] == 0 && isStillShown(entity)) {
                things.push_back({entity});
            }
            return true;
        });
        return things;
    }

    /// Of what is gone by the foreseen tick, a lit bomb stays until its blast is shown, and an item until the player of
    /// another computer is shown to take it.
    bool isStillShown(const Entity& entity) const {
        const Cell cell = entity.position.cell();
        return !liesUnlit(entity) ||
               (m_tilesOfNewest[cell].holds != Tile::Holds::Nothing && std::ranges::count(m_touched, cell) == 0);
    }

    PerSeat<Notes> m_notes;
    State m_state;
    Grid<Tile> m_tilesOfNewest;
    /// The cells that the own players have stood on since the reset.
    std::vector<Cell> m_touched;
};

} // namespace

part::Prediction prediction() {
    return predictionBy<Round, Notes, SquadsPredictor>();
}

} // namespace gridfire::squads
