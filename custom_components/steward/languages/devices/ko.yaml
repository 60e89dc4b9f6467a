names:
  light: 불, 조명, 전등, 램프
  fan: 선풍기, 환풍기, 공기청정기
  climate: 에어컨, 난방, 보일러, 온도조절기
  media_player.speaker: 스피커
  media_player.tv: 티비, tv, 텔레비전
  cover.blind cover.shade cover.shutter: 블라인드
  cover.curtain: 커튼
  cover.door binary_sensor.door: 문
  cover.window binary_sensor.window: 창문
  lock: 도어락
  switch.outlet: 콘센트
  vacuum: 청소기
  todo: 목록
  calendar: 일정, 달력
  weather: 날씨
  sensor.temperature: 온도
  sensor.humidity: 습도
  sensor.battery binary_sensor.battery: 배터리
  binary_sensor.moisture: 누수
  ~laundry: 세탁기, 건조기
hints:
  light: 어두워, 밝게, 어둡게
  climate sensor.temperature: 추워, 더워, 따뜻, 시원, 온도
  humidifier sensor.humidity: 건조, 습해
  media_player: 음악, 노래, 소리, 볼륨
  lock: 잠가, 잠겨
  vacuum: 청소
  weather: 우산, 비가, 밖에
  person device_tracker: 누가, 어디
  sensor.power sensor.energy: 전기, 전력
  ~laundry: 빨래
states:
  'on': 켜져, 켜진
  'off': 꺼져
  open: 열려, 열린
  closed: 닫혀
  locked: 잠겨
grammar:
  asks counts: 어떤, 몇 개, 누가
  counts: 모든, 모두, 전부
