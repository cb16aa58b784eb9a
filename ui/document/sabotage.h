#pragma once

#include "ui/document/transport.h"

namespace snakelab {

/// Break It On Purpose. The end of a live game is broken for real; of anything recorded, a broken
/// copy is shown, from which there is a way back.
class Sabotage : public QObject {
    Q_OBJECT

public:
    Sabotage(Document& document, LiveGame& live, Transport& transport, Notices& notices);

    void commit(Fault fault, SnakeId victim);
    bool canUndo() const { return m_intact.has_value(); }
    void undo();
    /// Whether the game that the document is opening is the copy, or the game again.
    bool isSwapping() const { return m_isSwapping; }

private:
    void showBrokenCopy(Fault fault, SnakeId victim);

    struct Intact {
        Replay replay;
        QString title;
        Turn turn;
        LiveGame::Parts live;
    };

    Document& m_document;
    LiveGame& m_live;
    Transport& m_transport;
    Notices& m_notices;
    std::optional<Intact> m_intact;
    bool m_isSwapping = false;
};

} // namespace snakelab
