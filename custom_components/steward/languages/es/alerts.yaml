replies:
  high: '{name}: {value}, por encima de {bound}'
  low: '{name}: {value}, por debajo de {bound}'
  silent: '{name} ha dejado de responder'
  unreadable: '{fact} (último dato; ahora no se puede leer el sensor)'
  more: y {count} más
  days: '{count} días'
  several: '{count} alertas'
  title_critical: 'Crítico: {what}'
  title_error: 'Problema: {what}'
  title_warning: 'Revisar: {what}'
  title_reminder: 'Recordatorio: {what}'
  title_missed: Una orden programada no se ha ejecutado
  title_cleared: 'Resuelto: {what}'
  cleared: 'Ya no hay alerta: {names}'
  state_on: activado
  state_off: desactivado
  state_open: abierto
  state_closed: cerrado
  state_locked: bloqueado
  state_unlocked: desbloqueado
  state_jammed: atascado
  state_smoke_on: humo detectado
  state_carbon_monoxide_on: monóxido de carbono detectado
  state_gas_on: gas detectado
  state_moisture_on: agua detectada
  state_battery_on: batería baja
  state_problem_on: problema
  state_door_on: abierta
  state_window_on: abierta
  state_garage_door_on: abierta
  state_opening_on: abierto
  state_lock_on: desbloqueado
  state_connectivity_off: desconectado
  found_recurring: '{name} estuvo en alerta {count} veces en 15 días, {time} en total.'
  found_flapping: '{name} apareció y desapareció {count} veces en 15 días, casi siempre en minutos.'
  found_lasting: '{name} estuvo en alerta {hours} horas en los últimos 15 días.'
  found_repeated: «{name}» se aconsejó {count} veces en 15 días.
  propose_high: Si ese nivel es aceptable, sube el límite superior a {bound}.
  propose_low: Si ese nivel es aceptable, baja el límite inferior a {bound}.
  propose_remedy: Resuelve la causa o añade un remedio a su regla.
  propose_check: Revisa el sensor, su batería y su ubicación.
  title_review: Revisión semanal de Steward
  review_how: Nada cambia hasta que aceptes una propuesta en el panel de Steward.
  button_acknowledge: Confirmar
  button_snooze: Posponer
  button_no_leak: No es un sensor de fugas
  button_opt_out: Dejar de vigilar
  remedy_ran: 'Hecho: {remedy}'
  remedy_failed: 'No se pudo hacer: {remedy}'
  recovered: 'Recuperado tras: {remedy}'
  recovered_after: '{name} volvió a la normalidad en {minutes} min.'
  not_recovered: 'Sin recuperarse tras: {remedy}'
  nothing: Nada necesita tu atención.
  others: Y {count} más.
  others_muted: 'Alertas silenciadas: {count}.'
  others_hidden: 'Alertas que no puedes ver: {count}.'
  is_snoozed: pospuesta
  is_acknowledged: confirmada
  why: 'Mi aviso ({when}): {facts}.'
  why_advised: 'Mi consejo: {action}.'
  why_critical: Las alertas críticas se avisan siempre al instante.
  why_rule: Es una alerta según las reglas de la casa.
  why_nothing: No he avisado de nada en los últimos dos días.
  which: 'Hay varias que encajan: {names}. Repítelo con el nombre completo.'
  not_allowed: No tienes permiso para silenciar {names}.
  only_a_person: Solo una persona puede silenciar eso.
  not_saved: No he podido guardarlo, así que se perderá al reiniciar.
  snoozed: 'He pospuesto {names}. Vuelve: {when}.'
  acknowledged: He confirmado {names}.
  muted: Dejaré de avisarte de {names}, salvo que se agrave.
  muted_critical: No te recordaré {names}. Es crítico, así que te avisaré si vuelve a pasar.
  unmuted: Volveré a avisarte de {names}.
sentences:
  attention:
    - qué (necesita|requiere) (mi|nuestra) atención
    - hay (alguna alerta|alertas) [activa|activas]
    - qué alertas hay
  why:
    - por qué me (has dicho|dijiste) eso
    - por qué me (has avisado|avisaste)
  snooze:
    - (pospón|pospon|aplaza) (la alerta|el aviso|el recordatorio) {name}
  acknowledge:
    - (confirma|reconoce) (la alerta|el aviso) [{name}]
  mute:
    - deja de (avisarme|avisarnos|hablarme) (de|del|sobre) {name}
    - no me (avises|hables) más (de|del|sobre) {name}
  unmute:
    - vuelve a (avisarme|avisarnos) (de|del|sobre) {name}
words:
  below: [menos de, menos del, debajo de, debajo del, inferior a, below, under, less than]
  above: [más de, más del, encima de, encima del, superior a, above, over, more than]
  fillers: [el, la, los, las, de, del, en, mi, alerta, aviso, recordatorio, sensor]
  that: [eso, esto]
  all: [todas las alertas]
  until: [hasta, durante, por]
  tomorrow: [mañana, mañana por la mañana]
  tonight: [esta noche]
  half_hour: [media hora]
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  numbers: [un una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce]
  unit_min: [minuto, minutos]
  unit_h: [hora, horas]
  unit_d: [día, días]
  unit_week: [semana, semanas]
  unit_month: [mes, meses]
  kind_moisture: [fuga, agua]
  kind_humidity: [humedad]
  kind_smoke: [detector, humo]
  kind_battery: [batería, pila]
