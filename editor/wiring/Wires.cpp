#include "editor/wiring/Wires.h"

#include <ranges>

namespace gridfire {
namespace {

using LinkRole = LinkType::Role;

/// The terminals that have one number. Those of a pair all count as sources.
struct Net {
    std::vector<Terminal> sources;
    std::vector<Terminal> receivers;

    bool isPair() const { return !sources.empty() && sources.front().isPaired(); }
    bool isWhole() const { return isPair() ? sources.size() == 2 : wireCount() > 0; }
    int wireCount() const { return static_cast<int>(sources.size() * receivers.size()); }
};

/// Whether it is a pair's, and the number.
using NetKey = std::pair<bool, int>;
using Nets = std::map<NetKey, Net>;

NetKey netKeyOf(const Terminal& terminal) {
    return {terminal.isPaired(), terminal.number};
}

auto& propertiesOfOwner(auto& level, WireOwner owner) {
    return owner.kind == WireOwner::Kind::Object ? level.objects[owner.index].properties
                                                 : level.monsters[owner.index].properties;
}

void addToNets(Nets& nets, const Terminal& terminal) {
    Net& net = nets[netKeyOf(terminal)];
    (terminal.role() == LinkRole::Receives ? net.receivers : net.sources).push_back(terminal);
}

Nets netsOf(const Level& level, const Schema& schema) {
    Nets nets;
    const auto addAll = [&](WireOwner::Kind kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            for (const Terminal& terminal : terminalsOf(level, schema, {kind, index})) {
                if (terminal.number != 0) {
                    addToNets(nets, terminal);
                }
            }
        }
    };
    addAll(WireOwner::Kind::Object, level.objects.size());
    addAll(WireOwner::Kind::Set, level.monsters.size());
    return nets;
}

void setLink(Level& level, const Terminal& terminal, int number) {
    Properties& properties = propertiesOfOwner(level, terminal.owner);
    if (number == 0) {
        properties.erase(terminal.spec->key);
    } else {
        properties[terminal.spec->key] = number;
    }
}

void setLinks(Level& level, const Net& net, int number) {
    for (const auto* side : {&net.sources, &net.receivers}) {
        for (const Terminal& terminal : *side) {
            setLink(level, terminal, number);
        }
    }
}

/// Hands out the numbers that a level's nets leave free.
class LinkPool {
public:
    explicit LinkPool(Nets nets) : m_nets(std::move(nets)) {
        for (const auto& [key, net] : m_nets) {
            if (net.isPair() && net.sources.size() == 1) {
                m_lonePairs.push_back(key.second);
            }
        }
    }

    bool isUsed(NetKey key) const { return m_nets.contains(key); }

    Result<int> take(const Terminal& terminal) {
        const int highest = std::get<LinkType>(terminal.spec->type).max;
        for (int& number = m_lastTaken[terminal.isPaired()]; number < highest;) {
            if (!isUsed({terminal.isPaired(), ++number})) {
                return number;
            }
        }
        return failure((terminal.isPaired()
                            ? phrase("Editor", "a level can have only %1 pairs; remove one first")
                            : phrase("Editor", "a level can have only %1 separate circuits; cut a wire first, or "
                                               "join a circuit that is there"))
                           .arg(highest));
    }

    /// The number of a lone one, or else a new one, which the next call returns again.
    Result<int> takeHalfOfPair(const Terminal& terminal) {
        if (!m_lonePairs.empty()) {
            const int number = m_lonePairs.back();
            m_lonePairs.pop_back();
            return number;
        }
        Result<int> number = take(terminal);
        if (number) {
            m_lonePairs.push_back(*number);
        }
        return number;
    }

private:
    Nets m_nets;
    std::map<bool, int> m_lastTaken;
    std::vector<int> m_lonePairs;
};

Result<> adoptNet(Level& level, LinkPool& pool, NetKey key, const Net& net) {
    Result<int> number = 0;
    if (key.second != 0 && net.isWhole()) {
        number = pool.take(net.sources.front());
        setLinks(level, net, number.value_or(0));
    } else if (net.isPair()) {
        for (const Terminal& terminal : net.sources) {
            number = pool.takeHalfOfPair(terminal);
            setLink(level, terminal, number.value_or(0));
        }
    } else if (pool.isUsed(key)) {
        setLinks(level, net, key.second);
    }
    return number ? Result<>() : failure(number.error());
}

Result<int> joinPair(Level& level, const Schema& schema, const Wire& wire) {
    setLink(level, wire.from, 0);
    setLink(level, wire.to, 0);
    const Result<int> number = LinkPool(netsOf(level, schema)).take(wire.from);
    setLink(level, wire.from, number.value_or(wire.from.number));
    setLink(level, wire.to, number.value_or(wire.to.number));
    return number ? Result<int>(0) : number;
}

void addWiresOfNet(std::vector<Wire>& wires, const Net& net) {
    constexpr int maxListed = 64;
    if (net.isPair() && net.isWhole()) {
        wires.push_back({net.sources.front(), net.sources.back()});
    }
    for (const Terminal& source : net.sources) {
        const bool listsAll = net.wireCount() <= maxListed || source == net.sources.front();
        for (const Terminal& receiver : net.receivers | std::views::take(listsAll ? net.wireCount() : 1)) {
            wires.push_back({source, receiver});
        }
    }
}

} // namespace

bool pairsUp(const ObjectKind& kind) {
    return std::ranges::any_of(kind.properties, [](const PropertySpec& spec) {
        return isLink(spec) && std::get<LinkType>(spec.type).role == LinkRole::Pairs;
    });
}

Properties withoutLinks(Properties properties, std::span<const PropertySpec> specs) {
    for (const PropertySpec& spec : specs | std::views::filter(isLink)) {
        properties.erase(spec.key);
    }
    return properties;
}

std::vector<Terminal> terminalsOf(const Level& level, const Schema& schema, WireOwner owner) {
    const std::vector<PropertySpec>& specs = owner.kind == WireOwner::Kind::Object
                                                 ? schema.kindOf(level.objects[owner.index]).properties
                                                 : schema.setProperties;
    std::vector<Terminal> terminals;
    for (const PropertySpec& spec : specs | std::views::filter(isLink)) {
        terminals.push_back({owner, &spec, propertyOr(propertiesOfOwner(level, owner), spec.key, 0)});
    }
    return terminals;
}

std::vector<Wire> wiresAt(const Level& level, const Schema& schema, const Terminal& terminal) {
    const Net net = netsOf(level, schema)[netKeyOf(terminal)];
    std::vector<Wire> wires;
    for (const Terminal& other : terminal.role() == LinkRole::Sends ? net.receivers : net.sources) {
        if (other != terminal) {
            wires.push_back(terminal.role() == LinkRole::Receives ? Wire{other, terminal} : Wire{terminal, other});
        }
    }
    return wires;
}

std::vector<Wire> wiresOf(const Level& level, const Schema& schema) {
    std::vector<Wire> wires;
    for (const auto& [key, net] : netsOf(level, schema)) {
        addWiresOfNet(wires, net);
    }
    return wires;
}

Result<Wire> wireBetween(const Level& level, const Schema& schema, std::span<const Terminal> terminals,
                         WireOwner other) {
    const std::vector<Terminal> others = terminalsOf(level, schema, other);
    for (const auto& [here, there] : {std::pair{LinkRole::Sends, LinkRole::Receives},
                                      {LinkRole::Receives, LinkRole::Sends},
                                      {LinkRole::Pairs, LinkRole::Pairs}}) {
        const auto first = std::ranges::find(terminals, here, &Terminal::role);
        const auto second = std::ranges::find(others, there, &Terminal::role);
        if (first != terminals.end() && second != others.end()) {
            return here == LinkRole::Receives ? Wire{*second, *first} : Wire{*first, *second};
        }
    }
    if (terminals.empty() || terminals.front().isPaired()) {
        return failure(phrase("Editor", "this can be joined only to another of its kind"));
    }
    return failure(terminals.front().role() == LinkRole::Sends
                       ? phrase("Editor", "this wire must end at something that can be worked")
                       : phrase("Editor", "this wire must end at something that works other things"));
}

Result<int> addWire(Level& level, const Schema& schema, const Wire& wire) {
    if (wire.exists()) {
        return 0;
    }
    if (wire.from.isPaired()) {
        return joinPair(level, schema, wire);
    }
    Nets nets = netsOf(level, schema);
    const Net first = wire.from.number != 0 ? nets[netKeyOf(wire.from)] : Net{.sources = {wire.from}};
    const Net second = wire.to.number != 0 ? nets[netKeyOf(wire.to)] : Net{.receivers = {wire.to}};
    Result<int> number =
        wire.from.number != 0 && (first.isWhole() || wire.to.number == 0) ? wire.from.number : wire.to.number;
    if (number == 0) {
        number = LinkPool(std::move(nets)).take(wire.from);
    }
    if (!number) {
        return number;
    }
    setLinks(level, first, *number);
    setLinks(level, second, *number);
    return netsOf(level, schema)[{false, *number}].wireCount() - first.wireCount() - second.wireCount() - 1;
}

int cutWire(Level& level, const Schema& schema, const Wire& wire) {
    const Net net = netsOf(level, schema)[netKeyOf(wire.from)];
    if (net.isPair() || net.wireCount() == 1) {
        setLinks(level, net, 0);
        return 0;
    }
    const bool sourceLeaves = net.receivers.size() == 1;
    setLink(level, sourceLeaves ? wire.from : wire.to, 0);
    return sourceLeaves ? 0 : static_cast<int>(net.sources.size()) - 1;
}

std::set<int> liveChannels(const Level& level, const Schema& schema) {
    std::set<int> channels;
    for (const auto& [key, net] : netsOf(level, schema)) {
        if (net.wireCount() > 0) {
            channels.insert(key.second);
        }
    }
    return channels;
}

void freeDeadChannels(Level& level, const Schema& schema, const std::set<int>& channels) {
    for (const auto& [key, net] : channels.empty() ? Nets() : netsOf(level, schema)) {
        if (!net.isPair() && !net.isWhole() && channels.contains(key.second)) {
            setLinks(level, net, 0);
        }
    }
}

void freeAllDeadChannels(Level& level, const Schema& schema) {
    for (const auto& [key, net] : netsOf(level, schema)) {
        if (!net.isPair() && !net.isWhole()) {
            setLinks(level, net, 0);
        }
    }
}

Result<> adoptLinks(Level& level, const Schema& schema, const std::vector<PlacedCopy>& copies) {
    std::vector<Nets> brought;
    for (const PlacedCopy& copy : copies) {
        Nets& nets = brought.emplace_back();
        for (const WireOwner owner : copy) {
            for (const Terminal& terminal : terminalsOf(level, schema, owner)) {
                addToNets(nets, terminal);
                setLink(level, terminal, 0);
            }
        }
    }
    LinkPool pool(netsOf(level, schema));
    Result<> result;
    for (const Nets& nets : brought) {
        for (const auto& [key, net] : nets) {
            if (const Result<> adopted = adoptNet(level, pool, key, net); !adopted) {
                result = adopted;
            }
        }
    }
    return result;
}

} // namespace gridfire
