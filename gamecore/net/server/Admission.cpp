#include "gamecore/net/server/Admission.h"

namespace gridfire::net {

std::vector<std::string> namesIn(const Hello& hello) {
    std::vector<std::string> names;
    std::ranges::transform(hello.people, std::back_inserter(names), &Person::name);
    if (names.empty() && !hello.spectatorName.empty()) {
        names.push_back(hello.spectatorName);
    }
    return names;
}

bool Visitor::isAt(const Visitor& other) const {
    return Endpoint::of(address, 0).source() == Endpoint::of(other.address, 0).source() ||
           (!mark.empty() && mark == other.mark);
}

Granted<Admission::Verdict> Admission::judge(const Visitor& visitor) {
    const auto hasName = [&](const Visitor& kicked) {
        return std::ranges::find_first_of(visitor.names, kicked.names, isSameName) != visitor.names.end();
    };
    const bool isSuspect = wasKicked(visitor);
    if (std::ranges::any_of(m_kicked, hasName) || (isSuspect && !m_options.needsHost())) {
        return std::unexpected(Reason::Kicked);
    }
    if (!isSuspect && (m_options.isOpen || visitor.credential != Credential::None ||
                       (!visitor.isRelayed && m_options.isOwnComputer(visitor.address)))) {
        return Verdict::LetIn;
    }
    if (!m_options.needsHost()) {
        return std::unexpected(Reason::NeedsPassword);
    }
    const auto answer = m_answers.constFind(visitor.address);
    if (answer == m_answers.cend() || answer->until <= now()) {
        return Verdict::AskHost;
    }
    if (!answer->isLetIn) {
        return std::unexpected(Reason::Declined);
    }
    // A yes was for these people, and it is used up.
    return m_answers.take(visitor.address).names == visitor.names ? Verdict::LetIn : Verdict::AskHost;
}

void Admission::rememberAnswer(const Visitor& visitor, bool isLetIn) {
    m_answers[visitor.address] = {visitor.names, isLetIn, now() + answerMemory};
}

void Admission::noteKick(const Visitor& visitor) {
    m_kicked.push_back(visitor);
    m_answers.remove(visitor.address);
}

bool Admission::wasKicked(const Visitor& visitor) const {
    return std::ranges::any_of(m_kicked, std::bind_front(&Visitor::isAt, &visitor));
}

} // namespace gridfire::net
