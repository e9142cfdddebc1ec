#pragma once

#include "gamecore/model/Scene.h"

#include <deque>

/// Play on a slow line. docs/prediction.md says how these pieces work together.
///
/// A server tick is one step of a hosted match, counted from its start through all rounds and countdowns. The count
/// stands still whenever the match does.
namespace gridfire::net {

/// This is far from overflowing when ticks are added and subtracted.
inline constexpr int maxServerTick = 1 << 30;
/// An input that names a tick further ahead is played this far ahead.
inline constexpr int maxTicksAhead = ticksPerSecond;
/// A press that comes later than this would only surprise its player.
inline constexpr int staleTicks = ticksPerSecond / 3;

/// When an input is to be played.
struct Stamp {
    int serverTick = 0;
    /// It counts the seat's stamped inputs, from 1.
    int number = 0;

    bool operator==(const Stamp&) const = default;
};

struct SeatInput {
    Seat seat{};
    /// Without `quits`.
    Input input;
    /// Without one, it is played at once.
    std::optional<Stamp> stamp;
};

/// Says that a stamped input has been played, with all those before it.
struct Receipt {
    int number = 0;
    /// By how many ticks it came early. It is negative if it came late.
    int spareTicks = 0;

    bool operator==(const Receipt&) const = default;
};

/// Turns what one seat has sent into one input for each tick. The server plays by it, and a client foresees by it.
/// Inputs keep their order, and presses that come in a burst are played one after the other.
class InputQueue {
public:
    InputQueue() = default;
    /// `stopAction` is that of a game in which a direction lasts. `lastTick` has been played already.
    explicit InputQueue(std::optional<Action> stopAction, int lastTick = 0, ActionSet held = {});

    /// Plays the input at the tick of its stamp. If it is late or has no stamp, it is played as soon as possible.
    void add(const Input& input, std::optional<Stamp> stamp = {});
    /// Adds an input whose moment has gone. Only what it holds counts, and the last steering where a direction lasts.
    void addStale(const Input& input) { addStale(input, {}); }

    /// Call this once in every tick.
    Input take();
    /// Returns the receipt for the last stamped input that was taken.
    std::optional<Receipt> receipt() const { return m_receipt; }

    /// Only what is held stays.
    void forgetPresses();
    /// Forgets all, and stops the character.
    void letGo();
    /// The character of a silent seat stands still. Afterwards it goes on as its keys then say.
    void setSilent(bool isSilent) { m_isSilent = isSilent; }
    bool isSilent() const { return m_isSilent; }

private:
    struct Entry {
        int tick = 0;
        Input input;
        std::optional<Receipt> receipt;
        bool isStale = false;
    };

    void addStale(const Input& input, std::optional<Receipt> receipt);
    void append(Entry entry);
    Input takeAsSent();

    std::optional<Action> m_stopAction;
    /// The ticks rise from each to the next, which also bounds their number.
    std::deque<Entry> m_waiting;
    int m_lastTick = 0;
    ActionSet m_held;
    ActionSet m_lastSteering;
    std::optional<Receipt> m_receipt;
    bool m_isSilent = false;
    bool m_wasSilent = false;
};

/// Returns those of the presses that set or end a lasting direction, which are none without a `stopAction`.
ActionSet steeringIn(ActionSet pressed, std::optional<Action> stopAction);

} // namespace gridfire::net
