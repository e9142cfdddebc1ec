#include "gamecore/devices/Prospects.h"

#include "gamecore/devices/Vocabulary.h"

namespace gridfire::devices {

Prospects::Prospects(const Level& level) {
    std::vector<Channel> sure;
    for (const Terminal& terminal : terminalsOf(level)) {
        const Receiver& receiver = terminal.receiver;
        ++lineOf(terminal.sends).sources;
        if (terminal.is(word::timer) || receiver.isInverted || (terminal.device == nullptr && !receiver.isWired())) {
            sure.push_back(terminal.sends);
        } else if (receiver.isWired()) {
            Line& line = lineOf(receiver.channel);
            (receiver.needsAll ? line.afterAll : line.afterAny).push_back(terminal.sends);
        }
    }
    for (const Channel channel : sure) {
        work(channel);
    }
}

void Prospects::work(Channel channel) {
    for (std::vector<Channel> news{channel}; !news.empty();) {
        Line& line = lineOf(news.back());
        news.pop_back();
        std::ranges::copy(std::exchange(line.afterAny, {}), std::back_inserter(news));
        if (++line.working == line.sources) {
            std::ranges::copy(line.afterAll, std::back_inserter(news));
        }
    }
}

bool Prospects::canBeOn(const Receiver& receiver) const {
    const Line& line = m_lines[static_cast<std::size_t>(receiver.channel)];
    return receiver.isInverted ||
           (receiver.isWired() && line.working > 0 && (!receiver.needsAll || line.working >= line.sources));
}

} // namespace gridfire::devices
