#pragma once

#include "gamecore/model/Simulation.h"

#include <memory>

namespace gridfire {

/// What a game's movement needs to know of one seat beyond the scene, such as the order in which its keys went down.
/// Only the game reads these bytes. They hold nothing that the seat's player may not know. They change when a key does
/// or something happens to the player, and not as time passes, so a server sends them only when they have changed.
using Motion = std::string;
inline constexpr int maxMotionBytes = 512;

/// The seats that are played at this computer have one, and the others have none.
using Motions = PerSeat<Motion>;

/// Plays one computer's characters ahead of the server, by the game's own rules. It needs no level and no seed, and
/// one serves a whole match. Scenes and motions may be any rubbish: a seat whose motion makes no sense is not foreseen.
///
/// In each tick, a client resets it to the newest scene, steps it with the inputs that the server has yet to play, and
/// lays it over the scene that is to be shown. All seats are numbered as in the scenes.
class Predictor {
public:
    virtual ~Predictor() = default;

    /// Forgets all, and starts from this scene and the motions of the same tick.
    virtual void reset(const Scene& newest, const Motions& motions) = 0;

    /// Plays one tick. The inputs of the seats that are not foreseen are ignored.
    virtual void step(const Inputs& inputs) = 0;

    /// Where the seat's character is after the steps so far, or where it fell. None if the seat is not foreseen.
    virtual std::optional<Point> positionOf(Seat seat) const = 0;

    /// Puts what is foreseen into a scene of the same round, which is no newer than that of the reset: the characters,
    /// their seats' positions, and what they have put or fired. The scene keeps its tick, and the times of what is put
    /// into it are moved back to suit.
    ///
    /// Such a thing stays ahead with its owner for as long as it lasts, under one id, and the server's copy is taken
    /// out. So it is never seen twice, and does not jump back. Nobody's death is foreseen.
    ///
    /// A character that has a place in `shownAt` is put there instead, so that a client can smooth its corrections.
    virtual void layOver(Scene& shown, const PerSeat<std::optional<Point>>& shownAt) const = 0;
};

namespace part {

/// The part of a real-time game whose clients move their own characters at once. Both functions are set.
struct Prediction {
    /// The round is the game's own, and `start` is one of its seats. For a match, see gamecore/match/Motion.h.
    Motion (*motionOf)(const Simulation& round, Seat start) = nullptr;
    std::unique_ptr<Predictor> (*makePredictor)() = nullptr;
};

} // namespace part
} // namespace gridfire
