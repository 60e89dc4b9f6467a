replies:
  long_flow: "{name} : l'eau coule depuis plus de {minutes} minutes alors que personne n'est à la maison"
words:
  triggers: [fuite*, fuit, inond*, dégât des eaux, canalisation*, adoucisseur, l eau, combien d eau,
    consommation d eau, compteur d eau, arrivée d eau, robinet*, plomberie, plombier, tuyau*,
    goutte*, flaque*, infiltration*, déborde*, de litres, mètres cubes, vanne principale,
    vanne générale, facture d eau, d eau utilisé*, chasse d eau, niveau de sel, du sel, suint*]
  hints: [eau, mouillé*, sec, vanne, sel, litres, coule, débit, trempé*, sèche, évier, lavabo,
    calcaire, écoulement, pression]
  garden: [jardin, arros, pelouse]
  main: [principal, général, arrivée]
  not_mains: [vmc, gaz, chauff, chaudière, piscine, pompe, vaisselle]
  softener: [adoucisseur, de sel]
  today: [aujourd, du jour, quotidien, journali]
  valve: ["*vanne", robinet]
  water: [eau]
