#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/themes/Picture.h"

/// The themes that designers make for their packs (docs/pack-themes.md).
namespace gridfire {

inline constexpr int maxThemePictures = 256;
inline constexpr const char* themeFileName = "theme.json";

/// What a theme.json says, with the pictures that it names. What is left empty comes from the base.
struct PackTheme {
    /// The name of its folder, which levels give as their theme.
    std::string name;
    /// The id of a built-in theme.
    std::string base;
    /// Maps the key of a PictureSlot to the path of its picture within the theme's folder.
    std::map<std::string, std::string> pictures;
    /// Both are colours, as #rrggbb. What is no colour stays as it was written, and is not used.
    std::string tint;
    std::string backdrop;
    std::string tune;
    UnknownKeys unknown;
    /// The pictures that were found, by their paths, which are safe to write to. They have not been decoded.
    std::map<std::string, QByteArray> files;
};

using PackThemes = std::vector<SharedTheme>;

SharedTheme shareTheme(PackTheme theme);

/// Reads a theme.json, and its pictures from `folder`. A picture that cannot be read is left for checkPackTheme to
/// name. Errors give the place and the cause; the caller adds the file.
Result<SharedTheme> readPackTheme(const QString& name, const QByteArray& bytes, const Folder& folder);

/// Returns the theme.json and the pictures, by their paths within the theme's folder.
std::map<QString, QByteArray> filesOf(const PackTheme& theme);

/// Returns a warning for each part of the theme that cannot be used. It decodes every picture.
std::vector<Phrase> checkPackTheme(const PackTheme& theme, const Catalog& catalog);

/// Says why these bytes are no picture that a theme can use, if they are not.
Result<> checkPicture(const QByteArray& png);

/// Returns the bytes that the theme has for this key of a PictureSlot, or null.
const QByteArray* findPicture(const PackTheme& theme, const std::string& key);

/// Replaces the picture with this key of a PictureSlot. An empty `png` takes it away.
void setPicture(PackTheme& theme, const std::string& key, const QByteArray& png);

/// Reads #ff8800, #f80, either without the #, or rgb(255, 136, 0), in any letter case. Returns it as #rrggbb.
std::optional<std::string> readColour(const std::string& written);

std::vector<Keyword> builtInThemesOf(const Catalog& catalog);

/// Lists the built-in tunes: that of each built-in theme, which has the theme's id, and the menu's.
std::vector<Keyword> tunesOf(const Catalog& catalog);

/// Returns the built-in theme that the theme rests on in this game: its base, or else the game's first.
std::string baseIn(const PackTheme& theme, const Game& game);

/// Letter case does not matter. Returns an empty theme if there is none with this name.
SharedTheme findTheme(const PackThemes& themes, std::string_view name);

/// Gives the level its pack's theme, and withdraws the warning that the theme is unknown. An empty theme does nothing.
void attachTheme(LoadedLevel& loaded, SharedTheme theme, const Catalog& catalog);

} // namespace gridfire
