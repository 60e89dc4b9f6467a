replies:
  high: '{name}: {value}, über {bound}'
  low: '{name}: {value}, unter {bound}'
  silent: '{name} meldet sich nicht mehr'
  unreadable: '{fact} (letzter Stand; der Sensor ist gerade nicht lesbar)'
  more: und {count} weitere
  days: '{count} Tage'
  several: '{count} Meldungen'
  title_critical: 'Kritisch: {what}'
  title_error: 'Störung: {what}'
  title_warning: 'Bitte prüfen: {what}'
  title_reminder: 'Erinnerung: {what}'
  title_missed: Ein verzögerter Befehl wurde nicht ausgeführt
  title_cleared: 'Entwarnung: {what}'
  cleared: 'Keine Meldung mehr: {names}'
  state_on: an
  state_off: aus
  state_open: offen
  state_closed: geschlossen
  state_locked: verriegelt
  state_unlocked: entriegelt
  state_jammed: klemmt
  state_smoke_on: Rauch erkannt
  state_carbon_monoxide_on: Kohlenmonoxid erkannt
  state_gas_on: Gas erkannt
  state_moisture_on: nass
  state_battery_on: Batterie schwach
  state_problem_on: Problem
  state_door_on: offen
  state_window_on: offen
  state_garage_door_on: offen
  state_opening_on: offen
  state_lock_on: entriegelt
  state_connectivity_off: getrennt
  found_recurring: '{name} wurde in 15 Tagen {count}-mal gemeldet, insgesamt {time} lang.'
  found_flapping: '{name} kam und ging in 15 Tagen {count}-mal, meist binnen Minuten.'
  found_lasting: '{name} war in den letzten 15 Tagen {hours} Stunden lang gemeldet.'
  found_repeated: „{name}“ wurde in 15 Tagen {count}-mal empfohlen.
  propose_high: Wenn dieser Wert in Ordnung ist, erhöhe die Obergrenze auf {bound}.
  propose_low: Wenn dieser Wert in Ordnung ist, senke die Untergrenze auf {bound}.
  propose_remedy: Behebe die Ursache oder gib der Regel eine Abhilfe.
  propose_check: Prüfe den Sensor, seine Batterie und seinen Platz.
  title_review: Stewards Wochenrückblick
  review_how: Nichts ändert sich, bis du einen Vorschlag im Steward-Panel annimmst.
  button_acknowledge: Bestätigen
  button_snooze: Später
  button_no_leak: Kein Lecksensor
  button_opt_out: Nicht mehr überwachen
  remedy_ran: 'Erledigt: {remedy}'
  remedy_failed: 'Das ging nicht: {remedy}'
  recovered: 'Wieder normal nach: {remedy}'
  recovered_after: '{name} war binnen {minutes} Min. wieder normal.'
  not_recovered: 'Noch nicht normal nach: {remedy}'
  nothing: Nichts braucht deine Aufmerksamkeit.
  others: Und {count} weitere.
  others_muted: 'Stummgeschaltete Meldungen: {count}.'
  others_hidden: 'Meldungen, die du nicht sehen darfst: {count}.'
  is_snoozed: pausiert
  is_acknowledged: bestätigt
  why: 'Meine Meldung ({when}): {facts}.'
  why_advised: 'Mein Rat: {action}.'
  why_critical: Kritisches melde ich immer sofort.
  why_rule: Nach den Regeln dieses Zuhauses ist das eine Meldung wert.
  why_nothing: Ich habe in den letzten zwei Tagen nichts gemeldet.
  which: 'Das passt auf mehrere: {names}. Bitte sag es noch einmal mit dem ganzen Namen.'
  not_allowed: Du darfst {names} nicht stummschalten.
  only_a_person: Das kann nur ein Mensch stummschalten.
  not_saved: Ich konnte das nicht speichern, es gilt also nur bis zum Neustart.
  snoozed: Ich habe {names} bis {when} pausiert.
  acknowledged: Ich habe {names} bestätigt.
  muted: Ich melde {names} nicht mehr, außer es wird ernster.
  muted_critical: Ich erinnere nicht mehr an {names}. Es ist kritisch, darum melde ich es, wenn es wieder passiert.
  unmuted: Ich melde {names} wieder.
sentences:
  attention:
    - was (braucht|benötigt|erfordert) [gerade|heute] (meine|unsere) Aufmerksamkeit
    - gibt es [aktive|offene|irgendwelche] (Warnungen|Meldungen|Alarme)
    - welche (Warnungen|Meldungen|Alarme) (gibt es|sind aktiv|sind offen)
  why:
    - warum hast du (mir|uns) das (gesagt|gemeldet|geschickt)
    - warum hast du (mich|uns) (gewarnt|benachrichtigt|geweckt)
  snooze:
    - (schlummere|snooze) {name}
    - (pausiere|verschiebe) die (Warnung|Meldung|Erinnerung) {name}
  acknowledge:
    - (quittiere|bestätige die Warnung|bestätige die Meldung|bestätige den Alarm) [{name}]
  mute:
    - (erinnere|erinner|warne) (mich|uns) nicht mehr (an|vor|wegen) {name}
    - (sag|sage|erzähl|erzähle) (mir|uns) nichts mehr (über|von|zu|zur|zum) {name}
    - hör auf[,] (mich|uns) (an|vor|wegen) {name} zu (erinnern|warnen)
  unmute:
    - (erinnere|erinner|warne) (mich|uns) wieder (an|vor|wegen) {name}
words:
  below: [unter, unterhalb, weniger als, below, under, less than]
  above: [über, oberhalb, mehr als, above, over, more than]
  fillers: [der, die, das, den, dem, des, im, in, vom, von, zur, zum, für, mein, meine, Warnung, Meldung, Alarm, Erinnerung, Sensor, bitte]
  that: [das, es, diese Warnung, die Warnung, die Meldung]
  all: [alle Warnungen, alle Meldungen]
  until: [bis, für, um]
  tomorrow: [morgen, morgen früh]
  tonight: [heute Abend]
  half_hour: [eine halbe Stunde]
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  numbers: [ein eine einen, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
  unit_min: [Minute, Minuten]
  unit_h: [Stunde, Stunden, Std]
  unit_d: [Tag, Tage, Tagen]
  unit_week: [Woche, Wochen]
  unit_month: [Monat, Monate, Monaten]
  unit_percent: [Prozent]
  kind_moisture: [Leck, Wasser]
  kind_humidity: [Luftfeuchtigkeit, Luftfeuchte]
  kind_temperature: [Temperatur]
  kind_smoke: [Rauchmelder]
  kind_battery: [Batterie, Akku]
