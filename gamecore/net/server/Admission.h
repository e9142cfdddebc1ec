#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {

/// Compares their digests, so that the time taken tells nothing of the secret.
bool isSameSecret(const std::string& given, const std::string& secret);

/// The names of the people that it brings, or else the spectator's name, if it has one.
std::vector<std::string> namesIn(const Hello& hello);

/// Who may come in. It knows addresses, names and passwords, and nothing of connections or seats.
class Admission {
public:
    enum class Verdict : std::uint8_t { LetIn, AskHost };

    /// The options outlive it.
    explicit Admission(const ServerOptions& options) : m_options(options) {}

    /// A Hello must not be judged before this time, which slows guessing. A right password waits like a wrong one, or
    /// the wait itself would be the answer.
    Time turnOf(const QHostAddress& address, const Hello& hello) const;
    Granted<Verdict> judge(const QHostAddress& address, const Hello& hello);

    /// The host's answer stands for answerMemory.
    void rememberAnswer(const QHostAddress& address, const std::vector<std::string>& names, bool isLetIn);
    /// From this address, these names stay out, and any other needs the host's yes.
    void noteKick(const QHostAddress& address, const std::vector<std::string>& names);
    bool wasKicked(const QHostAddress& address) const { return m_kicked.contains(address); }

private:
    struct Answer {
        std::vector<std::string> names;
        bool isLetIn = false;
        Time until;
    };

    bool isGuess(const Hello& hello) const;
    void noteWrongGuess(const QHostAddress& address);
    Time now() const { return m_options.clock->now(); }

    const ServerOptions& m_options;
    /// Each wrong guess costs guessGap. These are the times at which the guessers' debts are paid.
    QHash<QHostAddress, Time> m_guessesPaidAt;
    QHash<QHostAddress, Answer> m_answers;
    QHash<QHostAddress, std::vector<std::string>> m_kicked;
};

} // namespace gridfire::net
