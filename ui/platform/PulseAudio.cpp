#include "ui/platform/PulseAudio.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <pulse/simple.h>
#endif

namespace gridfire {

bool isPulseAudioWithoutOutput() {
#ifdef Q_OS_LINUX
    constexpr pa_sample_spec anyFormat{.format = PA_SAMPLE_S16LE, .rate = 44'100, .channels = 2};
    int error = PA_OK;
    if (pa_simple* stream = pa_simple_new(nullptr, "Gridfire", PA_STREAM_PLAYBACK, nullptr, "Gridfire", &anyFormat,
                                          nullptr, nullptr, &error)) {
        pa_simple_free(stream);
    }
    return error == PA_ERR_NOENTITY;
#else
    return false;
#endif
}

} // namespace gridfire
