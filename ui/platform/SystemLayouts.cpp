#include "ui/platform/SystemLayouts.h"

#include "ui/platform/X11.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <wayland-client.h>
#include <xkbcommon/xkbcommon-x11.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace gridfire {

#ifdef Q_OS_LINUX

namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

QList<KeyCharacters> layoutsOf(xkb_keymap& keymap, xkb_layout_index_t active) {
    QList<KeyCharacters> layouts;
    const xkb_layout_index_t count = xkb_keymap_num_layouts(&keymap);
    for (xkb_layout_index_t step = 0; step < count; ++step) {
        KeyCharacters& characters = layouts.emplace_back();
        for (xkb_keycode_t code = xkb_keymap_min_keycode(&keymap); code <= xkb_keymap_max_keycode(&keymap); ++code) {
            const xkb_keysym_t* symbols = nullptr;
            if (xkb_keymap_key_get_syms_by_level(&keymap, code, (active + step) % count, 0, &symbols) == 1) {
                if (const char32_t character = xkb_keysym_to_utf32(*symbols); QChar::isPrint(character)) {
                    characters.insert(code, character);
                }
            }
        }
    }
    return layouts;
}

Owned<xkb_context> makeContext() {
    // The keymap comes whole from the display server, so no files are needed.
    return {xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref};
}

QList<KeyCharacters> readFromX11(xcb_connection_t* connection) {
    // A server without the XKB extension has no such device.
    const std::int32_t device = xkb_x11_get_core_keyboard_device_id(connection);
    const Owned<xkb_keymap> keymap(device < 0 ? nullptr
                                              : xkb_x11_keymap_new_from_device(makeContext().get(), connection, device,
                                                                               XKB_KEYMAP_COMPILE_NO_FLAGS),
                                   xkb_keymap_unref);
    const Owned<xkb_state> state(keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, device) : nullptr,
                                 xkb_state_unref);
    return state ? layoutsOf(*keymap, xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE))
                 : QList<KeyCharacters>();
}

/// Asks the compositor for its keymap. Qt 6.4 keeps its own connection private, so this makes one for the purpose.
class WaylandKeymapReader {
public:
    QList<KeyCharacters> read() {
        if (!m_display) {
            return {};
        }
        static constexpr wl_registry_listener listener{.global = bindSeat, .global_remove = [](auto...) {}};
        m_registry.reset(wl_display_get_registry(m_display.get()));
        wl_registry_add_listener(m_registry.get(), &listener, this);
        // One answer each brings the seat, its keyboard, and the keymap.
        for (int answer = 0; answer < 3; ++answer) {
            wl_display_roundtrip(m_display.get());
        }
        return m_keymap ? layoutsOf(*m_keymap, 0) : QList<KeyCharacters>();
    }

private:
    static void bindSeat(void* data, wl_registry* registry, std::uint32_t name, const char* interface,
                         std::uint32_t /*version*/) {
        static constexpr wl_seat_listener listener{.capabilities = getKeyboard};
        auto& self = *static_cast<WaylandKeymapReader*>(data);
        if (!self.m_seat && std::string_view(interface) == wl_seat_interface.name) {
            self.m_seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
            wl_seat_add_listener(self.m_seat.get(), &listener, data);
        }
    }

    static void getKeyboard(void* data, wl_seat* seat, std::uint32_t capabilities) {
        // A connection without a window never has the focus, but a compositor may still tell it the modifiers.
        static constexpr wl_keyboard_listener listener{.keymap = takeKeymap, .modifiers = [](auto...) {}};
        auto& self = *static_cast<WaylandKeymapReader*>(data);
        if (!self.m_keyboard && (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0) {
            self.m_keyboard.reset(wl_seat_get_keyboard(seat));
            wl_keyboard_add_listener(self.m_keyboard.get(), &listener, data);
        }
    }

    static void takeKeymap(void* data, wl_keyboard* /*keyboard*/, std::uint32_t format, int descriptor,
                           std::uint32_t size) {
        QFile file;
        const uchar* text = file.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle)
                                ? file.map(0, size, QFileDevice::MapPrivateOption)
                                : nullptr;
        if (text != nullptr && format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1) {
            static_cast<WaylandKeymapReader*>(data)->m_keymap.reset(
                xkb_keymap_new_from_string(makeContext().get(), reinterpret_cast<const char*>(text),
                                           XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
        }
    }

    Owned<wl_display> m_display{wl_display_connect(nullptr), wl_display_disconnect};
    Owned<wl_registry> m_registry{nullptr, wl_registry_destroy};
    Owned<wl_seat> m_seat{nullptr, wl_seat_destroy};
    Owned<wl_keyboard> m_keyboard{nullptr, wl_keyboard_destroy};
    Owned<xkb_keymap> m_keymap{nullptr, xkb_keymap_unref};
};

} // namespace

QList<KeyCharacters> readSystemLayouts() {
    if (xcb_connection_t* connection = x11Connection()) {
        return readFromX11(connection);
    }
    return QGuiApplication::platformName().startsWith("wayland") ? WaylandKeymapReader().read()
                                                                 : QList<KeyCharacters>();
}

#elif defined(Q_OS_WIN)

QList<KeyCharacters> readSystemLayouts() {
    constexpr UINT lastScanCode = 0x7f;
    KeyCharacters characters;
    for (UINT code = 1; code <= lastScanCode; ++code) {
        // The high word only marks a dead key.
        const char32_t character = LOWORD(MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR));
        if (QChar::isPrint(character)) {
            characters.insert(code, character);
        }
    }
    return {characters};
}

#else

// Keys go by their characters on macOS, so a key's own character is its name.
QList<KeyCharacters> readSystemLayouts() {
    return {};
}

#endif

} // namespace gridfire
