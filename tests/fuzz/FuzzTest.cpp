#include "tests/fuzz/targets/Target.h"

#include <gmock/gmock.h>

namespace gridfire::fuzz {
namespace {

using Fuzz = testing::TestWithParam<Target>;

/// A seed that is refused would leave the fuzzer at the door.
TEST_P(Fuzz, EverySeedIsAccepted) {
    const QByteArrayList seeds = GetParam().seeds();
    ASSERT_FALSE(seeds.isEmpty());
    for (const QByteArray& seed : seeds) {
        EXPECT_TRUE(GetParam().run(seed)) << seed.left(200).toPercentEncoding(" \"{}:,=").constData();
    }
}

TEST_P(Fuzz, ChangedSeedsAndKeptCasesDoNoHarm) {
    Mutator mutator(1, [](const QByteArray& bytes) { return bytes.left(bytes.size() / 2); });
    for (const QByteArray& seed : GetParam().seeds()) {
        EXPECT_NO_THROW(GetParam().run(GetParam().mutate(seed, mutator)));
    }
    for (const auto& [name, bytes] : filesIn(QString("fuzz/cases/") + GetParam().name)) {
        EXPECT_NO_THROW(GetParam().run(bytes)) << name.toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(Readers, Fuzz, testing::ValuesIn(targets()), [](const auto& each) { return each.param.name; });

} // namespace
} // namespace gridfire::fuzz
