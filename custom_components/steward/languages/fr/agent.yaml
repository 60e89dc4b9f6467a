replies:
  and: '{first} et {last}'
  done: C'est fait.
  failed: Désolé, cela n'a pas fonctionné.
  no_intent: Désolé, je n'ai pas compris.
  missing: Je ne trouve pas l'assistant auquel je transmets ces demandes. Vérifiez les réglages de Steward.
  down: Le modèle ne répond pas pour le moment. Les commandes simples fonctionnent toujours.
  slow: Le modèle a mis trop de temps à répondre. Les commandes simples fonctionnent toujours.
  too_long: Ce message est trop long. La limite est de {limit} caractères.
  taught: 'On m''a appris ceci : {lesson}'
  more_lessons: Le reste est dans la liste de la mémoire.
  lesson_needs_model: 'Je n''ai rien fait, car on m''a appris ceci et je n''ai pas de modèle pour en juger : {lesson}'
  cannot_tell: Je ne peux pas le savoir pour {names}.
  cannot_see: Il y en a {count} que je ne vois pas, ma réponse est donc partielle.
  of_the_rest: 'Pour les autres : {reply}'
