# Model-written.
replies:
  question: 'Şunu yapayım mı: {actions}?'
  unlock: '{name} kilidini açmak'
  disarm: '{name} alarmını devre dışı bırakmak'
  open: '{name} açmak'
  open_during_leak: su kaçağına rağmen {name} açmak
  unseen: bir kapıyı açabilecek {name} sahnesini çalıştırmak
  other: '{name} çalıştırmak'
  anyway: yine de devam etmek
  remember: “{lesson}” bilgisini kaydetmek
  later: saat {time} için {action}
  part_of: '{name} içindeki bir cihaz'
  others: '{count} tane daha'
  cancelled: Tamam, dokunmuyorum.
  expired: Üzerinden çok zaman geçti, bir şey yapmadım. Lütfen yeniden isteyin.
  failed: 'Başarısız oldu: {names}.'
  not_allowed: 'Bunu sizin için kontrol etme iznim yok: {names}.'
  do_not_touch: 'Atladım: {names}. Adını söylemeniz gerekir.'
  not_by_area: 'Atladım: {names}. Kilitleri ve kapıları adıyla isteyin.'
  nobody_to_ask: 'Atladım: {names}. Bunun için konuşmada bir kişinin onayı gerekir.'
words:
  'yes': [evet, tamam, olur, onaylıyorum, yap]
  'no': [hayır, iptal, vazgeç, yapma]
  polite: [lütfen, teşekkürler]
