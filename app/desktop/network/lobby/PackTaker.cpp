#include "app/desktop/network/lobby/PackTaker.h"

#include "app/desktop/gallery/levels/LevelCards.h"
#include "app/desktop/import/ImportDialog.h"
#include "app/desktop/import/ImportNews.h"
#include "gamecore/net/PackHosting.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QFutureWatcher>
#include <QLocale>
#include <QPointer>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

/// Whether the import does more than add what is new, or has something to warn of.
bool needsPreview(const Delivery& delivery, const ImportPlan& plan) {
    const auto isPlain = [](const PackPlan& pack) {
        return pack.kind == PackPlan::Kind::Added || pack.kind == PackPlan::Kind::Unchanged;
    };
    const auto isSound = [](const Arrival& level) { return level.text.has_value(); };
    return !std::ranges::all_of(plan.packs, isPlain) || !std::ranges::all_of(delivery.levels, isSound) ||
           !delivery.skipped.empty();
}

QString sizeText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

/// It has either the news or a delivery.
struct PackTaker::Outcome {
    QString news;
    std::optional<Delivery> undecided;
};

PackTaker::PackTaker(net::Client& client, LiveLibrary& library, QWidget& page)
    : m_client(client), m_library(library), m_page(page) {
    connect(&client, &net::Client::joined, this, &PackTaker::lookAtOffer);
    connect(&client, &net::Client::programmeChanged, this, [this] {
        m_news.clear();
        lookAtOffer();
    });
    connect(&library, &LiveLibrary::changed, this, &PackTaker::lookAtOffer);
    connect(&client, &net::Client::packProgressed, this, &PackTaker::changed);
    connect(&client, &net::Client::packFailed, this,
            [this](net::Reason reason) { finish(translateSentence(net::describe(reason))); });
    connect(&client, &net::Client::packArrived, this, [this](const QByteArray& zip) {
        import([zip, offer = m_client.offer().value_or(net::PackOffer()), &catalog = m_library.get().catalog()] {
            return net::deliveryOf(zip, offer, catalog);
        });
    });
}

bool PackTaker::lacksLevels() const {
    const Library& library = m_library.get();
    return std::ranges::any_of(m_client.levels(), [&library](const Level& level) {
        return std::ranges::count(library.entries(), digestOf(level, library.catalog()), &LibraryEntry::digest) == 0;
    });
}

void PackTaker::lookAtOffer() {
    const std::optional<net::PackOffer>& offer = m_client.offer();
    if (m_client.levels().empty() || m_client.isHost() || !m_library.isLoaded()) {
        m_isOffered = false;
    } else if (offer && !offer->isBuiltIn) {
        const net::Possession own = net::possessionOf(*offer, m_library.get());
        m_isOffered = own != net::Possession::Same && own != net::Possession::Newer;
    } else {
        m_isOffered = lacksLevels();
    }
    Q_EMIT changed();
}

PackTaker::State PackTaker::state() const {
    if (m_isImporting || m_undecided) {
        return m_isImporting ? State::Importing : State::Undecided;
    }
    if (m_client.packTransfer()) {
        return State::Fetching;
    }
    return m_isOffered ? State::Offered : State::Idle;
}

const net::PackOffer* PackTaker::pack() const {
    const std::optional<net::PackOffer>& offer = m_client.offer();
    return offer && !offer->isBuiltIn ? &*offer : nullptr;
}

QString PackTaker::offerLabel() const {
    return pack() != nullptr ? tr("Get the pack")
                             : tr("Keep the level(s)", nullptr, static_cast<int>(m_client.levels().size()));
}

std::optional<int> PackTaker::percent() const {
    const net::PackTransfer transfer = m_client.packTransfer().value_or(net::PackTransfer());
    return transfer.total > 0 ? std::optional(static_cast<int>(100 * transfer.received / transfer.total))
                              : std::nullopt;
}

QString PackTaker::describeOffer() const {
    if (pack() == nullptr) {
        return tr("Your library lacks what is played here.");
    }
    const QString name = shortened(toQString(pack()->name), 40);
    const QString facts = countOfLevels(pack()->levelCount) + ", " + sizeText(pack()->bytes);
    return (net::findOffered(*pack(), m_library.get()) != nullptr
                ? tr("The host has another version of \"%1\" (%2). You can play without it.")
                : tr("The host offers \"%1\" (%2). You can play without it."))
        .arg(name, facts);
}

QString PackTaker::describe() const {
    const net::PackTransfer transfer = m_client.packTransfer().value_or(net::PackTransfer());
    switch (state()) {
    case State::Offered:
        return describeOffer();
    case State::Fetching:
        return transfer.total > 0
                   ? tr("Getting the pack: %1 of %2").arg(sizeText(transfer.received), sizeText(transfer.total))
                   : tr("The host is packing it…");
    case State::Importing:
        return tr("Putting it into your library…");
    case State::Undecided:
        return tr("The pack has come. You can look it over after the match.");
    case State::Idle:
        break;
    }
    return {};
}

void PackTaker::fetch() {
    if (state() != State::Offered) {
        return;
    }
    m_news.clear();
    if (pack() != nullptr) {
        m_client.fetchPack();
        Q_EMIT changed();
        return;
    }
    import([levels = m_client.levels(), &catalog = m_library.get().catalog()]() -> Result<Delivery> {
        Delivery delivery(catalog);
        delivery.add(levels);
        return delivery;
    });
}

void PackTaker::cancel() {
    m_client.cancelPack();
    Q_EMIT changed();
}

void PackTaker::import(const std::function<Result<Delivery>()>& read) {
    m_isImporting = true;
    auto* watcher = new QFutureWatcher<Outcome>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        // The offer is to be gone by the time that the news is told.
        m_library.reload([self = QPointer(this), outcome = watcher->result()] {
            if (self) {
                self->m_isImporting = false;
                self->m_undecided = outcome.undecided;
                self->finish(outcome.news);
            }
        });
    });
    watcher->setFuture(QtConcurrent::run([read, library = m_library.get()]() mutable -> Outcome {
        Result<Delivery> delivery = read();
        if (!delivery) {
            return {translateSentence(delivery.error())};
        }
        library.refresh();
        if (needsPreview(*delivery, planImport(library, *delivery))) {
            return {.undecided = std::move(*delivery)};
        }
        const Result<ImportPlan> done = importDelivery(library, *delivery);
        return {done ? importNews(*delivery, *done) : translateSentence(done.error())};
    }));
    Q_EMIT changed();
}

void PackTaker::decide() {
    std::optional<Delivery> delivery = std::exchange(m_undecided, std::nullopt);
    if (!delivery) {
        return;
    }
    askImport(m_page.window(), std::move(*delivery), m_library.get(),
              [self = QPointer(this), &library = m_library](Imported imported) {
                  library.get() = std::move(imported.library);
                  library.noteChange();
                  if (self) {
                      self->m_isOffered = false;
                      self->finish(imported.news);
                  }
              });
    Q_EMIT changed();
}

void PackTaker::finish(const QString& news) {
    constexpr int maxLetters = 200;
    m_news = shortened(news, maxLetters);
    Q_EMIT changed();
    Q_EMIT finished();
}

} // namespace gridfire
