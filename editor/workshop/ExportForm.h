#pragma once

#include "editor/workshop/ExportCheck.h"
#include "gamecore/store/library/Export.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;
class QRadioButton;

namespace gridfire {

/// Says what the export of a pack is going to write and what is wrong with the pack, and takes the user's choices.
class ExportForm final : public QWidget {
    Q_OBJECT

public:
    ExportForm(PackEntry pack, ExportCheck check, QStringList unsavedNames);

    bool savesFirst() const;
    Publishing publishing() const;

Q_SIGNALS:
    void solveRequested(const QStringList& paths);

private:
    const ExportCheck::Outlook& outlook() const { return savesFirst() ? m_check.withUnsaved : m_check.asSaved; }
    /// Whether the user has changed somebody else's pack.
    bool hasChoice() const { return !m_pack.isOwn && !m_pack.isBuiltIn && outlook().isEdited; }
    void requestSolving();
    void showOutlook();
    void showRevision();
    void addFindings(const QString& heading, const QString& iconName, const QStringList& lines);

    PackEntry m_pack;
    ExportCheck m_check;
    QStringList m_unsavedNames;
    QLabel* m_revision;
    QLabel* m_explanation;
    QListWidget* m_findings;
    QPushButton* m_solve;
    QCheckBox* m_saveAll;
    QRadioButton* m_sendBack;
    QRadioButton* m_takeOver;
};

} // namespace gridfire
