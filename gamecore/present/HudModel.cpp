#include "gamecore/present/HudModel.h"

#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/Cast.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/present/LineupText.h"
#include "gamecore/present/Looks.h"
#include "gamecore/present/Places.h"

namespace gridfire {
namespace {

HudModel::Card cardOf(const SeatState& seat, const Feed& feed) {
    const GameInfo& game = feed.game().info();
    const Scene& scene = feed.scene();
    HudModel::Card card{.seat = seat.seat,
                        .name = nameOfSeat(seat.seat, feed.setup()),
                        .team = seat.team,
                        .bot = feed.setup().bots[seat.seat],
                        .controls = feed.controlsOf(seat.seat),
                        .portrait = look::player,
                        .isAlive = seat.alive,
                        .fate = game.findFate(seat.fate),
                        .secondsToComeback = secondsToComeback(scene, seat.seat),
                        .wins = feed.status().wins[seat.seat],
                        .points = pointsOf(seat.stats, game),
                        .stats = shownStats(seat.stats, game)};
    if (const auto character = std::ranges::find(scene.entities, seat.character, &Entity::id);
        character != scene.entities.end()) {
        card.portrait = character->look;
        for (const Status& status : character->statuses) {
            card.timers.push_back({status.look, secondsBegun(status.until - scene.tick)});
        }
    }
    if (const std::optional<KnockOutLine> fall = seat.alive ? std::nullopt : lastKnockOutOf(seat.seat, feed);
        fall && fall->by) {
        card.knockedOutBy = nameOfSeat(*fall->by, feed.setup());
    }
    if (const SeatBuild* build = findBuild(scene, seat.seat)) {
        card.build = *build;
        card.abilitySeconds = secondsBegun(std::max(build->abilityReadyAt - scene.tick, 0));
    }
    card.isRiding = isRiding(scene, seat);
    if (const auto* hints = game.parts.find<part::KeyHints>(); hints != nullptr && card.controls) {
        card.hints = hints->of(scene, seat);
    }
    card.portrait = Cast(game, feed.setup(), scene).lookOf(seat.seat, card.portrait);
    return card;
}

} // namespace

Phrase HudModel::Card::absence() const {
    if (secondsToComeback) {
        return phrase("Match", "Back in %1…").arg(*secondsToComeback);
    }
    if (isRiding) {
        return knockedOutBy ? phrase("Match", "Sent to the rim by %1").arg(*knockedOutBy)
                            : phrase("Match", "On the rim");
    }
    if (knockedOutBy) {
        return phrase("Match", "Knocked out by %1").arg(*knockedOutBy);
    }
    return fate != nullptr ? phrase("Match", "Out: %1").arg(fate->label) : phrase("Match", "Out");
}

Phrase nameOfSeat(Seat seat, const std::string& givenName, bool isBot) {
    if (!givenName.empty()) {
        return Phrase::literal(givenName);
    }
    return (isBot ? phrase("Match", "Bot %1") : phrase("Match", "Player %1")).arg(numberOf(seat));
}

Phrase nameOfSeat(Seat seat, const MatchSetup& setup) {
    return nameOfSeat(seat, setup.names[seat], setup.bots[seat].has_value());
}

Phrase nameOfTeam(int team, const GameInfo& game) {
    const std::vector<Phrase>& names = teamNamesOf(game);
    return team > 0 && team <= std::ssize(names) ? names[team - 1] : phrase("Match", "Team %1").arg(team);
}

std::optional<Phrase> textOf(const Remark::Line& line, const GameInfo& game) {
    const Keyword* saying = findById(game.parts.get<part::Sayings>().all, line.saying);
    return saying != nullptr ? std::optional(saying->label.arg(line.number)) : std::nullopt;
}

HudModel HudModel::of(const Feed& feed) {
    const GameInfo& game = feed.game().info();
    const Scene& scene = feed.scene();
    const MatchTerms terms = feed.terms();
    HudModel model{.title = titleOf(terms, feed.level()),
                   .progress = terms.format->progress(terms, feed.status().round).value_or(game.title),
                   .round = feed.status().round,
                   .winsNeeded = terms.winsNeeded,
                   .stats = shownStats(scene.stats, game),
                   .chart = scene.parts.get<part::Chart>().rooms,
                   .mission = MissionProgress::of(feed),
                   .bosses = bossesIn(feed),
                   .place = placeNameOf(scene, game),
                   .objectives = objectivesIn(scene, game)};
    if (model.mission) {
        model.title = textOfLevel(feed.level(), feed.level().name);
        model.winsNeeded = 0;
    }
    if (const auto& pack = feed.setup().playthrough; pack && terms.lastRound && pack->levelsInPack > 1) {
        const long long level = static_cast<long long>(pack->firstLevel) + model.round;
        model.progress = phrase("Match", "Level %1 of %2").arg(level).arg(pack->levelsInPack);
    }
    if (model.mission && feed.status().attempt > 1) {
        model.progress = phrase("Mission", "%1 · try %2").arg(model.progress).arg(feed.status().attempt);
    }
    if (terms.sharesSeed) {
        model.seed = feed.setup().seed;
        model.progress = phrase("Match", "Seed %1").arg(std::to_string(*model.seed));
    }
    for (const SeatState& seat : scene.seats) {
        model.hasTeams = model.hasTeams || std::ranges::count(model.cards, seat.team, &Card::team) > 0;
        model.cards.push_back(cardOf(seat, feed));
    }
    if (model.hasTeams) {
        model.teams = teamsIn(feed);
    }
    model.scoreboard = Scoreboard::of(feed);
    const Lineup& lineup = feed.status().lineup;
    for (const Seat seat : lineup.sittingOut) {
        model.bench.push_back(cardOf({.seat = seat, .team = lineup.sides[seat]}, feed));
    }
    model.seating = describeLineup(lineup, feed.setup());
    return model;
}

} // namespace gridfire
