# Model-labelled. Each case is a lesson, a request that shares a word with it, and a
# paraphrase. The word lists were written without sight of the cases kept aside.
aside:
  - ["Non accendere forno e lavatrice insieme, salta il contatore", "accendi il forno", "posso fare il bucato mentre cuocio la torta"]
  - ["D'estate abbassa le tapparelle dopo pranzo", "abbassa le tapparelle", "entra troppo sole, fai un po' d'ombra"]
  - ["Il condizionatore di notte va solo in deumidificazione", "accendi il condizionatore", "c'è un'afa che non si dorme"]
  - ["Ambrogio è il nome del robot aspirapolvere", "fai partire Ambrogio", "pulisci i pavimenti"]
  - ["I termosifoni restano spenti fino al quindici ottobre", "accendi i termosifoni", "ho freddo, alza il riscaldamento"]
  - ["Annaffia i gerani del balcone al tramonto", "annaffia i gerani", "dai acqua ai fiori"]
  - ["Prima di aprire il cancello controlla il videocitofono", "apri il cancello", "hanno suonato, falli entrare"]
  - ["Serata romantica significa luci soffuse e Paolo Conte", "prepara la serata romantica", "crea l'atmosfera per una cenetta a due"]
  - ["Ritira la tenda da sole quando piove", "ritira la tenda", "sta arrivando un temporale"]
  - ["Lo scaldabagno va acceso mezz'ora prima della doccia", "accendi lo scaldabagno", "mi serve acqua calda per lavarmi"]
  - ["Durante il pisolino del nonno niente annunci vocali", "il nonno fa il pisolino", "sta riposando, non parlare dagli altoparlanti"]
  - ["La stufa a pellet va tenuta a potenza due", "accendi la stufa", "riscalda un po' la taverna"]
  - ["Alle venti metti la televisione sul telegiornale", "accendi la televisione", "fammi vedere le notizie"]
  - ["Quando usciamo inserisci l'antifurto e chiudi il gas", "noi usciamo", "andiamo via, metti in sicurezza la casa"]
  - ["Le luci del giardino attirano le zanzare, tienile al minimo", "accendi le luci del giardino", "illumina fuori che ceniamo all'aperto"]
  - ["La moka non si lava col detersivo", "come si lava la moka", "posso usare il sapone per la caffettiera"]
  - ["L'umido si butta il lunedì e il giovedì", "quando si butta l'umido", "che giorno ritirano l'organico"]
  - ["Giulia è celiaca", "Giulia è celiaca, vero", "mia figlia può mangiare la pasta normale"]
  - ["Le tessere sanitarie sono nel cassetto dell'ingresso", "dove sono le tessere sanitarie", "mi serve il codice fiscale per la farmacia"]
  - ["La domenica si pranza da zia Carla", "dove si pranza domenica", "da chi mangiamo nel fine settimana"]
  - ["Il bollo dell'auto scade ad aprile", "quando scade il bollo", "entro quando pago la tassa della macchina"]
  - ["Matteo ha calcio il martedì alle cinque", "quando ha calcio Matteo", "a che ora è l'allenamento di mio figlio"]
  - ["L'olio buono è nella latta in cantina", "dov'è l'olio buono", "è finito l'extravergine, ne abbiamo ancora"]
  - ["L'amministratore del condominio è il dottor Ferri", "chi è l'amministratore", "chi chiamo per l'ascensore rotto"]
  - ["Il gatto mangia solo crocchette renali", "cosa mangia il gatto", "che pappa do al micio"]
  - ["Il mercoledì c'è il lavaggio strade e non si parcheggia", "quando c'è il lavaggio strade", "posso lasciare la macchina sotto casa stanotte"]
  - ["I piumoni sono nel baule in soffitta", "dove sono i piumoni", "cerco le coperte pesanti per l'inverno"]
  - ["La pediatra riceve solo la mattina", "quando riceve la pediatra", "il bimbo ha la febbre, a che ora posso farlo visitare"]
  - ["A papà non piace l'aglio", "a papà piace l'aglio", "cosa devo evitare nel sugo per mio padre"]
  - ["Ombrellone e sdraio stanno in garage", "dov'è l'ombrellone", "cerco la roba per la spiaggia"]
others:
  forms:
    - '{person} vuole spegnere {device} in {room} {time}'
    - '{person} tiene {thing} in {room}'
    - '{person} ha {activity} il {day}'
    - '{person} non ama {food}'
    - 'Controllare {device} in {room} il {day}'
    - '{person} ci ha regalato {thing}'
    - '{person} vuole {food} il {day}'
    - 'Abbiamo sostituito {device} in {room} a {month}'
  person: [Olivia, Leo, Aurora, Mattia, Sofia, Pietro, Zia Rosa, Zio Ben, Tommaso, Emma, Enea, Mia]
  room: [cucina, soggiorno, corridoio, sala da pranzo, garage, camera, bagno, studio, lavanderia, cantina, giardino, veranda]
  device: [la plafoniera, la lampada, la tapparella, la presa, il termosifone, la cassa, il ventilatore, la finestra]
  time: [al mattino, di notte, dopo pranzo, nel fine settimana, in estate, in inverno]
  thing: [la cassetta degli attrezzi, la fotocamera, il cestino da cucito, la scacchiera, la torcia, la scala, la tenda, la chitarra, lo skateboard, il telescopio, il vaso, la sciarpa]
  activity: [pianoforte, yoga, coro, ceramica, tennis, francese, scacchi, fisioterapia]
  food: [i funghi, le olive, il pesce, il curry, le frittelle, i broccoli, il formaggio, la zuppa, il riso]
  day: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  month: [gennaio, marzo, maggio, luglio, settembre, novembre]
