# Words that belong together in a household, written by a model.
endings: s, es, a, o, e, as, os, ar, er, ir, am, em, amos, emos, imos, ado, ada, ados, adas, ido, ida, idos, idas, ando, endo, indo, ava, avas, avam, ia, ias, iam, ei, ou, eu, iu, i, aste, este, aram, eram, iram, ará, arei, aria, asse, esse, isse, arem, erem, irem, armos, ão, ões, ães, al, ais, el, éis, m, ns, inho, inha, inhos, inhas, zinho, zinha, zinhos, zinhas
topics:
  mother: mãe, mamãe, mamã, mami, mainha, mãezinha, madrasta, materno
  father: pai, papai, papá, papi, painho, paizinho, padrasto, paterno
  parents: meus pais, pai, mãe, papai, mamãe, responsável, encarregado de educação, parental
  grandmother: avó, vó, vovó, vozinha, avozinha, bisavó, bisa, nona
  grandfather: avô, vô, vovô, vozinho, avozinho, bisavô, nono
  grandchildren: neto, neta, netos, netinho, netinha, bisneto, bisneta
  wife: esposa, mulher, companheira, namorada, noiva, patroa, cônjuge, cara-metade
  husband: marido, esposo, companheiro, namorado, noivo, maridão, cônjuge, cara-metade
  children: criança, filho, filha, menino, menina, miúdo, garoto, guri, criançada, molecada, caçula, gêmeo
  son: filho, menino, garoto, rapaz, moleque, miúdo, enteado, afilhado
  daughter: filha, menina, garota, miúda, filhota, enteada, afilhada
  teenager: adolescente, adolescência, pré-adolescente, puberdade, jovem, aborrecente, teen, menor de idade
  baby: bebê, neném, nenê, recém-nascido, berço, moisés, alcofa, body, babygrow
  toddler: criancinha, criança pequena, pequenino, birra, penico, bacio, cadeirão, creche, pirralho
  siblings: irmão, irmã, irmãos, mano, maninho, gêmeo, meio-irmão, meia-irmã
  relatives: tio, tia, titia, primo, prima, sobrinho, sobrinha, parente, padrinho, madrinha, dinda
  in_laws: sogro, sogra, cunhado, cunhada, genro, nora, concunhado
  friends: amigo, amiga, amizade, colega, coleguinha, galera, malta, turma, melhor amigo
  neighbours: vizinho, vizinha, vizinhança, bairro, casa ao lado, casa da frente, andar de cima, condômino
  housemates: colega de casa, colega de quarto, república, inquilino, dividir apartamento, sublocar, roommate
  guests: convidado, convidar, visita, visitante, hóspede, anfitrião, receber gente, vem gente, vêm jantar, vêm almoçar
  overnight_guests: hóspede, hospedar, pernoitar, dormir aqui, dormir cá, festa do pijama, quarto de hóspedes, sofá-cama, colchão inflável, colchão insuflável, bicama
  elderly: idoso, terceira idade, aposentado, reformado, velhinho, velhice, cuidador, asilo, lar de idosos, casa de repouso, sênior
  adults: adulto, gente grande, maior de idade, menor de idade, responsável, supervisão, vigiar, crescidos
  childcare: babá, babysitter, cuidadora, creche, berçário, infantário, atl, au pair, tomar conta
  co_parenting: guarda compartilhada, guarda partilhada, custódia, ex, ex-mulher, ex-marido, divórcio, separação, pensão alimentícia
  naming: nome, apelido, sobrenome, alcunha, me chama de, me chame de, chama-me, pronunciar, pronome, iniciais
  age: idade, quantos anos, nascer, nascimento, aniversário, data de nascimento, faz anos
  contact_details: telefone, número de telefone, contato, contacto, celular, telemóvel, fixo, email, e-mail, ddd
  postal_address: endereço, morada, cep, código postal, rua, avenida, como chegar
  nappies: fralda, lenço umedecido, toalhitas, pampers, huggies, dodot, trocador, assadura, hipoglós, bepantol
  baby_feeding: mamadeira, biberão, amamentar, amamentação, mamada, leite materno, fórmula, aptamil, papinha, babador, babete, arrotar, desmame
  baby_sleep: soneca, sesta, berço, ninar, nanar, embalar, ruído branco, babá eletrônica, intercomunicador, adormecer, naninha
  baby_crying: chorar, choro, cólica, dentição, chupeta, chucha, mordedor, berrar, manha, inconsolável, acalmar
  pram: carrinho, carrinho de bebê, sling, canguru, marsúpio, alcofa, carrinho de passeio
  child_seat: cadeirinha, bebê conforto, cadeira auto, assento de elevação, isofix, cinto de segurança, ovinho
  childproofing: trava de segurança, bloqueio infantil, portãozinho, fora do alcance, engasgar, engatinhar, gatinhar, cercadinho, protetor de tomada, peças pequenas
  potty_training: penico, bacio, troninho, desfralde, xixi, chichi, fazer cocô, enurese, redutor
  comfort_toy: ursinho, pelúcia, peluche, naninha, paninho, doudou, coelhinho, mantinha
  child_bedtime: hora de dormir, deitar, história, historinha, ninar, luz noturna, luz de presença, pijama, caminha, aconchegar
  discipline: castigo, castigar, bronca, ralhar, birra, malcriado, desobedecer, comportamento, portar mal, confiscar, asneira
  rewards: recompensa, prêmio, adesivo, autocolante, estrelinha, mesada, semanada, merecer
  screen_time: tempo de tela, tela, ecrã, tablet, ipad, tv, videogame, consola, youtube, tiktok, desenho, controle parental, roblox, fortnite
  age_rating: explícito, palavrão, xingar, classificação indicativa, faixa etária, impróprio, inadequado, violento, controle parental, censura, conteúdo adulto
  curfew: hora de voltar, hora de chegar, toque de recolher, chegar tarde, voltar tarde, castigo, sair à noite, balada
  toys: brinquedo, lego, boneca, boneco, barbie, playmobil, pelúcia, massinha, plasticina, hot wheels, blocos, slime
  outdoor_play: parquinho, parque infantil, playground, balanço, baloiço, escorregador, pula-pula, trampolim, gangorra, caixa de areia, brincar lá fora
  pregnancy: grávida, gravidez, gestante, gestação, parteira, ultrassom, ecografia, pré-natal, maternidade, contração, obstetra, cesárea
  birthday: aniversário, niver, faz anos, nascimento, bolo, velinha, presente, prenda, festa, parabéns, balão, aniversariante
  anniversary: aniversário de casamento, bodas, casamento, lua de mel, noivado, aniversário de namoro, aliança
  wedding: casamento, noivo, noiva, padrinho, madrinha, despedida de solteiro, cerimônia, daminha, lista de casamento
  gifts: presente, prenda, presentear, lembrancinha, surpresa, vale-presente, lista de desejos, embrulhar, amigo secreto, amigo oculto
  gift_wrap: embrulhar, embrulho, papel de presente, laço, fita, durex, fita-cola, papel de seda
  surprise: surpresa, segredo, secreto, esconder, esconderijo, revelar, confidencial, sigilo
  party: festa, festinha, comemorar, festejar, celebrar, confraternização, convívio, balão, convite, confete, farra
  romance: romântico, romance, namorar, dia dos namorados, luz de velas, íntimo, noite a dois, jantar a dois
  christmas: natal, natalino, natalício, papai noel, pai natal, ceia, consoada, presépio, guirlanda, pisca-pisca, panetone, advento, rena
  halloween: halloween, dia das bruxas, doces ou travessuras, abóbora, fantasia, disfarce, fantasma, bruxa
  easter: páscoa, quaresma, sexta-feira santa, semana santa, ovo de páscoa, folar, domingo de ramos
  thanksgiving: ação de graças, thanksgiving, peru, recheio, cranberry, torta de abóbora, tarte de abóbora
  fireworks: fogos, fogo de artifício, rojão, foguete, bombinha, réveillon, ano novo, passagem de ano, são joão, festa junina, fogueira
  public_holiday: feriado, feriadão, ponte, folga, ponto facultativo, emenda, carnaval, tolerância de ponto
  worship: igreja, missa, culto, mesquita, sinagoga, templo, rezar, oração, religião, bíblia, padre, pastor, catequese, terreiro
  jewish_customs: judeu, judaico, shabat, kosher, kasher, pessach, chanucá, yom kipur, sinagoga, rabino
  muslim_customs: muçulmano, ramadã, ramadão, eid, iftar, halal, mesquita, fajr, alcorão, jejum
  hindu_customs: hindu, hinduísmo, diwali, holi, puja, navratri, mandir
  bereavement: funeral, velório, enterro, falecer, morreu, morte, luto, túmulo, cemitério, pêsames, viúvo, cremação, finados
  cut_flowers: flor, buquê, ramo, floricultura, florista, jarra, rosa, tulipa, lírio, cravo, girassol
  sleep: dormir, durmo, sono, deitar, cama, boa noite, adormecer, nanar, mimir, capotar
  nap: soneca, cochilo, cochilar, sesta, descansar, pestana, deitadinha, dormitar, descanso
  tired: cansado, cansaço, exausto, esgotado, estourado, moído, sonolento, fadiga, bocejar, sono, de rastos
  insomnia: insônia, sem sono, não consigo dormir, noite em claro, melatonina, zolpidem, adormecer, sono leve, pegar no sono, ruído branco
  snoring: roncar, ronco, ressonar, apneia, cpap, tampão de ouvido, dilatador nasal
  nightmares: pesadelo, sonho ruim, sonho mau, terror noturno, sonâmbulo, monstro, luz de presença, medo do escuro
  waking: acordar, despertar, despertador, levantar, alarme, bom dia, madrugar, sair da cama
  lie_in: dormir até tarde, acordar tarde, sem despertador, preguiça, ronha, folga, fim de semana, ficar na cama
  morning: manhã, manhãzinha, amanhecer, cedo, cedinho, nascer do sol, matinal, madrugada, alvorada
  midday: meio-dia, hora do almoço, almoço, à tarde, de tarde, depois do almoço, início da tarde
  evening: noitinha, anoitecer, entardecer, pôr do sol, fim de tarde, escurecer, à noite, depois do jantar, serão
  night: noite, noturno, meia-noite, madrugada, noitada, altas horas, notívago
  night_trip: luz noturna, luz de presença, madrugada, meio da noite, ir ao banheiro, xixi, corredor, tropeçar, no escuro
  weekend: fim de semana, final de semana, fins de semana, finde, fds, sábado, domingo, folga
  weekday: dia útil, dias úteis, dia de semana, segunda-feira, terça, quarta-feira, quinta-feira, sexta, dia de aula
  leaving: sair, saio, saindo, saída, ir embora, vou embora, tchau, adeus, até logo, partiu, de saída
  arriving: chegar, cheguei, chegada, voltar, de volta, regressar, estou em casa, a caminho, bem-vindo
  empty_house: ausente, ausência, casa vazia, ninguém em casa, fora de casa, todos saíram, viajando, desocupado
  running_late: atrasado, atraso, pressa, correria, despachar, demorar, pontual, cima da hora
  calendar: calendário, agenda, agendar, compromisso, consulta, marcação, remarcar, adiar, evento, disponibilidade
  reminders: lembrar, lembrete, relembrar, esquecer, esqueça, recordar, pendência, checklist, me avisa
  timers: timer, temporizador, cronômetro, contagem regressiva, contagem decrescente, duração, quanto falta
  spring: primavera, primaveril, floração, florada, desabrochar, estação das flores, equinócio
  summer: verão, veraneio, veranear, estival, calorão, onda de calor, época balnear
  autumn: outono, outonal, folhas secas, folhas caídas, vindima, meia-estação, magusto
  winter: inverno, invernal, friagem, frente fria, vaga de frio, geada, neve
  feeling_cold: frio, friozinho, gelado, congelando, friorento, tremer, arrepio, briol, brr, esquentar, aquecer, cobertor, manta
  feeling_hot: calor, calorão, quente, suar, suor, transpirar, abafado, derretendo, encalorado, refrescar, ventilador, ventoinha, ar condicionado
  hunger: fome, faminto, esfomeado, apetite, larica, barriga roncando, beliscar, petiscar, lanche, boquinha
  thirst: sede, sedento, desidratado, hidratar, beber água, bebida, copo de água, boca seca, garrafinha
  stress: estresse, stress, estressado, stressado, tenso, sobrecarregado, burnout, dia difícil, dia puxado, pressão no trabalho, desestressar
  relaxing: relaxar, relax, descansar, descontrair, espairecer, sossego, tranquilo, calmo, de boa, desacelerar
  cosy: aconchegante, aconchego, acolhedor, quentinho, ambiente, climinha, confortável, vela, conchinha, mantinha
  sadness: triste, tristeza, deprimido, deprê, desanimado, chateado, pra baixo, baixo astral, chorar, solidão, saudade
  anxiety: ansiedade, ansioso, angústia, pânico, nervoso, preocupado, aflito, inquieto, acalmar, tranquilizar, agoniado
  fear: medo, susto, assustar, pavor, apavorado, fobia, receio, aterrorizado, tremer, medroso
  anger: raiva, bravo, zangado, irritado, furioso, mau humor, briga, discutir, farto, saco cheio, frustrado
  cheerful: feliz, contente, alegre, alegria, animado, empolgado, bom humor, alto astral, motivado, bem-disposto
  boredom: tédio, entediado, aborrecido, nada para fazer, atividade, entreter, distrair, passatempo, hobby
  concentration: concentrar, concentração, foco, focar, distração, estudar, produtivo, pomodoro, interromper, não perturbe
  meditation: meditar, meditação, mindfulness, atenção plena, respiração, ioga, yoga, zen, mantra
  dislike: odiar, odeio, detestar, nojo, nojento, eca, não gosto, não gosta, não suporto, não suporta, aversão
  fussy_eating: seletivo, enjoado para comer, esquisito, frescura, recusar, côdea, textura, cuspir, niquento
  unwell: doente, doença, adoentado, indisposto, mal-estar, passando mal, maldisposto, sintoma, dodói, de cama, recuperar
  doctor: médico, doutor, doutora, pediatra, consulta, consultório, posto de saúde, centro de saúde, clínica, check-up, enfermeira, sus, sns
  hospital: hospital, pronto-socorro, urgências, upa, cirurgia, operação, cirurgião, especialista, raio-x, ressonância, internado, uti
  medicine: remédio, medicamento, medicação, comprimido, pílula, cápsula, dose, xarope, bula, receita médica, tratamento
  pharmacy: farmácia, farmacêutico, drogaria, receita médica, drogasil, droga raia, aviar, parafarmácia, manipulação
  painkillers: analgésico, dipirona, paracetamol, ibuprofeno, aspirina, novalgina, dorflex, tylenol, ben-u-ron, brufen, nimesulida, voltaren, anti-inflamatório
  pain: dor, doer, dói, doendo, dolorido, dorido, pontada, latejar, inflamado, analgésico, dipirona, paracetamol
  headache: dor de cabeça, cabeça, enxaqueca, cefaleia, latejar, têmporas, neosaldina, dipirona, paracetamol, ibuprofeno, aspirina
  fever: febre, febril, termômetro, calafrio, testa quente, gripe, antitérmico, dipirona, paracetamol, ben-u-ron
  colds: gripe, resfriado, constipação, constipado, tosse, tossir, espirrar, coriza, nariz entupido, garganta, catarro, ranho, sinusite, rouco
  infection: infecção, infeção, infeccionado, antibiótico, penicilina, amoxicilina, amigdalite, cistite, bactéria, abscesso
  contagious: contagioso, vírus, virose, covid, quarentena, isolamento, catapora, varicela, sarampo, máscara, álcool gel
  vaccination: vacina, vacinar, vacinação, injeção, dose de reforço, tétano, tríplice viral, imunização
  nausea: enjoo, enjoado, náusea, vomitar, vômito, ânsia, estômago embrulhado, gastroenterite, intoxicação, soro, dramin
  stomach: estômago, barriga, intestino, cólica, gases, diarreia, prisão de ventre, obstipação, laxante, buscopan, imodium
  heartburn: azia, refluxo, queimação, má digestão, indigestão, antiácido, omeprazol, sal de fruta, gastrite, kompensan
  travel_sickness: enjoo, enjoar, enjoa no carro, dramin, vomidrine, cinetose, mareado
  asthma: asma, asmático, bombinha, inalador, falta de ar, chiado, pieira, respirar, aerolin, ventilan, salbutamol, nebulizador, tosse
  lung_disease: dpoc, enfisema, bronquite, bronquiolite, pneumonia, pulmão, oxigênio, oxímetro, respiratório
  hay_fever: rinite, pólen, alergia, espirrar, coriza, olhos lacrimejando, antialérgico, anti-histamínico, loratadina, cetirizina, allegra, gramíneas
  allergy: alergia, alérgico, alergênico, intolerante, intolerância, reação, urticária, antialérgico, coceira, comichão, empolado
  anaphylaxis: anafilaxia, anafilático, epipen, adrenalina, epinefrina, autoinjetor, inchaço, garganta fechando, glote, reação alérgica, picada
  dust_allergy: poeira, pó, empoeirado, ácaro, hipoalergênico, hepa, espirrar, purificador, rinite
  diabetes: diabetes, diabético, insulina, glicose, glicemia, açúcar, hipoglicemia, metformina, glifage, glicosímetro, carboidrato, ozempic
  heart: coração, cardíaco, cardiologista, dor no peito, palpitação, taquicardia, batimento, marca-passo, arritmia, infarto, enfarte, stent
  blood_pressure: pressão alta, pressão arterial, tensão arterial, tensão alta, hipertensão, hipertenso, sal, salgado, sódio, losartana
  cholesterol: colesterol, estatina, sinvastatina, atorvastatina, triglicerídeos, gordura, gorduroso, fritura, toranja
  blood_thinners: anticoagulante, varfarina, marevan, xarelto, eliquis, coágulo, trombose, inr, sangrar, hematoma, aspirina, avc
  epilepsy: epilepsia, epilético, convulsão, fotossensível, estroboscópica, piscar, flash, keppra, gardenal
  thyroid: tireoide, tiroide, levotiroxina, puran, eutirox, hipotireoidismo, endocrinologista, tsh
  serious_illness: câncer, cancro, quimio, quimioterapia, radioterapia, oncologista, tumor, imunossuprimido, hemodiálise, transplante, paliativos
  dementia: demência, alzheimer, perda de memória, esquecido, confuso, desorientado, senil, perambular, cuidador
  neurodiversity: autismo, autista, tdah, phda, sensorial, hiperativo, neurodivergente, asperger, ritalina, abafador, sobrecarga sensorial
  mental_health: terapia, terapeuta, psicólogo, psiquiatra, antidepressivo, ansiolítico, sertralina, rivotril, depressão, saúde mental
  back_pain: costas, coluna, lombar, lombalgia, ciático, hérnia, postura, torcicolo, fisioterapia, quiropraxia, mau jeito
  joints: artrite, artrose, articulação, joelho, quadril, anca, ombro, cotovelo, punho, reumatismo, prótese, fisioterapia
  sprain: entorse, torção, torcer, tornozelo, distensão, inchado, hematoma, fratura, tala, gesso, muleta, mancar, coxear
  mobility: cadeira de rodas, cadeirante, rampa, muleta, andador, andarilho, bengala, acessível, deficiência, mobilidade, escada, barra de apoio
  falls: queda, cair, caiu, caí, tombo, escorregar, tropeçar, desequilíbrio, teleassistência, trambolhão
  dizziness: tontura, tonto, vertigem, labirintite, zonzo, desmaio, desmaiar, inconsciente, cabeça rodando
  first_aid: primeiros socorros, curativo, band-aid, penso rápido, atadura, ligadura, gaze, sangrar, sangue, ferida, machucado, arranhão, me cortei, betadine
  burns: queimadura, queimar, escaldar, bolha, babosa, aloe, biafine, primeiros socorros
  skin: pele seca, eczema, coceira, comichão, coçar, psoríase, dermatite, hidratante, pomada, corticoide, dermatologista, acne, borbulha, pele sensível
  sun_protection: protetor solar, filtro solar, bronzeador, fps, escaldão, queimadura de sol, uv, pós-sol, boné, praia, melanoma
  bites: picada, mordida, ferroada, mosquito, pernilongo, melga, carrapato, carraça, vespa, abelha, repelente, citronela, dengue
  head_lice: piolho, lêndea, pente fino, pediculose, couro cabeludo, permetrina, quitoso
  dentist: dentista, dente, dentário, cárie, obturação, siso, gengiva, tratamento de canal, dentadura, fada do dente
  braces: aparelho dentário, aparelho nos dentes, ortodontista, contenção, alinhador, invisalign, bráquete, bruxismo
  brushing_teeth: escova de dentes, pasta de dente, creme dental, fio dental, enxaguante, elixir, escovar, dentes, colgate, flúor
  eyesight: óculos, lente de contato, ótica, oftalmologista, olho, visão, embaçado, miopia, catarata, glaucoma, colírio, vista cansada
  low_vision: baixa visão, cego, deficiente visual, letra grande, letra miúda, lupa, braile, cão-guia, voz alta, mácula
  colour_blindness: daltônico, daltonismo, vermelho e verde, distinguir cores, confundir cores, distinguir, discromatopsia
  hearing: audição, surdo, surdez, aparelho auditivo, ouve mal, não escuta, não ouço, zumbido, coclear, legenda, fala mais alto
  ears: ouvido, orelha, otite, cera de ouvido, tímpano, otorrino, cotonete, tampão
  feet: pé, pés, dedão, calcanhar, bolha, joanete, calo, verruga, podólogo, palmilha, unha encravada
  periods: menstruação, menstruada, período, tpm, cólica, absorvente, penso higiênico, tampão, endometriose, bolsa térmica
  menopause: menopausa, perimenopausa, climatério, fogacho, afrontamento, suor noturno, reposição hormonal, estrogênio
  contraception: anticoncepcional, contraceptivo, pílula, camisinha, preservativo, diu, fertilidade, ovulação, fiv
  supplements: vitamina, suplemento, multivitamínico, magnésio, zinco, cálcio, ômega, probiótico, ácido fólico, anemia, colágeno, creatina
  blood_tests: exame de sangue, análises, hemograma, tipo sanguíneo, grupo sanguíneo, doador, doar sangue, laboratório, transfusão
  body_weight: peso, pesar, balança, imc, emagrecer, engordar, sobrepeso, caloria, dieta, regime, quilo
  hangover: ressaca, bêbado, bebedeira, porre, embriagado, bebi demais, engov, guronsan
  smoking: fumar, fumante, fumador, cigarro, charuto, vape, tabaco, nicotina, cinzeiro, maconha, isqueiro, bituca
  poisoning: veneno, venenoso, tóxico, intoxicação, envenenar, engolir, ingerir, overdose, antivenenos, antídoto
  shower: banho, chuveiro, ducha, duche, chuveirada, gel de banho, xampu, champô, água quente, toalha
  bath: banheira, banho, banho de espuma, banho de imersão, sais de banho, ofurô, patinho de borracha
  haircut: cabelo, cabeleireiro, barbeiro, corte de cabelo, salão de beleza, franja, madeixas, tintura, progressiva, penteado, trança
  hair_tools: secador, chapinha, prancha, alisador, babyliss, modelador, escova de cabelo, pente
  shaving: barbear, barba, bigode, barbeador, lâmina, gilete, aparador, pós-barba
  makeup: maquiagem, maquilhagem, maquiar, cosmético, batom, rímel, delineador, corretivo, espelho, penteadeira
  pampering: manicure, pedicure, esmalte, unha, limpeza de pele, massagem, spa, depilação, esteticista, skincare
  toiletries: higiene, sabonete, xampu, shampoo, champô, condicionador, desodorante, desodorizante, gel de banho, pasta de dente, cotonete, nécessaire
  fragrance: perfume, colônia, fragrância, aroma, aromatizador, ambientador, difusor, incenso, óleo essencial, lavanda, cheirinho
  toilet_paper: papel higiênico, rolo de papel, folha dupla, lenço de papel, kleenex, lenço, papel de banheiro
  eating: comida, para comer, comendo, refeição, alimento, prato, cardápio, ementa, receita, cozinhar, porção, rango
  dinner: jantar, janta, ceia, jantinha, jantarada, hora do jantar, prato principal
  lunch: almoço, almoçar, marmita, lancheira, quentinha, cantina, refeitório, meio-dia, merenda
  breakfast: café da manhã, pequeno-almoço, brunch, cereal, aveia, mingau, torrada, panqueca, granola, tapioca, pão na chapa
  snacks: lanche, lanchar, petisco, salgadinho, pipoca, bolacha, biscoito, barrinha, batata frita, amendoim, beliscar, snack
  meal_planning: cardápio, ementa, receita, ingrediente, menu da semana, marmitas, ideia de jantar, planejar refeições, livro de receitas
  takeaway: delivery, ifood, uber eats, glovo, rappi, take-away, pedir comida, encomendar comida, para viagem, telepizza, dominos
  eating_out: restaurante, comer fora, jantar fora, almoçar fora, reservar mesa, churrascaria, rodízio, tasca, boteco, garçom, lanchonete
  fast_food: fast food, mcdonalds, méqui, burger king, kfc, hambúrguer, batata frita, nuggets, drive-thru, comida de plástico
  vegetarian: vegetariano, vegano, vegan, veggie, sem carne, carne, tofu, seitan, gelatina, vegetal
  vegan: vegano, vegan, vegetal, origem animal, laticínio, ovo, mel, gelatina, couro, leite de aveia
  gluten: glúten, celíaco, trigo, cevada, centeio, farinha, pão, pães, massa, macarrão, pizza, bolo, biscoito, bolacha, cerveja, empanado
  lactose: lactose, laticínio, lacticínio, leite, queijo, natas, creme de leite, manteiga, iogurte, sorvete, requeijão, lactase, pudim
  nuts: amendoim, castanha, nozes, amêndoa, caju, avelã, pistache, pinhão, frutos secos, paçoca, nutella, pesto, macadâmia
  sesame: gergelim, sésamo, tahine, tahini, homus, húmus, halva
  soy: soja, tofu, edamame, missô, tempeh, shoyu, molho de soja
  religious_diet: halal, kosher, haram, porco, bacon, presunto, fiambre, toucinho, gelatina
  low_carb: keto, cetogênica, carboidrato, hidratos, low carb, paleo, amido, pão, massa, arroz, batata
  fasting: jejum, jejuar, jejum intermitente, janela alimentar, estômago vazio, sem comer, barriga vazia
  healthy_eating: saudável, nutrição, nutritivo, proteína, fibra, integral, caloria, nutricionista, dieta, equilibrado, ultraprocessado, light
  sugar: açúcar, açucarado, adoçante, stevia, mel, adoçar, mascavo, sem açúcar, guloso
  spicy: picante, apimentado, pimenta, malagueta, piripíri, ardido, jalapeño, tabasco, caril, curry, wasabi
  leftovers: sobras, sobrou, restos, requentar, tupperware, pote, plástico filme, película aderente, papel alumínio, marmita
  spoiled_food: vencido, validade, fora do prazo, estragado, podre, mofado, bolor, azedo, rançoso, talhado
  meat: carne, boi, vaca, porco, cordeiro, borrego, bife, frango, linguiça, salsicha, presunto, almôndega, açougue, talho, hambúrguer
  beef: bife, picanha, alcatra, filé mignon, contrafilé, carne moída, carne picada, carne vermelha, vitela, novilho, malpassado, hambúrguer, bolonhesa
  pork: porco, suíno, bacon, presunto, fiambre, linguiça, chouriço, salsicha, salame, costelinha, pernil, torresmo, leitão, febra
  poultry: frango, galinha, peru, pato, coxa, sobrecoxa, asinha, peito de frango, nuggets, codorna, galeto
  fish: peixe, salmão, atum, bacalhau, pescada, sardinha, tilápia, truta, robalo, dourada, carapau, sushi, peixaria, moqueca
  shellfish: marisco, frutos do mar, camarão, gamba, caranguejo, siri, lagosta, mexilhão, ostra, amêijoa, lula, polvo, sapateira
  eggs: ovo, omelete, ovos mexidos, ovo frito, ovo estrelado, ovo cozido, gema, quiche, suspiro, maionese
  milk: leite, desnatado, semidesnatado, meio-gordo, leite integral, leite de aveia, leite de soja, leite em pó, laticínio
  cheese: queijo, mussarela, muçarela, mozarela, parmesão, cheddar, brie, requeijão, catupiry, ricota, gorgonzola, queijo flamengo, fondue
  bread: pão, pães, pãozinho, padaria, torrada, baguete, pão de forma, broa, bisnaguinha, papo-seco, brioche, croissant
  sandwiches: sanduíche, sandes, misto quente, tosta, bauru, bifana, baguete, wrap, pão de forma
  spreads: geleia, compota, marmelada, mel, nutella, manteiga, margarina, requeijão, doce de leite, barrar
  pasta: massa, macarrão, espaguete, esparguete, penne, lasanha, ravióli, talharim, nhoque, carbonara, bolonhesa, pesto, al dente
  pizza: pizza, pizzaria, margherita, calabresa, pepperoni, calzone, quatro queijos, borda recheada, dominos
  grains: arroz, basmati, risoto, quinoa, cuscuz, aveia, cevada, milho, polenta, fubá
  pulses: feijão, lentilha, grão-de-bico, leguminosa, feijoada, ervilha, fava, homus, falafel
  potatoes: batata, purê, batata frita, batata assada, batata palha, batata-doce, mandioca, aipim
  vegetables: legume, verdura, hortaliça, cenoura, ervilha, brócolis, brócolos, couve-flor, abobrinha, curgete, berinjela, beterraba, abóbora, pimentão, chuchu, vagem
  greens: verdura, espinafre, couve, repolho, brócolis, acelga, agrião, grelos, nabiça
  salad: salada, alface, pepino, tomate, rúcula, rabanete, abacate, azeitona, vinagrete, palmito
  onions: cebola, alho, alho-poró, alho-francês, cebolinha, chalota, cebola roxa
  mushrooms: cogumelo, champignon, shiitake, shimeji, funghi, portobello, trufa
  fruit: fruta, maçã, banana, pera, uva, pêssego, ameixa, cereja, melão, melancia, figo, laranja, kiwi, manga, morango, fruteira
  berries: frutas vermelhas, frutos vermelhos, morango, framboesa, mirtilo, amoras silvestres, groselha, jabuticaba
  citrus: cítrico, citrino, laranja, limão, lima, toranja, tangerina, mexerica, clementina, bergamota
  tropical_fruit: tropical, manga, abacaxi, ananás, mamão, papaia, coco, maracujá, goiaba, açaí, acerola
  herbs: ervas, manjericão, salsa, salsinha, coentro, hortelã, tomilho, alecrim, sálvia, orégano, louro, cheiro-verde
  spices: tempero, especiaria, sal, pimenta, cominho, páprica, colorau, cúrcuma, canela, noz-moscada, gengibre, açafrão
  condiments: molho, ketchup, maionese, mostarda, picles, vinagre, molho inglês, shoyu, condimento
  cooking_fat: azeite, óleo, óleo de girassol, canola, manteiga, margarina, banha de porco, gordura, dendê
  soup: sopa, caldo, canja, caldo verde, ensopado, guisado, creme de legumes, caldeirada, knorr
  indian_food: indiano, caril, curry, korma, tikka, masala, biryani, naan, chamuça, tandoori
  east_asian_food: chinês, japonês, japa, tailandês, coreano, asiático, yakisoba, lámen, ramen, sushi, temaki, guioza, wok
  mexican_food: mexicano, taco, burrito, fajita, quesadilla, nachos, guacamole, tortilha, chili
  roast_dinner: assado, almoço de domingo, frango assado, pernil, rosbife, recheio, farofa, trinchar, cabrito
  dessert: sobremesa, doce, bolo, sorvete, torta, tarte, pudim, mousse, pavê, brigadeiro, arroz doce, pastel de nata
  sweets: doce, guloseima, bala, rebuçado, chocolate, bombom, pirulito, chupa-chupa, goma, jujuba, chiclete, pastilha elástica
  biscuits: biscoito, bolacha, cookie, oreo, wafer, brownie, muffin, queque, rosquinha, donut, bolinho
  ice_cream: sorvete, picolé, gelato, sorbet, sundae, sorveteria, gelataria, baunilha, kibon, comer gelado
  baking: assar, farinha, fermento, sovar, amassar, massa folhada, cobertura, bolo, confeitaria, rolo de massa, untar, batedeira
  pantry: despensa, mantimentos, enlatado, conserva, lata, frasco, estoque, mercearia
  coffee: café, cafezinho, expresso, bica, cappuccino, pingado, galão, meia de leite, descafeinado, coado, nescafé
  coffee_machine: cafeteira, máquina de café, nespresso, dolce gusto, delta q, cápsula, moedor, moer, coador, prensa francesa, descalcificar
  tea: chá, chazinho, chaleira, bule, saquinho de chá, earl grey, chai, matcha, chimarrão, erva-mate
  herbal_tea: camomila, cidreira, erva-doce, hortelã, tília, boldo, infusão, tisana, chá verde
  caffeine: cafeína, descafeinado, café, expresso, energético, red bull, coca-cola, guaraná, estimulante
  hot_chocolate: chocolate quente, achocolatado, cacau, nescau, toddy, leite quente, nesquik, bebida quente
  soft_drinks: refrigerante, refri, coca, pepsi, guaraná, sprite, fanta, sumol, limonada, tônica, com gás, gasosa
  juice: suco, sumo, batido, smoothie, espremedor, néctar, milkshake, água de coco, compal
  drinking_water: água da torneira, água potável, água mineral, água filtrada, filtro de água, bebedouro, garrafão, jarro, gelo, purificador
  alcohol: álcool, alcoólico, bebida, cerveja, vinho, drinque, drink, coquetel, sóbrio, abstêmio, sem álcool, happy hour
  wine: vinho, tinto, rosé, merlot, cabernet, malbec, chardonnay, vinho verde, saca-rolhas, adega, garrafeira, decantar
  sparkling_wine: espumante, champanhe, prosecco, frisante, moscatel, brinde, spritz
  beer: cerveja, chope, chopp, breja, imperial, ipa, sidra, heineken, brahma, skol, sagres, super bock
  spirits: destilado, uísque, whisky, gin, vodca, rum, tequila, cachaça, caipirinha, aguardente, licor, conhaque, ginjinha
  kitchen: cozinha, bancada, balcão, ilha, cozinhar, kitchenette, cozinha americana
  oven: forno, preaquecer, pré-aquecer, assar, gratinar, grill, assadeira, tabuleiro, pirólise
  hob: fogão, cooktop, boca do fogão, placa, indução, queimador, ferver, fritar, refogar, fogo baixo, lume, panela, frigideira
  cooker_hood: coifa, exaustor, depurador, fritura, cheiro de comida, fumaça, filtro de gordura
  microwave: micro-ondas, microondas, requentar, esquentar comida, aquecer comida, descongelar, comida pronta
  air_fryer: airfryer, air fryer, fritadeira, fritar, crocante, estaladiço, sem óleo
  slow_cooker: panela de pressão, panela elétrica, panela de arroz, slow cooker, crockpot, cozimento lento, sous vide, ensopado
  toaster: torradeira, torrada, torrar, sanduicheira, tostadeira, tosta, waffle
  kettle: chaleira, jarro elétrico, fervedor, ferver, água fervente, chá, descalcificar
  blender: liquidificador, batedeira, mixer, varinha mágica, processador, bimby, thermomix, triturar, picadora, robô de cozinha
  fridge: geladeira, frigorífico, refrigerador, refrigerar, frigobar, gaveta de legumes, perecível, cervejeira
  freezer: congelador, freezer, congelar, descongelar, arca congeladora, gelo, degelo, ultracongelado
  dishwasher: lava-louças, lava-louça, máquina de louça, máquina da loiça, louça, loiça, secante, abrilhantador, talheres, finish
  washing_up: louça, loiça, detergente, esponja, bucha, esfregão, bombril, pano de prato, escorredor, pia, de molho, fairy
  pans: panela, frigideira, tacho, caçarola, wok, ferro fundido, antiaderente, teflon, inox, tramontina
  knives: facas de cozinha, faca de pão, faca afiada, afiar, amolar, lâmina, fatiar, tábua, cutelo, faqueiro
  tableware: prato, tigela, louça, porcelana, talher, garfo, colher, guardanapo, toalha de mesa, travessa, jogo americano
  cups: xícara, chávena, caneca, copo, taça, cristal, garrafa térmica, termo
  utensils: utensílio, espátula, concha, pegador, descascador, ralador, peneira, escorredor, abridor, saca-rolhas, fouet
  barbecue: churrasco, churrasqueira, churras, grelha, grelhador, carvão, brasa, espeto, picanha, sardinhada
  waste_disposer: triturador, triturador de pia, insinkerator, cascas, pia, restos de comida, lava-loiça
  limescale: calcário, descalcificar, descalcificador, anticalcário, água dura, incrustação, abrandador, vinagre
  living_room: sala, sala de estar, sala de tv, sala de visitas, living, salinha, sofá
  bedroom: quarto, suíte, dormitório, quarto de casal, cabeceira, criado-mudo, cama, beliche
  bathroom: banheiro, casa de banho, quarto de banho, lavabo, wc, toalete, chuveiro, lavatório, box
  toilet: privada, vaso sanitário, sanita, retrete, wc, descarga, autoclismo, bidê, xixi
  dining_room: sala de jantar, mesa de jantar, copa, aparador, cristaleira, sala de refeições, louceiro
  study_room: escritório, home office, escrivaninha, secretária, gabinete, mesa de trabalho, biblioteca, cantinho de estudo
  hallway: corredor, hall, entrada, vestíbulo, átrio, saguão, patamar
  stairs: escada, escadaria, degrau, patamar, corrimão, lance de escada, guarda-corpo
  upstairs: lá em cima, andar de cima, piso de cima, piso superior, primeiro andar, segundo andar, mezanino
  downstairs: lá embaixo, lá em baixo, andar de baixo, piso de baixo, térreo, rés-do-chão, piso inferior
  attic: sótão, águas-furtadas, forro, alçapão, mansarda, desvão, vigas
  basement: porão, cave, subsolo, subterrâneo, adega, arrecadação, garagem subterrânea
  utility_room: área de serviço, lavanderia, lavandaria, tanque, despensa, casa das máquinas, arrumos, quartinho
  garage: garagem, portão da garagem, vaga, portão eletrônico, portão automático, oficina, telheiro
  shed: edícula, barracão, galpão, anexo, casinha de ferramentas, oficina, celeiro, abrigo de jardim
  conservatory: jardim de inverno, marquise, varanda fechada, varanda envidraçada, solário, sacada fechada, estufa de vidro
  patio: varanda, terraço, sacada, pátio, deck, pergolado, pérgula, área gourmet, ar livre, laje
  porch: alpendre, soleira, porta da frente, porta da rua, capacho, entrada, pórtico
  playroom: quarto de brinquedos, brinquedoteca, sala de jogos, salão de jogos, quarto das crianças, quarto do bebê, quarto de brincar
  sofa: sofá, poltrona, cadeirão, chaise, almofada, estofado, futon, pufe, reclinável
  furniture: móvel, mobília, mesa, cadeira, banqueta, estante, cômoda, aparador, rack, ikea, tok stok
  storage: armário, gaveta, prateleira, guardar, armazenar, baú, arrecadação, depósito, caixa organizadora, maleiro
  wardrobe: guarda-roupa, roupeiro, armário, closet, cômoda, cabide, guarda-fatos
  bedding: roupa de cama, lençol, lençóis, edredom, edredão, travesseiro, almofada, fronha, cobertor, colchão, colcha
  warm_bed: cobertor elétrico, manta elétrica, lençol térmico, bolsa térmica, botija, saco térmico, pés frios, pé gelado
  carpets: tapete, carpete, alcatifa, passadeira, capacho, franja, felpudo
  hard_floors: chão, piso, assoalho, soalho, laminado, parquê, porcelanato, azulejo, cerâmica, vinílico, rejunte
  stone_surfaces: mármore, granito, quartzo, bancada, pedra natural, silestone, impermeabilizante, porta-copos
  windows: janela, vidro, vidraça, claraboia, velux, peitoril, parapeito, basculante, caixilho
  back_door: porta dos fundos, porta de trás, porta das traseiras, porta de correr, porta da varanda, porta do quintal, porta lateral
  gates: portão, grade, muro, vedação, cancela, trinco, cadeado, porteira
  lost_things: perder, perdi, perdido, sumiu, sumir, desaparecer, não acho, não encontro, cadê, onde deixei, airtag, rastreador
  lights: luz, lâmpada, luminária, iluminação, iluminar, candeeiro, abajur, lustre, spot, arandela, interruptor, led, acender
  dimming: dimmer, meia-luz, penumbra, escurecer, suavizar, luz baixa, luz fraca, luz forte, muito claro, ofuscar, brilho
  brightening: escuro, escuridão, clarear, mais luz, pouca luz, mais claro, não enxergo, não vejo, brilho, iluminar, claridade
  light_tone: luz quente, luz fria, branco quente, branco frio, luz branca, luz amarela, luz azul, kelvin, temperatura de cor, âmbar, tonalidade
  colours: cor, vermelho, azul, verde, amarelo, roxo, rosa, laranja, lilás, turquesa, rgb, arco-íris, colorido
  bulbs: lâmpada, led, halógena, watt, lúmen, soquete, casquilho, e27, queimada, fundida, piscar, philips hue
  lamps: abajur, candeeiro, luminária, luz de leitura, cabeceira, luminária de chão, candeeiro de pé
  ceiling_lights: luz do teto, plafon, luz principal, luz de cima, spot, embutido, lustre, pendente, sanca
  decorative_lights: pisca-pisca, fita de led, fita led, cordão de luzes, luzinhas, luzes de natal, gambiarra de luzes, neon, govee, nanoleaf
  outdoor_lights: luz externa, luz exterior, luz de fora, luz da varanda, luz do quintal, luzes do jardim, refletor, holofote, balizador
  scenes: cena, cenário, ambiente, ambientação, predefinição, atmosfera, climinha, vibe
  motion_sensing: movimento, sensor, presença, detector, detetor, detectar, detetar, ocupação
  candles: vela, velinha, pavio, fósforo, isqueiro, cera, castiçal, lamparina
  torch: lanterna, lanterna de cabeça, lampião, farolete, breu, luz de emergência, às escuras
  heating: aquecimento, aquecedor, aquecer, esquentar, calefação, termostato, radiador, caldeira, bomba de calor, quentinho
  thermostat: termostato, temperatura, grau, celsius, climatização, nest, tado, netatmo, muito quente, muito frio
  boiler: caldeira, esquentador, aquecedor a gás, boiler, chama piloto, manômetro, vulcano, junkers, rinnai
  radiators: radiador, válvula, termostática, purgar, sangrar radiador, morno, toalheiro elétrico
  underfloor_heating: piso aquecido, piso radiante, chão aquecido, chão frio, chão gelado, piso frio, pés frios
  portable_heater: aquecedor, termoventilador, aquecedor a óleo, convector, aquecedor elétrico, braseira, infravermelho, escalfeta
  hot_water: água quente, esquentador, boiler, termoacumulador, cilindro, aquecedor a gás, banho frio, morna, chuveiro, resistência, duche
  air_conditioning: ar condicionado, ar-condicionado, ar, split, climatizador, refrescar, esfriar, arrefecer, gelar, daikin
  fans: ventilador, ventoinha, ventilador de teto, circulador, oscilar, ventinho, brisa, leque
  draughts: corrente de ar, vento encanado, fresta, frincha, isolamento, calafetar, veda porta, ar frio, vidro duplo
  fireplace: lareira, lenha, salamandra, recuperador, chaminé, fogão a lenha, cinzas, fuligem, brasa, acendalha
  heating_fuel: botijão, botija de gás, garrafa de gás, gasóleo, propano, butano, pellets, querosene, carvão
  ventilation: abafado, arejar, ventilar, ventilação, ar fresco, ar puro, ar viciado, co2, sufocante, abrir janela
  air_quality: qualidade do ar, purificador, hepa, poluição, poluído, partículas, fumaça, queimadas, pólen, radão, poeira
  smells: cheiro, cheirar, fedor, feder, fedido, odor, catinga, mau cheiro, aromatizador, ambientador
  damp: umidade, humidade, úmido, húmido, mofo, bolor, condensação, desumidificador, infiltração, bafio
  dry_air: ar seco, tempo seco, umidificador, humidificador, umidade, ressecado, garganta seca, pele seca, higrômetro
  steam: vapor, embaçado, embaciado, exaustor, extrator, condensação, chuveiro, banho
  filters: filtro, filtro de ar, refil, cartucho, hepa, duto, conduta
  frozen_pipes: cano congelado, canos congelados, anticongelante, antigelo, geada, estourar, rebentar, abaixo de zero, torneira exterior
  blinds: persiana, cortina, estore, veneziana, cortinado, portada, blackout, somfy
  glare: reflexo, ofuscar, encandear, sol, claridade, sol na cara, contraluz, persiana, cortina, estore
  privacy: privacidade, intimidade, bisbilhotar, espiar, espreitar, curioso, pelado, despir, trocar de roupa, cortina, persiana, estore
  awning: toldo, guarda-sol, ombrelone, lona, pergolado, tenda, retrátil, vela de sombra
  decrease: baixar, abaixar, diminuir, reduzir, atenuar, mais baixo, mais fraco, maneirar
  increase: aumentar, subir, sobe, elevar, mais alto, mais forte, reforçar
  upper_limit: máximo, limite, ultrapassar, exceder, no talo, não passar de, não mais que
  lower_limit: mínimo, pelo menos, ao menos, não menos que, abaixo de, limite inferior, valor mínimo
  shutting: fechar, fechado, entreaberto, encostado, ficou aberta, deixei aberta, escancarado
  switching_off: desligar, desligue, apagar, apague, desativar, desconectar, tirar da tomada, cortar energia
  restarting: reiniciar, resetar, reset, reinicializar, travado, encravado, não responde, bugado
  smart_plugs: tomada, plugue, ficha, tomada inteligente, extensão, filtro de linha, benjamim, adaptador, standby
  smart_hub: hub, gateway, domótica, zigbee, z-wave, homekit, home assistant, smartthings, tuya, firmware, emparelhar, automação
  notifications: notificação, notificar, aviso, avisar, alerta, anunciar, sinalizar, manda mensagem, me informa
  do_not_disturb: não perturbe, não incomodar, perturbar, incomodar, interromper, atrapalhar, modo silencioso, em paz, sossego, ocupado
  answer_style: breve, conciso, resposta curta, direto ao ponto, enrolar, sem rodeios, detalhado, resumo, sucinto, tagarela
  politeness: educado, formal, informal, grosseiro, mal-educado, boas maneiras, sarcasmo, ironia, tratar por tu, gíria
  confirming: confirmar, confirmação, perguntar antes, me pergunta, pergunta-me, permissão, autorizar, aprovar, consentimento
  voice: voz, sotaque, devagar, muito rápido, dicção, pronúncia, palavra de ativação, microfone
  locks: fechadura, trancar, tranque, destrancar, trinco, ferrolho, cadeado, à chave, nuki, yale
  keys: chave, chaveiro, chave reserva, chave suplente, porta-chaves, serralheiro, trancado para fora, sem chave, molho de chaves
  passwords: senha, palavra-passe, password, código, pin, combinação, login, usuário, utilizador
  burglar_alarm: alarme, armar, desarmar, sirene, verisure, securitas, prosegur, intelbras, modo ausente, alarme falso, cerca elétrica
  intruders: ladrão, assalto, assaltante, roubo, furto, invasor, intruso, arrombar, suspeito, polícia, barulho estranho, bandido
  cameras: câmera, câmara, videovigilância, vigilância, gravação, filmagem, cftv, webcam, visão noturna, intelbras, reolink
  doorbell: campainha, interfone, porteiro eletrônico, videoporteiro, intercomunicador, bater na porta, bater à porta, ding dong, visita
  cold_callers: desconhecido, vendedor, porta a porta, telemarketing, spam, golpe, burla, fraude, trote, phishing
  looking_occupied: modo férias, modo viagem, modo ausente, simular presença, simulação, dissuadir, habitada, parecer ocupada
  valuables: objetos de valor, joia, colar de ouro, pulseira, brincos de ouro, anel, aliança, cofre, ouro, diamante, pérola, relíquia
  weapons: arma de fogo, pistola, revólver, espingarda, caçadeira, rifle, munição, carabina
  fire: fogo, incêndio, labareda, em chamas, arder, queimando, fumaça, fumo, extintor, bombeiro, inflamável
  smoke_alarm: detector de fumaça, detetor de fumo, alarme de incêndio, detector, apitar, apito, bipe, nest protect
  gas_leak: gás, vazamento de gás, fuga de gás, cheiro de gás, ovo podre, monóxido, registro do gás, botijão
  emergency: emergência, urgência, urgente, socorro, ambulância, samu, inem, polícia, 192, 190, 112, sos, inconsciente, não respira
  evacuation: evacuar, evacuação, saída de emergência, rota de fuga, ponto de encontro, simulacro, kit de emergência, fugir
  disasters: terremoto, terramoto, sismo, tornado, furacão, ciclone, incêndio florestal, tsunami, enchente, inundação, deslizamento, defesa civil
  power_cut: apagão, falta de luz, faltou luz, sem luz, sem energia, queda de energia, blecaute, disjuntor, lanterna, vela, gerador, nobreak
  fuse_box: disjuntor, quadro de luz, quadro elétrico, fusível, diferencial, chave geral, sobrecarga, quadro disparou
  water_leak: vazamento, vazar, fuga de água, pingar, goteira, alagado, inundação, poça, transbordar, registro, torneira de segurança, encanador, canalizador
  cleaning: limpar, limpeza, faxina, sujo, sujeira, sujidade, imundo, encardido, esfregar, tirar pó, desinfetar
  tidying: arrumar, arrumação, bagunça, desarrumado, organizar, tralha, desordem, balbúrdia, destralhar
  chores: tarefas domésticas, afazeres, lida da casa, revezar, rodízio, vez de quem, escala, obrigação
  cleaner: faxineira, diarista, empregada, doméstica, senhora da limpeza, moça da limpeza, dia de faxina, arrumadeira
  vacuum: aspirador, aspirar, dyson, roomba, migalha, farelo, pó, poeira, cotão, tapete, sucção
  robot_vacuum: robô, robot, robozinho, aspirador, roomba, roborock, dreame, irobot, ecovacs, base de carregamento, zona proibida
  mopping: passar pano, pano de chão, esfregona, mop, rodo, balde, chão molhado, grudento, lama, pegadas
  sweeping: varrer, vassoura, vassourinha, pá de lixo, migalha, farelo, caco, vidro quebrado, vidro partido
  cleaning_products: água sanitária, lixívia, cândida, desinfetante, multiuso, vinagre, bicarbonato, amoníaco, desengordurante, limpa-vidros, microfibra, cif, pinho sol
  paper_towels: papel toalha, papel de cozinha, rolo de cozinha, guardanapo, toalhitas, pano, perfex, flanela
  stains: mancha, nódoa, tira-manchas, tira-nódoas, derramar, entornar, respingo, vanish, vinho tinto, gordura
  window_cleaning: limpa-vidros, limpar vidros, limpar janelas, vidraça, janela suja, vidrex, rodinho, dedadas
  pet_hair: pelo de cachorro, pelo de cão, pelo de gato, pelagem, soltar pelo, largar pelo, rolo adesivo, tira-pelos
  laundry: lavar roupa, máquina de lavar, máquina da roupa, lavadora, roupa suja, cesto, lavagem, centrifugar, enxágue, roupa branca, lavanderia
  detergent: sabão em pó, sabão líquido, detergente, amaciante, amaciador, omo, ariel, skip, comfort, tira-manchas, sem perfume
  drying_clothes: secadora, máquina de secar, secar, varal, estendal, estender, pregador, molas, roupa molhada, lava e seca
  delicates: delicado, roupa de lã, seda, caxemira, merino, rendado, lavar à mão, água fria, encolher, malha, tricô, cetim
  ironing: passar roupa, passar a ferro, engomar, ferro de passar, tábua de passar, amarrotado, amassado, vinco, camisa
  dry_cleaning: lavagem a seco, limpeza a seco, tinturaria, lavanderia, lavandaria, terno, smoking, alfaiate, 5àsec
  towels: toalha, toalhão, toalha de rosto, tapete de banho, roupão, toalheiro, toalha de banho
  rubbish: lixo, lixeira, caixote do lixo, saco de lixo, contentor, caçamba, resíduo, jogar fora, deitar fora, cesto de lixo
  bin_day: lixo, lixeiro, coleta, recolha, caminhão do lixo, camião do lixo, coleta seletiva, gari, contentor, calçada
  recycling: reciclar, reciclagem, reciclável, coleta seletiva, ecoponto, papelão, plástico, vidro, embalagem, latinha, vidrão, garrafa pet
  compost: compostagem, composteira, compostor, orgânico, restos de comida, cascas, minhocário, borra de café
  clear_out: desapegar, tralha, entulho, descartar, doar, livrar-se, ecocentro, cata-treco, brechó, bazar, monos
  clothes: roupa, vestir, vestuário, look, traje, guarda-roupa, trocar de roupa, indumentária
  tops: camisa, camiseta, t-shirt, blusa, camisola, suéter, moletom, cardigã, regata, polo
  trousers: calça, jeans, ganga, bermuda, short, calções, legging, fato de treino, minissaia, cinto
  coats: casaco, jaqueta, blusão, sobretudo de lã, parka, agasalho, corta-vento, gabardine, kispo, colete
  winter_wear: gorro, touca, luva, cachecol, roupa térmica, agasalhar, encasacar, gola
  rainwear: guarda-chuva, sombrinha, chapéu de chuva, capa de chuva, impermeável, galocha, chuva, encharcado
  footwear: calçado, sapato, tênis, sapatilha, bota, sandália, chinelo, pantufa, salto alto, chuteira, havaianas, cadarço, descalço
  underwear: roupa íntima, roupa interior, meias, sutiã, calcinha, cueca, boxer, collants, lingerie, peúgas
  nightwear: pijama, camisola, camisa de dormir, roupão, robe, pantufa, roupa de dormir
  formal_wear: terno, gravata, smoking, vestido, blazer, paletó, fato e gravata, roupa social, gala, chique
  sizes: tamanho, medidas, manequim, não serve, apertado, folgado, ficou pequeno, ficou grande, gg, xl
  bags: bolsa, mala, carteira, mochila, sacola, porta-moedas, pochete, maleta
  sewing: costurar, costura, agulha, bainha, zíper, fecho éclair, remendar, rasgado, costureira, máquina de costura
  broken: quebrado, quebrou, avariado, avaria, estragado, pifou, defeito, consertar, arranjar, reparar, não funciona, código de erro
  servicing: manutenção, revisão, inspeção, vistoria, técnico, assistência técnica, preventiva
  tradespeople: pedreiro, marceneiro, carpinteiro, empreiteiro, faz-tudo, marido de aluguel, instalador, montador, vidraceiro, gesseiro, biscate, orçamento
  plumber: encanador, canalizador, encanamento, canalização, cano, vazamento, torneira, pingar, ralo, descarga, pia, sifão
  blocked_drain: entupido, desentupir, desentupidor, entupimento, ralo, sifão, esgoto, não escoa, diabo verde, caixa de gordura
  septic: fossa, fossa séptica, esgoto, sumidouro, limpa-fossa, saneamento, águas residuais
  water_supply: abastecimento, hidrômetro, conta de água, poço, cisterna, caixa de água, pressão da água, falta de água, sabesp, epal
  electrician: eletricista, elétrica, fiação, tomada, faísca, curto-circuito, choque, interruptor, fusível
  roof: telhado, telha, calha, caleira, algeroz, goteira, laje, chaminé, impermeabilizar
  ladders: escadote, escadinha, escada, banquinho, altura, trepar, andaime, prateleira de cima
  tools: ferramenta, furadeira, berbequim, parafusadeira, martelo, chave de fenda, chave inglesa, alicate, serrote, lixadeira, broca, bricolagem
  fixings: parafuso, prego, bucha, gancho, suporte, pendurar, furar, mão francesa, drywall, pladur
  adhesives: cola, super bonder, supercola, adesivo, fita adesiva, fita-cola, durex, epóxi, silicone, dupla face
  squeaks: ranger, rangido, chiar, dobradiça, emperrado, perro, lubrificar, wd40, enferrujado
  painting: pintar, pintura, pintor, tinta, papel de parede, primário, verniz, pincel, demão, massa corrida, retoque, suvinil
  renovation: reforma, obra, remodelar, remodelação, ampliação, arquiteto, alvará, pedreiro, construção, amianto
  measuring: medir, medida, trena, fita métrica, régua, dimensão, largura, altura, comprimento, profundidade
  manuals: manual, instruções, guia do usuário, modelo, número de série, peça de reposição, livro de instruções
  warranty: garantia, nota fiscal, fatura, talão, comprovante, applecare, fabricante, assistência técnica, recall
  batteries: pilha, bateria, aa, aaa, pilha palito, cr2032, recarregável, duracell, lítio, alcalina, descarregado
  energy_use: energia, eletricidade, kwh, quilowatt, watt, consumo, consumir, medidor, contador, potência, gasta luz
  tariff: tarifa, bandeira vermelha, horário de pico, fora de ponta, tarifa branca, bi-horário, horas de vazio, mais barato, preço da luz
  solar: solar, painel solar, painéis, placa solar, fotovoltaico, inversor, excedente, autoconsumo, geração, ensolarado
  saving_energy: eco, economizar, poupar, eficiente, econômico, desperdício, desperdiçar, sustentável, carbono, meio ambiente
  utilities: concessionária, fornecedor, conta de luz, conta de gás, conta de água, leitura do contador, enel, cemig, sabesp, edp, galp
  bills: boleto, fatura, pagar, paguei, pagamento, vencimento, débito automático, débito direto, contas a pagar, cobrança, multa
  budget: orçamento, gastar, gasto, despesa, custar, preço, muito caro, barato, dinheiro, grana, economizar, poupar, finanças
  banking: banco, conta bancária, cartão, débito, crédito, transferência, pix, multibanco, mb way, saldo, extrato, iban, nubank
  cash: dinheiro vivo, em espécie, moeda, troco, trocado, carteira, cofrinho, mealheiro, gorjeta, numerário
  income: salário, ordenado, pagamento, holerite, contracheque, renda mensal, rendimento, décimo terceiro, bônus, hora extra
  savings: poupança, investir, investimento, aposentadoria, previdência, ações, tesouro direto, cdb, ppr, cripto, bitcoin
  mortgage: financiamento, hipoteca, empréstimo, crédito habitação, dívida, prestação, parcela, juros, euribor, amortizar
  borrowing: emprestar, emprestado, empréstimo, devolver, me deve, devendo, dívida, fiado
  tax: imposto, imposto de renda, irs, receita federal, iptu, imi, iva, contabilista, declaração, finanças, restituição
  insurance: seguradora, apólice, seguro do carro, seguro de vida, seguro residencial, plano de saúde, sinistro, franquia, cobertura, corretor
  subscriptions: assinatura, subscrição, assinar, mensalidade, renovar, cancelar, teste grátis, contrato, fidelização, anuidade
  renting: aluguel, alugar, renda da casa, arrendar, senhorio, proprietário, inquilino, caução, fiador, imobiliária
  apartment: apartamento, apê, prédio, condomínio, porteiro, portaria, síndico, zelador, elevador, área comum
  moving_house: mudança, mudar de casa, carreto, frete, imobiliária, corretor, encaixotar, desempacotar, casa nova
  legal: advogado, cartório, notário, jurídico, tribunal, procuração, testamento, herança, inventário
  documents: documento, papelada, certidão, certificado, escritura, comprovante, arquivo, dossiê, passaporte, papéis
  identity: identidade, rg, cpf, cnh, cartão de cidadão, nif, passaporte, carta de condução, segurança social, identificação
  council: prefeitura, câmara municipal, junta de freguesia, município, votar, eleição, urna, título de eleitor
  charity: caridade, doar, doação, donativo, voluntário, ong, vaquinha, solidariedade, banco alimentar, beneficente
  shopping: comprar, compras, encomendar, pedido, lista de compras, carrinho de compras, loja, shopping, centro comercial
  groceries: supermercado, mercado, mercearia, feira livre, compra do mês, hortifrúti, carrefour, assaí, atacadão, pão de açúcar, continente, pingo doce, lidl
  running_out: acabou, acabando, a acabar, não tem mais, já não há, quase no fim, repor, estoque, reabastecer, lista de compras, em falta
  brands: marca, marca própria, marca branca, genérico, orgânico, biológico, comércio justo, substituto
  discounts: desconto, promoção, cupom, cupão, oferta, saldos, liquidação, pechincha, cashback, black friday
  returns: devolução, devolver, reembolso, estorno, nota fiscal, talão de troca, reclamação, procon, apoio ao cliente
  online_shopping: amazon, mercado livre, shopee, magalu, aliexpress, olx, vinted, temu, shein, worten, compra online
  hardware_store: loja de ferragens, material de construção, leroy merlin, telhanorte, bricomarché, maxmat, bricolagem, horto
  parcels: encomenda, pacote, entrega, entregador, estafeta, motoboy, transportadora, amazon, sedex, ctt, dhl, rastreio
  post: correio, carteiro, caixa de correio, carta, selo, envelope, ctt, correspondência, postal, registada
  stationery: papelaria, caneta, lápis, marcador, caderno, bloco de notas, grampeador, agrafador, tesoura, borracha, post-it
  car: carro, automóvel, veículo, viatura, dirigir, conduzir, volante, motorista, carrinha, caminhonete, suv
  car_makes: carro, fiat, volkswagen, chevrolet, renault, peugeot, toyota, honda, ford, hyundai, jeep, bmw, mercedes, byd, tesla
  electric_car: carro elétrico, tesla, byd, carregador, carregar, wallbox, autonomia, híbrido, posto de carregamento, eletroposto, recarga
  fuel: gasolina, combustível, etanol, diesel, gasóleo, abastecer, posto de gasolina, bomba de gasolina, tanque, atestar, gnv
  car_service: mecânico, oficina, revisão, troca de óleo, inspeção, concessionária, freio, travão, motor, embreagem, quilometragem
  tyres: pneu, pneu furado, furo, calibrar, estepe, sobresselente, roda, borracheiro, alinhamento
  breakdown: guincho, reboque, enguiçou, pane, avaria, não pega, bateria arriada, sem bateria, assistência em viagem
  car_papers: placa do carro, matrícula, ipva, iuc, licenciamento, detran, renavam, livrete, chassi, seguro do carro
  windscreen: para-brisa, para-brisas, limpador, palheta, limpa-vidros, desembaçar, desembaciar, carglass
  parking: estacionar, estacionamento, vaga, zona azul, parquímetro, multa, manobrista, emel, flanelinha
  commute: trânsito, engarrafamento, congestionamento, hora do rush, hora de ponta, trajeto, rota, rodovia, autoestrada, pedágio, portagem, waze
  public_transport: ônibus, autocarro, metrô, trem, comboio, vlt, estação, paragem, ponto de ônibus, bilhete único, navegante, transporte público
  taxi: táxi, taxista, uber, bolt, tvde, carona, boleia, blablacar
  bicycle: bicicleta, bike, ciclismo, ciclista, pedalar, capacete, selim, ciclovia, patinete, trotinete
  motorbike: moto, mota, motocicleta, scooter, vespa, lambreta, capacete, motoqueiro
  holiday: férias, viagem, viajar, escapadinha, estrangeiro, cruzeiro, veraneio, fora da cidade, bate-volta
  flying: voo, voar, avião, aeroporto, companhia aérea, embarque, passagem aérea, escala, jet lag, passaporte, milhas, tap, latam
  packing: malas, bagagem, mala de mão, mala de viagem, despachar, adaptador, nécessaire, mochilão
  lodging: hotel, pousada, airbnb, hostel, resort, chalé, hospedagem, alojamento, booking, check-in
  camping: acampar, acampamento, camping, campismo, barraca, tenda, saco de dormir, saco-cama, autocaravana, motorhome
  beach: praia, mar, litoral, oceano, areia, onda, maré, guarda-sol, beira-mar, canga
  outings: passeio, excursão, piquenique, zoológico, zoo, museu, exposição, parque de diversões, rolê, turismo
  school: escola, colégio, aula, professor, professora, aluno, turma, diretora, ensino médio, fundamental, liceu, reunião de pais
  school_run: escola, levar à escola, buscar na escola, ir buscar, saída da escola, van escolar, perua, transporte escolar
  school_kit: uniforme, farda, educação física, mochila, lancheira, estojo, material escolar, autorização, caderneta
  school_holidays: férias escolares, recesso, sem aula, não tem aula, semestre, colônia de férias, volta às aulas, férias grandes
  preschool: creche, pré-escola, escolinha, infantário, jardim de infância, maternal, berçário, montessori
  homework: dever de casa, lição, tpc, trabalhos de casa, tarefa, estudar, redação, tabuada, ditado, reforço escolar, explicador
  exams: prova, exame, teste, enem, vestibular, simulado, boletim, avaliação, reprovar, chumbar
  subjects: matemática, álgebra, ciências, biologia, química, física, história, geografia, disciplina, dislexia
  university: universidade, faculdade, facul, campus, universitário, estudante, formatura, tcc, tese, mestrado, propina
  clubs: clube, escoteiro, escuteiro, lobinho, extracurricular, contraturno, atl, grupo de jovens, catequese
  work: trabalho, trabalhar, emprego, trampo, escritório, chefe, patrão, colega, empresa, cliente, expediente, firma
  remote_work: home office, teletrabalho, trabalho remoto, trabalhar de casa, trabalhar em casa, escritório, freelancer, freela
  meetings: reunião, call, videochamada, videoconferência, zoom, teams, meet, webinar, entrevista, apresentação, daily
  shift_work: turno, plantão, turno da noite, escala, sobreaviso, hora extra, trabalho noturno, dorme de dia, piquete
  time_off: folga, férias, licença, atestado, de baixa, banco de horas, licença-maternidade, afastado, sabático
  languages: idioma, língua, traduzir, tradução, bilíngue, inglês, espanhol, português, francês, alemão, italiano, duolingo
  units: unidade, métrico, converter, conversão, celsius, fahrenheit, milha, quilômetro, polegada, centímetro
  kitchen_measures: gramas, quilo, xícara, chávena, colher de sopa, colher de chá, mililitro, ml, litro, pitada, pesar
  clock_format: formato 24 horas, formato 12 horas, fuso, relógio, horário de verão, mudança de hora, formato de data, horário de brasília
  internet: internet, net, wifi, wi-fi, rede, roteador, router, modem, fibra, conexão, banda larga, ethernet
  slow_internet: travando, lag, internet lenta, sinal, sem rede, desconectar, repetidor, mesh, roteador, router, download, wifi, internet
  phone: celular, telemóvel, telefone, smartphone, iphone, android, samsung, xiaomi, chip, dados móveis
  computer: computador, notebook, portátil, laptop, pc, mac, macbook, teclado, monitor, tablet, ipad, mouse
  chargers: carregador, carregar, recarregar, cabo, usb, adaptador, power bank, bateria fraca
  printer: impressora, imprimir, impresso, tinteiro, toner, cartucho, digitalizar, escanear, xerox, fotocópia, frente e verso
  backups: backup, cópia de segurança, servidor, hd externo, disco rígido, icloud, dropbox, sincronizar, synology, raspberry
  messaging: mensagem, sms, whatsapp, zap, whats, email, e-mail, caixa postal, áudio, telegram, recado
  calling: ligação, chamada, telefonar, telefonema, ligar para, discar, videochamada, facetime, skype
  social_media: redes sociais, rede social, facebook, instagram, insta, tiktok, twitter, kwai, discord, stories
  wearables: smartwatch, relógio inteligente, fitbit, garmin, apple watch, mi band, pedômetro, batimentos
  television: tv, televisão, tevê, televisor, tela, ecrã, canal, programa, assistir, chromecast, fire stick, hdmi, globo, rtp
  remote_control: controle remoto, controle, comando, telecomando, zapear, controle da tv, comando da box
  films: filme, cinema, cineminha, projetor, home theater, pipoca, dvd, trailer, estreia
  streaming: netflix, disney, prime video, globoplay, hbo, youtube, streaming, série, episódio, temporada, maratonar
  screen_genres: comédia, drama, suspense, documentário, ficção científica, fantasia, faroeste, anime, reality, novela, gênero
  horror: terror, horror, assustador, sangrento, gore, zumbi, violento, susto, macabro
  kids_tv: desenho, desenhos animados, animação, bonecos, bluey, peppa, patrulha canina, galinha pintadinha, canal panda, disney, pixar, pokémon
  subtitles: legenda, legendado, dublado, dublagem, dobrado, dobragem, áudio original, audiodescrição
  spoilers: spoiler, desfecho, enredo, placar, resultado, quem ganhou, final do filme, melhores momentos
  gaming: videogame, videojogo, console, consola, xbox, playstation, ps5, nintendo, minecraft, fortnite, roblox, free fire, gamer
  music: música, canção, playlist, álbum, artista, banda, cantor, spotify, deezer, ouvir, tocar, aleatório
  calm_music: clássica, jazz, lofi, acústico, instrumental, piano, bossa nova, música ambiente, música calma, música de fundo, relaxante
  classical_music: clássica, erudita, orquestra, sinfonia, ópera, mozart, beethoven, bach, chopin, vivaldi, villa-lobos
  rock_music: rock, metal, punk, indie, metallica, beatles, nirvana, legião urbana, xutos, guitarra
  dance_music: pop, funk, eletrônica, techno, dançar, hip hop, rap, reggae, axé, kizomba, pimba, anitta
  roots_music: samba, pagode, sertanejo, forró, mpb, fado, chorinho, gospel, blues, soul, country, jazz
  kids_music: música infantil, cantiga, canção de ninar, canção de embalar, galinha pintadinha, mundo bita, palavra cantada, baby shark, caricas
  sleep_sounds: ruído branco, ruído marrom, ruído rosa, som de chuva, barulho de chuva, som do mar, sons da natureza, asmr
  radio: rádio, emissora, fm, sintonizar, cbn, jovem pan, rfm, tsf, antena 1, locutor
  spoken_audio: podcast, audiolivro, audiobook, audible, episódio, narrador, capítulo
  news: notícia, manchete, noticiário, jornal, telejornal, atualidade, política, g1, cnn
  speakers: caixa de som, caixinha, coluna de som, colunas, alto-falante, altifalante, soundbar, sonos, echo, jbl, bluetooth, aparelhagem, alexa
  headphones: fone, fone de ouvido, auscultadores, auriculares, phones, airpods, headset, cancelamento de ruído
  records: vinil, vitrola, toca-discos, gira-discos, disco, lp, cd, cassete
  volume: volume, som, muito alto, mais alto, mais baixo, baixinho, silenciar, mutar, ensurdecedor, decibel, aos berros
  noise: barulho, ruído, barulhento, barulheira, estrondo, zumbido, algazarra, chinfrim, incomodar, gritaria
  quiet: silêncio, silencioso, quieto, calado, psiu, sussurrar, baixinho, sem barulho, sossego, voz baixa
  jokes: piada, anedota, engraçado, humor, trocadilho, charada, adivinha, rir, risada
  reading: ler, leio, lendo, leitura, livro, romance, kindle, autor, capítulo, biblioteca, revista, gibi, banda desenhada
  instruments: instrumento, piano, violão, guitarra, violino, violoncelo, flauta, clarinete, saxofone, cavaquinho, ensaio, partitura
  singing: cantar, coral, coro, karaokê, aula de canto, ensaio, cantarolar
  dancing: dança, dançar, balé, ballet, sapateado, zumba, forró, baile, collant, ginástica rítmica
  live_shows: teatro, show, concerto, espetáculo, musical, festival, ingresso, bilhete, stand-up
  art: arte, desenhar, esboço, pintura, aquarela, cavalete, giz de cera, lápis de cor, colorir, artesanato, glitter, argila
  knitting: tricô, tricotar, crochê, novelo, bordado, bordar, ponto cruz, agulha, patchwork
  making: marcenaria, carpintaria, soldar, impressora 3d, impressão 3d, filamento, maquete, modelismo, oficina, engenhoca
  board_games: jogo de tabuleiro, jogos de tabuleiro, xadrez, monopólio, banco imobiliário, uno, pôquer, baralho, truco, sueca, dominó
  puzzles: quebra-cabeça, puzzle, palavras cruzadas, sudoku, caça-palavras, wordle, quiz, enigma
  photos: foto, fotografia, retrato, câmera, máquina fotográfica, tripé, selfie, álbum
  recording: gravar, gravação, estúdio, microfone, live, ao vivo, twitch, filmar, locução
  nature_watching: observar aves, binóculo, telescópio, astronomia, estrela, meteoro, lua, aurora, eclipse
  exercise: exercício, treino, treinar, malhar, academia, ginásio, ginástica, cardio, crossfit, personal, abdominal, flexão
  gym_equipment: esteira, passadeira, bicicleta ergométrica, bicicleta estática, elíptico, remo, spinning, rolo de treino, zwift
  weights: musculação, halter, anilha, kettlebell, agachamento, supino, levantar peso, puxar ferro, whey
  running: correr, corrida, cooper, jogging, maratona, corridinha, strava, 10k, esteira
  yoga: ioga, yoga, pilates, alongamento, alongar, tapete de ioga, tai chi, flexibilidade
  hiking: trilha, caminhada, trilho, trekking, caminhar, montanha, serra, cachoeira
  swimming: natação, ir nadar, nadador, maiô, sunga, biquíni, fato de banho, piscina, boia, hidroginástica
  football: futebol, futsal, pelada, brasileirão, libertadores, champions, gol, golo, flamengo, corinthians, palmeiras, benfica, sporting, chuteira
  team_sports: esporte, desporto, basquete, vôlei, voleibol, handebol, andebol, rugby, hóquei, time, equipa, treinador, campeonato
  watching_sport: jogo, partida, placar, fórmula 1, f1, grande prêmio, olimpíadas, nba, sportv, sport tv, espn
  racket_sports: jogar tênis, aula de tênis, padel, beach tennis, badminton, squash, pingue-pongue, raquete
  golf: golfe, golfista, taco de golfe, putter, green, caddie, handicap
  martial_arts: artes marciais, caratê, karaté, judô, taekwondo, jiu-jitsu, boxe, muay thai, capoeira, quimono
  winter_sports: esqui, esquiar, ski, snowboard, trenó, patinação, patinagem, pista de gelo
  water_sports: barco, lancha, velejar, caiaque, canoagem, stand up paddle, surf, prancha, salva-vidas, mergulho
  fishing: pescar, pescaria, pescador, vara de pesca, cana de pesca, anzol, isca, molinete
  pets: pet, bicho, bichinho, animal, estimação, cachorro, cão, gato, filhote, coelho, hamster
  dog: cachorro, cachorra, cão, cães, cadela, cãozinho, doguinho, vira-lata, rafeiro, latir, ladrar, canino
  dog_breeds: labrador, golden, pastor alemão, poodle, caniche, shih tzu, yorkshire, pinscher, bulldog, pug, husky, beagle, border collie, pitbull
  dog_walking: passear, passeio, passeador, coleira, trela, peitoral, focinheira, açaime, saquinho de cocô, voltinha
  dog_upset: latir, latido, ladrar, uivar, ganir, rosnar, ofegante, ansiedade de separação, fogos, trovão
  cat: gato, gata, gatinho, bichano, felino, miar, miau, ronronar, siamês, arranhador
  litter: caixa de areia, areia do gato, caixinha de areia, granulado, liteira, aglomerante, cocô do gato
  pet_escape: gateira, portinhola, fugir, foge, escapar, escapulir, microchip, tela de proteção
  pet_food: ração, sachê, comedouro, tigela, dar comida, alimentar, petisco, patê, purina, whiskas, royal canin, pedigree
  pet_poisons: tóxico, venenoso, chocolate, uva, uva-passa, xilitol, cebola, lírio, chumbinho, comigo-ninguém-pode
  vet: veterinário, vet, castrar, esterilizar, microchip, antirrábica, vacina, cinomose, mancar, colar elizabetano
  parasites: pulga, carrapato, carraça, verme, vermífugo, desparasitar, antipulgas, pipeta, frontline, bravecto, coçar
  pet_care: pet sitter, hotelzinho, creche canina, canil, banho e tosa, tosquia, petshop, pet shop, escovar pelo
  small_pets: coelho, hamster, porquinho-da-índia, gerbo, furão, chinchila, roedor, gaiola, feno
  aquarium: aquário, peixe, peixinho, guppy, betta, coral, axolote, troca de água, kinguio
  reptiles: réptil, tartaruga, jabuti, cágado, lagarto, gecko, serpente, jiboia, iguana, camaleão, terrário, uvb
  pet_birds: pássaro, passarinho, papagaio, periquito, calopsita, caturra, canário, arara, gaiola, poleiro, alpiste
  hens: galinha, galo, pintinho, galinheiro, poedeira, poleiro, pato, raposa, ovo
  horses: cavalo, égua, pônei, potro, estábulo, cocheira, equitação, hipismo, sela, ferradura
  livestock: gado, cabra, ovelha, porco, vaca, boi, burro, curral, pasto, fazenda, rebanho
  bees: abelha, colmeia, apicultor, mel, enxame, favo, polinizador, jataí
  wildlife: fauna, raposa, javali, ouriço, esquilo, gambá, capivara, macaco, morcego, toupeira
  wild_birds: pássaro, passarinho, ave, alpiste, ninho, pardal, pombo, beija-flor, bem-te-vi, andorinha, melro
  rodents: rato, ratazana, camundongo, roedor, ratoeira, armadilha, raticida, praga, dedetizar, desratização
  insects: inseto, formiga, barata, mosca, traça, aranha, vespa, marimbondo, cupim, percevejo, escorpião, dedetização, teia
  garden: jardim, quintal, lá fora, área externa, exterior, canteiro, gramado, relvado, horta
  gardening: jardineiro, jardinagem, paisagista, cavar, enxada, carrinho de mão, podar, capinar, plantar
  lawn: grama, gramado, relva, relvado, cortador de grama, corta-relva, roçadeira, aparar, capim, automower
  watering: regar, regue, rega, irrigação, aspersor, mangueira, regador, gotejamento, aguar, molhar plantas, terra seca
  drought: estiagem, seca severa, racionamento, rodízio de água, ressecado, murcho, onda de calor, sem chuva
  houseplants: planta, plantinha, vaso, orquídea, samambaia, cacto, suculenta, costela-de-adão, jiboia, bonsai, replantar
  ailing_plants: murchar, murcho, folhas amarelas, amarelada, folhas secas, encharcado, raiz podre, terra seca, planta
  garden_flowers: flor, florir, roseira, tulipa, dália, hortênsia, lavanda, gerânio, petúnia, buganvília, jasmim, floreira
  vegetable_patch: horta, canteiro, tomateiro, tomate, semente, semear, colheita, cultivar, germinar, alface
  greenhouse: estufa, viveiro, sementeira, sombrite, luz de cultivo, mudinha, estufim
  trees: árvore, cerca viva, sebe, arbusto, galho, podar, tesoura de poda, motosserra, pinheiro, palmeira, pomar, tronco
  fallen_leaves: folhas, folhas secas, rastelo, ancinho, soprador, calha, caleira, caruma
  soil: terra, substrato, adubo, adubar, fertilizante, composto, esterco, estrume, húmus
  weeds: mato, erva daninha, ervas daninhas, herbicida, capinar, tiririca, urtiga, hera, musgo, mondar
  garden_pests: lesma, caracol, pulgão, lagarta, cochonilha, míldio, praga, pesticida, inseticida, neem
  tender_plants: geada, invernar, manta térmica, abrigar, friagem, sensível ao frio, limoeiro, oliveira
  pond: lago, laguinho, carpa, fonte, chafariz, sapo, alga, cascata, nenúfar
  pool: piscina, cloro, ph, skimmer, bomba da piscina, capa da piscina, retrolavagem, alga, mergulho, piscineiro
  hot_tub: jacuzzi, hidromassagem, hidro, ofurô, spa, sauna, banho turco, bromo
  garden_furniture: móveis de jardim, móveis da varanda, espreguiçadeira, cadeira de praia, rede de descanso, guarda-sol, ombrelone, lona
  pressure_washing: lavadora de pressão, alta pressão, wap, kärcher, lava-jato, mangueirada, lavar calçada, máquina de pressão
  forecast: previsão, meteorologia, clima, tempo amanhã, tempo hoje, nublado, ensolarado, chuva, ipma, frente fria
  rain: chuva, chover, chuvoso, garoa, chuvisco, aguaceiro, toró, pancada, dilúvio, molhado, guarda-chuva
  storm: tempestade, temporal, trovoada, trovão, raio, relâmpago, granizo, vendaval, ciclone, alerta laranja
  wind: vento, ventania, ventar, ventoso, rajada, vendaval, brisa, nortada, soprar
  snow: neve, nevar, nevasca, nevão, floco, limpa-neves, boneco de neve
  ice: gelo, geada, escorregadio, abaixo de zero, graus negativos, gear, descongelar
  sunshine: sol, ensolarado, soalheiro, solzão, céu limpo, céu azul, uv, bronzear, óculos de sol
  heatwave: onda de calor, vaga de calor, calorão, escaldante, tórrido, insolação, mormaço, canícula
  fog: neblina, nevoeiro, névoa, cerração, bruma, visibilidade, enevoado
