// What libFuzzer calls. `--target=NAME` picks the target, and `--seeds=FOLDER` writes its seeds there and ends.
#include "tests/fuzz/targets/Target.h"

#include <QCoreApplication>

#include <iostream>

namespace {

using namespace gridfire;

const fuzz::Target* target = nullptr;

QString option(const QString& name) {
    return QCoreApplication::arguments().filter("--" + name + '=').value(0).section('=', 1);
}

QByteArray copyOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    const auto found = std::ranges::find(fuzz::targets(), option("target"), &fuzz::Target::name);
    if (found == fuzz::targets().end()) {
        std::cerr << "--target= can be: " << joinNames(fuzz::targets(), &fuzz::Target::name) << '\n';
        std::exit(2);
    }
    target = &*found;
    if (const QString folder = option("seeds"); !folder.isEmpty()) {
        for (int number = 0; const QByteArray& seed : target->seeds()) {
            test::must(saveFile(folder + "/seed-" + QString::number(++number), seed));
        }
        std::exit(0);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target->run(copyOf(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    fuzz::Mutator mutator(seed, [](QByteArray bytes) {
        constexpr qsizetype room = 256;
        const qsizetype used = bytes.size();
        bytes.append(room, '\0');
        bytes.resize(
            static_cast<qsizetype>(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), used, used + room)));
        return bytes;
    });
    const QByteArray changed = target->mutate(copyOf(data, size), mutator);
    if (std::cmp_greater(changed.size(), maxSize)) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    std::ranges::copy(changed, data);
    return changed.size();
}
}
// NOLINTEND(readability-identifier-naming)
