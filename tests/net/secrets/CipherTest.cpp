#include "gamecore/net/crypto/Cipher.h"

#include "gamecore/base/Random.h"
#include "gamecore/net/crypto/Secrets.h"

#include <QByteArray>

#include <gmock/gmock.h>

#include <numeric>
#include <set>

namespace gridfire::net {
namespace {

class SealedDatagrams : public testing::Test {
protected:
    static constexpr int window = 1024;

    static CPace::Outcome countingKey() {
        CPace::Outcome outcome;
        std::ranges::generate(outcome.key, [next = std::uint8_t{0}]() mutable { return next++; });
        return outcome;
    }

    /// Each holds its own number.
    std::vector<std::string> sealMany(int count) {
        std::vector<std::string> all(count);
        for (int number = 0; number < count; ++number) {
            all[number] = client.seal(std::to_string(number)).value();
        }
        return all;
    }

    Cipher client{countingKey(), CPace::Role::Initiator};
    Cipher server{countingKey(), CPace::Role::Responder};
};

// No published vector has this nonce and no further data. The bytes are from Python's BLAKE2b and OpenSSL's cipher.
TEST_F(SealedDatagrams, TheyAreThoseOfAnotherImplementation) {
    const auto secondOf = [](Cipher& cipher) {
        cipher.seal("");
        return QByteArray::fromStdString(cipher.seal("Gridfire").value()).toHex().toStdString();
    };
    EXPECT_EQ(secondOf(client), "01000000d02df6fbe0ba782764275195b6165eb02051458d81e1c01a");
    EXPECT_EQ(secondOf(server), "010000001b27986c734d3a456a7f0824c23353d7bdaa78961b3ab13f");
}

TEST_F(SealedDatagrams, TextOfAnyLengthArrivesInBothDirections) {
    for (const std::size_t size : {0, 1, 64, 1400}) {
        const std::string plain(size, 'x');
        const std::string sealed = client.seal(plain).value();
        EXPECT_EQ(sealed.size(), size + Cipher::overheadBytes);
        EXPECT_EQ(server.open(sealed), plain);
        EXPECT_EQ(client.open(server.seal(plain).value()), plain);
    }
}

TEST_F(SealedDatagrams, AnyChangedBitOrLengthIsRefusedAndSpoilsNothing) {
    const std::string sealed = client.seal("hello").value();
    for (std::size_t bit = 0; bit < sealed.size() * 8; ++bit) {
        std::string changed = sealed;
        changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << (bit % 8)));
        EXPECT_FALSE(server.open(changed)) << bit;
        EXPECT_FALSE(server.open(sealed.substr(0, bit / 8)));
    }
    EXPECT_FALSE(server.open(sealed + '\0'));
    EXPECT_EQ(server.open(sealed), "hello");
}

TEST_F(SealedDatagrams, OneThatIsSentBackOrToAnotherConnectionIsRefused) {
    const std::string sealed = client.seal("hello").value();
    EXPECT_FALSE(client.open(sealed));
    EXPECT_FALSE(Cipher({}, CPace::Role::Responder).open(sealed));
}

TEST_F(SealedDatagrams, ALateOneIsOpenedOnceIfItIsWithinTheWindow) {
    const std::vector<std::string> sealed = sealMany(window + 1);
    EXPECT_TRUE(server.open(sealed[window]));
    EXPECT_FALSE(server.open(sealed[0]));
    EXPECT_EQ(server.open(sealed[1]), "1");
    EXPECT_FALSE(server.open(sealed[1]));
    EXPECT_FALSE(server.open(sealed[window]));
}

TEST_F(SealedDatagrams, InAnyOrderEachIsOpenedAtMostOnce) {
    const std::vector<std::string> sealed = sealMany(8 * window);
    Random random(1);
    std::set<int> opened{0};
    ASSERT_TRUE(server.open(sealed[0]));
    for (int step = 0; step < 6000; ++step) {
        const int leap = step == 3000 ? window + 100 : 3;
        const int newest = *opened.rbegin();
        const int wanted = step % 4 == 0 ? newest + leap : newest - random.below(window + 50);
        const int number = std::clamp(wanted, 0, (8 * window) - 1);
        const bool isFresh = number > newest - window && opened.insert(number).second;
        ASSERT_EQ(server.open(sealed[number]), isFresh ? std::optional(std::to_string(number)) : std::nullopt);
    }
}

TEST(SmallSecrets, AHashDependsOnAllOfItsKeyAndItsText) {
    const std::string longKey(200, 'k');
    const std::set hashes{keyedHash("", ""),   keyedHash("a", ""),      keyedHash("", "a"),
                          keyedHash("a", "a"), keyedHash(longKey, "a"), keyedHash(longKey + 'k', "a")};
    EXPECT_EQ(hashes.size(), 6);
    EXPECT_TRUE(hashes.contains(keyedHash("a", "a")));
}

TEST(SmallSecrets, OnlyTheWholeSecretIsTheSame) {
    EXPECT_TRUE(isSameSecret("sesame", "sesame"));
    EXPECT_TRUE(isSameSecret({}, ""));
    for (const char* guess : {"", "sesam", "sesame!", "Sesame"}) {
        EXPECT_FALSE(isSameSecret(guess, "sesame")) << guess;
    }
}

} // namespace
} // namespace gridfire::net
