#pragma once

#include "gamecore/store/io/Files.h"

#include <exception>

namespace gridfire {

/// Readers and writers of files throw this from deep inside. It becomes a Result before it leaves the store.
struct FormatError : std::exception {
    explicit FormatError(Phrase why) : cause(std::move(why)) {}

    Phrase cause;
};

/// Returns the result's value, or throws its error.
template <typename T>
T orRefuse(Result<T> result) {
    if (!result) {
        throw FormatError(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Throws if the user has cancelled the work.
inline void reportProgress(const Progress& progress, int done, int total) {
    if (progress && !progress(done, total)) {
        throw FormatError(cancelled());
    }
}

/// Returns what `work` returns, or the cause of the FormatError that it throws.
template <typename Work>
Result<std::invoke_result_t<Work>> catchFormatError(Work work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const FormatError& error) {
        return failure(error.cause);
    }
}

} // namespace gridfire
