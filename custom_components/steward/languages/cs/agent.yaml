# Model-written.
replies:
  and: '{first} a {last}'
  done: Hotovo.
  failed: Bohužel se to nepodařilo.
  no_intent: Promiňte, nerozumím.
  missing: Nemohu najít asistenta, kterému takové požadavky předávám. Zkontrolujte nastavení Stewardu.
  down: Model teď neodpovídá. Jednoduché příkazy fungují dál.
  slow: Model odpovídal příliš dlouho. Jednoduché příkazy fungují dál.
  too_long: Zpráva je příliš dlouhá. Limit je {limit} znaků.
  taught: 'Naučili jste mě: {lesson}'
  more_lessons: Další najdete v seznamu paměti.
  lesson_needs_model: 'Nic se nestalo, protože jste mě naučili toto a nemám model, který by to posoudil: {lesson}'
  cannot_tell: 'Stav neznám: {names}.'
  cannot_see: '{count} z nich nevidím, odpověď je tedy neúplná.'
  of_the_rest: 'U ostatních: {reply}'
