words:
  triggers: [tarea*, pendiente*, tengo que hacer, hay que hacer, por hacer, agenda, calendario*,
    cita, citas, recuérdame, recordatorio*, vencid*, vence*, atrasad*, recado*, aplaza*, pospon*,
    como hech*, tengo hoy, tengo mañana, mi lista, olvid*, urgente*, prioridad*, mi día, mi semana,
    mi mañana, mi tarde, mi horario, tengo que, tenemos que, debo hacer, me toca, me falta,
    quehacer*, mandado*, compromiso*, estoy libre, algo planeado, qué planes, dentista, médico,
    doctor*, reunión, reuniones, tacha*, reprograma*, a la semana que viene, a la próxima semana,
    fecha límite, plazo*]
  hints: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, lista, hoy, mañana, semana,
    hecho, terminado, marca*, planes, cumpleaños, clase, visita, evento*, qué tengo, qué tenemos,
    cuándo es, ya he, pagado, devuelto, importante*, deberes, previsto, fin de semana, retrasa*]
replies:
  due_today: "{task}: vence hoy"
  due_at: "{task}: vence a las {time}"
  due_yesterday: "{task}: venció ayer"
  overdue: "{task}: venció hace {days} días"
