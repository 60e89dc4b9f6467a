words:
  triggers: [tarea*, pendiente*, tengo que hacer, hay que hacer, por hacer, agenda,
    calendario*, cita, citas, recuérdame, recordatorio*, vencid*, vence*, atrasad*, recado*,
    aplaza*, pospon*, como hech*, tengo hoy, tengo mañana]
  hints: [lunes, martes, miércoles, jueves, viernes, sábado, domingo,
    lista, hoy, mañana, semana, hecho, terminado, marca*, planes]
replies:
  due_today: "{task}: vence hoy"
  due_at: "{task}: vence a las {time}"
  due_yesterday: "{task}: venció ayer"
  overdue: "{task}: venció hace {days} días"
