names:
  light: 電気, 照明, ライト, 明かり, ランプ
  fan: 扇風機, 換気扇, ファン, 空気清浄機
  climate: エアコン, 暖房, 冷房, ヒーター, サーモスタット
  water_heater: 給湯器
  media_player: ラジオ, プレーヤー
  media_player.speaker: スピーカー
  media_player.tv: テレビ
  cover.blind cover.shade cover.shutter: ブラインド, シャッター
  cover.curtain: カーテン
  cover.garage binary_sensor.garage_door: ガレージのドア
  cover.door binary_sensor.door: ドア, 扉
  cover.window binary_sensor.window: 窓
  lock: 鍵, 錠, ロック
  switch.outlet: コンセント, プラグ
  vacuum: 掃除機, ルンバ
  lawn_mower: 芝刈り機
  valve: バルブ, 蛇口
  todo: リスト, タスク
  calendar: カレンダー
  weather: 天気, 予報
  alarm_control_panel: 警報, アラーム
  sensor.temperature: 温度, 室温, 気温
  sensor.humidity: 湿度
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: 電池, バッテリー
  binary_sensor.moisture: 水漏れ, 漏水
  ~irrigation: スプリンクラー, 散水
  ~laundry: 洗濯機, 乾燥機
  ~dishes: 食洗機
  ~coffee: コーヒー
  ~car: 自動車
  ~outdoors: 屋外, 外, 庭
hints:
  light: 暗, 明る, まぶしい
  cover: 日差し, まぶしい
  climate sensor.temperature: 寒, 暑, 暖か, 涼し, 何度, 温度
  fan: 換気, 蒸し
  humidifier sensor.humidity: 乾燥, 湿気, 加湿
  media_player: 音楽, 音量, 曲, 音, 再生, うるさい
  media_player.tv: 映画, チャンネル
  lock: 施錠, 解錠, 戸締
  vacuum: 掃除, 汚
  lawn_mower: 芝刈
  valve ~irrigation: 水やり, 水をまい, 芝生
  weather: 雨, 傘, 雪, 外
  calendar: 予定, 今日, 明日
  todo: 買
  person device_tracker: 誰, どこ
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: 誰か, 人感
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: 空気
  sensor.power sensor.energy: 電気代, 消費電力, 使用量
  ~laundry: 洗濯
states:
  'on': ついて, 点いて
  'off': 消えて
  open: 開いて
  closed: 閉まって
  locked: かかって
grammar:
  asks counts: どれ, どの, いくつ, 何か, 誰
  counts: 全部, すべて, 全て
  asks: ですか, ますか, 教えて, いる
  other: の, を, は, が, に, で, と, て, して, ください, つけて, 消して
