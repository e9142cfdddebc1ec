#pragma once

#include "tests/fuzz/targets/Mutator.h"
#include "tests/support/Support.h"

namespace gridfire::fuzz {

/// One reader under test, with all that the programs go on to do with what it has read.
struct Target {
    const char* name = nullptr;
    /// Returns whether the input was accepted. Throws if a promise of the reader's is broken.
    bool (*run)(const QByteArray& input) = nullptr;
    /// Sound inputs to begin with.
    QByteArrayList (*seeds)() = nullptr;
    QByteArray (*mutate)(const QByteArray& input, Mutator& mutator) = nullptr;
};

Target levelTarget();
Target packTarget();
Target updateTarget();
Target historyTarget();
Target themeTarget();
Target foreignTarget();
Target lineTarget();
Target saveTarget();
Target replayTarget();
Target protocolTarget();
Target invitationTarget();
Target searchTarget();
Target handshakeTarget();
Target channelTarget();
Target relayTarget();
Target predictionTarget();

const std::vector<Target>& targets();

/// Throws unless it holds.
void require(bool holds, const std::string& promise);

/// Words it, as a program would for its user.
void tell(const Phrase& message);

/// Whether it is a value. An error is told.
template <typename T>
bool isAccepted(const Result<T>& result) {
    if (!result) {
        tell(result.error());
    }
    return result.has_value();
}

/// Writes a file into a home folder that lasts as long as the process, and gives its path.
QString scratchFile(const QString& name, const QByteArray& bytes = {});

struct NamedBytes {
    QString name;
    QByteArray bytes;
};

/// Of a folder below `tests`, by name.
std::vector<NamedBytes> filesIn(const QString& folder, const QString& pattern = "*");

/// Several files in one input: each follows a line "=== NAME". What comes before the first has no name.
std::vector<NamedBytes> partsOf(const QByteArray& input);
QByteArray asPart(const QString& name, const QByteArray& bytes);

/// The smallest built-in level of each game.
const std::vector<Level>& sampleLevels();

} // namespace gridfire::fuzz
