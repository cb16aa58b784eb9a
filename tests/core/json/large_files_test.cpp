#include "core/battlesnake/export.h"
#include "core/storage/read.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace snakelab;
using namespace snakelab::test;

/// The lines of a large file are parsed ahead on another thread, which must change nothing.
class LargeFilesTest : public QObject {
    Q_OBJECT

    std::vector<std::string> parts;

    std::string joined() const
    {
        return std::accumulate(parts.begin(), parts.end(), std::string());
    }

private slots:
    void init()
    {
        parts.clear();
        for (std::size_t size = 0; size < 3 << 20; size += parts.back().size()) {
            const Replay game = playedGame(Mode::Standard, parts.size());
            writeOutputFile(game, [&part = parts.emplace_back()](std::string_view piece) {
                return !part.append(piece).empty();
            });
        }
    }

    void eachGameIsWhatItIsAlone()
    {
        // Blank lines, other line ends, a very long line and an indented one leave the quick way.
        parts[1] = asText(parts[1]).replace("\n", "\r\n\r\n").toStdString();
        parts[2].insert(parts[2].find('\n') + 2, 20'000, ' ');
        parts[3] = asText(parts[3]).replace("\n", "\n  ").toStdString();
        const Games games = *readGames(joined());
        QCOMPARE(games.all.size(), parts.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            QVERIFY(games.all[index] == readOne(parts[index]));
        }
    }

    void damageIsFoundOnItsLine()
    {
        std::string text = joined();
        const std::size_t at = text.find("\"food\":[", 2'500'000);
        text.replace(at, 8, "\"food\":]");
        VERIFY_CONTAINS(
            problemIn(text),
            QString("line %1:").arg(std::count(text.data(), text.data() + at, '\n') + 1));
    }
};

SNAKELAB_TEST(LargeFilesTest)
#include "large_files_test.moc"
