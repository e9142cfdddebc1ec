#include "gamecore/net/crypto/CPace.h"

#include "gamecore/net/crypto/Secrets.h"

#include <QByteArray>

#include <gmock/gmock.h>

namespace gridfire::net {
namespace {

/// The vectors are those for ristretto255 with SHA-512 in the appendix of draft-irtf-cfrg-cpace-21.
class CPaceVectors : public testing::Test {
protected:
    static Bytes<32> fromHex(const char* hex) {
        Bytes<32> bytes{};
        std::ranges::copy(QByteArray::fromHex(hex), bytes.begin());
        return bytes;
    }

    template <std::size_t size>
    static std::string hexOf(const Bytes<size>& bytes) {
        return QByteArrayView(viewOf(bytes)).toByteArray().toHex().toStdString();
    }

    CPace::Inputs inputs{"Password", "\vA_initiator\vB_responder",
                         QByteArray::fromHex("7e4b4791d6a8ef019b936c79fb7f2c57").toStdString(), "ADa", "ADb"};
    CPace initiator{CPace::Role::Initiator, inputs,
                    fromHex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08")};
    CPace responder{CPace::Role::Responder, inputs,
                    fromHex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d")};
};

TEST_F(CPaceVectors, TheGeneratorIsThePublishedOne) {
    EXPECT_EQ(hexOf(CPace(CPace::Role::Initiator, inputs, CPace::Scalar{1}).share()),
              "222b6b195fe84b1652badb6f6a3ae3d24341e7306967f0b8115b40d5698c7e56");
}

TEST_F(CPaceVectors, TheSharesAreThePublishedOnes) {
    EXPECT_EQ(hexOf(initiator.share()), "d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157");
    EXPECT_EQ(hexOf(responder.share()), "3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258");
}

TEST_F(CPaceVectors, BothSidesGetThePublishedKey) {
    for (const auto& outcome : {initiator.finish(responder.share()), responder.finish(initiator.share())}) {
        EXPECT_EQ(hexOf(outcome.value().key), "b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
                                              "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447");
    }
}

TEST_F(CPaceVectors, ThePublishedInvalidPointsAreRefused) {
    EXPECT_TRUE(initiator.finish(fromHex("2c3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c")));
    EXPECT_FALSE(initiator.finish(fromHex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c")));
    EXPECT_FALSE(initiator.finish({}));
    EXPECT_FALSE(responder.finish({}));
}

TEST_F(CPaceVectors, APointWithItsTopBitSetIsRefused) {
    CPace::Share share = responder.share();
    share.back() |= 0x80;
    EXPECT_FALSE(initiator.finish(share));
}

// The draft publishes no tags. These follow from its formulas and its key, by Python's hashlib and hmac.
TEST_F(CPaceVectors, TheTagsAreThoseOfTheDraftsKeyConfirmation) {
    for (const auto& outcome : {initiator.finish(responder.share()), responder.finish(initiator.share())}) {
        EXPECT_EQ(hexOf(outcome.value().initiatorTag),
                  "30478d28d83ae3b214295e91f4a3eb62999a8ed94575075db4a7d3bc3e4d26f1");
        EXPECT_EQ(hexOf(outcome.value().responderTag),
                  "e927a7da291676f8878caae9cb70407d2f14117e6f9ff9adcfda797c4bcf2bd2");
    }
}

TEST_F(CPaceVectors, ADifferenceInAnyInputGivesOtherKeysAndTags) {
    using Inputs = CPace::Inputs;
    for (const auto field :
         {&Inputs::secret, &Inputs::channel, &Inputs::session, &Inputs::initiatorData, &Inputs::responderData}) {
        Inputs other = inputs;
        other.*field += '\0';
        const CPace stranger(CPace::Role::Responder, other);
        const CPace::Outcome ours = initiator.finish(stranger.share()).value();
        const CPace::Outcome theirs = stranger.finish(initiator.share()).value();
        EXPECT_NE(ours.key, theirs.key);
        EXPECT_NE(ours.initiatorTag, theirs.initiatorTag);
        EXPECT_NE(ours.responderTag, theirs.responderTag);
    }
}

TEST_F(CPaceVectors, EachRunHasAFreshKeyWhateverTheSecretsLength) {
    for (const std::size_t length : {0, 1, 107, 108, 109, 127, 128, 20'000}) {
        inputs.secret.assign(length, 'x');
        const CPace first(CPace::Role::Initiator, inputs);
        const CPace again(CPace::Role::Initiator, inputs);
        const CPace second(CPace::Role::Responder, inputs);
        EXPECT_EQ(first.finish(second.share()).value().key, second.finish(first.share()).value().key);
        EXPECT_NE(first.finish(second.share()).value().key, again.finish(second.share()).value().key);
    }
}

} // namespace
} // namespace gridfire::net
