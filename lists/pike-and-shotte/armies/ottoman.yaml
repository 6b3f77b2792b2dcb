# yaml-language-server: $schema=../../../schemas/army.schema.json
id: ottoman
name: 17th Century Ottoman
system: pike-and-shotte
period: Eastern Europe
page: 138

commanders:
  - {use: general, rolled_rating: [7, 7, 8, 8, 8, 9]}
  - {use: infantry-commander, rating: 7, points: 20}
  - use: cavalry-commander

units:
  - id: sipahis-of-the-porte
    name: Sipahis of the Porte
    aliases: [Porte Sipahis]
    arm: horse
    type: heavy-horse
    weapons: [lance, sword, pistols]
    profile: {hand_to_hand: 8, shooting: [1], morale: 3, stamina: 4}
    rules: [elite, heavy-cavalry-1]
    points: 64
    max: 3
  - id: feudal-sipahis
    name: Feudal Sipahis
    arm: horse
    type: horse
    weapons: [sword, spear, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    rules: [elite]
    points: 45
    options:
      - {use: carbines, max: 1}
      - {use: lances, max: 1}
  - id: gonullu
    name: Gonullu
    arm: horse
    type: heavy-horse
    weapons: [lance, sword, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    rules: [heavy-cavalry-1]
    points: 48
  - id: light-cavalry
    name: Light Cavalry/Delli/Arabs
    aliases: [Delli, Arabs]
    arm: horse
    type: light-horse-skirmishers
    weapons: [sword, bow]
    profile: {hand_to_hand: 6, shooting: [1], morale: 5, stamina: 3}
    points: 34
    options:
      - use: carbines
        share: "1/2"
        removes: [bow]
        note: The printed +1 stands; the formula gives -1, for the shorter range.
  - id: tartars
    name: Tartars
    aliases: [Tatars]
    arm: horse
    type: horse-skirmishers
    weapons: [sword, bow]
    profile: {hand_to_hand: 4, shooting: [1], morale: 6, stamina: 3}
    rules: [marauders]
    points: 31
  - id: janissaries
    name: Janissaries
    arm: foot
    type: battle-line
    weapons: [musket, sword]
    profile: {hand_to_hand: 5, shooting: [2], morale: 4, stamina: 3}
    rules: [elite]
    points: 39
    options:
      - {id: guard, name: Guard, aliases: [Guard Janissaries], points: 5, max: 3, rules: [fanatic]}
  - id: azabs
    name: Azabs
    arm: foot
    type: battle-line
    weapons: [musket, axe]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    points: 27
  - id: tufekci-fusiliers
    name: Tufekci Fusiliers
    aliases: [Tufekci, Fusiliers]
    arm: foot
    type: battle-line
    weapons: [sword, musket]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    rules: [first-fire]
    points: 28
  - id: irregular-infantry
    name: Irregular Infantry
    aliases: [Irregulars]
    arm: foot
    type: foot-skirmishers
    weapons: [sword, axe, bow]
    profile: {hand_to_hand: 3, shooting: [1], morale: 5, stamina: 3}
    points: 25
  - use: levy-infantry
  - {use: light-gun-4, id: light-gun}
  - {use: medium-gun-4, id: medium-gun}
  - {use: heavy-gun-4, id: heavy-gun}
  - {use: mortar-4, id: mortar}

limits:
  - id: a-class-apart
    scope: battalia
    count: {units: [horse, foot], called: horse or foot unit}
    measure: kinds
    max: 1
    reading: The book's "same type" is read as the same list entry.
    note: The book's "same type" is read as the same list entry, whatever its options; it might have meant the same unit type. Guns are exempt.
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 4}

doctrine:
  horse: 55
  ordnance: 8
  backbone:
    - {units: [janissaries], min: 4}
    - {units: [sipahis-of-the-porte, feudal-sipahis], min: 3}
    - {units: [sipahis-of-the-porte], min: 1}
    - {units: [light-gun, medium-gun, heavy-gun], min: 2}
  auxiliaries:
    - {units: [tartars, light-cavalry], max: 4}
    - {units: [irregular-infantry], max: 4}
    - {units: [gonullu], max: 3}
    - {units: [janissaries], max: 7}
    - {units: [azabs, tufekci-fusiliers, irregular-infantry], max: 6}
  battalias:
    - {name: Janissaries, core: {janissaries: 1}, weight: 10}
    - {name: Azabs, core: {azabs: 1}, extras: [irregular-infantry], weight: 6}
    - {name: Tufekci, core: {tufekci-fusiliers: 1}, weight: 2}
    - {name: Irregulars, core: {irregular-infantry: 1}, extras: [azabs]}
    - {name: Household Sipahis, core: {sipahis-of-the-porte: 1}, weight: 5}
    - {name: Feudal Sipahis, core: {feudal-sipahis: 1}, extras: [light-cavalry, tartars], weight: 6}
    - {name: Gonullu, core: {gonullu: 1}, weight: 2}
    - {name: Delli, core: {light-cavalry: 1}, weight: 5}
    - {name: Tartars, core: {tartars: 1}, weight: 5}

synonyms:
  army: Turks, Turkish, Ottoman Turkish, Ottoman Empire, Sublime Porte
  units:
    sipahis-of-the-porte: sipahis, spahis, household sipahis, kapikulu sipahis, spahis of the Porte
    feudal-sipahis: sipahis, spahis, feudal spahis, timariots
    light-cavalry: delis
    tartars: Tartar horse, Tatar horse, Tartar cavalry
    janissaries: janisaries, janizaries
    azabs: azaps
    tufekci-fusiliers: tufekcis, tufenkci
    irregular-infantry: irregular foot
    levy-infantry: levy
