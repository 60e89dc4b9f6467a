replies:
  high: '{name} : {value}, au-dessus de {bound}'
  low: '{name} : {value}, en dessous de {bound}'
  silent: '{name} ne répond plus'
  unreadable: '{fact} (dernier état connu ; le capteur est illisible)'
  more: et {count} de plus
  days: '{count} jours'
  several: '{count} alertes'
  title_critical: 'Critique : {what}'
  title_error: 'Problème : {what}'
  title_warning: 'À vérifier : {what}'
  title_reminder: 'Rappel : {what}'
  title_missed: Une commande différée n'a pas été exécutée
  title_cleared: 'Fin d''alerte : {what}'
  cleared: 'N''est plus en alerte : {names}'
  state_on: activé
  state_off: désactivé
  state_open: ouvert
  state_closed: fermé
  state_locked: verrouillé
  state_unlocked: déverrouillé
  state_jammed: bloqué
  state_smoke_on: fumée détectée
  state_carbon_monoxide_on: monoxyde de carbone détecté
  state_gas_on: gaz détecté
  state_moisture_on: eau détectée
  state_battery_on: batterie faible
  state_problem_on: problème
  state_door_on: ouverte
  state_window_on: ouverte
  state_garage_door_on: ouverte
  state_opening_on: ouvert
  state_lock_on: déverrouillé
  state_connectivity_off: déconnecté
  found_recurring: '{name} a été en alerte {count} fois en 15 jours, {time} en tout.'
  found_flapping: '{name} a basculé {count} fois en 15 jours, souvent en quelques minutes.'
  found_lasting: '{name} a été en alerte {hours} heures ces 15 derniers jours.'
  found_repeated: « {name} » a été conseillé {count} fois en 15 jours.
  propose_high: Si ce niveau est acceptable, montez la limite haute à {bound}.
  propose_low: Si ce niveau est acceptable, baissez la limite basse à {bound}.
  propose_remedy: Traitez la cause, ou ajoutez un remède à sa règle.
  propose_check: Vérifiez le capteur, sa pile et son emplacement.
  title_review: Bilan hebdomadaire de Steward
  review_how: Rien ne change tant que vous n'acceptez pas une proposition dans le panneau de Steward.
  button_acknowledge: Acquitter
  button_snooze: Reporter
  button_no_leak: Pas un capteur de fuite
  button_opt_out: Ne plus surveiller
  remedy_ran: 'Fait : {remedy}'
  remedy_failed: 'Impossible : {remedy}'
  recovered: 'Rétabli après : {remedy}'
  recovered_after: '{name} est revenu à la normale en {minutes} min.'
  not_recovered: 'Pas rétabli après : {remedy}'
  nothing: Rien ne demande votre attention.
  others: Et {count} de plus.
  others_muted: 'Alertes en sourdine : {count}.'
  others_hidden: 'Alertes auxquelles vous n''avez pas accès : {count}.'
  is_snoozed: reportée
  is_acknowledged: acquittée
  why: 'Mon signalement ({when}) : {facts}.'
  why_advised: 'Mon conseil : {action}.'
  why_critical: Les alertes critiques sont toujours signalées aussitôt.
  why_rule: C'est une alerte selon les règles de la maison.
  why_nothing: Je n'ai rien signalé ces deux derniers jours.
  which: 'Plusieurs correspondent : {names}. Redites-le avec le nom complet.'
  not_allowed: Vous n'avez pas le droit de faire taire {names}.
  only_a_person: Seule une personne peut faire taire cette alerte.
  not_saved: 'Je n''ai pas pu l''enregistrer : ce sera perdu au redémarrage.'
  snoozed: 'J''ai reporté {names}. Reprise : {when}.'
  acknowledged: J'ai acquitté {names}.
  muted: Je ne vous parlerai plus de {names}, sauf si cela s'aggrave.
  muted_critical: 'Je ne vous rappellerai plus {names}. C''est critique : je vous préviendrai si cela se reproduit.'
  unmuted: Je vous parlerai de nouveau de {names}.
sentences:
  attention:
    - (qu'est-ce qui|qu'est ce qui) (demande|nécessite|requiert) (mon|notre) attention
    - (y a-t-il|y a t il|est-ce qu'il y a) des alertes [en cours]
    - quelles sont les alertes [en cours]
  why:
    - pourquoi (m'as-tu|m'as tu|tu m'as|m'avez-vous) (dit ça|dit cela|prévenu|prévenue|alerté|alertée)
  snooze:
    - (reporte|reportez|suspends) (l'alerte|le rappel) {name}
  acknowledge:
    - (acquitte|acquittez) [{name}]
  mute:
    - (arrête|arrêtez) de (me|nous) parler (de|du|des) {name}
    - ne (me|nous) (parle|parlez|préviens) plus (de|du|des|pour) {name}
  unmute:
    - (préviens-moi|parle-moi) (de nouveau|à nouveau) (de|du|des|pour) {name}
words:
  below: [sous, moins de, dessous de, inférieur à, inférieure à, below, under, less than]
  above: [plus de, dessus de, supérieur à, supérieure à, above, over, more than]
  fillers: [le, la, les, l, de, du, des, d, dans, mon, ma, alerte, rappel, capteur]
  that: [ça, cela, l'alerte, cette alerte]
  all: [toutes les alertes]
  until: ["jusqu'à", pendant, pour]
  tomorrow: [demain, demain matin]
  tonight: [ce soir]
  half_hour: [une demi-heure]
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  numbers: [un une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze]
  unit_h: [heure, heures]
  unit_d: [jour, jours, j]
  unit_week: [semaine, semaines]
  unit_month: [mois]
  unit_percent: [pourcent]
  kind_moisture: [fuite, eau]
  kind_humidity: [humidité]
  kind_smoke: [détecteur, fumée]
  kind_battery: [batterie, pile]
