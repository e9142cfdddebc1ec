#pragma once

#include "gamecore/net/server/GuestList.h"

namespace gridfire::net {

/// Tells the guests what is played, and knows who has heard. A guest is sent no levels that it has, and no more large
/// ones while the last are on their way, however often the programme changes.
///
/// A client takes a programme up with the lobby that follows it, so publish the lobby after each of these calls.
class ProgrammeSender {
public:
    explicit ProgrammeSender(GuestList& guests) : m_guests(guests) {}

    /// `levels` are those of a Preparation. The number in `begins` is filled in.
    void change(ProgrammeBegins begins, std::vector<Packet> levels);
    /// Call this for each link that is let in. A guest that `isFresh` knows nothing.
    void greet(Link& link, bool isFresh);
    /// Takes a guest's receipt. Returns whether the guest was behind, and has now been sent the present programme.
    bool confirm(Link& link, int number);

    /// Returns the guests who are here, and have yet to say that they have large levels.
    std::vector<ComputerId> loading() const;
    bool hasLevels(const std::vector<Packet>& levels) const;

private:
    /// What a guest was sent last.
    struct Sent {
        int number = 0;
        int edition = 0;
        bool isConfirmed = false;
        bool isLarge = false;

        bool isLoading() const { return isLarge && !isConfirmed; }
    };

    void sendTo(Link& link);

    GuestList& m_guests;
    ProgrammeBegins m_begins;
    std::vector<Packet> m_levels;
    std::size_t m_bytesOfLevels = 0;
    /// It rises only when the levels change.
    int m_edition = 0;
    std::map<ComputerId, Sent> m_sent;
};

} // namespace gridfire::net
