#pragma once

#include "gamecore/store/packs/Manifest.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace gridfire {

/// Fields for a pack's name, author, description and play style. It knows which of them the user has edited, so that
/// it neither overwrites what is being typed nor undoes what was changed elsewhere.
class PackForm final : public QWidget {
    Q_OBJECT

public:
    explicit PackForm(const PackInfo& info);

    /// Changes only the fields that have not been edited.
    void setInfo(const PackInfo& info);
    /// Returns `info` with what the edited fields hold.
    PackInfo appliedTo(PackInfo info) const;
    bool isEdited() const { return !m_edited.isEmpty(); }
    void forgetEdits() { m_edited.clear(); }

Q_SIGNALS:
    void edited();
    /// It follows edited().
    void playStyleChosen();

private:
    QLineEdit* m_name;
    QLineEdit* m_author;
    QPlainTextEdit* m_description;
    QComboBox* m_play;
    QSet<const QWidget*> m_edited;
};

} // namespace gridfire
