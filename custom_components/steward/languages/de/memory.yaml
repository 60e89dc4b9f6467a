replies:
  noted: 'Gemerkt: {lesson}.'
  noted_mine: 'Nur für dich gemerkt: {lesson}.'
  alias: '„{phrase}“ bedeutet {names}.'
  includes: 'Zu „{phrase}“ gehört jetzt auch {names}.'
  replaces: Das ersetzt eine frühere Lektion.
  withheld: Es geht um ein Gerät, das für Assist nicht verfügbar ist, darum kann ich es noch nicht nutzen.
  recalled: 'Ich weiß: {lessons}'
  nothing: Mir wurde noch nichts beigebracht.
  nothing_about: Dazu weiß ich nichts.
  forgotten: 'Vergessen: {lesson}'
  no_last: Ich weiß nicht, welche Lektion du meinst. Sag „vergiss, dass“ und dann ihren Wortlaut.
  which: 'Mehrere Lektionen passen, darum habe ich keine vergessen: {lessons}'
  refused.not_saved: Das konnte ich nicht speichern. Prüfe, ob auf dem Datenträger Platz ist.
  refused.full: Das konnte ich nicht speichern. Ich kann mir höchstens {limit} Lektionen merken.
  refused.too_long: Das ist zu lang für eine Lektion. Die Grenze liegt bei {limit} Zeichen.
  refused.read_only: Dein Konto darf nur lesen und kann mein Gedächtnis nicht ändern.
  refused.no_user: Ich weiß nicht, wer spricht, und kann mir darum nichts Persönliches merken. Sag es mir in der App.
  refused.not_a_person: Nur ein Mensch kann mein Gedächtnis ändern.
  list.replaced: Durch eine neuere Lektion ersetzt. Entferne den Haken, um sie wiederherzustellen.
  list.gone: Ein Gerät dieser Lektion gibt es nicht mehr.
  list.skill: 'Hausnotiz zu: {value}'
  list.phrase: 'Ausdruck: {value}'
  list.quote: 'Gesagt: {value}'
sentences:
  say.remember:
    - '[bitte] (merk|merke) dir [bitte] dass {lesson}'
    - '[bitte] (denk|denke) (daran|dran) dass {lesson}'
    - '[bitte] (erinnere dich [daran]|vergiss nicht) dass {lesson}'
    - '(kannst|könntest|würdest) du dir [bitte] merken dass {lesson}'
  say.remember_bare:
    - '[bitte] (denk|denke) (daran|dran) {lesson}'
    - '[bitte] vergiss nicht {lesson}'
    - '[bitte] (merk|merke) dir [bitte] {lesson}'
  say.remember_mine:
    - '[bitte] (merk|merke) dir [nur] für mich [dass] {lesson}'
  say.recall:
    - 'was hast du dir [(über|zu) {about}] gemerkt'
    - 'woran erinnerst du dich [(bei|zu|über) {about}]'
  say.recall_open:
    - 'was (weißt|weisst) du [(noch|alles)] über {about}'
  say.undo:
    - '[(nein|ach)] (vergiss es [wieder]|mach das rückgängig) [bitte]'
  say.standing:
    - '(ab jetzt|ab sofort|in zukunft|künftig) {lesson}'
  say.forget:
    - '[(bitte|nein)] vergiss das [bitte] [wieder]'
    - '[bitte] vergiss dass {about}'
    - '[bitte] vergiss was (ich|du) [dir] über {about} (gesagt habe|weißt)'
  say.correction:
    - '[nein] ich (meinte|meine) {meaning}'
    - '[nein] ich habe {meaning} gemeint'
    - 'nein (die|das|den) {meaning}'
  rule.alias:
    - 'wenn ich {phrase} sage [dann] meine ich {meaning}'
    - 'wenn ich sage {phrase} [dann] meine ich {meaning}'
    - '[nein] mit {phrase} (meine|meinte) ich {meaning}'
  rule.also:
    - '[nein] [immer] (wenn|beim) {phrase} auch {meaning}'
  wording.asks:
    - 'wenn (der nutzer|der benutzer|jemand) (sagt|verlangt) {request}'
  wording.means:
    - '{phrase} (bedeutet|heißt|steht für) {meaning}'
words:
  articles: [der, die, das, den, dem, des]
  and: [und]
  filler: [alle, aller, in, im, an, am, auf, von, vom, bei]
  polite: [bitte, mal, jetzt, danke, kannst, könntest, würdest, dann]
  placing: [in, im, am, von, vom]
  common:
    - ich mich mir mein meine meinen meiner wir uns unser unsere du dich dir er sie es ihr ihre sein seine man
    - ein eine einen einem einer ist sind bin war wird werden hat habe haben kann können gibt
    - was wer wo wie wann warum welche welcher dass ob oder aber weil so als zu zum zur für mit um
    - hier da etwas noch schon sehr auch ja doch nutzer benutzer jemand sage sagt meinte meint bedeutet
    - prozent grad minuten stunden uhr heute merk merke
  verbs: [schalte, schalt, schalten, schaltest, mach, mache, machen, machst, stell, stelle, setze, dimme, ich, du, wir]
  'on': [an, ein, einschalten, einschalte, einschaltest, anschalten, anschalte, anschaltest, anmachen, anmache, anmachst, aktiviere, aktivieren, aktivierst, starte, starten]
  'off': [aus, ausschalten, ausschalte, ausschaltest, ausmachen, ausmache, ausmachst, deaktiviere, deaktivieren, deaktivierst, stoppe, stoppen]
  do.on: [schalte * ein, schalte * an, schalt * ein, schalt * an, mach * an, mache * an, '* einschalten', '* anschalten', aktiviere *, '* aktivieren', starte *]
  do.off: [schalte * aus, schalt * aus, mach * aus, mache * aus, '* ausschalten', deaktiviere *, '* deaktivieren', stoppe *]
  do.toggle: [schalte * um, schalt * um, '* umschalten']
  do.dim: [dimme *, '* dimmen', 'dimme * auf #', 'dimme * auf # prozent']
  do.are_on: [ist * an, sind * an, ist * eingeschaltet, sind * eingeschaltet, läuft *]
  do.are_off: [ist * aus, sind * aus, ist * ausgeschaltet, sind * ausgeschaltet]
  do.any_on: [ist irgendein * an]
  rules: [immer, halte, soll, sollen, muss, müssen, darf, dürfen, nur, lieber, mag, möchte, will, benutze, wenn, lass]
  limits: [nie, niemals, unter, über, nach, vor, ab, außer, bis, zwischen, während, prozent, höchstens, maximal]
  positions: [unter, über, zwischen]
  forbids: [nie, niemals, nicht, nichts, kein, keine]
  operating: [etwas, alles, gerät, geräte, schalte, schalten, einschalten, ausschalten, anmachen, ausmachen, anfassen, stören]
  times: [nacht, morgen, abend, nachmittag, tag, wochenende, sommer, winter]
  cues: [noch, nein, nicht, meinte, meine, gemeint, falsch, eigentlich, sondern, auch, merk, merke, immer, nie, lieber, mag, liebe, hasse, soll, heißt, wenn]
  lasting: [ab jetzt, in zukunft, künftig, nächstes mal, nächsten mal, wenn ich]
  carriers: [spiel, spiele, füge, sende, schick, schicke, erinnere mich, lies, suche, übersetze, durchsage]
  asking: [was, wer, wo, wie, wann, warum, welche, welcher, ist, sind]
  requests: [erzähl, erzähle, sag mir, zeig, zeige, gib mir, stell, stelle, öffne, hallo, guten morgen, gute nacht]
  instead: [nur, statt, sondern, nicht]
  errands: [zu, was, wer, wo, wie]
  kind.light: [licht, lichter, lampe, lampen, leuchte, leuchten, beleuchtung]
  kind.fan: [ventilator, ventilatoren, lüfter]
  kind.switch: [schalter, steckdose, steckdosen]
  kind.lock: [schloss, schlösser]
  kind.cover: [abdeckung]
  kind.cover.blind: [jalousie, jalousien]
  kind.cover.curtain: [vorhang, vorhänge, gardine, gardinen]
  kind.cover.shutter: [rollladen, rollläden]
  kind.cover.shade: [rollo]
  kind.climate: [thermostat, heizung, heizkörper]
  kind.media_player: [lautsprecher, fernseher, tv]
  kind.vacuum: [staubsauger]
  kind.valve: [ventil]
  aspect.light: [helligkeit]
  aspect.climate: [temperatur]
  aspect.media_player: [lautstärke, musik]
  aspect.lock: [aufschließen]
  hint.light: [dunkel, hell, helle, helles, grelles, gedimmt, warmweiß, farbe]
  hint.climate: [warm, kühl, kalt, heizen, grad]
  hint.media_player: [leise, laut]
  hint.cover: [fenster, tür, tor, offen, geschlossen]
  hint.lock: [tür, abgeschlossen]
