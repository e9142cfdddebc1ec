#include "gamecore/net/server/Admission.h"

namespace gridfire::net {
namespace {

/// With IPv6, one computer can take any address of its network, so the whole /64 counts as one guesser.
QHostAddress guesserAt(const QHostAddress& address) {
    if (address.protocol() != QAbstractSocket::IPv6Protocol) {
        return address;
    }
    Q_IPV6ADDR bytes = address.toIPv6Address();
    std::ranges::fill(std::span(bytes.c).last<8>(), 0);
    return QHostAddress(bytes);
}

} // namespace

bool isSameSecret(const std::string& given, const std::string& secret) {
    return digestOf(given) == digestOf(secret);
}

std::vector<std::string> namesIn(const Hello& hello) {
    std::vector<std::string> names;
    std::ranges::transform(hello.people, std::back_inserter(names), &Person::name);
    if (names.empty() && !hello.spectatorName.empty()) {
        names.push_back(hello.spectatorName);
    }
    return names;
}

Time Admission::turnOf(const QHostAddress& address, const Hello& hello) const {
    const auto debt = m_guessesPaidAt.find(guesserAt(address));
    return isGuess(hello) && debt != m_guessesPaidAt.end() ? *debt - ((freeGuesses - 1) * guessGap) : Time::min();
}

Granted<Admission::Verdict> Admission::judge(const QHostAddress& address, const Hello& hello) {
    const std::vector<std::string> names = namesIn(hello);
    if (std::ranges::find_first_of(names, m_kicked.value(address), isSameName) != names.end()) {
        return std::unexpected(Reason::Kicked);
    }
    // Also on this computer, so that a mistake in the password shows before it is given to friends.
    if (isGuess(hello) && !isSameSecret(hello.password, digestOf(m_options.password))) {
        noteWrongGuess(address);
        return std::unexpected(Reason::WrongPassword);
    }
    if (!wasKicked(address) && (m_options.isOpen || isGuess(hello) || m_options.isOwnComputer(address))) {
        return Verdict::LetIn;
    }
    if (!m_options.needsHost()) {
        return std::unexpected(Reason::NeedsPassword);
    }
    const auto answer = m_answers.constFind(address);
    if (answer == m_answers.cend() || answer->until <= now()) {
        return Verdict::AskHost;
    }
    if (!answer->isLetIn) {
        return std::unexpected(Reason::Declined);
    }
    // A yes was for these people, and it is used up.
    return m_answers.take(address).names == names ? Verdict::LetIn : Verdict::AskHost;
}

void Admission::rememberAnswer(const QHostAddress& address, const std::vector<std::string>& names, bool isLetIn) {
    m_answers[address] = {names, isLetIn, now() + answerMemory};
}

void Admission::noteKick(const QHostAddress& address, const std::vector<std::string>& names) {
    std::ranges::copy(names, std::back_inserter(m_kicked[address]));
    m_answers.remove(address);
}

bool Admission::isGuess(const Hello& hello) const {
    return !m_options.password.empty() && !hello.password.empty();
}

void Admission::noteWrongGuess(const QHostAddress& address) {
    m_guessesPaidAt.removeIf([time = now()](auto debt) { return debt.value() <= time; });
    const QHostAddress guesser = guesserAt(address);
    m_guessesPaidAt[guesser] = m_guessesPaidAt.value(guesser, now()) + guessGap;
}

} // namespace gridfire::net
