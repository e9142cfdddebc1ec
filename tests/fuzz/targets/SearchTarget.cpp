// A search's question or answer.
#include "gamecore/codec/Packed.h"
#include "gamecore/net/wire/Datagrams.h"
#include "tests/fuzz/targets/Target.h"

namespace gridfire::fuzz {
namespace {

const net::FoundServer& sampleServer() {
    static const net::FoundServer server{
        .address = QHostAddress::LocalHost, .port = 1, .title = "Den", .game = "arena"};
    return server;
}

/// Returns an answer as far as its sealed details. For an asker with no key, one byte says that there are none.
QByteArray answerCover() {
    return net::encodeAnswer(sampleServer(), {}).chopped(1);
}

/// No changed answer opens, so the input is also tried as the details that a hostile server has sealed.
bool runSearch(const QByteArray& input) {
    static const net::SealedBox box;
    if (const std::optional<net::SealedBox::PublicKey> asker = net::decodeQuestion(input)) {
        require(net::encodeAnswer(sampleServer(), *asker).size() <= input.size(), "no answer outgrows its question");
        return true;
    }
    std::string sealed = net::SealedBox::seal(box.publicKey(), input.toStdString()).value_or("");
    PackedWriter archive;
    archive.field("sealed", sealed);
    return net::decodeAnswer(input, box) ||
           net::decodeAnswer(answerCover() + QByteArray::fromStdString(archive.take()), box);
}

QByteArrayList searchSeeds() {
    const net::SealedBox box;
    const std::string rest = net::encodeAnswer(sampleServer(), box.publicKey()).mid(answerCover().size()).toStdString();
    std::string sealed;
    PackedReader archive(rest);
    archive.field("sealed", sealed);
    return {net::searchQuestion(box.publicKey()), net::searchQuestion({}), "Gridfire!\2\2\2",
            QByteArray::fromStdString(box.open(sealed).value_or(""))};
}

} // namespace

Target searchTarget() {
    return {"search", runSearch, searchSeeds, mutateText};
}

} // namespace gridfire::fuzz
