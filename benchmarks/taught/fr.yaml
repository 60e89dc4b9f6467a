# Model-labelled. Each case is a lesson, a request that shares a word with it, and a
# paraphrase. The word lists were written without sight of the cases kept aside.
aside:
  - ["Fermer les volets côté sud pendant la canicule", "c'est la canicule, que faire des volets", "il fait une chaleur étouffante, protège la maison du soleil"]
  - ["Le chauffe-eau ne doit tourner qu'en heures creuses", "allume le chauffe-eau", "relance le ballon pour ma douche"]
  - ["Mode apéro veut dire guirlande allumée et bossa nova", "lance le mode apéro", "les amis arrivent pour boire un verre"]
  - ["L'aspirateur doit éviter le tapis du salon", "passe l'aspirateur au salon", "envoie le robot nettoyer le séjour"]
  - ["Les jours rouges Tempo, baisser le chauffage à 17", "monte le chauffage", "j'ai froid, pousse les radiateurs"]
  - ["Ne jamais ouvrir le portail quand le chien est dehors", "ouvre le portail", "laisse entrer la voiture du livreur"]
  - ["Arroser le potager dix minutes le soir", "arrose le potager", "les tomates ont soif"]
  - ["La veilleuse de Léa doit être orange", "allume la veilleuse de Léa", "mets une petite lumière pour ma fille"]
  - ["Pas de télé pour les enfants le mercredi matin", "allume la télé pour les enfants", "mets un dessin animé aux petits"]
  - ["Je me réveille avec France Inter", "réveille-moi à sept heures", "mets une alarme pour demain"]
  - ["La clim ne descend jamais sous 25 degrés", "mets la clim à 20", "rafraîchis la chambre"]
  - ["Verrouiller l'abri de la piscine après chaque baignade", "la baignade est finie", "on a terminé de nager"]
  - ["La tondeuse ne sort pas le dimanche", "lance la tondeuse", "il faut couper l'herbe"]
  - ["Couper les caméras quand la nounou est là", "la nounou est arrivée", "la baby-sitter vient d'entrer, arrête de filmer"]
  - ["Mettre la VMC à fond quand on fait une raclette", "on fait une raclette", "ça sent le fromage, ventile un peu"]
  - ["Le livret de famille est dans le secrétaire", "où est le livret de famille", "je cherche les papiers d'état civil pour la mairie"]
  - ["Hugo est allergique aux fruits de mer", "à quoi Hugo est-il allergique", "mon fils peut manger des crevettes"]
  - ["La cantine se paie avant le cinq du mois", "quand faut-il payer la cantine", "c'est quand la date limite pour les repas scolaires"]
  - ["La boulangerie du coin est fermée le lundi", "la boulangerie est ouverte aujourd'hui", "je peux aller chercher une baguette"]
  - ["Le ramoneur passe chaque année en septembre", "quand passe le ramoneur", "c'est pour quand l'entretien de la cheminée"]
  - ["Les bonnes bouteilles sont au fond de la cave", "où sont les bonnes bouteilles", "je cherche un grand vin pour ce soir"]
  - ["Mamie fait la sieste de deux à quatre", "Mamie fait encore la sieste", "je peux appeler ma grand-mère sans la réveiller"]
  - ["Le lapin n'a pas droit à la laitue", "le lapin peut avoir de la laitue", "je peux donner de la salade à Panpan"]
  - ["La gardienne garde nos colis", "qui a nos colis", "où récupérer mon paquet"]
  - ["Camille a judo le jeudi à dix-huit heures", "quand Camille a-t-elle judo", "quel jour faut-il emmener la grande au dojo"]
  - ["Le disjoncteur est dans le placard de l'entrée", "où est le disjoncteur", "les plombs ont sauté"]
  - ["Les poubelles se sortent le mardi soir", "quand sortir les poubelles", "quel jour passent les éboueurs"]
  - ["Les couteaux en bois se lavent à la main", "comment laver les couteaux", "je peux mettre l'Opinel en machine"]
  - ["On prend le panier de légumes le samedi à l'AMAP", "quand prend-on le panier de légumes", "c'est quel jour la distribution du maraîcher"]
  - ["Les affaires de ski sont au grenier", "où sont les affaires de ski", "je cherche ma combinaison pour la montagne"]
others:
  forms:
    - '{person} veut éteindre {device} dans {room} {time}'
    - '{person} range {thing} dans {room}'
    - '{person} a {activity} le {day}'
    - '{person} déteste {food}'
    - 'Vérifier {device} dans {room} le {day}'
    - '{person} nous a offert {thing}'
    - '{person} réclame {food} le {day}'
    - 'On a remplacé {device} dans {room} en {month}'
  person: [Olivia, Noah, Jade, Louis, Sofia, Hugo, Tante Rosa, Oncle Ben, Tom, Emma, Lucas, Mia]
  room: [la cuisine, le salon, le couloir, la salle à manger, le garage, la chambre, la salle de bain, le bureau, la buanderie, la cave, le jardin, la véranda]
  device: [le plafonnier, la lampe, le volet, la prise, le radiateur, le haut-parleur, le ventilateur, la fenêtre]
  time: [le matin, la nuit, après le déjeuner, le week-end, en été, en hiver]
  thing: [la boîte à outils, la caméra, la trousse de couture, le jeu de dames, la torche, le tabouret, la tente, la guitare, le skateboard, le télescope, le vase, le foulard]
  activity: [piano, yoga, chorale, poterie, tennis, espagnol, échecs, kiné]
  food: [les champignons, les olives, le poisson, le curry, les crêpes, le brocoli, le fromage, la soupe, le riz]
  day: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  month: [janvier, mars, mai, juillet, septembre, novembre]
