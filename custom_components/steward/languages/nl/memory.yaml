replies:
  noted: 'Genoteerd: {lesson}.'
  noted_mine: 'Genoteerd, alleen voor jou: {lesson}.'
  alias: '"{phrase}" betekent {names}.'
  includes: 'Bij "{phrase}" hoort nu ook {names}.'
  replaces: Dat vervangt een eerdere les.
  withheld: Het gaat over een apparaat dat niet aan Assist is ontsloten, dus ik kan het nog niet gebruiken.
  recalled: 'Ik weet dit: {lessons}'
  nothing: Mij is nog niets geleerd.
  nothing_about: Daar weet ik niets over.
  forgotten: 'Vergeten: {lesson}'
  no_last: Ik weet niet welke les je bedoelt. Zeg "vergeet dat" en daarna de woorden ervan.
  which: 'Meerdere lessen passen, dus ik ben er geen vergeten: {lessons}'
  refused.not_saved: Ik kon dat niet opslaan. Controleer of er ruimte op de schijf is.
  refused.full: Ik kon dat niet opslaan. Mijn geheugen bevat hoogstens {limit} lessen.
  refused.too_long: Dat is te lang voor een les. De grens is {limit} tekens.
  refused.read_only: Je account is alleen-lezen en kan mijn geheugen niet wijzigen.
  refused.no_user: Ik weet niet wie er spreekt, dus ik kan geen persoonlijke les bewaren. Vertel het me in de app.
  refused.not_a_person: Alleen een mens kan mijn geheugen wijzigen.
  list.replaced: Vervangen door een nieuwere les. Haal het vinkje weg om deze te herstellen.
  list.gone: Een apparaat van deze les bestaat niet meer.
  list.skill: 'Huisnotitie bij: {value}'
  list.phrase: 'Uitdrukking: {value}'
  list.quote: 'Gezegd: {value}'
sentences:
  say.remember:
    - '(onthoud|onthou|noteer|vergeet niet) [(alsjeblieft|even)] dat {lesson}'
    - '(kun|kan|wil) je [(alsjeblieft|even)] onthouden dat {lesson}'
    - 'denk (eraan|erom) dat {lesson}'
  say.remember_bare:
    - '(onthoud|onthou) {lesson}'
  say.remember_mine:
    - '(onthoud|onthou) [alleen] voor mij [dat] {lesson}'
  say.recall:
    - 'wat (weet je nog|herinner je je) (over|van) {about}'
    - 'wat heb je [over {about}] onthouden'
    - 'wat heb je onthouden over {about}'
  say.recall_open:
    - 'wat weet je (over|van) {about}'
  say.undo:
    - '[nee] (vergeet het [maar]|maak dat ongedaan)'
  say.standing:
    - '(voortaan|vanaf nu) {lesson}'
  say.forget:
    - '[nee] vergeet dat [maar] [weer]'
    - 'vergeet dat {about}'
    - 'vergeet wat (ik|je) over {about} (zei|heb gezegd|weet)'
  say.correction:
    - '[nee] ik (bedoelde|bedoel) {meaning}'
    - 'nee (de|het) {meaning}'
  rule.alias:
    - '(als|wanneer) ik {phrase} zeg [dan] bedoel ik {meaning}'
    - '(als|wanneer) ik zeg {phrase} [dan] bedoel ik {meaning}'
    - '[nee] met {phrase} (bedoel|bedoelde) ik {meaning}'
  rule.also:
    - '[nee] (als|wanneer) {phrase} ook {meaning}'
  wording.asks:
    - '(als|wanneer) de gebruiker (zegt|vraagt om) {request}'
  wording.means:
    - '{phrase} (betekent|staat voor) {meaning}'
words:
  articles: [de, het, een]
  and: [en]
  filler: [alle, in, van, op, bij, die]
  polite: [alsjeblieft, alstublieft, even, nu, graag, bedankt, dan, kun, kan, wil]
  placing: [in, van, bij]
  common:
    - ik me mij mijn we wij ons onze je jij u hij zij ze zijn haar hun is ben was wordt heb heeft hebben kan kun
    - dit dat deze er hier daar wat wie waar hoe waarom welke of maar omdat te naar voor met om iets nog al heel
    - ook ja gebruiker zeg zegt vraagt bedoel bedoelde betekent procent graden minuten uur vandaag onthoud
  verbs: [doe, doet, zet, schakel, schakelt, dim, ik, je, we]
  'on': [aan, aandoen, aandoe, aandoet, aanzetten, aanzet, inschakelen, inschakelt, activeer, activeren, start]
  'off': [uit, uitdoen, uitdoe, uitdoet, uitzetten, uitzet, uitschakelen, uitschakelt, deactiveer, stop]
  do.on: [doe * aan, zet * aan, schakel * in, '* aanzetten', '* inschakelen', activeer *, start *]
  do.off: [doe * uit, zet * uit, schakel * uit, '* uitzetten', '* uitschakelen', deactiveer *, stop *]
  do.toggle: [schakel * om, wissel *]
  do.dim: [dim *, 'dim * naar #', 'dim * tot #', 'dim * naar # procent', 'dim * tot # procent']
  do.are_on: [is * aan, zijn * aan, staat * aan, staan * aan]
  do.are_off: [is * uit, zijn * uit, staat * uit, staan * uit]
  do.any_on: [zijn er * aan, staan er * aan]
  rules: [altijd, houd, hou, moet, moeten, mag, mogen, alleen, liever, wil, gebruik, als, wanneer, laat]
  limits: [nooit, onder, boven, na, tenzij, behalve, tot, tussen, tijdens, procent, maximaal]
  positions: [onder, boven, tussen]
  forbids: [nooit, niet, niets, geen, vermijd]
  operating: [iets, alles, apparaat, apparaten, zet, schakel, aandoen, aanzetten, uitdoen, uitzetten, storen]
  times: [nacht, ochtend, avond, middag, dag, weekend, zomer, winter]
  cues: [nog, nee, niet, bedoelde, bedoel, fout, eigenlijk, ook, onthoud, altijd, nooit, liever, hou van, haat, moet, heet, als, wanneer]
  lasting: [voortaan, vanaf nu, volgende keer, in de toekomst, als ik]
  carriers: [speel, voeg, kondig, stuur, herinner me, lees, zoek, vertaal]
  asking: [wat, wie, waar, hoe, waarom, welke, is, zijn, staat, staan]
  requests: [vertel, laat me, geef me, open, sluit, hallo, hoi, goedemorgen, welterusten]
  instead: [alleen, in plaats van, niet]
  errands: [om, te, wat, wie, waar, hoe]
  kind.light: [licht, lichten, lamp, lampen, verlichting]
  kind.fan: [ventilator, ventilatoren]
  kind.switch: [schakelaar, stekker, stopcontact]
  kind.lock: [slot, sloten]
  kind.cover: [raambekleding]
  kind.cover.blind: [jaloezie, jaloezieën]
  kind.cover.curtain: [gordijn, gordijnen]
  kind.cover.shutter: [rolluik, rolluiken]
  kind.cover.shade: [rolgordijn, rolgordijnen]
  kind.climate: [thermostaat, verwarming, radiator]
  kind.media_player: [speaker, luidspreker, tv, televisie]
  kind.vacuum: [stofzuiger]
  kind.valve: [klep]
  aspect.light: [helderheid]
  aspect.climate: [temperatuur]
  aspect.media_player: [volume, muziek]
  aspect.lock: [ontgrendel]
  hint.light: [donker, fel, gedimd, warmwit, kleur]
  hint.climate: [warm, koel, koud, graden]
  hint.media_player: [stil, zacht, hard]
  hint.cover: [raam, deur, open, dicht]
  hint.lock: [deur]
