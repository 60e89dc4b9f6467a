# Model-written.
replies:
  and: '{first}と{last}'
  done: 完了しました。
  failed: すみません、うまくいきませんでした。
  no_intent: すみません、わかりませんでした。
  missing: この依頼を渡すアシスタントが見つかりません。Steward の設定を確認してください。
  down: モデルが応答していません。簡単な操作は使えます。
  slow: モデルの応答に時間がかかりすぎました。簡単な操作は使えます。
  too_long: メッセージが長すぎます。上限は{limit}文字です。
  taught: 次のように教わっています：{lesson}
  more_lessons: ほかにも記憶リストにあります。
  lesson_needs_model: 次のように教わっていますが、判断するモデルがないため何もしていません：{lesson}
  cannot_tell: '{names}の状態はわかりません。'
  cannot_see: '{count}件は確認できないため、回答は一部のみです。'
  of_the_rest: そのほかについて：{reply}
