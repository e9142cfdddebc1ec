#include "gamecore/games/arena/motion/Predictor.h"

#include "gamecore/games/arena/motion/Rebuilder.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/scene/Entities.h"

namespace gridfire::arena {
namespace {

bool isShownAhead(const Entity& entity) {
    constexpr auto looks = std::to_array<std::string_view>(
        {"bomb", "flame", "obstacle", word::keg, word::pickup, word::gem, word::key, word::door, word::block});
    return std::ranges::count(looks, entity.look) > 0;
}

bool isForetold(Happening::Kind kind) {
    using enum Happening::Kind;
    constexpr std::array confirmedFirst{PlayerDied, PlayerFell, MonsterDied, MonsterHurt,
                                        NestBurnt,  HeartLost,  Dismounted,  Struck};
    return std::ranges::count(confirmedFirst, kind) == 0;
}

/// Devices keep the server's entities, which have their badges, and take only the state.
void showDevices(Scene& shown, const Scene& ahead) {
    std::map<EntityId, const Entity*> devices;
    for (const Entity& entity : ahead.entities) {
        if (entity.pose == "on" || entity.pose == "off") {
            devices[entity.id] = &entity;
        }
    }
    for (Entity& entity : shown.entities) {
        if (const auto found = devices.find(entity.id); found != devices.end() && entity.look != devices::word::nest) {
            entity.pose = found->second->pose;
            entity.traits = found->second->traits;
        }
    }
}

class ArenaPredictor final : public ScenePredictor {
public:
    ArenaPredictor() : ScenePredictor(maxSeats) {}

private:
    void readMotion(Archive& archive, Seat start) override {
        m_notes[start] = {};
        m_notes[start].fields(archive);
    }
    void rebuild(const Scene& newest) override { m_state = m_rebuilder.rebuild(newest, cast(), m_notes); }

    void playTickAhead(const Inputs& byStart) override {
        ++m_state.tick;
        m_state.happenings.clear();
        playTick(m_state, byStart);
        // This state lacks the rivals and the goal, so its verdict means nothing.
        m_state.outcome = {};
        m_state.endsAt = never;
        for (const Happening& happening : m_state.happenings) {
            if (isForetold(happening.kind)) {
                foretell(eventOf(m_state, happening));
            }
        }
    }

    Character characterOf(Seat start) const override {
        const Player& player = *m_state.playerAt(start);
        return {player.position, player.isAlive()};
    }

    std::vector<EntityId> idsOfCharacter(Seat start) const override {
        return {entityIdOf(Family::Player, indexOf(start))};
    }

    std::vector<Foreseen> foresee(Scene& shown) const override {
        Scene ahead = sceneOf(m_state, {});
        std::erase_if(shown.entities, isShownAhead);
        std::erase_if(shown.marks, [&](const Entity& mark) {
            const bool isWalledUp = mark.look == word::ring && m_state.tileAt(mark.position.cell()).ground >=
                                                                   (mark.until ? Ground::Wall : Ground::Rim);
            return isWalledUp || isShownAhead(mark);
        });
        showDevices(shown, ahead);
        shown.terrain = std::move(ahead.terrain);
        std::vector<Foreseen> things;
        for (Entity& entity : ahead.entities) {
            if (entity.look == "player" || isShownAhead(entity)) {
                const std::optional<Birth> birth = birthOf(entity);
                things.push_back({.entity = std::move(entity), .birth = birth});
            }
        }
        for (Entity& mark : ahead.marks | std::views::filter(isShownAhead)) {
            things.push_back({std::move(mark), true});
        }
        return things;
    }

    std::optional<Birth> birthOf(const Entity& entity) const {
        const auto bomb = std::ranges::find(m_state.bombs, numberIn(entity.id), &Bomb::id);
        const Player* owner =
            entity.look == "bomb" && bomb != m_state.bombs.end() ? m_state.playerAt(bomb->owner) : nullptr;
        return owner != nullptr ? std::optional(Birth{owner->seat, entity.since}) : std::nullopt;
    }

    PerSeat<Notes> m_notes;
    Rebuilder m_rebuilder;
    State m_state;
};

} // namespace

part::Prediction prediction() {
    return predictionBy<Round, Notes, ArenaPredictor>();
}

} // namespace gridfire::arena
