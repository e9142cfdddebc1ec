#include "gamecore/match/replay/Replay.h"

#include "gamecore/match/Tallies.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Turns.h"

namespace gridfire {
namespace {

constexpr int maxActionBits = (1 << actionCount) - 1;
/// These stand in the place of a choice.
constexpr int noChoice = -1;
constexpr int quitting = -2;
/// The time that was taken follows this, and then the choice.
constexpr int timed = -3;

/// The seats whose input differs from the last step's, and then those inputs.
void writeInputs(std::string& bytes, const Inputs& inputs, const Inputs& last, SeatSet seats) {
    SeatSet changed;
    for (const Seat seat : seats) {
        if (inputs[seat] != last[seat]) {
            changed.insert(seat);
        }
    }
    writeNumber(bytes, changed.bits());
    for (const Seat seat : changed) {
        writeNumber(bytes, inputs[seat].held.bits());
        writeNumber(bytes, inputs[seat].pressed.bits());
        if (inputs[seat].ticksTaken > 0) {
            writeNumber(bytes, timed);
            writeNumber(bytes, inputs[seat].ticksTaken);
        }
        const int choice = inputs[seat].choice ? static_cast<int>(*inputs[seat].choice) : noChoice;
        writeNumber(bytes, inputs[seat].quits ? quitting : choice);
    }
}

void readInputs(ByteReader& bytes, Inputs& inputs) {
    for (const Seat seat : SeatSet::fromBits(bytes.number(0, static_cast<int>(firstSeats(maxSeats).bits())))) {
        inputs[seat].held = ActionSet::fromBits(bytes.number(0, maxActionBits));
        inputs[seat].pressed = ActionSet::fromBits(bytes.number(0, maxActionBits));
        constexpr int lastChoice = std::numeric_limits<std::uint16_t>::max();
        const int first = bytes.number(timed, lastChoice);
        inputs[seat].ticksTaken = first == timed ? bytes.number(1, maxClockTicks) : 0;
        const int choice = first == timed ? bytes.number(quitting, lastChoice) : first;
        inputs[seat].quits = choice == quitting;
        inputs[seat].choice = choice < 0 ? std::nullopt : std::optional(static_cast<ChoiceId>(choice));
    }
}

/// Replays of the first version of the rules did not record who got whom.
Scene withoutRecords(Scene scene) {
    scene.parts.edit<part::KnockOuts>() = {};
    scene.parts.edit<part::Tallies>() = {};
    return scene;
}

Result<> verifyRound(const RecordedRound& round, const Replay& replay, const Game& game) {
    const MatchSetup& setup = replay.setup;
    const bool hasRecords = replay.rulesVersion == game.info().rulesVersion;
    const RoundSetup dealt = setup.roundOn(game.info(), round.levelIndex, round.seed);
    for (const Level& level : dealt.deck.empty() ? std::span(&dealt.level, 1) : dealt.deck) {
        if (Result<> finished = checkFinished(game, level); !finished) {
            return finished;
        }
        if (Result<> seated = checkLineup(game, level, setup.seats, round.lineup); !seated) {
            return seated;
        }
    }
    const auto simulation = std::make_unique<SeatedRound>(game, setup, round.levelIndex, round.seed, round.lineup);
    if (Result<> restored = round.resumedFrom.empty() ? Result<>() : restoreSnapshot(*simulation, round.resumedFrom);
        !restored) {
        return restored;
    }
    ByteReader inputBytes(round.inputs);
    ByteReader sceneBytes(round.scenes);
    SceneDecoder decoder;
    Inputs inputs;
    std::size_t hashesUsed = 0;
    for (int step = 0; step <= round.steps; ++step) {
        if (step > 0) {
            readInputs(inputBytes, inputs);
            simulation->step(inputs);
        }
        decoder.read(sceneBytes);
        const bool isHashed = step == round.steps || (step > 0 && step % RecordedRound::stepsPerHash == 0);
        hashesUsed += isHashed ? 1 : 0;
        if (inputBytes.hasFailed() || sceneBytes.hasFailed() ||
            decoder.scene() != (hasRecords ? simulation->scene({}) : withoutRecords(simulation->scene({}))) ||
            (isHashed && (hashesUsed > round.hashes.size() || round.hashes[hashesUsed - 1] != hashOf(*simulation))) ||
            (step == round.steps && simulation->outcome() != round.outcome)) {
            return failure(phrase("Match", "round %1 does not follow from its inputs: it differs at step %2")
                               .arg(round.number)
                               .arg(step));
        }
    }
    return {};
}

/// Adds the hash after the last step, unless the regular one is that.
void seal(RecordedRound& round, const Match& match) {
    if (round.steps % RecordedRound::stepsPerHash != 0) {
        round.hashes.push_back(match.hash());
    }
}

void dropUnplayedLevels(Replay& replay) {
    const std::vector<Level> all = std::exchange(replay.setup.levels, {});
    std::map<int, int> newIndices;
    for (RecordedRound& round : replay.rounds) {
        const auto [entry, isNew] = newIndices.try_emplace(round.levelIndex, static_cast<int>(newIndices.size()));
        if (isNew) {
            replay.setup.levels.push_back(all[round.levelIndex]);
        }
        round.levelIndex = entry->second;
    }
    replay.setup.omittedLevels = static_cast<int>(all.size() - replay.setup.levels.size());
}

} // namespace

void RecordedRound::fields(Archive& archive, int levelCount) {
    archive.field("round.number", number, 1, maxInt);
    archive.field("round.attempt", attempt, 1, maxMatchRounds);
    archive.field("round.level", levelIndex, 0, levelCount - 1);
    archive.field("round.seed", seed);
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.field("round.winsBefore", winsBefore[seat], 0, maxWinsNeeded);
    }
    talliesFields(archive, talliesBefore);
    lineup.fields(archive);
    outcome.fields(archive);
    archive.field("round.hasHadHint", hasHadHint);
    archive.field("round.hasTakenBack", hasTakenBack);
    archive.field("round.scenes", scenes);
    archive.field("round.steps", steps, 1, static_cast<int>(scenes.size()));
    snapshotField(archive, "round.resumedFrom", resumedFrom);
    archive.field("round.inputs", inputs);
    archive.list("round.hashes", hashes, (steps / stepsPerHash) + 1,
                 [&](std::uint64_t& hash) { archive.field("round.hash", hash); });
}

void Recorder::beginRound(const Match& match) {
    const Scene scene = match.simulation().scene({});
    m_rounds.push_back({.number = match.status().round,
                        .attempt = match.status().attempt,
                        .levelIndex = match.levelIndex(),
                        .seed = match.roundSeed(),
                        .winsBefore = match.status().wins,
                        .talliesBefore = match.status().tallies,
                        .lineup = match.status().lineup,
                        .resumedFrom = m_rounds.empty() && scene.tick > 0 ? match.snapshotOfRound() : Snapshot()});
    m_encoder = {};
    m_lastInputs = {};
    m_encoder.append(scene, m_rounds.back().scenes);
}

void Recorder::restartRound(const Match& match) {
    m_rounds.pop_back();
    beginRound(match);
}

void Recorder::endRound(const Match& match) {
    if (RecordedRound& round = m_rounds.back(); !round.outcome.isOver()) {
        seal(round, match);
    }
}

void Recorder::admit(Seat seat) {
    for (RecordedRound& round : m_rounds) {
        round.lineup.sittingOut.insert(seat);
        if (!round.outcome.winners.empty()) {
            round.outcome.winners.insert(seat);
        }
    }
}

void Recorder::addStep(const Match& match, const Inputs& inputs, const Scene& spectatorScene) {
    RecordedRound& round = m_rounds.back();
    writeInputs(round.inputs, inputs, m_lastInputs, match.setup().seats);
    m_lastInputs = inputs;
    m_encoder.append(spectatorScene, round.scenes);
    if (++round.steps % RecordedRound::stepsPerHash == 0) {
        round.hashes.push_back(match.hash());
    }
    round.hasHadHint = match.status().hasHadHint;
    round.hasTakenBack = match.status().hasTakenBack;
    round.outcome = match.status().outcome;
    if (round.outcome.isOver()) {
        seal(round, match);
    }
}

Replay Recorder::replay(const Match& match) const {
    Replay replay{match.game().info().rulesVersion, match.setup(), m_rounds};
    if (!replay.rounds.empty() && !replay.rounds.back().outcome.isOver()) {
        seal(replay.rounds.back(), match);
    }
    std::erase_if(replay.rounds, [](const RecordedRound& round) { return round.steps == 0; });
    if (!match.terms().dealsFromAllLevels) {
        dropUnplayedLevels(replay);
    }
    return replay;
}

Result<> verifyReplay(const Replay& replay, const Game& game) {
    const auto ofOtherRules = [&] {
        return failure(
            phrase(
                "Match",
                "it was played by version %1 of the rules, and these are version %2: it can be watched, but not verified")
                .arg(replay.rulesVersion)
                .arg(game.info().rulesVersion));
    };
    if (replay.rulesVersion > game.info().rulesVersion) {
        return ofOtherRules();
    }
    if (Result<> allowed = checkTeamsAndHandicaps(game.info(), replay.setup); !allowed) {
        return allowed;
    }
    // A round of earlier rules still verifies if nothing that has changed came up in it.
    for (const RecordedRound& round : replay.rounds) {
        if (const Result<> verified = verifyRound(round, replay, game); !verified) {
            return replay.rulesVersion < game.info().rulesVersion ? ofOtherRules() : verified;
        }
    }
    return {};
}

} // namespace gridfire
