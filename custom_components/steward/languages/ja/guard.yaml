# Model-written.
replies:
  question: '{actions}を行いますか？'
  unlock: '{name}の解錠'
  disarm: '{name}の警戒解除'
  open: '{name}の開放'
  open_during_leak: 水漏れ検知中の{name}の開放
  unseen: ドアが開く可能性のある{name}の実行
  other: '{name}の操作'
  anyway: この操作
  remember: 「{lesson}」の記憶
  later: '{time}に{action}'
  part_of: '{name}内の機器'
  others: ほか{count}件
  cancelled: わかりました。そのままにします。
  expired: 時間が経ちすぎたため、何もしていません。もう一度お申し付けください。
  failed: '{names}の操作に失敗しました。'
  not_allowed: '{names}を操作する権限がありません。'
  do_not_touch: '{names}は操作していません。名前で指定してください。'
  not_by_area: '{names}は操作していません。鍵やドアは名前で指定してください。'
  nobody_to_ask: '{names}は操作していません。会話での本人の確認が必要です。'
words:
  'yes': [はい, うん, お願いします, お願い, はいお願いします]
  'no': [いいえ, キャンセル, やめて]
  polite: [ありがとう]
