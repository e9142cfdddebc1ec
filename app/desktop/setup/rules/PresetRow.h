#pragma once

#include "app/desktop/setup/rules/StoredRules.h"

#include <QWidget>

class QPushButton;

namespace gridfire {

class RuleChoice;

/// A button for each of the game's presets, and for each of the user's own that there is room for. A last button has
/// the others in a menu. The preset whose rules are the chosen ones is lit.
class PresetRow final : public QWidget {
    Q_OBJECT

public:
    /// The choice outlives it.
    explicit PresetRow(RuleChoice& choice);

    /// Reads the user's own presets again.
    void reload();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The name is empty unless the preset is the user's own.
    void chosen(const QString& ownName);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString ownName;
        Properties values;
        QPushButton* chip = nullptr;
    };

    void add(const QString& name, const QString& label, Entry entry);
    void choose(const Entry& entry);
    void offerTheRest();
    void refresh();

    RuleChoice& m_choice;
    std::vector<Entry> m_entries;
    QPushButton* m_rest;
};

} // namespace gridfire
