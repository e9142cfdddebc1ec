#pragma once

#include "editor/document/DocumentFile.h"
#include "editor/document/LevelDocument.h"

#include <QWidget>

namespace gridfire {

/// Tells a document which species and sets the other levels of its pack have, and passes changes on to them.
class PackMonsters final : public QObject {
    Q_OBJECT

public:
    /// `editor` becomes its parent. It reads the pack again whenever that is shown.
    PackMonsters(QWidget& editor, LevelDocument& document, DocumentFile& file);

    void refresh();

    // These count the other levels of the pack, as they are saved, that have this one in another form.
    int levelsToUpdate(const OwnSpecies& species) const;
    int levelsToUpdate(const MonsterSet& set) const;

    // These change every level of the pack that has it, as one version in the history. Open tabs take the change as a
    // step of their own, and keep their unsaved work.
    Result<> applyToPack(const OwnSpecies& species);
    Result<> applyToPack(const MonsterSet& set);

Q_SIGNALS:
    void refreshed();

private:
    using Update = std::function<Result<>(Level&)>;

    Result<> apply(const Update& update);
    Result<> store(const Update& update);
    void follow(const Update& update, bool knewItsFile);

    QWidget& m_editor;
    LevelDocument& m_document;
    DocumentFile& m_file;
    /// What each other level of the same game has.
    std::vector<MonsterStock> m_levels;
};

} // namespace gridfire
