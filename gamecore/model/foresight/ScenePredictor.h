#pragma once

#include "gamecore/model/foresight/Overlay.h"
#include "gamecore/model/foresight/SceneReading.h"
#include "gamecore/model/parts/Prediction.h"

namespace gridfire {

/// Makes the motion that a ScenePredictor reads: the start, whether the round is over, and the game's own fields.
Motion packMotion(const Simulation& round, Seat start, const FieldList& fields);

/// One of the seats of a scene.
struct CastMember {
    /// Its position is on the terrain.
    SeatState shown;
    /// Its seat in the rebuilt state. For an own seat that is its start, which the ids of its entities are made from.
    Seat seat{};
    bool isOwn = false;
};

/// What the predictors of all real-time games share. A game rebuilds a state of its rules from the scene, plays those
/// rules on it, and says what is to be seen of it. There, a seat's team is its number: this class puts the colours
/// right.
class ScenePredictor : public Predictor {
public:
    /// It refuses scenes with more seats, and motions of a later start.
    explicit ScenePredictor(int seatCount) : m_seatCount(seatCount) {}

    void reset(const Scene& newest, const Motions& motions) final;
    void step(const Inputs& inputs) final;
    std::optional<Point> positionOf(Seat seat) const final;
    void layOver(Scene& shown, const PerSeat<std::optional<Point>>& shownAt) const final;

protected:
    /// A character after the steps so far.
    struct Character {
        Point position;
        /// One who is not is shown as the server has it, and only held in its place.
        bool isUp = true;
        std::optional<Direction> glides;
    };

    /// Those that are played at this computer come first.
    std::span<const CastMember> cast() const { return m_cast; }
    auto ownCast() const { return cast() | std::views::take_while(&CastMember::isOwn); }
    /// Returns null if nobody wears them.
    const CastMember* memberInColours(int team) const;
    /// Notes something that happens in the tick that is being played.
    void foretell(Event event) { m_events.push_back({m_tick, std::move(event)}); }

private:
    /// Reads what the game gave to packMotion.
    virtual void readMotion(Archive& archive, Seat start) = 0;
    /// The cast has an own seat, the terrain has the size of a level, and the tick is no later than lastForeseenTick.
    virtual void rebuild(const Scene& newest) = 0;
    virtual void playTickAhead(const Inputs& byStart) = 0;

    virtual Character characterOf(Seat start) const = 0;
    /// The ids of the entities and marks that make up a character. The first is the seat's `character`.
    virtual std::vector<EntityId> idsOfCharacter(Seat start) const = 0;
    /// Takes out of the scene whatever is foreseen, apart from the characters, and returns all that is, with them.
    virtual std::vector<Foreseen> foresee(Scene& shown) const = 0;
    /// For a game whose round leads from one place to the next. Nothing is laid over a scene of another place.
    virtual int placeOf(const Scene& /*scene*/) const { return 0; }

    void castOwnSeats(const Scene& newest, const Motions& motions);
    void castOthers(const Scene& newest);
    int coloursOf(int team) const;
    void showCharacter(Scene& shown, std::vector<Foreseen>& things, const CastMember& member,
                       std::optional<Point> shownAt) const;

    int m_seatCount;
    std::vector<CastMember> m_cast;
    Size m_size;
    int m_place = 0;
    int m_tick = 0;
    bool m_isOver = false;
    std::vector<ForeseenEvent> m_events;
    /// It remembers what has been shown, which is no part of what is foreseen, and so outlasts a reset.
    mutable Overlay m_overlay;
};

/// A game's part::Prediction. `Notes::of` makes the game's own part of a motion from a state and a start.
template <typename Round, typename Notes, typename GamePredictor>
part::Prediction predictionBy() {
    return {[](const Simulation& round, Seat start) {
                Notes notes = Notes::of(dynamic_cast<const Round&>(round).state(), start);
                return packMotion(round, start, [&](Archive& archive) { notes.fields(archive); });
            },
            []() -> std::unique_ptr<Predictor> { return std::make_unique<GamePredictor>(); }};
}

} // namespace gridfire
