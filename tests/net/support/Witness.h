#pragma once

#include "tests/net/support/Party.h"

#include <mutex>

namespace gridfire::test {

/// Compares every scene that clients get with the one that the server's simulation has for that viewer.
class Witness {
public:
    /// For ServerOptions::observer.
    auto observer() {
        return [this](const Match& match) {
            const std::scoped_lock lock(m_mutex);
            for (auto& [guest, account] : m_accounts) {
                account.due.push_back(match.simulation().scene(account.viewer));
            }
            m_isOver = match.status().phase == Phase::MatchOver;
        };
    }

    /// Before the match.
    void follow(Guest& guest) {
        const std::scoped_lock lock(m_mutex);
        Account& account = m_accounts[&guest];
        for (const net::Player& player : guest.client.lobby().playersAt(guest.client.computer())) {
            account.viewer.seats.insert(player.seat);
        }
    }

    /// Takes the scenes that have come. Gives how many are still on their way to the guest who is furthest behind.
    int compare() {
        const std::scoped_lock lock(m_mutex);
        std::size_t maxDue = 0;
        for (auto& [guest, account] : m_accounts) {
            while (guest->feed && (!account.hasBegun || guest->feed->waiting() > 0)) {
                if (!std::exchange(account.hasBegun, true) || guest->feed->takeNext()) {
                    m_wrong += account.due.empty() || account.due.front() != guest->feed->scene() ? 1 : 0;
                    account.due.erase(account.due.begin(), account.due.begin() + (account.due.empty() ? 0 : 1));
                    ++m_compared;
                }
            }
            maxDue = std::max(maxDue, account.due.size());
        }
        return static_cast<int>(maxDue);
    }

    bool isMatchOver() {
        const std::scoped_lock lock(m_mutex);
        return m_isOver;
    }
    int compared() const { return m_compared; }
    int wrong() const { return m_wrong; }

private:
    struct Account {
        Viewer viewer;
        std::deque<Scene> due;
        bool hasBegun = false;
    };

    std::mutex m_mutex;
    std::map<Guest*, Account> m_accounts;
    bool m_isOver = false;
    int m_compared = 0;
    int m_wrong = 0;
};

} // namespace gridfire::test
