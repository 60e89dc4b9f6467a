# Model-written.
replies:
  and: '{first} ve {last}'
  done: Tamamlandı.
  failed: Üzgünüm, olmadı.
  no_intent: Üzgünüm, anlamadım.
  missing: Bu tür istekleri ilettiğim asistanı bulamıyorum. Steward ayarlarını kontrol edin.
  down: Model şu anda yanıt vermiyor. Basit komutlar çalışıyor.
  slow: Model çok geç yanıt verdi. Basit komutlar çalışıyor.
  too_long: Mesaj çok uzun. Sınır {limit} karakter.
  taught: 'Bana şu öğretildi: {lesson}'
  more_lessons: Devamı hafıza listesinde.
  lesson_needs_model: 'Bir şey yapmadım, çünkü bana şu öğretildi ve bunu değerlendirecek bir modelim yok: {lesson}'
  cannot_tell: 'Durumunu bilemiyorum: {names}.'
  cannot_see: Bunlardan {count} tanesini göremiyorum, bu yüzden yanıtım eksik.
  of_the_rest: 'Diğerleri için: {reply}'
