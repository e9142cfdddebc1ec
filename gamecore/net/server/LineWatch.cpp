#include "gamecore/net/server/LineWatch.h"

namespace gridfire::net {

void LineWatch::publish(const GuestList& guests, bool isPlaying, Time now) {
    constexpr std::chrono::seconds gapInMatch{2};
    const std::vector<Link*> links = guests.links();
    std::vector<LineQuality> lines;
    for (const Link* link : links) {
        link->connection->setBrisk(isPlaying);
        // A line may fall silent before it has been measured.
        if (link->milliseconds || link->isSilent) {
            lines.push_back({link->computer, link->milliseconds.value_or(0), link->isSilent});
        }
    }
    const auto standing = [](const LineQuality& line) { return std::pair(line.computer, line.isSilent); };
    const bool mayWait =
        isPlaying && now < m_publishedAt + gapInMatch && std::ranges::equal(lines, m_published, {}, standing, standing);
    const bool isNews = !mayWait && lines != m_published;
    if (isNews) {
        m_published = std::move(lines);
        m_publishedAt = now;
    }
    Packet packet;
    for (Link* link : links) {
        if (!std::exchange(link->knowsLines, true) || isNews) {
            packet = packet ? packet : packetOf(Lines{m_published});
            link->send(packet);
        }
    }
}

} // namespace gridfire::net
