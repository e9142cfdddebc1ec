#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/net/line/Handshake.h"
#include "gamecore/net/wire/Messages.h"

#include <map>

namespace gridfire::net {

/// The names of the people that it brings, or else the spectator's name, if it has one.
std::vector<std::string> namesIn(const Hello& hello);

/// What a server knows of a computer that wants to come in.
struct Visitor {
    QHostAddress address;
    /// The address is then only what a relay says.
    bool isRelayed = false;
    Credential credential = Credential::None;
    /// Hello::computerMark, which may be empty.
    std::string mark;
    std::vector<std::string> names;

    /// What limits count as its address.
    Endpoint source() const { return Endpoint::of(address, 0).source(); }
    /// Whether the two have the same address or the same mark.
    bool isAt(const Visitor& other) const;
};

/// Who may come in. It knows addresses, names and what was proved, and nothing of connections or seats.
class Admission {
public:
    enum class Verdict : std::uint8_t { LetIn, AskHost };

    /// The options outlive it.
    explicit Admission(const ServerOptions& options) : m_options(options) {}

    Granted<Verdict> judge(const Visitor& visitor);

    /// The host's answer stands for answerMemory.
    void rememberAnswer(const Visitor& visitor, bool isLetIn);
    /// Its names stay out, wherever they come from. Any other from that computer or address needs the host's yes.
    void noteKick(const Visitor& visitor);
    bool wasKicked(const Visitor& visitor) const;
    bool isKickedName(const std::string& name) const;

private:
    struct Answer {
        std::vector<std::string> names;
        bool isLetIn = false;
        Time until;
    };

    Time now() const { return m_options.clock->now(); }

    const ServerOptions& m_options;
    std::map<Endpoint, Answer> m_answers;
    std::vector<Visitor> m_kicked;
};

} // namespace gridfire::net
