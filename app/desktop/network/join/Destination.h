#pragma once

#include "gamecore/base/Phrase.h"

#include <QString>

namespace gridfire {

namespace net {
struct JoinRequest;
} // namespace net

/// Where the command line, a link or the clipboard sends the user.
struct Destination {
    /// An invitation or an address.
    QString text;
    /// If it is not empty, the server is looked for here, and not by the ways that the invitation names.
    QString host;
    /// If it is empty, the name that the user gave last time is meant.
    QString name;
    /// Any web page can hold a link, so the user is asked before its host learns their name and address.
    bool isLink = false;
    /// A user who has no name yet is given one, and is not asked.
    bool makesUpName = false;
};

/// Returns a request that says only where to go. `text` and `host` are as in a Destination. A host without a port has
/// the invitation's.
Result<net::JoinRequest> requestFor(const QString& text, const QString& host = {});

} // namespace gridfire
