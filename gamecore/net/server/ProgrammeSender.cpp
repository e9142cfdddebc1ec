#include "gamecore/net/server/ProgrammeSender.h"

namespace gridfire::net {
namespace {

/// Levels up to this size arrive within a round's countdown on any line that is fit for play.
constexpr std::size_t maxBytesOfSmallLevels = 64 << 10;

} // namespace

void ProgrammeSender::change(ProgrammeBegins begins, std::vector<Packet> levels) {
    begins.number = m_begins.number + 1;
    m_begins = std::move(begins);
    if (!hasLevels(levels)) {
        ++m_edition;
        m_levels = std::move(levels);
        m_bytesOfLevels = 0;
        for (const Packet& packet : m_levels) {
            m_bytesOfLevels += packet->size();
        }
    }
    for (Link* link : m_guests.links()) {
        if (m_sent[link->computer].isLoading()) {
            m_guests[link->computer].isBehind = true;
        } else {
            sendTo(*link);
        }
    }
}

void ProgrammeSender::greet(Link& link, bool isFresh) {
    std::erase_if(m_sent, [this](const auto& each) { return !m_guests.all().contains(each.first); });
    // What was on its way when a line broke may or may not have arrived.
    if (isFresh || !m_sent[link.computer].isConfirmed) {
        m_sent[link.computer] = {};
    }
    sendTo(link);
}

bool ProgrammeSender::confirm(Link& link, int number) {
    Sent& sent = m_sent[link.computer];
    sent.isConfirmed = sent.isConfirmed || number == sent.number;
    if (!sent.isConfirmed || !m_guests[link.computer].isBehind) {
        return false;
    }
    sendTo(link);
    return true;
}

std::vector<ComputerId> ProgrammeSender::loading() const {
    std::vector<ComputerId> computers;
    for (const auto& [id, guest] : m_guests.all()) {
        if (const auto sent = m_sent.find(id);
            guest.link != nullptr && sent != m_sent.end() && sent->second.isLoading()) {
            computers.push_back(id);
        }
    }
    return computers;
}

bool ProgrammeSender::hasLevels(const std::vector<Packet>& levels) const {
    return std::ranges::equal(levels, m_levels, [](const Packet& one, const Packet& other) { return *one == *other; });
}

void ProgrammeSender::sendTo(Link& link) {
    Sent& sent = m_sent[link.computer];
    const bool needsLevels = sent.edition != m_edition;
    sent = {.number = m_begins.number,
            .edition = m_edition,
            .isLarge = needsLevels && m_bytesOfLevels > maxBytesOfSmallLevels};
    m_guests[link.computer].isBehind = false;
    link.knowsLobby = false;

    ProgrammeBegins begins = m_begins;
    begins.levelCount = needsLevels ? begins.levelCount : 0;
    link.send(packetOf(std::move(begins)));
    if (needsLevels) {
        for (const Packet& packet : m_levels) {
            link.send(packet);
        }
    }
}

} // namespace gridfire::net
