# Model-written.
replies:
  and: '{first} ja {last}'
  done: Tehty.
  failed: Valitettavasti se ei onnistunut.
  no_intent: Anteeksi, en ymmärtänyt.
  missing: En löydä avustajaa, jolle välitän tällaiset pyynnöt. Tarkista Stewardin asetukset.
  down: Malli ei vastaa juuri nyt. Yksinkertaiset komennot toimivat yhä.
  slow: Mallin vastaus kesti liian kauan. Yksinkertaiset komennot toimivat yhä.
  too_long: Viesti on liian pitkä. Raja on {limit} merkkiä.
  taught: 'Minulle on opetettu: {lesson}'
  more_lessons: Muistilistassa on lisää.
  lesson_needs_model: 'En tehnyt mitään, koska minulle on opetettu tämä eikä minulla ole mallia sitä arvioimaan: {lesson}'
  cannot_tell: 'En tiedä näiden tilaa: {names}.'
  cannot_see: Niistä {count} ei näy minulle, joten vastaus on vajaa.
  of_the_rest: 'Muiden osalta: {reply}'
