# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: đèn, bóng đèn, bóng điện, đèn điện, đèn chùm, đèn ngủ, đèn rọi, đèn tuýp, ánh sáng, chiếu sáng, led
  fan: quạt, quạt trần, quạt máy, quạt hút, thông gió, hút mùi, máy lọc không khí
  climate: điều hòa, máy lạnh, máy sưởi, lò sưởi, sưởi, bộ điều nhiệt, bơm nhiệt
  water_heater: bình nóng lạnh, nóng lạnh, máy nước nóng, bình nước nóng, nước nóng
  media_player: máy nghe nhạc, đầu phát, dàn âm thanh, cái đài, radio, loa thanh, amply
  media_player.speaker: loa
  media_player.tv: tv, tivi, ti vi, vô tuyến, máy chiếu
  cover.blind cover.shade cover.shutter: rèm cuốn, mành, mành cửa, rèm sáo, cửa chớp, cửa cuốn
  cover.curtain: rèm, rèm cửa, màn cửa
  cover.garage binary_sensor.garage_door: cửa gara, cửa ga ra, cửa nhà xe, cửa cuốn
  cover.door binary_sensor.door: cửa, cửa chính, cửa ra vào, cánh cửa
  cover.window binary_sensor.window: cửa sổ, giếng trời
  lock: khóa, ổ khóa, khóa cửa, chốt cửa
  switch.outlet: ổ cắm, ổ điện, phích cắm
  vacuum: máy hút bụi, robot hút bụi, rô bốt, robot, roomba
  lawn_mower: máy cắt cỏ, robot cắt cỏ
  valve: van nước, van khóa, cái van, vòi nước, khóa nước
  todo: danh sách, việc cần làm, công việc, việc nhà
  calendar: lịch, lịch trình, thời gian biểu
  weather: thời tiết, dự báo
  alarm_control_panel: báo động, chống trộm, hệ thống an ninh
  sensor.temperature: nhiệt độ, nhiệt kế
  sensor.humidity: độ ẩm, ẩm kế
  sensor.carbon_dioxide: co2, khí cacbonic
  sensor.battery binary_sensor.battery: pin, ắc quy
  sensor.power: công suất
  binary_sensor.moisture: rò rỉ, rò nước, ngập, tràn nước
  ~irrigation: vòi tưới, hệ thống tưới, béc tưới, vòi phun, tưới nhỏ giọt
  ~laundry: máy giặt, máy sấy
  ~dishes: máy rửa bát, máy rửa chén
  ~coffee: cà phê, cafe, máy pha cà phê, espresso
  ~kettle: ấm đun nước, ấm siêu tốc, bình siêu tốc, ấm điện
  ~cooking: lò nướng, bếp từ, bếp ga, bếp điện, lò vi sóng, nồi cơm
  ~fridge: tủ lạnh, tủ đông, ngăn đá
  ~car: ô tô, xe hơi, xe điện, xe, trạm sạc
  ~solar: điện mặt trời, pin mặt trời, năng lượng mặt trời, biến tần, inverter
  ~network: router, wifi, internet, modem, cục phát, mạng internet, mất mạng
  ~waste: rác, thùng rác, tái chế
  ~mail: hộp thư, hòm thư, bưu kiện, gói hàng
  ~outdoors: ngoài trời, bên ngoài, ngoài sân, sân vườn, sân sau, vườn, sân thượng, hiên nhà
hints:
  light: tối quá, tối thui, tối om, hơi tối, tối hơn, sáng quá, sáng hơn, sáng lên, độ sáng, mờ đi, dịu bớt, chói mắt, chói quá, không thấy gì
  cover: nắng quá, ánh nắng, nắng chiếu, che nắng, chói mắt, riêng tư, kéo lên, kéo xuống, hạ xuống
  climate sensor.temperature: lạnh, rét, nóng, nóng nực, oi bức, ấm hơn, ấm lên, mát hơn, làm mát, lạnh cóng, đổ mồ hôi, bao nhiêu độ, mấy độ, độ c, nhiệt độ
  fan: ngột ngạt, bí quá, bí bách, thoáng, không khí, nóng, có mùi, mùi hôi, hơi nước, thông gió
  humidifier sensor.humidity: ẩm ướt, ẩm quá, nồm, khô quá, hanh khô, nấm mốc, ẩm mốc, hút ẩm, tạo ẩm, độ ẩm
  media_player: nhạc, bài hát, bản nhạc, to lên, to hơn, to quá, lớn hơn, nhỏ lại, nhỏ hơn, bé lại, âm lượng, nghe, podcast, đang phát, phát tiếp, tua lại, âm thanh, tiếng, ồn quá, danh sách phát
  media_player.tv: xem phim, phim, kênh, tập tiếp, chương trình
  lock: khóa, mở khóa, đã khóa, chưa khóa, chốt, cửa, cho vào
  alarm_control_panel: an ninh, bật báo động, tắt báo động, chế độ bảo vệ
  vacuum: dọn dẹp, dọn nhà, hút bụi, bụi, bẩn quá, dơ quá, vụn bánh, lau nhà, lau sàn, quét, về sạc, bừa bộn
  lawn_mower: cắt cỏ, bãi cỏ, thảm cỏ
  valve ~irrigation: tưới, tưới cây, tưới nước, nước, bãi cỏ, cây cối, chậu hoa
  water_heater: đi tắm, muốn tắm, tắm nước nóng, vòi sen, ngâm bồn
  weather: trời mưa, có mưa, mưa không, áo mưa, mang ô, mang dù, tuyết, trời nắng, gió to, có gió, có bão, giông, áo khoác, ngoài trời, nhiều mây, sương giá
  calendar: cuộc hẹn, lịch hẹn, có hẹn, cuộc họp, sự kiện, kế hoạch, có bận, có rảnh, sinh nhật, đến thăm, hôm nay, tối nay, ngày mai, tuần, cuối tuần
  todo: cần mua, phải mua, mua sắm, mua gì, mua thêm, đi chợ, siêu thị, nhắc tôi, nhắc mình
  person device_tracker: ai, ở đâu, có ai, mọi người, không ai, ở nhà, về chưa, về nhà
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: có ai, có người, chuyển động, không có ai, phòng trống
  binary_sensor.moisture: ướt, rỉ nước, chảy nước, bị dột, ngập, nước
  binary_sensor.smoke: có cháy, bị cháy, báo cháy, hỏa hoạn, khói, mùi khét
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: không khí, ngột ngạt, chất lượng không khí, ô nhiễm, bụi mịn, thông gió
  sensor.power sensor.energy: điện năng, tiêu thụ, tốn điện, dùng điện, xài điện, số điện, bao nhiêu điện, ký điện, oát, kwh
  sensor.battery: sạc, đang sạc, sạc đầy
  sensor.illuminance: độ sáng, cường độ sáng, lux
  sensor.moisture: độ ẩm đất, đất khô, chậu cây
  sensor.monetary: chi phí, giá điện, tiền điện, bao nhiêu tiền
  sun: mặt trời mọc, mặt trời lặn, bình minh, hoàng hôn
  ~laundry: giặt, giặt đồ, quần áo, sấy đồ
  ~dishes: rửa bát, rửa chén, bát đĩa, chén bát
  ~coffee: pha cà phê, cafein
  ~kettle: pha trà, uống trà, đun nước, nấu nước, nước sôi
  ~cooking: nướng, nấu ăn, nấu cơm, làm nóng lò
  ~car: lái xe, quãng đường, đi được bao xa
states:
  'on': đang bật, còn bật, đang chạy, đang sáng, đang mở, chưa tắt
  open: đang mở, còn mở, mở hé, chưa đóng
  closed: đã đóng, đang đóng, đóng kín, đóng chưa
  unavailable: mất kết nối, ngoại tuyến, không khả dụng, offline
  wet: ướt, rò rỉ
  low: yếu, sắp hết, hết pin, pin thấp
grammar:
  asks counts: nào, cái nào, những gì, có gì, có ai, chỗ nào, bao nhiêu cái, mấy cái, ai, cái gì đang bật, cái gì đang mở, đang phát gì
  counts: tất cả, toàn bộ, hết, mọi, mọi thứ, mọi người, khắp nơi, cả nhà
  asks: có phải, phải không, chưa, gì, bao nhiêu, thế nào, ra sao, khi nào, mấy giờ, ở đâu, kiểm tra, trạng thái
  other: và, hoặc, nhưng, thì, cái, các, những, một, này, kia, trong, cũng, đang, sẽ, rồi, nữa, rất, được, hãy, giúp, giùm, nhé, bây giờ, vui lòng, làm ơn
