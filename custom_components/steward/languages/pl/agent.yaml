# Model-written.
replies:
  and: '{first} i {last}'
  done: Gotowe.
  failed: Niestety, nie udało się.
  no_intent: Niestety, nie rozumiem.
  missing: Nie mogę znaleźć asystenta, któremu przekazuję takie prośby. Sprawdź ustawienia Stewarda.
  down: Model teraz nie odpowiada. Proste polecenia nadal działają.
  slow: Model odpowiadał zbyt długo. Proste polecenia nadal działają.
  too_long: Wiadomość jest za długa. Limit znaków to {limit}.
  taught: 'Nauczono mnie: {lesson}'
  more_lessons: Więcej jest na liście pamięci.
  lesson_needs_model: 'Nic nie zrobiono, bo nauczono mnie tego, a nie mam modelu, który to oceni: {lesson}'
  cannot_tell: 'Nie znam stanu: {names}.'
  cannot_see: Nie widzę {count} z nich, więc odpowiedź jest niepełna.
  of_the_rest: 'Co do pozostałych: {reply}'
