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
    return source() == other.source() || (!mark.empty() && mark == other.mark);
}

Granted<Admission::Verdict> Admission::judge(const Visitor& visitor) {
    const bool isSuspect = wasKicked(visitor);
    if (std::ranges::any_of(visitor.names, std::bind_front(&Admission::isKickedName, this)) ||
        (isSuspect && !m_options.needsHost())) {
        return std::unexpected(Reason::Kicked);
    }
    if (!isSuspect && (m_options.isOpen || visitor.credential != Credential::None ||
                       (!visitor.isRelayed && m_options.isOwnComputer(visitor.address)))) {
        return Verdict::LetIn;
    }
    if (!m_options.needsHost()) {
        return std::unexpected(Reason::NeedsPassword);
    }
    const auto answer = m_answers.find(visitor.source());
    if (answer == m_answers.end() || answer->second.until <= now()) {
        return Verdict::AskHost;
    }
    if (!answer->second.isLetIn) {
        return std::unexpected(Reason::Declined);
    }
    // A yes was for these people, and it is used up.
    return m_answers.extract(answer).mapped().names == visitor.names ? Verdict::LetIn : Verdict::AskHost;
}

void Admission::rememberAnswer(const Visitor& visitor, bool isLetIn) {
    m_answers[visitor.source()] = {visitor.names, isLetIn, now() + answerMemory};
}

void Admission::noteKick(const Visitor& visitor) {
    m_kicked.push_back(visitor);
    m_answers.erase(visitor.source());
}

bool Admission::wasKicked(const Visitor& visitor) const {
    return std::ranges::any_of(m_kicked, std::bind_front(&Visitor::isAt, &visitor));
}

bool Admission::isKickedName(const std::string& name) const {
    return std::ranges::any_of(m_kicked, [&](const Visitor& kicked) {
        return std::ranges::any_of(kicked.names, [&](const std::string& each) { return isSameName(each, name); });
    });
}

} // namespace gridfire::net
