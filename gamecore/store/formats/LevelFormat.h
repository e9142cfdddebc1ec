#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/sketch/Sketch.h"

namespace gridfire {

/// How surely a format takes a file for one of its own. The surest format reads it, or of equally sure ones the first
/// in the catalog. A format that answers Fallback gets the files that no other wants.
enum class Confidence { None, Fallback, Possible, Likely, Certain };

/// How surely a file in a zip or folder, which nobody has called a level, is one.
enum class Likeness {
    /// It is a picture, prose, a tileset, or a Granatier .desktop file, which its arena stands for.
    None,
    /// It is a grid with prose around it, as in a readme, or without a wall around it, as a table of scores is.
    Maybe,
    /// A broken file that is plainly meant as a level counts too, so that its fault is reported.
    Level
};

/// One format of level files. A program knows those of its Catalog. Several threads may use a format at once.
class LevelFormat {
public:
    /// A finished level, or a sketch whose symbols a legend may still have to explain.
    using Reading = std::variant<LoadedLevel, Sketch>;

    /// `endings` have no dot. A format that can be written has an `exportName` for file dialogs, and is chosen by its
    /// first ending.
    LevelFormat(const Game* game, QStringList endings, std::optional<Phrase> exportName = {})
        : m_game(game), m_endings(std::move(endings)), m_exportName(std::move(exportName)) {}
    virtual ~LevelFormat() = default;

    /// The game that a file is read for, unless the file names another. It is null if every file names its game.
    const Game* game() const { return m_game; }
    const QStringList& endings() const { return m_endings; }
    const std::optional<Phrase>& exportName() const { return m_exportName; }

    /// The other game whose levels these are, if they come by the hundred. A pack of them is offered this name.
    virtual QString program() const { return {}; }

    /// Judges by the content. A file with a mistake in it should still be recognised, so that read() can name that.
    virtual Confidence recognise(const Source& source, const Legend& legend) const = 0;
    /// This is asked only about a file that the format would read.
    virtual Likeness likeness(const Source& /*source*/) const { return Likeness::Level; }
    /// Whether the file is plainly meant as a level of this format, even if its content gives it to another.
    virtual bool isMeantAsLevel(const Source& /*source*/) const { return false; }

    /// Throws a FormatError with the place and the cause. The caller adds the file.
    virtual Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const = 0;

    /// Whether a file dialog should offer the format for levels of this game.
    virtual bool canWrite(const Game& /*game*/) const { return m_exportName.has_value(); }
    /// Every format with an export name overrides this. Errors name the file.
    virtual Result<> write(const QString& /*path*/, const Level& /*level*/, const Catalog& /*catalog*/) const {
        return failure({});
    }

private:
    const Game* m_game;
    QStringList m_endings;
    std::optional<Phrase> m_exportName;
};

} // namespace gridfire
