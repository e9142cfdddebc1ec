#pragma once

#include "gamecore/net/line/Channel.h"
#include "gamecore/net/server/Port.h"
#include "tests/net/support/ManualClock.h"

namespace gridfire::test {

/// A server on loopback that shakes hands with a client, and answers its first message with whatever a test likes.
class RawServer {
public:
    explicit RawServer(std::string answer) : RawServer(std::deque{std::move(answer)}) {}
    /// Each answer is for one connection, which takes the place of the one before.
    explicit RawServer(std::deque<std::string> answers) : m_answers(std::move(answers)) {
        m_port.open({.address = QHostAddress::LocalHost}).value();
    }
    ~RawServer() {
        if (m_conduit) {
            m_conduit->close();
        }
    }
    Q_DISABLE_COPY_MOVE(RawServer)

    std::uint16_t port() const { return m_port.number(); }
    bool hasAnswered() const { return m_hasAnswered; }

private:
    void accept(const std::shared_ptr<net::Conduit>& conduit) {
        if (m_answers.empty()) {
            return;
        }
        if (const std::shared_ptr<net::Conduit> before = std::exchange(m_conduit, conduit)) {
            before->close();
        }
        conduit->trust();
        m_answer = std::move(m_answers.front());
        m_answers.pop_front();
        m_hasAnswered = false;
        const auto answer = [this](net::Channel::Lane /*lane*/, std::string_view /*bytes*/) {
            if (!std::exchange(m_hasAnswered, true)) {
                m_channel->write(m_answer);
            }
        };
        m_channel.emplace(net::Channel::End::Server, m_clock,
                          net::Channel::Handlers{std::bind_front(&net::Conduit::send, conduit), answer, [] {}});
        conduit->listen([this] { net::post(m_receiver, [this] { receive(); }); });
        receive();
    }

    void receive() {
        for (const std::string& datagram : m_conduit->take()) {
            m_channel->receive(datagram);
        }
    }

    std::deque<std::string> m_answers;
    std::string m_answer;
    bool m_hasAnswered = false;
    ManualClock m_clock;
    QObject m_receiver;
    net::Port m_port{m_clock,
                     {[this](const auto& conduit) { net::post(m_receiver, [this, conduit] { accept(conduit); }); },
                      [](const net::Endpoint& /*who*/, net::Reason /*reason*/) {}, [](const net::Reach& /*reach*/) {}}};
    std::shared_ptr<net::Conduit> m_conduit;
    std::optional<net::Channel> m_channel;
};

} // namespace gridfire::test
