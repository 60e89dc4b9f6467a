replies:
  noted: 'Anotado: {lesson}.'
  noted_mine: 'Anotado, solo para ti: {lesson}.'
  alias: '«{phrase}» significa {names}.'
  includes: '«{phrase}» incluye ahora {names}.'
  replaces: Eso sustituye a una lección anterior.
  withheld: Trata de un dispositivo que no está expuesto a Assist, así que todavía no puedo usarlo.
  recalled: 'Recuerdo esto: {lessons}'
  nothing: Todavía no me han enseñado nada.
  nothing_about: No recuerdo nada sobre eso.
  forgotten: 'Olvidado: {lesson}'
  no_last: No sé a qué lección te refieres. Di «olvida que» y luego sus palabras.
  which: 'Coinciden varias lecciones, así que no he olvidado ninguna: {lessons}'
  refused.not_saved: No he podido guardarlo. Comprueba que queda espacio en el disco.
  refused.full: No he podido guardarlo. Mi memoria admite como máximo {limit} lecciones.
  refused.too_long: Es demasiado largo para una lección. El límite es de {limit} caracteres.
  refused.read_only: Tu cuenta es de solo lectura y no puede cambiar mi memoria.
  refused.no_user: No sé quién habla, así que no puedo guardar una lección personal. Dímelo en la aplicación.
  refused.not_a_person: Solo una persona puede cambiar mi memoria.
  list.replaced: Sustituida por una lección más reciente. Desmárcala para restaurarla.
  list.gone: Un dispositivo de esta lección ya no existe.
  list.skill: 'Nota para: {value}'
  list.phrase: 'Expresión: {value}'
  list.quote: 'Dicho: {value}'
sentences:
  say.remember:
    - '[por favor] (recuerda|acuérdate de|acuérdate|anota|ten en cuenta|no olvides) que {lesson}'
    - '(puedes|podrías) (recordar|acordarte de|anotar) que {lesson}'
    - 'quiero que recuerdes que {lesson}'
  say.remember_bare:
    - '[por favor] recuerda esto {lesson}'
  say.remember_mine:
    - 'recuerda [(solo|sólo)] para (mí|mi) [que] {lesson}'
  say.recall:
    - '(qué|que) (recuerdas|has aprendido) [(sobre|de|del|acerca de|acerca del) {about}]'
  say.recall_open:
    - '(qué|que) sabes (sobre|de|del|acerca de|acerca del) {about}'
  say.undo:
    - '[no] (olvídalo|olvidalo|deshaz eso) [por favor]'
  say.standing:
    - '(a partir de ahora|de ahora en adelante) {lesson}'
  say.forget:
    - '[no] (olvida eso|olvida esto|olvídate de eso) [por favor]'
    - 'olvida que {about}'
    - 'olvida lo que (dije|te dije|sabes) (sobre|de) {about}'
  say.correction:
    - '[no] (quería decir|queria decir|quise decir|me refería a|me refiero a|me refería al|me refiero al) {meaning}'
    - 'no (el|la|los|las) {meaning}'
  rule.alias:
    - '(cuando|si) (digo|diga) {phrase} (quiero decir|me refiero a|me refiero al) {meaning}'
    - '[no] con {phrase} (quiero decir|me refiero a|me refiero al) {meaning}'
  rule.also:
    - '[no] (cuando|al|si) {phrase} (también|tambien) {meaning}'
  wording.asks:
    - 'cuando el usuario (diga|dice|pida|pide) {request}'
  wording.means:
    - '{phrase} (significa|quiere decir|se refiere a) {meaning}'
words:
  articles: [el, la, los, las, un, una]
  and: [y]
  filler: [todas, todos, de, del, en, a, al]
  polite: [por, favor, gracias, ahora, puedes, podrías]
  placing: [de, del, en]
  common:
    - yo me mi mis nos nuestro nuestra tú te tu él ella ellos su sus se le lo es son soy está están ser estar
    - hay ha he tiene tengo puede puedo esto eso este esta que cuál quién dónde cómo o pero para con si muy
    - también usuario digo diga dice decir quiero quería refiero pide pida significa
    - ciento grados minutos horas hora hoy recuerda
  verbs: [pon, poner, ajusta, alterna, atenúa]
  'on': [enciende, enciendas, encienda, enciendo, encender, prende, activa, actives, activar, inicia, arranca]
  'off': [apaga, apagues, apague, apago, apagar, desactiva, desactives, desactivar, detén]
  do.on: [enciende *, encender *, prende *, activa *, activar *, inicia *, arranca *]
  do.off: [apaga *, apagar *, desactiva *, desactivar *, detén *]
  do.toggle: [alterna *, conmuta *]
  do.dim: [atenúa *, 'atenúa * al #', 'baja * al #', 'atenúa * al # por ciento', 'baja * al # por ciento']
  do.are_on: [está * encendida, está * encendido, están * encendidas, están encendidas *, está encendida *, está encendido *]
  do.are_off: [está * apagada, está * apagado, están * apagadas, están apagadas *, está apagada *, está apagado *]
  do.any_on: [hay * encendidas]
  rules: [siempre, mantén, debe, deben, solo, prefiero, gusta, usa, cuando, deja]
  limits: [nunca, debajo, encima, menos, después, antes, salvo, excepto, hasta, entre, durante, ciento, máximo]
  positions: [debajo, encima, entre]
  forbids: [nunca, 'no', nada, ningún, ninguna, evita]
  operating: [nada, todo, dispositivo, enciendas, encender, apagues, apagar, toques, tocar, molestar]
  times: [noche, mañana, tarde, día, verano, invierno]
  cues: [sigue, todavía, 'no', quería decir, refería, refiero, mal, en realidad, sino, también, recuerda, siempre, nunca, prefiero, gusta, encanta, odio, debe, llama, cuando]
  lasting: [a partir de ahora, de ahora en adelante, la próxima vez, en el futuro, cuando pida]
  carriers: [reproduce, pon la canción, añade, agrega, anuncia, envía, recuérdame, lee, busca, traduce]
  asking: [qué, cuál, quién, dónde, cómo, por qué, está, están, hay]
  requests: [cuéntame, dime, muéstrame, dame, abre, cierra, hola, buenos días, buenas noches]
  instead: [solo, solamente, sino, en vez]
  errands: [qué]
  kind.light: [luz, luces, lámpara, iluminación]
  kind.fan: [ventilador, ventiladores]
  kind.switch: [interruptor, interruptores, enchufe]
  kind.lock: [cerradura]
  kind.cover: [cubierta]
  kind.cover.blind: [persiana]
  kind.cover.curtain: [cortina]
  kind.cover.shutter: [contraventana]
  kind.cover.shade: [estor, estores]
  kind.climate: [termostato, calefacción, radiador]
  kind.media_player: [altavoz, altavoces, tele, televisión, tv]
  kind.vacuum: [aspiradora]
  kind.valve: [válvula]
  aspect.light: [brillo]
  aspect.climate: [temperatura]
  aspect.media_player: [volumen, música]
  aspect.lock: [desbloquees]
  hint.light: [oscuro, oscuras, tenue, blanco, color]
  hint.climate: [calor, fresco, frío, grados]
  hint.media_player: [silencio, ruido]
  hint.cover: [ventana, puerta, abierta, cerrada]
  hint.lock: [puerta, llave]
