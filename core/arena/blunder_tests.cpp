#include "core/arena/blunder_tests.h"

#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/engine/engine.h"
#include "core/match/bot_factory.h"
#include "core/platform/files.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/review/classifier.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace snakelab {

Result<bool> saveBlunderTest(const std::string& folder, const Replay& replay,
                             const Mistake& mistake, const std::string& gameName)
{
    const Position position = replay.line().positionAt(mistake.turn);
    const bool isCostly =
        mistake.kind == Mistake::Kind::Blunder || mistake.kind == Mistake::Kind::Costly;
    if (!isCostly || validateForServers(position, replay.rules())) {
        return false;
    }
    static const QRegularExpression unusual(R"([^\p{L}\p{N}_-]+)");
    const QString stem = QFileInfo(toQString(gameName)).baseName().replace(unusual, "-").left(60);
    const std::uint64_t hash = mix(hashOf(position), indexOf(mistake.snake)) >> 40;
    const std::string path =
        folder +
        ('/' + stem + QString("-turn-%1-%2.json").arg(mistake.turn).arg(hash, 6, 16, QChar('0')))
            .toStdString();
    if (std::error_code ignored; std::filesystem::exists(FilePath(path).native(), ignored)) {
        return true;
    }
    const Choices moves =
        acceptableMoves(position, replay.rules(), mistake.snake,
                        (*Engine().judge(position, replay.rules()))[mistake.snake]);
    // Where the engine's own play differs from its review, the answer is not clear enough for a
    // test.
    if (!moves.contains(
            makeBot(BotKind::Champion)->choose({position, replay.rules(), mistake.snake}))) {
        return false;
    }
    auto problem = makeFolder(folder);
    problem = problem ? problem
                      : saveFile(path, positionTestJson(replay, position, mistake.snake,
                                                        {moves.begin(), moves.end()}, gameName));
    return problem ? Result<bool>(*problem) : true;
}

} // namespace snakelab
