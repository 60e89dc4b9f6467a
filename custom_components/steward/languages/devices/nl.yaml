names:
  light: licht, lichten, lamp, lampen, verlichting
  fan: ventilator, ventilatie, afzuiging, luchtreiniger
  climate: thermostaat, verwarming, radiator, airco, warmtepomp
  water_heater: boiler, warm water
  media_player: radio
  media_player.speaker: speaker, luidspreker
  media_player.tv: tv, televisie
  cover.blind cover.shade cover.shutter: rolluik, jaloezie, zonwering, rolgordijn
  cover.curtain: gordijn
  cover.garage binary_sensor.garage_door: garagedeur
  cover.door binary_sensor.door: deur
  cover.window binary_sensor.window: raam, ramen
  lock: slot, sloten
  switch.outlet: stekker, stopcontact
  vacuum: stofzuiger
  lawn_mower: grasmaaier
  valve: klep, kraan
  todo: lijst, taak, taken
  calendar: agenda, kalender
  weather: weerbericht
  alarm_control_panel: alarm
  sensor.temperature: temperatuur, thermometer
  sensor.humidity: luchtvochtigheid
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: batterij, accu
  binary_sensor.moisture: lek, lekkage
  ~irrigation: sproeier, beregening
  ~laundry: wasmachine, droger
  ~dishes: vaatwasser
  ~coffee: koffie
  ~car: auto, laadpaal
  ~outdoors: buiten, tuin, terras
hints:
  light: donker, feller, dimmen, helder
  cover: zon
  climate sensor.temperature: koud, warm, heet, warmer, kouder, graden, temperatuur
  fan: benauwd, lucht
  humidifier sensor.humidity: vochtig, droog
  media_player: muziek, harder, zachter, liedje, geluid
  media_player.tv: film, zender
  lock: vergrendel, deur
  vacuum: stofzuigen, vies, schoonmaken
  lawn_mower: maaien, gras
  valve ~irrigation: sproeien, gazon, planten
  weather: regen, regenen, paraplu, sneeuw, wind, buiten, weer
  calendar: afspraak, vandaag, morgen, week
  todo: kopen, boodschappen
  person device_tracker: wie, waar, iemand
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: iemand, beweging
  binary_sensor.moisture: nat, water
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: lucht, luchtkwaliteit
  sensor.power sensor.energy: stroom, verbruik
  ~laundry: wasgoed
  ~dishes: afwas
states:
  closed: dicht
  locked: op slot
  unavailable: offline
grammar:
  asks counts: welke, hoeveel, ergens, iets, wie
  counts: alle, alles, overal
  asks: is, zijn, staat, staan, hoe, wat, waar
  other: de, het, een, en, in, ik, er, ook, nog, hier, van
