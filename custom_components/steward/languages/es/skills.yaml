words:
  # A question opens with one of these.
  asking: [cómo, qué, cuándo, dónde, cuál*, cuánt*, quién, por qué, está*, hay, hemos, ha, han, he,
    sigue, siguen, queda, dime, desde]
  # These open a command, though they look like a question.
  bidding: [qué tal si, por qué no]
  # As a skill's hints, these count only beside another sign of it.
  times: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, hoy, mañana, ayer, semana,
    fin de semana, esta noche, tarde]
  # These say nothing of which skill a request needs.
  common: [a al algo apaga casa como con cual cuando cuanto de del dime donde el ella
    en enciende es esta estan este esto favor ha hace hay hoy la las le lo los mas me mi
    mis muy no nos o para pero pon por pregunta puede puedes que quien se si sobre son su
    te tengo tiene todo todos tu un una usar usuario y ya yo and for in is it of on or the
    to use user when with]
