#include "gamecore/games/expedition/rules/FieldKinds.h"

#include "gamecore/games/expedition/rules/Released.h"
#include "gamecore/games/expedition/rules/items/Runes.h"

namespace gridfire::expedition {
namespace {

constexpr int maxIdBytes = 200;

} // namespace

FieldKinds::FieldKinds(Archive& archive, const State& state) : m_archive(archive), m_state(state) {
    // Version 1 did not write this field.
    int version = archive.isLoading() ? 1 : rulesVersion;
    archive.field("rulesVersion", version, 1, rulesVersion);
    m_isReleased = version == 1;
}

void FieldKinds::point(std::string_view name, Point& place, int chamber) {
    m_archive.field(name, place.x, 0, cells(sizeOf(chamber).width) - 1);
    m_archive.field(name, place.y, 0, cells(sizeOf(chamber).height) - 1);
}

void FieldKinds::side(std::string_view name, Side& way) {
    bool isLeft = way == Side::Left;
    m_archive.field(name, isLeft);
    way = isLeft ? Side::Left : Side::Right;
}

void FieldKinds::seat(std::string_view name, Seat& taken) {
    m_archive.field(name, taken, {}, seatNumbered(maxSeats));
    m_archive.require(name, isTaken(taken));
}

void FieldKinds::seat(std::string_view name, std::optional<Seat>& taken) {
    optional(name, taken, maxSeats - 1);
    m_archive.require(name, !taken || isTaken(*taken));
}

void FieldKinds::item(std::string_view name, std::optional<Item>& value) {
    std::string text = value ? kindOf(*value).id : "";
    m_archive.field(name, text, maxIdBytes);
    if (m_archive.isLoading()) {
        value = findItem(text);
        m_archive.require(name, value || text.empty());
    }
}

void FieldKinds::stacks(std::string_view name, Stacks<maxStackedKinds>& items, Sort sort) {
    std::vector list(items.begin(), items.end());
    Stacks<maxStackedKinds> visited;
    m_archive.list(name, list, maxStackedKinds, [&](auto& stack) {
        std::optional<Item> one = stack.item;
        item("stack.item", one);
        m_archive.field("stack.count", stack.count, 1, maxStacked);
        m_archive.require("stack.item", one && kindOf(*one).sort == sort);
        visited.add(one.value_or(Item()), stack.count);
    });
    items = visited;
}

void FieldKinds::ware(Ware& piece) {
    std::optional<Item> one = piece.item;
    if (m_isReleased) {
        if (const std::optional<Item> released = findItem(releasedId("ware.item", releasedItems))) {
            one = released;
            piece.runes = {};
        }
        piece.item = one.value_or(Item());
        // The quake staff was a shot then, and now has no use for spread or mirrors.
        for (const auto& [name, rune] : releasedRunes) {
            for (int count = releasedCount(name); count > 0; --count) {
                engrave(piece, itemNamed(rune));
            }
        }
    } else {
        item("ware.id", one);
        stacks("ware.runes", piece.runes, Sort::Rune);
    }
    m_archive.require("ware.item", one && kindOf(*one).sort != Sort::Combination);
    piece.item = one.value_or(Item());
    m_archive.field("ware.roomsToWait", piece.roomsToWait, 0, lifeStaffRooms);
    time("ware.readyAt", piece.readyAt);
}

void FieldKinds::species(std::string_view name, const SpeciesKind*& kind) {
    std::string text = kind != nullptr ? kind->id : "";
    m_archive.field(name, text, maxIdBytes);
    if (m_archive.isLoading()) {
        kind = m_state.findSpecies(text);
        m_archive.require(name, kind != nullptr);
        kind = kind != nullptr ? kind : bestiary().data();
    }
}

void FieldKinds::conditions(Conditions& all) {
    ConditionSet active = all.active();
    m_archive.field("conditions", active, conditionCount);
    Conditions visited;
    for (const Condition condition : active) {
        Conditions::Spell spell = all[condition];
        time("condition.until", spell.until);
        amount("condition.potency", spell.potency);
        visited.begin(condition, spell);
    }
    all = visited;
}

std::string_view FieldKinds::releasedId(std::string_view name, std::span<const char* const> ids) {
    int row = -1;
    m_archive.field(name, row, -1, lastOf(ids));
    return row < 0 ? "" : ids[row];
}

int FieldKinds::releasedCount(std::string_view name) {
    int count = 0;
    m_archive.field(name, count, 0, maxStacked);
    return count;
}

} // namespace gridfire::expedition
