# Model-written.
replies:
  high: '{name}: {value}, {bound} üzerinde'
  low: '{name}: {value}, {bound} altında'
  silent: '{name} artık veri göndermiyor'
  unreadable: '{fact} (bilinen son değer; sensör şu anda okunamıyor)'
  more: ve {count} tane daha
  several: '{count} uyarı'
  title_critical: 'Kritik: {what}'
  title_error: 'Sorun: {what}'
  title_warning: 'Kontrol edin: {what}'
  title_reminder: 'Hatırlatma: {what}'
  title_cleared: 'Sona erdi: {what}'
  cleared: 'Uyarı sona erdi: {names}'
  state_smoke_on: duman algılandı
  state_carbon_monoxide_on: karbonmonoksit algılandı
  state_gas_on: gaz algılandı
  state_moisture_on: ıslak
  state_battery_on: pil zayıf
  button_acknowledge: Gördüm
  button_snooze: Ertele
  button_no_leak: Kaçak sensörü değil
  button_opt_out: İzlemeyi bırak
