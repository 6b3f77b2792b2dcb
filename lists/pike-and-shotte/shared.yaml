# yaml-language-server: $schema=../../schemas/shared.schema.json
# Entries that several lists print. A list takes one with `use:` and states only what differs.
commanders:
  - {id: general, name: General, roles: [general], rolled_rating: [7, 8, 8, 8, 8, 9], points: 40}
  - {id: infantry-commander, name: Infantry Commander, roles: [foot], rating: 8, points: 40}
  - {id: cavalry-commander, name: Cavalry Commander, roles: [horse], rating: 8, points: 40}

options:
  - {id: large, name: Large, aliases: [Large Unit], group: size, rules: [large], adjust: {hand_to_hand: 2, shooting: 1, stamina: 1}}
  - {id: small, name: Small, aliases: [Small Unit], group: size, rules: [small], adjust: {hand_to_hand: -2, shooting: -1, stamina: -1}}
  - id: tiny
    name: Tiny
    aliases: [Tiny Unit]
    group: size
    rules: [tiny]
    at_most: {hand_to_hand: 1, shooting: 1, stamina: 1}
    estimated_stats: [shooting, stamina]
  - {id: elite, name: Elite 4+, group: elite, points: 6, rules: [elite]}
  - {id: galloper, name: Galloper, points: -2, rules: [galloper]}
  - {id: mercenary, name: Mercenary, points: -3, rules: [mercenary]}
  - {id: reliable, name: Reliable, points: 4, rules: [reliable]}
  - {id: untested, name: Untested, rules: [untested]}
  - {id: carbines, name: Carbines, points: 1, weapons: [carbine]}
  - {id: lances, name: Lances, points: 5, weapons: [lance]}
  - {id: firelocks, name: Firelocks, points: 1, removes: [musket], weapons: [firelock]}
  - {id: flintlocks, name: Flintlocks, points: 1, removes: [musket], weapons: [flintlock]}
  - {id: muskets, name: Muskets, group: shot, points: 2, removes: [arquebus], weapons: [musket]}
  - {id: crossbows, name: Crossbows, group: shot, removes: [arquebus], weapons: [crossbow]}
  - {id: halberds, name: Halberds, points: 2, type: infantry-block, removes: [pike, hedgehog], weapons: [halberd], rules: [double-handed]}
  - {id: pike-company, name: Pike Company, points: 5, rules: [pike-company]}
  - {id: grenades, name: Grenades, points: 1, rules: [grenades]}
  - {id: petard, name: Petard, points: 20, rules: [petard]}

units:
  - id: pikemen
    name: Pikemen
    aliases: [Pike]
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 4}
    rules: [hedgehog]
    points: 34
  - id: musketeers
    name: Musketeers
    aliases: [Musket]
    arm: foot
    type: battle-line
    weapons: [musket]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    points: 27
  - id: arquebusiers
    name: Arquebusiers
    arm: foot
    type: battle-line
    weapons: [arquebus]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    points: 25
  - id: commanded-shotte
    name: Commanded Shotte
    aliases: [Commanded Musket, Commanded Shot]
    arm: foot
    type: battle-line
    flag: none
    weapons: [musket]
    profile: {hand_to_hand: 3, shooting: [3], morale: 4, stamina: 3}
    rules: [first-fire]
    points: 34
  - id: storming-party
    name: Storming Party
    arm: foot
    type: battle-line
    flag: none
    weapons: [firelock, assault-weapons]
    profile: {hand_to_hand: 4, shooting: [2], morale: 4, stamina: 3}
    rules: [first-fire]
    points: 34
    max: 1
    options: [{use: elite}, {use: petard}, {use: grenades}]
  - id: clubmen
    name: Clubmen
    arm: foot
    type: warband
    weapons: [mixed-arms, thrown-weapons]
    profile: {hand_to_hand: 2, shooting: [1], morale: 6, stamina: 2}
    rules: [rabble, militia]
    points: 7
  - id: cavalry
    name: Cavalry
    arm: horse
    type: horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 8, shooting: [1], morale: 4, stamina: 3}
    points: 41
  - id: cuirassiers
    name: Cuirassiers
    arm: horse
    type: heavy-horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 8, shooting: [1], morale: 3, stamina: 4}
    rules: [caracole, heavy-cavalry-1]
    points: 53
  - id: dragoons
    name: Dragoons
    arm: horse
    type: dragoons
    weapons: [firelock]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    rules: [fire-and-evade, marauders]
    points: 35
  - id: light-gun
    name: Light Gun
    aliases: [Light Artillery, Light Cannon]
    arm: ordnance
    type: light-ordnance
    weapons: [light-gun]
    profile: &gun {hand_to_hand: 1, shooting: [3, 2, 1], morale: 5, stamina: 2}
    points: 17
  - id: medium-gun
    name: Medium Gun
    aliases: [Medium Artillery, Medium Cannon]
    arm: ordnance
    type: medium-ordnance
    weapons: [medium-gun]
    profile: *gun
    points: 21
  - id: heavy-gun
    name: Heavy Gun
    aliases: [Heavy Artillery, Heavy Cannon]
    arm: ordnance
    type: heavy-ordnance
    weapons: [heavy-gun]
    profile: *gun
    points: 25
  - id: mortar
    name: Mortar
    aliases: [Siege Artillery]
    arm: ordnance
    type: heavy-ordnance
    weapons: [mortar]
    profile: {hand_to_hand: 1, shooting: [2], morale: 5, stamina: 2}
    points: 25
    max: 1
  - id: stradiots
    name: Stradiots
    arm: horse
    type: light-horse-skirmishers
    weapons: [javelins, sword-and-shield]
    profile: {hand_to_hand: 6, shooting: [1], morale: 5, stamina: 3}
    rules: [fire-and-evade]
    points: 35
    options:
      - {use: lances, aliases: [Lances Moresques], points: 4, removes: [javelins], profile: {shooting: []}}
  - id: harquebusiers
    name: Harquebusiers
    arm: horse
    type: horse
    weapons: [sword, carbine, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    points: 39
  - id: ironsides
    name: Ironsides
    arm: horse
    type: horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 8, shooting: [1], morale: 3, stamina: 4}
    rules: [elite, stubborn]
    points: 60
  - id: halberdiers
    name: Halberdiers
    arm: foot
    type: infantry-block
    weapons: [halberd]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 4}
    rules: [double-handed]
    points: 36
    max: 2
  - id: swordsmen
    name: Swordsmen
    arm: foot
    type: battle-line
    weapons: [sword-and-shield]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 3}
    rules: [swordsmen]
    points: 34
    max: 2
  - id: landsknecht-pikemen
    name: Landsknecht Pikemen
    aliases: [Landsknecht Pike, Landsknechts]
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 4}
    rules: [hedgehog, mercenary, bad-war]
    points: 31
    options:
      - {use: halberds, share: "1/4"}
  - id: landsknecht-arquebusiers
    name: Landsknecht Arquebusiers
    aliases: [Landsknecht Shot]
    arm: foot
    type: battle-line
    weapons: [arquebus]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    rules: [mercenary, bad-war]
    points: 22
    options:
      - use: crossbows
        note: The printed 0 stands; the formula gives +2, for the longer range.
  - id: gallowglass
    name: Gallowglass
    arm: foot
    type: infantry-block
    weapons: [two-handed-axe, javelins]
    profile: {hand_to_hand: 6, shooting: [1], morale: 4, stamina: 4}
    rules: [ferocious-charge, stubborn, double-handed]
    points: 45
    options:
      - id: pikes
        name: Pikes
        type: pike-block
        removes: [two-handed-axe, double-handed]
        weapons: [pike]
        rules: [hedgehog]
        note: The printed 0 stands; the formula gives -2, for losing Double-Handed Arms. The unit becomes a pike block and keeps its javelins.
  - id: levy-infantry
    name: Levy Infantry
    arm: foot
    type: warband
    weapons: [mixed-arms, thrown-weapons]
    profile: {hand_to_hand: 2, shooting: [1], morale: 6, stamina: 2}
    rules: [militia]
    points: 12

  # In no bundled list: for a player's own, in a scale where a regiment is one unit.
  - id: pike-and-shot-regiment
    name: Pike and Shot Regiment
    aliases: [Pike and Shot, Pike and Shotte]
    arm: foot
    type: pike-and-shot
    weapons: [pike, musket]
    profile: {hand_to_hand: 6, shooting: [3], morale: 4, stamina: 4}
    rules: [hedgehog]
    points: 40
    estimated: [hand_to_hand, shooting, morale, stamina, points]

  # Guns whose crews save on 4+. A list that takes one gives it the plain gun's id.
  - id: light-gun-4
    name: Light Gun
    aliases: [Light Artillery, Light Cannon]
    arm: ordnance
    type: light-ordnance
    weapons: [light-gun]
    profile: &gun-4 {hand_to_hand: 1, shooting: [3, 2, 1], morale: 4, stamina: 2}
    points: 19
  - id: medium-gun-4
    name: Medium Gun
    aliases: [Medium Artillery, Medium Cannon]
    arm: ordnance
    type: medium-ordnance
    weapons: [medium-gun]
    profile: *gun-4
    points: 23
  - id: heavy-gun-4
    name: Heavy Gun
    aliases: [Heavy Artillery, Heavy Cannon, Siege Gun]
    arm: ordnance
    type: heavy-ordnance
    weapons: [heavy-gun]
    profile: *gun-4
    points: 27
  - id: mortar-4
    name: Mortar
    aliases: [Siege Artillery]
    arm: ordnance
    type: heavy-ordnance
    weapons: [mortar]
    profile: {hand_to_hand: 1, shooting: [2], morale: 4, stamina: 2}
    points: 27
    max: 1

  # The two lists of 1690.
  - id: dragoons-1690
    name: Dragoons
    arm: horse
    type: line-dragoons
    weapons: [firelock]
    profile: {hand_to_hand: 4, shooting: [2], morale: 4, stamina: 3}
    rules: [fire-and-evade, marauders, may-skirmish]
    points: 40
  - id: line-infantry
    name: Line Infantry
    aliases: [Line, Infantry]
    arm: foot
    type: battle-line
    weapons: [musket]
    profile: {hand_to_hand: 4, shooting: [3], morale: 4, stamina: 3}
    rules: [plug-bayonet, first-fire]
    points: 37
  - id: mortar-1690
    name: Mortar
    aliases: [Siege Artillery]
    arm: ordnance
    type: heavy-ordnance
    weapons: [mortar]
    profile: {hand_to_hand: 1, shooting: [2], morale: 5, stamina: 4}
    points: 27
    max: 1
    note: The printed 27 stands; the formula gives 29. Morale 4+ and stamina 2, like the list's other guns, would fit 27.

scenario_units:
  - id: baggage
    name: Baggage
    aliases: [Wagon, Baggage Train]
    arm: ordnance
    type: baggage
    profile: {hand_to_hand: 0, shooting: [], morale: 0, stamina: 1}
    points: 0
    estimated: [stamina, points]

limits:
  - id: battalia-size
    count: any
    scope: battalia
    min: 3
    advice: true
    note: The book calls a pike block with two wings of shot the most basic battalia, but sets no minimum, so three units is advice.

doctrine:
  avoid: [clubmen, militia, levy-infantry, levy-cavalry, the-rising-out, mortar, petard, untested]

synonyms:
  units:
    cavalry: horse, horsemen, cav, troopers, regiment of horse, troop of horse, horse regiment
    cuirassiers: lobsters, cuirassier horse, cuirassier cavalry, curassiers, kurassiers
    harquebusiers: harquebusier horse, harquebusier cavalry, arquebusier horse, mounted arquebusiers
    ironsides: Ironside horse, Ironside cavalry
    light-cavalry: light horse
    dragoons: dragooners, dragoones, goons
    stradiots: stradioti, estradiots
    gendarmes: gens d'armes, knights
    pikemen: pike, pike block, block of pike, pikemen block, stand of pike
    musketeers: shot, shotte, muskets, musketry, musket block, shot block, sleeve of shot, musket sleeve, shot sleeve, musket wing
    arquebusiers: shot, shotte, arquebus, arquebuses, harquebus, hackbutters
    commanded-shotte: commanded musketeers, commanded muskets, commanded shot, forlorn hope
    storming-party: stormers, storming parties, assault party, forlorn hope
    halberdiers: halberds
    swordsmen: swords, sword and buckler, sword and buckler men, rodeleros
    landsknecht-pikemen: Landsknecht pike block, Landsknecht block
    landsknecht-arquebusiers: Landsknecht shotte, Landsknecht arquebus
    highlanders: clansmen, Highland clansmen, Highland foot, Highland warband
    line-infantry: foot, line foot, line battalion, battalion, musketeers
    foot-guards: guard infantry, guard foot, guard battalion
    levy-infantry: levy foot, foot levy
    light-gun: falconet, leather gun, frame gun, light ordnance, light piece, small gun, small cannon, regimental gun, galloper gun
    medium-gun: minion, saker, demi-culverin, medium ordnance, medium piece
    heavy-gun: culverin, demi-cannon, cannon royal, heavy ordnance, heavy piece, big gun, siege gun
    mortar: siege mortar, siege gun
  kinds:
    horse: horse, horsemen, cavalry, cav
    foot: foot, infantry
    ordnance: gun, cannon, artillery, ordnance, artillery piece, field gun, arty
    pike-block: pike, pikemen, pike block, block of pike
  options:
    large: big, big unit, lg
    small: little, understrength
    elite: elite unit
    mercenary: mercs, hired
    carbines: carbine armed, carabines
    lances: lance armed
    grenades: grenadoes
    petard: petardiers
    halberds: halberdiers
    longbows: longbowmen
    crossbows: crossbowmen
    pike-company: pike coy
    skirmishers: skirmishing, skirmish
  commanders:
    general: army general, army commander, commander-in-chief, C-in-C, overall commander, lord general
    infantry-commander: foot commander, commander of foot, infantry officer, foot officer, colonel of foot
    cavalry-commander: horse commander, commander of horse, cav commander, cavalry officer, horse officer, colonel of horse
