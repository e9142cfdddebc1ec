#include "app/desktop/network/join/Destination.h"

#include "gamecore/net/Client.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

Result<net::JoinRequest> requestFor(const QString& text, const QString& host) {
    net::JoinRequest request;
    if (net::Invitation::isMeant(text)) {
        const Result<net::Invitation> invitation = net::Invitation::parse(text);
        if (!invitation) {
            return failure(invitation.error());
        }
        request.invitation = *invitation;
        request.port = invitation->ways.direct.empty() ? request.port : invitation->ways.direct.front().port;
    } else if (Result<net::JoinRequest> direct = net::parseAddress(text)) {
        request = std::move(*direct);
    } else {
        return direct;
    }
    if (!host.isEmpty()) {
        const Result<net::HostAndPort> place = net::HostAndPort::parse(host, request.port);
        if (!place) {
            return failure(place.error());
        }
        request.address = toQString(place->host);
        request.port = place->port;
    }
    return request;
}

} // namespace gridfire
