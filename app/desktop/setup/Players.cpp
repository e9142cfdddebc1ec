#include "app/desktop/setup/Players.h"

#include "gamecore/model/parts/Characters.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/progress/Profiles.h"
#include "gamecore/store/progress/Unlocks.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

/// Each number has its own character, so that nobody's changes when somebody else joins.
void giveCharactersTo(MatchSetup& setup, SeatSet seats, const std::vector<Keyword>& all) {
    const auto isSpare = [&](const Keyword& character) {
        return std::ranges::count(setup.locked, character.id) == 0 &&
               std::ranges::none_of(setup.seats, [&](Seat seat) { return setup.characters[seat] == character.id; });
    };
    for (const Seat seat : all.empty() ? SeatSet() : seats) {
        if (findById(all, setup.characters[seat]) == nullptr) {
            const Keyword& own = all[indexOf(setup.controls[seat].value_or(seat)) % all.size()];
            const auto spare = std::ranges::find_if(all.rbegin(), all.rend(), isSpare);
            setup.characters[seat] = isSpare(own) || spare == all.rend() ? own.id : spare->id;
        }
    }
}

} // namespace

HeroOwner heroOwnerOf(const MatchSetup& setup, Seat seat) {
    return setup.bots[seat] ? HeroOwner{seat, true} : HeroOwner{setup.controls[seat].value_or(seat)};
}

void applyProfiles(MatchSetup& setup, const GameInfo& game) {
    const Profiles profiles;
    const std::vector<Keyword>& characters = game.parts.get<part::Characters>().all;
    setup.characters = {};
    setup.locked = lockedFor(game, setup);
    for (const Seat seat : setup.people()) {
        const Seat controls = setup.controls[seat].value_or(seat);
        const std::optional<ProfileId> id = profiles.at(controls);
        const Profile profile = id ? profiles.describe(*id) : Profile();
        if (profile.isNamed) {
            setup.names[seat] = profile.name.toStdString();
        } else if (controls != seat) {
            // The first person is Player 1 in any seat.
            setup.names[seat] = translate(nameOfSeat(controls, {}, false)).toStdString();
        }
        setup.characters[seat] = findById(characters, profile.character) != nullptr ? profile.character : std::string();
    }
    for (const Seat seat : heroesOf(game).empty() ? SeatSet() : setup.seats) {
        setup.characters[seat] = rememberedHero(game, heroOwnerOf(setup, seat), setup.locked);
    }
    giveSpareCharacters(setup, game);
}

void giveSpareCharacters(MatchSetup& setup, const GameInfo& game) {
    for (const SeatSet seats : {setup.people(), setup.seats}) {
        giveCharactersTo(setup, seats, game.parts.get<part::Characters>().all);
    }
}

std::string characterAt(Seat controls) {
    const Profiles profiles;
    const std::optional<ProfileId> id = profiles.at(controls);
    return id ? profiles.describe(*id).character : std::string();
}

} // namespace gridfire
