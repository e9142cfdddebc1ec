#pragma once

#include "gamecore/model/Schema.h"

#include <set>

/// A level's links, seen as wires. Files know only numbers: every source of a channel works every receiver of it, and
/// two objects with one pair number belong together. These functions hand those numbers out and take them back.
namespace gridfire {

/// An object or a monster set, by its place in the level's list.
struct WireOwner {
    enum class Kind : std::uint8_t { Object, Set };

    Kind kind = Kind::Object;
    std::size_t index = 0;

    auto operator<=>(const WireOwner&) const = default;
};

/// One place where a wire can end. A relay has two.
struct Terminal {
    WireOwner owner;
    /// Its type is a LinkType.
    const PropertySpec* spec = nullptr;
    /// It is 0 while there is no wire.
    int number = 0;

    LinkType::Role role() const { return std::get<LinkType>(spec->type).role; }
    bool isPaired() const { return role() == LinkType::Role::Pairs; }
    bool sharesNumberWith(const Terminal& other) const {
        return number != 0 && number == other.number && isPaired() == other.isPaired();
    }
    bool operator==(const Terminal&) const = default;
};

/// It runs from a source to a receiver, or between the two of a pair.
struct Wire {
    Terminal from;
    Terminal to;

    bool exists() const { return from.sharesNumberWith(to); }
    bool operator==(const Wire&) const = default;
};

inline bool isLink(const PropertySpec& spec) {
    return std::holds_alternative<LinkType>(spec.type);
}
bool pairsUp(const ObjectKind& kind);
Properties withoutLinks(Properties properties, std::span<const PropertySpec> specs);

std::vector<Terminal> terminalsOf(const Level& level, const Schema& schema, WireOwner owner);
/// Those that this terminal works, is worked by, or is paired with.
std::vector<Wire> wiresAt(const Level& level, const Schema& schema, const Terminal& terminal);
/// Of a channel with very many wires, this lists only enough to reach each of its terminals.
std::vector<Wire> wiresOf(const Level& level, const Schema& schema);

/// The wire that could join one of the first terminals with something else. If both ways fit, it leads away from them.
Result<Wire> wireBetween(const Level& level, const Schema& schema, std::span<const Terminal> terminals,
                         WireOwner other);
/// Returns how many other wires come with it, because its ends already had some. Fails if no number is free.
Result<int> addWire(Level& level, const Schema& schema, const Wire& wire);
/// If both ends have other wires too, the receiver loses all of its own. Returns how many others went that way.
int cutWire(Level& level, const Schema& schema, const Wire& wire);

/// The channels that have both a source and a receiver.
std::set<int> liveChannels(const Level& level, const Schema& schema);
/// Frees those of these channels that are no longer live. Call it after objects or sets were removed.
void freeDeadChannels(Level& level, const Schema& schema, const std::set<int>& channels);
void freeAllDeadChannels(Level& level, const Schema& schema);

/// Objects and sets that were put into a level together.
using PlacedCopy = std::vector<WireOwner>;

/// Gives the wires that lie wholly within each copy numbers of their own. A loose end stays on its channel if the rest
/// of the level uses that, and half a pair joins a lone one or waits for the next. Fails if the numbers run out, which
/// leaves some things without wires.
Result<> adoptLinks(Level& level, const Schema& schema, const std::vector<PlacedCopy>& copies);

} // namespace gridfire
