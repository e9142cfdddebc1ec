#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/match/replay/SceneStream.h"

namespace gridfire {

struct RecordedRound {
    static constexpr int stepsPerHash = ticksPerSecond;

    /// Rounds are counted from 1.
    int number = 1;
    int attempt = 1;
    /// This is an index into the replay's levels.
    int levelIndex = 0;
    Seed seed = 0;
    PerSeat<int> winsBefore;
    PerSeat<std::vector<Stat>> talliesBefore;
    Lineup lineup;
    /// It is Running if the players left before its end.
    Outcome outcome;
    int steps = 0;
    /// As in MatchStatus.
    bool hasHadHint = false;
    bool hasTakenBack = false;

    /// What a spectator saw, before the first step and after each. Watching needs only this, and no rules.
    std::string scenes;

    /// For verifying: the state that it began from, if it was loaded from a save; the inputs; and the state's hash
    /// after every `stepsPerHash` steps and after the last.
    Snapshot resumedFrom;
    std::string inputs;
    std::vector<std::uint64_t> hashes;

    void fields(Archive& archive, int levelCount);
};

struct Replay {
    int rulesVersion = 0;
    /// It has only the levels that were played.
    MatchSetup setup;
    std::vector<RecordedRound> rounds;
};

class Recorder {
public:
    void beginRound(const Match& match);
    /// Call this after the match has begun its round again.
    void restartRound(const Match& match);
    /// Call this before the match gives up its round for another try. The replay keeps both.
    void endRound(const Match& match);
    /// Call this after a seat has joined the match.
    void admit(Seat seat);
    /// Call this after the match has stepped with these inputs.
    void addStep(const Match& match, const Inputs& inputs, const Scene& spectatorScene);

    /// Returns all that is recorded so far. It has no rounds if no step was played.
    Replay replay(const Match& match) const;

private:
    std::vector<RecordedRound> m_rounds;
    SceneEncoder m_encoder;
    Inputs m_lastInputs;
};

/// Plays the inputs again by today's rules, and checks every hash, scene and outcome against the record.
Result<> verifyReplay(const Replay& replay, const Game& game);

} // namespace gridfire
