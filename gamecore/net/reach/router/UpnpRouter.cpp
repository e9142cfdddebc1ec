#include "gamecore/net/reach/router/Router.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

namespace gridfire::net {
namespace {

/// These are the errors of the WANIPConnection service.
constexpr int conflictInMappingEntry = 718;
constexpr int onlyPermanentLeasesSupported = 725;
constexpr int conflictWithOtherMechanisms = 729;

class UpnpRouter final : public Router {
public:
    explicit UpnpRouter(const std::optional<Endpoint>& bound)
        : m_bound(bound ? bound->address().toString().toStdString() : std::string()) {}
    ~UpnpRouter() override { FreeUPNPUrls(&m_urls); }
    Q_DISABLE_COPY_MOVE(UpnpRouter)

    std::expected<Endpoint, RouterTrouble> find() override {
        if (m_urls.controlURL != nullptr) {
            if (const auto address = outerAddress()) {
                return address;
            }
        }
        // The question is a multicast, which wireless networks often lose.
        for (int tries = 0; tries < 2; ++tries) {
            if (discover()) {
                return outerAddress();
            }
        }
        return std::unexpected(RouterTrouble::Silent);
    }

    std::expected<Mapping, RouterTrouble> map(const Mapping& wish) override {
        int status = add(wish, wish.lease);
        if (status == onlyPermanentLeasesSupported) {
            status = add(wish, {});
        }
        if (status == UPNPCOMMAND_SUCCESS) {
            return wish;
        }
        if (status == conflictInMappingEntry || status == conflictWithOtherMechanisms) {
            return std::unexpected(RouterTrouble::PortTaken);
        }
        return std::unexpected(status > 0 ? RouterTrouble::Refused : RouterTrouble::Silent);
    }

    void unmap(const Mapping& mapping) override {
        if (m_urls.controlURL != nullptr) {
            UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype,
                                   std::to_string(mapping.outerPort).c_str(), "UDP", nullptr);
        }
    }

private:
    /// The router that was found before stays if none answers, so that its port can still be closed.
    bool discover() {
        static constexpr std::array<const char*, 4> types{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                                          "urn:schemas-upnp-org:service:WANIPConnection:1",
                                                          "urn:schemas-upnp-org:service:WANPPPConnection:1", nullptr};
        constexpr int waitMilliseconds = 1000;
        constexpr unsigned char hops = 2;
        // The empty path leaves out minissdpd, whose answers may be stale, or be about another network.
        UPNPDev* devices =
            upnpDiscoverDevices(types.data(), waitMilliseconds, m_bound.empty() ? nullptr : m_bound.c_str(), "",
                                UPNP_LOCAL_PORT_ANY, 0, hops, nullptr, 1);
        UPNPUrls urls{};
        IGDdatas data{};
        std::array<char, 64> own{};
        constexpr int ownSize = std::tuple_size_v<decltype(own)> - 1;
#if MINIUPNPC_API_VERSION >= 18
        const int found = UPNP_GetValidIGD(devices, &urls, &data, own.data(), ownSize, nullptr, 0);
#else
        const int found = UPNP_GetValidIGD(devices, &urls, &data, own.data(), ownSize);
#endif
        freeUPNPDevlist(devices);
        const bool isRouter = found > 0 && data.first.servicetype[0] != '\0';
        if (isRouter) {
            std::swap(m_urls, urls);
            m_data = data;
            m_ownAddress = m_bound.empty() ? own.data() : m_bound;
        }
        FreeUPNPUrls(&urls);
        return isRouter;
    }

    std::expected<Endpoint, RouterTrouble> outerAddress() const {
        std::array<char, 64> text{};
        const int status = UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype, text.data());
        if (status == UPNPCOMMAND_HTTP_ERROR) {
            return std::unexpected(RouterTrouble::Silent);
        }
        const QHostAddress address(QString::fromLatin1(text.data()));
        if (address.isNull()) {
            return std::unexpected(RouterTrouble::NoPublicAddress);
        }
        return Endpoint::of(address, 0);
    }

    int add(const Mapping& wish, std::chrono::seconds lease) const {
        return UPNP_AddPortMapping(m_urls.controlURL, m_data.first.servicetype, std::to_string(wish.outerPort).c_str(),
                                   std::to_string(wish.innerPort).c_str(), m_ownAddress.c_str(), "Gridfire", "UDP",
                                   nullptr, std::to_string(lease.count()).c_str());
    }

    std::string m_bound;
    std::string m_ownAddress;
    UPNPUrls m_urls{};
    IGDdatas m_data{};
};

} // namespace

std::unique_ptr<Router> makeUpnpRouter(const std::optional<Endpoint>& bound) {
    return std::make_unique<UpnpRouter>(bound);
}

} // namespace gridfire::net
