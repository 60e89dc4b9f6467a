replies:
  noted: "C'est noté : {lesson}."
  noted_mine: "C'est noté, pour vous seulement : {lesson}."
  alias: '« {phrase} » veut dire {names}.'
  includes: '« {phrase} » comprend maintenant {names}.'
  replaces: Cela remplace une leçon précédente.
  withheld: Cela concerne un appareil non exposé à Assist, donc je ne peux pas encore m'en servir.
  recalled: 'Je me souviens de ceci : {lessons}'
  nothing: On ne m'a encore rien appris.
  nothing_about: Je ne me souviens de rien à ce sujet.
  forgotten: 'Oublié : {lesson}'
  no_last: Je ne sais pas de quelle leçon il s'agit. Dites « oublie que », puis ses mots.
  which: "Plusieurs leçons correspondent, je n'en ai oublié aucune : {lessons}"
  refused.not_saved: Je n'ai pas pu l'enregistrer. Vérifiez qu'il reste de la place sur le disque.
  refused.full: Je n'ai pas pu l'enregistrer. Ma mémoire contient au plus {limit} leçons.
  refused.too_long: C'est trop long pour une leçon. La limite est de {limit} caractères.
  refused.read_only: Votre compte est en lecture seule et ne peut pas modifier ma mémoire.
  refused.no_user: Je ne sais pas qui parle, donc je ne peux pas garder de leçon personnelle. Dites-le-moi dans l'application.
  refused.not_a_person: Seule une personne peut modifier ma mémoire.
  list.replaced: Remplacée par une leçon plus récente. Décochez-la pour la rétablir.
  list.gone: Un appareil de cette leçon n'existe plus.
  list.skill: 'Note pour : {value}'
  list.phrase: 'Expression : {value}'
  list.quote: 'Dit : {value}'
sentences:
  say.remember:
    - "[(s'il te plaît|s'il vous plaît)] (souviens-toi|souviens toi|rappelle-toi|rappelle toi|rappelez-vous|souvenez-vous|retiens [bien]|retenez|note|n'oublie pas|n'oubliez pas) (que |qu'){lesson}"
    - "(peux-tu|pourrais-tu|pouvez-vous) (retenir|noter|te souvenir|te rappeler) (que |qu'){lesson}"
  say.remember_bare:
    - '(retiens|retenez) {lesson}'
  say.remember_mine:
    - "(souviens-toi|souviens toi|retiens) [(juste|seulement)] pour moi [(que |qu')]{lesson}"
  say.recall:
    - "(de quoi te souviens-tu|de quoi tu te souviens|qu'as-tu retenu|qu'est-ce que tu as retenu) [(sur|à propos de|à propos du|au sujet de|concernant) {about}]"
  say.recall_open:
    - "(que sais-tu|qu'est-ce que tu sais) (sur|de|du|à propos de|à propos du) {about}"
  say.undo:
    - '[non] (oublie|oubliez|annule ça)'
  say.standing:
    - "(désormais|dorénavant|à partir de maintenant|à l'avenir) {lesson}"
  say.forget:
    - "[non] (oublie|oubliez) (ça|cela|ca) [(s'il te plaît|s'il vous plaît)]"
    - "(oublie|oubliez) (que |qu'){about}"
    - "oublie ce que (j'ai dit|je t'ai dit|tu sais) sur {about}"
  say.correction:
    - '[non] je (voulais dire|veux dire|parlais de|parlais du|parle de) {meaning}'
    - 'non (la|le|les) {meaning}'
  rule.alias:
    - "(quand|lorsque|si) je dis {phrase} (je veux dire|je parle de|je parle du|ça veut dire|cela veut dire|c'est) {meaning}"
    - "[non] par {phrase} (je veux dire|j'entends) {meaning}"
  rule.also:
    - '[non] (quand|lorsque|en) {phrase} (aussi|également) {meaning}'
  wording.asks:
    - "(quand|lorsque) l'utilisateur (dit|demande de) {request}"
  wording.means:
    - '{phrase} (veut dire|signifie|désigne) {meaning}'
words:
  articles: [le, la, les, l, un, une]
  and: [et]
  filler: [tous, toutes, tout, de, du, des, d, dans, à, au, aux, sur, celles, ceux]
  polite: [stp, svp, merci, maintenant, peux, pourrais, pouvez, tu, vous]
  placing: [de, du, des, dans, au]
  common:
    - je j me m moi mon ma mes nous notre nos tu te t toi vous il elle ils elles son sa ses se s on y en
    - est sont suis être ai as avoir ont peut fait c ce cette ça cela que qu qui quoi quel quelle où comment
    - pourquoi ou mais pour par avec si très aussi oui ne n plaît utilisateur dis dit dire veux veut voulais demande
    - pourcent degrés minutes heures heure retiens souviens
  verbs: [mets, mettre, règle, régler, bascule, tamise, je, j, tu, nous, vous]
  'on': [allume, allumes, allumer, allumez, allumant, active, actives, activer, démarre, démarrer, lance]
  'off': [éteins, éteindre, éteignez, éteignant, éteint, désactive, désactiver, arrête, arrêter, coupe]
  do.on: [allume *, allumer *, allumez *, active *, activer *, activez *, démarre *, lance *]
  do.off: [éteins *, éteindre *, éteignez *, désactive *, désactiver *, arrête *, coupe *]
  do.toggle: [bascule *, basculer *]
  do.dim: [tamise *, 'tamise * à #', 'baisse * à #', 'tamise * à # pour cent', 'baisse * à # pour cent']
  do.are_on: [est-ce que * est allumé, est-ce que * est allumée, est-ce que * sont allumées, '* est-elle allumée', '* sont-elles allumées']
  do.are_off: [est-ce que * est éteint, est-ce que * est éteinte, est-ce que * sont éteintes, '* sont-elles éteintes']
  do.any_on: [y a-t-il * allumées]
  rules: [toujours, garde, doit, doivent, faut, seulement, préfère, aime, utilise, quand, lorsque, laisse]
  limits: [jamais, sous, dessous, dessus, moins, après, avant, sauf, jusqu, entre, pendant, pourcent, maximum]
  positions: [sous, dessous, dessus, entre]
  forbids: [jamais, pas, rien, aucun, aucune, évite]
  operating: [rien, tout, appareil, allume, allumer, éteins, éteindre, touche, toucher, déranger]
  times: [nuit, matin, soir, soirée, journée, été, hiver]
  cues: [encore, non, pas, voulais, veux dire, faux, en fait, plutôt, aussi, retiens, souviens, toujours, jamais, préfère, aime, adore, déteste, doit, appelle, quand]
  lasting: [désormais, dorénavant, à partir de maintenant, la prochaine fois, à l'avenir, quand je]
  carriers: [joue, ajoute, annonce, diffuse, envoie, rappelle-moi, lis, cherche, traduis]
  asking: [que, qu, qui, quel, quelle, où, comment, pourquoi, est-ce]
  requests: [raconte, dis-moi, montre, donne-moi, règle, ouvre, ferme, bonjour, salut, bonne nuit]
  instead: [seulement, uniquement, juste, plutôt, pas]
  errands: [de, d]
  kind.light: [lumière, lampe, éclairage]
  kind.fan: [ventilateur]
  kind.switch: [interrupteur, prise]
  kind.lock: [serrure, verrou]
  kind.cover: [ouvrant]
  kind.cover.blind: [store]
  kind.cover.curtain: [rideau, rideaux]
  kind.cover.shutter: [volet]
  kind.cover.shade: [toile]
  kind.climate: [thermostat, chauffage, radiateur]
  kind.media_player: [enceinte, télé, télévision, tv]
  kind.vacuum: [aspirateur]
  kind.valve: [vanne]
  aspect.light: [luminosité]
  aspect.climate: [température]
  aspect.media_player: [volume, musique]
  aspect.lock: [déverrouille]
  hint.light: [sombre, noir, tamisé, tamisée, blanc, couleur]
  hint.climate: [chaud, frais, froid, chauffer, degrés]
  hint.media_player: [silence, calme, fort]
  hint.cover: [fenêtre, porte, portail, ouvert, fermé]
  hint.lock: [porte, verrouillée]
