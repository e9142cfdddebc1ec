#include "gamecore/match/LocalFeed.h"

namespace gridfire {

LocalFeed::LocalFeed(Match match, Bots bots) : m_match(std::move(match)), m_bots(bots) {
    m_recorder.beginRound(m_match);
    // So that the replay of a board game that was loaded has all of it.
    if (Scene scene = m_match.simulation().scene({}); turnsOf(scene).moves.empty() || status().isRoundOver()) {
        show(std::move(scene));
    } else {
        // Playing it again would forget how long the seat to move has thought.
        const Snapshot loaded = takeSnapshot(m_match);
        playAgain(turnsOf(scene).moves);
        restoreSnapshot(m_match, loaded).value();
    }
}

std::optional<Seat> LocalFeed::controlsOf(Seat seat) const {
    const bool isPerson = setup().seats.contains(seat) && !setup().bots[seat];
    return isPerson ? std::optional(setup().controls[seat].value_or(seat)) : std::nullopt;
}

bool LocalFeed::advance(const Inputs& byControls) {
    Inputs inputs;
    for (const Seat seat : setup().seats) {
        inputs[seat] = byControls[controlsOf(seat).value_or(seat)];
    }
    inputs = withClock(isTurnBased() && m_bots == Bots::TakeTheirTime ? withBotsTurn(inputs) : inputs);
    std::optional<Inputs> used;
    if (!isTurnBased() || m_bots == Bots::MoveAtOnce) {
        used = m_match.step(inputs);
    } else if (m_match.stepAsGiven(inputs)) {
        used = inputs;
    }
    if (used) {
        record(*used);
    }
    return used.has_value();
}

void LocalFeed::proceedWithout(SeatSet absent) {
    if (status().phase == MatchStatus::Phase::RoundOver) {
        m_match.startNextRound(absent);
        beginRound();
    }
}

void LocalFeed::retryWithout(SeatSet absent) {
    if (canRetry()) {
        m_recorder.endRound(m_match);
        m_match.retryRound(absent);
        beginRound();
    }
}

void LocalFeed::skipWithout(SeatSet absent) {
    if (canSkip()) {
        m_match.skipRound(absent);
        beginRound();
    }
}

void LocalFeed::admit(Seat seat, std::string name) {
    if (!m_match.setup().seats.contains(seat)) {
        m_recorder.admit(seat);
    }
    m_match.admit(seat, std::move(name));
}

void LocalFeed::beginRound() {
    m_recorder.beginRound(m_match);
    show(m_match.simulation().scene({}));
}

void LocalFeed::setGhost(std::optional<Clear> clear) {
    m_ghost.reset();
    if (clear && !isTurnBased()) {
        m_ghost.emplace(game(), level(), std::move(*clear));
        m_ghostLevel = m_match.levelIndex();
    }
    show(m_match.simulation().scene({}));
}

Inputs LocalFeed::withBotsTurn(Inputs inputs) {
    for (const Seat seat : setup().seats.without(setup().people())) {
        inputs[seat] = {};
    }
    if (m_ticksToWait == 0 && m_bot) {
        inputs[m_bot->seat()] = m_bot->decision().value_or(Input());
    }
    return inputs;
}

Inputs LocalFeed::withClock(Inputs inputs) {
    const bool isShowing = m_ticksToWait > 0;
    m_ticksToWait -= isShowing ? 1 : 0;
    const std::optional<int> ticksLeft = turnsOf(m_scene).ticksLeft;
    if (!ticksLeft || !m_mover) {
        return inputs;
    }
    Input& input = inputs[*m_mover];
    const bool endsTurn =
        input.choice || std::ranges::any_of(setup().seats, [&](Seat seat) { return inputs[seat].quits; });
    // A bot spends only a share of its time on one move. It then answers with what it has, so its flag never falls.
    constexpr int movesToPlanFor = 20;
    if (setup().bots[*m_mover] && m_match.ticksThought() >= *ticksLeft / movesToPlanFor) {
        if (m_bot && !isShowing) {
            m_bot->hurry();
        }
    } else if (!isShowing && !endsTurn) {
        m_match.runClock(*ticksLeft);
    }
    input.ticksTaken = endsTurn || m_match.ticksThought() >= *ticksLeft ? m_match.ticksThought() : 0;
    return inputs;
}

void LocalFeed::record(const Inputs& inputs) {
    Scene seen = m_match.simulation().scene({});
    m_recorder.addStep(m_match, inputs, seen);
    show(std::move(seen));
    m_wasLastStepAQuit = std::ranges::any_of(setup().seats, [&](Seat seat) {
        return inputs[seat].quits || (inputs[seat].decides() && !inputs[seat].choice);
    });
}

void LocalFeed::show(Scene spectatorScene) {
    m_scene = game().info().hasSecrets ? m_match.simulation().scene({setup().people()}) : std::move(spectatorScene);
    if (m_ghost && ghost() != nullptr) {
        m_ghost->haunt(m_scene);
    }
    m_ticksToWait = turnsOf(m_scene).showTicks;
    m_wasLastStepAQuit = false;
    m_adviser.reset();
    m_bot.reset();
    m_mover.reset();
    if (isTurnBased()) {
        const Scene all = m_match.simulation().scene({setup().seats});
        for (const Choice& choice : turnsOf(all).choices) {
            m_mover = choice.seat;
            if (const std::optional<Skill> skill = setup().bots[choice.seat]; skill && m_bots == Bots::TakeTheirTime) {
                m_bot = std::make_unique<BotThread>(m_match, choice.seat, *skill);
                break;
            }
        }
    }
}

void LocalFeed::hurryBot() {
    skipShow();
    if (m_bot) {
        m_bot->hurry();
    }
}

bool LocalFeed::canTakeBack() const {
    return m_wasLastStepAQuit || std::ranges::any_of(turnsOf(m_scene).moves,
                                                     [this](const PastMove& move) { return !setup().bots[move.seat]; });
}

void LocalFeed::takeBack() {
    if (!canTakeBack()) {
        return;
    }
    std::vector<PastMove> kept = turnsOf(m_scene).moves;
    if (!m_wasLastStepAQuit) {
        while (setup().bots[kept.back().seat] || kept.back().isReply) {
            kept.pop_back();
        }
        kept.pop_back();
    }
    m_match.noteTakeBack();
    playAgain(kept);
}

void LocalFeed::playAgain(const std::vector<PastMove>& moves) {
    m_match.restartRound();
    m_recorder.restartRound(m_match);
    for (const PastMove& move : moves) {
        if (move.isReply) {
            continue;
        }
        Inputs inputs;
        inputs[move.seat] = {.choice = move.id, .ticksTaken = move.ticksTaken};
        m_match.stepAsGiven(inputs);
        m_recorder.addStep(m_match, inputs, m_match.simulation().scene({}));
    }
    show(m_match.simulation().scene({}));
}

bool LocalFeed::canHint() const {
    return game().bots() != nullptr && !turnsOf(m_scene).choices.empty() &&
           !setup().bots[turnsOf(m_scene).choices.front().seat];
}

void LocalFeed::askForHint() {
    if (canHint() && !m_adviser) {
        m_match.noteHint();
        m_adviser = std::make_unique<BotThread>(m_match, turnsOf(m_scene).choices.front().seat, Skill::Hard);
    }
}

std::optional<ChoiceId> LocalFeed::hint() const {
    return m_adviser ? m_adviser->decision().value_or(Input()).choice : std::nullopt;
}

} // namespace gridfire
