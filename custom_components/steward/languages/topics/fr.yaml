# Words that belong together in a household, written by a model.
endings: s, x, e, es, ée, ées, er, ez, ons, ent, ais, ait, aient, ions, iez, ant, ante, ants, antes, era, erai, eras, erez, erons, eront, erais, erait, ir, is, it, i, ie, ies, isse, isses, issent, issez, issons, issait, issant, ira, irai, iras, iront, re, ra, rai, ront, u, ue, us, ues, eux, euse, euses, eur, eurs, al, ale, ales, aux, if, ifs, ive, ives, ne, nes
topics:
  mother: mère, maman, mam, mamounette, daronne, belle-mère, maternel, môman
  father: père, papa, papounet, daron, beau-père, paternel, papou
  parents: parent, père, mère, papa, maman, darons, tuteur, parental
  grandmother: grand-mère, mamie, mamy, mémère, mamita, mamou, grand-maman, grands-parents, bonne-maman
  grandfather: grand-père, papi, papy, pépé, pépère, papou, grand-papa, grands-parents, bon-papa
  grandchildren: petits-enfants, petit-fils, petite-fille, petites-filles, petits-fils, petit-enfant, arrière-petits-enfants
  wife: femme, épouse, conjointe, compagne, copine, petite amie, fiancée, chérie, ma moitié
  husband: mari, époux, conjoint, compagnon, copain, petit ami, fiancé, chéri, mon homme, chum
  children: enfant, gamin, gosse, môme, marmot, bambin, loulous, fils, fille, aîné, cadet, benjamin, jumeau, jumelle
  son: fils, fiston, garçon, gamin, beau-fils, filleul, petit bonhomme
  daughter: fille, fillette, gamine, belle-fille, filleule, ma puce, fifille
  teenager: ado, adolescent, adolescence, préado, puberté, collégien, lycéen, jeune adulte, mineur
  baby: bébé, nourrisson, nouveau-né, bout de chou, berceau, couffin, body, layette, turbulette, poupon
  toddler: tout-petit, bambin, bas âge, bout de chou, caprice, chaise haute, petit pot, crèche, petite section
  siblings: frère, soeur, sœur, frangin, frangine, frérot, fratrie, jumeau, jumelle, demi-frère, demi-soeur
  relatives: tante, tata, tatie, oncle, tonton, cousin, cousine, neveu, nièce, parrain, marraine
  in_laws: beaux-parents, belle-mère, beau-père, belle-soeur, belle-sœur, beau-frère, gendre, belle-fille, belle-famille, belle-maman
  friends: ami, copain, copine, pote, camarade, meilleur ami, meilleure amie, amitié
  neighbours: voisin, voisine, voisinage, quartier, mitoyen, palier, maison en face, riverain, lotissement
  housemates: coloc, colocataire, colocation, locataire, sous-location, sous-louer, pensionnaire
  guests: invité, inviter, visite, visiteur, convive, hôte, recevoir du monde, accueillir, apéro, réception, venir dîner, viennent manger
  overnight_guests: invité, héberger, loger, rester dormir, dormir ici, soirée pyjama, canapé-lit, clic-clac, matelas gonflable, lit de camp, futon
  elderly: personne âgée, senior, retraité, vieillesse, vieillir, ehpad, maison de retraite, aide à domicile, auxiliaire de vie, aidant, grands-parents
  adults: adulte, grande personne, majeur, mineur, parent, surveiller, sans surveillance, accompagné
  childcare: nounou, baby-sitter, babysitter, baby-sitting, assistante maternelle, nourrice, au pair, crèche, garderie, périscolaire, faire garder, centre de loisirs
  co_parenting: garde alternée, garde partagée, ex, ex-femme, ex-mari, divorce, séparation, pension alimentaire, droit de visite, famille recomposée
  naming: nom, prénom, surnom, appelle-moi, surnommer, diminutif, prononcer, prononciation, monsieur, madame, pronom, initiales
  age: âge, quel âge, ans, naissance, naître, anniversaire, date de naissance, majorité
  contact_details: numéro, téléphone, contact, coordonnées, joindre, joignable, portable, ligne fixe, mail, courriel, répertoire
  postal_address: adresse, code postal, rue, avenue, boulevard, domicile, habiter, itinéraire, impasse
  nappies: couche-culotte, couches, lingette, pampers, table à langer, sac à langer, liniment, érythème, fesses rouges, bepanthen, mitosyl
  baby_feeding: biberon, bibi, allaiter, allaitement, tétée, lait maternel, lait infantile, tire-lait, bavoir, rot, diversification, petit pot, stérilisateur, gallia, blédina
  baby_sleep: sieste, dodo, berceau, couffin, gigoteuse, turbulette, emmailloter, berceuse, bercer, babyphone, bruit blanc, endormir
  baby_crying: pleurer, pleurs, colique, poussée dentaire, tétine, tototte, sucette, chouiner, hurler, inconsolable, consoler, apaiser
  pram: poussette, landau, porte-bébé, écharpe de portage, nacelle, poussette canne, babyzen
  child_seat: siège auto, rehausseur, isofix, siège bébé, siège enfant, ceinture, maxi-cosi, harnais
  childproofing: sécurité enfant, barrière, cache-prise, bloque-porte, hors de portée, étouffer, quatre pattes, ramper, parc bébé, petites pièces
  potty_training: petit pot, propreté, pipi, caca, pipi au lit, énurésie, réducteur, alèse, couche-culotte
  comfort_toy: doudou, peluche, nounours, ours, lapinou, ninnin, lange, teddy
  child_bedtime: coucher, dodo, au lit, border, histoire, conte, berceuse, veilleuse, pyjama, veiller, rituel du soir
  discipline: punir, punition, privé de, bêtise, gronder, au coin, confisquer, caprice, désobéir, insolent, sage, comportement
  rewards: récompense, gommette, autocollant, bon point, argent de poche, mériter, féliciter, friandise
  screen_time: écran, tablette, ipad, télé, console, youtube, tiktok, dessin animé, contrôle parental, jeu vidéo, playstation, fortnite, roblox
  age_rating: explicite, gros mot, vulgaire, grossier, juron, interdit aux moins, déconseillé, tout public, violent, contrôle parental, inapproprié, pegi
  curfew: couvre-feu, rentrer tard, permission de minuit, privé de sortie, découcher, heure limite, rentrer avant
  toys: jouet, joujou, lego, duplo, poupée, barbie, playmobil, figurine, kapla, peluche, pâte à modeler, petites voitures, dînette
  outdoor_play: aire de jeux, balançoire, toboggan, trampoline, bac à sable, portique, cabane, pataugeoire, jouer dehors, square
  pregnancy: grossesse, sage-femme, échographie, accoucher, accouchement, maternité, contraction, prénatal, obstétricien, femme enceinte, suis enceinte, est enceinte
  birthday: anniversaire, anniv, naissance, gâteau, bougie, cadeau, fêter, ballon de baudruche, date de naissance
  anniversary: anniversaire de mariage, noces, mariage, épouser, lune de miel, fiançailles, pacs, alliance
  wedding: mariage, noces, se marier, jeunes mariés, témoin, evjf, evg, faire-part, cérémonie, liste de mariage
  gifts: cadeau, offrir, offert, surprise, carte cadeau, bon cadeau, emballer, souvenir, étrennes, coffret, idée cadeau
  gift_wrap: emballer, papier cadeau, paquet cadeau, ruban, bolduc, scotch, pochette cadeau, papier de soie
  surprise: surprise, secret, cacher, cachette, révéler, dévoiler, confidentiel, gâcher, motus
  party: fête, fêter, teuf, fiesta, boum, célébrer, crémaillère, invitation, confetti, cotillon, buffet, apéro
  romance: romantique, amoureux, saint-valentin, chandelle, tête-à-tête, intime, rencard, câlin, soirée à deux
  christmas: noël, réveillon, sapin, père noël, avent, guirlande, bûche, santon, lutin, renne, gui, fêtes
  halloween: halloween, citrouille, déguisement, déguiser, fantôme, sorcière, squelette, vampire
  easter: pâques, carême, vendredi saint, chasse aux oeufs, rameaux, pascal, oeuf en chocolat
  thanksgiving: thanksgiving, action de grâce, dinde, farce, canneberge, airelles, tarte au potiron
  fireworks: artifice, pétard, fusée, quatorze juillet, 14 juillet, nouvel an, saint-sylvestre, saint-jean, détonation, feu de bengale
  public_holiday: férié, pont, week-end prolongé, jour chômé, ascension, pentecôte, toussaint, fête nationale, premier mai
  worship: église, mosquée, synagogue, temple, prière, messe, culte, religion, bible, prêtre, curé, paroisse, catéchisme, communion
  jewish_customs: juif, shabbat, chabbat, casher, pessah, hanoucca, kippour, roch hachana, synagogue, rabbin
  muslim_customs: musulman, ramadan, aïd el-fitr, iftar, ftour, shour, halal, mosquée, adhan, fajr, coran, imam, salat
  hindu_customs: hindou, diwali, holi, puja, navratri, ganesh, rangoli
  bereavement: enterrement, obsèques, funérailles, décès, décédé, mort, deuil, tombeau, cimetière, condoléances, veuf, veuve, défunt, crémation
  cut_flowers: fleur, bouquet, fleuriste, vase, rose, tulipe, lys, pivoine, muguet, tournesol, jonquille, interflora
  sleep: dormir, dors, dort, sommeil, coucher, dodo, bonne nuit, au lit, endormir, endors, endort, pioncer, pieuter, roupiller
  nap: sieste, somnoler, roupillon, petit somme, assoupir, allonger, reposer, piquer du nez, micro-sieste, dodo
  tired: fatigué, épuisé, crevé, claqué, naze, lessivé, exténué, vanné, bâiller, somnolent, sommeil, coup de barre
  insomnia: insomnie, insomniaque, nuit blanche, somnifère, mélatonine, endormir, mal dormi, sommeil léger, éveillé, bruit blanc, zopiclone
  snoring: ronfler, ronflement, apnée, ppc, cpap, boules quies, bandelette nasale
  nightmares: cauchemar, mauvais rêve, terreur nocturne, somnambule, monstre, veilleuse, peur du noir
  waking: réveil, réveiller, me lever, se lever, debout, alarme, bonjour, lève-tôt, émerger, saut du lit, radio-réveil
  lie_in: grasse matinée, grasse mat, dormir tard, lever tard, lève-tard, traîner au lit, week-end, congé
  morning: matin, matinée, aube, aurore, tôt, matinal, lever du soleil, bonne heure, petit déjeuner
  midday: midi, après-midi, aprem, déjeuner, pause déjeuner, mi-journée, pause méridienne
  evening: soir, soirée, crépuscule, coucher du soleil, nuit tombée, fin de journée, après dîner, bonsoir, veillée
  night: nuit, nocturne, minuit, tard, nuitée, pleine nuit, couche-tard, noctambule
  night_trip: veilleuse, pleine nuit, toilettes, pipi, couloir, palier, trébucher, à tâtons, chemin lumineux
  weekend: week-end, weekend, samedi, dimanche, dominical, fin de semaine, jour de repos
  weekday: en semaine, jour ouvré, jour ouvrable, lundi, mardi, mercredi, jeudi, vendredi, jour de classe
  leaving: partir, je pars, on part, départ, sortir, je sors, quitter, au revoir, je file, y vais, décoller, à plus tard
  arriving: arriver, arrivée, rentrer, retour, revenir, reviens, revient, me voilà, en route, bienvenue
  empty_house: absent, absence, maison vide, inoccupé, plus personne, tous partis, tous sortis, en déplacement, sans surveillance
  running_late: retard, retarder, bourre, dépêcher, grouiller, pressé, ponctuel, contretemps, retenu
  calendar: calendrier, agenda, planning, rendez-vous, rdv, emploi du temps, reporter, décaler, créneau, disponibilité, événement
  reminders: rappel, rappeler, oublier, oubli, pense-bête, mémo, fais-moi penser, relancer, checklist, souvenir
  timers: minuteur, minuterie, chrono, chronomètre, compte à rebours, timer, durée, sablier
  spring: printemps, printanier, mars, avril, pâques, floraison, bourgeon, dégel, beaux jours
  summer: en été, cet été, estival, juin, juillet, août, canicule, grandes vacances
  autumn: automne, automnal, septembre, octobre, novembre, feuilles mortes, toussaint, vendanges
  winter: hiver, hivernal, décembre, janvier, février, grand froid, gel, givre, neige
  feeling_cold: froid, frisquet, cailler, gelé, glacé, glacial, frigorifié, frileux, grelotter, frisson, chair de poule, brr, réchauffer, chauffage, plaid
  feeling_hot: chaud, chaleur, transpirer, sueur, étouffant, fournaise, cagnard, en nage, surchauffé, rafraîchir, ventilo, clim, sauna
  hunger: faim, affamé, dalle, fringale, petit creux, appétit, grignoter, gargouiller, casse-croûte, encas
  thirst: soif, assoiffé, déshydraté, hydrater, boire, bois un coup, boisson, gourde, désaltérer, gorge sèche
  stress: stress, stressé, débordé, tendu, surmené, burn-out, dure journée, sale journée, sous pression, à cran, décompresser, submergé
  relaxing: détendre, détente, relax, relaxer, décompresser, chiller, zen, calme, tranquille, apaisant, me poser, farniente, glander
  cosy: cosy, cocooning, cocon, douillet, chaleureux, ambiance, atmosphère, bougie, blottir, confortable, feutré
  sadness: triste, tristesse, déprimé, cafard, blues, chagrin, malheureux, moral, pleurer, larme, solitude, morose
  anxiety: angoisse, anxieux, anxiété, panique, nerveux, inquiet, inquiéter, trac, rassurer, ruminer, oppressé, stresser
  fear: peur, effrayé, effraie, trouille, frousse, phobie, terrifié, terrorisé, flipper, sursauter, trembler, craindre, craint
  anger: colère, énervé, fâché, furieux, agacé, irrité, grognon, râler, dispute, engueuler, marre, vénère
  cheerful: heureux, content, joyeux, joie, gai, bonne humeur, entraînant, motivé, enthousiaste, dynamique
  boredom: ennui, ennuyer, ennuie, ennuyeux, rien à faire, activité, divertir, passe-temps, loisir, tourner en rond
  concentration: concentrer, concentration, focus, distraire, distraction, étudier, réviser, bosser, productif, pomodoro, interrompre, déranger
  meditation: méditer, méditation, pleine conscience, respiration, cohérence cardiaque, sophrologie, yoga, zen, petit bambou, mantra
  dislike: détester, horreur, dégoûtant, dégueu, beurk, pas fan, aime pas, supporte pas, écoeurant, répugner, aversion
  fussy_eating: difficile à table, chipoter, trier, refuser, croûte, texture, recracher, capricieux, bouder
  unwell: malade, maladie, patraque, barbouillé, souffrant, mal fichu, pas en forme, symptôme, couver, guérir, alité, sens mal
  doctor: médecin, docteur, toubib, généraliste, pédiatre, consultation, cabinet médical, doctolib, infirmier, infirmière, diagnostic, carte vitale
  hospital: hôpital, hosto, urgences, clinique, chu, opération, chirurgien, spécialiste, irm, radiographie, hospitaliser, anesthésie
  medicine: médicament, médoc, cachet, comprimé, pilule, gélule, dose, posologie, ordonnance, traitement, pilulier, remède, sirop
  pharmacy: pharmacie, pharmacien, ordonnance, officine, parapharmacie, prescription, renouvellement, tiers payant
  painkillers: antidouleur, antalgique, doliprane, paracétamol, ibuprofène, aspirine, dafalgan, efferalgan, advil, nurofen, codéine, voltarène, anti-inflammatoire
  pain: douleur, douloureux, ai mal, fait mal, mal au, souffrir, courbature, élancement, aïe, inflammation, doliprane, ibuprofène
  headache: migraine, mal de tête, maux de tête, tête, crâne, céphalée, triptan, doliprane, paracétamol, ibuprofène, aspirine
  fever: fièvre, fiévreux, fébrile, thermomètre, brûlant, frisson, grippe, doliprane, paracétamol, front chaud
  colds: rhume, enrhumé, grippe, toux, tousser, éternuer, nez bouché, nez qui coule, gorge, sinusite, mouchoir, enroué, humex, fervex
  infection: infection, infecté, antibiotique, antibio, pénicilline, amoxicilline, augmentin, angine, cystite, bactérie, abcès
  contagious: contagieux, virus, covid, quarantaine, isolement, varicelle, rougeole, gastro, microbe, masque, hydroalcoolique
  vaccination: vaccin, vacciner, vaccination, piqûre, injection, tétanos, ror, carnet de santé
  nausea: nausée, vomir, vomissement, gerber, barbouillé, mal au coeur, gastro, intoxication, écoeuré, vogalib, gingembre
  stomach: ventre, estomac, bidon, bide, intestin, crampe, ballonné, diarrhée, constipé, laxatif, smecta, spasfon, imodium, crohn
  heartburn: reflux, aigreur, remontées acides, indigestion, rgo, digérer, gaviscon, maalox, rennie, oméprazole
  travel_sickness: mal des transports, mal de mer, malade en voiture, nausée, mercalm, cocculine, nautamine, mal au coeur
  asthma: asthme, asthmatique, ventoline, inhalateur, essoufflé, respirer, souffle court, sifflement, bronche, nébuliseur, salbutamol, toux, babyhaler
  lung_disease: bpco, emphysème, bronchite, bronchiolite, pneumonie, poumon, oxygène, oxymètre, respiratoire
  hay_fever: rhume des foins, pollen, graminées, ambroisie, éternuer, yeux qui piquent, nez qui coule, antihistaminique, allergie, rhinite, aerius, cétirizine, zyrtec
  allergy: allergie, allergique, allergène, intolérant, intolérance, réaction, urticaire, antihistaminique, démangeaison, enfler, allergologue
  anaphylaxis: anaphylaxie, anaphylactique, epipen, anapen, jext, adrénaline, auto-injecteur, quincke, oedème, enflé, gorge gonflée, piqûre
  dust_allergy: poussière, poussiéreux, acarien, hypoallergénique, hepa, plume, éternuer, purificateur, squame
  diabetes: diabète, diabétique, insuline, glycémie, glucose, hypo, hypoglycémie, metformine, dexcom, glucide, sucre, resucrer, bandelette
  heart: coeur, cœur, cardiaque, cardiologue, poitrine, palpitation, pouls, pacemaker, arythmie, infarctus, défibrillateur, bêtabloquant, stent
  blood_pressure: tension, hypertension, tensiomètre, artérielle, sel, sodium, ramipril, amlodipine, trop salé
  cholesterol: cholestérol, statine, tahor, atorvastatine, triglycérides, gras, graisse, allégé, pamplemousse
  blood_thinners: anticoagulant, previscan, coumadine, eliquis, xarelto, kardegic, caillot, inr, saigner, hématome, aspirine, avc
  epilepsy: épilepsie, épileptique, convulsion, photosensible, stroboscope, clignoter, flash, keppra, dépakine
  thyroid: thyroïde, lévothyrox, lévothyroxine, hypothyroïdie, hyperthyroïdie, endocrinologue, tsh, hashimoto
  serious_illness: cancer, chimio, chimiothérapie, radiothérapie, oncologue, tumeur, immunodéprimé, dialyse, greffe, soins palliatifs
  dementia: démence, alzheimer, perte de mémoire, désorienté, confus, sénile, déambuler, errer, aidant, trou de mémoire
  neurodiversity: autisme, autiste, tdah, tsa, sensoriel, hyperactif, hypersensible, surstimulé, asperger, ritaline, casque antibruit, neuroatypique
  mental_health: psy, psychologue, psychiatre, thérapie, thérapeute, antidépresseur, anxiolytique, sertraline, dépression, santé mentale
  back_pain: dos, lumbago, sciatique, lombaire, hernie, vertèbre, posture, ostéo, ostéopathe, kiné, torticolis, tour de reins
  joints: arthrose, arthrite, articulation, genou, hanche, épaule, coude, poignet, rhumatisme, raideur, prothèse, kiné
  sprain: entorse, foulure, tordu, cheville, claquage, enflé, poche de glace, fracture, attelle, béquille, boiter, plâtre, kiné
  mobility: fauteuil roulant, rampe, béquille, déambulateur, canne, monte-escalier, plain-pied, accessible, handicap, mobilité, pmr, escalier
  falls: chute, tomber, glisser, trébucher, par terre, équilibre, téléassistance, médaillon, écrouler, me relever
  dizziness: vertige, étourdi, étourdissement, tête qui tourne, tournis, malaise, évanouir, inconscient, syncope
  first_aid: premiers secours, pansement, sparadrap, bandage, saigner, sang, plaie, blessure, blessé, coupure, bobo, désinfectant, compresse, écharde, biseptine
  burns: brûlure, brûler, ébouillanter, cloque, biafine, aloe, tulle gras, premiers secours
  skin: peau, eczéma, rougeur, démanger, gratter, psoriasis, dermato, dermatologue, pommade, crème hydratante, cortisone, acné, dexeryl
  sun_protection: crème solaire, écran total, spf, coup de soleil, uv, après-soleil, bronzer, chapeau, plage, indice 50, mélanome
  bites: piqûre, piquer, morsure, mordu, moustique, tique, guêpe, abeille, taon, répulsif, citronnelle, apaisyl
  head_lice: pou, poux, lentes de poux, anti-poux, peigne fin, pouxit, cuir chevelu
  dentist: dentiste, dent, dentaire, carie, plombage, molaire, gencive, couronne, dentier, rage de dents, petite souris
  braces: appareil dentaire, bagues, orthodontiste, orthodontie, contention, invisalign, aligneur, protège-dents
  brushing_teeth: brosse à dents, dentifrice, fil dentaire, bain de bouche, dent, brossage, fluor, colgate, oral-b
  eyesight: lunettes, lentille de contact, opticien, ophtalmo, oeil, œil, yeux, vision, flou, myope, presbyte, cataracte, glaucome, collyre
  low_vision: malvoyant, aveugle, basse vision, gros caractères, écrit petit, loupe, braille, chien guide, voix haute, dmla
  colour_blindness: daltonien, daltonisme, rouge vert, rouge et vert, distinguer, différencier, dyschromatopsie
  hearing: entendre, audition, sourd, malentendant, surdité, appareil auditif, sonotone, audioprothésiste, acouphène, sous-titre, parle plus fort
  ears: oreille, otite, cérumen, tympan, orl, gouttes auriculaires, boules quies, coton-tige
  feet: pied, orteil, talon, durillon, hallux, verrue, podologue, pédicure, semelle, ongle incarné
  periods: mes règles, ses règles, menstruation, menstruel, spm, crampe, tampon, serviette hygiénique, ragnagnas, bouillotte, endométriose
  menopause: ménopause, préménopause, périménopause, bouffée de chaleur, sueurs nocturnes, hormonal, oestrogène
  contraception: contraception, contraceptif, pilule, préservatif, capote, stérilet, fertilité, ovulation, fiv, pma
  supplements: vitamine, complément alimentaire, magnésium, zinc, calcium, oméga, probiotique, acide folique, anémie, carence, tardyferon, spiruline
  blood_tests: prise de sang, analyse, bilan sanguin, groupe sanguin, labo, laboratoire, don du sang, transfusion, rhésus
  body_weight: poids, peser, balance, pèse-personne, imc, maigrir, mincir, grossir, surpoids, calorie, régime, kilo
  hangover: gueule de bois, cuite, bourré, ivre, saoul, pompette, trop bu, lendemain de fête, picoler
  smoking: fumer, fumeur, cigarette, clope, cigare, vapoter, tabac, nicotine, cendrier, mégot, cannabis, briquet
  poisoning: poison, empoisonné, toxique, intoxication, avaler, ingérer, surdose, nocif, antipoison, produit chimique
  shower: douche, doucher, pommeau, gel douche, shampoing, me laver, se laver, eau chaude, serviette, rincer
  bath: bain, baignoire, bain moussant, trempette, barboter, sels de bain, balnéo, faire couler
  haircut: coiffeur, coiffure, cheveux, barbier, coupe de cheveux, frange, mèches, coloration, brushing, balayage, tresse
  hair_tools: sèche-cheveux, lisseur, fer à lisser, fer à friser, boucleur, babyliss, airwrap, brosse à cheveux, peigne
  shaving: raser, rasoir, rasage, barbe, moustache, tondeuse à barbe, après-rasage, mousse à raser, gillette
  makeup: maquillage, maquiller, démaquiller, cosmétique, rouge à lèvres, mascara, fond de teint, eyeliner, anticernes, miroir
  pampering: manucure, pédicure, vernis, ongle, soin visage, massage, spa, épilation, esthéticienne, gommage, chouchouter
  toiletries: savon, shampoing, shampooing, après-shampoing, déodorant, déo, gel douche, dentifrice, coton-tige, trousse de toilette
  fragrance: parfum, parfumé, eau de cologne, senteur, désodorisant, diffuseur, encens, huile essentielle, febreze, lavande, arôme
  toilet_paper: papier toilette, papier hygiénique, pq, papier wc, rouleau, lotus, mouchoir, kleenex
  eating: manger, repas, nourriture, bouffe, plat, menu, recette, cuisiner, portion, aliment, nourrir, à table
  dinner: dîner, souper, repas du soir, à table, manger ce soir, plat principal, dînatoire, repas en famille
  lunch: déjeuner, midi, repas de midi, gamelle, sandwich, cantine, cafétéria, lunch box, pique-nique, bento
  breakfast: petit déjeuner, petit-déjeuner, petit déj, brunch, céréales, tartine, croissant, viennoiserie, muesli, porridge, biscotte, pancake, pain au chocolat
  snacks: goûter, encas, en-cas, grignoter, collation, chips, pop-corn, biscuit, barre de céréales, cacahuète, compote, snack, quatre-heures
  meal_planning: menu, recette, ingrédient, batch cooking, idée repas, quoi manger, cuisiner, marmiton, jow, hellofresh, quitoque
  takeaway: à emporter, faire livrer, livraison de repas, uber eats, deliveroo, just eat, dominos, kebab, traiteur, pizza, sushi
  eating_out: restaurant, resto, restau, réservation, bistrot, brasserie, crêperie, pizzeria, gastronomique, serveuse, manger dehors, thefork
  fast_food: fast-food, malbouffe, mcdo, macdo, kfc, burger king, quick, burger, frites, nuggets, happy meal
  vegetarian: végétarien, végé, veggie, végan, végétalien, sans viande, viande, flexitarien, tofu, seitan, gélatine, végétal
  vegan: végan, végétalien, végétal, origine animale, laitage, oeuf, miel, gélatine, cuir, lait de soja
  gluten: gluten, coeliaque, cœliaque, blé, orge, seigle, farine, pain, pâtes, pizza, semoule, épeautre, gâteau, biscuit, chapelure, bière
  lactose: lactose, laitage, produit laitier, lait, fromage, crème, beurre, yaourt, glace, béchamel, gratin, raclette, caséine
  nuts: noix, cacahuète, arachide, amande, cajou, noisette, pécan, pistache, fruits à coque, nutella, praliné, frangipane, nougat, pesto
  sesame: sésame, tahini, tahin, houmous, halva, gomasio, pain aux graines
  soy: soja, tofu, edamame, miso, tempeh, sauce soja, tamari
  religious_diet: halal, casher, kasher, haram, porc, cochon, lardon, jambon, saindoux, gélatine
  low_carb: keto, cétogène, glucide, low carb, féculent, paléo, dukan, amidon, pain, pâtes, riz, pomme de terre
  fasting: jeûne intermittent, à jeun, jeûne prolongé, ventre vide, diète, fasting, sans manger
  healthy_eating: sain, équilibré, nutrition, protéine, fibres, calorie, allégé, diététique, nutritionniste, régime, healthy, nutriscore, repas léger
  sugar: sucre, sucrette, édulcorant, stévia, aspartame, miel, sirop, cassonade, sans sucre, sucrerie
  spicy: épicé, piquant, piment, pimenté, harissa, tabasco, cayenne, espelette, curry, wasabi, sriracha, arrache
  leftovers: des restes, restes du repas, réchauffer, tupperware, barquette, film alimentaire, cellophane, papier alu, doggy bag, anti-gaspi
  spoiled_food: périmé, péremption, dlc, date limite, avarié, pourri, moisi, rassis, rance, lait tourné, encore bon, comestible
  meat: viande, boeuf, bœuf, porc, agneau, veau, steak, poulet, saucisse, jambon, charcuterie, boucher, boucherie, gibier, escalope, merguez
  beef: boeuf, bœuf, steak, bifteck, entrecôte, bavette, rumsteck, faux-filet, viande hachée, saignant, tartare, bourguignon, bolognaise, rosbif
  pork: porc, cochon, jambon, lardon, bacon, saucisse, saucisson, chorizo, rillettes, boudin, chipolata, charcuterie, filet mignon
  poultry: volaille, poulet, dinde, canard, oie, pintade, caille, chapon, magret, pilon, nuggets, cordon bleu
  fish: poisson, saumon, thon, cabillaud, colin, truite, maquereau, sardine, anchois, dorade, sole, sushi, poissonnier, hareng
  shellfish: fruits de mer, crustacé, coquillage, crevette, gambas, crabe, homard, moules, huître, saint-jacques, calamar, langoustine, poulpe, paella
  eggs: oeuf, œuf, omelette, brouillés, mollet, quiche, meringue, mayonnaise, coquetier, blancs en neige
  milk: lait, demi-écrémé, écrémé, lait entier, lait de soja, lait végétal, lactel, candia, laitage, alpro
  cheese: fromage, frometon, comté râpé, gruyère, emmental, camembert, brie, chèvre, roquefort, mozzarella, parmesan, feta, reblochon, raclette, fondue
  bread: pain, baguette, boulangerie, boulanger, tartine, mie, brioche, croissant, levain, miche, toast, biscotte
  sandwiches: sandwich, casse-croûte, jambon-beurre, croque-monsieur, panini, wrap, pain de mie, bagel
  spreads: confiture, marmelade, miel, nutella, pâte à tartiner, beurre, margarine, tartiner, bonne maman
  pasta: pâtes, spaghetti, penne, macaroni, coquillettes, lasagne, ravioli, tagliatelle, gnocchi, nouilles, carbonara, bolognaise, pesto, al dente
  pizza: pizza, margherita, calzone, pizzeria, quatre fromages, dominos, pâte fine, pepperoni
  grains: riz, basmati, risotto, quinoa, couscous, semoule, boulgour, avoine, orge, polenta, sarrasin
  pulses: haricot, lentilles, pois chiche, légumineuse, flageolet, fève, pois cassés, houmous, falafel, cassoulet
  potatoes: pomme de terre, pommes de terre, patate, purée, frites, dauphinois, tartiflette, parmentier, rösti
  vegetables: légume, carotte, petits pois, brocoli, chou-fleur, courgette, aubergine, asperge, céleri, betterave, potiron, navet, poireau, haricots verts, poivron, ratatouille
  greens: épinard, chou, kale, brocoli, blette, cresson, endive, légumes verts, oseille
  salad: salade, laitue, concombre, tomate, roquette, radis, avocat, olive, crudités, vinaigrette, batavia
  onions: oignon, ail, poireau, échalote, ciboulette, cébette, gousse
  mushrooms: champignon, cèpe, girolle, morille, truffe, pleurote, shiitaké, chanterelle
  fruit: fruit, pomme, banane, poire, raisin, pêche, prune, cerise, abricot, nectarine, melon, pastèque, figue, orange, kiwi, fraise
  berries: fruits rouges, fraise, framboise, myrtille, mûres sauvages, cassis, groseille, cranberry
  citrus: agrume, orange, citron, pamplemousse, clémentine, mandarine, zeste, pomelo
  tropical_fruit: fruits exotiques, mangue, ananas, kiwi, papaye, coco, litchi, goyave, maracuja
  herbs: fines herbes, aromates, basilic, persil, coriandre, menthe, thym, romarin, sauge, aneth, origan, ciboulette, estragon, laurier
  spices: épice, assaisonner, sel, poivre, cumin, paprika, curcuma, cannelle, muscade, gingembre, safran, girofle
  condiments: condiment, sauce, ketchup, mayo, mayonnaise, moutarde, cornichon, vinaigre, vinaigrette, aïoli, béarnaise, amora
  cooking_fat: huile, tournesol, colza, beurre, margarine, saindoux, graisse, matière grasse, friture
  soup: soupe, potage, velouté, bouillon, ragoût, pot-au-feu, bisque, minestrone, gaspacho, potée
  indian_food: indien, curry, korma, tikka, massala, biryani, naan, samoussa, dahl, tandoori
  east_asian_food: chinois, thaï, japonais, coréen, vietnamien, asiatique, nouilles, ramen, sushi, nem, pho, bo bun, wok, riz cantonais
  mexican_food: mexicain, tacos, burrito, fajita, quesadilla, nachos, guacamole, tortilla, chili
  roast_dinner: rôti, gigot, poulet rôti, repas du dimanche, farce, rosbif, jus de viande, sonde de cuisson
  dessert: dessert, gâteau, glace, tarte, crumble, tiramisu, mousse au chocolat, flan, crème brûlée, clafoutis, pâtisserie, crêpe, fondant
  sweets: bonbon, sucrerie, friandise, chocolat, sucette, haribo, caramel, guimauve, chamallow, réglisse, chewing-gum, kinder, carambar
  biscuits: biscuit, cookie, gâteau sec, petit-beurre, madeleine, spéculoos, oreo, brownie, muffin, beignet, macaron, galette
  ice_cream: glace, crème glacée, sorbet, esquimau, cornet, magnum, vanille, glacier
  baking: pâtisserie, farine, levure, pétrir, pâte feuilletée, pâte brisée, glaçage, gâteau, levain, moule à gâteau, enfourner, cake
  pantry: garde-manger, cellier, placard, conserves, bocal, provisions, épicerie, réserve
  coffee: café, expresso, espresso, cappuccino, latte, déca, caoua, kawa, ristretto, petit noir, nescafé, starbucks
  coffee_machine: cafetière, machine à café, nespresso, senseo, tassimo, dosette, capsule, moulin, moudre, moulu, percolateur, détartrer, delonghi
  tea: thé, théière, bouilloire, infuser, earl grey, chai, matcha, darjeeling, rooibos, lipton
  herbal_tea: tisane, infusion, camomille, verveine, tilleul, menthe, rooibos, thé vert
  caffeine: caféine, théine, déca, décaféiné, café, expresso, boisson énergisante, red bull, coca, excitant
  hot_chocolate: chocolat chaud, cacao, boisson chaude, lait chaud, nesquik, banania, poulain
  soft_drinks: soda, gazeux, coca, pepsi, limonade, orangina, sprite, fanta, schweppes, perrier, sodastream, ice tea, pétillant
  juice: jus, smoothie, sirop, grenadine, orange pressée, presse-agrumes, milkshake, nectar, centrifugeuse
  drinking_water: eau du robinet, eau potable, eau minérale, eau filtrée, brita, carafe, pichet, glaçon, cristaline, evian
  alcohol: alcool, alcoolisé, picoler, bière, vin, cocktail, apéro, apéritif, digestif, sobre, abstinent, sans alcool, trinquer
  wine: vin, pinard, bordeaux, bourgogne, merlot, chardonnay, sauvignon, beaujolais, tire-bouchon, millésime, cave, caviste, verre de rouge
  sparkling_wine: champagne, crémant, prosecco, mousseux, bulles, spritz, kir, clairette
  beer: bière, binouze, pinte, ipa, cidre, panaché, heineken, kronenbourg, leffe, houblon, tireuse
  spirits: spiritueux, whisky, gin, vodka, rhum, tequila, cognac, pastis, ricard, calva, liqueur, mojito, cocktail, digestif
  kitchen: cuisine, kitchenette, plan de travail, comptoir, îlot, crédence, fourneaux
  oven: four, préchauffer, enfourner, cuisson, rôtir, gratiner, gril, chaleur tournante, pyrolyse, lèchefrite, manique
  hob: plaque, cuisinière, gazinière, induction, brûleur, vitrocéramique, mijoter, bouillir, frire, feu doux, casserole, poêle
  cooker_hood: hotte, extracteur, aspiration, friture, odeur de cuisine, graillon, filtre à graisse, enfumé
  microwave: micro-ondes, microondes, micro-onde, réchauffer, décongeler, plat préparé, barquette
  air_fryer: airfryer, air fryer, friteuse, frire, croustillant, actifry, ninja
  slow_cooker: mijoteuse, cookeo, cocotte-minute, autocuiseur, multicuiseur, cuiseur, sous vide, mijoter, ragoût
  toaster: grille-pain, toaster, toast, pain grillé, tartine, gaufrier, croque-monsieur
  kettle: bouilloire, bouillir, eau bouillante, thé, tisane, détartrer, théière
  blender: blender, mixeur, mixer, batteur, robot de cuisine, thermomix, kitchenaid, magimix, monsieur cuisine, hachoir, mouliner, smoothie
  fridge: frigo, réfrigérateur, frigidaire, réfrigérer, au frais, bac à légumes, glacière, cave à vin, périssable
  freezer: congélateur, congélo, congeler, surgelé, décongeler, dégivrer, freezer, glaçon, picard, givre
  dishwasher: lave-vaisselle, vaisselle, liquide de rinçage, pastille, sel régénérant, assiette, couverts, programme éco, finish
  washing_up: vaisselle, plonge, liquide vaisselle, éponge, grattoir, torchon, égouttoir, évier, tremper, récurer, paic
  pans: poêle, casserole, faitout, marmite, cocotte, sauteuse, wok, fonte, antiadhésif, téflon, tefal, creuset, inox
  knives: couteau, lame, aiguiser, affûter, émoussé, émincer, trancher, planche à découper, opinel
  tableware: assiette, bol, vaisselle, porcelaine, couverts, argenterie, fourchette, cuillère, nappe, set de table, saladier
  cups: tasse, mug, gobelet, verre, verre à pied, cristal, gourde, thermos
  utensils: ustensile, spatule, louche, fouet, économe, éplucheur, râpe, passoire, ouvre-boîte, tire-bouchon, décapsuleur
  barbecue: barbecue, barbeuc, bbq, grillade, plancha, charbon, braise, weber, brochette, merguez, chipolata
  waste_disposer: broyeur, broyer, insinkerator, épluchures, évier, déchets alimentaires, broyeur de déchets
  limescale: calcaire, tartre, détartrer, détartrant, entartré, eau dure, adoucisseur, anticalcaire, vinaigre blanc
  living_room: salon, séjour, salle de séjour, living, pièce à vivre, pièce de vie, coin télé, canapé
  bedroom: chambre, chambre à coucher, suite parentale, piaule, chevet, table de nuit, lit, lits superposés
  bathroom: salle de bain, salle de bains, sdb, douche, baignoire, lavabo, vasque, toilettes, wc
  toilet: toilettes, wc, vécés, chiottes, petit coin, cuvette, abattant, bidet, pipi, sanibroyeur
  dining_room: salle à manger, table à manger, coin repas, buffet, vaisselier, grande table, tablée
  study_room: bureau, espace de travail, poste de travail, coin bureau, bibliothèque, chaise de bureau, lampe de bureau, télétravail
  hallway: couloir, hall, vestibule, corridor, palier, dégagement, sas, portemanteau
  stairs: escalier, rampe, palier, rambarde, main courante, colimaçon, contremarche
  upstairs: étage, en haut, là-haut, premier étage, deuxième étage, palier, mezzanine
  downstairs: en bas, rez-de-chaussée, rdc, rez-de-jardin, étage du dessous, niveau inférieur, plain-pied
  attic: grenier, combles, mansarde, soupente, charpente, trappe, sous toiture
  basement: cave, sous-sol, vide sanitaire, souterrain, puisard, soupirail, entresol
  utility_room: buanderie, cellier, arrière-cuisine, chaufferie, débarras, cagibi, local technique
  garage: garage, carport, porte de garage, porte basculante, sectionnelle, atelier, abri voiture
  shed: cabanon, abri de jardin, remise à outils, dépendance, atelier, grange, appentis, cabane
  conservatory: véranda, verrière, orangerie, solarium, loggia, extension vitrée, bow-window
  patio: terrasse, balcon, patio, courette, pergola, tonnelle, manger dehors, plein air, rooftop
  porch: porche, perron, seuil, paillasson, auvent, marquise, pas de porte
  playroom: salle de jeux, salle de jeu, coin jeux, chambre des enfants, chambre de bébé, coffre à jouets, baby-foot
  sofa: canapé, canap, sofa, divan, fauteuil, banquette, méridienne, coussin, pouf, clic-clac, accoudoir
  furniture: meuble, mobilier, table, chaise, tabouret, banc, bibliothèque, commode, buffet, ikea, conforama
  storage: placard, armoire, tiroir, étagère, rangement, rangé, stocker, cagibi, débarras, coffre, malle, casier
  wardrobe: armoire, penderie, dressing, garde-robe, commode, cintre, placard
  bedding: literie, drap, couette, housse, oreiller, taie, couverture, matelas, édredon, drap-housse, traversin, alèse
  warm_bed: couverture chauffante, couverture électrique, bouillotte, chauffe-lit, surmatelas chauffant, coussin chauffant, pieds froids
  carpets: tapis, moquette, carpette, paillasson, descente de lit, kilim, jonc de mer
  hard_floors: sol, parquet, plancher, carrelage, stratifié, lino, tomette, dallage, rayure, vitrifié
  stone_surfaces: marbre, granit, quartz, plan de travail, pierre naturelle, travertin, hydrofuge, dessous de verre
  windows: fenêtre, vitre, carreau, velux, vitrage, baie vitrée, lucarne, rebord, vasistas
  back_door: porte de derrière, porte arrière, porte-fenêtre, baie vitrée, porte coulissante, porte du jardin, porte de service
  gates: portail, portillon, clôture, grillage, barrière, palissade, loquet, cadenas
  lost_things: perdu, perdre, égaré, paumé, introuvable, disparu, retrouver, trouve plus, localiser, airtag, traceur
  lights: lumière, lampe, éclairage, éclairer, ampoule, spot, lustre, plafonnier, applique, luminaire, loupiote, interrupteur, led
  dimming: tamiser, variateur, atténuer, adoucir, assombrir, pénombre, éblouir, aveuglant, luminosité, lumière douce, trop lumineux
  brightening: sombre, obscur, obscurité, lumineux, luminosité, éclaircir, plus clair, plus de lumière, vois rien, voit rien, fait noir
  light_tone: blanc chaud, blanc froid, lumière chaude, lumière froide, lumière bleue, kelvin, température de couleur, ambré, blafard, jaunâtre, teinte
  colours: couleur, rouge, bleu, vert, jaune, violet, rose, orange, mauve, turquoise, rgb, arc-en-ciel, multicolore
  bulbs: ampoule, led, halogène, watt, lumen, culot, douille, gu10, e27, grillée, clignoter, philips hue
  lamps: lampe, chevet, lampe de lecture, lampadaire, abat-jour, lampe de bureau, lampe à poser
  ceiling_lights: plafonnier, plafond, grande lumière, lumière principale, spot, encastré, lustre, suspension
  decorative_lights: guirlande, ruban led, bandeau led, lampion, lanterne, illuminations, rétroéclairage, néon, govee, nanoleaf
  outdoor_lights: éclairage extérieur, lumière extérieure, lumière dehors, projecteur extérieur, lumière du jardin, borne lumineuse, réverbère, lampe solaire
  scenes: scène, scénario, ambiance, préréglage, atmosphère, mood, preset
  motion_sensing: mouvement, détecteur, capteur, présence, détecter, détection, déclencher, passage
  candles: bougie, chandelle, chauffe-plat, mèche, allumette, briquet, flamme, cire, bougeoir, photophore
  torch: lampe de poche, torche, frontale, lanterne, baladeuse, noir complet, lampe électrique
  heating: chauffage, chauffer, thermostat, radiateur, chaudière, pompe à chaleur, pac, réchauffer, chaleur, convecteur, chaud
  thermostat: thermostat, température, degré, consigne de chauffe, celsius, netatmo, tado, nest, trop chaud, trop froid, hors gel
  boiler: chaudière, chauffagiste, brûleur, manomètre, pression, saunier duval, viessmann, de dietrich, plus de chauffage
  radiators: radiateur, thermostatique, vanne, purger, glouglou, tiède, sèche-serviettes, convecteur
  underfloor_heating: plancher chauffant, chauffage au sol, sol chauffant, sol froid, pieds froids, carrelage froid, rayonnant
  portable_heater: appoint, radiateur électrique, soufflant, convecteur, chauffage mobile, parasol chauffant, infrarouge, petit radiateur
  hot_water: eau chaude, chauffe-eau, cumulus, ballon, chaudière, douche froide, tiède, douche, bain, marche forcée, légionelle
  air_conditioning: clim, climatisation, climatiseur, climatiser, rafraîchir, refroidir, split, réversible, daikin, air conditionné
  fans: ventilateur, ventilo, brasseur, oscillation, pale, brise, brumisateur, éventail
  draughts: isolation, isoler, calfeutrer, boudin de porte, air froid, déperdition, double vitrage, passoire thermique, vent coulis
  fireplace: cheminée, poêle à bois, insert, bûche, bois de chauffage, flambée, ramoneur, ramonage, cendre, suie, braise, allume-feu, stère
  heating_fuel: fioul, mazout, cuve, citerne, propane, butane, granulés, pellets, charbon, bouteille de gaz
  ventilation: aérer, aération, ventiler, vmc, renfermé, air frais, étouffant, confiné, co2, irrespirable
  air_quality: purificateur, hepa, pollution, pollué, particules fines, fumée, pollen, cov, radon, airparif, air vicié
  smells: odeur, puer, ça pue, puanteur, empester, schlinguer, sent mauvais, relent, nauséabond, renfermé, désodorisant
  damp: humide, humidité, condensation, déshumidificateur, moisi, moisissure, moite, salpêtre, infiltration, hygrométrie
  dry_air: air sec, humidificateur, humidité, électricité statique, gercé, gorge sèche, peau sèche, hygromètre
  steam: vapeur, buée, embué, extracteur, vmc, aérateur, condensation, douche
  filters: filtre, filtre à air, cartouche, hepa, encrassé, gaine, filtration
  frozen_pipes: tuyau gelé, canalisation, hors gel, gel, geler, antigel, calorifuger, hivernage, robinet extérieur, sous zéro
  blinds: volet, store, rideau, persienne, voilage, volet roulant, occultant, vénitien, somfy, tenture, brise-soleil
  glare: reflet, éblouir, éblouissement, soleil, aveuglant, contre-jour, rayon de soleil, volet, store, rideau
  privacy: intimité, vie privée, vis-à-vis, indiscret, regards, passants, déshabiller, me changer, tout nu, rideau, volet, voilage, épier
  awning: store banne, auvent, parasol, toile, pergola, tonnelle, barnum, replier, rétracter
  decrease: baisser, diminuer, réduire, réduis, abaisser, atténuer, moins fort, modérer, descendre
  increase: augmenter, monter, hausser, booster, plus fort, plus haut, amplifier, remonter
  upper_limit: maximum, max, maxi, plafonner, limite, dépasser, pas plus de, à fond, au-delà
  lower_limit: minimum, mini, minimal, au moins, pas moins de, en dessous de, plus bas possible
  shutting: fermer, refermer, fermeture, entrouvert, entrebâillé, resté ouvert, grand ouvert, claquer
  switching_off: éteindre, éteins, éteint, éteignez, couper, débrancher, désactiver, extinction, hors tension
  restarting: redémarrer, redémarrage, relancer, réinitialiser, reset, rebooter, bug, bugger, figé, répond plus
  smart_plugs: prise connectée, prise électrique, multiprise, rallonge, parafoudre, brancher, débrancher, en veille
  smart_hub: hub, passerelle, domotique, zigbee, z-wave, homekit, home assistant, jeedom, tahoma, firmware, appairer, automatisation
  notifications: notification, notif, notifier, alerte, prévenir, préviens, avertir, annonce, signaler, tiens-moi au courant, interphone
  do_not_disturb: déranger, pas déranger, interrompre, embêter, mode silencieux, sourdine, laisse-moi tranquille, paix, silence, occupé
  answer_style: bref, brève, concis, réponse courte, bavard, blabla, détaillé, résumé, succinct, abréger, droit au but, en deux mots
  politeness: poli, politesse, tutoyer, tutoie, vouvoyer, vouvoie, familier, malpoli, impoli, sarcasme, ironie, grossier
  confirming: confirmer, confirmation, demande-moi, valider, permission, autorisation, approuver, mon accord, feu vert
  voice: voix, vocal, accent, diction, articuler, lentement, trop vite, marmonner, micro, élocution
  locks: serrure, verrou, verrouiller, déverrouiller, à clé, à clef, double tour, cadenas, digicode, nuki, loquet
  keys: clé, clef, double des clés, enfermé dehors, serrurier, boîte à clés, trousseau, porte-clés, badge, digicode, porte claquée
  passwords: mot de passe, mots de passe, mdp, code, code pin, combinaison, identifiant, login
  burglar_alarm: alarme, armer, désarmer, sirène, télésurveillance, verisure, anti-intrusion, mode absent, fausse alerte, diagral
  intruders: cambrioleur, cambriolage, intrus, intrusion, effraction, voleur, rôdeur, suspect, police, gendarme, bruit bizarre, vandale
  cameras: caméra, vidéosurveillance, surveillance, filmer, enregistrement, webcam, arlo, eufy, reolink, vision nocturne
  doorbell: sonnette, sonner, carillon, interphone, visiophone, toquer, frapper, ding dong, visiteur, ring
  cold_callers: inconnu, démarcheur, démarchage, porte-à-porte, colporteur, représentant, spam, arnaque, escroc, hameçonnage, bloctel
  looking_occupied: mode vacances, mode absence, mode absent, simulation de présence, simuler, dissuader, habitée, gardiennage
  valuables: objet de valeur, objets de valeur, bijou, collier, bracelet, bague, alliance, coffre-fort, diamant, perle, précieux, lingot
  weapons: arme à feu, fusil, carabine, pistolet, revolver, munition, armurerie, flingue
  fire: feu, incendie, flamme, brûler, cramer, fumée, extincteur, pompier, évacuer, inflammable
  smoke_alarm: détecteur de fumée, alarme incendie, détecteur, daaf, bip, biper, nest protect, pile 9v
  gas_leak: gaz, fuite de gaz, odeur de gaz, oeuf pourri, monoxyde, grdf, vanne de gaz, émanation
  emergency: urgence, urgent, secours, ambulance, samu, pompier, police, 112, sos, massage cardiaque, inconscient, respire plus, détresse
  evacuation: évacuer, évacuation, issue de secours, sortie de secours, fuir, point de rassemblement, exercice incendie, kit de survie
  disasters: séisme, tremblement de terre, tornade, ouragan, cyclone, feu de forêt, tsunami, inondation, crue, catastrophe, vigilance rouge
  power_cut: coupure de courant, panne de courant, plus de courant, coupure, plombs, disjoncteur, lampe de poche, bougie, groupe électrogène, onduleur, enedis
  fuse_box: tableau électrique, disjoncteur, disjoncter, fusible, plombs, différentiel, compteur, surcharge, coupe-circuit
  water_leak: fuite, fuit, inondation, inondé, dégât des eaux, goutter, flaque, déborder, vanne, robinet général, plombier, infiltration
  cleaning: nettoyer, nettoie, nettoyage, ménage, sale, saleté, crasse, crade, frotter, essuyer, essuie, astiquer, dépoussiérer, désinfecter
  tidying: ranger, rangement, bazar, bordel, désordre, pagaille, fouillis, foutoir, trier, désencombrer, traîner
  chores: corvée, tâches ménagères, ménage, tour de rôle, son tour, répartition, roulement, mon tour
  cleaner: femme de ménage, homme de ménage, aide ménagère, employée de maison, aide à domicile, cesu, shiva, wecasa
  vacuum: aspirateur, aspi, aspirer, dyson, rowenta, roomba, miette, poussière, moquette, tapis, poils
  robot_vacuum: robot, aspirateur, aspi, roomba, roborock, dreame, ecovacs, irobot, base de charge, zone interdite, robot laveur
  mopping: serpillière, serpillère, seau, swiffer, balai vapeur, sol mouillé, collant, boue, traces de pas, éponger, vileda, wassingue
  sweeping: balai, balayer, balaie, balayette, pelle, miette, verre cassé, débris, éclats
  cleaning_products: javel, désinfectant, nettoyant, produit ménager, vinaigre blanc, bicarbonate, ammoniaque, dégraissant, microfibre, cif, ajax, savon noir, décapant
  paper_towels: sopalin, essuie-tout, papier absorbant, serviette en papier, lingette, chiffon, lavette
  stains: tache, détachant, renverser, éclabousser, auréole, vanish, k2r, vin rouge, encre, salir, terre de sommières
  window_cleaning: laveur de vitres, vitres, carreaux, raclette à vitres, traces, lave-vitre, peau de chamois
  pet_hair: poil, poils de chien, poils de chat, mue, pelage, fourrure, rouleau adhésif, squame
  laundry: lessive, linge, lave-linge, machine à laver, lavage, panier à linge, essorage, rinçage, laverie, tambour, linge sale
  detergent: lessive, adoucissant, assouplissant, détergent, ariel, skip, dash, soupline, lenor, savon de marseille, détachant, sans parfum
  drying_clothes: sèche-linge, sécher, séchage, étendre, étendoir, tancarville, séchoir, corde à linge, pince à linge, linge mouillé, linge dehors
  delicates: délicat, laine, soie, cachemire, mérinos, dentelle, lavage à froid, lavage main, rétrécir, feutrer, pull, satin
  ironing: repasser, repassage, fer à repasser, centrale vapeur, froissé, défroisser, pli, chemise
  dry_cleaning: pressing, nettoyage à sec, teinturier, costume, smoking, robe de soirée, retouche, 5àsec
  towels: serviette, gant de toilette, drap de bain, tapis de bain, peignoir, essuie-mains, sèche-serviettes
  rubbish: poubelle, ordures, déchet, détritus, sac poubelle, benne, conteneur, jeter, jette, corbeille
  bin_day: poubelle, éboueur, ramassage, collecte, camion poubelle, ordures, trottoir, bac jaune, bac gris, encombrants
  recycling: recycler, recyclage, tri, trier, carton, plastique, emballage, bac jaune, poubelle jaune, canette, bocal, déchetterie
  compost: compost, composteur, épluchures, biodéchets, déchets verts, lombricomposteur, bac marron, marc de café
  clear_out: déchetterie, déchèterie, encombrants, débarrasser, bric-à-brac, emmaüs, vide-grenier, brocante, ressourcerie, leboncoin
  clothes: vêtement, habit, fringues, tenue, habiller, garde-robe, enfiler, me changer, quoi porter, saper
  tops: chemise, t-shirt, tee-shirt, chemisier, pull, sweat, gilet, polaire, polo, débardeur
  trousers: pantalon, jeans, short, legging, jogging, survêtement, jupe, bermuda, ceinture, futal
  coats: manteau, veste, blouson, parka, anorak, doudoune, imper, coupe-vent, trench, portemanteau
  winter_wear: bonnet, gant, moufle, écharpe, cagoule, cache-cou, damart, emmitoufler, couvrir chaudement
  rainwear: parapluie, imperméable, imper, k-way, ciré, bottes, poncho, capuche, pluie, trempé
  footwear: chaussure, botte, basket, sandale, chausson, pantoufle, escarpin, tongs, godasse, crampons, pointure, lacet, pieds nus
  underwear: sous-vêtement, chaussette, soutien-gorge, soutif, culotte, slip, caleçon, boxer, collants, lingerie
  nightwear: pyjama, chemise de nuit, nuisette, robe de chambre, peignoir, grenouillère, chausson
  formal_wear: costume, costard, cravate, smoking, robe, tailleur, blazer, tenue de soirée, chic, dress code
  sizes: taille, pointure, mensurations, trop petit, trop grand, trop serré, trop large, xl
  bags: sac, sac à main, sac à dos, portefeuille, porte-monnaie, cartable, sacoche, cabas, mallette
  sewing: coudre, cousu, couture, recoudre, aiguille, ourlet, fermeture éclair, raccommoder, déchiré, couturière, machine à coudre
  broken: cassé, panne, réparer, réparation, dépanner, marche plus, marche pas, fonctionne plus, hs, foutu, déconner, défectueux, code erreur
  servicing: entretien, maintenance, révision, inspection, technicien, contrôle annuel, intervention, sav
  tradespeople: artisan, ouvrier, maçon, menuisier, charpentier, carreleur, plaquiste, vitrier, réparateur, dépanneur, installateur, devis
  plumber: plombier, plomberie, tuyau, tuyauterie, canalisation, fuite, robinet, mitigeur, évier, lavabo, siphon, toilettes
  blocked_drain: bouché, déboucher, déboucheur, bonde, ventouse, siphon, destop, égout, refouler, engorgé, écoulement, canalisation
  septic: fosse septique, fosse, assainissement, égout, épandage, vidangeur, eaux usées, spanc
  water_supply: eau courante, eau de ville, puits, forage, pression, veolia, suez, surpresseur, eau de pluie, pompe de relevage
  electrician: électricien, électrique, câblage, prise électrique, étincelle, court-circuit, électrocuter, coup de jus, interrupteur, fusible
  roof: toit, toiture, couvreur, gouttière, tuile, ardoise, chéneau, cheminée, démoussage, zinguerie
  ladders: échelle, escabeau, marchepied, en hauteur, grimper, échafaudage, étagère du haut
  tools: outil, perceuse, visseuse, marteau, tournevis, pince, scie, clé à molette, clé allen, ponceuse, bricoler, bricolage, makita
  fixings: visser, visserie, clou, boulon, écrou, cheville, équerre, crochet, accrocher, fixer, placo, percer
  adhesives: colle, glue, adhésif, scotch, chatterton, époxy, mastic, silicone, patafix, double face
  squeaks: grincer, grincement, couiner, charnière, gond, coincé, grippé, lubrifier, graisser, wd40, rouillé
  painting: peinture, peindre, peint, repeindre, peintre, papier peint, sous-couche, vernis, nuancier, pinceau, enduit, ripolin
  renovation: rénover, rénovation, chantier, gros travaux, agrandissement, extension, architecte, permis de construire, maçon, amiante
  measuring: mesurer, mètre, dimension, largeur, hauteur, longueur, profondeur, niveau à bulle
  manuals: notice, manuel, instructions, guide utilisateur, référence, numéro de série, pièce détachée, dépannage
  warranty: garantie, ticket de caisse, facture, sav, après-vente, applecare, remplacement, fabricant, rappel produit
  batteries: pile, batterie, aa, aaa, pile bouton, cr2032, rechargeable, duracell, lithium, à plat, déchargé
  energy_use: énergie, électricité, kwh, kilowatt, watt, consommation, conso, consommer, compteur, linky, énergivore
  tariff: tarif, heures creuses, heures pleines, heure creuse, tempo, jour rouge, ejp, heure de pointe, moins cher, prix du kwh
  solar: solaire, panneaux, photovoltaïque, onduleur, surplus, autoconsommation, production, revente, ensoleillement, enphase
  saving_energy: éco, économiser, économie, économe, gaspiller, gaspillage, sobriété, écolo, carbone, environnement
  utilities: fournisseur, edf, engie, totalenergies, enedis, veolia, facture de gaz, relevé de compteur, régularisation
  bills: facture, payer, paie, paiement, échéance, prélèvement, mensualité, impayé, règlement, pénalité
  budget: budget, dépense, coût, coûter, prix, trop cher, pas cher, argent, fric, thune, économiser, fin de mois, fauché
  banking: banque, bancaire, compte courant, carte bleue, à découvert, virement, distributeur, chèque, rib, iban, paypal, boursorama, revolut
  cash: espèces, en liquide, monnaie, billet, portefeuille, porte-monnaie, tirelire, pourboire, cash, euro
  income: salaire, paie, paye, fiche de paie, revenus mensuels, prime, heures sup, rémunération, allocation, caf
  savings: épargne, économies, livret, placement, investir, retraite, bourse, assurance vie, pea, pel, crypto, bitcoin
  mortgage: crédit, prêt immobilier, emprunt, hypothèque, dette, mensualité, remboursement, taux, courtier
  borrowing: emprunter, prêté à, me prêter, rembourser, dette, restituer, rendre à, dépanner
  tax: impôt, fisc, taxe, déclaration, comptable, tva, foncière, urssaf, déduction, trésor public
  insurance: assurance, assureur, mutuelle, sinistre, franchise, constat, cotisation, responsabilité civile, maif, macif, axa, matmut
  subscriptions: abonnement, abonner, désabonner, résilier, adhésion, renouveler, reconduction, essai gratuit, contrat, forfait, préavis
  renting: propriétaire, proprio, loyer, locataire, bail, caution, location, louer, bailleur, état des lieux, quittance
  apartment: appartement, appart, immeuble, copropriété, copro, syndic, concierge, gardien, ascenseur, résidence, parties communes
  moving_house: déménager, déménagement, déménageur, emménager, agent immobilier, agence immobilière, cartons, déballer
  legal: avocat, notaire, juridique, tribunal, procuration, testament, héritage, succession, huissier, tutelle
  documents: document, papiers, paperasse, attestation, certificat, acte de naissance, livret de famille, dossier, classeur, passeport, archive
  identity: identité, cni, passeport, permis de conduire, sécurité sociale, sécu, carte vitale, visa, titre de séjour
  council: mairie, hôtel de ville, municipalité, municipal, préfecture, voter, élection, scrutin, urbanisme
  charity: association, asso, caritatif, don, bénévole, bénévolat, cagnotte, restos du coeur, croix-rouge, secours populaire, téléthon
  shopping: acheter, achat, courses, commander, liste de courses, panier, caddie, magasin, boutique, centre commercial, shopping, racheter
  groceries: courses, supermarché, supérette, épicerie, drive, carrefour, leclerc, auchan, intermarché, lidl, aldi, monoprix, super u, franprix, picard
  running_out: presque plus, reste plus, en manque de, à court de, rupture, racheter, réapprovisionner, stock, bientôt fini, liste de courses, en rab
  brands: marque, marque repère, marque distributeur, premier prix, générique, bio, équitable, substitution, label rouge
  discounts: réduction, réduc, promo, promotion, soldes, coupon, rabais, bonne affaire, carte de fidélité, cashback, black friday
  returns: remboursement, rembourser, renvoyer, renvoie, échanger, ticket de caisse, étiquette de retour, réclamation, service client
  online_shopping: amazon, cdiscount, ebay, vinted, leboncoin, fnac, temu, zalando, commande en ligne, click and collect
  hardware_store: quincaillerie, leroy merlin, castorama, casto, brico dépôt, bricomarché, bricolage, jardinerie, jardiland, truffaut
  parcels: colis, paquet, livraison, livreur, coursier, amazon, colissimo, chronopost, dhl, ups, mondial relay, point relais, suivi de commande
  post: courrier, poste, facteur, factrice, boîte aux lettres, lettre, timbre, enveloppe, recommandé, carte postale, affranchir
  stationery: papeterie, fournitures, stylo, bic, crayon, feutre, cahier, carnet, agrafeuse, ciseaux, gomme, post-it
  car: voiture, bagnole, auto, véhicule, conduire, conduis, conduit, volant, conducteur, camionnette, monospace, suv, berline
  car_makes: voiture, renault, peugeot, citroën, dacia, clio, twingo, toyota, ford, volkswagen, bmw, audi, mercedes, fiat, tesla
  electric_car: voiture électrique, tesla, borne, wallbox, recharger, autonomie, superchargeur, hybride, préconditionner, renault zoé, kwh
  fuel: essence, carburant, gasoil, gazole, diesel, sans plomb, station-service, réservoir, pompe à essence, sp95, adblue
  car_service: garagiste, garage, mécanicien, contrôle technique, vidange, révision, frein, moteur, embrayage, voyant, kilométrage, norauto, concessionnaire
  tyres: pneu, crevaison, pneu crevé, gonfler, dégonflé, roue, roue de secours, michelin, gonfleur
  breakdown: en panne, dépanneuse, remorquer, assistance, câbles de démarrage, batterie à plat, démarre pas, démarre plus, caler
  car_papers: carte grise, immatriculation, vignette, critair, assurance auto, constat, permis de conduire, ants
  windscreen: pare-brise, essuie-glace, dégivrer, grattoir, désembuer, lave-glace, givre, carglass
  parking: parking, garer, stationner, stationnement, horodateur, pv, contravention, fourrière, place de parking
  commute: trajet, circulation, trafic, bouchon, embouteillage, heure de pointe, itinéraire, autoroute, périph, rocade, péage, waze, gps
  public_transport: train de banlieue, bus, tram, tramway, métro, rer, ter, tgv, gare, quai, sncf, ratp, navigo, transports, mon train
  taxi: taxi, uber, vtc, bolt, heetch, chauffeur privé, covoiturage, blablacar, raccompagner
  bicycle: vélo, bicyclette, cycliste, vtt, vae, pédaler, selle, guidon, chambre à air, antivol, trottinette, vélib
  motorbike: moto, scooter, mobylette, motard, vespa, harley, deux-roues, casque
  holiday: vacances, voyage, voyager, congés, escapade, croisière, étranger, partir en week-end, villégiature, déplacement
  flying: avion, vol, aéroport, embarquement, terminal, hublot, escale, décalage horaire, passeport, roissy, orly, air france, easyjet, ryanair
  packing: valise, bagage, sac de voyage, bagage cabine, soute, adaptateur, trousse de toilette, emporter
  lodging: hôtel, airbnb, gîte, auberge, hébergement, booking, villa, chalet, demi-pension, club med
  camping: camping, camper, tente, sac de couchage, duvet, caravane, camping-car, van, bivouac, mobil-home, glacière
  beach: plage, bord de mer, océan, littoral, sable, vague, marée, baignade, transat, tuba
  outings: sortie en famille, excursion, balade, pique-nique, zoo, musée, expo, disneyland, parc astérix, virée, tourisme
  school: école, classe, scolaire, maîtresse, instit, prof, professeur, écolier, collège, lycée, primaire, pronote, directrice
  school_run: école, déposer, récupérer, emmener, aller chercher, sortie des classes, bus scolaire, ramassage scolaire, garderie, périscolaire
  school_kit: cartable, trousse, fournitures, affaires de sport, eps, sac de piscine, carnet de liaison, cahier de texte, goûter, uniforme
  school_holidays: vacances scolaires, grandes vacances, petites vacances, toussaint, trimestre, pas école, colo, colonie, centre aéré, rentrée des classes
  preschool: maternelle, crèche, halte-garderie, petite section, moyenne section, grande section, atsem, montessori
  homework: devoirs scolaires, ses devoirs, mes devoirs, leurs devoirs, leçon, réviser, rédaction, exposé, dictée, tables de multiplication, poésie, soutien scolaire
  exams: examen, exam, interro, évaluation, bac blanc, baccalauréat, brevet, partiel, concours, bulletin, révision
  subjects: maths, mathématiques, algèbre, sciences, svt, chimie, physique, histoire-géo, géographie, philo, dyslexie
  university: université, fac, campus, étudiant, amphi, licence, master, prépa, diplôme, thèse, crous, parcoursup
  clubs: club, scouts, louveteaux, extrascolaire, périscolaire, mjc, conservatoire, atelier théâtre, centre de loisirs
  work: travail, travailler, boulot, taf, bosser, bureau, patron, chef, collègue, employeur, client, entreprise, métier
  remote_work: télétravail, télétravailler, distanciel, à distance, home office, bureau, freelance, indépendant
  meetings: réunion, visio, visioconférence, conférence, zoom, teams, call, en appel, webinaire, présentation, google meet, meeting
  shift_work: travail de nuit, de garde, astreinte, trois-huit, horaires décalés, équipe de nuit, travaille de nuit, roulement, heures sup, poste de nuit
  time_off: congé, rtt, jour de repos, arrêt maladie, récup, congé maternité, congé paternité, sabbatique, jour off
  languages: langue, traduire, traduis, traduction, bilingue, anglais, espagnol, français, allemand, italien, portugais, arabe, duolingo
  units: unité, métrique, convertir, conversion, celsius, fahrenheit, miles, kilomètre, pouce, centimètre
  kitchen_measures: gramme, kilo, litre, millilitre, centilitre, ml, cuillère à soupe, cuillère à café, pincée, verre doseur, peser
  clock_format: format 24 heures, format 12 heures, fuseau, décalage horaire, horloge, pendule, format de date, heure locale
  internet: internet, wifi, wi-fi, box, livebox, freebox, bbox, réseau, routeur, modem, connexion, fibre, ethernet
  slow_internet: ramer, lag, débit, signal, capte pas, capte mal, déconnecter, répéteur, box, télécharger, saccader, connexion, wifi, internet
  phone: téléphone, portable, smartphone, mobile, iphone, android, samsung, carte sim, sonnerie, forfait, cellulaire
  computer: ordinateur, ordi, pc, mac, macbook, clavier, moniteur, tablette, ipad, logiciel, linux, windows
  chargers: chargeur, charger, recharger, câble, usb, adaptateur, batterie externe, cordon, batterie faible
  printer: imprimante, imprimer, encre, toner, cartouche, scanner, photocopie, bourrage, a4, recto verso
  backups: sauvegarde, backup, serveur, nas, disque dur, icloud, dropbox, synchroniser, synology, raspberry
  messaging: message, texto, sms, whatsapp, mail, email, courriel, messagerie, répondeur, messenger, telegram
  calling: appel, appeler, appelle, téléphoner, coup de fil, facetime, skype, visio, raccrocher, décrocher
  social_media: réseaux sociaux, facebook, instagram, insta, tiktok, snapchat, snap, twitter, discord, scroller
  wearables: montre connectée, bracelet connecté, fitbit, garmin, apple watch, withings, podomètre, fréquence cardiaque
  television: télé, télévision, tv, téléviseur, téloche, écran, chaîne, émission, zapper, décodeur, chromecast, hdmi, tf1, tnt
  remote_control: télécommande, zapette, zappette, zapper, manette, commande à distance, télécommander
  films: film, cinéma, ciné, cinoche, projecteur, vidéoprojecteur, home cinéma, pop-corn, dvd, blu-ray, bande-annonce
  streaming: netflix, disney, prime video, canal plus, mycanal, youtube, molotov, streaming, série, épisode, replay, vod
  screen_genres: comédie, sitcom, drame, thriller, polar, documentaire, science-fiction, fantastique, western, manga, téléréalité
  horror: horreur, épouvante, gore, flippant, effrayant, sanglant, zombie, violent, angoissant
  kids_tv: dessin animé, dessins animés, animation, gulli, okoo, bluey, peppa, pat patrouille, tchoupi, miraculous, disney, pixar, pokémon
  subtitles: sous-titre, sous-titrage, vost, vostfr, vo, vf, version originale, doublage, audiodescription
  spoilers: spoiler, spoil, divulgâcher, dénouement, intrigue, score, résultat, qui a gagné
  gaming: jeu vidéo, jeux vidéo, console, xbox, playstation, ps5, nintendo, switch, manette, minecraft, fortnite, roblox, mario, gamer
  music: musique, zik, chanson, morceau, playlist, album, artiste, chanteur, spotify, deezer, écouter, aléatoire
  calm_music: classique, jazz, lofi, acoustique, instrumental, piano, musique douce, musique calme, fond sonore, bossa nova, lounge
  classical_music: classique, orchestre, symphonie, opéra, concerto, mozart, beethoven, bach, chopin, debussy, baroque
  rock_music: rock, metal, punk, grunge, hard rock, metallica, beatles, nirvana, indochine, johnny, guitare
  dance_music: pop, disco, techno, électro, dance, danser, hip-hop, rap, funk, reggae, zouk, daft punk, stromae
  roots_music: country, folk, blues, soul, gospel, jazz, variété, chanson française, yéyé, musette, brassens
  kids_music: comptine, berceuse, chanson pour enfants, henri dès, aldebert, titounis, disney, lunii, toniebox
  sleep_sounds: bruit blanc, bruit brun, bruit rose, bruit de pluie, bruit des vagues, sons relaxants, asmr, morphée
  radio: radio, fm, dab, france inter, france info, rtl, rmc, nrj, fip, nostalgie, europe 1
  spoken_audio: podcast, livre audio, audible, épisode, narrateur, chapitre, vitesse de lecture
  news: infos, actualités, actu, informations, journal, jt, gros titres, flash info, politique, bfm, france info
  speakers: enceinte, haut-parleur, sonos, echo, homepod, barre de son, chaîne hifi, ampli, caisson, bluetooth, sono, bose, alexa
  headphones: casque, écouteurs, oreillette, airpods, réduction de bruit, casque audio, intra-auriculaire
  records: vinyle, platine, tourne-disque, disque, 33 tours, 45 tours, cd, cassette
  volume: volume, trop fort, moins fort, plus fort, à fond, sourdine, muet, basses, assourdissant, décibel, niveau sonore
  noise: bruit, bruyant, vacarme, boucan, raffut, tapage, brouhaha, bourdonner, ronronnement, déranger, nuisance, insonoriser
  quiet: silence, silencieux, calme, chut, chuchoter, doucement, voix basse, sans bruit, tais-toi, discret
  jokes: blague, drôle, humour, devinette, rire, rigoler, marrant, jeu de mots, plaisanterie, charade
  reading: lire, lecture, livre, bouquin, roman, liseuse, kindle, auteur, chapitre, bibliothèque, médiathèque, magazine, bd
  instruments: instrument, piano, guitare, violon, violoncelle, flûte, clarinette, trompette, saxo, solfège, conservatoire, partition, répétition
  singing: chanter, chant, chorale, karaoké, choeur, vocalise, répétition, fredonner
  dancing: danser, danseur, cours de danse, ballet, claquettes, salsa, tango, zumba, justaucorps, tutu, gymnastique
  live_shows: théâtre, concert, spectacle, comédie musicale, festival, billetterie, cirque, représentation, stand-up
  art: art, dessin, dessiner, croquis, peinture, aquarelle, chevalet, coloriage, colorier, paillettes, poterie, loisirs créatifs
  knitting: tricot, tricoter, crochet, pelote, laine, broderie, patchwork, point de croix, aiguille
  making: menuiserie, ébénisterie, souder, imprimante 3d, impression 3d, filament, maquette, modélisme, établi, atelier, bidouiller
  board_games: jeu de société, jeux de société, soirée jeux, échecs, monopoly, scrabble, uno, poker, belote, tarot, jeu de cartes
  puzzles: puzzle, mots croisés, mots fléchés, sudoku, sutom, quiz, casse-tête, énigme
  photos: photo, photographie, appareil photo, cliché, objectif, trépied, selfie, diaporama, album
  recording: enregistrer, enregistrement, studio, micro, live, streamer, twitch, tournage, voix off
  nature_watching: ornithologie, paire de jumelles, télescope, astronomie, étoile, météore, lune, aurore boréale, éclipse, constellation
  exercise: sport, exercice, entraînement, entraîner, gym, fitness, muscu, cardio, crossfit, abdos, gainage, échauffement, basic fit
  gym_equipment: tapis de course, tapis roulant, rameur, elliptique, home trainer, zwift, vélo elliptique, stepper, salle de sport
  weights: musculation, muscu, haltère, kettlebell, squat, développé couché, soulevé de terre, traction, protéine
  running: courir, footing, jogging, running, course à pied, marathon, trail, fractionné, sprint, strava
  yoga: yoga, pilates, étirement, étirer, stretching, tai chi, souplesse, vinyasa
  hiking: randonnée, rando, sentier, trek, balade, promenade, montagne, marche à pied, campagne, forêt
  swimming: nager, natation, piscine, maillot de bain, bikini, bonnet de bain, brassards, crawl, baigner, aquagym
  football: foot, football, ligue 1, ligue des champions, coupe du monde, match, psg, om, mbappé, protège-tibias, penalty
  team_sports: sport, rugby, handball, hand, basket, volley, hockey, équipe, entraîneur, entraînement, championnat, tournoi
  watching_sport: match, score, mi-temps, formule 1, f1, grand prix, jeux olympiques, tour de france, top 14, bein, eurosport, nba
  racket_sports: tennis, badminton, squash, padel, ping-pong, tennis de table, raquette, roland-garros
  golf: golf, golfeur, putter, green, practice, fairway, swing
  martial_arts: arts martiaux, karaté, judo, taekwondo, aïkido, boxe, dojo, kimono, tatami
  winter_sports: ski, skier, snowboard, luge, patin à glace, patinoire, station de ski, télésiège
  water_sports: bateau, voilier, kayak, canoë, paddle, surf, planche à voile, gilet de sauvetage, plongée, aviron
  fishing: pêcher, pêcheur, canne à pêche, moulinet, appât, hameçon, leurre, épuisette
  pets: animal, animal de compagnie, chien, chat, chiot, chaton, lapin, hamster, boule de poils
  dog: chien, chienne, chiot, toutou, clébard, cabot, canin, aboyer, aboie, ouaf, niche
  dog_breeds: chien, labrador, golden, épagneul, caniche, border collie, beagle, teckel, bouledogue, husky, berger, malinois, chihuahua, bichon, yorkshire
  dog_walking: promener, promenade, balade, en laisse, sa laisse, harnais, collier, sac à crottes, muselière, ses besoins, promeneur
  dog_upset: aboyer, aboie, aboiement, hurler, gémir, grogner, couiner, haleter, anxiété de séparation, pétard, orage
  cat: chat, chatte, chaton, minou, minet, matou, félin, miauler, ronronner, siamois, maine coon, griffoir
  litter: litière, bac à litière, caisse du chat, maison de toilette, agglomérante, crotte, catsan
  pet_escape: chatière, échapper, enfuir, se sauver, fugue, faufiler, puce électronique, errant, filer dehors
  pet_food: croquettes, pâtée, gamelle, nourrir, ration, distributeur de croquettes, friandise, purina, whiskas, royal canin, sheba, pedigree
  pet_poisons: toxique, poison, chocolat, raisin, xylitol, oignon, lys, muguet, antigel, anti-limaces, restes de table
  vet: vétérinaire, véto, stériliser, castrer, vaccin, antirabique, collerette, boiter, mutuelle animaux
  parasites: puce, tique, vermifuge, antipuces, antiparasitaire, pipette, frontline, bravecto, gratter
  pet_care: pet sitter, dog sitter, cat sitter, pension canine, chenil, toiletteur, toilettage, griffe, faire garder
  small_pets: lapin, hamster, cobaye, gerbille, furet, chinchilla, rongeur, clapier, cage, foin, octodon
  aquarium: aquarium, poisson, poisson rouge, guppy, combattant, corail, axolotl, bulleur, aquariophilie
  reptiles: reptile, tortue, lézard, gecko, serpent, python, iguane, pogona, caméléon, terrarium, lampe chauffante, uvb, hiberner
  pet_birds: oiseau, perroquet, perruche, calopsitte, canari, inséparable, volière, cage, perchoir
  hens: poule, poussin, coq, poulailler, pondre, ponte, basse-cour, canard, renard, oeuf, volaille
  horses: cheval, poney, jument, poulain, écurie, équitation, selle, maréchal-ferrant, équestre, paddock
  livestock: bétail, chèvre, mouton, brebis, cochon, vache, âne, alpaga, étable, pâturage, abreuvoir
  bees: abeille, ruche, apiculteur, miel, essaim, butiner, pollinisateur, bourdon
  wildlife: faune, renard, blaireau, hérisson, écureuil, chevreuil, sanglier, fouine, chauve-souris, taupe
  wild_birds: oiseau, mangeoire, nichoir, nid, mésange, rouge-gorge, moineau, pigeon, merle, boule de graisse
  rodents: souris, rat, mulot, rongeur, loir, tapette, piège, crotte, dératiseur, nuisible, raticide, ronger
  insects: insecte, bestiole, fourmi, cafard, blatte, mouche, moucheron, mite, araignée, guêpe, frelon, termite, punaise, désinsectisation
  garden: jardin, dehors, extérieur, jardinet, terrain, parterre, massif, pelouse, potager
  gardening: jardinier, jardiner, jardinage, paysagiste, bêcher, creuser, brouette, désherber, pailler, biner
  lawn: pelouse, gazon, herbe, tondre, tonds, tonte, tondeuse, débroussailleuse, rotofil, scarifier, automower
  watering: arroser, arrosage, arrosoir, arroseur, irrigation, goutte-à-goutte, asperseur, gardena, récupérateur, terre sèche
  drought: sécheresse, restriction, arrêté préfectoral, desséché, flétrir, canicule, arrosage, pas de pluie
  houseplants: plante, plante verte, orchidée, fougère, cactus, succulente, monstera, ficus, pothos, bonsaï, rempoter
  ailing_plants: faner, flétrir, jaunir, feuilles jaunes, dépérir, desséché, trop arrosé, racines pourries, terre sèche, plante
  garden_flowers: fleur, fleurir, rosier, tulipe, jonquille, dahlia, hortensia, lavande, géranium, pétunia, vivace, jardinière, glycine
  vegetable_patch: potager, tomate, graine, semis, semer, récolte, courgette, repiquer, germer, cueillir, permaculture
  greenhouse: serre, tunnel, châssis, mini-serre, lampe horticole, semis, bouture
  trees: arbre, haie, arbuste, buisson, branche, élaguer, élagueur, sécateur, tronçonneuse, taille-haie, chêne, thuya, verger, souche
  fallen_leaves: feuilles mortes, feuille, râteau, ratisser, souffleur, gouttière, gland, aiguilles de pin
  soil: terreau, compost, engrais, fertiliser, fumier, paillis, paillage, purin, terre de bruyère
  weeds: mauvaise herbe, mauvaises herbes, désherber, désherbant, herbicide, pissenlit, ortie, ronce, lierre, liseron, chiendent
  garden_pests: limace, escargot, puceron, chenille, cochenille, mildiou, pesticide, insecticide, bouillie bordelaise, pyrale
  tender_plants: gel, gelée, hiverner, hivernage, gélif, rustique, saints de glace, citronnier, olivier
  pond: bassin, mare, étang, koï, fontaine, grenouille, algue, nénuphar, cascade
  pool: piscine, chlore, ph, skimmer, filtration, bâche, algue, baigner, baignade, pisciniste, liner
  hot_tub: jacuzzi, spa, bain à remous, balnéo, sauna, hammam, brome, bain nordique
  garden_furniture: salon de jardin, mobilier de jardin, coussins extérieurs, transat, chaise longue, hamac, parasol, banc, bâche
  pressure_washing: karcher, nettoyeur, haute pression, jet, lavage auto, dalles, pavés, décrasser
  forecast: météo, prévisions, quel temps, beau temps, mauvais temps, nuageux, ensoleillé, pluie, baromètre, éclaircie
  rain: pluie, pleuvoir, pleut, pleuvra, pluvieux, averse, bruine, crachin, déluge, flotte, précipitations, trempé, parapluie
  storm: orage, tempête, tonnerre, foudre, éclairs, grêle, ouragan, vigilance orange, intempéries
  wind: vent, venteux, rafale, bourrasque, brise, mistral, tramontane, envoler, souffler
  snow: neige, neiger, enneigé, flocon, déneiger, congère, chasse-neige, poudreuse, bonhomme de neige
  ice: verglas, verglacé, givre, gel, geler, glissant, salage, dégivrer, sous zéro
  sunshine: soleil, ensoleillé, ensoleillement, ciel bleu, fait beau, uv, bronzer, lunettes de soleil
  heatwave: canicule, caniculaire, vague de chaleur, forte chaleur, cagnard, torride, insolation, coup de chaleur
  fog: brouillard, brume, brumeux, visibilité, purée de pois, grisaille, voilé
