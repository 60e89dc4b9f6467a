replies:
  long_flow: "{name} : l'eau coule depuis plus de {minutes} minutes alors que personne n'est à la maison"
words:
  triggers: [fuite*, fuit, inond*, dégât des eaux, canalisation*, adoucisseur, l eau, combien d eau,
    consommation d eau, compteur d eau, arrivée d eau, robinet*]
  hints: [eau, mouillé*, sec, vanne, sel, litres, coule, débit]
  garden: [jardin, arros, pelouse]
  main: [principal, général, arrivée]
  not_mains: [vmc, gaz, chauff, chaudière, piscine, pompe, vaisselle]
  softener: [adoucisseur, de sel]
  today: [aujourd, du jour, quotidien, journali]
  valve: ["*vanne", robinet]
  water: [eau]
