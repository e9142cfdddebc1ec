#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/net/server/Connection.h"
#include "gamecore/net/server/SceneSender.h"

namespace gridfire::net {

/// What the server knows of one connection, from its first byte until it is closed.
struct Link {
    std::unique_ptr<Connection> connection;
    /// It is None until the link is let in, and again once the link is closing.
    ComputerId computer = ComputerId::None;
    bool isClosing = false;
    /// The Hello is kept from its arrival until the link is let in or refused.
    std::optional<Hello> hello;
    /// The link may come in, and waits only to see whether a guest with its players' names is still there.
    bool awaitsRollCall = false;
    /// The link waits for the host's answer.
    bool isApplicant = false;
    /// The deadline for its Hello, for the host's answer, or for its Pong.
    std::optional<Time> answerBy;
    bool isSilent = false;
    /// The round trip.
    std::optional<int> milliseconds;
    bool knowsLines = false;
    bool knowsLobby = false;
    std::optional<std::vector<Applicant>> knownApplicants;
    std::optional<SceneSender> scenes;

    QHostAddress address() const { return connection->path().peer.address(); }
    Endpoint source() const { return connection->path().peer.source(); }

    void send(const Packet& packet) const { connection->send(packet); }

    /// Sends much data in the room that the line has to spare. These packets keep their order among themselves only.
    void sendAside(const Packet& packet) const { connection->sendAside(packet); }

    /// `scene` is null if it has not changed.
    void sendScene(const HostedMatch& hosted, SeatSet seats, const Scene* scene) {
        for (ServerMessage& message : scenes->next(hosted, seats, scene)) {
            send(packetOf(std::move(message)));
        }
    }

    void close(Reason reason) {
        if (!std::exchange(isClosing, true)) {
            connection->close(reason);
            computer = ComputerId::None;
            hello.reset();
            isApplicant = false;
            answerBy.reset();
        }
    }
};

} // namespace gridfire::net
