#include "gamecore/present/Cast.h"

#include "gamecore/model/parts/Characters.h"
#include "gamecore/present/Looks.h"

#include <cmath>
#include <set>

namespace gridfire {
namespace {

bool isPlayedInTeams(const MatchSetup& setup, const Scene& scene) {
    // The match's own teams count even while a team's other members sit the round out.
    return std::ranges::any_of(setup.seats, [&](Seat seat) { return setup.teams[seat] != 0; }) ||
           std::ranges::any_of(scene.seats, [&](const SeatState& seat) {
               return std::ranges::count(scene.seats, seat.team, &SeatState::team) > 1;
           });
}

} // namespace

std::string lookOfCharacter(const GameInfo& game, std::string_view id) {
    const std::vector<Keyword>& all = game.parts.get<part::Characters>().all;
    const Keyword* character = findById(all, id);
    const std::string usual = look::player;
    if (game.parts.get<part::Characters>().differInPlay) {
        return character != nullptr ? character->id : usual;
    }
    return character == nullptr || character == &all.front() ? usual : usual + look::characterSign + character->id;
}

Cast::Cast(const GameInfo& game, const MatchSetup& setup, const Scene& scene) {
    const std::vector<Keyword>& all = game.parts.get<part::Characters>().all;
    std::set<const Keyword*> taken;
    SeatSet undecided;
    for (const Seat seat : setup.seats) {
        if (const Keyword* chosen = findById(all, setup.characters[seat])) {
            m_looks[seat] = lookOfCharacter(game, chosen->id);
            taken.insert(chosen);
        } else {
            undecided.insert(seat);
        }
    }
    for (const Seat seat : isPlayedInTeams(setup, scene) ? undecided : SeatSet()) {
        const auto spare = std::ranges::find_if(all, [&](const Keyword& each) { return !taken.contains(&each); });
        if (spare != all.end()) {
            m_looks[seat] = lookOfCharacter(game, spare->id);
            taken.insert(&*spare);
        }
    }
}

std::string Cast::lookOf(Seat seat, const std::string& look) const {
    return look == look::player && !m_looks[seat].empty() ? m_looks[seat] : look;
}

std::string Cast::lookOf(const Entity& entity, const Scene& scene) const {
    const auto seat = entity.look == look::player ? std::ranges::find(scene.seats, entity.id, &SeatState::character)
                                                  : scene.seats.end();
    return seat != scene.seats.end() ? lookOf(seat->seat, entity.look) : entity.look;
}

std::string Cast::lookOf(const Event& event, const Scene& scene) const {
    // An event names only a team. It is about that team's fallen player who is nearest.
    const auto remoteness = [&](const SeatState& seat) {
        const double distance = std::hypot(static_cast<double>(seat.position.x) - event.position.x,
                                           static_cast<double>(seat.position.y) - event.position.y);
        return std::tuple(seat.team != event.team, seat.alive, distance);
    };
    const auto seat = std::ranges::min_element(scene.seats, {}, remoteness);
    return seat != scene.seats.end() ? lookOf(seat->seat, event.look) : event.look;
}

} // namespace gridfire
