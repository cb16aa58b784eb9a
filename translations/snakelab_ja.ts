<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>snakelab::AnalysisBoard</name>
    <message>
        <source>%1 is out. Step back, or select another snake.</source>
        <translation>%1は脱落しています。前に戻るか、別のヘビを選んでください。</translation>
    </message>
    <message>
        <source>Move on Turn %1</source>
        <translation>ターン%1の手</translation>
    </message>
    <message>
        <source>Click to send %1 %2.</source>
        <translation>クリックすると%1が%2に進みます。</translation>
    </message>
    <message>
        <source>The engine says: %1.</source>
        <translation>エンジンの評価：%1。</translation>
    </message>
    <message>
        <source>← and → step. To try a move, click beside the head of %1, or press W, A, S or D.</source>
        <translation>←と→で1ターンずつ動きます。手を試すには、%1の頭の隣をクリックするか、W・A・S・Dを押します。</translation>
    </message>
    <message>
        <source>Move on, or step back and try another. To change a rival’s answer, step back, select it and move it.</source>
        <translation>続けて動かすか、戻って別の手を試せます。相手の応手を変えるには、戻ってから相手を選んで動かします。</translation>
    </message>
    <message>
        <source>Move on, or step back and try another.</source>
        <translation>続けて動かすか、戻って別の手を試せます。</translation>
    </message>
</context>
<context>
    <name>snakelab::ArenaForm</name>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Elo that is not better</source>
        <translation>改善とみなさないElo</translation>
    </message>
    <message>
        <source>Elo that is better</source>
        <translation>改善とみなすElo</translation>
    </message>
    <message>
        <source>All play together</source>
        <translation>全員で対戦</translation>
    </message>
    <message>
        <source>Round robin of duels</source>
        <translation>1対1の総当たり</translation>
    </message>
    <message>
        <source>Gauntlet: the first against each</source>
        <translation>ガントレット：先頭が全員と対戦</translation>
    </message>
    <message>
        <source>Compare the first with the second</source>
        <translation>1番目と2番目を比較</translation>
    </message>
    <message>
        <source>Further seats are rivals of both.</source>
        <translation>残りの席は両者の対戦相手になります。</translation>
    </message>
    <message>
        <source>Most games</source>
        <translation>最大ゲーム数</translation>
    </message>
    <message>
        <source>Games for each pairing</source>
        <translation>組み合わせごとのゲーム数</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
</context>
<context>
    <name>snakelab::ArenaWindow</name>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>対戦表</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Folder for the Run’s Games</source>
        <translation>ゲームの保存先フォルダー</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開いています</translation>
    </message>
    <message>
        <source>The games are saved in %1.</source>
        <translation>ゲームは%1に保存されています。</translation>
    </message>
</context>
<context>
    <name>snakelab::AskPanel</name>
    <message>
        <source>Turns that differ</source>
        <translation>手が異なるターン</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Add your snake in the Roster tab, to ask what it would do here.</source>
        <translation>名簿タブで自分のヘビを追加すると、この局面でどう動くかを質問できます。</translation>
    </message>
    <message>
        <source>It is asked in the place of %1. The scoreboard picks another player.</source>
        <translation>%1の立場で質問します。別のプレイヤーは得点表で選べます。</translation>
    </message>
</context>
<context>
    <name>snakelab::BoardTools</name>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Click or drag to place food, or to remove it</source>
        <translation>クリックまたはドラッグでエサを配置・削除します</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>ハザード</translation>
    </message>
    <message>
        <source>Click or drag to place hazards, or to remove them</source>
        <translation>クリックまたはドラッグでハザードを配置・削除します</translation>
    </message>
    <message>
        <source>Draw Snake</source>
        <translation>ヘビを描く</translation>
    </message>
    <message>
        <source>Drag Snake</source>
        <translation>ヘビを移動</translation>
    </message>
    <message>
        <source>Drag a snake to move it</source>
        <translation>ヘビをドラッグして移動します</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Add Snake</source>
        <translation>ヘビを追加</translation>
    </message>
    <message>
        <source>Add a player, and then draw its snake</source>
        <translation>プレイヤーを追加してから、そのヘビを描きます</translation>
    </message>
    <message>
        <source>Health </source>
        <translation>体力 </translation>
    </message>
    <message>
        <source>Set Health</source>
        <translation>体力を設定</translation>
    </message>
    <message>
        <source>All checks pass.</source>
        <translation>すべてのチェックに合格しています。</translation>
    </message>
    <message>
        <source>Edit the Board: %1</source>
        <translation>盤面の編集：%1</translation>
    </message>
    <message>
        <source>Click or drag to remove whatever is there</source>
        <translation>クリックかドラッグで、そこにあるものを消します</translation>
    </message>
    <message>
        <source>Click or drag to place these, or to remove them</source>
        <translation>クリックまたはドラッグで配置・削除します</translation>
    </message>
    <message>
        <source>Click the two ends; a board has up to nine pairs</source>
        <translation>両端をクリックします。盤面には9組まで置けます</translation>
    </message>
    <message>
        <source>Click to place it</source>
        <translation>クリックで配置します</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Drag from tail to head to lay the selected snake</source>
        <translation>尾から頭へドラッグして、選んだヘビを置きます</translation>
    </message>
    <message>
        <source>Draw freely</source>
        <translation>自由に描く</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>直線を描く</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>長方形を描く</translation>
    </message>
    <message>
        <source>Fill a rectangle</source>
        <translation>長方形を塗りつぶす</translation>
    </message>
    <message>
        <source>Mirror what you draw, left and right</source>
        <translation>描いたものを左右対称にする</translation>
    </message>
    <message>
        <source>Mirror what you draw, top and bottom</source>
        <translation>描いたものを上下対称にする</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>ボット：%1</translation>
    </message>
    <message>
        <source>Choose the Rival’s Bot</source>
        <translation>相手のボットを選択</translation>
    </message>
    <message>
        <source>Length </source>
        <translation>長さ </translation>
    </message>
    <message>
        <source>What is not drawn is stacked on the tail.</source>
        <translation>描かれていない分は尾に重なります。</translation>
    </message>
    <message>
        <source>Set Length</source>
        <translation>長さを設定</translation>
    </message>
    <message>
        <source>Apple Pair</source>
        <translation>リンゴのペア</translation>
    </message>
    <message>
        <source>Click two cells, for apples that are twins with the twist Pairs</source>
        <translation>2つのマスをクリックすると、追加ルール「ペア」で対になるリンゴを置きます</translation>
    </message>
    <message>
        <source>Turn Snake</source>
        <translation>向きを反転</translation>
    </message>
    <message>
        <source>Click a snake to swap its head and tail</source>
        <translation>ヘビをクリックすると頭と尾が入れ替わります</translation>
    </message>
</context>
<context>
    <name>snakelab::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
</context>
<context>
    <name>snakelab::BotQueries</name>
    <message>
        <source>Asked again: %1. The filled arrow is the answer.</source>
        <translation>再質問の結果：%1。塗りつぶされた矢印が応答です。</translation>
    </message>
    <message>
        <source>Asked again: %1.</source>
        <translation>再質問の結果：%1。</translation>
    </message>
    <message>
        <source>Add your snake to the roster first.</source>
        <translation>先に自分のヘビを名簿に追加してください。</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>%1に質問中</translation>
    </message>
    <message>
        <source>The snake’s answer: %1. The test accepts the hollow arrows.</source>
        <translation>ヘビの応答：%1。テストが認める手は白抜きの矢印です。</translation>
    </message>
    <message>
        <source>The test’s answer</source>
        <translation>テストでの応答</translation>
    </message>
</context>
<context>
    <name>snakelab::CardList</name>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>snakelab::ChallengesWindow</name>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Each challenge is the same seeded games every time.</source>
        <translation>各チャレンジでは、毎回同じシードのゲームを行います。</translation>
    </message>
    <message>
        <source>Challenges passed: %1 of %2.</source>
        <translation>合格したチャレンジ：%2件中%1件。</translation>
    </message>
</context>
<context>
    <name>snakelab::Chart</name>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Turns since the last meal</source>
        <translation>最後の食事からのターン数</translation>
    </message>
    <message>
        <source>Latency in ms</source>
        <translation>応答時間（ms）</translation>
    </message>
    <message>
        <source>“%1” in the replies</source>
        <translation>応答の「%1」</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Chance of winning in %</source>
        <translation>勝率（%）</translation>
    </message>
</context>
<context>
    <name>snakelab::ChartView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
    <message>
        <source>Turn %1 is missing</source>
        <translation>ターン%1は欠落しています</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>ターン%1：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>snakelab::ChecksPanel</name>
    <message>
        <source>Violations</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Check the Whole Game</source>
        <translation>全体をチェック</translation>
    </message>
    <message>
        <source>Violations: %1</source>
        <translation>違反：%1件</translation>
    </message>
    <message>
        <source>Seen so far: %1</source>
        <translation>これまでの検出：%1件</translation>
    </message>
    <message>
        <source>All pass up to turn %1.</source>
        <translation>ターン%1まですべて合格です。</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>ターン%1：%2</translation>
    </message>
    <message>
        <source>Turn %1 passes, but turn %2 fails.</source>
        <translation>ターン%1は合格ですが、ターン%2は不合格です。</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
</context>
<context>
    <name>snakelab::DailyCalendar</name>
    <message>
        <source>Day</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Daily Boards</source>
        <translation>日替わりの盤面</translation>
    </message>
    <message>
        <source>An earlier board earns its stars, but does not mend a streak.</source>
        <translation>過去の盤面でも星はもらえますが、連続記録は戻りません。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>snakelab::DatasetDialog</name>
    <message>
        <source>Folder of games</source>
        <translation>ゲームのフォルダー</translation>
    </message>
    <message>
        <source>Add the engine’s verdicts, which takes much longer</source>
        <translation>エンジンの評価を加える（かなり時間がかかります）</translation>
    </message>
    <message>
        <source>Export Training Data</source>
        <translation>学習データを書き出す</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Each decision becomes a line of JSON with the request, the move, the snake’s place and the turns that it had left. A name that ends in .gz or .zst is compressed.</source>
        <translation>判断ごとに、リクエスト、手、ヘビの順位、残りターン数を持つ JSON を 1 行書きます。名前が .gz か .zst で終わると圧縮されます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>書き出し中</translation>
    </message>
    <message>
        <source>Files that could not be read: %1. The first is %2</source>
        <translation>読めなかったファイル: %1。最初のものは %2</translation>
    </message>
</context>
<context>
    <name>snakelab::Debugger</name>
    <message>
        <source>Debugger</source>
        <translation>デバッガ</translation>
    </message>
    <message>
        <source>&amp;Integrity Checks</source>
        <translation>整合性チェック(&amp;I)</translation>
    </message>
    <message>
        <source>Check the &amp;Whole Game</source>
        <translation>ゲーム全体をチェック(&amp;W)</translation>
    </message>
    <message>
        <source>Previous Stage</source>
        <translation>前の段階</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>次の段階</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Run Until</source>
        <translation>条件実行</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>重ね表示</translation>
    </message>
    <message>
        <source>Break It</source>
        <translation>壊す</translation>
    </message>
    <message>
        <source>Health Under…</source>
        <translation>体力が指定値未満…</translation>
    </message>
    <message>
        <source>A snake’s health falls under:</source>
        <translation>ヘビの体力が次の値を下回るまで：</translation>
    </message>
    <message>
        <source>&amp;Run Until</source>
        <translation>条件まで実行(&amp;R)</translation>
    </message>
    <message>
        <source>A Turn…</source>
        <translation>指定ターン…</translation>
    </message>
    <message>
        <source>Turn:</source>
        <translation>ターン：</translation>
    </message>
    <message>
        <source>A Meal</source>
        <translation>食事</translation>
    </message>
    <message>
        <source>An Elimination</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>A Failed Check</source>
        <translation>チェック不合格</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>重ね表示(&amp;O)</translation>
    </message>
    <message>
        <source>Safe Moves of the Selected Snake</source>
        <translation>選択中のヘビの安全な手</translation>
    </message>
    <message>
        <source>Cells Where It May Lose a Head-to-Head</source>
        <translation>正面衝突で負ける恐れのあるマス</translation>
    </message>
    <message>
        <source>Space It Can Reach After Each Move</source>
        <translation>それぞれの手の後に到達できる広さ</translation>
    </message>
    <message>
        <source>Who Gets to Each Cell First</source>
        <translation>各マスに最初に着くヘビ</translation>
    </message>
    <message>
        <source>&amp;Break It On Purpose</source>
        <translation>わざと壊す(&amp;B)</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>ゲームに戻る</translation>
    </message>
</context>
<context>
    <name>snakelab::Docks</name>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
</context>
<context>
    <name>snakelab::Editor</name>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Play &amp;On From Here…</source>
        <translation>ここから続行(&amp;O)…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>開いたときの状態</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Play On…</source>
        <translation>続行…</translation>
    </message>
    <message>
        <source>Cut the Game After This Turn</source>
        <translation>このターンより後を切り捨て</translation>
    </message>
    <message>
        <source>Cut After Turn</source>
        <translation>以降を切り捨て</translation>
    </message>
    <message>
        <source>Start the Game at This Turn</source>
        <translation>このターンをゲームの先頭にする</translation>
    </message>
    <message>
        <source>Start at Turn</source>
        <translation>先頭ターンを変更</translation>
    </message>
    <message>
        <source>Co&amp;mment on This Turn…</source>
        <translation>このターンにコメント(&amp;M)…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>On turn %1:</source>
        <translation>ターン%1へのコメント：</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Turn</source>
        <translation>このターンをブックマーク(&amp;B)</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Go to the Next Bookmark</source>
        <translation>次のブックマークへ移動</translation>
    </message>
    <message>
        <source>Rename the Selected Snake…</source>
        <translation>選択中のヘビの名前を変更…</translation>
    </message>
    <message>
        <source>Rename the Snake</source>
        <translation>ヘビの名前の変更</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前：</translation>
    </message>
    <message>
        <source>Rename Snake</source>
        <translation>ヘビの名前を変更</translation>
    </message>
    <message>
        <source>Colour the Selected Snake…</source>
        <translation>選択中のヘビの色を変更…</translation>
    </message>
    <message>
        <source>Colour Snake</source>
        <translation>ヘビの色を変更</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>新しいレベル(&amp;L)</translation>
    </message>
    <message>
        <source>Paint:</source>
        <translation>塗る：</translation>
    </message>
    <message>
        <source>Type U, D, L or R to change a move, or choose an arrow and drag.</source>
        <translation>U・D・L・Rを入力して手を変えるか、矢印を選んでドラッグします。</translation>
    </message>
    <message>
        <source>An old move on turn %1 would now be fatal, so the line stops there.</source>
        <translation>ターン%1の元の手は致命的になるため、変化はそこで止まります。</translation>
    </message>
    <message>
        <source>The moves end on turn %1.</source>
        <translation>手はターン%1で終わります。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>The Engine’s Move</source>
        <translation>エンジンの手</translation>
    </message>
    <message>
        <source>&amp;Move the Selected Snake</source>
        <translation>選んだヘビを動かす(&amp;M)</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>マイレベル</translation>
    </message>
</context>
<context>
    <name>snakelab::EditorDialog</name>
    <message>
        <source>Draw a snake first.</source>
        <translation>先にヘビを描いてください。</translation>
    </message>
    <message>
        <source>The game is over on this turn. Step back to play on from an earlier one.</source>
        <translation>ゲームはこのターンで終了しています。前のターンに戻ってから続行してください。</translation>
    </message>
    <message>
        <source>Play On From Here</source>
        <translation>ここから続行</translation>
    </message>
    <message>
        <source>Who takes each snake from turn %1? When recorded moves run out, the careful bot takes over.</source>
        <translation>ターン%1から各ヘビを誰が操作しますか？記録された手が尽きると、careful ボットが引き継ぎます。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Its recorded moves</source>
        <translation>記録された手</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>Its moves in this line</source>
        <translation>この手順での動き</translation>
    </message>
</context>
<context>
    <name>snakelab::ExportActions</name>
    <message>
        <source>Export &amp;GIF…</source>
        <translation>GIF を書き出す(&amp;G)…</translation>
    </message>
    <message>
        <source>This Position as a Level…</source>
        <translation>この局面をレベルとして…</translation>
    </message>
    <message>
        <source>Save the Level</source>
        <translation>レベルの保存</translation>
    </message>
    <message>
        <source>Snakelab replay</source>
        <translation>Snakelab リプレイ</translation>
    </message>
    <message>
        <source>The Board as PNG…</source>
        <translation>盤面を PNG として…</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>盤面の書き出し</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>The Chart Data as CSV…</source>
        <translation>グラフのデータを CSV として…</translation>
    </message>
    <message>
        <source>Export the Chart Data</source>
        <translation>グラフのデータの書き出し</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>The Game as Battlesnake JSONL…</source>
        <translation>ゲームを Battlesnake JSONL として…</translation>
    </message>
    <message>
        <source>Export for Battlesnake</source>
        <translation>Battlesnake 用の書き出し</translation>
    </message>
    <message>
        <source>Battlesnake recording</source>
        <translation>Battlesnake の記録</translation>
    </message>
    <message>
        <source>Another file is still being written. Wait for it, or stop it.</source>
        <translation>別のファイルを書き込み中です。完了を待つか、停止してください。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 を書き込み中</translation>
    </message>
    <message>
        <source>Could not save %1</source>
        <translation>保存できませんでした：%1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>ゲームの保存</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Copied turn %1 as %2 gets it. The scoreboard selects another snake.</source>
        <translation>ターン%1を、%2が受け取る形でコピーしました。別のヘビは得点表で選べます。</translation>
    </message>
    <message>
        <source>Copy Turn as /move &amp;Request</source>
        <translation>ターンを /move リクエストとしてコピー(&amp;R)</translation>
    </message>
    <message>
        <source>Copy Turn as &amp;curl Command</source>
        <translation>ターンを curl コマンドとしてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Text</source>
        <translation>盤面をテキストとしてコピー(&amp;T)</translation>
    </message>
    <message>
        <source>Copy Board as P&amp;icture</source>
        <translation>盤面を画像としてコピー(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>The Same with Territory and Replies…</source>
        <translation>同じ内容に領域と応答を追加…</translation>
    </message>
    <message>
        <source>Snakelab level</source>
        <translation>Snakelabのレベル</translation>
    </message>
    <message>
        <source>The File Has Changed</source>
        <translation>ファイルが変更されています</translation>
    </message>
    <message>
        <source>“%1” has been changed elsewhere since it was opened or saved here.

Save a Copy keeps both versions, and yours becomes “%2”. Reload drops your changes, and Replace drops the others.</source>
        <translation>「%1」は、ここで開くか保存した後に別の場所で変更されました。

「コピーを保存」は両方を残し、あなたの版は「%2」になります。「再読み込み」はあなたの変更を、「置き換える」は相手の変更を破棄します。</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Saved %1. It is under My Levels in New Game.</source>
        <translation>%1を保存しました。「新しいゲーム」の「マイレベル」にあります。</translation>
    </message>
    <message>
        <source>The changes in this tab are not saved.</source>
        <translation>このタブの変更は保存されていません。</translation>
    </message>
    <message>
        <source>The changes to “%1” are not saved.</source>
        <translation>「%1」の変更は保存されていません。</translation>
    </message>
    <message>
        <source>Discard in All Tabs</source>
        <translation>すべてのタブで破棄</translation>
    </message>
    <message>
        <source>The Game as a Web Page…</source>
        <translation>ゲームをウェブページに…</translation>
    </message>
    <message>
        <source>The Game as a Video…</source>
        <translation>ゲームを動画に…</translation>
    </message>
</context>
<context>
    <name>snakelab::FaultInjector</name>
    <message>
        <source>This turn gave no occasion for that fault. It strikes on the first turn that does.</source>
        <translation>このターンには、その不具合が起きる機会がありませんでした。機会のある最初のターンで発生します。</translation>
    </message>
    <message>
        <source>No turn near the playhead gives occasion for that fault.</source>
        <translation>再生位置の近くに、その不具合を起こせるターンがありません。</translation>
    </message>
    <message>
        <source>Broken copy</source>
        <translation>壊したコピー</translation>
    </message>
    <message>
        <source>This is a copy with a fault in turn %1. The game itself is untouched.</source>
        <translation>これはターン%1に不具合を入れたコピーです。元のゲームは変更されていません。</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>ゲームに戻る</translation>
    </message>
</context>
<context>
    <name>snakelab::FileDialogs</name>
    <message>
        <source>Open a Game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>%1 is the file that is open, and part of it would be lost. Choose another name.</source>
        <translation>%1 は現在開いているファイルで、内容の一部が失われます。別の名前を選んでください。</translation>
    </message>
</context>
<context>
    <name>snakelab::FolderWindow</name>
    <message>
        <source>Reading the games</source>
        <translation>ゲームを読み込み中</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>開けませんでした：%1</translation>
    </message>
    <message>
        <source>The games that %1 has lost. Choose another snake in the table above.</source>
        <translation>%1が負けたゲームです。上の表で別のヘビを選べます。</translation>
    </message>
    <message>
        <source>Folder of Games</source>
        <translation>ゲームのフォルダー</translation>
    </message>
</context>
<context>
    <name>snakelab::FrontDoor</name>
    <message>
        <source>More to play</source>
        <translation>ほかの遊び方</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Today’s Board</source>
        <translation>今日の盤面</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>連続日数: %1</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>みんな同じ盤面</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Find the one right move</source>
        <translation>唯一の正解の手を探す</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>ほかのゲーム</translation>
    </message>
    <message>
        <source>Twists, mazes, races, rivals</source>
        <translation>追加ルール、迷路、レース、対戦</translation>
    </message>
    <message>
        <source>For Bot Authors</source>
        <translation>ボット作者向け</translation>
    </message>
    <message>
        <source>Test your Battlesnake</source>
        <translation>Battlesnakeをテストする</translation>
    </message>
</context>
<context>
    <name>snakelab::Gallery</name>
    <message>
        <source>Kind of game</source>
        <translation>ゲームの種類</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Battlesnake</source>
        <translation>Battlesnake</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Today’s Board</source>
        <translation>今日の盤面</translation>
    </message>
    <message>
        <source>Everyone gets this board today. Days in a row: %1.</source>
        <translation>今日は全員がこの盤面です。連続日数：%1。</translation>
    </message>
    <message>
        <source>Play on from turn %1 of %2. The score still counts.</source>
        <translation>%2をターン%1から続けます。スコアは有効です。</translation>
    </message>
    <message>
        <source>Eat %1 apples. Three stars take %2 turns or fewer.</source>
        <translation>リンゴを%1個食べましょう。%2ターン以内で星3つです。</translation>
    </message>
    <message>
        <source>Clear the level before it to open this one.</source>
        <translation>前のレベルをクリアすると遊べます。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未開放</translation>
    </message>
    <message>
        <source>%1×%2, speed %3</source>
        <translation>%1×%2、速さ%3</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>マイレベル</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>プレイできません</translation>
    </message>
    <message>
        <source>Draw a level of your own.</source>
        <translation>自分だけのレベルを描きましょう。</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新しいレベル</translation>
    </message>
    <message>
        <source>Opens the editor</source>
        <translation>エディターを開きます</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Twist Campaign</source>
        <translation>追加ルール編</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Maze, best %1</source>
        <translation>迷路、ベスト%1</translation>
    </message>
    <message>
        <source>Continue the Last Game</source>
        <translation>前回のゲームを続ける</translation>
    </message>
    <message>
        <source>Earlier Daily Boards…</source>
        <translation>過去の日替わり盤面…</translation>
    </message>
</context>
<context>
    <name>snakelab::GameLauncher</name>
    <message>
        <source>This is a local game: bots stand in for the others.</source>
        <translation>これはローカルのゲームです。ほかのプレイヤーの代わりにボットがプレイします。</translation>
    </message>
    <message>
        <source>Play On from Turn %1</source>
        <translation>ターン%1から続行</translation>
    </message>
    <message>
        <source>Games are not being recorded (%1). You can play on, and save a game elsewhere with Save As.</source>
        <translation>ゲームは記録されていません（%1）。プレイは続けられ、「名前を付けて保存」で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>The game cannot be continued: %1.</source>
        <translation>ゲームを再開できません：%1。</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>You are trying out your level.</source>
        <translation>レベルを試しています。</translation>
    </message>
</context>
<context>
    <name>snakelab::GameList</name>
    <message>
        <source>%1 %2×%3, speed %4</source>
        <translation>%1 %2×%3、速度%4</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得点 %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未終了</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>不具合あり</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>サンプルゲーム</translation>
    </message>
    <message>
        <source>changed rules %1</source>
        <translation>変更ルール %1</translation>
    </message>
    <message>
        <source>first to %1 against %2</source>
        <translation>%2と%1本先取</translation>
    </message>
    <message>
        <source>race to %1</source>
        <translation>%1個のレース</translation>
    </message>
</context>
<context>
    <name>snakelab::GameSounds</name>
    <message>
        <source>&amp;Sound</source>
        <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Volume %1 %</source>
        <translation>音量 %1 %</translation>
    </message>
</context>
<context>
    <name>snakelab::GameTabs</name>
    <message>
        <source>Open games</source>
        <translation>開いているゲーム</translation>
    </message>
    <message>
        <source>Close Ta&amp;b</source>
        <translation>タブを閉じる(&amp;B)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Trying out</source>
        <translation>試しプレイ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>snakelab::GamepadRouter</name>
    <message>
        <source>Gamepad %1 is ready: %2.</source>
        <translation>ゲームパッド%1を使えます：%2。</translation>
    </message>
</context>
<context>
    <name>snakelab::GifDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Export GIF</source>
        <translation>GIF の書き出し</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>最初のターン</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>最後のターン</translation>
    </message>
    <message>
        <source>Turns a frame</source>
        <translation>1フレームのターン数</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>マスの大きさ</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> ピクセル</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source> frames a second</source>
        <translation> フレーム/秒</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>LCD</source>
        <translation>LCD</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>得点表</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>書き出せません：%1。</translation>
    </message>
    <message>
        <source>%1×%2 pixels  ·  frames: %3  ·  %L4 s</source>
        <translation>%1×%2 ピクセル  ·  %3 フレーム  ·  %L4 秒</translation>
    </message>
    <message>
        <source>A time-lapse: it shows one turn in %1.</source>
        <translation>タイムラプス：%1ターンごとに表示します。</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>アニメーション GIF</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 を書き込み中</translation>
    </message>
    <message>
        <source>Could not export %1</source>
        <translation>書き出せませんでした：%1</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1 を書き出しました（%2）。</translation>
    </message>
    <message>
        <source>Mistakes and chances</source>
        <translation>ミスと勝率</translation>
    </message>
    <message>
        <source>Crisp edges, for a smaller file</source>
        <translation>輪郭をぼかさず、ファイルを小さくする</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>最大サイズ</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Judging the game</source>
        <translation>ゲームを評価しています</translation>
    </message>
    <message>
        <source>The layers that are switched on</source>
        <translation>オンになっているレイヤー</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Gliding snakes</source>
        <translation>ヘビをなめらかに動かす</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 動画</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM 動画</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>The Last Ten Seconds</source>
        <translation>最後の 10 秒</translation>
    </message>
    <message>
        <source>Fit Discord and GitHub</source>
        <translation>Discord と GitHub に収める</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>書き出し: %1</translation>
    </message>
    <message>
        <source>One file that opens in any browser, where the game can be played and scrubbed. It holds the whole game, with its comments and variations.</source>
        <translation>どのブラウザーでも開けて、再生やシークができる 1 つのファイルです。コメントと変化を含むゲーム全体が入ります。</translation>
    </message>
</context>
<context>
    <name>snakelab::Help</name>
    <message>
        <source>A recording; - is standard input</source>
        <translation>記録。- は標準入力</translation>
    </message>
    <message>
        <source>The id or name of the snake</source>
        <translation>ヘビの ID または名前</translation>
    </message>
    <message>
        <source>Write the game with the escape as its main line</source>
        <translation>逃げ道を本筋にしたゲームを書き出します</translation>
    </message>
    <message>
        <source>Print the finding as JSON</source>
        <translation>結果を JSON で出力します</translation>
    </message>
    <message>
        <source>Run many games and rate the snakes</source>
        <translation>多数のゲームを実行してヘビを評価します</translation>
    </message>
    <message>
        <source>Write every game into this folder</source>
        <translation>すべてのゲームをこのフォルダーに書き出します</translation>
    </message>
    <message>
        <source>Stop after this turn</source>
        <translation>このターンの後で停止します</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON で出力します</translation>
    </message>
    <message>
        <source>Send recorded turns to a snake, and compare with the recorded moves</source>
        <translation>記録されたターンをヘビに送り、記録された手と比較します</translation>
    </message>
    <message>
        <source>The snake&apos;s address</source>
        <translation>ヘビのアドレス</translation>
    </message>
    <message>
        <source>The player that it stands in for</source>
        <translation>代わりを務めるプレイヤー</translation>
    </message>
    <message>
        <source>One turn; by default all</source>
        <translation>対象のターン。既定はすべて</translation>
    </message>
    <message>
        <source>Run the graded challenges</source>
        <translation>難易度別のチャレンジを実行します</translation>
    </message>
    <message>
        <source>One challenge; by default all</source>
        <translation>対象のチャレンジ。既定はすべて</translation>
    </message>
    <message>
        <source>Write each failed game into this folder</source>
        <translation>失敗した各ゲームをこのフォルダーに書き出します</translation>
    </message>
    <message>
        <source>Run saved position tests</source>
        <translation>保存された局面テストを実行します</translation>
    </message>
    <message>
        <source>Tests, or folders of them</source>
        <translation>テスト、またはそのフォルダー</translation>
    </message>
    <message>
        <source>The turn for .png; by default the last</source>
        <translation>.png にするターン。既定は最後</translation>
    </message>
    <message>
        <source>The milliseconds that a snake has for a move; 0 means 500</source>
        <translation>ヘビが1手に使えるミリ秒数。0 は 500 とみなします</translation>
    </message>
    <message>
        <source>Wait for each move however long it takes, as at a breakpoint</source>
        <translation>ブレークポイントでの停止中など、時間がかかっても手を待ちます</translation>
    </message>
    <message>
        <source>A seat for the snake at this address, once for each</source>
        <translation>このアドレスのヘビの席。1匹ごとに指定します</translation>
    </message>
    <message>
        <source>The snakes&apos; names, in the order of their seats</source>
        <translation>ヘビの名前（席順）</translation>
    </message>
    <message>
        <source>Ask the snakes one after the other</source>
        <translation>ヘビに1匹ずつ順に質問します</translation>
    </message>
    <message>
        <source>The same seed gives the same game</source>
        <translation>同じシードなら同じゲームになります</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>The board&apos;s width; by default the mode&apos;s</source>
        <translation>盤面の幅。既定はモードの値</translation>
    </message>
    <message>
        <source>The board&apos;s height; by default the mode&apos;s</source>
        <translation>盤面の高さ。既定はモードの値</translation>
    </message>
    <message>
        <source>The chance of new food on a turn, in percent</source>
        <translation>各ターンに新しいエサが出る確率（パーセント）</translation>
    </message>
    <message>
        <source>The least food on the board</source>
        <translation>盤面のエサの最小数</translation>
    </message>
    <message>
        <source>The health that a hazard takes</source>
        <translation>ハザードで減る体力</translation>
    </message>
    <message>
        <source>How often royale closes in</source>
        <translation>royale で範囲が縮小する間隔</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation>ポート。0 なら空きポートを選びます</translation>
    </message>
    <message>
        <source>The address to listen on; 0.0.0.0 lets other machines in</source>
        <translation>待ち受けるアドレス。0.0.0.0 なら他のマシンからも接続できます</translation>
    </message>
    <message>
        <source>The first turn</source>
        <translation>最初のターン</translation>
    </message>
    <message>
        <source>The last turn</source>
        <translation>最後のターン</translation>
    </message>
    <message>
        <source>Show every n-th turn, and the last</source>
        <translation>n ターンごとの盤面と最後のターンを表示します</translation>
    </message>
    <message>
        <source>Frames a second, 0.1 to 50; by default 10</source>
        <translation>1秒あたりのフレーム数（0.1～50）。既定は 10</translation>
    </message>
    <message>
        <source>Play once</source>
        <translation>1回だけ再生します</translation>
    </message>
    <message>
        <source>Run a server for rooms</source>
        <translation>ルーム用のサーバーを起動します</translation>
    </message>
    <message>
        <source>Summarise each game</source>
        <translation>各ゲームの概要を表示します</translation>
    </message>
    <message>
        <source>Recordings; - is standard input</source>
        <translation>記録（複数可）。- は標準入力</translation>
    </message>
    <message>
        <source>Print one JSON object for each game</source>
        <translation>ゲームごとに JSON オブジェクトを1つ出力します</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込み</translation>
    </message>
    <message>
        <source>The game to take from a file with several, from 1</source>
        <translation>複数のゲームを含むファイルから取り出すゲームの番号（1から）</translation>
    </message>
    <message>
        <source>Turn over a recording from 2019, whose y points down</source>
        <translation>y 軸が下向きの2019年の記録を上下反転します</translation>
    </message>
    <message>
        <source>The board, where the file states none</source>
        <translation>ファイルに記載がない場合の盤面サイズ</translation>
    </message>
    <message>
        <source>The mode to read a recording with</source>
        <translation>記録の読み込みに使うモード</translation>
    </message>
    <message>
        <source>The hazard damage to read a recording with</source>
        <translation>記録の読み込みに使うハザードダメージ</translation>
    </message>
    <message>
        <source>Let a built-in bot play one round in a room</source>
        <translation>内蔵ボットにルームで1ラウンドをプレイさせます</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>The room. Without it, a duel room is made and its code printed.</source>
        <translation>ルーム。省略するとデュエルのルームを作成し、そのコードを出力します。</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>The name that the others see</source>
        <translation>他の参加者に表示される名前</translation>
    </message>
    <message>
        <source>The seed of the room that is made</source>
        <translation>作成するルームのシード</translation>
    </message>
    <message>
        <source>Print the summary as JSON</source>
        <translation>概要を JSON で出力します</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>a cell is at least 1 pixel</source>
        <translation>マスは1ピクセル以上にしてください</translation>
    </message>
    <message>
        <source>The side of a cell in pixels</source>
        <translation>マスの一辺のピクセル数</translation>
    </message>
    <message>
        <source>The look</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Add the scoreboard</source>
        <translation>得点表を追加します</translation>
    </message>
    <message>
        <source>Add the charts of length and health</source>
        <translation>長さと体力のグラフを追加します</translation>
    </message>
    <message>
        <source>Ignored; the official program takes it</source>
        <translation>無視されます（公式プログラムとの互換用）</translation>
    </message>
    <message>
        <source>Milliseconds to wait after each turn</source>
        <translation>各ターンの後に待つミリ秒数</translation>
    </message>
    <message>
        <source>The least milliseconds that a turn takes</source>
        <translation>1ターンにかける最小のミリ秒数</translation>
    </message>
    <message>
        <source>Print the board on each turn, to standard error</source>
        <translation>毎ターン、盤面を標準エラー出力に表示します</translation>
    </message>
    <message>
        <source>Print that board in colour</source>
        <translation>その盤面をカラーで表示します</translation>
    </message>
    <message>
        <source>Watch the game in the window</source>
        <translation>ゲームをウィンドウで観戦します</translation>
    </message>
    <message>
        <source>Play on from a recording. The seats take its living snakes in order; the rest, and --bot recorded, keep their moves.</source>
        <translation>記録から続行します。各席が生存中のヘビを順に受け持ち、残りのヘビと --bot recorded は記録どおりに動きます。</translation>
    </message>
    <message>
        <source>The turn to play on from; by default the last</source>
        <translation>続行を始めるターン。既定は最後</translation>
    </message>
    <message>
        <source>Offer a built-in bot as a Battlesnake server</source>
        <translation>内蔵ボットを Battlesnake サーバーとして提供します</translation>
    </message>
    <message>
        <source>Print one turn as a text board or as a /move request</source>
        <translation>1ターンをテキストの盤面または /move リクエストとして出力します</translation>
    </message>
    <message>
        <source>The turn; by default the last</source>
        <translation>ターン。既定は最後</translation>
    </message>
    <message>
        <source>The id or name of the snake that is asked; by default the first</source>
        <translation>質問されるヘビの ID または名前。既定は最初のヘビ</translation>
    </message>
    <message>
        <source>Print the /move request</source>
        <translation>/move リクエストを出力します</translation>
    </message>
    <message>
        <source>Play one turn of each request that carries &quot;moves&quot;</source>
        <translation>&quot;moves&quot; を含む各リクエストを1ターン進めます</translation>
    </message>
    <message>
        <source>Requests, one a line; by default standard input</source>
        <translation>リクエスト（1行に1件）。既定は標準入力</translation>
    </message>
    <message>
        <source>The answers are JSON with or without this</source>
        <translation>この指定の有無にかかわらず、応答は JSON です</translation>
    </message>
    <message>
        <source>Run every integrity check on every turn</source>
        <translation>全ターンですべての整合性チェックを実行します</translation>
    </message>
    <message>
        <source>The turn to open it on</source>
        <translation>開いたときに表示するターン</translation>
    </message>
    <message>
        <source>Start with the integrity-check view on</source>
        <translation>整合性チェック表示をオンにして起動します</translation>
    </message>
    <message>
        <source>Play, review, debug and export Snake games. Without a command it opens the window.</source>
        <translation>スネークゲームのプレイ、検討、デバッグ、書き出しを行います。コマンドを省略するとウィンドウを開きます。</translation>
    </message>
    <message>
        <source>The file to write; its extension chooses the format, and - writes .snake to standard output</source>
        <translation>書き出すファイル。拡張子で形式が決まり、- は .snake を標準出力に書き出します</translation>
    </message>
    <message>
        <source>Write the game: our format to a .snake name, the official one to any other; - is standard output</source>
        <translation>ゲームを書き出します。名前が .snake なら独自形式、それ以外は公式形式。- は標準出力です</translation>
    </message>
    <message>
        <source>The turns that the engine may try for a move; by default about 10 ms of them</source>
        <translation>エンジンが1手のために試せるターン数（既定は約10 ms分）</translation>
    </message>
    <message>
        <source>The milliseconds that the engine thinks about a move, in place of a number of turns</source>
        <translation>ターン数の代わりに、エンジンが1手に考えるミリ秒数</translation>
    </message>
    <message>
        <source>The threads of the engine; with more than one, its results do not repeat</source>
        <translation>エンジンのスレッド数（2以上では結果が再現されません）</translation>
    </message>
    <message>
        <source>Give each move a proof or a chance of winning</source>
        <translation>各手に証明または勝率を付ける</translation>
    </message>
    <message>
        <source>Judge only this turn</source>
        <translation>このターンだけを評価する</translation>
    </message>
    <message>
        <source>Add territory and the numbers in the snakes’ replies to .csv</source>
        <translation>領域とヘビの応答に含まれる数値を .csv に追加する</translation>
    </message>
    <message>
        <source>Pick settings with which the file is no larger than this, such as 2MB</source>
        <translation>ファイルがこのサイズ（例: 2MB）以下になる設定を選ぶ</translation>
    </message>
    <message>
        <source>Add the mistakes as arrows, and the chart of the chances</source>
        <translation>ミスを示す矢印と勝率のグラフを加える</translation>
    </message>
    <message>
        <source>Do not smooth edges, which makes the file smaller</source>
        <translation>輪郭を滑らかにせず、ファイルを小さくする</translation>
    </message>
    <message>
        <source>List the levels of the campaign</source>
        <translation>キャンペーンのレベルを一覧表示します</translation>
    </message>
    <message>
        <source>Play a level of the campaign, or a level file</source>
        <translation>キャンペーンのレベルかレベルファイルをプレイします</translation>
    </message>
    <message>
        <source>Play the board of a day, such as 2027-01-31 or today</source>
        <translation>指定した日の盤面をプレイします（2027-01-31やtodayなど）</translation>
    </message>
    <message>
        <source>List and describe the maps</source>
        <translation>マップの一覧と説明を表示する</translation>
    </message>
    <message>
        <source>List the names of the maps</source>
        <translation>マップ名を一覧表示する</translation>
    </message>
    <message>
        <source>Describe maps</source>
        <translation>マップを説明する</translation>
    </message>
    <message>
        <source>The maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Describe every map</source>
        <translation>すべてのマップを説明する</translation>
    </message>
    <message>
        <source>Play the official program’s game for the seed, and print and end as that does</source>
        <translation>シードに対して公式プログラムと同じゲームを行い、同じように出力して終了する</translation>
    </message>
    <message>
        <source>Find where a snake lost a game, or why it loses in many</source>
        <translation>ヘビがどこで負けたか、また多くのゲームでなぜ負けるかを調べる</translation>
    </message>
    <message>
        <source>Recordings, or folders of them; - is standard input</source>
        <translation>記録またはそのフォルダー。-は標準入力</translation>
    </message>
    <message>
        <source>Go on with the run that is saved in this folder, or show its results</source>
        <translation>このフォルダーに保存した対戦を続行する、または結果を表示する</translation>
    </message>
    <message>
        <source>Play duels between every two seats</source>
        <translation>すべての席の組み合わせで1対1を行う</translation>
    </message>
    <message>
        <source>Play duels between the first seat and each other one</source>
        <translation>最初の席と他の各席で1対1を行う</translation>
    </message>
    <message>
        <source>How many games, or how many duels for each pairing</source>
        <translation>ゲーム数、または組み合わせごとの対戦数</translation>
    </message>
    <message>
        <source>Play until it is known whether the first --cmd, --url or --bot is better than the second</source>
        <translation>1番目の--cmd、--url、--botが2番目より強いか分かるまで対戦する</translation>
    </message>
    <message>
        <source>The most games to play; by default 10,000</source>
        <translation>最大ゲーム数。既定は10,000</translation>
    </message>
    <message>
        <source>The gain in Elo that does not count as better</source>
        <translation>改善とみなさないEloの差</translation>
    </message>
    <message>
        <source>The gain in Elo that counts as better</source>
        <translation>改善とみなすEloの差</translation>
    </message>
    <message>
        <source>Say which tests have changed since this output of check --json</source>
        <translation>このcheck --jsonの出力から変化したテストを示す</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>結果をJUnit XMLで書き出す</translation>
    </message>
    <message>
        <source>Run one game between Battlesnake servers and built-in bots</source>
        <translation>Battlesnakeサーバーと内蔵ボットで1ゲームを行う</translation>
    </message>
    <message>
        <source>The seconds that a --cmd may take to get ready</source>
        <translation>--cmdの準備を待つ秒数</translation>
    </message>
    <message>
        <source>The command that starts the snake on the port in PORT or {port}</source>
        <translation>PORTまたは{port}のポートでヘビを起動するコマンド</translation>
    </message>
    <message>
        <source>A seat for the snake that this command starts on the port in PORT or {port}</source>
        <translation>このコマンドがPORTまたは{port}のポートで起動するヘビの席</translation>
    </message>
    <message>
        <source>Print the table of causes even for a single game</source>
        <translation>1 ゲームだけでも原因の表を出力する</translation>
    </message>
    <message>
        <source>The games that run at once; by default one a core, or one with a --url</source>
        <translation>同時に実行するゲーム数。既定はコアごとに 1、--url がある場合は 1</translation>
    </message>
    <message>
        <source>How many turns ahead moves are proved; by default 14, or up to 60 alone</source>
        <translation>何ターン先まで証明するか。既定は14、単独では最大60</translation>
    </message>
    <message>
        <source>Write a position test for each decisive mistake into this folder</source>
        <translation>決定的なミスごとに局面テストをこのフォルダーに書き出す</translation>
    </message>
    <message>
        <source>Play out a position of a recording. The seats take its living snakes in order, and champion the rest.</source>
        <translation>記録の局面を最後まで対戦する。席は生きているヘビを順に担当し、残りは champion が担当する。</translation>
    </message>
    <message>
        <source>Draw this layer of the snakes’ replies; it may be repeated</source>
        <translation>ヘビの応答のこのレイヤーを描きます（複数指定可）</translation>
    </message>
    <message>
        <source>A recording or a folder of them to open in the window; - is standard input</source>
        <translation>ウィンドウで開く記録またはそのフォルダー（- は標準入力）</translation>
    </message>
    <message>
        <source>List the puzzles, or find puzzles in games</source>
        <translation>パズルを一覧表示するか、ゲームからパズルを探します</translation>
    </message>
    <message>
        <source>A built-in bot</source>
        <translation>内蔵ボット</translation>
    </message>
    <message>
        <source>Race to this many apples</source>
        <translation>このリンゴの数までのレースにする</translation>
    </message>
    <message>
        <source>Twists for an arcade mode, with commas between them</source>
        <translation>アーケードモードの追加ルール（コンマ区切り）</translation>
    </message>
    <message>
        <source>The same as --twists bonus</source>
        <translation>--twists bonus と同じ</translation>
    </message>
    <message>
        <source>The same as --twists walls</source>
        <translation>--twists walls と同じ</translation>
    </message>
    <message>
        <source>Recordings, or folders of them</source>
        <translation>記録、または記録のフォルダー</translation>
    </message>
    <message>
        <source>Fail only for a test that passed in the output given with --since</source>
        <translation>--since の出力で合格していたテストが落ちたときだけ失敗にする</translation>
    </message>
    <message>
        <source>Write a line of JSON for each decision in recordings, as training data</source>
        <translation>記録の中の判断ごとに JSON を 1 行、学習データとして書き出す</translation>
    </message>
    <message>
        <source>The file to write; a name that ends in .gz or .zst is compressed</source>
        <translation>書き出すファイル。名前が .gz か .zst で終わると圧縮されます</translation>
    </message>
    <message>
        <source>Add the engine&apos;s verdict on each position</source>
        <translation>各局面にエンジンの評価を加える</translation>
    </message>
    <message>
        <source>The mode, or with --ladder several with commas between them</source>
        <translation>モード。--ladder ではコンマで区切って複数指定できます</translation>
    </message>
    <message>
        <source>Rehearse the live ladder: its dialect, and the first seat with three of the others</source>
        <translation>本番のラダーを予行する。その方言を使い、最初の席がほかの 3 席と対戦します</translation>
    </message>
    <message>
        <source>Fetch your latest games from the live arena, with the token in BATTLESNAKE_TOKEN</source>
        <translation>BATTLESNAKE_TOKEN のトークンで、本番アリーナから自分の最新のゲームを取得する</translation>
    </message>
    <message>
        <source>The folder for the games</source>
        <translation>ゲームを入れるフォルダー</translation>
    </message>
    <message>
        <source>One of your snakes; by default all</source>
        <translation>自分のヘビの 1 匹。既定ではすべて</translation>
    </message>
    <message>
        <source>The arena&apos;s address</source>
        <translation>アリーナのアドレス</translation>
    </message>
    <message>
        <source>A seat for a bot, once for each, which may have a budget of nodes as in champion:300</source>
        <translation>ボットの席（1 体につき 1 回）。champion:300 のようにノード数の予算を付けられます</translation>
    </message>
    <message>
        <source>Play among these rivals: names of bots, addresses, or further seat flags</source>
        <translation>これらの相手の中で対戦する: ボット名、アドレス、または追加の席のフラグ</translation>
    </message>
    <message>
        <source>Find better values for the parameters of a --cmd</source>
        <translation>--cmd のパラメーターのより良い値を探す</translation>
    </message>
    <message>
        <source>A parameter, which the snake gets in place of {NAME} and in its environment</source>
        <translation>パラメーター。ヘビには {NAME} の位置と環境変数で渡されます</translation>
    </message>
    <message>
        <source>The most games to play</source>
        <translation>ゲーム数の上限</translation>
    </message>
    <message>
        <source>Keep the tuning in this folder</source>
        <translation>チューニングをこのフォルダーに保存する</translation>
    </message>
    <message>
        <source>Write a game as .snake, .jsonl, .csv or a web page in .html, or one turn as .png</source>
        <translation>ゲームを .snake、.jsonl、.csv、.html のウェブページとして、または 1 ターンを .png として書き出す</translation>
    </message>
    <message>
        <source>The first turn that .html shows</source>
        <translation>.html に表示する最初のターン</translation>
    </message>
    <message>
        <source>The last turn that .html shows</source>
        <translation>.html に表示する最後のターン</translation>
    </message>
    <message>
        <source>Export a game as an animated GIF or a video</source>
        <translation>ゲームをアニメーション GIF か動画に書き出す</translation>
    </message>
    <message>
        <source>The GIF to write, or a video if the name ends in .mp4 or .webm; - is standard output</source>
        <translation>書き出す GIF。名前が .mp4 か .webm で終わると動画になります。- は標準出力です</translation>
    </message>
    <message>
        <source>Draw frames between the turns, in which the snakes glide</source>
        <translation>ターンの間に、ヘビがなめらかに動くフレームを描く</translation>
    </message>
    <message>
        <source>Number the columns and the rows</source>
        <translation>列と行に番号を付ける</translation>
    </message>
</context>
<context>
    <name>snakelab::HelpMenu</name>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Snakelab</source>
        <translation>Snakelab について(&amp;A)</translation>
    </message>
    <message>
        <source>About Snakelab</source>
        <translation>Snakelab について</translation>
    </message>
    <message>
        <source>Snakelab %1
Play, review, debug and export Snake games.
The German and Japanese texts are model-translated.</source>
        <translation>Snakelab %1
スネークゲームのプレイ、検討、デバッグ、書き出しができます。
ドイツ語と日本語のテキストは AI モデルによる翻訳です。</translation>
    </message>
</context>
<context>
    <name>snakelab::HintLine</name>
    <message>
        <source>Failed %1 – %2</source>
        <translation>%1 が不合格 – %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The timeout is off: each turn waits for every snake. Space pauses.</source>
        <translation>タイムアウトはオフです。毎ターン、すべてのヘビを待ちます。Space で一時停止します。</translation>
    </message>
    <message>
        <source>The game is still running. End goes back to it.</source>
        <translation>ゲームはまだ進行中です。End で戻ります。</translation>
    </message>
    <message>
        <source>Space pauses.</source>
        <translation>Space で一時停止します。</translation>
    </message>
    <message>
        <source>Space resumes. Step with “.” and “,”.</source>
        <translation>Space で再開します。「.」と「,」でコマ送りします。</translation>
    </message>
    <message>
        <source>%1. Step back, and Ctrl+P plays on from there.</source>
        <translation>%1。前のターンに戻ると、Ctrl+P でそこから続行できます。</translation>
    </message>
    <message>
        <source>This line stops here. Ctrl+P plays on.</source>
        <translation>この変化はここまでです。Ctrl+P で続行します。</translation>
    </message>
    <message>
        <source>%1. Space replays the game, and R starts another.</source>
        <translation>%1。Space でリプレイを再生し、R でもう一度プレイします。</translation>
    </message>
    <message>
        <source>Looking back at turn %1 of %2. ← and → step, and End returns.</source>
        <translation>ターン%1/%2を表示中です。← と → でコマ送りし、End で戻ります。</translation>
    </message>
    <message>
        <source>Space lets the bots play on.</source>
        <translation>Space でボットがプレイを続けます。</translation>
    </message>
    <message>
        <source>Space plays, ← and → step, and End goes back to the live game.</source>
        <translation>Space で再生、← と → でコマ送り、End で進行中のゲームに戻ります。</translation>
    </message>
    <message>
        <source>Space plays, ← and → step, and Q and E go to eliminations.</source>
        <translation>Space で再生、← と → でコマ送り、Q と E で脱落の場面へ移動します。</translation>
    </message>
    <message>
        <source>green: safe</source>
        <translation>緑：安全</translation>
    </message>
    <message>
        <source>red: head-to-head risk</source>
        <translation>赤：正面衝突の危険</translation>
    </message>
    <message>
        <source>number: cells in reach</source>
        <translation>数字：到達できるマス数</translation>
    </message>
    <message>
        <source>tint: there first, dot: a tie</source>
        <translation>色：先着、点：同着</translation>
    </message>
    <message>
        <source>Steer %1 with %2 or %3. The first key sets it going.</source>
        <translation>%2または%3で%1を操作します。キーを押すと動き出します。</translation>
    </message>
    <message>
        <source>%1. The first key starts the game.</source>
        <translation>%1。キーを押すとゲームが始まります。</translation>
    </message>
    <message>
        <source>R plays this level. Ctrl+P plays on from here in a variation.</source>
        <translation>Rでこのレベルをプレイします。Ctrl+Pでここから変化として続けます。</translation>
    </message>
    <message>
        <source>There is no snake yet. Choose Draw Snake, and drag from its tail to its head.</source>
        <translation>ヘビがまだいません。「ヘビを描く」を選び、尾から頭へドラッグしてください。</translation>
    </message>
    <message>
        <source>Choose a tool, and draw on the board. R tries the level out, and Ctrl+S saves it.</source>
        <translation>ツールを選んで盤面に描きます。Rで試しプレイ、Ctrl+Sで保存します。</translation>
    </message>
    <message>
        <source>A bad apple! Each key now does the opposite.</source>
        <translation>毒リンゴです！キーがすべて逆になります。</translation>
    </message>
    <message>
        <source>The first key starts the game.</source>
        <translation>キーを押すと始まります。</translation>
    </message>
</context>
<context>
    <name>snakelab::History</name>
    <message>
        <source>An edit is still being played through. Try again in a moment.</source>
        <translation>編集内容をまだ反映中です。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>Playing the later turns again</source>
        <translation>以降のターンを再計算中</translation>
    </message>
    <message>
        <source>%1 was refused: %2.</source>
        <translation>「%1」は実行できませんでした：%2。</translation>
    </message>
</context>
<context>
    <name>snakelab::Inspection</name>
    <message>
        <source>Checking</source>
        <translation>チェック中</translation>
    </message>
</context>
<context>
    <name>snakelab::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>snakelab::JoinDialog</name>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>観戦のみ</translation>
    </message>
    <message>
        <source>Join Game</source>
        <translation>ゲームに参加</translation>
    </message>
    <message>
        <source>Paste the invitation, or type HOST:PORT</source>
        <translation>招待を貼り付けるか、HOST:PORT を入力</translation>
    </message>
    <message>
        <source>Without a code, a new duel room is made on a server that runs “snakelab host”.</source>
        <translation>コードを省略すると、「snakelab host」を実行中のサーバーに新しいデュエルのルームを作成します。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>To watch a room you need its code.</source>
        <translation>ルームの観戦にはコードが必要です。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
</context>
<context>
    <name>snakelab::KeyBindings</name>
    <message>
        <source>the arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>the keypad</source>
        <translation>テンキー</translation>
    </message>
    <message>
        <source>no keys</source>
        <translation>キーなし</translation>
    </message>
</context>
<context>
    <name>snakelab::KeysDialog</name>
    <message>
        <source>Steering Keys</source>
        <translation>操作キー</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左折</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右折</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>%1人目</translation>
    </message>
    <message>
        <source>Person %1: %2</source>
        <translation>%1人目：%2</translation>
    </message>
    <message>
        <source>Default Keys</source>
        <translation>既定のキー</translation>
    </message>
    <message>
        <source>Use These Keys</source>
        <translation>このキーを使う</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを入力…</translation>
    </message>
    <message>
        <source>Click a button, then press a key; Backspace clears it. One person alone has the first two columns.</source>
        <translation>ボタンをクリックしてからキーを押してください。Backspace で解除します。1人のときは最初の2列を使えます。</translation>
    </message>
    <message>
        <source>The window needs that key. Press another, or Esc.</source>
        <translation>そのキーはウィンドウで使用します。別のキーか Esc を押してください。</translation>
    </message>
    <message>
        <source>%1 was taken from person %2, who now lacks a key.</source>
        <translation>%1 を%2人目から外したため、その人のキーが1つ足りません。</translation>
    </message>
</context>
<context>
    <name>snakelab::LevelSettings</name>
    <message>
        <source>Save to My Levels</source>
        <translation>マイレベルに保存</translation>
    </message>
    <message>
        <source>Try It Out</source>
        <translation>試してみる</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shown before the start</source>
        <translation>開始前に表示されます</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>星なし</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>リンゴ</translation>
    </message>
    <message>
        <source>Change the Level’s Settings</source>
        <translation>レベルの設定を変更</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1にする</translation>
    </message>
    <message>
        <source>There is no goal, so the game ends as its mode does.</source>
        <translation>目標がないため、ゲームはモードのルールどおりに終わります。</translation>
    </message>
    <message>
        <source>What no longer fits has been taken off the board. Ctrl+Z brings it back.</source>
        <translation>収まらなくなったものを盤面から外しました。Ctrl+Zで戻せます。</translation>
    </message>
</context>
<context>
    <name>snakelab::LibraryModel</name>
    <message>
        <source>The label could not be saved: %1</source>
        <translation>ラベルを保存できませんでした：%1</translation>
    </message>
    <message>
        <source>The game could not be moved to the trash: %1</source>
        <translation>ゲームをごみ箱に移動できませんでした：%1</translation>
    </message>
    <message>
        <source>The game is in the system’s trash, from which it can be restored.</source>
        <translation>ゲームをシステムのごみ箱に移動しました。ごみ箱から復元できます。</translation>
    </message>
</context>
<context>
    <name>snakelab::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Favourites Only</source>
        <translation>お気に入りのみ</translation>
    </message>
    <message>
        <source>Mode, board and speed</source>
        <translation>モード、盤面、速度</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>ごみ箱へ</translation>
    </message>
    <message>
        <source>Score in a game, and it is listed here.</source>
        <translation>ゲームで得点すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>該当するゲームはありません。</translation>
    </message>
</context>
<context>
    <name>snakelab::LinesView</name>
    <message>
        <source>Lines</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Rename the Line</source>
        <translation>変化の名前の変更</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前：</translation>
    </message>
    <message>
        <source>Rename Line</source>
        <translation>変化の名前を変更</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>前の変化</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>次の変化</translation>
    </message>
    <message>
        <source>Rename This Line…</source>
        <translation>この変化の名前を変更…</translation>
    </message>
    <message>
        <source>Make This the Main Line</source>
        <translation>この変化を本筋にする</translation>
    </message>
    <message>
        <source>Make the Main Line</source>
        <translation>変化を本筋に昇格</translation>
    </message>
    <message>
        <source>Delete This Line</source>
        <translation>この変化を削除</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>変化を削除</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>out on %1</source>
        <translation>%1で脱落</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>負け</translation>
    </message>
</context>
<context>
    <name>snakelab::LossList</name>
    <message>
        <source>Causes of the losses</source>
        <translation>敗因</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>負けたゲーム</translation>
    </message>
    <message>
        <source>Previous Loss</source>
        <translation>前の敗戦</translation>
    </message>
    <message>
        <source>Next Loss</source>
        <translation>次の敗戦</translation>
    </message>
    <message>
        <source>The lost games will be listed here.</source>
        <translation>負けたゲームがここに表示されます。</translation>
    </message>
    <message>
        <source>Finding the causes</source>
        <translation>敗因を調べています</translation>
    </message>
    <message>
        <source>Loss %1 of %2.</source>
        <translation>敗戦%1／%2。</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>ゲーム%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>snakelab::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>リプレイ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>デバッグ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Snakes</source>
        <translation>ヘビ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>書き出し(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>得点表</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>デバッガ</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>ワークベンチ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>ライブラリ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>最高得点(&amp;H)</translation>
    </message>
    <message>
        <source>R&amp;eset the Layout</source>
        <translation>レイアウトをリセット(&amp;E)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>解析(&amp;A)</translation>
    </message>
    <message>
        <source>Review and Editor</source>
        <translation>検討とエディター</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>パネル(&amp;N)</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>snakelab::ManualWindow</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>snakelab::MoveGrid</name>
    <message>
        <source>Moves</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Insert Turns</source>
        <translation>ターンを挿入</translation>
    </message>
    <message>
        <source>Delete Turns</source>
        <translation>ターンを削除</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>手をコピー</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>手を貼り付け</translation>
    </message>
    <message>
        <source>Change Moves from Turn %1</source>
        <translation>ターン%1からの手を変更</translation>
    </message>
    <message>
        <source>Could not paste %1</source>
        <translation>貼り付けできませんでした：%1</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>クリップボード</translation>
    </message>
</context>
<context>
    <name>snakelab::MoveModel</name>
    <message>
        <source>This move was changed.</source>
        <translation>この動きは変更されました。</translation>
    </message>
</context>
<context>
    <name>snakelab::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>snakelab::OpenActions</name>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>最近使ったファイル(&amp;C)</translation>
    </message>
    <message>
        <source>This Recor&amp;ding</source>
        <translation>この記録(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;Link…</source>
        <translation>リンクを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Paste a Game or Link</source>
        <translation>ゲームまたはリンクを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>There is no text, file or link to paste.</source>
        <translation>貼り付けるテキスト、ファイル、リンクがありません。</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>この一覧を消去</translation>
    </message>
    <message>
        <source>&amp;Follow the File as It Grows</source>
        <translation>ファイルへの追記を追跡(&amp;F)</translation>
    </message>
    <message>
        <source>Choose Another &amp;Game…</source>
        <translation>別のゲームを選択(&amp;G)…</translation>
    </message>
    <message>
        <source>Turn &amp;Upside Down</source>
        <translation>上下を反転(&amp;U)</translation>
    </message>
    <message>
        <source>Read with Other &amp;Hazard Damage…</source>
        <translation>別のハザードダメージで読み込む(&amp;H)…</translation>
    </message>
    <message>
        <source>Hazard Damage</source>
        <translation>ハザードダメージ</translation>
    </message>
    <message>
        <source>The health that a hazard takes each turn:</source>
        <translation>ハザードで毎ターン減る体力：</translation>
    </message>
    <message>
        <source>Read with the &amp;Rules Of</source>
        <translation>ルールを指定して読み込む(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Games…</source>
        <translation>ゲームのフォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Folder of Games</source>
        <translation>ゲームのフォルダー</translation>
    </message>
</context>
<context>
    <name>snakelab::OpenDialog</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Board Size</source>
        <translation>盤面サイズ</translation>
    </message>
    <message>
        <source>%1 does not state the size of its board. What was it?</source>
        <translation>%1 には盤面サイズの記載がありません。サイズを指定してください。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>ゲームの選択</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n game(s).</source>
        <translation>
            <numerusform>このファイルには%n件のゲームがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>turns %1 to %2</source>
        <translation>ターン%1～%2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Open a Link</source>
        <translation>リンクを開く</translation>
    </message>
    <message>
        <source>Paste a link to a Battlesnake game, or its id. Only the id is used: the game comes from the server below.</source>
        <translation>Battlesnake のゲームのリンクまたは ID を貼り付けてください。使うのは ID だけで、ゲームは下のサーバーから取得します。</translation>
    </message>
    <message>
        <source>Battlesnake’s own</source>
        <translation>Battlesnake 公式</translation>
    </message>
    <message>
        <source>Link or id</source>
        <translation>リンクまたは ID</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
</context>
<context>
    <name>snakelab::Opener</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>There is no game id in “%1”.</source>
        <translation>「%1」にゲーム ID が含まれていません。</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 を取得中</translation>
    </message>
    <message>
        <source>Could not fetch game %1 from %2: %3</source>
        <translation>%2 からゲーム %1 を取得できませんでした：%3</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>開けませんでした：%1</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1、ゲーム%2</translation>
    </message>
    <message>
        <source>This game breaks the rules, first on turn %1 (%2). It is shown as recorded.</source>
        <translation>このゲームにはルール違反があります。最初はターン%1です（%2）。記録のまま表示します。</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>表示する</translation>
    </message>
    <message>
        <source>Could not follow %1</source>
        <translation>追跡できませんでした：%1</translation>
    </message>
    <message>
        <source>Turn Upside Down</source>
        <translation>上下を反転</translation>
    </message>
    <message>
        <source>Open What Arrived</source>
        <translation>受信できた分を開く</translation>
    </message>
    <message>
        <source>This game is open already, with changes that are not saved.</source>
        <translation>このゲームはすでに開いていて、未保存の変更があります。</translation>
    </message>
</context>
<context>
    <name>snakelab::PathsChart</name>
    <message>
        <source>The path of each value</source>
        <translation>各値の推移</translation>
    </message>
</context>
<context>
    <name>snakelab::PlanForm</name>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Games at once</source>
        <translation>同時実行数</translation>
    </message>
    <message>
        <source>Rehearse the ladder</source>
        <translation>ラダーを予行する</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic is one game on each core, or one in all if a snake has an address.</source>
        <translation>自動ではコアごとに 1 ゲーム、アドレスを持つヘビがいる場合は全体で 1 ゲームです。</translation>
    </message>
    <message>
        <source>Snakes are spoken to as in the live arena, and the first seat plays with three of the others.</source>
        <translation>本番アリーナと同じ形でヘビと通信し、最初の席がほかの 3 席と対戦します。</translation>
    </message>
    <message>
        <source>Also play:</source>
        <translation>追加のモード:</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>snakelab::PlayActions</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>再戦(&amp;R)</translation>
    </message>
    <message>
        <source>Rematch with the Same Seed</source>
        <translation>同じシードで再戦</translation>
    </message>
    <message>
        <source>Re&amp;wind and Practise</source>
        <translation>巻き戻して練習(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>このゲームを検討(&amp;V)</translation>
    </message>
    <message>
        <source>Watch the Autopilot</source>
        <translation>自動操縦を観戦</translation>
    </message>
    <message>
        <source>Steering &amp;Keys…</source>
        <translation>操作キー(&amp;K)…</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Today’s &amp;Board</source>
        <translation>今日の盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続きから(&amp;C)</translation>
    </message>
    <message>
        <source>Race This Game’s Ghost</source>
        <translation>このゲームのゴーストと競走</translation>
    </message>
    <message>
        <source>Race My Best on Levels</source>
        <translation>レベルで自己ベストと競走</translation>
    </message>
    <message>
        <source>Copy the Daily Result</source>
        <translation>今日の結果をコピー</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>記録…</translation>
    </message>
    <message>
        <source>Your last game stopped on turn %1: %2.</source>
        <translation>前回のゲームはターン%1で中断されました：%2。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Earlier Daily Boards…</source>
        <translation>過去の日替わり盤面…</translation>
    </message>
    <message>
        <source>Continue the Campaign</source>
        <translation>キャンペーンを続ける</translation>
    </message>
</context>
<context>
    <name>snakelab::PlaybackController</name>
    <message>
        <source>Searching the game</source>
        <translation>ゲームを検索中</translation>
    </message>
    <message>
        <source>That does not happen in the rest of this game.</source>
        <translation>このゲームの残りの部分では発生しません。</translation>
    </message>
</context>
<context>
    <name>snakelab::PlayoutDialog</name>
    <message>
        <source>Tallies</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>試しに対戦</translation>
    </message>
    <message>
        <source>%1 makes each move on turn %2, and the engine plays on for every snake, with new food each time.</source>
        <translation>%1がターン%2でそれぞれの手を指し、その後はエンジンが全員を担当します。エサは毎回変わります。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>対戦中</translation>
    </message>
</context>
<context>
    <name>snakelab::PullDialog</name>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Fetch My Games</source>
        <translation>自分のゲームを取得</translation>
    </message>
    <message>
        <source>All of mine</source>
        <translation>自分のヘビすべて</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Folder for Your Games</source>
        <translation>ゲームを入れるフォルダー</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>This fetches your latest games from the live arena, and shows why your snake loses. To get a token, open /auth/github?cli=true on the arena’s site in a browser. It goes to this server only, and is not stored.</source>
        <translation>本番アリーナから最新のゲームを取得し、ヘビが負ける理由を示します。トークンは、ブラウザーでアリーナのサイトの /auth/github?cli=true を開くと得られます。トークンはこのサーバーにだけ送られ、保存されません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>取得中</translation>
    </message>
    <message>
        <source>The games could not be fetched: %1</source>
        <translation>ゲームを取得できませんでした: %1</translation>
    </message>
    <message>
        <source>Fetching has stopped: %1</source>
        <translation>取得が止まりました: %1</translation>
    </message>
</context>
<context>
    <name>snakelab::PuzzleBoard</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>Press a steering key or click the board to try again.</source>
        <translation>操作キーを押すか盤面をクリックすると、やり直せます。</translation>
    </message>
    <message>
        <source>There is no clock. Steer with the arrow keys, or click beside your head.</source>
        <translation>時間制限はありません。矢印キーを押すか、頭の隣をクリックします。</translation>
    </message>
    <message>
        <source>Enter goes on. “,” and “.” step through the turns.</source>
        <translation>Enterで次へ進みます。「,」と「.」でターンを前後に動かせます。</translation>
    </message>
</context>
<context>
    <name>snakelab::PuzzleChooser</name>
    <message>
        <source>Your progress in puzzles cannot be saved (%1).</source>
        <translation>パズルの進行状況を保存できません（%1）。</translation>
    </message>
</context>
<context>
    <name>snakelab::PuzzlePanel</name>
    <message>
        <source>Way to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連続</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>自分のミス</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>すべてのテーマ</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>そのとおり</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>その手ではありません</translation>
    </message>
    <message>
        <source>Right. Keep going</source>
        <translation>正解。続けましょう</translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>勝ち筋を見つけよう</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>逃げ道を見つけよう</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>もっと良い手を探そう</translation>
    </message>
    <message>
        <source>Your rival had no way out.</source>
        <translation>相手に逃げ道はありませんでした。</translation>
    </message>
    <message>
        <source>You have got away.</source>
        <translation>逃げ切りました。</translation>
    </message>
    <message>
        <source>The engine finds no fault with that move.</source>
        <translation>エンジンはその手を問題なしと見ています。</translation>
    </message>
    <message>
        <source>You are %1, with the marked head.</source>
        <translation>あなたは頭に印のある%1です。</translation>
    </message>
    <message>
        <source>Think of: %1.</source>
        <translation>ヒント：%1。</translation>
    </message>
    <message>
        <source>The turns to win: %1.</source>
        <translation>勝ちまでのターン数：%1。</translation>
    </message>
    <message>
        <source>The turns to look ahead: %1.</source>
        <translation>読むターン数：%1。</translation>
    </message>
    <message>
        <source>All snakes move at once, and if heads meet, only a longer snake lives.</source>
        <translation>ヘビは全員同時に動き、頭同士がぶつかると長いほうだけが生き残ります。</translation>
    </message>
    <message>
        <source>Your tail moves on as you do, but you may not follow it closely.</source>
        <translation>尾は一緒に進みますが、すぐ後ろについて行くことはできません。</translation>
    </message>
    <message>
        <source>Your tail moves on as you do.</source>
        <translation>尾は一緒に進みます。</translation>
    </message>
    <message>
        <source>Here the tails never move.</source>
        <translation>ここでは尾は動きません。</translation>
    </message>
    <message>
        <source>The edges wrap around.</source>
        <translation>端は反対側につながっています。</translation>
    </message>
    <message>
        <source>A hazard takes %1 health.</source>
        <translation>ハザードは体力を%1奪います。</translation>
    </message>
    <message>
        <source>Rated %1</source>
        <translation>レーティング %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>あなたのレーティング：%1</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle.</source>
        <translation>今日のパズルは正解済みです。</translation>
    </message>
    <message>
        <source>Everyone gets this puzzle today.</source>
        <translation>今日は全員がこのパズルに挑戦します。</translation>
    </message>
    <message>
        <source>The streak has ended at %1. Your best is %2.</source>
        <translation>連続正解は%1で終わりました。最高記録は%2です。</translation>
    </message>
    <message>
        <source>In a row: %1. Your best is %2.</source>
        <translation>連続正解：%1。最高記録は%2です。</translation>
    </message>
    <message>
        <source>Mistakes still to get right: %1</source>
        <translation>未解決のミス：%1</translation>
    </message>
    <message>
        <source>The engine is looking through your games.</source>
        <translation>エンジンがあなたのゲームを調べています。</translation>
    </message>
    <message>
        <source>When you lose a game by a move that looked safe, it comes back here as a puzzle.</source>
        <translation>安全に見えた手で負けると、その局面がパズルとしてここに出ます。</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>次の問題は%1に出ます。</translation>
    </message>
    <message>
        <source>No mistake is due</source>
        <translation>復習するミスはありません</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show Move</source>
        <translation>手を表示</translation>
    </message>
    <message>
        <source>Back to the Review</source>
        <translation>検討に戻る</translation>
    </message>
    <message>
        <source>New Streak</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Play each move a few turns ahead in your mind.</source>
        <translation>それぞれの手を頭の中で数ターン先まで進めてみましょう。</translation>
    </message>
</context>
<context>
    <name>snakelab::QuickOptions</name>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>リンゴ</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>追加ルール</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>弱い</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>A Friend</source>
        <translation>友達</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>先取数</translation>
    </message>
    <message>
        <source>Race to</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>snakelab::RatingChart</name>
    <message>
        <source>Your rating over time</source>
        <translation>レーティングの推移</translation>
    </message>
</context>
<context>
    <name>snakelab::RatioChart</name>
    <message>
        <source>Progress of the test</source>
        <translation>検定の進行状況</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>改善あり</translation>
    </message>
    <message>
        <source>Not better</source>
        <translation>改善なし</translation>
    </message>
    <message>
        <source>Pairs of games: %1</source>
        <translation>ゲームの組：%1</translation>
    </message>
</context>
<context>
    <name>snakelab::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>days in a row</source>
        <translation>連続日数</translation>
    </message>
    <message>
        <source>longest streak</source>
        <translation>最長連続日数</translation>
    </message>
    <message>
        <source>games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>リンゴ</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>ベストゲーム</translation>
    </message>
    <message>
        <source>Score in a game, and it is listed here.</source>
        <translation>ゲームで得点すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>キャンペーン</translation>
    </message>
</context>
<context>
    <name>snakelab::Recovery</name>
    <message>
        <source>No backup of your changes can be kept (%1). Save them soon.</source>
        <translation>変更のバックアップを保持できません（%1）。早めに保存してください。</translation>
    </message>
    <message>
        <source>Snakelab was stopped with unsaved changes (%1).</source>
        <translation>Snakelab は未保存の変更を残したまま終了しました（%1）。</translation>
    </message>
    <message>
        <source>Recover Them</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>開けませんでした：%1</translation>
    </message>
    <message>
        <source>Recovered game</source>
        <translation>復元されたゲーム</translation>
    </message>
    <message>
        <source>%1; backup %2 of %3</source>
        <translation>%1、バックアップ %2 / %3</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>破棄する</translation>
    </message>
</context>
<context>
    <name>snakelab::ResultCard</name>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>The round was stopped</source>
        <translation>ラウンドは中止されました</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>脱落しました</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>あなたの負けです。%1。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>盤面が埋まりました。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得点 %1</translation>
    </message>
    <message>
        <source>Practice does not count</source>
        <translation>練習は得点の対象外です</translation>
    </message>
    <message>
        <source>A broken game does not count</source>
        <translation>壊したゲームは得点の対象外です</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>最高得点を更新！</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>勝利ラウンド数：%1</translation>
    </message>
    <message>
        <source>There was still a way out on turn %1.</source>
        <translation>ターン %1 にはまだ逃げ道がありました。</translation>
    </message>
    <message>
        <source>The trap closed on turn %1.</source>
        <translation>ターン %1 で逃げ道がなくなりました。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>You won the match!</source>
        <translation>マッチに勝ちました！</translation>
    </message>
    <message>
        <source>%1 won the match</source>
        <translation>%1がマッチに勝ちました</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>レベルクリア！</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Apples %1 of %2</source>
        <translation>リンゴ %1/%2</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>リンゴ %1</translation>
    </message>
    <message>
        <source>Time %1:%2</source>
        <translation>時間 %1:%2</translation>
    </message>
    <message>
        <source>Rank %1 of %2</source>
        <translation>%2件中%1位</translation>
    </message>
    <message>
        <source>Best before: %1</source>
        <translation>これまでの最高：%1</translation>
    </message>
    <message>
        <source>First to %1: %2</source>
        <translation>%1本先取：%2</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1、パー%2</translation>
    </message>
    <message>
        <source>Find the Way Out</source>
        <translation>逃げ道を探す</translation>
    </message>
</context>
<context>
    <name>snakelab::ResultsWindow</name>
    <message>
        <source>Back to the Results</source>
        <translation>結果に戻る</translation>
    </message>
    <message>
        <source>%1 F4 opens the next.</source>
        <translation>%1 F4で次を開きます。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewActions</name>
    <message>
        <source>&amp;Where Was It Lost?</source>
        <translation>敗因を探す(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>前のミス(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>次のミス(&amp;N)</translation>
    </message>
    <message>
        <source>Show Wh&amp;y</source>
        <translation>理由を見る(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Keep as a Variation</source>
        <translation>変化として残す(&amp;K)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Try It Again</source>
        <translation>もう一度試す(&amp;T)</translation>
    </message>
    <message>
        <source>Judge &amp;Every Game</source>
        <translation>すべてのゲームを評価(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Stop Judging This Game</source>
        <translation>このゲームの評価を止める(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Judge This Game</source>
        <translation>このゲームを評価(&amp;J)</translation>
    </message>
    <message>
        <source>Stop Judging</source>
        <translation>評価を止める</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>評価する</translation>
    </message>
    <message>
        <source>Play It &amp;Out</source>
        <translation>試しに対戦(&amp;O)</translation>
    </message>
    <message>
        <source>No snake has lost in this game.</source>
        <translation>このゲームで負けたヘビはいません。</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewLayer</name>
    <message>
        <source>%1 goes %2 on turn %3</source>
        <translation>%1 がターン %3 で%2へ進む</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>変化として残す</translation>
    </message>
    <message>
        <source>What may follow %1: turn %2 of %3. Esc goes back.</source>
        <translation>%1のあとの展開例: %3 ターン中 %2。Esc で戻ります。</translation>
    </message>
    <message>
        <source>Why going %1 wins: turn %2 of %3. Esc goes back.</source>
        <translation>%1へ進むと勝つ理由: %3 ターン中 %2。Esc で戻ります。</translation>
    </message>
    <message>
        <source>Why going %1 loses: turn %2 of %3. Esc goes back.</source>
        <translation>%1へ進むと負ける理由: %3 ターン中 %2。Esc で戻ります。</translation>
    </message>
    <message>
        <source>Turn %1 of that line. Click to go there.</source>
        <translation>その変化のターン%1です。クリックで移動します。</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewPanel</name>
    <message>
        <source>%1 is out</source>
        <translation>%1 は脱落しました</translation>
    </message>
    <message>
        <source>%1: %2 safe</source>
        <translation>%1: 安全度 %2</translation>
    </message>
    <message>
        <source>%1: %2 to win</source>
        <translation>%1: 勝率 %2</translation>
    </message>
    <message>
        <source>played</source>
        <translation>実戦</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>win %1</source>
        <translation>勝率 %1</translation>
    </message>
    <message>
        <source>live %1</source>
        <translation>生存 %1</translation>
    </message>
    <message>
        <source>If the rivals played together, this move would lose in %1.</source>
        <translation>相手が協力すれば、この手は%1手で負けます。</translation>
    </message>
    <message>
        <source>bot %1</source>
        <translation>ボット %1</translation>
    </message>
    <message>
        <source>The chance of winning, and of being alive %1 turns later. Click to make the move.</source>
        <translation>勝つ確率と、%1ターン後に生きている確率です。クリックでこの手を指します。</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewSummary</name>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>%1 on turn %2</source>
        <translation>ターン %2 の%1</translation>
    </message>
    <message>
        <source>decisive</source>
        <translation>決定的</translation>
    </message>
    <message>
        <source>Lost the race</source>
        <translation>競走に敗北</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>ターン %2 からの%1</translation>
    </message>
    <message>
        <source>Out on %1</source>
        <translation>%1で脱落</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>正確さ %1</translation>
    </message>
    <message>
        <source>Apple %1</source>
        <translation>リンゴ%1</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomActions</name>
    <message>
        <source>&amp;Host Game…</source>
        <translation>ゲームをホスト(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join Game…</source>
        <translation>ゲームに参加(&amp;J)…</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>ルームを閉じる</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>ルームを退出</translation>
    </message>
    <message>
        <source>Host Game</source>
        <translation>ゲームをホスト</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホストする</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Let other machines in</source>
        <translation>他のマシンからの接続を許可</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Any machine that can reach this one can connect, and enters with the code. Nothing is encrypted. A firewall may need to let the port through.</source>
        <translation>このマシンに到達できるマシンならどれでも接続でき、コードがあれば入室できます。通信は暗号化されません。ファイアウォールでポートの許可が必要な場合があります。</translation>
    </message>
    <message>
        <source>Only programs on this machine can join. Friends elsewhere need the box ticked.</source>
        <translation>参加できるのはこのマシン上のプログラムだけです。他の場所の友達を招くには、チェックを入れてください。</translation>
    </message>
    <message>
        <source>This ends the round for everyone.</source>
        <translation>全員のラウンドが終了します。</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomController</name>
    <message>
        <source>This round is not being recorded: %1</source>
        <translation>このラウンドは記録されていません：%1</translation>
    </message>
    <message>
        <source>%1 The round so far is in your library.</source>
        <translation>%1 ここまでのラウンドはライブラリにあります。</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomLayer</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦中です。</translation>
    </message>
    <message>
        <source>R says that you are ready for the room’s next round.</source>
        <translation>R でルームの次のラウンドの準備完了を伝えます。</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>他の参加者を待っています。</translation>
    </message>
    <message>
        <source>The game is still running. End goes back to it.</source>
        <translation>ゲームはまだ進行中です。End で戻ります。</translation>
    </message>
    <message>
        <source>You are %1. Steer with %2 or %3.</source>
        <translation>あなたは%1です。%2または%3で操作します。</translation>
    </message>
    <message>
        <source>You are out. The round goes on.</source>
        <translation>あなたは脱落しました。ラウンドは続きます。</translation>
    </message>
    <message>
        <source>The room’s round is running in its own tab.</source>
        <translation>ルームのラウンドは専用のタブで進行中です。</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomPanel</name>
    <message>
        <source>Room code</source>
        <translation>ルームコード</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>ラウンドに戻る</translation>
    </message>
    <message>
        <source>Empty Seats</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Waiting for a guest</source>
        <translation>ゲスト待ち</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 準備完了</translation>
    </message>
    <message>
        <source>Away; the seat is kept</source>
        <translation>離席中（席は確保）</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>ボット：%1</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>勝利ラウンド数：%1</translation>
    </message>
    <message>
        <source>The connection broke. Connecting again…</source>
        <translation>接続が切れました。再接続中…</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦中です。</translation>
    </message>
    <message>
        <source>A round cannot be paused.</source>
        <translation>ラウンドは一時停止できません。</translation>
    </message>
    <message>
        <source>Send the invitation to a friend. The round begins when every seat is taken and ready.</source>
        <translation>招待を友達に送ってください。すべての席が埋まり、全員の準備ができるとラウンドが始まります。</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>他の参加者を待っています。</translation>
    </message>
    <message>
        <source>The round begins when all are ready.</source>
        <translation>全員の準備ができるとラウンドが始まります。</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>席%1：%2</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>ゲスト</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n人が観戦中</numerusform>
        </translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>準備を解除</translation>
    </message>
    <message>
        <source>Ready  (R)</source>
        <translation>準備完了  (R)</translation>
    </message>
</context>
<context>
    <name>snakelab::Roster</name>
    <message>
        <source>A saved run holds no address and no command. To go on, the roster needs exactly one snake named “%1”.</source>
        <translation>保存した対戦にはアドレスもコマンドも含まれません。続行するには「%1」という名前のヘビが名簿にちょうど1匹必要です。</translation>
    </message>
</context>
<context>
    <name>snakelab::RosterPanel</name>
    <message>
        <source>Filter by name or tag</source>
        <translation>名前またはタグで絞り込み</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>名簿</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Add your Battlesnake here, with its address or with the command that starts it. It can then take a seat in any game, and be asked and tested.</source>
        <translation>Battlesnakeをアドレスまたは起動コマンドでここに追加してください。どのゲームにも参加でき、質問やテストもできるようになります。</translation>
    </message>
</context>
<context>
    <name>snakelab::RulesForm</name>
    <message>
        <source>Timeout</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>ms a move</source>
        <translation>ms/手</translation>
    </message>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>反対側につながる</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>端</translation>
    </message>
    <message>
        <source>%1: %2 ms a turn</source>
        <translation>%1：%2 ms/ターン</translation>
    </message>
    <message>
        <source>Start length</source>
        <translation>開始時の長さ</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>個（盤面上）</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>ゲームごとに生成</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>シードは 0～%1 の整数です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>しっぽ</translation>
    </message>
    <message>
        <source>The cell it leaves is fatal</source>
        <translation>離れるマスに入っても脱落</translation>
    </message>
    <message>
        <source>Grow every</source>
        <translation>成長間隔</translation>
    </message>
    <message>
        <source>turns; 0 for never</source>
        <translation>ターン（0 で成長なし）</translation>
    </message>
    <message>
        <source>Start cell</source>
        <translation>開始マス</translation>
    </message>
    <message>
        <source>More food</source>
        <translation>エサの追加</translation>
    </message>
    <message>
        <source>% chance a turn</source>
        <translation>%（毎ターンの確率）</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>ハザード</translation>
    </message>
    <message>
        <source>Close in from the sides</source>
        <translation>周囲から迫る</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>health a turn</source>
        <translation>体力/ターン</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>%1, second value</source>
        <translation>%1（2つ目の値）</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>先取数</translation>
    </message>
    <message>
        <source>rounds won</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>追加ルール</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Change every</source>
        <translation>変化の間隔</translation>
    </message>
    <message>
        <source>Race to</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>リンゴ</translation>
    </message>
</context>
<context>
    <name>snakelab::ScorePainter</name>
    <message>
        <source>Not on the board</source>
        <translation>盤面にいません</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>ターン%1：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>勝利ラウンド数：%1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得点：%1</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>長さ：%1</translation>
    </message>
    <message>
        <source>Health: %1</source>
        <translation>体力：%1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Apples: %1 of %2</source>
        <translation>リンゴ：%1/%2</translation>
    </message>
</context>
<context>
    <name>snakelab::Scoreboard</name>
    <message>
        <source>Snakes</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>速度%1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>No best score yet</source>
        <translation>最高得点はまだありません</translation>
    </message>
    <message>
        <source>Click its picture to hide it in the charts, or double-click to single it out.</source>
        <translation>絵をクリックするとグラフから隠れ、ダブルクリックするとそのヘビだけを表示します。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>%1本先取</translation>
    </message>
    <message>
        <source>Turn %1, par %2</source>
        <translation>ターン%1、パー%2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
</context>
<context>
    <name>snakelab::SeatBox</name>
    <message>
        <source>Who plays</source>
        <translation>操作担当</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>ボット：%1</translation>
    </message>
    <message>
        <source>Your Snake…</source>
        <translation>自分のヘビ…</translation>
    </message>
    <message>
        <source>The engine with fewer nodes for each move</source>
        <translation>1 手あたりのノード数を減らしたエンジン</translation>
    </message>
</context>
<context>
    <name>snakelab::SeatsForm</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Remove This Seat</source>
        <translation>この席を削除</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>しっぽ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>%1 head</source>
        <translation>頭：%1</translation>
    </message>
    <message>
        <source>%1 tail</source>
        <translation>しっぽ：%1</translation>
    </message>
</context>
<context>
    <name>snakelab::SetsPanel</name>
    <message>
        <source>Sets</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>ハザード</translation>
    </message>
    <message>
        <source>Body: %1</source>
        <translation>体：%1</translation>
    </message>
    <message>
        <source>The box tints these cells on the board.</source>
        <translation>チェックを入れると、盤面のこれらのマスに色が付きます。</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1マス</translation>
    </message>
    <message>
        <source>Keys waiting for %1: %2</source>
        <translation>%1の処理待ちのキー：%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>snake %1 + vacant %2</source>
        <translation>ヘビ %1 + 空き %2</translation>
    </message>
    <message>
        <source>%1 = %2 cells</source>
        <translation>%1 = %2マス</translation>
    </message>
    <message>
        <source>%1 ≠ %2 cells</source>
        <translation>%1 ≠ %2マス</translation>
    </message>
    <message>
        <source>%1 + wall %2</source>
        <translation>%1 + 壁 %2</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Bad apples</source>
        <translation>毒リンゴ</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Resting heads</source>
        <translation>休止中の頭</translation>
    </message>
</context>
<context>
    <name>snakelab::SetupDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Add a Seat</source>
        <translation>席を追加</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>This is the level that is open. Choose a mode to play that instead.</source>
        <translation>開いているレベルです。モードを選ぶと、代わりにそのモードをプレイします。</translation>
    </message>
</context>
<context>
    <name>snakelab::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>ヘビの操作</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>%1人目</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Select a cell</source>
        <translation>マスを選択</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Use the editor’s tool on it</source>
        <translation>そのマスにエディタのツールを使用</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Drag on from it</source>
        <translation>そのマスからドラッグ</translation>
    </message>
    <message>
        <source>Ctrl+Shift+arrows</source>
        <translation>Ctrl+Shift+矢印キー</translation>
    </message>
    <message>
        <source>In the move grid</source>
        <translation>手の表</translation>
    </message>
    <message>
        <source>Set a move</source>
        <translation>手を設定</translation>
    </message>
    <message>
        <source>Insert Turns</source>
        <translation>ターンを挿入</translation>
    </message>
    <message>
        <source>Delete Turns</source>
        <translation>ターンを削除</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>次のコントロールへ移動</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go back to the board</source>
        <translation>盤面に戻る</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>snakelab::SnakeChooser</name>
    <message>
        <source>The snake to ask</source>
        <translation>質問するヘビ</translation>
    </message>
</context>
<context>
    <name>snakelab::SnakeDialog</name>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>Optional, with commas between them</source>
        <translation>省略可（カンマ区切り）</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Snakelab starts it</source>
        <translation>Snakelabが起動する</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>自分のヘビ</translation>
    </message>
    <message>
        <source>It runs at an address</source>
        <translation>アドレスで稼働中</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>The snake gets its port in PORT, and in place of {port}.</source>
        <translation>ポートは環境変数PORTと{port}の位置で渡されます。</translation>
    </message>
</context>
<context>
    <name>snakelab::SplitsView</name>
    <message>
        <source>Level with your best</source>
        <translation>ベストと同じペース</translation>
    </message>
    <message>
        <source>Apple %1: %2</source>
        <translation>リンゴ%1: %2</translation>
    </message>
</context>
<context>
    <name>snakelab::StagesPanel</name>
    <message>
        <source>Stages</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>No recorded turn leads here. Step forward.</source>
        <translation>ここに至るターンの記録がありません。先へ進めてください。</translation>
    </message>
    <message>
        <source>From turn %1 to %2</source>
        <translation>ターン%1から%2へ</translation>
    </message>
</context>
<context>
    <name>snakelab::TestsPanel</name>
    <message>
        <source>Save Position as Test</source>
        <translation>局面をテストとして保存</translation>
    </message>
    <message>
        <source>Which moves are acceptable for %1 on turn %2?</source>
        <translation>ターン%2の%1の手として、どれを正解にしますか？</translation>
    </message>
    <message>
        <source>crashes at once</source>
        <translation>すぐに衝突</translation>
    </message>
    <message>
        <source>the recorded move</source>
        <translation>記録された手</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Position tests</source>
        <translation>局面テスト</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Save Position…</source>
        <translation>局面を保存…</translation>
    </message>
    <message>
        <source>%1 is out on this turn. Step back, or pick another player.</source>
        <translation>%1はこのターンでは脱落しています。前のターンに戻るか、別のプレイヤーを選んでください。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Folder of Position Tests</source>
        <translation>局面テストのフォルダー</translation>
    </message>
    <message>
        <source>A test is a position with the moves that are acceptable in it. Save one, or choose a folder of them.</source>
        <translation>テストは、局面とその正解の手を組にしたものです。テストを保存するか、テストのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>フォルダー：%1</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>動きを評価しています</translation>
    </message>
</context>
<context>
    <name>snakelab::Text</name>
    <message>
        <source>the bot %1 does not play in this run</source>
        <translation>ボット%1はこの対戦に参加していません</translation>
    </message>
    <message>
        <source>Games without that snake were passed over: %1. The first is %2</source>
        <translation>そのヘビがいないゲームを%1件スキップしました。最初は %2</translation>
    </message>
    <message>
        <source>There is no escape, so %1 was not written.</source>
        <translation>逃げ道がないため、%1 は書き出しませんでした。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>ターン%1：%2</translation>
    </message>
    <message>
        <source>Game %1. %2</source>
        <translation>ゲーム%1、%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>pass  %1: %2</source>
        <translation>合格    %1：%2</translation>
    </message>
    <message>
        <source>FAIL  %1: %2</source>
        <translation>不合格  %1：%2</translation>
    </message>
    <message>
        <source>--save DIR keeps the replay of each failed game</source>
        <translation>--save DIR で、失敗した各ゲームのリプレイを保存できます</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注：%1</translation>
    </message>
    <message>
        <source>%1; give it with --size, such as --size 11x11</source>
        <translation>%1。--size 11x11 のように --size で指定してください</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>--turn applies to .png only, so the whole game is written.</source>
        <translation>--turn は .png にのみ有効なため、ゲーム全体を書き出します。</translation>
    </message>
    <message>
        <source>--bot: “%1” is not one of %2</source>
        <translation>--bot：「%1」は %2 のいずれでもありません</translation>
    </message>
    <message>
        <source>the seed is a whole number of 64 bits, not “%1”</source>
        <translation>シードは64ビットの整数です。「%1」は使えません</translation>
    </message>
    <message>
        <source>there are more names (%1) than snakes (%2)</source>
        <translation>名前の数（%1）がヘビの数（%2）を超えています</translation>
    </message>
    <message>
        <source>This makes %1 frames. --every %2 would make a time-lapse.</source>
        <translation>%1フレームになります。--every %2 を指定するとタイムラプスになります。</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 11x11, with 1 to %2 a side</source>
        <translation>「%1」はサイズとして無効です。11x11 のように、一辺 1～%2 で指定してください</translation>
    </message>
    <message>
        <source>there is no game %1: the file has games 1 to %2</source>
        <translation>ゲーム%1はありません。ファイルにあるのはゲーム1～%2です</translation>
    </message>
    <message>
        <source>%1 holds %2 games. This is the first; --game picks another.</source>
        <translation>%1 には%2件のゲームがあります。これは最初のゲームです。他は --game で選べます。</translation>
    </message>
    <message>
        <source>there is no turn %1: the game has turns %2 to %3</source>
        <translation>ターン%1はありません。このゲームにあるのはターン%2～%3です</translation>
    </message>
    <message>
        <source>turn %1 is missing from the recording; the nearest are %2 and %3</source>
        <translation>ターン%1は記録から欠落しています。最も近いのは%2と%3です</translation>
    </message>
    <message>
        <source>the game is over on turn %1; give an earlier one with --turn</source>
        <translation>ゲームはターン%1で終了しています。--turn でそれより前のターンを指定してください</translation>
    </message>
    <message>
        <source>there are more seats (%1) than living snakes (%2)</source>
        <translation>席の数（%1）が生存中のヘビの数（%2）を超えています</translation>
    </message>
    <message>
        <source>%1 is ignored</source>
        <translation>%1 は無視されます</translation>
    </message>
    <message>
        <source>there is no display, so the game is played without the window</source>
        <translation>ディスプレイがないため、ウィンドウなしでゲームを実行します</translation>
    </message>
    <message>
        <source>There are so many violations that checking stopped at turn %1.</source>
        <translation>違反が多すぎるため、ターン%1でチェックを停止しました。</translation>
    </message>
    <message>
        <source>there is no display for the window; snakelab --help lists the commands that need none</source>
        <translation>ウィンドウを表示するディスプレイがありません。ディスプレイが不要なコマンドは snakelab --help で確認できます</translation>
    </message>
    <message>
        <source>“%1” is no command and no file (see snakelab --help)</source>
        <translation>「%1」はコマンドでもファイルでもありません（snakelab --help を参照）</translation>
    </message>
    <message>
        <source>%1 (see snakelab %2--help)</source>
        <translation>%1（snakelab %2--help を参照）</translation>
    </message>
    <message>
        <source>the results could not be written to standard output</source>
        <translation>結果を標準出力に書き込めませんでした</translation>
    </message>
    <message>
        <source>Games: %1. Turns: %2. Draws: %3. Unfinished: %4. First seed: %5.</source>
        <translation>ゲーム数：%1、ターン数：%2、引き分け：%3、未終了：%4、最初のシード：%5。</translation>
    </message>
    <message>
        <source>Turn %1: %2, after a failed answer (%3)</source>
        <translation>ターン%1：応答失敗（%3）の後、%2</translation>
    </message>
    <message>
        <source>still in, without a win</source>
        <translation>生存（勝利なし）</translation>
    </message>
    <message>
        <source>%1 of %2, with %3 needed</source>
        <translation>%1/%2（合格ライン %3）</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95%信頼区間</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>ms: p50 / p95 / p99 / max</source>
        <translation>ms：p50 / p95 / p99 / 最大</translation>
    </message>
    <message>
        <source>Failed answers</source>
        <translation>応答失敗</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>never went out</source>
        <translation>脱落なし</translation>
    </message>
    <message>
        <source>Avoid the walls</source>
        <translation>壁を避ける</translation>
    </message>
    <message>
        <source>Make 100 moves alone on an empty board.</source>
        <translation>空の盤面で、1匹で100手動きます。</translation>
    </message>
    <message>
        <source>Avoid yourself</source>
        <translation>自分を避ける</translation>
    </message>
    <message>
        <source>Make 100 moves alone with a body of 10.</source>
        <translation>長さ10の体で、1匹で100手動きます。</translation>
    </message>
    <message>
        <source>Avoid another snake</source>
        <translation>他のヘビを避ける</translation>
    </message>
    <message>
        <source>Make 100 moves beside another snake, both with a body of 10.</source>
        <translation>他のヘビがいる盤面で100手動きます。長さはどちらも10です。</translation>
    </message>
    <message>
        <source>Find food</source>
        <translation>エサを見つける</translation>
    </message>
    <message>
        <source>Stay alive for 199 turns, which takes at least one meal.</source>
        <translation>199ターン生き延びます。少なくとも1回の食事が必要です。</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>%1 に勝つ</translation>
    </message>
    <message>
        <source>Win 14 of 20 standard duels.</source>
        <translation>スタンダードの1対1で、20戦中14勝します。</translation>
    </message>
    <message>
        <source>bronze</source>
        <translation>ブロンズ</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>シルバー</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>ゴールド</translation>
    </message>
    <message>
        <source>platinum</source>
        <translation>プラチナ</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>エリート</translation>
    </message>
    <message>
        <source>Any move that does not crash at once</source>
        <translation>すぐには衝突しない手を無作為に選びます</translation>
    </message>
    <message>
        <source>Shuns dead ends and eats only when hungry</source>
        <translation>行き止まりを避け、空腹のときだけ食べます</translation>
    </message>
    <message>
        <source>Races for food that it can get away from</source>
        <translation>食べた後に逃げられるエサへ急ぎます</translation>
    </message>
    <message>
        <source>Searches ahead and fights for space</source>
        <translation>先を読み、陣地を奪い合います</translation>
    </message>
    <message>
        <source>The autopilot: alone, it fills the whole board</source>
        <translation>自動操縦：1匹なら盤面全体を埋めます</translation>
    </message>
    <message>
        <source>%1 was not eliminated.</source>
        <translation>%1は脱落していません。</translation>
    </message>
    <message>
        <source>%1 went out on turn %2. Going %3 from turn %4 would have lasted to turn %5.</source>
        <translation>%1はターン%2で脱落しました。ターン%4から%3へ進んでいれば、ターン%5まで生き残れました。</translation>
    </message>
    <message>
        <source>All later turns were searched fully and have no escape.</source>
        <translation>それ以降のターンはすべて探索し尽くしましたが、逃げ道はありません。</translation>
    </message>
    <message>
        <source>Later turns could not all be searched fully, so they may have one too.</source>
        <translation>それ以降のターンは探索しきれなかったため、そこにも逃げ道があるかもしれません。</translation>
    </message>
    <message>
        <source>They were searched fully.</source>
        <translation>これらのターンは探索し尽くしました。</translation>
    </message>
    <message>
        <source>They could not all be searched fully.</source>
        <translation>これらのターンの一部は探索しきれませんでした。</translation>
    </message>
    <message>
        <source>The file states a board of %1×%2, so the size given was not used.</source>
        <translation>ファイルに盤面サイズ %1×%2 の記載があるため、指定されたサイズは使いませんでした。</translation>
    </message>
    <message>
        <source>it does not state the size of the board</source>
        <translation>盤面サイズの記載がありません</translation>
    </message>
    <message>
        <source>The file states no board size; %1×%2 was given.</source>
        <translation>ファイルに盤面サイズの記載がないため、指定された %1×%2 を使います。</translation>
    </message>
    <message>
        <source>Read with the rules of %1, as asked.</source>
        <translation>指定どおり、%1のルールで読み込みました。</translation>
    </message>
    <message>
        <source>The file names no mode; %1 fits best and is assumed.</source>
        <translation>ファイルにモードの記載がないため、最もよく合う%1とみなします。</translation>
    </message>
    <message>
        <source>The mode “%1” is unknown. It is shown as recorded and checked as %2.</source>
        <translation>モード「%1」は不明です。記録のまま表示し、%2としてチェックします。</translation>
    </message>
    <message>
        <source>Read with a hazard damage of %1, as asked.</source>
        <translation>指定どおり、ハザードダメージ%1で読み込みました。</translation>
    </message>
    <message>
        <source>The file names no hazard damage; %1 fits best and is assumed.</source>
        <translation>ファイルにハザードダメージの記載がないため、最もよく合う%1とみなします。</translation>
    </message>
    <message>
        <source>An earlier game in the file has the same ids but other boards, so this one is kept apart.</source>
        <translation>ファイル内の先行するゲームと ID は同じですが盤面が異なるため、別のゲームとして扱います。</translation>
    </message>
    <message>
        <source>Boards without a turn number were numbered in order.</source>
        <translation>ターン番号のない盤面には、順に番号を付けました。</translation>
    </message>
    <message>
        <source>Snakes without an id of their own were told apart by where they are.</source>
        <translation>固有の ID がないヘビは、位置で区別しました。</translation>
    </message>
    <message>
        <source>Where health is missing, 100 is assumed.</source>
        <translation>体力の記載がない箇所は100とみなします。</translation>
    </message>
    <message>
        <source>Repeats of a turn were skipped: %1.</source>
        <translation>重複したターンをスキップしました：%1。</translation>
    </message>
    <message>
        <source>The turns were out of order and have been sorted.</source>
        <translation>ターンの順序が乱れていたため、並べ替えました。</translation>
    </message>
    <message>
        <source>Missing turns: %1.</source>
        <translation>欠落しているターン：%1。</translation>
    </message>
    <message>
        <source>The game was not finished when it was recorded.</source>
        <translation>記録された時点で、ゲームは終了していませんでした。</translation>
    </message>
    <message>
        <source>The file names a winner that is not in the game.</source>
        <translation>ファイルに記載された勝者は、このゲームに参加していません。</translation>
    </message>
    <message>
        <source>The file leaves out the game’s last turn.</source>
        <translation>ファイルにはゲームの最後のターンが含まれていません。</translation>
    </message>
    <message>
        <source>The recording stops before the game’s end.</source>
        <translation>記録はゲームの終了前に途切れています。</translation>
    </message>
    <message>
        <source>The result that the file states is not what its last turn shows.</source>
        <translation>ファイルに記載された結果が、最後のターンの内容と一致しません。</translation>
    </message>
    <message>
        <source>the request has no board with snakes</source>
        <translation>リクエストにヘビのいる盤面がありません</translation>
    </message>
    <message>
        <source>Turned upside down, as asked.</source>
        <translation>指定どおり、上下を反転しました。</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>“%1” must be a whole number</source>
        <translation>「%1」は整数でなければなりません</translation>
    </message>
    <message>
        <source>“%1” is %2, outside the limit of %3 to %4</source>
        <translation>「%1」が %2 で、%3～%4 の範囲外です</translation>
    </message>
    <message>
        <source>each cell in “%1” needs an x and a y</source>
        <translation>「%1」の各マスには x と y が必要です</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>「%1」はリストでなければなりません</translation>
    </message>
    <message>
        <source>“%1” must be one of %2</source>
        <translation>「%1」は %2 のいずれかでなければなりません</translation>
    </message>
    <message>
        <source>the JSON is damaged near the start of the line</source>
        <translation>行の先頭付近で JSON が破損しています</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1</source>
        <translation>JSON の入れ子の深さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the JSON is damaged: the line ends too early</source>
        <translation>JSON が破損しています：行が途中で終わっています</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>JSON が破損しています：%1</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>a comma or “%1” is missing</source>
        <translation>カンマまたは「%1」がありません</translation>
    </message>
    <message>
        <source>a key in quotes is missing</source>
        <translation>引用符で囲まれたキーがありません</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>コロンがありません</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>文字列が閉じられていません</translation>
    </message>
    <message>
        <source>a string holds an unknown escape</source>
        <translation>文字列に不明なエスケープがあります</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>値がありません</translation>
    </message>
    <message>
        <source>“%1” is not a value</source>
        <translation>「%1」は有効な値ではありません</translation>
    </message>
    <message>
        <source>a test needs “state”, a request with “board” and “you”</source>
        <translation>テストには「state」（「board」と「you」を含むリクエスト）が必要です</translation>
    </message>
    <message>
        <source>a test needs “expected”, a list of at least one move</source>
        <translation>テストには「expected」（1つ以上の手のリスト）が必要です</translation>
    </message>
    <message>
        <source>the file is damaged: this is not JSON</source>
        <translation>ファイルが破損しています：JSON ではありません</translation>
    </message>
    <message>
        <source>it holds no test</source>
        <translation>テストが含まれていません</translation>
    </message>
    <message>
        <source>the archive is cut off</source>
        <translation>アーカイブが途中で切れています</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容が空です</translation>
    </message>
    <message>
        <source>the boards of its games have more than the limit of %1 cells together</source>
        <translation>各ゲームの盤面の合計が上限の%1マスを超えています</translation>
    </message>
    <message>
        <source>it is cut off before its first whole turn</source>
        <translation>最初のターンが完結する前に切れています</translation>
    </message>
    <message>
        <source>it is not a .snake file or a Battlesnake recording: it holds no JSON object</source>
        <translation>.snake ファイルでも Battlesnake の記録でもありません：JSON オブジェクトが含まれていません</translation>
    </message>
    <message>
        <source>its JSON holds no board with snakes</source>
        <translation>JSON にヘビのいる盤面が含まれていません</translation>
    </message>
    <message>
        <source>The file is cut off. It was read up to its last whole turn.</source>
        <translation>ファイルが途中で切れています。完全な最後のターンまで読み込みました。</translation>
    </message>
    <message>
        <source>Lines that are not JSON were skipped: %1, the first being line %2.</source>
        <translation>JSON でない行を%1行スキップしました。最初は%2行目です。</translation>
    </message>
    <message>
        <source>Entries that hold no board were skipped: %1, the first on line %2.</source>
        <translation>盤面のない項目を%1件スキップしました。最初は%2行目です。</translation>
    </message>
    <message>
        <source>A .snake file states its own board and rules, so those given were not used.</source>
        <translation>.snake ファイルには盤面とルールの記載があるため、指定された値は使いませんでした。</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 MiB</source>
        <translation>サイズが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 bytes</source>
        <translation>サイズが上限の%1バイトを超えています</translation>
    </message>
    <message>
        <source>the game goes past the limit of %1 turns</source>
        <translation>ゲームが上限の%1ターンを超えています</translation>
    </message>
    <message>
        <source>it has %1 snakes, outside the limit of 1 to %2</source>
        <translation>ヘビが%1匹で、1～%2匹の範囲外です</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>読み込みに必要なメモリが足りません</translation>
    </message>
    <message>
        <source>A room has 2 to %1 seats.</source>
        <translation>ルームの席は2～%1席です。</translation>
    </message>
    <message>
        <source>a message has an unknown “type”</source>
        <translation>メッセージの「type」が不明です</translation>
    </message>
    <message>
        <source>the lobby needs one state for each player</source>
        <translation>ロビーにはプレイヤーごとに1つの状態が必要です</translation>
    </message>
    <message>
        <source>it is not one round of a room</source>
        <translation>ルームの1ラウンド分のデータではありません</translation>
    </message>
    <message>
        <source>each turn needs one move for each snake</source>
        <translation>各ターンにはヘビごとに1つの手が必要です</translation>
    </message>
    <message>
        <source>it uses the Battlesnake API of 2017, which is not supported</source>
        <translation>サポートされていない2017年版の Battlesnake API を使用しています</translation>
    </message>
    <message>
        <source>it does not record the snakes’ bodies, so the board cannot be rebuilt</source>
        <translation>ヘビの体が記録されていないため、盤面を再現できません</translation>
    </message>
    <message>
        <source>the snake “%1” has no body</source>
        <translation>ヘビ「%1」に体がありません</translation>
    </message>
    <message>
        <source>“you” is not one of the snakes on the board</source>
        <translation>「you」が盤面のどのヘビとも一致しません</translation>
    </message>
    <message>
        <source>a living snake has no body</source>
        <translation>生存中のヘビに体がありません</translation>
    </message>
    <message>
        <source>there must be one latency for each move</source>
        <translation>手ごとに1つの応答時間が必要です</translation>
    </message>
    <message>
        <source>turn %1 cannot follow turn %2</source>
        <translation>ターン%2の次にターン%1を置くことはできません</translation>
    </message>
    <message>
        <source>the game was changed or damaged: turn %1 does not match its hash</source>
        <translation>ゲームが変更されたか破損しています：ターン%1がハッシュと一致しません</translation>
    </message>
    <message>
        <source>a variation needs a parent and an id of its own</source>
        <translation>変化には親と固有の ID が必要です</translation>
    </message>
    <message>
        <source>it is in version %1 of the .snake format, and this program reads up to version %2</source>
        <translation>.snake 形式のバージョン%1ですが、このプログラムが読めるのはバージョン%2までです</translation>
    </message>
    <message>
        <source>this line holds no moves, variation, comment or result</source>
        <translation>この行には手、変化、コメント、結果のいずれもありません</translation>
    </message>
    <message>
        <source>the request needs “moves”, an object from snake id to direction</source>
        <translation>リクエストには「moves」（ヘビの ID と方向を対応させたオブジェクト）が必要です</translation>
    </message>
    <message>
        <source>this is not a JSON request</source>
        <translation>JSON のリクエストではありません</translation>
    </message>
    <message>
        <source>At most %1 people can share the keyboard.</source>
        <translation>キーボードを共有できるのは%1人までです。</translation>
    </message>
    <message>
        <source>%1 has no move to make on turn %2</source>
        <translation>%1にはターン%2で選ぶ手がありません</translation>
    </message>
    <message>
        <source>there is no .json file in %1</source>
        <translation>%1 に .json ファイルがありません</translation>
    </message>
    <message>
        <source>%1; no move is recorded</source>
        <translation>%1、手の記録なし</translation>
    </message>
    <message>
        <source>%1; recorded: %2, after a failed answer (%3)</source>
        <translation>%1、記録では応答失敗（%3）の後に%2</translation>
    </message>
    <message>
        <source>%1; recorded: %2</source>
        <translation>%1、記録では%2</translation>
    </message>
    <message>
        <source>%1, as recorded</source>
        <translation>%1、記録どおり</translation>
    </message>
    <message>
        <source>Turns that differ: %1 of %2.</source>
        <translation>手が異なるターン：%2件中%1件。</translation>
    </message>
    <message>
        <source>%1 Failed answers: %2.</source>
        <translation>%1 応答失敗：%2件。</translation>
    </message>
    <message>
        <source>%1; expected: %2</source>
        <translation>%1、正解：%2</translation>
    </message>
    <message>
        <source>Tests passed: %1 of %2.</source>
        <translation>合格したテスト：%2件中%1件。</translation>
    </message>
    <message>
        <source>cannot listen on %1, port %2: %3</source>
        <translation>%1 のポート %2 で待ち受けできません：%3</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>サーバーが時間内に応答しませんでした</translation>
    </message>
    <message>
        <source>the server’s address must begin with http:// or https://</source>
        <translation>サーバーのアドレスは http:// または https:// で始めてください</translation>
    </message>
    <message>
        <source>the frames from number %1 on could not be fetched: %2</source>
        <translation>%1番以降のフレームを取得できませんでした：%2</translation>
    </message>
    <message>
        <source>the server has no such game</source>
        <translation>サーバーに該当するゲームがありません</translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation>サーバーが HTTP %1 を返しました</translation>
    </message>
    <message>
        <source>the game has no frames yet</source>
        <translation>ゲームにはまだフレームがありません</translation>
    </message>
    <message>
        <source>the server’s answer is not a game</source>
        <translation>サーバーの応答はゲームではありません</translation>
    </message>
    <message>
        <source>the server’s answer is not a page of frames</source>
        <translation>サーバーの応答はフレームのページではありません</translation>
    </message>
    <message>
        <source>the server sends the same page again and again</source>
        <translation>サーバーが同じページを繰り返し送信しています</translation>
    </message>
    <message>
        <source>GET / of %1: %2</source>
        <translation>%1 の GET /：%2</translation>
    </message>
    <message>
        <source>“%1” is not an address such as http://localhost:8000</source>
        <translation>「%1」は http://localhost:8000 のようなアドレスではありません</translation>
    </message>
    <message>
        <source>answered, but %1</source>
        <translation>応答はありましたが、%1</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>フォルダー %1 は存在しません</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2行目：%3</translation>
    </message>
    <message>
        <source>no move leads to the first turn</source>
        <translation>最初のターンに至る手はありません</translation>
    </message>
    <message>
        <source>the turns before turn %1 are missing, so no move leads to it</source>
        <translation>ターン%1の前のターンが欠落しているため、そこに至る手はありません</translation>
    </message>
    <message>
        <source>the game has changed since this edit began</source>
        <translation>この編集の開始後にゲームが変更されました</translation>
    </message>
    <message>
        <source>a game has at most %1 snakes</source>
        <translation>1ゲームのヘビは%1匹までです</translation>
    </message>
    <message>
        <source>Skip Adding the Head to the Snake Set</source>
        <translation>頭をヘビ集合に追加しない</translation>
    </message>
    <message>
        <source>Skip Taking the Head from the Vacant Set</source>
        <translation>頭を空き集合から除かない</translation>
    </message>
    <message>
        <source>Skip Taking the Tail from the Snake Set</source>
        <translation>しっぽをヘビ集合から除かない</translation>
    </message>
    <message>
        <source>Skip Adding the Tail to the Vacant Set</source>
        <translation>しっぽを空き集合に追加しない</translation>
    </message>
    <message>
        <source>Put Food on a Snake</source>
        <translation>エサをヘビの上に置く</translation>
    </message>
    <message>
        <source>Put Food off the Board</source>
        <translation>エサを盤面の外に置く</translation>
    </message>
    <message>
        <source>Put Food Twice on a Cell</source>
        <translation>エサを同じマスに2つ置く</translation>
    </message>
    <message>
        <source>Jump the Head</source>
        <translation>頭をジャンプさせる</translation>
    </message>
    <message>
        <source>Pass Through a Wall</source>
        <translation>壁をすり抜ける</translation>
    </message>
    <message>
        <source>Pass Through a Body</source>
        <translation>体をすり抜ける</translation>
    </message>
    <message>
        <source>Corrupt Health</source>
        <translation>体力を不正な値にする</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1（ID %2）</translation>
    </message>
    <message>
        <source>no snake is called “%1”; there are %2</source>
        <translation>「%1」というヘビはいません。いるのは %2 です</translation>
    </message>
    <message>
        <source>several snakes are called “%1”, so give an id: %2</source>
        <translation>「%1」というヘビが複数いるため、ID を指定してください：%2</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a move: use U, D, L, R or -</source>
        <translation>%2列目の「%1」は手ではありません。U、D、L、R、- を使ってください</translation>
    </message>
    <message>
        <source>there are no moves in it</source>
        <translation>手が含まれていません</translation>
    </message>
    <message>
        <source>%1 probably moved %2 to %3.</source>
        <translation>%1はおそらく%2へ進み、%3に移動しました。</translation>
    </message>
    <message>
        <source>%1 moved %2 to %3.</source>
        <translation>%1は%2へ進み、%3に移動しました。</translation>
    </message>
    <message>
        <source>%1 went on %2 to %3.</source>
        <translation>%1はそのまま%2へ進み、%3に移動しました。</translation>
    </message>
    <message>
        <source>%1 %2 at %3 and is out.</source>
        <translation>%1は%3で脱落しました（%2）。</translation>
    </message>
    <message>
        <source>%1 ate the food at %2 and grew to %3.</source>
        <translation>%1は%2のエサを食べ、長さが%3になりました。</translation>
    </message>
    <message>
        <source>%1 grew to %2.</source>
        <translation>%1の長さが%2になりました。</translation>
    </message>
    <message>
        <source>%1: health %2 → %3.</source>
        <translation>%1：体力 %2 → %3。</translation>
    </message>
    <message>
        <source>Food appeared at %1.</source>
        <translation>%1にエサが出現しました。</translation>
    </message>
    <message>
        <source>The hazards changed: %1 before, %2 now.</source>
        <translation>ハザードの数が%1から%2に変わりました。</translation>
    </message>
    <message>
        <source>Then the position was edited.</source>
        <translation>その後、局面が編集されました。</translation>
    </message>
    <message>
        <source>Then a fault was injected on purpose.</source>
        <translation>その後、わざと不具合が加えられました。</translation>
    </message>
    <message>
        <source>The recording differs from what the rules give, and is shown as recorded.</source>
        <translation>記録がルールどおりの結果と異なります。記録のまま表示します。</translation>
    </message>
    <message>
        <source>No snake is left to move.</source>
        <translation>動けるヘビは残っていません。</translation>
    </message>
    <message>
        <source>Nobody lost health.</source>
        <translation>体力が減ったヘビはいません。</translation>
    </message>
    <message>
        <source>This mode has no health.</source>
        <translation>このモードに体力はありません。</translation>
    </message>
    <message>
        <source>No hazard had an effect.</source>
        <translation>ハザードの影響はありませんでした。</translation>
    </message>
    <message>
        <source>Nobody ate.</source>
        <translation>エサを食べたヘビはいません。</translation>
    </message>
    <message>
        <source>Nobody crashed or starved.</source>
        <translation>衝突や餓死をしたヘビはいません。</translation>
    </message>
    <message>
        <source>No new food or hazards.</source>
        <translation>新しいエサやハザードはありません。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>ハザード</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Eliminations</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Recorded game</source>
        <translation>記録されたゲーム</translation>
    </message>
    <message>
        <source>From turn %1</source>
        <translation>ターン%1から</translation>
    </message>
    <message>
        <source>hit the wall</source>
        <translation>壁に衝突</translation>
    </message>
    <message>
        <source>ran into itself</source>
        <translation>自分の体に衝突</translation>
    </message>
    <message>
        <source>ran into %1</source>
        <translation>%1に衝突</translation>
    </message>
    <message>
        <source>lost a head-to-head with %1</source>
        <translation>%1との正面衝突に敗北</translation>
    </message>
    <message>
        <source>starved</source>
        <translation>餓死</translation>
    </message>
    <message>
        <source>was worn down by a hazard</source>
        <translation>ハザードにより衰弱死</translation>
    </message>
    <message>
        <source>went out for an unknown reason</source>
        <translation>不明な理由により脱落</translation>
    </message>
    <message>
        <source>probably %1</source>
        <translation>おそらく%1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未終了</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>answered HTTP %1</source>
        <translation>HTTP %1 で応答</translation>
    </message>
    <message>
        <source>answered with bad JSON</source>
        <translation>不正な JSON で応答</translation>
    </message>
    <message>
        <source>answered with an invalid move</source>
        <translation>無効な手で応答</translation>
    </message>
    <message>
        <source>failed to answer: %1</source>
        <translation>応答失敗：%1</translation>
    </message>
    <message>
        <source>another snake</source>
        <translation>他のヘビ</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（位置：%2）</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Borderless</source>
        <translation>ボーダーレス</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>サバイバル</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>デュエル</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>スタンダード</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Royale</source>
        <translation>ロワイヤル</translation>
    </message>
    <message>
        <source>Constrictor</source>
        <translation>コンストリクター</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>ラップ</translation>
    </message>
    <message>
        <source>Wrapped Constrictor</source>
        <translation>ラップ・コンストリクター</translation>
    </message>
    <message>
        <source>Eat, grow, and keep clear of the walls and yourself. Fill the board to win.</source>
        <translation>壁と自分の体を避けながら、エサを食べて成長します。盤面を埋めれば勝ちです。</translation>
    </message>
    <message>
        <source>Classic without walls: leave by one edge and come back by the other.</source>
        <translation>壁のないクラシックです。端から出ると反対側の端から戻ります。</translation>
    </message>
    <message>
        <source>There is no food, and you grow anyway. Last as long as you can.</source>
        <translation>エサはありませんが、体は伸び続けます。できるだけ長く生き延びてください。</translation>
    </message>
    <message>
        <source>Two to four snakes and one food. The last one left wins the round.</source>
        <translation>ヘビは2～4匹、エサは1つです。最後に残ったヘビがラウンドの勝者です。</translation>
    </message>
    <message>
        <source>Battlesnake: health runs down until you eat, and the longer snake wins a head-to-head.</source>
        <translation>Battlesnake：食べないと体力が減り続け、正面衝突では長いヘビが勝ちます。</translation>
    </message>
    <message>
        <source>Battlesnake on your own: stay fed and last as many turns as you can.</source>
        <translation>1匹で遊ぶ Battlesnake：エサを食べながら、できるだけ多くのターンを生き延びます。</translation>
    </message>
    <message>
        <source>Battlesnake with hazards that close in from the sides and drain health.</source>
        <translation>体力を奪うハザードが周囲から迫る Battlesnake です。</translation>
    </message>
    <message>
        <source>Every snake grows on every turn. Wall the others in.</source>
        <translation>すべてのヘビが毎ターン成長します。相手を閉じ込めてください。</translation>
    </message>
    <message>
        <source>Battlesnake with edges that wrap.</source>
        <translation>端が反対側につながる Battlesnake です。</translation>
    </message>
    <message>
        <source>Constrictor with edges that wrap.</source>
        <translation>端が反対側につながるコンストリクターです。</translation>
    </message>
    <message>
        <source>the head of %1</source>
        <translation>%1の頭</translation>
    </message>
    <message>
        <source>segment %1 of %2 of %3</source>
        <translation>%3の全%2節中%1節目</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>food</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>hazard</source>
        <translation>ハザード</translation>
    </message>
    <message>
        <source>“%1” is not an address such as 192.168.1.5:7654</source>
        <translation>「%1」は 192.168.1.5:7654 のようなアドレスではありません</translation>
    </message>
    <message>
        <source>A room plays Duel or a Battlesnake mode.</source>
        <translation>ルームで遊べるのは、デュエルか Battlesnake のモードです。</translation>
    </message>
    <message>
        <source>In a room, the board’s sides and the start length are at most %1.</source>
        <translation>ルームでは、盤面の一辺と開始時の長さは%1までです。</translation>
    </message>
    <message>
        <source>A room’s seats are for guests and built-in bots, and one is a guest’s.</source>
        <translation>ルームの席はゲストと内蔵ボット用で、少なくとも1席はゲスト用にする必要があります。</translation>
    </message>
    <message>
        <source>There is no room with that code. Check it with the host.</source>
        <translation>そのコードのルームはありません。ホストに確認してください。</translation>
    </message>
    <message>
        <source>The room is full. You can still join to watch, if there is a place.</source>
        <translation>ルームは満席です。観戦枠に空きがあれば、観戦で参加できます。</translation>
    </message>
    <message>
        <source>The host speaks another version of the room protocol. Update the older program.</source>
        <translation>ホストとルームのプロトコルのバージョンが異なります。古いほうのプログラムを更新してください。</translation>
    </message>
    <message>
        <source>The server has no place for another room or connection.</source>
        <translation>サーバーには、これ以上ルームや接続を追加する余裕がありません。</translation>
    </message>
    <message>
        <source>Your seat was taken back from another connection.</source>
        <translation>あなたの席は別の接続に引き継がれました。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>ホストがルームを閉じました。</translation>
    </message>
    <message>
        <source>The host dropped this connection for sending too much.</source>
        <translation>送信量が多すぎるため、ホストがこの接続を切断しました。</translation>
    </message>
    <message>
        <source>The host refused: %1</source>
        <translation>ホストに拒否されました：%1</translation>
    </message>
    <message>
        <source>a message came out of order</source>
        <translation>メッセージの順序が正しくありません</translation>
    </message>
    <message>
        <source>The host sent something that cannot be used: %1.</source>
        <translation>ホストから使用できないデータが届きました：%1。</translation>
    </message>
    <message>
        <source>more than %1 rounds in a minute</source>
        <translation>1分間のラウンド数が%1を超えています</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>時間内に応答がありませんでした</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 に接続できません：%2。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>ホストとの接続が切れました。</translation>
    </message>
    <message>
        <source>“create” or “join” comes first, and only until the welcome</source>
        <translation>「create」または「join」は最初に送る必要があり、welcome の後には送れません</translation>
    </message>
    <message>
        <source>food lies off the board</source>
        <translation>エサが盤面の外にあります</translation>
    </message>
    <message>
        <source>a cell holds food twice</source>
        <translation>同じマスにエサが2つあります</translation>
    </message>
    <message>
        <source>the food count is %1 and should be %2</source>
        <translation>エサの数が%1ですが、正しくは%2です</translation>
    </message>
    <message>
        <source>food lies under a snake</source>
        <translation>エサがヘビの下にあります</translation>
    </message>
    <message>
        <source>a segment lies off the board</source>
        <translation>節が盤面の外にあります</translation>
    </message>
    <message>
        <source>the body is broken</source>
        <translation>体が途切れています</translation>
    </message>
    <message>
        <source>two segments share a cell</source>
        <translation>2つの節が同じマスにあります</translation>
    </message>
    <message>
        <source>health is %1, outside 1 to 100</source>
        <translation>体力が%1で、1～100の範囲外です</translation>
    </message>
    <message>
        <source>the snake set differs from the bodies</source>
        <translation>ヘビ集合が体のマスと一致しません</translation>
    </message>
    <message>
        <source>the vacant set differs from the free cells</source>
        <translation>空き集合が空いているマスと一致しません</translation>
    </message>
    <message>
        <source>a cell is in both sets</source>
        <translation>両方の集合に属するマスがあります</translation>
    </message>
    <message>
        <source>a cell is in neither set</source>
        <translation>どちらの集合にも属さないマスがあります</translation>
    </message>
    <message>
        <source>the snake is in, but the rules put it out (%1)</source>
        <translation>ヘビは生存していますが、ルール上は脱落です（%1）</translation>
    </message>
    <message>
        <source>the snake is out, but no rule puts it out</source>
        <translation>ヘビは脱落していますが、該当するルールがありません</translation>
    </message>
    <message>
        <source>length is %1, but the rules give %2</source>
        <translation>長さが%1ですが、ルール上は%2です</translation>
    </message>
    <message>
        <source>no move leads to this body</source>
        <translation>どの手でもこの体にはなりません</translation>
    </message>
    <message>
        <source>health is %1, but the rules give %2</source>
        <translation>体力が%1ですが、ルール上は%2です</translation>
    </message>
    <message>
        <source>No cell holds two foods, and none is missing or extra.</source>
        <translation>エサが2つあるマスはなく、数に過不足もありません。</translation>
    </message>
    <message>
        <source>No food lies under a snake.</source>
        <translation>ヘビの下にエサはありません。</translation>
    </message>
    <message>
        <source>Each segment touches the one before.</source>
        <translation>各節は1つ前の節に接しています。</translation>
    </message>
    <message>
        <source>Only a stacked tail shares a cell.</source>
        <translation>同じマスに重なるのはしっぽだけです。</translation>
    </message>
    <message>
        <source>Health is 1 to 100, in modes that have it.</source>
        <translation>体力のあるモードでは、体力は1～100です。</translation>
    </message>
    <message>
        <source>The snake set equals the cells of the bodies.</source>
        <translation>ヘビ集合は体のマスと一致します。</translation>
    </message>
    <message>
        <source>Together the sets are the whole board.</source>
        <translation>両方の集合を合わせると盤面全体になります。</translation>
    </message>
    <message>
        <source>This turn follows from the one before.</source>
        <translation>このターンは前のターンからルールどおりに導かれます。</translation>
    </message>
    <message>
        <source>food is gone that nobody ate</source>
        <translation>誰も食べていないエサが消えています</translation>
    </message>
    <message>
        <source>This mode has a start for one snake only, not for %1.</source>
        <translation>このモードの開始位置はヘビ1匹分だけです。%1匹分はありません。</translation>
    </message>
    <message>
        <source>A snake of length %1 is longer than the board, which is %2 wide.</source>
        <translation>長さ%1のヘビは、盤面の幅%2を超えています。</translation>
    </message>
    <message>
        <source>The start cell %1 is not on the board.</source>
        <translation>開始マス%1は盤面の外です。</translation>
    </message>
    <message>
        <source>A snake of length %1 does not fit to the left of the start cell %2.</source>
        <translation>長さ%1のヘビは、開始マス%2の左側に収まりません。</translation>
    </message>
    <message>
        <source>The snake fills the whole board, so it has no room to move.</source>
        <translation>ヘビが盤面全体を埋めているため、動く余地がありません。</translation>
    </message>
    <message>
        <source>This mode has starts for 2 to 4 snakes, not for %1.</source>
        <translation>このモードの開始位置はヘビ2～4匹用です。%1匹では開始できません。</translation>
    </message>
    <message>
        <source>%1 snakes of length %2 do not fit on this board.</source>
        <translation>長さ%2のヘビ%1匹は、この盤面に収まりません。</translation>
    </message>
    <message>
        <source>There are more snakes (%1) than this board has starts (%2).</source>
        <translation>ヘビの数（%1）がこの盤面の開始位置の数（%2）を超えています。</translation>
    </message>
    <message>
        <source>On this board the start length is 1 to %1, not %2.</source>
        <translation>この盤面では、開始時の長さは1～%1です。%2にはできません。</translation>
    </message>
    <message>
        <source>Take exactly one seat yourself.</source>
        <translation>自分の席を1つだけ選んでください。</translation>
    </message>
    <message>
        <source>There is no turn %1, so turn %2 is shown.</source>
        <translation>ターン%1はないため、ターン%2を表示します。</translation>
    </message>
    <message>
        <source>the first turn, %1, is after the last, %2: choose both from %3 to %4, in order</source>
        <translation>最初のターン（%1）が最後のターン（%2）より後です。どちらも%3～%4の範囲で、順序どおりに選んでください</translation>
    </message>
    <message>
        <source>the step between turns is 1 or more, not %1</source>
        <translation>ターンの間隔は1以上です。%1にはできません</translation>
    </message>
    <message>
        <source>the speed is 0.1 to 50 frames a second</source>
        <translation>速度は毎秒0.1～50フレームです</translation>
    </message>
    <message>
        <source>turns %1 to %2 are all missing from the recording</source>
        <translation>ターン%1～%2はすべて記録から欠落しています</translation>
    </message>
    <message>
        <source>Browsers cannot play a GIF faster than 50 frames a second, so it gets 50. To go faster, show every second turn.</source>
        <translation>ブラウザーは毎秒50フレームを超える GIF を再生できないため、50にします。さらに速くするには、2ターンごとに表示してください。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 が不合格</translation>
    </message>
    <message>
        <source>asked again as %1, the snake answers otherwise</source>
        <translation>%1として再質問すると、ヘビは別の手を返します</translation>
    </message>
    <message>
        <source>%1 ate</source>
        <translation>%1が食事</translation>
    </message>
    <message>
        <source>a picture is at most %1 pixels a side, so a cell of this board is 1 to %2 pixels, not %3</source>
        <translation>画像の一辺は%1ピクセルまでのため、この盤面のマスは1～%2ピクセルです。%3にはできません</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Good games</source>
        <translation>成功したゲーム</translation>
    </message>
    <message>
        <source>✓ passed</source>
        <translation>✓ 合格</translation>
    </message>
    <message>
        <source>✗ failed</source>
        <translation>✗ 不合格</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>「%1」は %2 のいずれでもありません</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>the gzip data is damaged (%1)</source>
        <translation>gzip データが破損しています（%1）</translation>
    </message>
    <message>
        <source>the zstd data is damaged (%1)</source>
        <translation>zstd データが破損しています（%1）</translation>
    </message>
    <message>
        <source>a request is JSON of at most %1 MiB</source>
        <translation>リクエストは %1 MiB 以下の JSON にしてください</translation>
    </message>
    <message>
        <source>refused the connection</source>
        <translation>接続を拒否</translation>
    </message>
    <message>
        <source>could not be reached, or broke the connection</source>
        <translation>接続不可または切断</translation>
    </message>
    <message>
        <source>A game has %1 to %2 snakes, not %3.</source>
        <translation>1ゲームのヘビは%1～%2匹です。%3匹にはできません。</translation>
    </message>
    <message>
        <source>A board has %1 to %2 cells a side, not %3×%4.</source>
        <translation>盤面の一辺は%1～%2マスです。%3×%4 にはできません。</translation>
    </message>
    <message>
        <source>Seat %1 is “%2”, which cannot play here.</source>
        <translation>席%1の「%2」はここではプレイできません。</translation>
    </message>
    <message>
        <source>The games of an earlier run were moved to %1.</source>
        <translation>以前の実行のゲームは %1 に移動しました。</translation>
    </message>
    <message>
        <source>it is the file being read, and part of it would be lost; choose another name</source>
        <translation>読み込み中のファイルであり、内容の一部が失われます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>It looks like the API of 2019, in which y points down. If the board is upside down, read it with --flip-y.</source>
        <translation>y が下向きの 2019 年の API のようです。盤面が上下逆なら --flip-y を付けて読み込んでください。</translation>
    </message>
    <message>
        <source>In the API of 2018 y points down, so the board was turned over.</source>
        <translation>2018 年の API では y が下向きのため、盤面を上下反転しました。</translation>
    </message>
    <message>
        <source>the board is larger than the limit of %1 cells a side</source>
        <translation>盤面が一辺 %1 マスの上限を超えています</translation>
    </message>
    <message>
        <source>two snakes have the head “%1”</source>
        <translation>2 匹のヘビの頭が「%1」です</translation>
    </message>
    <message>
        <source>“%1” at %2 is not part of a snake</source>
        <translation>%2 の「%1」はどのヘビの一部でもありません</translation>
    </message>
    <message>
        <source>the server is busy</source>
        <translation>サーバーが混み合っています</translation>
    </message>
    <message>
        <source>it is not an HTTP request</source>
        <translation>HTTP リクエストではありません</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>ファイルは読み取り専用です</translation>
    </message>
    <message>
        <source>the recording has no one “you”; there are %1</source>
        <translation>記録の「you」が 1 つに定まりません。候補: %1</translation>
    </message>
    <message>
        <source>%1 was written, but Snakelab cannot open it again: %2. A .snake file is far smaller.</source>
        <translation>%1 を書き出しましたが、Snakelab では再び開けません: %2。.snake ファイルならはるかに小さくなります。</translation>
    </message>
    <message>
        <source>It looks like the API of 2019, in which y points down.</source>
        <translation>y が下向きの 2019 年の API のようです。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>そのようなファイルやフォルダーはありません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセスが許可されていません</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>デバイスに空き領域がありません</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>moves are written with the letters %1 only</source>
        <translation>手の表記に使える文字は %1 だけです</translation>
    </message>
    <message>
        <source>%1 is not in the game on turn %2</source>
        <translation>%1はターン%2では盤上にいません</translation>
    </message>
    <message>
        <source>%1 went out on turn %2. Going %3 from turn %4 would have won on turn %5.</source>
        <translation>%1はターン%2で脱落しました。ターン%4から%3へ進んでいれば、ターン%5で勝てました。</translation>
    </message>
    <message>
        <source>turn %1 is broken, so it cannot be searched (%2)</source>
        <translation>ターン%1は壊れているため探索できません（%2）</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1ターンで勝ち</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1ターンで負け</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>On turn %1 %2 %3, so it was moved %4</source>
        <translation>ターン%1で%2は%4へ動かされました（%3）</translation>
    </message>
    <message>
        <source>On turn %1 %2 went %3</source>
        <translation>ターン%1で%2は%3へ進みました</translation>
    </message>
    <message>
        <source>%1 and lost a guess: every move could lose, but each to a different reply.</source>
        <translation>%1が、読み合いに負けました。どの手にも負ける応手があり、その応手は手ごとに異なります。</translation>
    </message>
    <message>
        <source>%1, which loses at once.</source>
        <translation>%1。これは即負けの手です。</translation>
    </message>
    <message>
        <source>Going %1 was better.</source>
        <translation>%1へ進むほうが良い手でした。</translation>
    </message>
    <message>
        <source>The engine that reviews games, and the strongest rival</source>
        <translation>対局を解析するエンジンで、最強の相手</translation>
    </message>
    <message>
        <source>--extras applies to .csv only.</source>
        <translation>--extras は .csv にだけ使えます。</translation>
    </message>
    <message>
        <source>%1, and missed a move that wins by force in %2.</source>
        <translation>%1。%2 ターンで必ず勝てる動きを逃しました。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Failed answer</source>
        <translation>応答の失敗</translation>
    </message>
    <message>
        <source>Lost guess</source>
        <translation>読み負け</translation>
    </message>
    <message>
        <source>Outplayed</source>
        <translation>力負け</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>勝ちの見逃し</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>読み合い</translation>
    </message>
    <message>
        <source>no settings fit into %1 bytes, not even cells of %2 pixels with one turn in %3; allow more, or export fewer turns</source>
        <translation>%1 バイトに収まる設定がありません（マス %2 ピクセル、%3 ターンに 1 コマでも超えます）。上限を増やすか、書き出すターンを減らしてください</translation>
    </message>
    <message>
        <source>It fits into %1 bytes with cells of %2 pixels, %3 and %4.</source>
        <translation>マス %2 ピクセル、%3、%4で %1 バイトに収まります。</translation>
    </message>
    <message>
        <source>crisp edges</source>
        <translation>くっきりした輪郭</translation>
    </message>
    <message>
        <source>smooth edges</source>
        <translation>滑らかな輪郭</translation>
    </message>
    <message>
        <source>every turn</source>
        <translation>全ターン</translation>
    </message>
    <message>
        <source>one turn in %1</source>
        <translation>%1 ターンに 1 コマ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>the game would replace the level that it is played on</source>
        <translation>プレイするレベルのファイルがゲームで上書きされてしまいます</translation>
    </message>
    <message>
        <source>--daily: “%1” is not a date such as 2027-01-31</source>
        <translation>--daily：「%1」は2027-01-31のような日付ではありません</translation>
    </message>
    <message>
        <source>“%1” is not a symbol of a board</source>
        <translation>「%1」は盤面の記号ではありません</translation>
    </message>
    <message>
        <source>the portal “%1” needs two ends, and has %2</source>
        <translation>ポータル「%1」には端が2つ必要ですが、%2個あります</translation>
    </message>
    <message>
        <source>Daily board %1</source>
        <translation>%1の盤面</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>壁が増える</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Snakelab %1 %2 %3 apples in %4 turns (par %5), streak %6</source>
        <translation>Snakelab %1 %2 リンゴ%3個を%4ターンで（パー%5）、%6日連続</translation>
    </message>
    <message>
        <source>These rules belong to a level, and have no start without it.</source>
        <translation>このルールはレベル用で、レベルなしでは開始できません。</translation>
    </message>
    <message>
        <source>The number of snakes in this level is %1, and the number of seats is %2.</source>
        <translation>このレベルのヘビは%1匹ですが、席は%2個です。</translation>
    </message>
    <message>
        <source>This level has no snake.</source>
        <translation>このレベルにはヘビがいません。</translation>
    </message>
    <message>
        <source>This level cannot be played: %1 at %2.</source>
        <translation>このレベルはプレイできません：%2で%1。</translation>
    </message>
    <message>
        <source>Put Food in a Wall</source>
        <translation>エサを壁の中に置く</translation>
    </message>
    <message>
        <source>Skip Taking a Wall from the Vacant Set</source>
        <translation>壁を空き集合から除き忘れる</translation>
    </message>
    <message>
        <source>%1 caught the bonus at %2 and grew to %3.</source>
        <translation>%1が%2でボーナスを捕まえ、長さ%3になりました。</translation>
    </message>
    <message>
        <source>A bonus appeared at %1.</source>
        <translation>%1にボーナスが現れました。</translation>
    </message>
    <message>
        <source>A wall appeared at %1.</source>
        <translation>%1に壁が現れました。</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>ポータル%1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>bonus (turns left: %1)</source>
        <translation>ボーナス（残り%1ターン）</translation>
    </message>
    <message>
        <source>In a room, a level has at most %1 cells.</source>
        <translation>ルームで使えるレベルは%1マスまでです。</translation>
    </message>
    <message>
        <source>food lies in a wall</source>
        <translation>エサが壁の中にあります</translation>
    </message>
    <message>
        <source>a segment lies in a wall</source>
        <translation>体の一部が壁の中にあります</translation>
    </message>
    <message>
        <source>Every food is on the board, and not in a wall.</source>
        <translation>エサはすべて盤面上にあり、壁の中にはありません。</translation>
    </message>
    <message>
        <source>Every segment is on the board, and not in a wall.</source>
        <translation>体はすべて盤面上にあり、壁の中にはありません。</translation>
    </message>
    <message>
        <source>The vacant set equals the cells without a body or a wall.</source>
        <translation>空き集合は、体も壁もないマスと一致します。</translation>
    </message>
    <message>
        <source>No cell is in two of the sets.</source>
        <translation>2つの集合に属するマスはありません。</translation>
    </message>
    <message>
        <source>a wall is gone</source>
        <translation>壁が消えています</translation>
    </message>
    <message>
        <source>a level file cannot show this position, because things lie on one another; a .snake file can</source>
        <translation>物が重なっているため、この局面はレベルファイルでは表せません。.snakeファイルなら保存できます</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3</source>
        <translation>「%1」は%2から%3の整数である必要があります</translation>
    </message>
    <message>
        <source>“%1” is no setting of a level; there are %2</source>
        <translation>「%1」はレベルの設定ではありません。使えるのは%2です</translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation>「%1」が2回設定されています</translation>
    </message>
    <message>
        <source>the level has no board</source>
        <translation>レベルに盤面がありません</translation>
    </message>
    <message>
        <source>the board has no snake; draw one such as &gt; &gt; A</source>
        <translation>盤面にヘビがいません。&gt; &gt; A のように描いてください</translation>
    </message>
    <message>
        <source>the board has fewer rivals (%1) than are named here</source>
        <translation>盤面の相手（%1匹）より多くの名前が書かれています</translation>
    </message>
    <message>
        <source>a snake lies across an edge that does not wrap</source>
        <translation>つながっていない端をヘビがまたいでいます</translation>
    </message>
    <message>
        <source>it is being played in another window</source>
        <translation>別のウィンドウでプレイ中です</translation>
    </message>
    <message>
        <source>it is not an unfinished game</source>
        <translation>中断中のゲームではありません</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>最初のひと口</translation>
    </message>
    <message>
        <source>Steer to the apples, and keep clear of the edge.</source>
        <translation>端を避けてリンゴへ向かいましょう。</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Walls are as hard as the edge. Go round them.</source>
        <translation>壁は端と同じくらい硬いので、回り込みましょう。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果樹園</translation>
    </message>
    <message>
        <source>With many apples, the shortest round wins the stars.</source>
        <translation>リンゴが多いときは、最短の道順が星への近道です。</translation>
    </message>
    <message>
        <source>No Edges</source>
        <translation>端のない世界</translation>
    </message>
    <message>
        <source>Leave by one side, and come back by the other.</source>
        <translation>片側から出ると、反対側から戻ってきます。</translation>
    </message>
    <message>
        <source>The Divide</source>
        <translation>仕切り</translation>
    </message>
    <message>
        <source>Line up with a gap before you get to it.</source>
        <translation>すき間の手前で位置を合わせましょう。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>カブトムシ</translation>
    </message>
    <message>
        <source>The beetle counts as an apple, but it does not wait.</source>
        <translation>虫はリンゴ1個分ですが、待ってはくれません。</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>抜け道</translation>
    </message>
    <message>
        <source>Go into one portal, and come out of the other, heading the same way.</source>
        <translation>ポータルに入ると、もう一方から同じ向きで出てきます。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路</translation>
    </message>
    <message>
        <source>Cut through the middle when it is free.</source>
        <translation>中央が空いていれば突っ切りましょう。</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>道連れ</translation>
    </message>
    <message>
        <source>Another snake wants the same apples. Be the first to the goal.</source>
        <translation>別のヘビも同じリンゴを狙っています。先に目標に届きましょう。</translation>
    </message>
    <message>
        <source>Quickening</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Every apple makes you faster.</source>
        <translation>リンゴを食べるたびに速くなります。</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>4つの部屋</translation>
    </message>
    <message>
        <source>Each room has two doors. Your tail may still be in one.</source>
        <translation>各部屋の出口は2つ。片方にはまだ尻尾があるかもしれません。</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>建築家</translation>
    </message>
    <message>
        <source>Every apple leaves a new wall somewhere.</source>
        <translation>リンゴを食べるたびに、どこかに壁ができます。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島々</translation>
    </message>
    <message>
        <source>The short way is often across the edge.</source>
        <translation>近道はたいてい端の向こうにあります。</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>沼地</translation>
    </message>
    <message>
        <source>Your health runs down until you eat, and the marsh drains it fast.</source>
        <translation>食べるまで体力は減り続け、沼では一気に減ります。</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>交換台</translation>
    </message>
    <message>
        <source>There are no doors. Portals with the same number belong together.</source>
        <translation>扉はありません。同じ番号のポータルがつながっています。</translation>
    </message>
    <message>
        <source>The Race</source>
        <translation>競走</translation>
    </message>
    <message>
        <source>This rival is hungry. Go for the apples that are nearer to you.</source>
        <translation>この相手は腹ぺこです。自分に近いリンゴを狙いましょう。</translation>
    </message>
    <message>
        <source>The Comb</source>
        <translation>くし</translation>
    </message>
    <message>
        <source>Go up one side of a gap, and leave the other for the way back.</source>
        <translation>通路の片側を進み、もう片側は帰り道に残しましょう。</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>The way in is long. The portal is the short way out.</source>
        <translation>入る道は長く、出るにはポータルが近道です。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>It starts fast, and gets faster.</source>
        <translation>最初から速く、さらに速くなります。</translation>
    </message>
    <message>
        <source>Three’s a Crowd</source>
        <translation>三つどもえ</translation>
    </message>
    <message>
        <source>Two rivals share the field. When heads meet, the longer snake wins.</source>
        <translation>相手は2匹。頭がぶつかると長いほうが勝ちます。</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>The lanes are one cell wide. Do not meet your own tail in one.</source>
        <translation>通路の幅は1マス。自分の尻尾と鉢合わせしないように。</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>狩人</translation>
    </message>
    <message>
        <source>This one looks ahead, and will cut you off if it can.</source>
        <translation>この相手は先を読み、隙があれば道をふさいできます。</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>地すべり</translation>
    </message>
    <message>
        <source>More walls and more speed with every apple. The beetle brings no wall.</source>
        <translation>リンゴごとに壁と速さが増します。虫では壁は増えません。</translation>
    </message>
    <message>
        <source>The Champion</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>It is the engine itself. Keep your distance, and eat faster.</source>
        <translation>相手はエンジンそのもの。距離を保ち、より速く食べましょう。</translation>
    </message>
    <message>
        <source>This level is over before its first turn.</source>
        <translation>このレベルは最初のターンの前に終わっています。</translation>
    </message>
    <message>
        <source>it is not a level of the campaign (see snakelab levels), and as a file: %1</source>
        <translation>キャンペーンのレベルではなく（snakelab levelsを参照）、ファイルとしても読めません：%1</translation>
    </message>
    <message>
        <source>The file names no map, and its hazards are the trails of Snail Mode.</source>
        <translation>ファイルにマップ名がなく、ハザードはカタツムリモードの跡です。</translation>
    </message>
    <message>
        <source>The map %1 goes with the Battlesnake modes only.</source>
        <translation>マップ %1 は Battlesnake のモードでのみ使えます。</translation>
    </message>
    <message>
        <source>The map %1 needs a board of at least %2, not %3×%4.</source>
        <translation>マップ %1 には %2 以上の盤が必要です（%3×%4 は不可）。</translation>
    </message>
    <message>
        <source>The map %1 needs one of the boards %2, not %3×%4.</source>
        <translation>マップ %1 には %2 のいずれかの盤が必要です（%3×%4 は不可）。</translation>
    </message>
    <message>
        <source>The map %1 takes 1 snake, not %2.</source>
        <translation>マップ %1 のヘビは 1 匹です（%2 匹は不可）。</translation>
    </message>
    <message>
        <source>The map %1 takes 1 to %2 snakes, not %3.</source>
        <translation>マップ %1 のヘビは 1〜%2 匹です（%3 匹は不可）。</translation>
    </message>
    <message>
        <source>Hazards cannot close in every 0 turns.</source>
        <translation>ハザードを 0 ターンごとに迫らせることはできません。</translation>
    </message>
    <message>
        <source>At this width the map needs a board that is at least %1 high.</source>
        <translation>この幅では、高さ %1 以上の盤が必要です。</translation>
    </message>
    <message>
        <source>The pits cannot fill every 0 turns.</source>
        <translation>穴を 0 ターンごとに満たすことはできません。</translation>
    </message>
    <message>
        <source>Inner Wall</source>
        <translation>内壁</translation>
    </message>
    <message>
        <source>A wall of hazards runs one cell in from the edge.</source>
        <translation>端から 1 マス内側にハザードの壁があります。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Rings of hazards lie inside one another.</source>
        <translation>ハザードの輪が入れ子になっています。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Hazards stand on every other cell of every other row.</source>
        <translation>1 行おき、1 マスおきにハザードがあります。</translation>
    </message>
    <message>
        <source>Sinkhole</source>
        <translation>陥没穴</translation>
    </message>
    <message>
        <source>A hole in the middle grows wider and deeper.</source>
        <translation>中央の穴が広く深くなっていきます。</translation>
    </message>
    <message>
        <source>Healing Pools</source>
        <translation>回復の泉</translation>
    </message>
    <message>
        <source>Pools heal if the hazard damage is negative, and dry up one by one.</source>
        <translation>ハザードのダメージが負なら泉で回復します。泉は 1 つずつ涸れます。</translation>
    </message>
    <message>
        <source>Hazard Pits</source>
        <translation>ハザードの穴</translation>
    </message>
    <message>
        <source>Pits fill up with hazards, drain, and fill again.</source>
        <translation>穴がハザードで満ち、引き、また満ちます。</translation>
    </message>
    <message>
        <source>An open board with food here and there.</source>
        <translation>ところどころにエサがある開けた盤です。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>There is no food at all.</source>
        <translation>エサはまったくありません。</translation>
    </message>
    <message>
        <source>Hazards close in from the sides.</source>
        <translation>ハザードが端から迫ってきます。</translation>
    </message>
    <message>
        <source>Snail Mode</source>
        <translation>カタツムリモード</translation>
    </message>
    <message>
        <source>Each snake leaves a trail of hazards, as deep as the snake is long.</source>
        <translation>各ヘビは自分の長さと同じ深さのハザードの跡を残します。</translation>
    </message>
    <message>
        <source>Hazards cannot close in on this map, because it keeps its level in them.</source>
        <translation>このマップはレベルをハザードに記録するため、ハザードを迫らせることはできません。</translation>
    </message>
    <message>
        <source>Solo Maze</source>
        <translation>ひとり迷路</translation>
    </message>
    <message>
        <source>One snake seeks the food in a maze, and each meal brings a larger maze.</source>
        <translation>1 匹のヘビが迷路でエサを探します。食べるたびに迷路が大きくなります。</translation>
    </message>
    <message>
        <source>A spiral of hazards winds outward, by one cell in three turns.</source>
        <translation>ハザードの渦が 3 ターンに 1 マスずつ外へ伸びます。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散乱</translation>
    </message>
    <message>
        <source>A hazard falls on a random cell on every other turn.</source>
        <translation>1 ターンおきにランダムなマスがハザードになります。</translation>
    </message>
    <message>
        <source>Growing Box</source>
        <translation>伸びる箱</translation>
    </message>
    <message>
        <source>A box of hazards grows on one side every 12 turns.</source>
        <translation>ハザードの箱が 12 ターンごとに 1 辺ずつ伸びます。</translation>
    </message>
    <message>
        <source>Expanding Box</source>
        <translation>広がる箱</translation>
    </message>
    <message>
        <source>A box of hazards grows on all sides every 20 turns.</source>
        <translation>ハザードの箱が 20 ターンごとに全方向へ広がります。</translation>
    </message>
    <message>
        <source>Expanding Scatter</source>
        <translation>広がる散乱</translation>
    </message>
    <message>
        <source>Hazards spread from one cell, ring by ring.</source>
        <translation>ハザードが 1 マスから輪を描いて広がります。</translation>
    </message>
    <message>
        <source>Arcade Maze</source>
        <translation>アーケード迷路</translation>
    </message>
    <message>
        <source>A maze of corridors, with food on fixed spots.</source>
        <translation>通路の迷路で、エサは決まった場所に出ます。</translation>
    </message>
    <message>
        <source>A wall surrounds the middle, and food appears only in its gates.</source>
        <translation>中央を壁が囲み、エサはその門にだけ出ます。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城</translation>
    </message>
    <message>
        <source>Large Castle</source>
        <translation>大きな城</translation>
    </message>
    <message>
        <source>Huge Castle</source>
        <translation>巨大な城</translation>
    </message>
    <message>
        <source>Hazards part the board into four, with bridges between the parts.</source>
        <translation>ハザードが盤を 4 つに分け、その間に橋があります。</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Large Rivers</source>
        <translation>大きな川</translation>
    </message>
    <message>
        <source>Huge Rivers</source>
        <translation>巨大な川</translation>
    </message>
    <message>
        <source>Large Islands</source>
        <translation>大きな島々</translation>
    </message>
    <message>
        <source>%1 starts again in a new maze.</source>
        <translation>%1 は新しい迷路で最初から始めます。</translation>
    </message>
    <message>
        <source>The food at %1 was taken away.</source>
        <translation>%1 のエサが取り除かれました。</translation>
    </message>
    <message>
        <source>The map “%1” is not known on this board. In a variation its hazards keep their recorded schedule wherever the snakes go, and then stay as they are.</source>
        <translation>マップ「%1」はこの盤では不明です。変化手順では、ヘビの動きに関係なくハザードは記録どおりに変わり、その後はそのまま残ります。</translation>
    </message>
    <message>
        <source>Blunders with a test in %1: %2.</source>
        <translation>%1にテストがある悪手：%2。</translation>
    </message>
    <message>
        <source>Games: %1. Losses: %2.</source>
        <translation>ゲーム数：%1、敗戦：%2。</translation>
    </message>
    <message>
        <source>there is no recording in this folder</source>
        <translation>このフォルダーに記録はありません</translation>
    </message>
    <message>
        <source>not better |%1| better   LLR %2</source>
        <translation>改善なし |%1| 改善あり   LLR %2</translation>
    </message>
    <message>
        <source>give the number of games with --games</source>
        <translation>--gamesでゲーム数を指定してください</translation>
    </message>
    <message>
        <source>give two seats, the new version and then the old one, and any rivals after --against</source>
        <translation>新しい版、古い版の順に2つの席を指定し、対戦相手は--againstの後に指定してください</translation>
    </message>
    <message>
        <source>only built-in bots play in this run</source>
        <translation>この対戦には内蔵ボットしか参加していません</translation>
    </message>
    <message>
        <source>to go on, give a --url or a --cmd for each of these, in this order: %1</source>
        <translation>続行するには、次の順に--urlまたは--cmdを指定してください：%1</translation>
    </message>
    <message>
        <source>%1 is not a comparison; go on with “arena --resume”</source>
        <translation>%1は比較ではありません。「arena --resume」で続行してください</translation>
    </message>
    <message>
        <source>--resume %1 goes on from here</source>
        <translation>--resume %1 でここから続行できます</translation>
    </message>
    <message>
        <source>give one --url, --cmd or --bot</source>
        <translation>--url、--cmd、--botのいずれかを1つ指定してください</translation>
    </message>
    <message>
        <source>Its last output:</source>
        <translation>最後の出力：</translation>
    </message>
    <message>
        <source>give a --url, a --cmd or a --bot for each snake; the bots are %1</source>
        <translation>ヘビごとに--url、--cmd、--botのいずれかを指定してください。ボット：%1</translation>
    </message>
    <message>
        <source>give the snake with --url or --cmd</source>
        <translation>--urlまたは--cmdでヘビを指定してください</translation>
    </message>
    <message>
        <source>the window cannot be opened, because the display does not answer or Qt has no plugin for it (for Wayland, that is the package qt6-wayland): %1</source>
        <translation>ディスプレイが応答しないか、Qtのプラグイン（Waylandではqt6-waylandパッケージ）がないため、ウィンドウを開けません：%1</translation>
    </message>
    <message>
        <source>There are too few seats for these games.</source>
        <translation>この対戦には席が足りません。</translation>
    </message>
    <message>
        <source>The gain that counts as better (elo1) must be above the one that does not (elo0).</source>
        <translation>改善とみなす差（elo1）は、みなさない差（elo0）より大きくしてください。</translation>
    </message>
    <message>
        <source>not sure</source>
        <translation>未確定</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>相手別の得点</translation>
    </message>
    <message>
        <source>%1 is better than %2.</source>
        <translation>%1は%2より強いです。</translation>
    </message>
    <message>
        <source>%1 is not shown to be better than %2: a clear gain is ruled out.</source>
        <translation>%1が%2より強いとは示されませんでした。明確な改善はありません。</translation>
    </message>
    <message>
        <source>The test has not yet decided whether %1 is better than %2.</source>
        <translation>%1が%2より強いか、検定はまだ判定していません。</translation>
    </message>
    <message>
        <source>%1 Difference: %2 Elo (95 % interval %3 to %4).</source>
        <translation>%1 差：%2 Elo（95 %区間 %3～%4）。</translation>
    </message>
    <message>
        <source>The run was stopped, because %1 failed %2 of its last %3 answers: it %4.</source>
        <translation>%1が直近%3回の応答のうち%2回に失敗したため、対戦を停止しました：%4。</translation>
    </message>
    <message>
        <source>its games do not say which run they belong to</source>
        <translation>ゲームにどの対戦のものかが記録されていません</translation>
    </message>
    <message>
        <source>there is no saved run in it, or the run’s first game is missing</source>
        <translation>保存した対戦がないか、その最初のゲームがありません</translation>
    </message>
    <message>
        <source>%1 belongs to another run</source>
        <translation>%1は別の対戦のものです</translation>
    </message>
    <message>
        <source>A Battlesnake server cannot play here, because the Battlesnake API has no way to tell it about portals.</source>
        <translation>Battlesnake APIではポータルを伝えられないため、Battlesnakeサーバーはここでプレイできません。</translation>
    </message>
    <message>
        <source>A Battlesnake server cannot play here, because walls are told to it as hazards, and these hazards do no harm.</source>
        <translation>壁はハザードとして伝えられますが、このハザードは無害なため、Battlesnakeサーバーはここでプレイできません。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>敗因</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>敗戦</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1／%2</translation>
    </message>
    <message>
        <source>Blunder, then crashed or trapped</source>
        <translation>悪手の後、衝突または行き詰まり</translation>
    </message>
    <message>
        <source>Blunder, then lost a head-to-head</source>
        <translation>悪手の後、正面衝突で敗北</translation>
    </message>
    <message>
        <source>Blunder, then starved</source>
        <translation>悪手の後、餓死</translation>
    </message>
    <message>
        <source>Could be seen 1 turn ahead</source>
        <translation>1ターン先を読めば分かった</translation>
    </message>
    <message>
        <source>Could be seen %1 to %2 turns ahead</source>
        <translation>%1～%2ターン先を読めば分かった</translation>
    </message>
    <message>
        <source>Could be seen 8 or more turns ahead</source>
        <translation>8ターン以上先を読めば分かった</translation>
    </message>
    <message>
        <source>Shorter at death</source>
        <translation>敗退時に相手より短い</translation>
    </message>
    <message>
        <source>Less room at the mistake</source>
        <translation>ミスの時点で空間が少ない</translation>
    </message>
    <message>
        <source>Starving at the mistake</source>
        <translation>ミスの時点で飢えている</translation>
    </message>
    <message>
        <source>%1 (%2); recorded: %3 (%4)</source>
        <translation>%1（%2）。記録：%3（%4）</translation>
    </message>
    <message>
        <source>newly passing</source>
        <translation>新たに合格</translation>
    </message>
    <message>
        <source>newly failing</source>
        <translation>新たに不合格</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>%1 Newly failing: %2. Newly passing: %3.</source>
        <translation>%1 新たに不合格：%2、新たに合格：%3。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>it ended with status %1 before it answered</source>
        <translation>応答する前にステータス%1で終了しました</translation>
    </message>
    <message>
        <source>it was not ready within %1 s on the port that it was given in PORT: it %2</source>
        <translation>PORTで渡したポートで%1秒以内に準備ができませんでした：%2</translation>
    </message>
    <message>
        <source>it holds no result of “check --json”</source>
        <translation>「check --json」の結果が含まれていません</translation>
    </message>
    <message>
        <source>that snake is in the roster already</source>
        <translation>そのヘビはすでに名簿にあります</translation>
    </message>
    <message>
        <source>Choose the folder that the snake’s code is in.</source>
        <translation>ヘビのコードがあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>すべての敗戦</translation>
    </message>
    <message>
        <source>--output goes with one game only; --game picks one from a file</source>
        <translation>--output は 1 ゲームにのみ使えます。--game でファイルから 1 つ選んでください</translation>
    </message>
    <message>
        <source>%1, so the game was saved as %2</source>
        <translation>%1。そのためゲームは %2 として保存しました</translation>
    </message>
    <message>
        <source>The game was stopped on turn %1, because nobody has eaten for a long time. The apples or the goal may be out of reach; --max-turns plays on regardless.</source>
        <translation>長い間誰も食べていないため、ターン %1 でゲームを止めました。リンゴか目標に届かない可能性があります。--max-turns を付けると続行します。</translation>
    </message>
    <message>
        <source>the folder %1 no longer holds the games of this run</source>
        <translation>フォルダー %1 にはこの実行のゲームがもうありません</translation>
    </message>
    <message>
        <source>“V” would be the head of a snake; a segment that points down is a small “v”</source>
        <translation>「V」はヘビの頭になってしまいます。下向きの胴体は小文字の「v」です</translation>
    </message>
    <message>
        <source>it has too many unclosed brackets to find the boards in it</source>
        <translation>閉じていない括弧が多すぎて、盤面を見つけられません</translation>
    </message>
    <message>
        <source>the game is over, but the server has no frames of it: it has been archived, or failed to start</source>
        <translation>ゲームは終了していますが、サーバーにフレームがありません。アーカイブされたか、開始に失敗しています</translation>
    </message>
    <message>
        <source>that is not a game’s id, which is a UUID such as 01234567-89ab-cdef-0123-456789abcdef</source>
        <translation>ゲーム ID ではありません。ID は 01234567-89ab-cdef-0123-456789abcdef のような UUID です</translation>
    </message>
    <message>
        <source>the certificate is self-signed</source>
        <translation>証明書は自己署名です</translation>
    </message>
    <message>
        <source>the certificate has expired</source>
        <translation>証明書の期限が切れています</translation>
    </message>
    <message>
        <source>the certificate is not valid yet</source>
        <translation>証明書はまだ有効ではありません</translation>
    </message>
    <message>
        <source>the certificate is for another host</source>
        <translation>証明書は別のホストのものです</translation>
    </message>
    <message>
        <source>the certificate’s issuer is not trusted</source>
        <translation>証明書の発行者が信頼されていません</translation>
    </message>
    <message>
        <source>TLS handshake failed: %1</source>
        <translation>TLS ハンドシェイクに失敗：%1</translation>
    </message>
    <message>
        <source>the server does not speak TLS on this port, or only an outdated version</source>
        <translation>サーバーはこのポートで TLS に対応していないか、古いバージョンにしか対応していません</translation>
    </message>
    <message>
        <source>a %1 file cannot be written; use .gz or .zst</source>
        <translation>%1 ファイルは書き込めません。.gz か .zst を使ってください</translation>
    </message>
    <message>
        <source>the folder %1 is in use by another run; wait for that, or choose another folder</source>
        <translation>フォルダー %1 は別の実行が使用中です。終わるのを待つか、別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>it has changed since it was read</source>
        <translation>読み込んだ後に変更されています</translation>
    </message>
    <message>
        <source>the folder %1 is not writable: %2</source>
        <translation>フォルダー %1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>%1 and went out</source>
        <translation>%1、脱落</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>ステータス %1 で終了</translation>
    </message>
    <message>
        <source>failed to answer</source>
        <translation>応答失敗</translation>
    </message>
    <message>
        <source>Free for All</source>
        <translation>バトルロイヤル</translation>
    </message>
    <message>
        <source>Some of what the snakes printed is missing, because the game’s private file could not be read: %1.</source>
        <translation>ゲームの非公開ファイルを読めなかったため、ヘビの出力の一部がありません：%1。</translation>
    </message>
    <message>
        <source>this line is not a setting such as “goal: 8”, or a comment that begins with #</source>
        <translation>この行は「goal: 8」のような設定でも、# で始まるコメントでもありません</translation>
    </message>
    <message>
        <source>“%1” is a small letter; the heads are the capitals A, B, C and so on, and A is the player’s</source>
        <translation>「%1」は小文字です。頭は大文字の A、B、C… で、A がプレイヤーです</translation>
    </message>
    <message>
        <source>it is needed for what the snakes printed, but holds something else</source>
        <translation>ヘビの出力の保存に必要ですが、別の内容が入っています</translation>
    </message>
    <message>
        <source>a board has at most one %1</source>
        <translation>盤面に置ける%1は1つまでです</translation>
    </message>
    <message>
        <source>“%1” must be up to %2 pairs of cells</source>
        <translation>「%1」は最大%2組のマスでなければなりません</translation>
    </message>
    <message>
        <source>On turn %1 %2 %3, so on turn %4 it was moved %5</source>
        <translation>ターン%4で%2は%5へ動かされました（ターン%1: %3）</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>A portal appeared at %1.</source>
        <translation>%1にポータルが現れました。</translation>
    </message>
    <message>
        <source>settings belong above the board</source>
        <translation>設定は盤面より上に書いてください</translation>
    </message>
    <message>
        <source>“%1” would be the head of a snake; a wall is # and an apple is *</source>
        <translation>「%1」はヘビの頭になります。壁は #、リンゴは * です</translation>
    </message>
    <message>
        <source>Blunder, then killed by a hazard</source>
        <translation>悪手の後、ハザードで死亡</translation>
    </message>
    <message>
        <source>Lost the race</source>
        <translation>競走に敗北</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Worn down by hazards</source>
        <translation>ハザードで消耗</translation>
    </message>
    <message>
        <source>It was shorter than its rival from turn %1.</source>
        <translation>ターン%1から相手より短いままでした。</translation>
    </message>
    <message>
        <source>It had less room than a rival from turn %1.</source>
        <translation>ターン%1から相手より空間が狭いままでした。</translation>
    </message>
    <message>
        <source>Hazards wore it down from turn %1.</source>
        <translation>ターン%1からハザードで消耗しました。</translation>
    </message>
    <message>
        <source>It was behind in the race from turn %1.</source>
        <translation>ターン%1から競走で遅れていました。</translation>
    </message>
    <message>
        <source>It ate nothing after turn %1.</source>
        <translation>ターン%1より後は何も食べていません。</translation>
    </message>
    <message>
        <source>No single move cost %1 much.</source>
        <translation>%1に大きく損をした手はありません。</translation>
    </message>
    <message>
        <source>%1, with %2 to win. Going %3 had %4.</source>
        <translation>%1（勝率 %2）。%3へ進めば %4 でした。</translation>
    </message>
    <message>
        <source>%1, with %2 to survive. Going %3 had %4.</source>
        <translation>%1（生存率 %2）。%3へ進めば %4 でした。</translation>
    </message>
    <message>
        <source>%1 lost the race on turn %2.</source>
        <translation>%1はターン%2で競走に負けました。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>%1 (played)</source>
        <translation>%1（実戦）</translation>
    </message>
    <message>
        <source>No snake has answered the last turn, so it has no layers. --turn picks another.</source>
        <translation>最後のターンにはどのヘビも応答していないため、レイヤーがありません。--turn で別のターンを選べます。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Games: %1.</source>
        <translation>ゲーム数：%1。</translation>
    </message>
    <message>
        <source>Games: %1. Files that could not be read: %2. The first is %3</source>
        <translation>ゲーム数：%1。読めなかったファイル：%2。最初のものは %3</translation>
    </message>
    <message>
        <source>The goal cannot be reached: the snake can get to only %1 of the %2 apples that it needs, and no more will appear.</source>
        <translation>目標に到達できません。必要なリンゴ%2個のうち%1個にしか届かず、新しいリンゴも出ません。</translation>
    </message>
    <message>
        <source>No bot has reached the goal. Try the level out to see whether it can be done.</source>
        <translation>目標に到達したボットはいません。クリアできるか、試しプレイで確かめてください。</translation>
    </message>
    <message>
        <source>there is no layer “%1”, because no reply in this game has any</source>
        <translation>このゲームの応答にはレイヤーがないため、レイヤー「%1」はありません</translation>
    </message>
    <message>
        <source>there is no layer “%1”; the layers are %2</source>
        <translation>レイヤー「%1」はありません。レイヤーは %2 です</translation>
    </message>
    <message>
        <source>--save does not apply to puzzles; snakelab puzzles --json gives them as tests for check</source>
        <translation>--save はパズルには使えません。snakelab puzzles --json で check 用のテストとして出力できます</translation>
    </message>
    <message>
        <source>%1: %2 wins in %3, rated %4 (%5)</source>
        <translation>%1：%2で%3ターン勝ち、レーティング%4（%5）</translation>
    </message>
    <message>
        <source>%1: %2 escapes a loss in %3, rated %4 (%5)</source>
        <translation>%1：%2で%3ターンの負けを回避、レーティング%4（%5）</translation>
    </message>
    <message>
        <source>%1, turn %2, %3</source>
        <translation>%1、ターン%2、%3</translation>
    </message>
    <message>
        <source>No position in these games makes a puzzle.</source>
        <translation>これらのゲームにパズルになる局面はありません。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解数</translation>
    </message>
    <message>
        <source>Failed answers, which count as wrong: %1.</source>
        <translation>失敗した応答（不正解として数えます）：%1。</translation>
    </message>
    <message>
        <source>the snake failed most of its answers, so this says nothing about its play</source>
        <translation>ヘビの応答の大半が失敗したため、この結果から強さは分かりません</translation>
    </message>
    <message>
        <source>Cutting off</source>
        <translation>進路をふさぐ</translation>
    </message>
    <message>
        <source>Squeezing along a wall</source>
        <translation>壁際に追い込む</translation>
    </message>
    <message>
        <source>A head-to-head threat</source>
        <translation>頭突きの脅し</translation>
    </message>
    <message>
        <source>Following a tail</source>
        <translation>尾を追う</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Refusing food</source>
        <translation>エサを見送る</translation>
    </message>
    <message>
        <source>A meal in time</source>
        <translation>間に合う食事</translation>
    </message>
    <message>
        <source>Starving the rival</source>
        <translation>相手を飢えさせる</translation>
    </message>
    <message>
        <source>Through a portal</source>
        <translation>ポータルを抜ける</translation>
    </message>
    <message>
        <source>Across the edge</source>
        <translation>端を越える</translation>
    </message>
    <message>
        <source>the puzzle is damaged</source>
        <translation>パズルが壊れています</translation>
    </message>
    <message>
        <source>Going %1 does not hold: it %2.</source>
        <translation>%1では持ちこたえられません：%2。</translation>
    </message>
    <message>
        <source>Going %1 costs %2 by the engine’s estimate. This is what may follow.</source>
        <translation>エンジンの見積もりでは%1は%2の損です。この後の一例を示します。</translation>
    </message>
    <message>
        <source>Going %1 loses at once.</source>
        <translation>%1はすぐに負けます。</translation>
    </message>
    <message>
        <source>Going %1 loses in %2 turns.</source>
        <translation>%1は%2ターンで負けます。</translation>
    </message>
    <message>
        <source>Going %1 lets the win slip.</source>
        <translation>%1では勝ちを逃します。</translation>
    </message>
    <message>
        <source>stopped after %1 of %2 {game|games}</source>
        <translation>%2ゲーム中%1ゲームで停止しました</translation>
    </message>
    <message>
        <source>“%1” is no twist; there are %2</source>
        <translation>「%1」という追加ルールはありません。使えるのは %2 です</translation>
    </message>
    <message>
        <source>--twists, --bonus and --walls go with the modes classic, borderless, survival and duel</source>
        <translation>--twists、--bonus、--walls は classic、borderless、survival、duel モードで使えます</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>追加ルール</translation>
    </message>
    <message>
        <source>Rating %1, with %2 of %3 {puzzle|puzzles} solved.</source>
        <translation>レーティング%1（%3問中%2問正解）。</translation>
    </message>
    <message>
        <source>A Battlesnake server cannot play here, because the Battlesnake API has no way to tell it about these twists.</source>
        <translation>Battlesnake APIではこの追加ルールを伝えられないため、Battlesnakeサーバーはここでプレイできません。</translation>
    </message>
    <message>
        <source>this row has %1 {cell|cells}, but the first has %2</source>
        <translation>この行は %1 マスですが、最初の行は %2 マスです</translation>
    </message>
    <message>
        <source>The goal cannot be reached: the snake would be %1 long, and it can get to only %2 {cell|cells}.</source>
        <translation>目標に到達できません。ヘビの長さは%1になりますが、行けるマスは%2しかありません。</translation>
    </message>
    <message>
        <source>Race to %1</source>
        <translation>%1個のレース</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Two People</source>
        <translation>2人対戦</translation>
    </message>
    <message>
        <source>Eat the apples in as few turns as you can, with split times against your best.</source>
        <translation>できるだけ少ないターンでリンゴを食べます。ベストとのスプリットタイムも出ます。</translation>
    </message>
    <message>
        <source>Mix any of the twists below.</source>
        <translation>下の追加ルールを自由に組み合わせます。</translation>
    </message>
    <message>
        <source>On this board a snake can eat at most %1 {apple|apples}, not %2.</source>
        <translation>この盤面でヘビが食べられるリンゴは%1個までで、%2個は無理です。</translation>
    </message>
    <message>
        <source>it has moves for %1 {snake|snakes} a line, and from this column on there are %2</source>
        <translation>1行にヘビ%1匹分の手がありますが、この列以降のヘビは%2匹です</translation>
    </message>
    <message>
        <source>a line is one turn, so it has at most %1 {move|moves}</source>
        <translation>1行が1ターンなので、1行の手は%1個までです</translation>
    </message>
    <message>
        <source>it has %1 {move|moves}, but the first line has %2</source>
        <translation>手が%1個ありますが、最初の行は%2個です</translation>
    </message>
    <message>
        <source>%1 waited at %2.</source>
        <translation>%1は%2で待ちました。</translation>
    </message>
    <message>
        <source>%1 ate a bad apple, which reverses its steering.</source>
        <translation>%1は毒リンゴを食べ、操作が逆になりました。</translation>
    </message>
    <message>
        <source>%1 picked up a key.</source>
        <translation>%1は鍵を拾いました。</translation>
    </message>
    <message>
        <source>The head of %1 is now at %2.</source>
        <translation>%1の頭は%2に移りました。</translation>
    </message>
    <message>
        <source>%1 is shut in, and drew up its tail.</source>
        <translation>%1は閉じ込められ、尾を引き寄せました。</translation>
    </message>
    <message>
        <source>The way opened at %1.</source>
        <translation>%1の道が開きました。</translation>
    </message>
    <message>
        <source>Food flew to %1.</source>
        <translation>エサが%1へ飛びました。</translation>
    </message>
    <message>
        <source>%1 {turn|turns}</source>
        <translation>%1ターン</translation>
    </message>
    <message>
        <source>%1 {apple|apples}</source>
        <translation>リンゴ%1個</translation>
    </message>
    <message>
        <source>%1 went out on turn %2. Escape: none found within %3 {turn|turns}.</source>
        <translation>%1はターン%2で脱落しました。%3ターン以内に逃げ道は見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1, which is certain death within %2 {turn|turns}.</source>
        <translation>%1。これで%2ターン以内の脱落が確定します。</translation>
    </message>
    <message>
        <source>%1, which loses by force in %2 {turn|turns}.</source>
        <translation>%1。これは%2ターンで必ず負ける手です。</translation>
    </message>
    <message>
        <source>Apple %1 took %2 turns. From turn %3 there was a way in %4.</source>
        <translation>リンゴ%1には%2ターンかかりました。ターン%3からは%4ターンの道がありました。</translation>
    </message>
    <message>
        <source>No turn was wasted</source>
        <translation>無駄なターンはありません</translation>
    </message>
    <message>
        <source>%1 {turn was|turns were} wasted</source>
        <translation>%1ターンの無駄</translation>
    </message>
    <message>
        <source>%1 is %2, but the twists allow at most %3</source>
        <translation>%1は%2ですが、追加ルールでは最大%3です</translation>
    </message>
    <message>
        <source>a lock or a pair of wings has no food</source>
        <translation>錠または羽にエサがありません</translation>
    </message>
    <message>
        <source>no key opens the lock</source>
        <translation>錠を開ける鍵がありません</translation>
    </message>
    <message>
        <source>the twists leave the snake in another condition</source>
        <translation>追加ルールによるヘビの状態と一致しません</translation>
    </message>
    <message>
        <source>Every lock and every pair of wings has its food.</source>
        <translation>すべての錠と羽にエサがあります。</translation>
    </message>
    <message>
        <source>While there is a lock, there is a key.</source>
        <translation>錠がある間は鍵もあります。</translation>
    </message>
    <message>
        <source>A snake rests, jumps and leaves stone only as its twists allow.</source>
        <translation>ヘビの休止、ジャンプ、石化は追加ルールの範囲内です。</translation>
    </message>
    <message>
        <source>Locked Apple</source>
        <translation>錠つきリンゴ</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>A lock appeared at %1.</source>
        <translation>%1に錠が現れました。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>A key appeared at %1.</source>
        <translation>%1に鍵が現れました。</translation>
    </message>
    <message>
        <source>Bad Apple</source>
        <translation>毒リンゴ</translation>
    </message>
    <message>
        <source>bad apple</source>
        <translation>毒リンゴ</translation>
    </message>
    <message>
        <source>A bad apple appeared at %1.</source>
        <translation>%1に毒リンゴが現れました。</translation>
    </message>
    <message>
        <source>Flying Apple</source>
        <translation>飛ぶリンゴ</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>羽</translation>
    </message>
    <message>
        <source>The food at %1 got wings.</source>
        <translation>%1のエサに羽が生えました。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>stone (meals left: %1)</source>
        <translation>石（残り%1回の食事）</translation>
    </message>
    <message>
        <source>A stone appeared at %1.</source>
        <translation>%1に石が現れました。</translation>
    </message>
    <message>
        <source>A beetle comes now and then. Catch it before it leaves.</source>
        <translation>ときどき甲虫が現れます。消える前に捕まえましょう。</translation>
    </message>
    <message>
        <source>Each meal brings a new wall.</source>
        <translation>食べるたびに新しい壁ができます。</translation>
    </message>
    <message>
        <source>The longer the snake, the faster it goes.</source>
        <translation>ヘビが長くなるほど速くなります。</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>平和</translation>
    </message>
    <message>
        <source>Nothing is fatal: a snake that cannot move waits. Fill the board in the fewest turns.</source>
        <translation>死ぬことはなく、動けないヘビは待ちます。できるだけ少ないターンで盤面を埋めましょう。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>The apple lies in a locked block. Fetch its key first.</source>
        <translation>リンゴには錠がかかっています。先に鍵を取りましょう。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>Each apple comes with a bad one, which reverses your steering for a while.</source>
        <translation>リンゴと一緒に毒リンゴが現れ、食べるとしばらく操作が逆になります。</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Apples fly, and bounce off walls and snakes.</source>
        <translation>リンゴが飛び、壁やヘビで跳ね返ります。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>After each meal, head and tail change places.</source>
        <translation>食べるたびに頭と尾が入れ替わります。</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>石像</translation>
    </message>
    <message>
        <source>Each meal leaves your shape behind as stone, which crumbles three meals later.</source>
        <translation>食べるたびに体の形が石になって残り、3回食べると崩れます。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Apples come in pairs. Eat one, and you come out of the other.</source>
        <translation>リンゴは対で現れます。片方を食べると、もう片方から出てきます。</translation>
    </message>
    <message>
        <source>a snake starts at %1, where something else is</source>
        <translation>ヘビの開始位置%1にほかのものがあります</translation>
    </message>
    <message>
        <source>The warp %1 does not have two ends, and was left out.</source>
        <translation>ワープ%1は両端がそろっていないため、省きました。</translation>
    </message>
    <message>
        <source>Warps became portals of one cell, which lead both ways.</source>
        <translation>ワープは、双方向に通れる1マスのポータルになりました。</translation>
    </message>
    <message>
        <source>the board of an nSnake level needs a line “end” below it</source>
        <translation>nSnakeのレベルでは盤面の下に「end」の行が必要です</translation>
    </message>
    <message>
        <source>“%1” is not one of the letters W, A, B and S with a cell of the board, such as W4,2</source>
        <translation>「%1」は、W4,2 のような W、A、B、S と盤面のマスの組ではありません</translation>
    </message>
    <message>
        <source>Snakelab has no boxes to push, so %1 {was|were} left out.</source>
        <translation>Snakelabには押せる箱がないため、%1個を省きました。</translation>
    </message>
    <message>
        <source>“pairs” must name each of the %1 apples once</source>
        <translation>「pairs」には%1個のリンゴを1回ずつ指定してください</translation>
    </message>
    <message>
        <source>the position has %1 {snake|snakes} for %2 {player|players}</source>
        <translation>プレイヤー%2人に対して、局面のヘビが%1匹です</translation>
    </message>
    <message>
        <source>A bot reaches the goal in %1 {turn|turns}.</source>
        <translation>ボットは%1ターンで目標に到達します。</translation>
    </message>
    <message>
        <source>Eat %1 {apple|apples}. The first key starts the game.</source>
        <translation>リンゴを%1個食べましょう。キーを押すと始まります。</translation>
    </message>
    <message>
        <source>%1 {turn|turns} ahead</source>
        <translation>%1ターンのリード</translation>
    </message>
    <message>
        <source>%1 {turn|turns} behind</source>
        <translation>%1ターンの遅れ</translation>
    </message>
    <message>
        <source>Alive after %1 {turn|turns}</source>
        <translation>%1ターン後に生存</translation>
    </message>
    <message>
        <source>%1 {turn|turns} wasted</source>
        <translation>%1ターンの無駄</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>辛抱</translation>
    </message>
    <message>
        <source>Nothing can hurt you here. A snake that is shut in draws up its tail, and that costs turns.</source>
        <translation>ここでは何も危険はありません。閉じ込められたヘビは尾を引き寄せ、その分ターンがかかります。</translation>
    </message>
    <message>
        <source>Tight Fit</source>
        <translation>ぎゅうぎゅう</translation>
    </message>
    <message>
        <source>There is hardly room for you at the end. Lay your body down in tidy rows.</source>
        <translation>最後はほとんど場所がありません。体をきれいな列に並べましょう。</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>錠前屋</translation>
    </message>
    <message>
        <source>The lock is as hard as a wall until you have its key.</source>
        <translation>鍵を取るまで、錠は壁と同じ硬さです。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金庫室</translation>
    </message>
    <message>
        <source>Plan the way to the key so that you leave it facing the apple.</source>
        <translation>鍵を取ったあとリンゴの方を向くように道を選びましょう。</translation>
    </message>
    <message>
        <source>Key Ring</source>
        <translation>鍵の束</translation>
    </message>
    <message>
        <source>A key opens the lock that is nearest to it.</source>
        <translation>鍵はいちばん近い錠を開けます。</translation>
    </message>
    <message>
        <source>Sour</source>
        <translation>すっぱい</translation>
    </message>
    <message>
        <source>A bad apple makes each key do the opposite, until the ring round your head runs out.</source>
        <translation>毒リンゴを食べると、頭の輪が消えるまでキーが逆になります。</translation>
    </message>
    <message>
        <source>Bad Harvest</source>
        <translation>不作</translation>
    </message>
    <message>
        <source>Each meal clears away the bad apple that is nearest.</source>
        <translation>食べるたびに、いちばん近い毒リンゴが消えます。</translation>
    </message>
    <message>
        <source>First Flight</source>
        <translation>初飛行</translation>
    </message>
    <message>
        <source>Head for where the apple will be. It holds still once you are next to it.</source>
        <translation>リンゴの行き先に向かいましょう。隣まで来ると止まります。</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>鳥かご</translation>
    </message>
    <message>
        <source>Apples bounce off you too. Herd them into a corner.</source>
        <translation>リンゴはあなたの体でも跳ね返ります。隅に追い込みましょう。</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>回れ右</translation>
    </message>
    <message>
        <source>After each meal you go on from your tail. Look there before you bite.</source>
        <translation>食べるたびに尾の側から進みます。かじる前に尾を見ましょう。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>回廊</translation>
    </message>
    <message>
        <source>Leave your tail somewhere with a way out.</source>
        <translation>尾は出口のある場所に残しましょう。</translation>
    </message>
    <message>
        <source>Sculptor</source>
        <translation>彫刻家</translation>
    </message>
    <message>
        <source>Where you lay at a meal, stone is left behind. It crumbles three meals later.</source>
        <translation>食べたときの体の跡が石になります。3回食べると崩れます。</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>石切り場</translation>
    </message>
    <message>
        <source>The old stones go after your third meal, but by then you have made your own.</source>
        <translation>古い石は3回食べると消えますが、そのころには自分の石ができています。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双子</translation>
    </message>
    <message>
        <source>Eat one apple, and you come out of the other, going the same way.</source>
        <translation>片方のリンゴを食べると、同じ向きのままもう片方から出てきます。</translation>
    </message>
    <message>
        <source>Two Gardens</source>
        <translation>二つの庭</translation>
    </message>
    <message>
        <source>The gate is a long way round. The right apple is a short cut.</source>
        <translation>門は遠回りです。リンゴをうまく選べば近道になります。</translation>
    </message>
    <message>
        <source>Jailbird</source>
        <translation>脱獄</translation>
    </message>
    <message>
        <source>The key sets the apple free, and off it flies.</source>
        <translation>鍵でリンゴが自由になり、飛んでいきます。</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>鏡の国</translation>
    </message>
    <message>
        <source>Your ends change places, and after a bad apple so do your keys.</source>
        <translation>頭と尾が入れ替わり、毒リンゴのあとはキーも入れ替わります。</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>飛び石</translation>
    </message>
    <message>
        <source>Jump from apple to apple, and your statues come in pieces.</source>
        <translation>リンゴからリンゴへ跳ぶと、石像はばらばらにできます。</translation>
    </message>
    <message>
        <source>Truce</source>
        <translation>休戦</translation>
    </message>
    <message>
        <source>Nobody can be hurt, but you can still be in each other’s way.</source>
        <translation>誰も傷つきませんが、邪魔をすることはできます。</translation>
    </message>
    <message>
        <source>Key Thief</source>
        <translation>鍵どろぼう</translation>
    </message>
    <message>
        <source>A lock opens for everyone. Let your rival fetch the key, and wait at the apple.</source>
        <translation>錠は誰に対しても開きます。鍵は相手に取らせて、リンゴのそばで待ちましょう。</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>渡り鳥</translation>
    </message>
    <message>
        <source>The apples fly across the edges, and you get faster with each one.</source>
        <translation>リンゴは端を越えて飛び、食べるたびに速くなります。</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>廃墟</translation>
    </message>
    <message>
        <source>The stone crumbles, but the new walls stay.</source>
        <translation>石は崩れますが、新しい壁は残ります。</translation>
    </message>
    <message>
        <source>Mirror Match</source>
        <translation>ミラーマッチ</translation>
    </message>
    <message>
        <source>Neither of you stays where the other expects. Be the first to the goal.</source>
        <translation>どちらも相手の思った場所にはいません。先に目標に着きましょう。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部入り</translation>
    </message>
    <message>
        <source>Six twists at once. Take them one at a time.</source>
        <translation>6つの追加ルールが同時に。一つずつ片づけましょう。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Four gates lead out, and in again on the other side.</source>
        <translation>4つの門から出ると、反対側から戻ってきます。</translation>
    </message>
    <message>
        <source>Canal</source>
        <translation>運河</translation>
    </message>
    <message>
        <source>Two long banks, and edges that wrap.</source>
        <translation>2本の長い岸があり、端はつながっています。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>風車小屋</translation>
    </message>
    <message>
        <source>Four blades, with a crossing in the middle.</source>
        <translation>4枚の羽根と、中央の交差点。</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>側線</translation>
    </message>
    <message>
        <source>Short tracks side by side. Keep one free for the way back.</source>
        <translation>短い線路が並んでいます。帰り道を一本空けておきましょう。</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>屋敷</translation>
    </message>
    <message>
        <source>Six rooms with wide doors, and a secret passage.</source>
        <translation>広い扉のある6つの部屋と、秘密の通路。</translation>
    </message>
    <message>
        <source>-g takes several modes only with --ladder</source>
        <translation>-g に複数のモードを指定できるのは --ladder のときだけです</translation>
    </message>
    <message>
        <source>a game is either the official program’s or the ladder’s</source>
        <translation>ゲームは公式プログラムのものかラダーのもののどちらかです</translation>
    </message>
    <message>
        <source>put your token for the live arena into the variable %1; the manual says how to get one</source>
        <translation>本番アリーナのトークンを変数 %1 に入れてください。入手方法はマニュアルにあります</translation>
    </message>
    <message>
        <source>give the snake to tune with --cmd, as the first seat</source>
        <translation>チューニングするヘビを --cmd で最初の席として指定してください</translation>
    </message>
    <message>
        <source>give one snake to tune, and any rivals after --against</source>
        <translation>チューニングするヘビを 1 匹指定し、相手は --against の後に指定してください</translation>
    </message>
    <message>
        <source>An earlier tuning was moved to %1.</source>
        <translation>以前のチューニングは %1 に移動しました。</translation>
    </message>
    <message>
        <source>--resume %1, with the same --cmd, goes on from here</source>
        <translation>同じ --cmd と --resume %1 でここから続けられます</translation>
    </message>
    <message>
        <source>This command tests the gain in new games:</source>
        <translation>次のコマンドで、新しいゲームを使って向上を確かめられます:</translation>
    </message>
    <message>
        <source>The ladder has no round robin and no gauntlet.</source>
        <translation>ラダーには総当たりもガントレットもありません。</translation>
    </message>
    <message>
        <source>Games that were stopped once the snake under test was out: %1.</source>
        <translation>対象のヘビが脱落した時点で止めたゲーム: %1。</translation>
    </message>
    <message>
        <source>%1 has an accuracy of %2 %, and a move costs it %3 points on average, over %4 judged {move|moves}.</source>
        <translation>%1 の正確さは %2 % で、1 手あたりの損失は平均 %3 ポイントです（評価した手: %4）。</translation>
    </message>
    <message>
        <source>it is among the files that are read; choose a name outside their folder</source>
        <translation>読み込むファイルの 1 つです。そのフォルダーの外の名前を選んでください</translation>
    </message>
    <message>
        <source>no file has a game %1</source>
        <translation>ゲーム %1 を持つファイルがありません</translation>
    </message>
    <message>
        <source>Rows: %1. Games: %2.</source>
        <translation>行: %1。ゲーム: %2。</translation>
    </message>
    <message>
        <source>“%1” is not a parameter such as food=1.0:0..5, which is NAME=START:LOW..HIGH</source>
        <translation>「%1」は food=1.0:0..5 のようなパラメーター（NAME=START:LOW..HIGH）ではありません</translation>
    </message>
    <message>
        <source>a parameter cannot be called %1, since the snake gets its port by that name</source>
        <translation>ヘビはその名前でポートを受け取るため、パラメーターを %1 という名前にはできません</translation>
    </message>
    <message>
        <source>in “%1”, LOW must be below HIGH, START between them, and none beyond ±1e15</source>
        <translation>「%1」では LOW が HIGH より小さく、START がその間にあり、どれも ±1e15 以内でなければなりません</translation>
    </message>
    <message>
        <source>give 1 to %1 parameters, such as food=1.0:0..5</source>
        <translation>food=1.0:0..5 のようなパラメーターを 1〜%1 個指定してください</translation>
    </message>
    <message>
        <source>there are two parameters called %1</source>
        <translation>%1 という名前のパラメーターが 2 つあります</translation>
    </message>
    <message>
        <source>its run has too many modes</source>
        <translation>実行のモードが多すぎます</translation>
    </message>
    <message>
        <source>“%1” is not a number within its range</source>
        <translation>「%1」は範囲内の数ではありません</translation>
    </message>
    <message>
        <source>it was saved by a later release of Snakelab</source>
        <translation>より新しい Snakelab で保存されています</translation>
    </message>
    <message>
        <source>a step does not have one value for each parameter</source>
        <translation>パラメーターごとに値が 1 つないステップがあります</translation>
    </message>
    <message>
        <source>there is no saved tuning in it</source>
        <translation>保存されたチューニングがありません</translation>
    </message>
    <message>
        <source>The first seat must be a snake that Snakelab starts with a command.</source>
        <translation>最初の席は Snakelab がコマンドで起動するヘビでなければなりません。</translation>
    </message>
    <message>
        <source>The command has “%1”, which is no parameter, and lacks “%2”.</source>
        <translation>コマンドの「%1」はパラメーターではなく、「%2」がありません。</translation>
    </message>
    <message>
        <source>A tuning takes at most %1 rivals.</source>
        <translation>チューニングの相手は最大 %1 匹です。</translation>
    </message>
    <message>
        <source>Games: %1 of %2. The values have not been checked yet.</source>
        <translation>ゲーム: %1 / %2。値はまだ検証されていません。</translation>
    </message>
    <message>
        <source>Games: %1. In the last %2, the tuned values proved better than the first ones.</source>
        <translation>ゲーム: %1。最後の %2 ゲームで、調整後の値が最初の値より良いと確かめられました。</translation>
    </message>
    <message>
        <source>Games: %1. The last %2 did not prove that the tuned values are better than the first ones.</source>
        <translation>ゲーム: %1。最後の %2 ゲームでは、調整後の値が最初の値より良いとは示されませんでした。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>最初の値</translation>
    </message>
    <message>
        <source>Tuned value</source>
        <translation>調整後の値</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>the server did not accept the token (HTTP %1); it may be mistyped or revoked</source>
        <translation>サーバーがトークンを受け付けませんでした（HTTP %1）。入力の誤りか、失効している可能性があります</translation>
    </message>
    <message>
        <source>the server sent the request on to another address, which is not given the token</source>
        <translation>サーバーがリクエストを別のアドレスに転送しました。そこにはトークンを渡しません</translation>
    </message>
    <message>
        <source>the server’s answer broke off</source>
        <translation>サーバーの応答が途中で切れました</translation>
    </message>
    <message>
        <source>the server cannot be reached: %1</source>
        <translation>サーバーに接続できません: %1</translation>
    </message>
    <message>
        <source>that is not a token, which is one word of 64 letters and digits</source>
        <translation>トークンではありません。トークンは 64 文字の英数字です</translation>
    </message>
    <message>
        <source>with http:// others could read the token on its way, so give an address with https://</source>
        <translation>http:// では途中でトークンを読まれるおそれがあります。https:// のアドレスを指定してください</translation>
    </message>
    <message>
        <source>it failed on the server</source>
        <translation>サーバー上で失敗しました</translation>
    </message>
    <message>
        <source>it is not over yet</source>
        <translation>まだ終わっていません</translation>
    </message>
    <message>
        <source>the server’s answer is not one of the live arena</source>
        <translation>サーバーの応答が本番アリーナのものではありません</translation>
    </message>
    <message>
        <source>this account has no snakes</source>
        <translation>このアカウントにはヘビがいません</translation>
    </message>
    <message>
        <source>none of your snakes is called “%1”; there are %2</source>
        <translation>「%1」という名前の自分のヘビはいません。いるのは %2 です</translation>
    </message>
    <message>
        <source>it is saved, but which snake is yours could not be told</source>
        <translation>保存しましたが、どれが自分のヘビかは判別できませんでした</translation>
    </message>
    <message>
        <source>it has been archived, so the server has no frames of it</source>
        <translation>アーカイブ済みのため、サーバーにフレームがありません</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>ゲーム %1: %2</translation>
    </message>
    <message>
        <source>New games: %1. Already there: %2.</source>
        <translation>新しいゲーム: %1。取得済み: %2。</translation>
    </message>
    <message>
        <source>Failed, archived or not over: %1.</source>
        <translation>失敗、アーカイブ済み、または未終了: %1。</translation>
    </message>
    <message>
        <source>Some games are still missing. Fetching again goes on with them.</source>
        <translation>まだ足りないゲームがあります。もう一度取得すると続きから進みます。</translation>
    </message>
    <message>
        <source>%1 does not search, so it takes no budget; hunter and champion do</source>
        <translation>%1 は探索しないので予算を指定できません。指定できるのは hunter と champion です</translation>
    </message>
    <message>
        <source>a budget is a number of nodes from 1 to %1, not “%2”</source>
        <translation>予算は 1〜%1 のノード数です。「%2」ではありません</translation>
    </message>
    <message>
        <source>a bot in a room cannot have a budget</source>
        <translation>ルームのボットには予算を指定できません</translation>
    </message>
    <message>
        <source>it has none of these tests, so no regression could show; a test is known by its path</source>
        <translation>これらのテストが 1 つも含まれていないため、退行を検出できません。テストはパスで識別されます</translation>
    </message>
    <message>
        <source>the name must end in .snake, .jsonl, .csv or .png, or in .html for a web page</source>
        <translation>名前は .snake、.jsonl、.csv、.png、またはウェブページなら .html で終わる必要があります</translation>
    </message>
    <message>
        <source>--first and --last apply to .html only.</source>
        <translation>--first と --last は .html にだけ適用されます。</translation>
    </message>
    <message>
        <source>--layer applies to .png and .html only.</source>
        <translation>--layer は .png と .html にだけ適用されます。</translation>
    </message>
    <message>
        <source>that is the name of a game; choose one that ends in .jsonl</source>
        <translation>それはゲームの名前です。.jsonl で終わる名前を選んでください</translation>
    </message>
    <message>
        <source>%1 Answers that the snake failed at, which may have misled the search: %2.</source>
        <translation>%1 探索を誤らせたおそれのある、ヘビの応答の失敗: %2。</translation>
    </message>
    <message>
        <source>the web page is cut off</source>
        <translation>ウェブページが途中で切れています</translation>
    </message>
    <message>
        <source>gliding snakes</source>
        <translation>なめらかな動き</translation>
    </message>
    <message>
        <source>a web page shows at most %1 things on a board, and turn %2 has more</source>
        <translation>ウェブページが盤上に表示できるのは %1 個までですが、ターン %2 にはそれより多くあります</translation>
    </message>
    <message>
        <source>the web page would be larger than %1 MB; export fewer turns or layers</source>
        <translation>ウェブページが %1 MB を超えます。ターンかレイヤーを減らしてください</translation>
    </message>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which was not found; install it, for example with “sudo apt install ffmpeg”, or export a GIF</source>
        <translation>動画には ffmpeg が必要ですが、見つかりません。「sudo apt install ffmpeg」などでインストールするか、GIF を書き出してください</translation>
    </message>
    <message>
        <source>the video does not fit into %1 bytes; allow more, or export fewer turns</source>
        <translation>動画が %1 バイトに収まりません。上限を増やすか、ターンを減らしてください</translation>
    </message>
    <message>
        <source>a web page shows at most %1 turns, and these are %2; choose a first and a last turn, as with --first %3</source>
        <translation>ウェブページに表示できるのは %1 ターンまでですが、%2 ターンあります。--first %3 のように最初と最後のターンを選んでください</translation>
    </message>
    <message>
        <source>this build has no window and draws no pictures; snakelab --help lists its commands</source>
        <translation>このビルドにはウィンドウがなく、画像も描きません。コマンドは snakelab --help で一覧できます</translation>
    </message>
</context>
<context>
    <name>snakelab::Timeline</name>
    <message>
        <source>Turns a second</source>
        <translation>1秒あたりのターン数</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source> /s</source>
        <translation> /秒</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生／一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>One Turn &amp;Back</source>
        <translation>1ターン戻る(&amp;B)</translation>
    </message>
    <message>
        <source>One Turn &amp;Forward</source>
        <translation>1ターン進む(&amp;F)</translation>
    </message>
    <message>
        <source>First Turn</source>
        <translation>最初のターン</translation>
    </message>
    <message>
        <source>Last Turn</source>
        <translation>最後のターン</translation>
    </message>
    <message>
        <source>Before the Previous Elimination</source>
        <translation>前の脱落の直前へ</translation>
    </message>
    <message>
        <source>Before the Next Elimination</source>
        <translation>次の脱落の直前へ</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>Show the Whole Game</source>
        <translation>ゲーム全体を表示</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Select from Here</source>
        <translation>ここから選択</translation>
    </message>
    <message>
        <source>Select up to Here</source>
        <translation>ここまで選択</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>%1 to %2 selected</source>
        <translation>%1～%2を選択中</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>グラフ(&amp;C)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>snakelab::TrafficPanel</name>
    <message>
        <source>Request and reply</source>
        <translation>リクエストと応答</translation>
    </message>
    <message>
        <source>no move is recorded</source>
        <translation>手の記録なし</translation>
    </message>
    <message>
        <source>%1, after %2 ms</source>
        <translation>%1（%2 ms 後）</translation>
    </message>
    <message>
        <source>%1 is out, and is sent nothing.</source>
        <translation>%1は脱落しているため、何も送信されません。</translation>
    </message>
    <message>
        <source>No reply body is recorded.</source>
        <translation>応答の本文は記録されていません。</translation>
    </message>
    <message>
        <source>Reply:</source>
        <translation>応答：</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>出力：</translation>
    </message>
    <message>
        <source>Whose reply is shown</source>
        <translation>表示する応答</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>%1 on turn %2: %3</source>
        <translation>ターン%2の%1：%3</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>記録どおり</translation>
    </message>
    <message>
        <source>Asked again: %1</source>
        <translation>再質問：%1</translation>
    </message>
</context>
<context>
    <name>snakelab::TuningForm</name>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Further arguments</source>
        <translation>追加の引数</translation>
    </message>
    <message>
        <source>The first seat is tuned, and further seats are its rivals. It gets each NAME=START:LOW..HIGH in its environment, and in place of {NAME} in its command and in the further arguments.</source>
        <translation>最初の席をチューニングし、ほかの席はその相手になります。各 NAME=START:LOW..HIGH は、環境変数と、コマンドや追加の引数の {NAME} の位置で渡されます。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>チューニング</translation>
    </message>
</context>
<context>
    <name>snakelab::TuningWindow</name>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Copy the Command to Compare</source>
        <translation>比較用のコマンドをコピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>開けませんでした：%1</translation>
    </message>
    <message>
        <source>The snake’s command, with any {NAME} that it had:</source>
        <translation>ヘビのコマンド（{NAME} があればそれも含めて）:</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Folder for the Tuning</source>
        <translation>チューニングのフォルダー</translation>
    </message>
    <message>
        <source>The tuning is saved in %1.</source>
        <translation>チューニングは %1 に保存されています。</translation>
    </message>
    <message>
        <source>Tune as Long Again</source>
        <translation>同じ長さだけ続ける</translation>
    </message>
</context>
<context>
    <name>snakelab::ViewMenu</name>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>検討(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>デバッグ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Workbench</source>
        <translation>ワークベンチ(&amp;W)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;CD</source>
        <translation>LCD(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>The language changes when Snakelab is next started.</source>
        <translation>言語は Snakelab の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（AI 翻訳）</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>言語(&amp;A)</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>座標(&amp;C)</translation>
    </message>
    <message>
        <source>D&amp;irection Pad</source>
        <translation>方向パッド(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>レベルエディター(&amp;E)</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>パズル(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>snakelab::Workbench</name>
    <message>
        <source>Workbench</source>
        <translation>ワークベンチ</translation>
    </message>
    <message>
        <source>Ask About This &amp;Position</source>
        <translation>この局面について質問(&amp;P)</translation>
    </message>
    <message>
        <source>Ask About the Whole &amp;Game</source>
        <translation>ゲーム全体について質問(&amp;G)</translation>
    </message>
    <message>
        <source>Ask This Position</source>
        <translation>この局面を質問</translation>
    </message>
    <message>
        <source>Ask Whole Game</source>
        <translation>全体を質問</translation>
    </message>
    <message>
        <source>Wait Without &amp;Timeout</source>
        <translation>タイムアウトなしで待機(&amp;T)</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>名簿</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>&amp;Roster</source>
        <translation>名簿(&amp;R)</translation>
    </message>
    <message>
        <source>Tra&amp;ffic</source>
        <translation>通信(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save Position as Test…</source>
        <translation>局面をテストとして保存(&amp;S)…</translation>
    </message>
    <message>
        <source>R&amp;un Position Tests</source>
        <translation>局面テストを実行(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Challenges…</source>
        <translation>チャレンジ(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Arena…</source>
        <translation>アリーナ(&amp;A)…</translation>
    </message>
    <message>
        <source>R&amp;estart Snake and Test</source>
        <translation>ヘビを再起動してテスト(&amp;E)</translation>
    </message>
    <message>
        <source>Co&amp;mpare Two Versions…</source>
        <translation>2つの版を比較(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Next Loss</source>
        <translation>次の敗戦(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Loss</source>
        <translation>前の敗戦(&amp;V)</translation>
    </message>
    <message>
        <source>Tune Va&amp;lues…</source>
        <translation>値をチューニング(&amp;L)…</translation>
    </message>
    <message>
        <source>Fetc&amp;h My Games…</source>
        <translation>自分のゲームを取得(&amp;H)…</translation>
    </message>
    <message>
        <source>Export Training &amp;Data…</source>
        <translation>学習データを書き出す(&amp;D)…</translation>
    </message>
</context>
</TS>
