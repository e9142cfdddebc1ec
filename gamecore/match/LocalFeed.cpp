#include "gamecore/match/LocalFeed.h"

namespace gridfire {

LocalFeed::LocalFeed(Match match, Bots bots) : m_match(std::move(match)), m_bots(bots) {
    m_recorder.beginRound(m_match);
    // So that the replay of a board game that was loaded has all of it.
    if (Scene scene = m_match.simulation().scene({}); turnsOf(scene).moves.empty() || status().isRoundOver()) {
        show(std::move(scene));
    } else {
        playAgain(turnsOf(scene).moves);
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
    std::optional<Inputs> used;
    if (!isTurnBased() || m_bots == Bots::MoveAtOnce) {
        used = m_match.step(inputs);
    } else if (const Inputs all = withBotsTurn(inputs); m_match.stepAsGiven(all)) {
        used = all;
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
    if (clear) {
        m_ghost.emplace(game(), level(), std::move(*clear));
        m_ghostLevel = m_match.levelIndex();
    }
    show(m_match.simulation().scene({}));
}

Inputs LocalFeed::withBotsTurn(Inputs inputs) {
    for (const Seat seat : setup().seats.without(setup().people())) {
        inputs[seat] = {};
    }
    if (m_ticksToWait > 0) {
        --m_ticksToWait;
    } else if (m_bot) {
        inputs[m_bot->seat()] = m_bot->decision().value_or(Input());
    }
    return inputs;
}

void LocalFeed::record(const Inputs& inputs) {
    Scene seen = m_match.simulation().scene({});
    m_recorder.addStep(m_match, inputs, seen);
    show(std::move(seen));
    m_wasLastStepAQuit = std::ranges::any_of(setup().seats, [&](Seat seat) { return inputs[seat].quits; });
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
    if (isTurnBased() && m_bots == Bots::TakeTheirTime) {
        const Scene all = m_match.simulation().scene({setup().seats});
        for (const Choice& choice : turnsOf(all).choices) {
            if (const std::optional<Skill> skill = setup().bots[choice.seat]) {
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
        while (setup().bots[kept.back().seat]) {
            kept.pop_back();
        }
        kept.pop_back();
    }
    playAgain(kept);
}

void LocalFeed::playAgain(const std::vector<PastMove>& moves) {
    m_match.restartRound();
    m_recorder.restartRound(m_match);
    for (const PastMove& move : moves) {
        Inputs inputs;
        inputs[move.seat].choice = move.id;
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
        m_adviser = std::make_unique<BotThread>(m_match, turnsOf(m_scene).choices.front().seat, Skill::Hard);
    }
}

std::optional<ChoiceId> LocalFeed::hint() const {
    return m_adviser ? m_adviser->decision().value_or(Input()).choice : std::nullopt;
}

} // namespace gridfire
