replies:
  high: '{name}: {value}, boven {bound}'
  low: '{name}: {value}, onder {bound}'
  silent: '{name} meldt zich niet meer'
  unreadable: '{fact} (laatst bekend; de sensor is nu niet uit te lezen)'
  more: en nog {count}
  days: '{count} dagen'
  several: '{count} meldingen'
  title_critical: 'Kritiek: {what}'
  title_error: 'Probleem: {what}'
  title_warning: 'Controleer: {what}'
  title_reminder: 'Herinnering: {what}'
  title_missed: Een uitgestelde opdracht is niet uitgevoerd
  title_cleared: 'Opgelost: {what}'
  cleared: 'Geen melding meer: {names}'
  state_on: aan
  state_off: uit
  state_open: open
  state_closed: dicht
  state_locked: op slot
  state_unlocked: van het slot
  state_jammed: vastgelopen
  state_smoke_on: rook gedetecteerd
  state_carbon_monoxide_on: koolmonoxide gedetecteerd
  state_gas_on: gas gedetecteerd
  state_moisture_on: nat
  state_battery_on: batterij bijna leeg
  state_problem_on: probleem
  state_door_on: open
  state_window_on: open
  state_garage_door_on: open
  state_opening_on: open
  state_lock_on: van het slot
  state_connectivity_off: niet verbonden
  found_recurring: '{name} gaf in 15 dagen {count} keer een melding, in totaal {time}.'
  found_flapping: '{name} kwam en ging {count} keer in 15 dagen, meestal binnen minuten.'
  found_lasting: '{name} gaf de afgelopen 15 dagen {hours} uur lang een melding.'
  found_repeated: '"{name}" is in 15 dagen {count} keer geadviseerd.'
  propose_high: Als dat niveau acceptabel is, verhoog de bovengrens dan naar {bound}.
  propose_low: Als dat niveau acceptabel is, verlaag de ondergrens dan naar {bound}.
  propose_remedy: Pak de oorzaak aan of geef de regel een oplossing.
  propose_check: Controleer de sensor, de batterij en de plek.
  title_review: Weekoverzicht van Steward
  review_how: Er verandert niets tot je een voorstel in het Steward-paneel accepteert.
  button_acknowledge: Bevestigen
  button_snooze: Uitstellen
  button_no_leak: Geen leksensor
  button_opt_out: Niet meer bewaken
  remedy_ran: 'Gedaan: {remedy}'
  remedy_failed: 'Dit lukte niet: {remedy}'
  recovered: 'Hersteld na: {remedy}'
  recovered_after: '{name} was binnen {minutes} min. weer normaal.'
  not_recovered: 'Niet hersteld na: {remedy}'
  nothing: Niets vraagt je aandacht.
  others: En nog {count}.
  others_muted: 'Gedempte meldingen: {count}.'
  others_hidden: 'Meldingen die je niet mag zien: {count}.'
  is_snoozed: uitgesteld
  is_acknowledged: bevestigd
  why: 'Mijn melding ({when}): {facts}.'
  why_advised: 'Mijn advies: {action}.'
  why_critical: Kritieke meldingen geef ik altijd meteen door.
  why_rule: Volgens de regels van dit huis is dat een melding.
  why_nothing: Ik heb de afgelopen twee dagen niets gemeld.
  which: 'Dat past op meerdere: {names}. Zeg het nog eens met de volledige naam.'
  not_allowed: Je mag {names} niet dempen.
  only_a_person: Alleen een mens kan dat dempen.
  not_saved: Ik kon dat niet opslaan, dus het geldt alleen tot een herstart.
  snoozed: Ik heb {names} uitgesteld tot {when}.
  acknowledged: Ik heb {names} bevestigd.
  muted: Ik meld {names} niet meer, tenzij het ernstiger wordt.
  muted_critical: Ik herinner je niet meer aan {names}. Het is kritiek, dus ik meld het als het opnieuw gebeurt.
  unmuted: Ik meld {names} weer.
sentences:
  attention:
    - wat (vraagt|verdient) (mijn|onze) aandacht
    - wat heeft (mijn|onze) aandacht nodig
    - zijn er [actieve] (meldingen|waarschuwingen)
    - welke (meldingen|waarschuwingen) zijn er
  why:
    - waarom (zei|vertelde|meldde) je [me|mij] dat
    - waarom heb je (me|mij) (dat verteld|gewaarschuwd)
  snooze:
    - (snooze|sluimer|pauzeer de melding|pauzeer de waarschuwing) {name}
  acknowledge:
    - bevestig (de melding|de waarschuwing|het alarm) [{name}]
  mute:
    - (vertel|waarschuw|herinner) (me|mij|ons) (niet|niets) meer (over|voor|aan) {name}
    - stop met (meldingen|waarschuwingen) (over|voor) {name}
  unmute:
    - (waarschuw|herinner) (me|mij|ons) weer (over|voor|aan) {name}
words:
  below: [onder, minder dan, lager dan, below, under, less than]
  above: [boven, meer dan, hoger dan, above, over, more than]
  fillers: [de, het, een, van, in, over, voor, mijn, melding, waarschuwing, alarm, herinnering, sensor]
  that: [dat, dit, de melding]
  all: [alle meldingen, alle waarschuwingen]
  until: [tot, voor]
  tomorrow: [morgen, morgenochtend]
  tonight: [vanavond]
  half_hour: [een half uur]
  weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  numbers: [een, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf]
  unit_min: [minuut, minuten]
  unit_h: [uur, uren]
  unit_d: [dag, dagen]
  unit_week: [week, weken]
  unit_month: [maand, maanden]
  unit_percent: [procent]
  kind_moisture: [lek, lekkage, water]
  kind_humidity: [luchtvochtigheid]
  kind_smoke: [rookmelder]
  kind_battery: [batterij, accu]
