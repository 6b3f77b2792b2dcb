# yaml-language-server: $schema=../../../schemas/army.schema.json
id: polish
name: 17th Century Polish
system: pike-and-shotte
period: Eastern Europe
page: 136

commanders:
  - {use: general, rolled_rating: [8, 8, 8, 8, 8, 9]}
  - use: infantry-commander
  - {use: cavalry-commander, rating: 9, points: 60}

units:
  - id: winged-hussars
    name: Winged Hussars
    aliases: [Hussars, Winged Lancers]
    arm: horse
    type: heavy-horse
    weapons: [lance, sword, pistols]
    profile: {hand_to_hand: 10, shooting: [1], morale: 3, stamina: 4}
    rules: [elite, stubborn, heavy-cavalry-d3]
    points: 77
    max: 4
  - id: pancerni
    name: Pancerni
    arm: horse
    type: horse
    weapons: [axe, sword, spear, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    points: 39
    options:
      - use: carbines
  - id: cossacks
    name: Cossacks
    arm: horse
    type: light-horse-skirmishers
    weapons: [lance, sword, bow]
    profile: {hand_to_hand: 6, shooting: [1], morale: 5, stamina: 3}
    rules: [marauders]
    points: 44
    options:
      - use: carbines
        points: 0
        removes: [bow]
        note: The printed 0 stands; the formula gives -1, for the shorter range.
  - id: tatars
    name: Tatars
    aliases: [Tartars]
    arm: horse
    type: light-horse-skirmishers
    weapons: [spear, bow]
    profile: {hand_to_hand: 6, shooting: [1], morale: 5, stamina: 3}
    rules: [marauders]
    points: 39
  - id: rajtar
    name: Rajtar
    arm: horse
    type: horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    rules: [caracole]
    points: 39
    options:
      - use: carbines
  - id: levy-cavalry
    name: Levy Cavalry
    arm: horse
    type: horse-skirmishers
    weapons: [sword, spear]
    profile: {hand_to_hand: 4, shooting: [], morale: 6, stamina: 2}
    rules: [militia]
    points: 17
  - use: dragoons
    weapons: [sword, carbine]
    profile: {hand_to_hand: 4}
    note: The printed 35 stands; the formula gives 33. Other lists charge 35 for dragoons with firelocks and one die fewer in hand-to-hand.
  - id: polish-infantry
    name: Hungarian/Polish Infantry
    aliases: [Hungarian Infantry]
    arm: foot
    type: battle-line
    weapons: [musket, sword, axe]
    profile: {hand_to_hand: 5, shooting: [2], morale: 4, stamina: 3}
    points: 33
  - {use: pikemen, id: german-pikemen, name: German Pikemen, aliases: [Pikemen, Pike], rules: [hedgehog, mercenary], points: 31}
  - {use: musketeers, id: german-musketeers, name: German Musketeers, aliases: [Musketeers, Musket], rules: [mercenary], points: 24}
  - use: levy-infantry
  - {use: light-gun-4, id: light-gun}
  - {use: medium-gun-4, id: medium-gun}
  - {use: heavy-gun-4, id: heavy-gun}
  - {use: mortar-4, id: mortar}

limits:
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 2}

doctrine:
  horse: 72
  ordnance: 3
  backbone:
    - {units: [winged-hussars], min: 3}
    - {units: [pancerni], min: 2}
    - {units: [cossacks, tatars], min: 1}
    - {units: [polish-infantry], min: 2}
    - {units: [light-gun, medium-gun, heavy-gun], min: 1}
  auxiliaries:
    - {units: [cossacks, tatars], max: 4}
    - {units: [rajtar], max: 3}
    - {units: [dragoons], max: 2}
  battalias:
    - {name: Hussars, core: {winged-hussars: 1, pancerni: 1}, extras: [cossacks], weight: 4}
    - {name: Pancerni, core: {pancerni: 1}, extras: [cossacks, dragoons], weight: 3}
    - {name: Light Horse, core: {cossacks: 2, tatars: 1}, weight: 3}
    - {name: Rajtar, core: {rajtar: 1}, extras: [dragoons], weight: 2}
    - {name: Polish Foot, core: {polish-infantry: 1}, weight: 3}
    - {name: German Foot, core: {german-pikemen: 1, german-musketeers: 2}, extras: [polish-infantry]}

synonyms:
  army: Poles, Poland, Polish-Lithuanian, Polish-Lithuanian Commonwealth, Polish Commonwealth, Sobieski's army
  units:
    winged-hussars: husaria, winged horse
    pancerni: pancerni horse, pancerni cavalry
    cossacks: Cossack horse, Cossack cavalry
    tatars: Tatar horse, Tartar horse, Tatar cavalry
    rajtar: reiters, rajtaria
    levy-cavalry: levy horse, noble levy, levy
    polish-infantry: haiduks, hajduks, Polish foot, Hungarian foot
    german-pikemen: German pike, German pike block
    german-musketeers: German shot, German shotte, German muskets
    levy-infantry: levy
