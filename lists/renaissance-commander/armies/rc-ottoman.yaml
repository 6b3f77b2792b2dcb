# yaml-language-server: $schema=../../../schemas/army.schema.json
id: rc-ottoman
name: Ottoman Turks
system: renaissance-commander
period: Eastern Europe
note: A starter list of the project's own making, since the rules come without lists.
colours_like: [ottoman]

commanders:
  - use: general
  - use: great-general
  - use: veteran-captain
  - use: captain
  - use: colonel
  - use: great-captain

units:
  - use: janissaries
  - use: azabs
  - use: skirmishing-shot
  - use: sipahis
  - use: guard-sipahis
  - {use: horse-archers, id: tatars, name: Tatars}
  - use: light-artillery
  - use: heavy-artillery
  - use: field-defences
  - use: field-fortifications

limits:
  - {id: fewest-janissaries, count: janissaries, min: 1, per_points: 1000, estimated: true}
  - {id: most-janissaries, count: janissaries, max: 4, per_points: 1000, estimated: true}
  - {id: most-azabs, count: azabs, max: 6, per_points: 1000, estimated: true}
  - {id: most-skirmishing-shot, count: skirmishing-shot, max: 4, per_points: 1000, estimated: true}
  - {id: fewest-sipahis, count: sipahis, min: 1, per_points: 1000, estimated: true}
  - {id: most-sipahis, count: sipahis, max: 8, per_points: 1000, estimated: true}
  - {id: most-guard-sipahis, count: guard-sipahis, max: 2, per_points: 1000, estimated: true}
  - {id: most-tatars, count: tatars, max: 6, per_points: 1000, estimated: true}
  - {id: most-light-artillery, count: light-artillery, max: 2, per_points: 1000, estimated: true}
  - {id: most-heavy-artillery, count: heavy-artillery, max: 2, per_points: 1000, estimated: true}

doctrine:
  horse: 55
  ordnance: 5
  backbone:
    - {units: [janissaries], min: 2}
    - {units: [sipahis], min: 2}
  auxiliaries:
    - {units: [tatars], max: 3}
    - {units: [azabs], max: 3}
  units_per_battalia: [2, 5]
  avoid: [field-defences, field-fortifications, 6-stands]
  battalias:
    - {name: Janissaries, core: {janissaries: 1}, extras: [skirmishing-shot], weight: 8}
    - {name: Azabs, core: {azabs: 1}, extras: [skirmishing-shot], weight: 4}
    - {name: Sipahis, core: {sipahis: 1}, extras: [guard-sipahis, tatars], weight: 5}
    - {name: Tatars, core: {tatars: 1}, weight: 2}
    - {name: Guns, core: {heavy-artillery: 1}, weight: 1}

synonyms:
  army: Ottomans, Turks, Turkish, Ottoman Empire
  units:
    janissaries: janisaries, janizaries
    azabs: azaps
    sipahis: spahis
    guard-sipahis: guard spahis, sipahis of the Porte
    tatars: Tartars, Tatar horse, Tartar horse
