#pragma once

#include "ui/input/Devices.h"

#include <QLabel>
#include <QPushButton>

namespace gridfire {

/// Every seat's keys and gamepad controls in one table. Choose a cell, and press what is to go there.
class ControlsPage final : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPage(Devices& devices, QWidget* parent = nullptr);

Q_SIGNALS:
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        Slot slot;
        QPushButton* button = nullptr;
    };

    QLayout* makeTable();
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
    std::vector<QLabel*> m_seatHeads;
    QPushButton* m_padsTab;
    QLabel* m_hint;
    std::optional<Field> m_listening;
};

} // namespace gridfire
