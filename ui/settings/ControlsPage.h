#pragma once

#include "ui/input/Devices.h"

#include <QLabel>
#include <QPushButton>

namespace gridfire {

class ControlsCard;
class KeyCap;

/// A card for each player, with their keys or their gamepad's controls. Choose one, and press what is to go there.
class ControlsPage final : public QWidget {
    Q_OBJECT

public:
    /// The players are shown as this game's characters.
    ControlsPage(Devices& devices, const Game& game);

Q_SIGNALS:
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        Slot slot;
        KeyCap* button = nullptr;
    };

    QLayout* makeCards(const Game& game);
    bool showsPads() const { return m_padsTab->isChecked(); }
    /// Returns the name of the key or gamepad control, whichever is being shown, that the slot has.
    QString labelAt(Slot slot) const;
    void showBindings();

    void beginListening(const Field& field);
    void stopListening();
    template <typename Control>
    void bind(Control control, std::optional<Slot> holder, const QString& label);
    void store(const Bindings& bindings);

    Devices& m_devices;
    std::vector<Field> m_fields;
    std::vector<ControlsCard*> m_cards;
    QPushButton* m_padsTab;
    QPushButton* m_laterSeatsTab;
    QLabel* m_hint;
    std::optional<Field> m_listening;
};

} // namespace gridfire
