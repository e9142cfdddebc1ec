#pragma once

#include <QComboBox>

#include <functional>

namespace gridfire {

/// One of the things that a ChoiceBox offers.
struct BoxChoice {
    std::string id;
    QString label;
    QString hint;
    /// What it is listed under, with those next to it that have the same.
    QString heading;
    /// It is called only once the picture is to be seen. A choice without a picture has none.
    std::function<QPixmap(int side, qreal pixelRatio)> draw;
};

/// A list to choose one thing from. A long one opens as a shelf of pictures, which can be searched.
class ChoiceBox final : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QString& name);

    /// Neither of these signals.
    void setChoices(std::vector<BoxChoice> choices);
    /// An id that is not among the choices is listed as it is.
    void showChoice(const std::string& id);

    void showPopup() override;

Q_SIGNALS:
    void chosen(const std::string& id);

private:
    void addChoice(BoxChoice choice);
    void drawPictureAt(int index);
    bool opensAsShelf() const;
    void showShelf();

    std::vector<BoxChoice> m_choices;
};

} // namespace gridfire
