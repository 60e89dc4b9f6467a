# Model-written.
replies:
  and: '{first} e {last}'
  done: Feito.
  failed: Desculpe, não funcionou.
  no_intent: Desculpe, não entendi.
  missing: Não encontro o assistente a que passo estes pedidos. Verifique as configurações do Steward.
  down: O modelo não responde agora. Os comandos simples ainda funcionam.
  slow: O modelo demorou demais. Os comandos simples ainda funcionam.
  too_long: A mensagem é longa demais. O limite é de {limit} caracteres.
  taught: 'Aprendi o seguinte: {lesson}'
  more_lessons: Há mais na lista da memória.
  lesson_needs_model: 'Não fiz nada, porque aprendi isto e não tenho um modelo para avaliar: {lesson}'
  cannot_tell: Não consigo saber o estado de {names}.
  cannot_see: Não consigo ver {count} deles, por isso a resposta é parcial.
  of_the_rest: 'Quanto ao resto: {reply}'
