#include "gamecore/devices/WireChecks.h"

#include "gamecore/devices/Terminals.h"
#include "gamecore/devices/Vocabulary.h"
#include "gamecore/model/Schema.h"

#include <set>

namespace gridfire::devices {
namespace {

class WireChecker {
public:
    explicit WireChecker(const Level& level) : m_level(level), m_terminals(terminalsOf(level)) {
        for (const Terminal& terminal : m_terminals) {
            m_sent.insert(terminal.sends);
            m_received.insert(terminal.receiver.channel);
        }
    }

    Problems run() && {
        for (const Terminal& terminal : m_terminals) {
            checkInput(terminal);
            checkOutput(terminal);
        }
        return std::move(m_problems);
    }

private:
    void checkInput(const Terminal& terminal) {
        const Channel channel = terminal.receiver.channel;
        if (terminal.receiver.isWired()) {
            if (!m_sent.contains(channel)) {
                warn(terminal, phrase("Devices", "%1 has a wire to nowhere: channel %2 has no source"), channel);
            }
        } else if (terminal.is(word::gate)) {
            warn(terminal, phrase("Devices", "%1 has no wire, so it never moves"));
        } else if (terminal.is(word::relay) && !terminal.receiver.isInverted) {
            warn(terminal, phrase("Devices", "%1 has no wire from a source, so it never comes on"));
        }
    }

    void checkOutput(const Terminal& terminal) {
        if (terminal.sends != Channel::None) {
            if (!m_received.contains(terminal.sends)) {
                warn(terminal, phrase("Devices", "%1 has a wire to nowhere: channel %2 has no receiver"),
                     terminal.sends);
            }
        } else if (terminal.device != nullptr && !terminal.is(word::gate) && !terminal.is(word::nest)) {
            warn(terminal, phrase("Devices", "%1 has no wire to a receiver, so it works nothing"));
        }
    }

    void warn(const Terminal& terminal, const Phrase& message, Channel channel = Channel::None) {
        const LevelObject* device = terminal.device;
        const auto [known, isNew] = m_indices.try_emplace({message.source(), channel}, m_problems.size());
        if (isNew) {
            const Phrase named =
                message.arg(device != nullptr ? phrase("Devices", "the %1 at %2").arg(device->kind).arg(device->at)
                                              : describeSet(m_level, terminal.setNumber));
            m_problems.push_back(
                {Severity::Warning, channel == Channel::None ? named : named.arg(static_cast<int>(channel))});
        }
        if (device != nullptr) {
            m_problems[known->second].cells.push_back(device->at);
        }
    }

    const Level& m_level;
    std::vector<Terminal> m_terminals;
    std::set<Channel> m_sent;
    std::set<Channel> m_received;
    /// Where the warning with each text and channel is in the list.
    std::map<std::pair<std::string, Channel>, std::size_t> m_indices;
    Problems m_problems;
};

} // namespace

Problems checkWires(const Level& level) {
    return WireChecker(level).run();
}

Phrase describeSet(const Level& level, int number) {
    const MonsterSet& set = level.monsters[number - 1];
    const auto name = propertyOr<std::string>(set.properties, nameKey, {});
    return phrase("Devices", "monster set %1 (%2)").arg(number).arg(name.empty() ? set.kind : name);
}

} // namespace gridfire::devices
