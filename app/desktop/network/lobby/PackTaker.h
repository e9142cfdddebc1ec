#pragma once

#include "app/desktop/gallery/LiveLibrary.h"
#include "gamecore/net/Client.h"
#include "gamecore/store/import/Delivery.h"

#include <QObject>

namespace gridfire {

/// Brings what a server plays into a guest's library: the offered pack, or else the levels. It lasts for the whole
/// visit, so that fetching goes on through a match.
class PackTaker final : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        /// The library lacks nothing.
        Idle,
        Offered,
        Fetching,
        Importing,
        /// The pack has come, and the user has to decide what becomes of their own version.
        Undecided
    };

    /// Dialogs are the window's. They may outlast the taker, but not the library.
    PackTaker(net::Client& client, LiveLibrary& library, QWidget& page);

    State state() const;
    /// Returns what the offer is called on a button.
    QString offerLabel() const;
    /// Says in a sentence what is offered, or how far it has come.
    QString describe() const;
    /// Returns nothing while that is not known.
    std::optional<int> percent() const;
    /// Says how the last attempt has ended. It is empty again once something else is offered.
    const QString& news() const { return m_news; }

    /// Does nothing unless something is offered.
    void fetch();
    void cancel();
    /// Shows the import's preview, if a pack is undecided. It is not for the middle of a match.
    void decide();

Q_SIGNALS:
    void changed();
    /// The news, or the state Undecided, has just come about.
    void finished();

private:
    struct Outcome;

    void lookAtOffer();
    bool lacksLevels() const;
    /// Returns null unless a pack can be fetched.
    const net::PackOffer* pack() const;
    QString describeOffer() const;
    /// Reads and imports on another thread.
    void import(const std::function<Result<Delivery>()>& read);
    void finish(const QString& news);

    net::Client& m_client;
    LiveLibrary& m_library;
    QWidget& m_page;
    bool m_isOffered = false;
    bool m_isImporting = false;
    std::optional<Delivery> m_undecided;
    QString m_news;
};

} // namespace gridfire
