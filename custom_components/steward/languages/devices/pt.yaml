names:
  light: luz, luzes, lâmpada, candeeiro, iluminação
  fan: ventilador, ventoinha, exaustor, purificador
  climate: termostato, aquecimento, aquecedor, ar condicionado
  media_player: rádio
  media_player.speaker: coluna, caixa de som
  media_player.tv: tv, televisão
  cover.blind cover.shade cover.shutter: persiana, estore
  cover.curtain: cortina
  cover.garage binary_sensor.garage_door: portão da garagem
  cover.door binary_sensor.door: porta
  cover.window binary_sensor.window: janela
  lock: fechadura, tranca
  switch.outlet: tomada
  vacuum: aspirador
  valve: válvula, torneira
  todo: lista, tarefa
  calendar: calendário, agenda
  weather: previsão
  alarm_control_panel: alarme
  sensor.temperature: temperatura
  sensor.humidity: umidade, humidade
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: bateria, pilha
  binary_sensor.moisture: vazamento, fuga
  ~irrigation: rega, irrigação, aspersor
  ~laundry: máquina de lavar, secadora
  ~coffee: café, cafeteira
  ~car: carro
  ~outdoors: fora, exterior, jardim, quintal
hints:
  light: escuro, brilho
  cover: sol
  climate sensor.temperature: frio, calor, quente, graus, temperatura
  fan: abafado
  humidifier sensor.humidity: úmido, seco
  media_player: música, volume, som
  media_player.tv: filme, canal
  lock: trancar, porta
  vacuum: limpar, sujo
  valve ~irrigation: regar, relva, grama, plantas
  weather: chuva, chover, neve, vento, fora, tempo
  calendar: compromisso, reunião, hoje, amanhã
  todo: comprar, compras
  person device_tracker: quem, onde, alguém
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: alguém, movimento
  binary_sensor.moisture: molhado, água
  sensor.power sensor.energy: consumo, eletricidade
  ~laundry: roupa
grammar:
  asks counts: quais, quantas, quantos, alguma, algum, algo, quem
  counts: todas, todos, tudo
  asks: qual, está, estão, quanto, onde
  other: o, a, os, as, um, uma, de, do, da, no, na, e, aqui
