# Words that belong together in a household, written by a model. By them a request finds
# a lesson with which it shares no word. A topic has the same name in every language.
# A word is also found with any of the endings, and inside a compound.
endings: e, ed, ing, y, ie, ied, ier, iest, er, est, ly, ness
topics:
  # General English household thesaurus: one group a line, base forms and irregular forms.
  # Family and people
  mother: mother, mum, mom, mummy, mommy, mama, mam, momma, stepmother, stepmum, stepmom, mumma, mammy, ma, maternal
  father: father, dad, daddy, papa, old man, stepfather, stepdad, dada, pa, pop-pop, paternal
  parents: parent, folks, mother, father, mum, mom, dad, guardian
  grandmother: grandmother, grandma, granny, gran, nan, nana, nanna, grammy, nonna, oma, abuela, grandparent, grannie, meemaw, mamaw, bubbe, nani, yiayia
  grandfather: grandfather, grandpa, grandad, granddad, gramps, grampa, pops, nonno, opa, abuelo, grandparent, granddaddy, grandpop, papaw, zayde, taid
  grandchildren: grandchild, grandchildren, grandkid, grandson, granddaughter, grandbaby
  wife: wife, missus, wifey, spouse, partner, girlfriend, fiancee, other half, better half
  husband: husband, hubby, spouse, partner, boyfriend, fiance, other half, better half
  children: child, children, kid, kiddo, kiddie, youngster, little one, son, daughter, youngest, eldest, oldest, twin
  son: son, boy, lad, stepson, little man, godson
  daughter: daughter, girl, lass, stepdaughter, little lady, goddaughter
  teenager: teen, teenager, teenage, adolescent, tween, puberty, youth, high schooler, preteen, sixth former, young adult
  baby: baby, infant, newborn, little one, bub, nursery, cot, crib, bassinet, babies, bubba, bubs, babygro, onesie
  toddler: toddler, tot, preschooler, little one, tantrum, potty, highchair, sippy cup, playgroup, two year old, three year old, terrible twos, high chair
  siblings: brother, sister, sibling, bro, sis, twin, stepbrother, stepsister
  relatives: aunt, auntie, aunty, uncle, cousin, niece, nephew, relative, godmother, godfather, godparent
  in_laws: in-laws, inlaws, in laws, mother-in-law, father-in-law, sister-in-law, brother-in-law, son-in-law, daughter-in-law
  friends: friend, mate, pal, buddy, bestie, chum, classmate, playmate, best friend, bff, playdate, play date, schoolfriend
  neighbours: neighbour, neighbor, next door, nextdoor, neighbourhood, neighborhood, across the road, across the street, downstairs flat, over the fence, party wall, down the street, over the road, upstairs neighbour
  housemates: housemate, roommate, flatmate, roomie, lodger, tenant, boarder, sublet
  guests: guest, visitor, visit, company, invite, host, come over, come round, coming over, coming round, drop by, entertain, have people over, came over, pop round, pop in, stop by, dinner party, friends over, hospitality
  overnight_guests: guest, houseguest, sleepover, stay over, staying over, stay the night, spare room, guest room, spare bed, sofa bed, air mattress, airbed, futon, slumber party, put up, camp bed, guest bed, stay with us, staying with us
  elderly: elderly, senior, pensioner, retired, frail, old age, grandparent, carer, caregiver, care home, nursing home, assisted living, aging, ageing, oap, retirement home, home help, meals on wheels
  adults: adult, grown-up, grownup, grown up, parent, supervise, supervision, unsupervised, underage
  childcare: babysitter, babysit, nanny, sitter, childminder, childcare, au pair, aupair, daycare, creche, mind the kids, minder, look after, looking after, watch the kids, after school club
  co_parenting: custody, ex, ex-wife, ex-husband, divorce, separated, co-parent, handover, visitation, child support
  naming: name, nickname, call me, address me, surname, pronounce, pronunciation, go by, known as, sir, madam, pronoun, called, first name, middle name, full name, maiden name, refer to, initials
  age: age, how old, years old, born, birthday, date of birth, birthdate
  contact_details: phone number, telephone, contact, dial, mobile number, cell number, landline, email, get hold of, ring up
  postal_address: address, postcode, zip code, zipcode, street, directions, postal
  # Babies and bringing up children
  nappies: nappy, nappies, diaper, wipes, pampers, huggies, changing mat, changing table, pull-ups, sudocrem, nappy rash, diaper bag, changing bag, diaper rash, diaper pail, barrier cream
  baby_feeding: formula, baby bottle, breastfeed, breastfed, breast milk, nursing, wean, puree, steriliser, sterilizer, bib, burp, night feed, aptamil, enfamil, bottle feed, bottle warmer, breast pump, teat, solids, baby food, lactation
  baby_sleep: nap, naptime, cot, crib, bassinet, moses basket, swaddle, lullaby, white noise, baby monitor, settle, put down, nursery, sleep sack, sleep training, wake window, dream feed, drop off, asleep
  baby_crying: cry, cried, fussy, colic, teething, soothe, settle, dummy, pacifier, binky, soother, grizzle, wail, scream, inconsolable, unsettled, teether, gripe water, infacol, bonjela
  pram: pram, stroller, pushchair, buggy, baby carrier, sling, bugaboo
  child_seat: car seat, booster, isofix, child seat, seatbelt, seat belt, buckle, rear facing
  childproofing: childproof, babyproof, child lock, stair gate, baby gate, safety gate, out of reach, choke, crawl, playpen, toddler, socket cover, cupboard lock, corner guard, choking hazard, small parts, blind cord
  potty_training: potty, toilet training, bedwetting, wet the bed, wee, pee, poo, poop, pull-ups
  comfort_toy: teddy, teddy bear, cuddly toy, soft toy, stuffed animal, stuffie, plushie, blankie, lovey, comfort blanket, bunny
  child_bedtime: bedtime, tuck in, story, storytime, lullaby, nightlight, night light, pyjamas, pajamas, lights out, school night, stay up, bedtime story, jammies, past bedtime, go to bed, bath time
  discipline: grounded, punish, naughty, misbehave, behave, behaviour, behavior, time out, timeout, tantrum, consequence, confiscate, naughty step, tell off, told off, privilege, in trouble, rude
  rewards: reward, sticker, star chart, treat, pocket money, allowance, earn, prize, chore
  screen_time: screen time, screentime, tablet, ipad, tv, gaming, console, youtube, tiktok, cartoon, parental control, xbox, playstation, device time, kindle fire, minecraft, roblox, fortnite, telly, television, video game
  age_rating: explicit, swear, profanity, curse, age rating, rated, pg, inappropriate, suitable, family friendly, kid friendly, violent, parental control, clean version, swearing, bad language, cuss, lyrics, censor, mature, r-rated, adult content
  curfew: curfew, stay out, out late, back by, home by, sneak out, grounded, night out
  toys: toy, lego, duplo, doll, barbie, teddy, playmobil, action figure, toybox, playroom, nerf, hot wheels, brio, train set, dollhouse, building blocks, playdough, play-doh, slime
  outdoor_play: playground, swing, slide, trampoline, sandpit, sandbox, climbing frame, treehouse, playhouse, paddling pool, play outside
  pregnancy: pregnant, pregnancy, midwife, trimester, due date, ultrasound, antenatal, prenatal, maternity, morning sickness, contraction, obstetrician, expecting, baby shower, doula, labour, give birth, postpartum
  # Celebrations and customs
  birthday: birthday, bday, born, date of birth, cake, candle, present, gift, party, balloon, turning, many happy returns, birthday card, party bag, goody bag
  anniversary: anniversary, wedding, marry, married, marriage, honeymoon, engagement, vow
  wedding: wedding, bride, groom, bridesmaid, best man, hen do, stag do, bachelorette, rsvp, registry
  gifts: gift, present, wishlist, wish list, surprise, voucher, gift card, wrap, stocking filler, secret santa, pressie, prezzie, keepsake, souvenir, gift idea, hamper
  gift_wrap: wrap, wrapping paper, gift bag, ribbon, bow, sellotape, scotch tape, gift tag, tissue paper
  surprise: surprise, secret, spoil, hide, hid, hidden, reveal, give away, confidential
  party: party, celebrate, celebration, gathering, get-together, bash, disco, housewarming, balloon, bunting, invitation, festivity, shindig, soiree, party hat, confetti, streamer, buffet, guest list
  romance: romantic, romance, date night, valentine, candlelit, candlelight, intimate, anniversary, sweetheart
  christmas: christmas, xmas, festive, santa, advent, tinsel, bauble, ornament, wreath, carol, stocking, fairy lights, boxing day, nativity, yule, noel, father christmas, elf, reindeer, mistletoe, mince pie
  halloween: halloween, trick or treat, pumpkin, spooky, costume, fancy dress, ghost, witch
  easter: easter, lent, good friday, egg hunt, hot cross bun, palm sunday
  thanksgiving: thanksgiving, turkey, stuffing, cranberry, pumpkin pie, friendsgiving
  fireworks: firework, bonfire, new year, guy fawkes, fourth of july, independence day, sparkler, bang, firecracker, diwali
  public_holiday: bank holiday, public holiday, day off, long weekend, labor day, memorial day, national holiday
  worship: church, mosque, synagogue, temple, chapel, gurdwara, pray, prayer, mass, worship, religion, religious, faith, sermon, bible, vicar, priest, pastor, congregation, communion, sunday school
  jewish_customs: jewish, shabbat, sabbath, shabbos, kosher, passover, seder, hanukkah, yom kippur, rosh hashanah, synagogue, rabbi
  muslim_customs: muslim, ramadan, eid, iftar, suhoor, halal, mosque, adhan, fajr, maghrib, quran, fasting
  hindu_customs: hindu, diwali, holi, puja, navratri, mandir, diya, rangoli
  bereavement: funeral, died, death, passed away, grief, grieve, mourn, memorial, grave, cemetery, condolence, sympathy, widow, bereaved, ashes, cremation, deceased, remembrance, late husband, late wife
  cut_flowers: flower, bouquet, florist, vase, rose, tulip, lily, peony, carnation, sunflower, daffodil, posy
  # Sleep, times and routines
  sleep: sleep, slept, asleep, bed, bedtime, goodnight, good night, turn in, turning in, hit the hay, hit the sack, call it a night, lights out, nod off, night night, nighty night, slumber, sleepy, go to bed, off to bed, beddy-bye
  nap: nap, naptime, snooze, doze, siesta, kip, lie down, rest, shuteye, forty winks, catnap, asleep, power nap, lay down, lying down, dozy, rest my eyes
  tired: tired, sleepy, exhausted, knackered, shattered, drowsy, weary, fatigue, yawn, worn out, wiped out, drained, pooped, zonked, groggy, lethargic, sluggish, dead on my feet
  insomnia: insomnia, sleepless, restless, awake, toss and turn, melatonin, sleeping pill, drift off, fall asleep, light sleeper, white noise, wide awake, lie awake, lying awake, sleep aid, zopiclone, ambien, eye mask
  snoring: snore, apnea, apnoea, cpap, earplug, nasal strip
  nightmares: nightmare, bad dream, night terror, sleepwalk, monster, nightlight, night light, scared, afraid of the dark
  waking: wake, woke, woken, awake, wake up, get up, getting up, alarm, good morning, rouse, oversleep, overslept, snooze, out of bed, wakey, rise and shine, early start, alarm clock, early riser, got up, waking up
  lie_in: lie in, lie-in, sleep in, sleeping in, sleep late, lazy morning, day off, weekend, late start
  morning: morning, dawn, sunrise, daybreak, first thing, early, sunup, breakfast, crack of dawn, early bird, before work, before school
  midday: noon, midday, lunchtime, afternoon, lunch, lunch break
  evening: evening, tonight, sunset, dusk, sundown, twilight, nightfall, after dark, gets dark, getting dark, after dinner, after work, end of the day, sun goes down
  night: night, nighttime, overnight, midnight, tonight, small hours, late, after dark, nocturnal, dead of night, wee hours, night owl, all night, bedtime
  night_trip: nightlight, night light, middle of the night, toilet, loo, landing, hallway, stumble, motion light
  weekend: weekend, saturday, sunday, sat, day off, days off
  weekday: weekday, weeknight, workday, school day, midweek, monday, tuesday, wednesday, thursday, friday, working day, school night, work night, during the week
  leaving: leave, depart, heading out, head out, heading off, going out, go out, set off, goodbye, bye, out the door, pop out, nip out, departure, heading, off to work, see you later, step out, setting off, off out, head off
  arriving: arrive, arrival, return, get home, got home, come home, came home, coming home, back home, get back, walk in, on my way, getting home, getting back, got back, home now, nearly home, pull up, welcome home, homecoming
  empty_house: away, nobody home, no one home, empty house, unoccupied, vacant, everyone out, unattended, absent, out of town, nobody in, no one in, house is empty, all out, gone out, everyone is out
  running_late: running late, delay, hurry, rush, behind schedule, held up, punctual, overdue, tardy
  calendar: calendar, diary, schedule, agenda, appointment, planner, booking, reschedule, clash, postpone, event, engagement, availability, double booked, itinerary, pencil in
  reminders: remind, reminder, nudge, prompt, nag, forget, forgot, heads up, to-do, checklist, forgotten, memo, jog my memory, note to self, slip my mind
  timers: timer, countdown, stopwatch, egg timer, how long, duration
  spring: spring, springtime, april, easter, blossom, thaw, clocks go forward
  summer: summer, summertime, june, july, august, heatwave, midsummer
  autumn: autumn, autumnal, september, october, november, fallen leaves, harvest, clocks go back
  winter: winter, wintertime, wintry, december, january, february, cold snap, frost, snow
  # Feelings and sensations
  feeling_cold: cold, chilly, freezing, frozen, shiver, nippy, brr, goosebumps, icy, parky, warm up, heating, blanket, chill, frigid, arctic, baltic, perishing, numb, teeth chattering, draughty, drafty
  feeling_hot: hot, boiling, sweltering, roasting, sweat, sweaty, stifling, overheat, scorching, melting, too warm, cool down, fan, aircon, baking, toasty, sauna, flushed, cool off, stuffy, air conditioning
  hunger: hungry, starving, peckish, famished, ravenous, hangry, appetite, munchies, snack, bite to eat, craving, tummy rumbling, starved, something to eat, grub, nibble, feed me
  thirst: thirsty, parched, dehydrated, hydrate, hydration, drink, glass of water, water bottle, beverage, refreshment
  stress: stress, stressful, overwhelmed, frazzled, tense, burnout, rough day, long day, bad day, calm, unwind, decompress, strung out, wound up, under pressure, hectic, hard day, tough day
  relaxing: relax, unwind, wind down, chill, chill out, mellow, calm, soothing, peaceful, feet up, put my feet up, laze, relaxation, take it easy, kick back, veg out, me time, downtime, tranquil
  cosy: cosy, cozy, snug, snuggle, ambience, ambiance, atmosphere, mood, hygge, candle, curl up, comfy
  sadness: sad, upset, depressed, depression, miserable, unhappy, lonely, tearful, feeling down, feeling low, cheer up, homesick, heartbroken, gloomy, glum, low mood, gutted, cry, down in the dumps
  anxiety: anxious, anxiety, panic, nervous, worry, worried, on edge, jittery, uneasy, panic attack, reassure, calm down, fret, dread, hyperventilate, racing thoughts, nerves, restless
  fear: afraid, scared, fear, frighten, phobia, terrified, petrified, spook, startle, tremble, cower, freak out, scary, fright, afraid of, creeped out, jumpy, terrify
  anger: angry, furious, annoyed, irritated, grumpy, cranky, frustrated, argue, argument, fight, temper, mad at, livid, fuming, fed up, irritable, wound up
  cheerful: happy, cheerful, upbeat, excited, energetic, lively, uplifting, good mood, pumped, motivate
  boredom: bored, boring, boredom, nothing to do, activity, amuse, entertain, rainy day, pastime, hobby
  concentration: focus, concentrate, concentration, distract, distraction, study, deep work, productive, pomodoro, interrupt, do not disturb, head down, knuckle down, revise, crunch, quiet time
  meditation: meditate, meditation, mindfulness, breathing exercise, headspace, yoga, zen, mantra, breathwork
  dislike: hate, dislike, loathe, detest, despise, disgusting, gross, yuck, not a fan, not keen, cannot stand, revolting, yucky, put off, aversion, averse
  fussy_eating: picky, fussy, fussy eater, refuse, crust, texture, plain food, spit out
  # Health
  unwell: ill, sick, unwell, poorly, illness, under the weather, feel awful, feel rough, coming down with, symptom, off colour, recover, sickness, run down, lurgy, ailing, off sick, not feeling well, feel terrible, bedridden
  doctor: doctor, gp, physician, doc, dr, surgery, clinic, checkup, check-up, medical, nurse, pediatrician, paediatrician, health centre, primary care, practitioner, family doctor, nhs, referral, diagnosis, health visitor, physical
  hospital: hospital, emergency room, urgent care, casualty, ward, operation, surgeon, surgery, consultant, specialist, outpatient, x-ray, mri, infirmary, admitted, discharge, inpatient, anaesthetic, ct scan, visiting hours
  medicine: medicine, medication, meds, pill, tablet, capsule, dose, dosage, prescription, drug, pillbox, dosette, remedy, prescribed, milligram, mg, side effect, blister pack, medicine cabinet
  pharmacy: pharmacy, pharmacist, chemist, drugstore, prescription, refill, repeat prescription, walgreens, cvs, superdrug, rx, dispensary, over the counter, rite aid, repeat
  painkillers: painkiller, pain relief, ibuprofen, paracetamol, acetaminophen, aspirin, tylenol, advil, nurofen, motrin, calpol, naproxen, aleve, codeine, nsaid, panadol, co-codamol, tramadol, voltaren, voltarol, anti-inflammatory, excedrin
  pain: pain, painful, hurt, ache, sore, throb, agony, twinge, tender, painkiller, killing me, achy, stabbing, discomfort, inflamed, flare up, ouch, ibuprofen, paracetamol
  headache: headache, migraine, head, pounding, splitting, throb, aura, light sensitive, sumatriptan, ibuprofen, paracetamol, tylenol, painkiller, head hurts, temples, triptan, excedrin, aspirin, advil, dark room
  fever: fever, feverish, high temperature, thermometer, burning up, chills, calpol, tylenol, paracetamol, flu, running a temperature, shivery, clammy, ibuprofen, motrin, nurofen
  colds: flu, cough, sniffle, sneeze, runny nose, blocked nose, congested, sinus, sore throat, head cold, lozenge, decongestant, lemsip, nyquil, vicks, tissue, a cold, snotty, bunged up, stuffy nose, phlegm, catarrh, hoarse, sudafed, strepsils
  infection: infection, antibiotic, penicillin, amoxicillin, augmentin, strep, tonsillitis, uti, bacterial, abscess, infected, septic, pus, doxycycline, erythromycin, cephalexin
  contagious: contagious, virus, covid, quarantine, isolate, chickenpox, measles, norovirus, germ, face mask, sanitiser, sanitizer
  vaccination: vaccine, vaccinate, vaccination, jab, booster, immunisation, immunization, flu shot, injection, mmr, tetanus
  nausea: nausea, nauseous, queasy, vomit, throw up, threw up, throwing up, puke, sick, stomach bug, food poisoning, ginger, retch, barf, being sick, been sick, upset stomach, tummy bug, dioralyte, pedialyte
  stomach: stomach, tummy, belly, stomachache, bellyache, gut, cramp, bloated, diarrhoea, diarrhea, constipated, laxative, imodium, ibs, crohns, tummy ache, upset stomach, constipation, gassy, bowel, colitis, fodmap
  heartburn: heartburn, indigestion, reflux, acid, gerd, antacid, gaviscon, tums, rennie, omeprazole, pepto
  travel_sickness: carsick, car sick, travel sick, motion sickness, seasick, airsick, dramamine, kwells, queasy
  asthma: asthma, asthmatic, wheeze, wheezy, breathless, inhaler, puffer, short of breath, tight chest, breathe, ventolin, albuterol, spacer, nebuliser, nebulizer, preventer, reliever, salbutamol, peak flow, out of breath, gasp, cough
  lung_disease: copd, emphysema, bronchitis, pneumonia, lung, oxygen, concentrator, oximeter, respiratory
  hay_fever: hay fever, hayfever, pollen, sneeze, itchy eyes, watery eyes, runny nose, antihistamine, ragweed, allergy, claritin, zyrtec, piriton, cetirizine, loratadine, allergic rhinitis, pollen count, allegra, flonase, nasal spray, sniffle
  allergy: allergy, allergic, allergen, intolerant, intolerance, reaction, hives, antihistamine, benadryl, sensitivity, rash, swell, itchy, flare up, cross contamination, may contain
  anaphylaxis: anaphylaxis, anaphylactic, epipen, epi pen, adrenaline, epinephrine, auto injector, jext, swell, swollen, throat closing, allergic reaction, sting, stung
  dust_allergy: dust, dusty, dust mite, dander, hypoallergenic, hepa, feather, sneeze, purifier
  diabetes: diabetes, diabetic, insulin, glucose, blood sugar, hypo, metformin, dexcom, glucometer, carb, sugar, shaky, ozempic, hypoglycemia, hypoglycaemia, type 1, type 2, cgm, a1c, test strip, lancet, low sugar
  heart: heart, cardiac, cardiologist, chest pain, angina, palpitation, pulse, pacemaker, arrhythmia, beta blocker, defibrillator, heart attack, afib, stent, bypass, heartbeat, ecg, nitroglycerin
  blood_pressure: blood pressure, hypertension, bp, cuff, salt, salty, sodium, ramipril, lisinopril, amlodipine
  cholesterol: cholesterol, statin, atorvastatin, lipitor, saturated fat, fatty, greasy, low fat, grapefruit
  blood_thinners: warfarin, blood thinner, anticoagulant, apixaban, eliquis, clot, inr, bleed, bruise, aspirin, stroke
  epilepsy: epilepsy, epileptic, seizure, convulsion, photosensitive, strobe, flashing, flicker, keppra
  thyroid: thyroid, levothyroxine, thyroxine, synthroid, hypothyroid, underactive, endocrinologist
  serious_illness: cancer, chemo, chemotherapy, radiotherapy, oncologist, tumour, tumor, immunocompromised, dialysis, transplant, hospice
  dementia: dementia, alzheimer, alzheimers, memory loss, forgetful, confused, wander, disoriented, sundowning, carer, memory clinic, memory care, confusion, muddled, donepezil
  neurodiversity: autism, autistic, adhd, sensory, meltdown, overstimulated, overload, neurodivergent, ear defenders, fidget, ritalin, adderall, asperger, stimming, special needs, hyperactive, overwhelmed, concerta
  mental_health: therapy, therapist, counsellor, counselor, counselling, psychologist, psychiatrist, antidepressant, sertraline, prozac, mental health, depression
  back_pain: backache, back pain, bad back, lower back, sciatica, spine, lumbar, slipped disc, posture, chiropractor, osteopath, physio, heavy lifting, heat pad, my back, back hurts, sore back, spasm, stiff neck, bend over
  joints: arthritis, joint, knee, hip, shoulder, elbow, wrist, stiff, rheumatism, gout, creaky, physio, arthritic, osteoarthritis, rheumatoid, knuckle, hip replacement, knee replacement, kneel
  sprain: sprain, twist, ankle, pulled muscle, strain, swollen, ice pack, bruise, fracture, splint, crutch, limp, physio, physiotherapist
  mobility: wheelchair, ramp, crutch, walker, zimmer, rollator, cane, walking stick, stairlift, step-free, accessible, disabled, mobility, stairs, grab rail, walking frame, mobility scooter, handrail, grab bar, blue badge, disability, hoist
  falls: fall, fell, fallen, slip, tumble, trip over, tripped, unsteady, fall alarm, pendant, collapse, trip hazard, had a fall, fall over, lose balance, wobbly, lifeline, life alert, on the floor
  dizziness: dizzy, faint, lightheaded, light-headed, vertigo, woozy, giddy, pass out, passed out, unconscious
  first_aid: first aid, plaster, bandage, bandaid, band-aid, bleed, bled, wound, graze, scrape, gash, antiseptic, gauze, injury, cut myself, splinter, nosebleed, blood, savlon, neosporin, germolene, tweezers, stitches, injure
  burns: burn, burnt, scald, blister, aloe, burn gel, first aid, burned, scorch, singe, burn cream, cold compress
  skin: skin, eczema, rash, itch, itchy, psoriasis, dermatitis, moisturiser, moisturizer, emollient, ointment, hydrocortisone, dermatologist, acne, dry skin, sensitive skin, flaky, steroid cream, e45, aveeno, cerave, pimple
  sun_protection: sunscreen, suncream, sun cream, sunblock, spf, sunburn, sunburnt, uv, aftersun, sun hat, tan, beach, fair skin, sun lotion, suntan, factor 50, sunburned, sunbathe, melanoma
  bites: bite, bitten, sting, stung, mosquito, midge, tick, wasp, bee, repellent, bug spray, deet, citronella, calamine
  head_lice: lice, louse, nits, nit comb, itchy scalp, hedrin
  dentist: dentist, dental, tooth, teeth, toothache, filling, cavity, molar, gum, hygienist, root canal, crown, denture, wisdom tooth, chipped tooth, extraction, plaque, tooth fairy, wobbly tooth
  braces: braces, orthodontist, retainer, aligner, invisalign, mouthguard, night guard
  brushing_teeth: toothbrush, toothpaste, floss, mouthwash, teeth, fluoride, colgate, sensodyne, oral-b
  eyesight: glasses, spectacles, specs, contact lens, contacts, optician, optometrist, eye, eyesight, vision, blurry, squint, cataract, glaucoma, eye drops, reading glasses, bifocal, varifocal, short sighted, nearsighted, eye test, specsavers, ophthalmologist
  low_vision: visually impaired, partially sighted, low vision, large print, small print, magnifier, braille, guide dog, read aloud, macular
  colour_blindness: colourblind, colorblind, colour blind, color blind, red green, tell apart
  hearing: hearing, hear, deaf, hard of hearing, hearing aid, audiologist, tinnitus, cochlear, subtitle, caption, speak up, hearing loss, lip read, sign language, muffled, mishear, good ear
  ears: ear, earache, ear infection, earwax, ear drops, grommet, earplug
  feet: foot, feet, toe, heel, blister, bunion, verruca, podiatrist, chiropodist, insole, orthotic
  periods: period, menstrual, pms, cramp, tampon, sanitary, time of the month, hot water bottle, endometriosis
  menopause: menopause, perimenopause, hot flush, hot flash, night sweats, hrt, oestrogen, estrogen
  contraception: contraception, contraceptive, birth control, the pill, condom, iud, fertility, ovulation, ivf
  supplements: vitamin, supplement, multivitamin, magnesium, zinc, calcium, omega, fish oil, probiotic, folic acid, anaemia, anemia, iron tablet, b12, vitamin d, cod liver oil, collagen, creatine, deficiency
  blood_tests: blood test, bloodwork, blood type, blood group, donor, donate blood, lab results, transfusion
  body_weight: weight, weigh, scales, bmi, slim, overweight, calorie, diet, lose weight, waistline, weight watchers
  hangover: hangover, hungover, drunk, tipsy, drank, morning after, electrolyte, big night
  smoking: smoking, smoker, cigarette, cigar, vape, tobacco, nicotine, ashtray, ciggie, cannabis, smoke, rollup, e-cigarette, juul, light up, lighter
  poisoning: poison, poisonous, toxic, swallow, ingest, overdose, harmful, chemical, poison control, antidote
  # Personal care
  shower: shower, showerhead, shower gel, shampoo, wash my hair, freshen up, rinse off, hot water, towel, showering, power shower, cubicle, wash up, loofah, shower curtain
  bath: bath, bathe, bathtub, tub, soak, bathtime, bubble bath, bath bomb, epsom, run a bath, bubbles, bath salts, bath toy, rubber duck, bathwater
  haircut: haircut, hair, barber, hairdresser, stylist, salon, trim, fringe, bangs, highlights, hair dye, blow dry, blowout, perm, roots, buzz cut, hairstyle, colourist, braid
  hair_tools: hairdryer, hair dryer, straightener, curling iron, curler, tongs, flat iron, ghd, airwrap, hairbrush, comb
  shaving: shave, razor, beard, stubble, moustache, mustache, trimmer, clippers, aftershave, gillette
  makeup: makeup, make-up, cosmetics, lipstick, mascara, foundation, eyeliner, concealer, vanity, mirror, dressing table
  pampering: manicure, pedicure, nail polish, nail varnish, facial, massage, spa, waxing, beautician, pamper, skincare
  toiletries: toiletries, soap, shampoo, conditioner, deodorant, body wash, shower gel, lotion, toothpaste, cotton buds, washbag
  fragrance: perfume, cologne, aftershave, fragrance, scent, scented, unscented, air freshener, diffuser, incense, essential oil, febreze, potpourri, aroma, aromatherapy, lavender, wax melt, room spray
  toilet_paper: toilet paper, toilet roll, loo roll, bog roll, tp, andrex, charmin, tissue, kleenex
  # Meals and diets
  eating: eat, ate, eaten, food, meal, dish, menu, recipe, cook, serve, portion, feed, grub, nosh, cuisine, tuck in, dish up, feast
  dinner: dinner, supper, evening meal, dinnertime, teatime, dine, mealtime, main course, lay the table, set the table, for tea, din-dins, sit down to eat, dinner table, family meal
  lunch: lunch, lunchtime, lunchbox, lunch box, packed lunch, sandwich, school dinner, canteen, cafeteria, bento, luncheon, midday meal, lunch money, sarnie, school lunch
  breakfast: breakfast, brekkie, brunch, cereal, porridge, oatmeal, toast, pancake, waffle, muesli, granola, cornflakes, weetabix, cheerios, fry-up, croissant, bagel, full english, overnight oats, french toast, morning meal
  snacks: snack, nibbles, crisps, chips, popcorn, pretzel, cracker, cereal bar, granola bar, trail mix, pringles, doritos, peckish, elevenses, rice cake, nuts, biscuit, munch, tortilla chips, midnight snack
  meal_planning: meal plan, meal prep, batch cook, menu, recipe, ingredient, cookbook, meal kit, hellofresh, gousto, what to cook, dinner ideas, for dinner, weekly menu, rustle up, whip up, blue apron
  takeaway: takeaway, takeout, take-out, order in, order food, deliveroo, doordash, uber eats, just eat, grubhub, dominos, chippy, kebab, food delivery, carryout, fish and chips, pizza hut, papa johns, chinese, curry house
  eating_out: restaurant, eat out, eating out, dine out, reservation, book a table, bistro, cafe, diner, pub, brasserie, waiter, eatery, steakhouse, trattoria, gastropub, table for, opentable, go out for dinner
  fast_food: fast food, junk food, mcdonalds, kfc, burger king, burger, fries, nuggets, drive-thru, happy meal, nandos
  vegetarian: vegetarian, veggie, vegan, plant based, plant-based, meatless, meat free, pescatarian, meat, tofu, quorn, tempeh, gelatin, meat-free, no meat, seitan, beyond meat, veggie burger, herbivore
  vegan: vegan, plant based, animal product, dairy, egg, honey, gelatine, leather, oat milk, soy milk
  gluten: gluten, coeliac, celiac, wheat, barley, rye, flour, bread, pasta, pizza, pastry, couscous, spelt, noodle, cake, gluten-free, semolina, biscuit, sandwich, toast, bagel, beer, breadcrumb
  lactose: lactose, dairy, milk, cheese, cream, butter, yoghurt, yogurt, ice cream, lactaid, whey, milkshake, custard, dairy-free, casein, creamy, cheesy, latte, cheesecake, lactase
  nuts: nut, peanut, almond, cashew, walnut, hazelnut, pecan, pistachio, macadamia, peanut butter, nutella, satay, pesto, praline, marzipan, nut-free, tree nut, brazil nut, pine nut, groundnut, baklava, snickers, nutty
  sesame: sesame, tahini, hummus, houmous, halva, seeded
  soy: soy, soya, tofu, edamame, miso, tempeh, soy sauce, tamari
  religious_diet: halal, kosher, haram, pork, bacon, ham, lard, gelatin, gelatine, treif
  low_carb: keto, ketogenic, carb, carbohydrate, low carb, atkins, paleo, starch, starchy, low-carb, ketosis, bread, pasta, rice, potato
  fasting: fasting, intermittent, eating window, empty stomach, skip breakfast, nil by mouth
  healthy_eating: healthy, nutrition, nutritious, protein, fibre, fiber, wholegrain, calorie, macros, low fat, dietitian, nutritionist, diet, wholesome, balanced, five a day, processed, lean, light meal, superfood
  sugar: sugar, sugary, sweetener, stevia, splenda, honey, syrup, sweeten, unsweetened, sugar free, sweet tooth
  spicy: spicy, spice, chilli, chili, jalapeno, hot sauce, sriracha, tabasco, cayenne, mild, fiery, vindaloo, curry, wasabi, habanero, scotch bonnet, madras, peri peri, harissa, kimchi, chipotle
  leftovers: leftover, reheat, tupperware, container, cling film, plastic wrap, foil, ziploc, doggy bag, left over, warm up, day old, use up, lunchbox, saran wrap
  spoiled_food: expired, expiry, use by, best before, gone off, gone bad, spoiled, rotten, mouldy, moldy, sour, out of date, stale, rancid, curdled, sell by, expiration, still good, safe to eat
  # Food
  meat: meat, beef, pork, lamb, steak, chicken, sausage, bacon, ham, mince, burger, meatball, veal, venison, butcher, red meat, chop, cutlet, mutton, liver, offal, kebab
  beef: beef, steak, sirloin, ribeye, brisket, mince, burger, hamburger, red meat, medium rare, well done, bolognese, meatloaf, fillet, filet, rump, t-bone, ground beef, wagyu, veal
  pork: pork, bacon, ham, sausage, gammon, chorizo, salami, pepperoni, prosciutto, pancetta, ribs, hot dog, banger, pulled pork, pork chop, crackling, bratwurst, frankfurter, black pudding
  poultry: poultry, chicken, turkey, duck, goose, drumstick, wings, nugget, rotisserie, chicken breast, thigh, quail, pheasant, schnitzel
  fish: fish, seafood, salmon, tuna, cod, haddock, trout, mackerel, sardine, anchovy, sea bass, tilapia, sushi, fishmonger, halibut, plaice, herring, kipper, swordfish, fish fingers, sashimi
  shellfish: shellfish, seafood, prawn, shrimp, crab, lobster, mussel, oyster, clam, scallop, scampi, squid, calamari, paella, crayfish, crawfish, langoustine, octopus, crustacean, mollusc
  eggs: egg, omelette, omelet, scrambled, poached, yolk, frittata, quiche, meringue, mayonnaise, free range, boiled egg, fried egg, sunny side, over easy, benedict, souffle
  milk: milk, semi-skimmed, skimmed, skim, whole milk, oat milk, almond milk, soy milk, oatly, creamer, half and half, milkman, full fat, full cream, buttermilk, soya milk, alpro, dairy
  cheese: cheese, cheddar, mozzarella, parmesan, brie, feta, gouda, halloumi, stilton, camembert, ricotta, fondue, gruyere, gorgonzola, emmental, edam, mascarpone, cheesy, cheeseboard
  bread: bread, loaf, loaves, toast, sourdough, baguette, bagel, bun, pitta, pita, wholemeal, brioche, croissant, bakery, ciabatta, focaccia, rye, whole wheat, flatbread, breadmaker, bread roll
  sandwiches: sandwich, sarnie, butty, toastie, panini, grilled cheese, blt, crust, deli
  spreads: jam, jelly, marmalade, honey, marmite, vegemite, nutella, peanut butter, butter, margarine
  pasta: pasta, spaghetti, penne, macaroni, lasagne, lasagna, ravioli, tagliatelle, gnocchi, carbonara, bolognese, pesto, al dente, italian, linguine, fettuccine, fusilli, rigatoni, tortellini, alfredo, mac and cheese
  pizza: pizza, margherita, pepperoni, topping, calzone, pizzeria, dominos, thin crust, deep dish
  grains: rice, basmati, risotto, quinoa, couscous, bulgur, oats, barley, grain, pilaf, polenta
  pulses: bean, lentil, chickpea, legume, dal, dhal, hummus, falafel, split pea
  potatoes: potato, spud, mash, chips, fries, wedges, hash brown, roasties, jacket potato, tater
  vegetables: vegetable, veg, veggie, carrot, pea, broccoli, cauliflower, courgette, zucchini, aubergine, eggplant, sweetcorn, asparagus, celery, beetroot, parsnip, squash, pumpkin, turnip, leek, green beans, bell pepper, artichoke, sweet potato
  greens: greens, spinach, kale, cabbage, broccoli, sprout, chard, bok choy, leafy, collard
  salad: salad, lettuce, cucumber, tomato, rocket, arugula, radish, avocado, olive, coleslaw, vinaigrette, caesar
  onions: onion, garlic, leek, shallot, scallion, chive, spring onion, allium
  mushrooms: mushroom, fungi, shiitake, porcini, portobello, truffle, chanterelle
  fruit: fruit, apple, banana, pear, grape, peach, plum, cherry, apricot, nectarine, melon, watermelon, fig, raisin, orange, fruit bowl, rhubarb, pomegranate, prune, kiwi, mango, strawberry
  berries: berry, strawberry, raspberry, blueberry, blackberry, cranberry, blackcurrant, gooseberry
  citrus: citrus, orange, lemon, lime, grapefruit, clementine, satsuma, tangerine, mandarin, zest
  tropical_fruit: tropical, mango, pineapple, kiwi, papaya, coconut, passion fruit, lychee, guava
  herbs: herb, basil, parsley, coriander, cilantro, mint, thyme, rosemary, sage, dill, oregano, chive, garnish, tarragon, bay leaf, marjoram, lemongrass, fennel
  spices: spice, seasoning, salt, pepper, cumin, paprika, turmeric, cinnamon, nutmeg, ginger, cardamom, saffron, clove, allspice, garam masala, cayenne, anise, spice rack
  condiments: condiment, sauce, ketchup, mayo, mayonnaise, mustard, relish, pickle, gherkin, chutney, vinegar, gravy, ranch, heinz, brown sauce, bbq sauce, horseradish, worcestershire, aioli, salad dressing
  cooking_fat: olive oil, vegetable oil, sunflower oil, cooking oil, canola, rapeseed, butter, ghee, lard, grease
  soup: soup, stew, broth, casserole, chowder, bisque, minestrone, goulash, hotpot, stock cube
  indian_food: indian, curry, korma, tikka, masala, biryani, naan, samosa, dal, tandoori, poppadom, madras, paneer, jalfrezi, vindaloo, bhaji, chapati, roti, dosa, butter chicken
  east_asian_food: chinese, thai, japanese, korean, vietnamese, noodle, stir fry, ramen, sushi, dumpling, pho, pad thai, teriyaki, wok, chow mein, dim sum, spring roll, fried rice, katsu, gyoza, bibimbap
  mexican_food: mexican, taco, burrito, fajita, quesadilla, enchilada, nachos, salsa, guacamole, tortilla
  roast_dinner: roast, sunday lunch, gravy, yorkshire pudding, stuffing, carve, baste, trimmings, meat thermometer
  dessert: dessert, pudding, pud, afters, cake, ice cream, pie, crumble, cheesecake, tiramisu, trifle, mousse, custard, tart, brownie, cobbler, pavlova, creme brulee, gateau, something sweet, sweet tooth
  sweets: sweets, candy, chocolate, treat, lolly, lollipop, gummy, haribo, toffee, fudge, marshmallow, liquorice, licorice, cadbury, sweetie, choc, candy bar, skittles, jelly bean, chewing gum, hershey
  biscuits: biscuit, cookie, shortbread, digestive, oreo, hobnob, brownie, flapjack, muffin, cupcake, doughnut, donut, scone
  ice_cream: ice cream, icecream, gelato, sorbet, popsicle, ice lolly, sundae, frozen yogurt, vanilla
  baking: bake, flour, yeast, dough, knead, batter, pastry, icing, frosting, cake, sourdough, baking powder, rolling pin, cake tin, baker, cookie, muffin, scone, brownie, proving, sprinkles, self-raising
  pantry: pantry, larder, cupboard, tinned, canned, jar, staples, dry goods, stockpile
  # Drinks
  coffee: coffee, espresso, latte, cappuccino, americano, flat white, mocha, macchiato, cortado, decaf, brew, starbucks, barista, cup of joe, java, cold brew, pour over, lungo, ristretto, nescafe, costa
  coffee_machine: coffee machine, coffee maker, espresso, nespresso, keurig, pod, capsule, grinder, grind, coffee beans, french press, cafetiere, frother, descale, percolator, moka, aeropress, portafilter, k-cup, delonghi, breville
  tea: tea, cuppa, brew, kettle, teapot, teabag, steep, earl grey, chai, oolong, matcha, mug, english breakfast, darjeeling, assam, rooibos, pg tips, twinings, loose leaf
  herbal_tea: herbal, chamomile, camomile, peppermint, rooibos, infusion, green tea, caffeine free
  caffeine: caffeine, caffeinated, decaf, coffee, espresso, energy drink, red bull, cola, jittery, pick-me-up
  hot_chocolate: hot chocolate, cocoa, hot drink, warm milk, horlicks, ovaltine
  soft_drinks: soda, fizzy, soft drink, cola, coke, pepsi, lemonade, sprite, fanta, tonic, sparkling, seltzer, sodastream, pop, ginger ale, root beer, dr pepper, 7up, carbonated, diet coke
  juice: juice, smoothie, cordial, squash, oj, juicer, milkshake, protein shake
  drinking_water: tap water, drinking water, bottled water, filtered water, water filter, brita, jug, pitcher, dispenser, ice cube, ice maker
  alcohol: alcohol, alcoholic, booze, drink, beer, wine, liquor, cocktail, sober, teetotal, nightcap, tipple, non-alcoholic, dry january, aperitif, happy hour, off licence, liquor store, sobriety, alcohol-free, mocktail
  wine: wine, merlot, cabernet, pinot, chardonnay, sauvignon, malbec, rioja, shiraz, riesling, corkscrew, decant, vintage, cellar, vino, plonk, zinfandel, chianti, bordeaux, burgundy, glass of red, glass of white
  sparkling_wine: champagne, prosecco, cava, bubbly, fizz, sparkling wine, mimosa, spritz
  beer: beer, lager, ale, ipa, stout, cider, pint, guinness, pilsner, brewery, keg, pub, cold one, craft beer, porter, shandy, heineken, budweiser, six pack, homebrew
  spirits: spirits, whisky, whiskey, bourbon, scotch, gin, vodka, rum, tequila, brandy, cocktail, martini, margarita, mojito, negroni, liqueur, cognac, baileys, vermouth, single malt, daiquiri, old fashioned
  # Kitchen
  kitchen: kitchen, kitchenette, worktop, countertop, counter, island, breakfast bar, cooking
  oven: oven, preheat, bake, roast, broil, grill, cooker, convection, gas mark, aga, baking tray, fan oven, broiler, oven rack, self clean, roasting tin, oven glove, casserole
  hob: hob, stove, stovetop, cooktop, burner, cooker, induction, simmer, boil, fry, saute, sear, gas ring, hotplate, back burner, boil over, saucepan, frying pan
  cooker_hood: cooker hood, range hood, extractor, exhaust fan, vent, fry, cooking smell, smoky, grease filter
  microwave: microwave, reheat, heat up, nuke, zap, defrost, ready meal
  air_fryer: air fryer, airfryer, fryer, deep fry, crispy, ninja
  slow_cooker: slow cooker, crockpot, crock pot, instant pot, pressure cooker, rice cooker, multicooker, sous vide, casserole, stew
  toaster: toaster, toast, bagel, crumpet, sandwich press, waffle iron, toastie
  kettle: kettle, boil, boiling water, cuppa, tea, quooker, descale
  blender: blender, mixer, food processor, nutribullet, vitamix, kitchenaid, thermomix, whisk, blend, blitz, puree, smoothie, stand mixer, hand blender, magimix, liquidise, grind, juicer
  fridge: fridge, refrigerator, refrigerate, chilled, crisper, icebox, cooler, salad drawer, mini fridge, wine fridge, keep cold, perishable, fridge door
  freezer: freezer, frozen, freeze, froze, defrost, thaw, deep freeze, ice cube, chest freezer, freezer burn, icebox, ice cream, ice pack, frosted up
  dishwasher: dishwasher, dishes, rinse aid, dishwasher tablet, unload, top rack, plate, cutlery, eco cycle, dirty dishes, dishwasher safe, dishwasher salt, crockery, pots and pans, cascade
  washing_up: washing up, wash up, dishes, hand wash, handwash, dish soap, fairy liquid, sponge, scourer, tea towel, dishcloth, draining board, washing-up liquid, scrub, soak, suds, rubber gloves, dish rack, brillo
  pans: pan, saucepan, skillet, frying pan, wok, cast iron, nonstick, non-stick, teflon, dutch oven, le creuset, cookware, griddle, pot, stockpot, casserole dish, stainless, enamel, copper pan, carbon steel
  knives: knife, knives, blade, sharpen, blunt, chop, slice, chopping board, cutting board, cleaver
  tableware: plate, bowl, crockery, china, cutlery, silverware, fork, spoon, dinnerware, napkin, tablecloth, placemat, platter
  cups: cup, mug, tumbler, beaker, glassware, wine glass, crystal, flask, thermos, travel mug
  utensils: utensil, spatula, ladle, tongs, whisk, peeler, grater, colander, sieve, can opener, tin opener, corkscrew, bottle opener
  barbecue: barbecue, barbeque, bbq, grill, charcoal, propane, cookout, weber, skewer, briquette, smoker, burger, barbie, braai, traeger, kamado, coals, kebab, hot dog
  waste_disposer: garbage disposal, waste disposal, disposer, insinkerator, garburator, peelings, kitchen sink
  limescale: limescale, descale, descaler, hard water, water softener, softener salt, calcium, furred, vinegar
  # Rooms and furniture
  living_room: living room, lounge, sitting room, front room, family room, den, tv room, parlour, livingroom, parlor, snug, drawing room, great room, sofa, couch
  bedroom: bedroom, master, main bedroom, my room, our room, bedside, nightstand, bed, primary bedroom, master suite, bunk, headboard, box room
  bathroom: bathroom, washroom, restroom, ensuite, en suite, powder room, cloakroom, shower room, wet room, loo, toilet, lavatory, half bath, shower, basin, vanity
  toilet: toilet, loo, lavatory, wc, flush, cistern, bidet, bog, commode, urinal, toilet seat, pee, wee, restroom
  dining_room: dining room, dining table, dinner table, dining area, sideboard, breakfast nook
  study_room: office, study, desk, workspace, workstation, home office, standing desk, den, office chair, desk lamp, library, work room
  hallway: hall, hallway, corridor, entrance, entryway, foyer, lobby, vestibule, mudroom, passage, landing
  stairs: stairs, staircase, stairway, stairwell, steps, landing, banister, handrail
  upstairs: upstairs, top floor, upper floor, upper level, second floor, landing
  downstairs: downstairs, ground floor, main floor, lower floor, lower level, main level
  attic: attic, loft, eaves, rafters, roof space, hatch
  basement: basement, cellar, crawl space, crawlspace, sump, underground
  utility_room: utility, laundry room, scullery, boot room, boiler room, airing cupboard, linen closet
  garage: garage, carport, garage door, opener, roller door, workshop, myq
  shed: shed, outbuilding, workshop, barn, summerhouse, garden room, lean-to, cabin
  conservatory: conservatory, sunroom, sun room, orangery, solarium, garden room
  patio: patio, deck, decking, terrace, balcony, veranda, courtyard, pergola, gazebo, sit outside, al fresco, lanai, verandah, roof terrace, outdoor seating, alfresco, eat outside
  porch: porch, doorstep, front step, stoop, front door, doormat, entrance
  playroom: playroom, play room, games room, game room, rec room, nursery, kids room, man cave
  sofa: sofa, couch, settee, sectional, loveseat, armchair, recliner, cushion, upholstery, futon, ottoman, chaise, chesterfield, three piece, footstool, beanbag, slipcover
  furniture: furniture, table, chair, stool, bench, bookcase, dresser, sideboard, ikea, flat pack
  storage: cupboard, cabinet, closet, drawer, shelf, shelves, storage, stash, stow, put away, cubby, under the stairs, tote, crate, storage box, chest, trunk, rack, stored
  wardrobe: wardrobe, closet, dresser, chest of drawers, hanger, armoire, dressing room
  bedding: bedding, sheet, duvet, comforter, quilt, pillow, pillowcase, blanket, bed linen, mattress, bedspread, strip the bed, duvet cover, bedclothes, fitted sheet, topper, doona, change the bed
  warm_bed: electric blanket, heated blanket, hot water bottle, bed warmer, heated mattress, heat pad, cold feet, tog
  carpets: carpet, rug, mat, runner, shag, tassel, fringe, underlay
  hard_floors: floor, flooring, hardwood, floorboard, laminate, parquet, tile, vinyl, lino, grout, wooden floor, wood floor, linoleum, oak floor, flagstone, scratch
  stone_surfaces: marble, granite, quartz, worktop, countertop, natural stone, etch, sealant, coaster
  windows: window, pane, sash, skylight, velux, glazing, windowsill, sill, casement
  back_door: back door, rear door, patio door, sliding door, french doors, side door, bifold, garden door
  gates: gate, fence, fencing, latch, side gate, boundary, railing, padlock
  lost_things: lost, missing, misplace, mislaid, locate, left my, airtag, tracker, whereabouts, cannot find, gone missing, disappeared, vanished, last seen, look for, looking for
  # Lighting
  lights: light, lamp, lighting, lit, bulb, spotlight, downlight, chandelier, pendant, sconce, illuminate, light fitting, fixture, lights on, lights off, light switch, led
  dimming: dim, dimmer, darken, soften, subdued, low light, too bright, harsh, dazzle, blinding, glare, brightness, dimmed, softer, lower the lights, tone down, easy on the eyes, glaring
  brightening: bright, brighten, brightness, dark, gloomy, dingy, murky, too dim, full brightness, hard to see, brighter, more light, light up, cannot see, dull, shadowy
  light_tone: warm white, cool white, soft white, daylight, kelvin, colour temperature, color temperature, amber, blue light, yellowish, clinical, circadian, warm light, cool light, cold light, warm glow, bluish, candlelight, tint
  colours: colour, color, red, blue, green, yellow, purple, pink, orange, violet, teal, turquoise, rgb, rainbow, magenta, cyan, crimson, indigo, lilac, hue, multicolour
  bulbs: bulb, lightbulb, led, halogen, watt, lumen, bayonet, gu10, e27, blown, flicker, burnt out, hue, lifx
  lamps: lamp, bedside, reading light, desk lamp, floor lamp, table lamp, standard lamp, lampshade, anglepoise
  ceiling_lights: ceiling light, overhead, big light, main light, downlight, spotlight, recessed, chandelier, pendant
  decorative_lights: fairy lights, string lights, led strip, light strip, festoon, lantern, twinkle, accent light, backlight, govee, nanoleaf, christmas lights, tree lights, lava lamp, neon, under cabinet, wled
  outdoor_lights: porch light, floodlight, security light, outside light, outdoor light, garden light, path light, exterior, lamppost
  scenes: scene, preset, mood lighting, ambience, ambiance, ambient, vibe, atmosphere
  motion_sensing: motion, movement, sensor, pir, presence, occupancy, detect, trigger, walk past
  candles: candle, tealight, wick, matches, lighter, flame, wax, candlestick
  torch: torch, flashlight, headlamp, headtorch, lantern, pitch black
  # Heating, cooling and air
  heating: heat, heating, heater, thermostat, radiator, boiler, furnace, warm, heat pump, central heating, toasty, warm up, warmth, heat up, warmer, thermal, hvac
  thermostat: thermostat, temperature, temp, degree, setpoint, celsius, fahrenheit, nest, hive, ecobee, tado, climate, hvac, honeywell, room temperature, setback, too hot, too cold, warmer, cooler
  boiler: boiler, furnace, combi, pilot light, boiler pressure, repressurise, gas engineer, heating engineer, flue, no heat, vaillant, worcester, pressure gauge, filling loop, gas safe, baxi, viessmann, no hot water
  radiators: radiator, trv, valve, bleed, gurgle, lukewarm, baseboard, towel rail, towel warmer
  underfloor_heating: underfloor, floor heating, heated floor, radiant, cold floor, cold feet, cold tiles
  portable_heater: heater, space heater, fan heater, electric fire, oil filled, convector, patio heater, infrared
  hot_water: hot water, water heater, immersion, boiler, cylinder, geyser, tankless, cold shower, lukewarm, scald, shower, bath, hot tap, water tank, hot tank, warm water, water temperature, legionella
  air_conditioning: air conditioning, air conditioner, aircon, air con, ac, cool, cooling, hvac, mini split, compressor, chill, a/c, air-con, cool down, daikin, window unit, swamp cooler, refrigerant
  fans: fan, ceiling fan, desk fan, tower fan, oscillate, breeze, airflow, circulate, pedestal fan, box fan, standing fan, fan speed, blower
  draughts: draught, draft, draughty, drafty, insulate, insulation, weatherstrip, excluder, cold air, heat loss, double glazing
  fireplace: fireplace, wood burner, log burner, wood stove, chimney, firewood, log, kindling, flue, hearth, damper, ash, fire pit, firelighter, woodburner, woodstove, chimney sweep, soot, embers, fireguard, light a fire
  heating_fuel: heating oil, oil tank, propane, lpg, kerosene, pellet, coal, gas bottle, gas cylinder
  ventilation: stuffy, stale, ventilate, ventilation, airing, air out, fresh air, airless, co2, carbon dioxide, vent, open a window, mvhr, air the room, crack a window, suffocating, fug, trickle vent, air exchange
  air_quality: air quality, purifier, hepa, aqi, pollution, smog, particulate, wildfire, smoky, haze, pollen, voc, fume, pm2.5, pm25, air cleaner, radon, allergen, dusty, levoit
  smells: smell, smelt, smelly, stink, stank, stinky, odour, odor, reek, stench, pong, whiff, musty, air freshener, reeks, whiffy, rank, foul, deodorise, deodorize, pungent
  damp: damp, humid, humidity, moisture, condensation, dehumidifier, muggy, clammy, mould, mold, mildew, musty, dank, mouldy, moldy, moist, wet wall, black spots, sticky air
  dry_air: dry air, humidifier, humidity, static, chapped, dry throat, dry skin, nosebleed, vaporizer, hygrometer
  steam: steam, steamy, fog up, foggy mirror, misted, extractor, exhaust fan, bathroom fan, condensation, shower
  filters: filter, air filter, furnace filter, cartridge, hepa, merv, clogged, duct
  frozen_pipes: frozen pipe, frost protection, freeze, froze, burst, lagging, winterize, outside tap, spigot, below zero, sub-zero
  # Blinds and controls
  blinds: blind, curtain, shade, shutter, drape, roller blind, venetian, slat, louvre, blackout blind, tilt, draw the curtains, window covering, sheers, voile, roman blind, somfy, drapery
  glare: glare, sun, sunlight, dazzle, reflection, squint, in my eyes, blinding, blind, shade, fade, sunbeam, low sun, shining, streaming in, washed out, curtain
  privacy: privacy, private, see in, look in, overlooked, peek, nosy, undress, getting dressed, getting changed, curtain, blind, peep, prying, passersby, naked, frosted, sheers, see inside
  awning: awning, canopy, parasol, sunshade, shade sail, retract, pergola, marquee, windy
  decrease: lower, reduce, decrease, turn down, lessen, drop, cut back, tone down, ease off, down a bit, notch down, dial down, knock down, bring down
  increase: raise, increase, boost, turn up, crank, bump up, ramp up, higher, up a bit, notch up, dial up, pump up, whack up
  upper_limit: maximum, max, cap, limit, exceed, at most, no more than, no higher, highest, full blast
  lower_limit: minimum, min, at least, lowest, no lower, no less than
  shutting: close, shut, ajar, left open, wide open, slam
  switching_off: switch off, shut off, shut down, power off, power down, unplug, disable, deactivate, kill, cut the power
  restarting: restart, reboot, reset, power cycle, unresponsive, crash, hang, glitch, not responding
  smart_plugs: plug, socket, outlet, smart plug, power strip, extension lead, extension cord, surge protector, unplug, standby
  smart_hub: hub, bridge, zigbee, z-wave, zwave, homekit, home assistant, smartthings, firmware, pairing, automation, unavailable
  notifications: notify, notification, alert, ping, announce, announcement, broadcast, warn, let me know, text me, intercom, push notification, buzz me, message me, alert me, chime, tannoy
  do_not_disturb: do not disturb, dnd, disturb, interrupt, bother, quiet hours, silent mode, mute, leave me alone, peace and quiet, undisturbed, no interruptions, hold my calls, silence, busy, pester
  answer_style: brief, concise, short answer, verbose, wordy, chatty, ramble, to the point, detailed, terse, waffle, succinct, brevity, keep it short, long winded, summary, elaborate, small talk
  politeness: polite, formal, informal, casual, rude, manners, sarcastic, sarcasm, swear, tone
  confirming: confirm, confirmation, ask first, ask me, double check, permission, approve, approval, consent, check with
  voice: voice, accent, speech, speak, slow down, too fast, mumble, wake word, microphone, mic
  # Security and emergencies
  locks: lock, unlock, deadbolt, bolt, latch, smart lock, lock up, keypad, yale, schlage, nuki, unlocked, padlock, secure, door lock, auto lock, double lock, mortice
  keys: key, spare key, locked out, lockout, locksmith, lockbox, key safe, keyring, keychain, fob, let in, let myself in, house key, door key, key ring, lost key, shut out, get in, door code
  passwords: password, passcode, passphrase, code, pin, combination, login, log in, sign in, username, credentials
  burglar_alarm: alarm, arm, disarm, security system, siren, keypad, away mode, adt, simplisafe, verisure, false alarm, set the alarm, house alarm, alarm code, alarm panel, alarm company, night mode, tamper
  intruders: burglar, burglary, intruder, break-in, break in, broke in, thief, thieves, theft, steal, stole, stolen, prowler, suspicious, trespass, police, robber, robbery, lurk, snoop, someone outside, strange noise, vandal
  cameras: camera, cam, cctv, footage, recording, surveillance, webcam, live view, snapshot, arlo, eufy, reolink, security camera, video feed, nanny cam, nvr, wyze, night vision, privacy mode
  doorbell: doorbell, bell, chime, buzzer, knock, ring, rang, at the door, answer the door, intercom, caller, door bell, ding dong, video doorbell, entryphone, front door, visitor
  cold_callers: stranger, salesman, salesperson, cold caller, canvasser, solicit, door to door, telemarketer, spam, scam, fraud, phishing
  looking_occupied: vacation mode, holiday mode, away mode, look occupied, lived in, simulate, deter, house sitter, housesitter, out of town
  valuables: valuables, jewellery, jewelry, necklace, bracelet, earring, wedding ring, heirloom, strongbox, the safe, vault, gold, jewel, diamond, pearl, rolex, safe deposit, precious, antique
  weapons: gun, firearm, rifle, shotgun, pistol, ammo, ammunition, gun safe, weapon
  fire: fire, flame, blaze, burning, smoke, extinguisher, fire blanket, fire brigade, fire department, firefighter, evacuate, on fire, catch fire, caught fire, flammable, smoulder, fire escape, fireman
  smoke_alarm: smoke alarm, smoke detector, fire alarm, detector, chirp, beep, bleep, nest protect, 9v, burnt toast
  gas_leak: gas, gas leak, smell gas, rotten egg, hiss, carbon monoxide, monoxide, co alarm, gas valve, fume
  emergency: emergency, ambulance, paramedic, police, 911, 999, 112, urgent, sos, cpr, next of kin, emergency contact, emergency services, life threatening, unconscious, not breathing, choking, panic button, distress
  evacuation: evacuate, evacuation, escape, exit, meeting point, assembly point, fire drill, go bag, grab bag, emergency kit
  disasters: earthquake, tornado, hurricane, cyclone, wildfire, bushfire, tsunami, shelter, sandbag, emergency kit, flood
  power_cut: power cut, blackout, outage, power out, no power, fuse, breaker, torch, flashlight, candle, generator, backup power, power failure, power is out, lost power, power went, lights went out, electricity off, brownout
  fuse_box: fuse, fusebox, fuse box, breaker, consumer unit, electrical panel, tripped, circuit, rcd, gfci, mains, overload, circuit breaker, breaker box, fuse board, trip switch, switchboard, blown fuse, isolator
  water_leak: leak, flood, burst, drip, gush, puddle, overflow, stopcock, stop tap, shutoff, water main, main valve, water off, plumber, leaky, shut-off valve, stop valve, water everywhere, water damage, seep, soaking
  # Cleaning and laundry
  cleaning: clean, dirty, filthy, grubby, grime, scrub, wipe, dust, polish, spotless, housework, deep clean, spring clean, sanitise, sanitize, disinfect, mucky, grimy, spruce up
  tidying: tidy, mess, messy, clutter, declutter, untidy, organise, organize, clear up, put away, straighten up, pigsty, bomb site, neat, pick up after, sort out, shambles
  chores: chore, rota, housework, whose turn, duty, errand, roster, take turns, responsibility
  cleaner: cleaner, housekeeper, maid, cleaning lady, cleaning service, housekeeping, domestic help, cleaning woman, house cleaner, cleaning day, home help, cleaning crew
  vacuum: vacuum, hoover, vac, dyson, roomba, suction, crumb, dust, fluff, sweep, swept, carpet, miele, shark, henry, vacuum bag, cordless, dust bunny, pet hair
  robot_vacuum: robot, robovac, roomba, roborock, deebot, dreame, vacuum, dock, no-go zone, dustbin, tangle, irobot, ecovacs, eufy, neato, robot mop, base station, vac, hoover
  mopping: mop, bucket, swiffer, steam mop, wet floor, sticky, muddy, footprint, paw print, spill, spilt, wash the floor, scrub the floor, floor cleaner, braava, mud, puddle
  sweeping: sweep, swept, broom, brush, dustpan, crumb, broken glass, shard, smash
  cleaning_products: bleach, disinfectant, antibacterial, dettol, lysol, clorox, cleaning spray, windex, vinegar, baking soda, ammonia, degreaser, microfibre, cif, domestos, limescale remover, oven cleaner, abrasive, bicarb, surface cleaner
  paper_towels: kitchen roll, paper towel, kitchen towel, napkin, serviette, wipes, cloth, rag
  stains: stain, spill, spilt, splash, smudge, blot, stain remover, vanish, oxiclean, red wine, grease, spillage, splatter, blotch, ink, smear, knocked over, carpet cleaner
  window_cleaning: window cleaner, squeegee, streak, smear, windex, chamois, dirty windows
  pet_hair: fur, pet hair, dog hair, cat hair, moult, molt, shedding, lint roller, dander
  laundry: laundry, wash, washer, washing machine, load, hamper, dirty clothes, spin, whites, darks, launderette, laundromat, washing, laundry basket, rinse, quick wash, colours, wash cycle, linen
  detergent: detergent, washing powder, laundry pod, softener, fabric conditioner, non-bio, persil, ariel, tide, lenor, downy, dryer sheet, laundry soap, laundry liquid, bio, fragrance free, unscented, woolite, stain remover
  drying_clothes: dryer, drier, tumble, tumble dry, clothesline, washing line, airer, drying rack, peg, hang out, air dry, line dry, lint, clothes horse, rotary, wet clothes, hang the washing, washing out, laundry out, damp clothes
  delicates: delicate, wool, woollen, silk, cashmere, merino, lace, hand wash, gentle cycle, cold wash, shrink, shrank, shrunk, jumper, sweater, woolen, knitwear, angora, satin, cardigan, dry flat, mesh bag, care label
  ironing: iron, ironing board, crease, wrinkle, crumpled, steamer, starch, shirt
  dry_cleaning: dry clean, dry cleaner, suit, tuxedo, gown, tailor, alteration
  towels: towel, flannel, washcloth, bath mat, bathrobe, linen, airing cupboard, towel rail
  rubbish: bin, trash, garbage, rubbish, waste, dustbin, wheelie bin, trash can, bin bag, dumpster, throw out, throw away, chuck, refuse, litter bin, garbage can, trash bag, bin liner, black bin, take out the trash
  bin_day: bin day, bin night, trash day, garbage day, collection, pickup, kerb, curb, binmen, garbage truck, bins out, bin, bin men, dustmen, bin lorry, trash pickup, recycling day, kerbside, curbside, trash, garbage, rubbish
  recycling: recycle, recycling, recyclable, cardboard, plastic, carton, bottle bank, packaging, blue bin, tins, cans, jar, glass bottle, paper, aluminium, aluminum, tetra pak, bottle deposit, recycling centre
  compost: compost, food waste, scraps, peelings, caddy, garden waste, yard waste, clippings, green bin, brown bin, wormery
  clear_out: dump, landfill, the tip, bulky, junk, get rid of, dispose, donate, charity shop, thrift, goodwill, yard sale, clear out
  # Clothes
  clothes: clothes, clothing, wear, wore, worn, outfit, get dressed, garment, wardrobe, attire, apparel, dressed, get changed, what to wear, clobber, wearing
  tops: shirt, t-shirt, tee, blouse, jumper, sweater, hoodie, cardigan, pullover, sweatshirt, fleece, polo
  trousers: trousers, pants, jeans, shorts, leggings, joggers, sweatpants, chinos, skirt, waist, inseam, belt
  coats: coat, jacket, parka, anorak, raincoat, puffer, overcoat, windbreaker, gilet, layers, mac, trench, down jacket, windcheater, outerwear, coat rack
  winter_wear: hat, beanie, glove, mitten, scarf, scarves, thermals, earmuffs, snowsuit, wrap up, bundle up
  rainwear: umbrella, brolly, raincoat, waterproof, wellies, wellington, rain boots, poncho, cagoule, rain, soaked
  footwear: footwear, shoe, boot, sneaker, trainer, sandal, slipper, heels, wellies, loafer, flip flops, cleats, crocs, nike, adidas, shoe size, shoelace, plimsoll, stiletto, clog, uggs, barefoot
  underwear: underwear, sock, bra, knickers, boxers, briefs, underpants, undies, tights, lingerie, vest
  nightwear: pyjamas, pajamas, pjs, jammies, nightie, nightgown, dressing gown, robe, onesie, slipper
  formal_wear: suit, tie, tuxedo, gown, dress, blazer, cufflinks, black tie, formal, dress code, dress up
  sizes: size, fit, measurement, outgrow, outgrown, grown out of, too small, too big, too tight, petite, xl
  bags: bag, handbag, purse, wallet, backpack, rucksack, satchel, tote, briefcase, schoolbag
  sewing: sew, sewn, needle, thread, button, hem, zip, zipper, stitch, mend, torn, ripped, tailor, sewing machine
  # Repairs and trades
  broken: broken, broke, faulty, repair, fix, mend, not working, stopped working, playing up, acting up, busted, malfunction, packed up, error code, kaput, on the blink, on the fritz, conked out, out of order, defective, fault
  servicing: service, maintenance, inspection, tune-up, upkeep, engineer, technician, annual check, callout
  tradespeople: handyman, tradesman, tradesperson, contractor, builder, carpenter, joiner, workman, workmen, repairman, odd job, quote, estimate, fitter, installer, plasterer, tiler, glazier, bricklayer, repair person
  plumber: plumber, plumbing, pipe, leak, tap, faucet, drip, drain, toilet, sink, water pressure, valve, leaky, spigot, ballcock, cistern, running toilet, pipework, basin
  blocked_drain: blocked, clog, unblock, unclog, drain, plughole, plunger, backed up, gurgle, sewer, u-bend, drano, overflow, blockage, not draining, slow drain, drain snake, standing water, dyno-rod, roto-rooter
  septic: septic, cesspit, sewage, sewer, drain field, soakaway, pump out, flushable
  water_supply: water supply, water meter, water bill, well pump, borehole, water pressure, water company, sump pump, rainwater
  electrician: electrician, sparky, electrical, wiring, rewire, socket, outlet, spark, short circuit, electric shock, light switch, fuse
  roof: roof, roofer, gutter, shingle, slate, downpipe, downspout, chimney, ceiling leak, moss
  ladders: ladder, stepladder, step stool, high up, climb, heights, scaffold, top shelf
  tools: tool, toolbox, drill, hammer, screwdriver, wrench, spanner, pliers, hacksaw, jigsaw, allen key, sander, diy, dewalt, makita, toolkit, saw, chisel, mallet, socket set, drill bit, power tool, clamp
  fixings: screw, nail, bolt, wall plug, anchor, bracket, hook, mount, hang a picture, stud, drywall, plasterboard, drill
  adhesives: glue, superglue, adhesive, tape, duct tape, sellotape, epoxy, sealant, caulk, silicone, blu tack
  squeaks: squeak, squeaky, creak, hinge, stiff, jammed, stuck, rattle, lubricate, wd40, wd-40, rusty
  painting: paint, painter, decorator, decorate, redecorate, wallpaper, emulsion, primer, gloss, matt, varnish, swatch, touch up, scuff, dulux, repaint, paintbrush, roller, undercoat, eggshell, farrow, sherwin, wall colour, wall color
  renovation: renovate, renovation, remodel, refurbish, extension, building work, architect, planning permission, builder, construction, asbestos
  measuring: measure, measurement, tape measure, ruler, dimension, width, height, length, depth, spirit level
  manuals: manual, instructions, handbook, user guide, model number, serial number, spare part, troubleshoot
  warranty: warranty, guarantee, receipt, proof of purchase, applecare, replacement, manufacturer, recall
  batteries: battery, aa, aaa, coin cell, button cell, cr2032, rechargeable, duracell, energizer, low battery, 9v, batteries, lithium, alkaline, flat battery, dead battery, battery pack
  # Energy and money
  energy_use: energy, electricity, kwh, kilowatt, watt, consumption, usage, meter, smart meter, power, standby, electric, power draw, wattage, consume, guzzle, energy monitor, leccy
  tariff: tariff, off-peak, off peak, peak, cheap rate, night rate, economy 7, time of use, cheap, expensive, unit rate, agile, cheapest, peak hours, peak rate, spot price, electricity price, overnight rate, dynamic pricing
  solar: solar, solar panel, pv, photovoltaic, inverter, export, feed-in, surplus, grid, powerwall, home battery, sunny, self consumption, generation, excess power, sunshine, solaredge, enphase, net metering
  saving_energy: eco, efficient, save energy, energy saving, wasteful, economical, conserve, carbon, footprint, sustainable, environment
  utilities: utility, supplier, provider, energy bill, gas bill, electric bill, water bill, meter reading, british gas, octopus, edf
  bills: bill, pay, paid, payment, invoice, due, overdue, direct debit, standing order, autopay, owe, fee, billing, late fee, arrears, settle up, due date, charge
  budget: budget, spend, spent, cost, price, afford, expensive, pricey, cheap, frugal, money, expense, splurge, spending limit, overspend, costly, thrifty, tight month, save money, finances
  banking: bank, account, debit, credit card, overdraft, transfer, atm, cash, cheque, statement, sort code, paypal, venmo, balance, visa, mastercard, amex, iban, checking, monzo, revolut
  cash: cash, coin, banknote, wallet, purse, piggy bank, tip, tenner, fiver, quid, bucks, loose change
  income: salary, wage, payday, paycheck, payslip, income, earn, bonus, overtime
  savings: savings, invest, investment, pension, retirement, shares, stock market, isa, 401k, portfolio, crypto, bitcoin
  mortgage: mortgage, loan, lender, debt, repayment, interest rate, remortgage, refinance, instalment, installment
  borrowing: borrow, lend, lent, loan, owe, give back, pay back, iou
  tax: tax, accountant, hmrc, irs, tax return, self assessment, deduction, vat, council tax, property tax, bookkeeping
  insurance: insurance, insurer, insure, policy, premium, claim, coverage, excess, deductible, broker, geico, aviva, insured, policy number, no claims, comprehensive, liability, allstate, state farm
  subscriptions: subscription, subscribe, membership, renew, renewal, cancel, expire, free trial, contract, unsubscribe, auto renew, monthly fee, annual fee, sign up, lapse, notice period
  renting: landlord, landlady, rent, tenant, lease, tenancy, deposit, letting agent, property manager, rental
  apartment: apartment, flat, condo, concierge, doorman, elevator, communal, hoa, residents association, building manager, superintendent
  moving_house: moving house, move out, move in, relocate, movers, removals, estate agent, realtor, viewing, unpack
  legal: lawyer, solicitor, attorney, legal, notary, court, power of attorney, testament, executor, inheritance, probate
  documents: document, paperwork, certificate, birth certificate, deed, file, folder, binder, filing cabinet, shred, passport, papers, records, paper copy, marriage certificate, title deed, archive
  identity: id, passport, licence, license, social security, national insurance, visa, green card, identification
  council: council, city hall, town hall, municipality, vote, election, polling, ballot, permit
  charity: charity, donate, donation, volunteer, fundraiser, sponsor, food bank, nonprofit
  # Shopping and post
  shopping: shop, buy, bought, purchase, order, shopping list, basket, cart, trolley, checkout, store, mall, retailer, errand, shopper, pick up some, add to the list, reorder
  groceries: grocery, supermarket, food shop, weekly shop, big shop, tesco, sainsburys, asda, aldi, lidl, waitrose, ocado, walmart, costco, kroger, whole foods, trader joes, instacart, morrisons, safeway, publix, coles, woolworths, corner shop, greengrocer
  running_out: run out, ran out, running out, running low, restock, refill, reorder, top up, stock up, used up, replenish, supplies, shopping list, low on, nearly out, almost out, none left, last one, all gone, spare
  brands: brand, own brand, store brand, generic, organic, fair trade, substitute, substitution, name brand
  discounts: discount, coupon, voucher, sale, bargain, promo, loyalty card, clubcard, cashback, black friday
  returns: refund, send back, exchange, receipt, return label, store credit, complaint, customer service
  online_shopping: amazon, ebay, etsy, vinted, online order, prime, click and collect, marketplace, temu
  hardware_store: hardware store, home depot, lowes, screwfix, wickes, homebase, bunnings, diy, garden centre, garden center
  parcels: parcel, package, delivery, deliver, courier, shipment, amazon, dhl, ups, fedex, dpd, evri, tracking, safe place, drop off, delivery driver, hermes, yodel, signature, sign for, porch pirate, redelivery, locker
  post: post, mail, postman, mailman, postie, letterbox, mailbox, letter, stamp, envelope, post office, royal mail, usps, postage, postbox, postcard, junk mail, mail carrier, po box, first class
  stationery: stationery, pen, pencil, marker, sharpie, notebook, notepad, stapler, scissors, eraser, paperclip, post-it
  # Transport and travel
  car: car, vehicle, drive, drove, driven, motor, suv, van, truck, minivan, hatchback, auto, automobile, motoring, sedan, saloon, driver, road trip
  car_makes: car, toyota, honda, ford, volkswagen, vw, bmw, audi, mercedes, volvo, subaru, nissan, hyundai, kia, skoda, mazda, tesla, jeep
  electric_car: ev, electric car, tesla, charger, charge, wallbox, plug in, range, supercharger, hybrid, zappi, precondition, charging point, charge point, evse, state of charge, kwh, polestar, ioniq, rivian
  fuel: fuel, petrol, diesel, gasoline, gas station, unleaded, fill up, refuel, tank, mpg, gas up, gas tank, filling station, petrol station, forecourt, octane, adblue
  car_service: mechanic, mot, oil change, car service, dealership, brake, engine, clutch, exhaust, warning light, coolant, mileage, auto shop, garage, check engine, gearbox, transmission, smog check, emissions, kwik fit
  tyres: tyre, tire, puncture, flat tyre, flat tire, psi, inflate, tread, wheel, pump, spare wheel
  breakdown: breakdown, broke down, broken down, tow, roadside, jump start, jump leads, jumper cables, flat battery, dead battery, rac, stranded
  car_papers: registration, number plate, numberplate, license plate, reg, vin, road tax, dmv, dvla, logbook, car insurance
  windscreen: windscreen, windshield, wiper, de-ice, deicer, scraper, defrost, demist, screenwash, iced up
  parking: parking, parked, driveway, car park, parking lot, permit, parking ticket, warden, parking space, street cleaning
  commute: commute, traffic, rush hour, route, motorway, highway, freeway, roadworks, congestion, toll, detour, satnav, waze, journey, traffic jam, gridlock, drive to work, get to work, travel time, eta, google maps
  public_transport: train, bus, tram, metro, subway, tube, underground, station, platform, timetable, fare, railcard, season ticket, transit, ferry, rail, railway, bus stop, bus pass, oyster card, amtrak, light rail
  taxi: taxi, cab, uber, lyft, minicab, rideshare, ride, lift, carpool, designated driver
  bicycle: bike, bicycle, cycling, cyclist, ebike, e-bike, helmet, pedal, saddle, puncture, ride, rode, scooter, pushbike, mountain bike, road bike, brompton, inner tube, bike lock, pannier
  motorbike: motorbike, motorcycle, moped, scooter, vespa, harley, helmet, biker
  holiday: holiday, vacation, trip, travel, getaway, abroad, overseas, away, out of town, city break, cruise, hols, vacay, staycation, weekend away, going away, travelling, traveling, fortnight
  flying: flight, fly, flew, flown, plane, airport, airline, boarding, terminal, aisle seat, window seat, layover, frequent flyer, jet lag, passport, aeroplane, airplane, airfare, legroom, heathrow, ryanair, easyjet, air miles
  packing: pack, suitcase, luggage, baggage, carry-on, holdall, duffel, travel adapter, packing list, washbag
  lodging: hotel, motel, airbnb, hostel, resort, cottage, villa, accommodation, check-in, bed and breakfast
  camping: camp, camping, tent, campsite, sleeping bag, caravan, campervan, motorhome, rv, campfire, cool box
  beach: beach, seaside, coast, sea, ocean, sand, surf, tide, deckchair, snorkel
  outings: outing, day out, day trip, picnic, zoo, museum, gallery, theme park, soft play, excursion, sightseeing
  # School and work
  school: school, class, classroom, teacher, pupil, headteacher, principal, primary, elementary, secondary, high school, parents evening, pta, schoolwork, schooling, assembly, lesson, school office, classmate, middle school
  school_run: school run, drop off, drop-off, pick up, pickup, collect, fetch, school bus, carpool, home time, after school, school gate, dismissal, pick-up, picking up, dropping off, get the kids
  school_kit: uniform, pe, pe kit, gym kit, book bag, schoolbag, backpack, lunchbox, pencil case, permission slip, library book
  school_holidays: half term, school holiday, spring break, summer break, term, semester, inset day, snow day, no school, summer camp
  preschool: preschool, nursery, kindergarten, daycare, creche, playgroup, pre-k, montessori
  homework: homework, study, revise, revision, assignment, essay, coursework, worksheet, spelling, times tables, tutor, schoolwork, school project, phonics, reading book, flashcard, textbook
  exams: exam, test, gcse, a-level, sats, finals, midterm, mock, grade, report card, revision
  subjects: maths, math, algebra, science, biology, chemistry, physics, history, geography, tutor, dyslexia
  university: university, uni, college, campus, dorm, lecture, student, tuition, graduate, graduation, thesis, professor
  clubs: club, scouts, cubs, brownies, guides, beavers, after school, extracurricular, drama, youth group
  work: work, job, office, workplace, boss, manager, colleague, coworker, employer, client, career, deadline, employee, coworkers, co-worker, supervisor, business, profession, occupation
  remote_work: work from home, working from home, wfh, remote work, home office, telework, desk, freelance, log on
  meetings: meeting, conference, zoom, teams, video call, on a call, webinar, interview, presentation, standup, webcam, headset, conference call, work call, google meet, webex, huddle, one to one, in a call
  shift_work: shift, night shift, nights, on call, rota, roster, overtime, graveyard, day sleeper, late shift, early shift, working nights, on nights, twelve hour, shift worker, sleep during the day, off duty
  time_off: day off, time off, annual leave, pto, sick day, off work, sabbatical, maternity leave, paternity leave
  languages: language, translate, translation, bilingual, english, spanish, french, german, italian, mandarin, portuguese, dutch, duolingo
  units: unit, metric, imperial, convert, conversion, celsius, centigrade, fahrenheit, mile, kilometre, kilometer, inch, centimetre, centimeter
  kitchen_measures: gram, ounce, kilo, kilogram, pound, cup, tablespoon, teaspoon, millilitre, ml, litre, liter, metric, weigh
  clock_format: 24-hour, 24 hour, 12-hour, 12 hour, military time, time zone, timezone, clock, daylight saving, date format
  # Technology
  internet: internet, wifi, wi-fi, broadband, network, router, modem, online, offline, wireless, ssid, ethernet, hotspot, web, connection, guest network, fibre, wlan, eero, unifi, xfinity
  slow_internet: buffering, lag, laggy, bandwidth, signal, dead spot, disconnect, dropping out, mesh, extender, router, isp, download, slow internet, stutter, no signal, cut out, speed test, connection, wifi, internet
  phone: phone, mobile, cell, cellphone, smartphone, iphone, android, samsung, pixel, handset, sim, ringtone, telephone, galaxy, cell phone, mobile data, roaming, phone case
  computer: computer, laptop, pc, desktop, mac, macbook, chromebook, keyboard, monitor, tablet, ipad, imac, notebook, thinkpad, linux, trackpad, software, mouse pad
  chargers: charger, charge, recharge, cable, usb, usb-c, adapter, power bank, cord, low battery, magsafe
  printer: printer, print, printout, ink, toner, cartridge, scan, scanner, photocopy, paper jam, a4, printing, inkjet, laser, epson, duplex, double sided, copier
  backups: backup, back up, server, nas, hard drive, icloud, dropbox, sync, plex, raspberry pi, homelab
  messaging: text, message, sms, whatsapp, imessage, email, inbox, voicemail, group chat, telegram
  calling: call, phone, ring, rang, dial, facetime, skype, video call, catch up
  social_media: social media, facebook, instagram, tiktok, snapchat, twitter, reddit, pinterest, discord, scroll
  wearables: smartwatch, fitbit, garmin, apple watch, fitness tracker, step count, oura, heart rate
  # Television, music and sound
  television: tv, television, telly, screen, channel, watch, programme, roku, chromecast, apple tv, fire stick, hdmi, goggle box, smart tv, oled, set top box, cable box, sky box, freeview, the tube
  remote_control: remote, remote control, clicker, zapper, controller, changer
  films: film, movie, cinema, flick, movie night, projector, home theater, home theatre, popcorn, dvd, blu-ray, film night, blockbuster, trailer, big screen, matinee, marvel, star wars
  streaming: netflix, disney, prime video, hulu, hbo, iplayer, youtube, stream, series, episode, binge, box set, watchlist, paramount, peacock, plex, tv show, season, next episode, on demand
  screen_genres: comedy, sitcom, drama, thriller, documentary, romcom, sci-fi, fantasy, western, anime, reality tv, true crime, genre
  horror: horror, scary, gory, gore, creepy, slasher, zombie, violent, jump scare, frightening
  kids_tv: cartoon, animation, animated, bluey, peppa, paw patrol, cbeebies, cocomelon, disney, pixar, sesame street, pokemon
  subtitles: subtitle, caption, subs, dubbed, dialogue, audio description, foreign film
  spoilers: spoiler, spoil, ending, finale, plot, score, result, who won, highlights
  gaming: gaming, video game, console, xbox, playstation, ps5, nintendo, controller, minecraft, fortnite, roblox, mario, vr, gamer, steam deck, nintendo switch, zelda, fifa, call of duty, multiplayer
  music: music, song, tune, track, playlist, album, artist, band, singer, spotify, listen, shuffle, apple music, tunes, lyrics, genre, deezer, tidal, pandora, put something on, soundtrack
  calm_music: classical, jazz, ambient, lofi, lo-fi, acoustic, instrumental, piano, mellow, background music, easy listening, bossa nova, chillout, smooth jazz, dinner music, spa music, relaxing music, soft music
  classical_music: classical, orchestra, symphony, opera, concerto, mozart, beethoven, bach, chopin, vivaldi, baroque
  rock_music: rock, metal, punk, grunge, indie, heavy metal, metallica, beatles, nirvana, guitar, hard rock, classic rock, alternative, led zeppelin, ac/dc, foo fighters, thrash
  dance_music: pop, disco, techno, edm, electronic, dance, hip hop, rap, funk, reggae, k-pop, upbeat, house music, trance, rnb, hip-hop, party music, abba, taylor swift, beyonce
  roots_music: country, folk, blues, soul, motown, gospel, bluegrass, oldies, jazz
  kids_music: nursery rhyme, lullaby, kids songs, baby shark, singalong, sing along, disney, yoto, toniebox
  sleep_sounds: white noise, brown noise, pink noise, rain sounds, ocean sounds, nature sounds, sound machine, sleep timer, asmr
  radio: radio, station, fm, dab, bbc, npr, tune in, broadcast, dj
  spoken_audio: podcast, audiobook, audible, episode, narrator, chapter, playback speed
  news: news, headline, bulletin, briefing, current affairs, politics, newspaper, bbc, cnn, npr
  speakers: speaker, sonos, echo, homepod, soundbar, stereo, hi-fi, amplifier, subwoofer, bluetooth, audio, multiroom, bose, alexa, google home, nest mini, loudspeaker, sound system, surround sound, airplay
  headphones: headphones, earphones, earbuds, airpods, headset, noise cancelling
  records: vinyl, record player, turntable, lp, stylus, cd, cassette
  volume: volume, loud, quiet, mute, unmute, blast, blare, crank, bass, deafening, decibel, audible, louder, quieter, too loud, turn it up, turn it down, sound level, ear splitting
  noise: noise, noisy, racket, din, loud, bang, thump, rattle, hum, buzz, disturb, complain, clatter, rumble, whirr, drone, rowdy, commotion, soundproof
  quiet: quiet, silent, silence, hush, shush, whisper, softly, keep it down, peace, tiptoe, quietly, hushed, noiseless, pipe down, low volume, not a sound
  jokes: joke, pun, funny, humour, humor, riddle, laugh, banter, trivia
  # Hobbies and sport
  reading: read, book, novel, kindle, e-reader, paperback, author, chapter, library, fiction, magazine, book club, comic, bookworm, bookshelf, ebook, hardback, kobo, biography, poetry, bookmark
  instruments: instrument, piano, guitar, violin, cello, drum, flute, clarinet, trumpet, saxophone, ukulele, recorder, practise, rehearsal, music lesson, keyboard, viola, oboe, trombone, banjo, metronome, sheet music
  singing: sing, sang, sung, choir, karaoke, vocal, chorus, rehearsal
  dancing: dance, ballet, tap dance, salsa, ballroom, zumba, recital, leotard, tutu, gymnastics
  live_shows: theatre, theater, concert, gig, musical, festival, ticket, matinee, pantomime, performance
  art: art, drawing, sketch, painting, watercolour, watercolor, easel, canvas, crayon, colouring, coloring, craft, glitter, clay, pottery
  knitting: knit, crochet, yarn, wool, embroidery, quilting, cross stitch, needle
  making: woodwork, carpentry, lathe, solder, 3d printer, 3d print, filament, model railway, workbench, workshop, tinker
  board_games: board game, boardgame, game night, chess, monopoly, scrabble, catan, uno, poker, playing cards, dice, dungeons
  puzzles: puzzle, jigsaw, crossword, sudoku, wordle, quiz, trivia, brainteaser
  photos: photo, photograph, photography, picture, camera, lens, tripod, selfie, slideshow, album
  recording: recording, record, studio, microphone, mic, livestream, on air, twitch, filming, voiceover
  nature_watching: birdwatching, binoculars, telescope, stargaze, astronomy, stars, meteor, moon, aurora, eclipse
  exercise: exercise, workout, work out, working out, gym, fitness, training, cardio, hiit, personal trainer, crossfit, keep fit, aerobics, circuit, bootcamp, warm-up, sweat, burpee, push-up
  gym_equipment: treadmill, peloton, exercise bike, rowing machine, rower, elliptical, cross trainer, turbo trainer, zwift, spin class, home gym
  weights: weights, dumbbell, barbell, kettlebell, weightlifting, squat, deadlift, bench press, strength, reps, protein
  running: jog, runner, go for a run, going for a run, marathon, 5k, 10k, parkrun, sprint, strava, running shoes, treadmill, jogging, morning run, long run, half marathon, went for a run, couch to 5k
  yoga: yoga, pilates, stretch, yoga mat, tai chi, barre, flexibility, vinyasa
  hiking: hike, hiking, trail, trek, ramble, walk, stroll, mountain, walking boots, countryside
  swimming: swim, swam, swimsuit, trunks, bikini, goggles, swimming costume, pool, lido, laps, armbands
  football: football, soccer, footy, premier league, champions league, world cup, kickoff, kick-off, goal, shin pads, arsenal, liverpool, chelsea, match, five-a-side, fa cup, striker, goalkeeper, tottenham, man united, barcelona
  team_sports: sport, rugby, cricket, hockey, basketball, baseball, softball, netball, volleyball, lacrosse, team, coach, practice, league, tournament
  watching_sport: the game, match, fixture, score, playoffs, super bowl, nfl, nba, formula one, f1, grand prix, olympics, espn, sky sports
  racket_sports: tennis, badminton, squash, padel, pickleball, table tennis, ping pong, racket, racquet, wimbledon
  golf: golf, tee time, putter, fairway, driving range, caddie, handicap
  martial_arts: martial arts, karate, judo, taekwondo, jiu jitsu, boxing, kickboxing, dojo, sparring
  winter_sports: ski, skiing, snowboard, sledge, sled, toboggan, ice skating, rink, slopes
  water_sports: boat, sail, kayak, canoe, paddleboard, surf, wetsuit, life jacket, marina, scuba
  fishing: fishing, angling, rod, reel, bait, tackle, waders
  # Pets and animals
  pets: pet, animal, dog, cat, puppy, kitten, rabbit, hamster, fur baby
  dog: dog, doggy, doggo, puppy, pup, pooch, hound, mutt, canine, bark, woof, doggie, pupper, dog bed, chew toy, fetch, wag
  dog_breeds: dog, labrador, retriever, spaniel, terrier, poodle, collie, beagle, dachshund, bulldog, pug, husky, german shepherd, greyhound, whippet, cockapoo, labradoodle, chihuahua, corgi
  dog_walking: walk, walkies, dog walker, leash, lead, harness, collar, poo bag, poop bag, dog park, muzzle, let out, dog walk, take the dog, off lead, off leash, recall, potty break
  dog_upset: bark, howl, whine, growl, whimper, pant, cower, crate, separation anxiety, thundershirt, firework, thunder
  cat: cat, kitten, kitty, feline, puss, moggy, tabby, siamese, maine coon, ragdoll, meow, miaow, purr, catnip, pussycat, tomcat, kitty cat, scratching post, hairball, whiskers, persian
  litter: litter, litter box, litter tray, litter robot, scoop, clumping, cat poo
  pet_escape: cat flap, catflap, pet door, dog door, indoor cat, escape, slip out, run off, ran off, get out, microchip, stray
  pet_food: feed, fed, kibble, pet food, dog food, cat food, wet food, dry food, pouch, feeder, bowl, purina, whiskas, royal canin, dog treat, cat treat, chow, pedigree, iams, raw diet, overfeed, scoop
  pet_poisons: toxic, poisonous, chocolate, grape, raisin, xylitol, onion, lily, antifreeze, slug pellets, table scraps
  vet: vet, veterinarian, veterinary, animal hospital, neuter, spay, microchip, rabies, vaccination, pet insurance, vets, lame, off his food, off her food, kennel cough, distemper, cone
  parasites: flea, tick, worm, wormer, deworm, heartworm, frontline, bravecto, scratch, mite
  pet_care: pet sitter, dog sitter, cat sitter, kennel, cattery, boarding, doggy daycare, groomer, groom, claw
  small_pets: rabbit, bunny, hamster, guinea pig, gerbil, ferret, chinchilla, rodent, hutch, cage, hay, bunnies, degu, sawdust, rat, cavy, pellets
  aquarium: aquarium, fish tank, tank, fish, goldfish, guppy, betta, tetra, coral, reef, axolotl, water change, tropical fish, fish food, flakes, air pump, aquatic, cichlid, angelfish
  reptiles: reptile, tortoise, turtle, lizard, gecko, snake, python, iguana, bearded dragon, chameleon, vivarium, terrarium, heat lamp, basking, uvb, terrapin, corn snake, boa, heat mat, mealworm, hibernate
  pet_birds: bird, parrot, budgie, parakeet, cockatiel, canary, finch, macaw, aviary, cage, perch, squawk
  hens: hen, chicken, chick, rooster, cockerel, coop, henhouse, chook, roost, duck, fox, egg, poultry, bantam, chicken run, flock, laying, pop hole
  horses: horse, pony, mare, stable, paddock, riding, saddle, farrier, equestrian, muck out
  livestock: livestock, goat, sheep, pig, cow, cattle, alpaca, donkey, barn, pasture, trough, farm
  bees: bee, beehive, hive, beekeeper, honey, swarm, pollinator, bumblebee
  wildlife: wildlife, fox, badger, hedgehog, squirrel, deer, raccoon, possum, skunk, coyote, bat, mole
  wild_birds: bird, bird feeder, birdseed, bird bath, nest box, robin, sparrow, pigeon, hummingbird, suet
  rodents: mouse, mice, rat, rodent, vermin, mousetrap, trap, droppings, gnaw, bait, pest, exterminator, infestation, pest control, rat poison, scurry, scuttle, rentokil
  insects: insect, bug, ant, cockroach, roach, flies, fruit fly, moth, spider, wasp, hornet, termite, bedbug, pest, infestation, exterminator, flea, silverfish, earwig, beetle, gnat, creepy crawly, cobweb, swat
  # Garden
  garden: garden, yard, backyard, back yard, outside, outdoors, outdoor, flowerbed, allotment, front yard, back garden, front garden, out back, grounds, lawn
  gardening: gardener, gardening, landscaper, dig, dug, trowel, spade, fork, wheelbarrow, weeding, prune, mulch
  lawn: lawn, grass, mow, mown, mower, lawnmower, turf, strimmer, automower, robot mower, overgrown, reseed, cut the grass, mowing, ride-on, weed whacker, scarify, sod, husqvarna
  watering: watering, irrigate, irrigation, sprinkler, hose, hosepipe, watering can, drip line, soaker, rachio, water the, water butt, rain barrel, sprinkler zone, drip irrigation, rain delay, rain bird, soil moisture, dry soil, hose timer
  drought: drought, hosepipe ban, water restriction, dry spell, parched, scorched, wilt, heatwave, sprinkler
  houseplants: houseplant, plant, orchid, fern, cactus, cacti, succulent, monstera, ficus, fiddle leaf, pothos, peace lily, bonsai, aloe, repot, pot plant, potted, indoor plant, snake plant, spider plant, philodendron, calathea
  ailing_plants: wilt, droop, droopy, shrivel, yellowing, brown leaves, thirsty, overwater, root rot, soggy, dry soil, plant
  garden_flowers: flower, bloom, blossom, rose, tulip, daffodil, dahlia, hydrangea, lavender, geranium, petunia, perennial, border, hanging basket, deadhead, peony, pansy, begonia, fuchsia, clematis, wisteria, planter
  vegetable_patch: vegetable patch, veg patch, raised bed, allotment, tomato, seed, seedling, sow, sown, harvest, crop, homegrown, kitchen garden, veggie garden, courgette, zucchini, runner beans, germinate, ripe
  greenhouse: greenhouse, glasshouse, polytunnel, cold frame, propagator, grow light, seedling, cloche
  trees: tree, hedge, shrub, bush, branch, prune, trim, shears, secateurs, chainsaw, tree surgeon, arborist, oak, maple, conifer, sapling, orchard, stump, birch, willow, topiary, hedge trimmer
  fallen_leaves: leaf, leaves, rake, leaf blower, gutter, acorn, pine needles
  soil: soil, compost, fertiliser, fertilizer, fertilise, fertilize, plant food, manure, mulch, potting mix, miracle-gro
  weeds: weed, weedkiller, herbicide, roundup, dandelion, nettle, bramble, ivy, moss, hoe
  garden_pests: slug, snail, aphid, greenfly, caterpillar, blight, pesticide, insecticide, neem, pellets
  tender_plants: frost, tender, overwinter, fleece, bring in, hardy, cold snap, lemon tree, olive tree
  pond: pond, koi, fountain, water feature, frog, algae, waterfall, pond pump
  pool: pool, swimming pool, chlorine, ph, skimmer, pool pump, pool cover, backwash, algae, swim, dip, pool filter, pool heater, pool guy, pool boy, poolside, deep end
  hot_tub: hot tub, hottub, jacuzzi, spa, whirlpool, jets, sauna, steam room, soak, bromine
  garden_furniture: garden furniture, patio furniture, outdoor cushions, lounger, deckchair, hammock, parasol, bench, tarp
  pressure_washing: pressure washer, power washer, jet wash, karcher, hose down, car wash, paving, driveway
  # Weather
  forecast: weather, forecast, outlook, met office, cloudy, overcast, sunny, rain, barometer
  rain: rain, rainy, drizzle, downpour, pour, showers, wet, rainfall, precipitation, chucking it down, bucketing, drenched, raining, spitting, cloudburst, torrential, deluge, raindrop, umbrella
  storm: storm, stormy, thunder, thunderstorm, lightning, hail, gale, hurricane, weather warning, tempest, squall, typhoon, thunderclap, batten down, severe weather
  wind: wind, windy, gust, gusty, gale, breeze, breezy, blustery, blow away, blew, high winds, wind speed, howling, squall, blown over, blowy
  snow: snow, snowy, snowfall, blizzard, sleet, slush, shovel, snowblower, plough, plow, snowed in, snowing, snowstorm, snowdrift, flurry, whiteout, snowman
  ice: ice, icy, frost, frosty, black ice, slippery, grit, rock salt, de-ice, freezing, below zero, slippy, frozen over, iced over, ice melt, treacherous, subzero
  sunshine: sun, sunny, sunshine, sunlight, clear sky, uv, sunbathe, sunglasses, daylight
  heatwave: heatwave, heat wave, scorcher, scorching, sweltering, hot day, hot weather, heatstroke, sunstroke, muggy
  fog: fog, foggy, mist, misty, haze, hazy, visibility, murky
