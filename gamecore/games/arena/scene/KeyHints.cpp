#include "gamecore/games/arena/scene/KeyHints.h"

#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Schema.h"

namespace gridfire::arena {
namespace {

bool seatHas(const SeatState& seat, std::string_view statId) {
    const Stat* stat = findById(seat.stats, statId);
    return stat != nullptr && stat->value > 0;
}

bool facesBomb(const Scene& scene, const SeatState& seat) {
    const auto player = std::ranges::find(scene.entities, seat.character, &Entity::id);
    if (player == scene.entities.end() || !player->facing) {
        return false;
    }
    const Cell ahead = seat.cell().next(*player->facing);
    return std::ranges::any_of(scene.entities, [&](const Entity& entity) {
        return entity.look == "bomb" && !entity.leap && entity.position.cell() == ahead;
    });
}

/// The order is that in which the rules try these.
std::optional<Phrase> secondKeyOf(const Scene& scene, const SeatState& seat) {
    if (seatHas(seat, nameOf(Item::Punch)) && facesBomb(scene, seat)) {
        return phrase("Arena", "Punch");
    }
    if (seatHas(seat, word::specialBombs)) {
        return phrase("Arena", "Special bomb");
    }
    for (const auto& [item, label] :
         {std::pair{Item::Hare, phrase("Arena", "Jump")}, std::pair{Item::Ram, phrase("Arena", "Smash")},
          std::pair{Item::Toad, phrase("Arena", "Gulp")}, std::pair{Item::Cloak, phrase("Arena", "Cloak")},
          std::pair{Item::Teleport, phrase("Arena", "Teleport")}, std::pair{Item::Pump, phrase("Arena", "Pump")}}) {
        if (seatHas(seat, nameOf(item))) {
            return label;
        }
    }
    return seatHas(seat, "obstacles") ? std::optional(phrase("Arena", "Obstacle")) : std::nullopt;
}

std::vector<KeyHint> keyHintsOf(const Scene& scene, const SeatState& seat) {
    if (!seat.character) {
        return {};
    }
    if (!seat.alive) {
        return {{Action::Primary, phrase("Arena", "Lob")}, {Action::Secondary, phrase("Arena", "Reach")}};
    }
    const std::optional<Phrase> label = secondKeyOf(scene, seat);
    return label ? std::vector<KeyHint>{{Action::Secondary, *label}} : std::vector<KeyHint>();
}

} // namespace

part::KeyHints keyHints() {
    return {{Action::Secondary}, keyHintsOf};
}

} // namespace gridfire::arena
