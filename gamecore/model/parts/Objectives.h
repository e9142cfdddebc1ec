#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire {

/// Something that the players have taken on within a round, such as a quest.
struct Objective {
    /// Stored by number: append only.
    enum class State : std::uint8_t { Open, Met, Failed };

    /// A pose of the look `figure`.
    std::string emblem;
    /// One of the game's part::Sayings, and its %1.
    std::string saying;
    int number = 0;
    /// How far they have come. There is nothing to count if `total` is 0.
    int done = 0;
    int total = 0;
    /// The tick at which time is up, if there is a limit.
    std::optional<int> until;
    State state = State::Open;

    bool operator==(const Objective&) const = default;
};

/// How a boss stands.
struct BossState {
    /// One of the bosses of the game's part::Glossary, or else the name that a designer has given it.
    std::string name;
    int health = 0;
    int maxHealth = 1;
    /// It counts from 1.
    int phase = 1;
    int phaseCount = 1;

    bool operator==(const BossState&) const = default;
};

namespace part {

/// A part of a scene. The most urgent objective comes first.
struct Objectives {
    std::vector<Objective> all;

    bool operator==(const Objectives&) const = default;
};

/// The part of a scene that has the bosses which are being fought.
struct Bosses {
    std::vector<BossState> all;

    bool operator==(const Bosses&) const = default;
};

} // namespace part

} // namespace gridfire
