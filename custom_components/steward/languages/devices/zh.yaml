names:
  light: 灯, 燈, 照明
  fan: 风扇, 風扇, 吊扇, 电扇, 新风, 排气扇, 净化器
  climate: 空调, 空調, 冷氣, 暖气, 地暖, 温控
  water_heater: 热水器, 熱水器
  media_player: 播放器
  media_player.speaker: 音箱, 音响, 喇叭
  media_player.tv: 电视, 電視, 投影
  cover.blind cover.shade cover.shutter: 百叶, 卷帘, 捲簾
  cover.curtain: 窗帘, 窗簾
  cover.garage binary_sensor.garage_door: 车库门, 車庫門
  cover.door binary_sensor.door: 门, 門
  cover.window binary_sensor.window: 窗户, 窗戶, 窗
  lock: 锁, 鎖
  switch.outlet: 插座
  vacuum: 扫地机, 掃地機, 吸尘器
  lawn_mower: 割草机
  valve: 阀, 閥, 水龙头
  todo: 清单, 清單, 待办, 列表
  calendar: 日历, 日程, 行事曆
  weather: 天气, 天氣
  alarm_control_panel: 安防, 警报
  sensor.temperature: 温度, 溫度
  sensor.humidity: 湿度, 濕度
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: 电池, 電池, 电量, 電量
  binary_sensor.moisture: 漏水, 水浸
  ~irrigation: 灌溉, 喷灌, 洒水
  ~laundry: 洗衣机, 洗衣機, 烘干机
  ~dishes: 洗碗机
  ~coffee: 咖啡
  ~car: 汽车, 充电桩
  ~outdoors: 外面, 室外, 户外, 花园, 院子
hints:
  light: 暗, 亮, 黑
  cover: 太阳, 晒
  climate sensor.temperature: 冷, 热, 熱, 暖, 凉, 温度, 溫度, 几度
  fan: 闷, 悶, 通风
  humidifier sensor.humidity: 潮, 干燥, 加湿
  media_player: 音乐, 音樂, 歌, 声音, 音量, 大声, 小声
  media_player.tv: 电影, 频道
  vacuum: 打扫, 清扫, 扫地, 脏
  lawn_mower: 割草
  valve ~irrigation: 浇, 澆, 草坪
  weather: 下雨, 伞, 下雪, 刮风, 外面
  calendar: 安排, 会议, 今天, 明天
  todo: 买, 購物, 购物
  person device_tracker: 谁, 誰, 在家, 在哪
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: 有人
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: 空气, 空氣
  sensor.power sensor.energy: 用电, 耗电, 功率
  ~laundry: 衣服
states:
  'on': 开着, 開著, 亮着
  'off': 关着, 關著
  open: 开着, 開著, 没关
  closed: 关着, 关好
  locked: 锁好, 锁了, 上锁
grammar:
  asks counts: 哪些, 哪个, 几个, 几盏, 有没有, 谁
  counts: 所有, 全部, 都
  asks: 吗, 嗎, 多少, 是不是, 什么
  other: 的, 了, 把, 请, 我, 一下
