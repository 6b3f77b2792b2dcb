# yaml-language-server: $schema=../../schemas/shared.schema.json
# Every figure here is an estimate, by the method in docs/renaissance-commander.md.
commanders:
  - {id: general, name: General, roles: [general], rating: 8, points: 100, estimated: true}
  - {id: great-general, name: Great General, roles: [general], rating: 9, points: 125, estimated: true}
  - {id: captain, name: Captain, roles: [horse, foot], rating: 7, points: 30, estimated: true}
  - {id: veteran-captain, name: Veteran Captain, roles: [horse, foot], rating: 8, points: 40, estimated: true}
  - {id: colonel, name: Colonel, roles: [horse, foot], rating: 7, points: 60, estimated: true}
  - {id: great-captain, name: Great Captain, roles: [horse, foot], rating: 8, points: 80, estimated: true}

options:
  - {id: attached-shot, name: Attached shot, rules: [attached-shot], weapons: [attached-firearm], adjust: {attached: 1}, estimated: true}
  - {id: attached-riders, name: Attached mounted crossbows, rules: [attached-riders], weapons: [attached-crossbow], adjust: {attached: 1}, estimated: true}
  - {id: assault-troops, name: Assault troops, rules: [assault-troops], adjust: {attached: 1}, estimated: true}
  - {id: grenadiers, name: Grenadiers, rules: [grenadiers], adjust: {attached: 1}, estimated: true}
  - {id: pike-stand, name: Pike stand, rules: [pike-stand], adjust: {attached: 1}, estimated: true}
  - {id: 2-stands, name: 2 stands, group: size, profile: {core: 2}, estimated: true}
  - {id: 3-stands, name: 3 stands, group: size, profile: {core: 3}, estimated: true}
  - {id: 4-stands, name: 4 stands, group: size, profile: {core: 4}, estimated: true}
  - {id: 5-stands, name: 5 stands, group: size, profile: {core: 5}, estimated: true}
  - {id: 6-stands, name: 6 stands, group: size, profile: {core: 6}, estimated: true}
  - {id: 8-stands, name: 8 stands, group: size, profile: {core: 8}, estimated: true}
  - {id: 9-stands, name: 9 stands, group: size, profile: {core: 9}, estimated: true}
  - {id: p2s2, name: P2S2, group: size, profile: {core: 2, peripheral: 2}, estimated: true}
  - {id: p3s1, name: P3S1, group: size, profile: {core: 3, peripheral: 1}, estimated: true}
  - {id: p4s1, name: P4S1, group: size, profile: {core: 4, peripheral: 1}, estimated: true}
  - {id: p4s2, name: P4S2, group: size, profile: {core: 4, peripheral: 2}, estimated: true}
  - {id: p4s4, name: P4S4, group: size, profile: {core: 4, peripheral: 4}, estimated: true}
  - {id: p6s2, name: P6S2, group: size, profile: {core: 6, peripheral: 2}, estimated: true}
  - {id: p1s3, name: P1S3, group: size, profile: {core: 1, peripheral: 3}, estimated: true}
  - {id: p2s4, name: P2S4, group: size, profile: {core: 2, peripheral: 4}, estimated: true}

units:
  - id: pikemen
    name: Pikemen
    arm: foot
    type: infantry
    weapons: [pike]
    profile: {attacks: [3], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 45  # 3 at 15
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 2-stands, points: -15}
      - {use: 4-stands, points: 15}
      - {use: 6-stands, points: 45}
      - {use: attached-shot, points: 12}
  - id: swiss-pikemen
    name: Swiss Pikemen
    arm: foot
    type: infantry
    weapons: [pike]
    profile: {attacks: [4], hits: 3, armour: 0, core: 4, peripheral: 0, attached: 0}
    rules: [key, steadfast]
    points: 76  # 4 at 19
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 6-stands, points: 38}
      - {use: 8-stands, points: 76}
      - {use: 9-stands, points: 95}
      - {use: attached-shot, points: 12}
      - {use: assault-troops, points: 14}
  - id: landsknechts
    name: Landsknechts
    arm: foot
    type: infantry
    weapons: [pike]
    profile: {attacks: [3], hits: 3, armour: 6, core: 4, peripheral: 0, attached: 0}
    rules: [key]
    points: 72  # 4 at 18
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 6-stands, points: 36}
      - {use: 8-stands, points: 72}
      - {use: 9-stands, points: 90}
      - {use: attached-shot, points: 15}
      - {use: assault-troops, points: 17}
  - id: colunela
    name: Colunela
    arm: foot
    type: mixed-infantry
    weapons: [pike, arquebus]
    profile: {attacks: [3, 2], hits: 3, armour: 0, core: 2, peripheral: 1, attached: 0}
    rules: [key]
    points: 44  # 2 at 15 and 1 at 14
    estimated: [attacks, hits, armour, core, peripheral, points]
    options:
      - {use: p2s2, points: 14}
      - {use: p3s1, points: 15}
      - {use: p4s2, points: 44}
      - {use: assault-troops, points: 14}
  - id: halberds-and-crossbows
    name: Halberds and Crossbows
    arm: foot
    type: mixed-infantry
    weapons: [halberd, crossbow]
    profile: {attacks: [3, 2], hits: 3, armour: 0, core: 2, peripheral: 1, attached: 0}
    rules: [key]
    points: 37  # 2 at 12 and 1 at 13
    estimated: [attacks, hits, armour, core, peripheral, points]
    options:
      - {use: p2s2, points: 13}
  - id: tercio
    name: Tercio
    arm: foot
    type: mixed-infantry
    weapons: [pike, musket]
    profile: {attacks: [3, 2], hits: 3, armour: 6, core: 4, peripheral: 2, attached: 0}
    rules: [key, steadfast]
    points: 120  # 4 at 20 and 2 at 20
    estimated: [attacks, hits, armour, core, peripheral, points]
    options:
      - {use: p4s4, points: 40}
      - {use: p6s2, points: 40}
      - {use: attached-shot, points: 15}
  - id: pike-and-shot
    name: Pike and Shot
    arm: foot
    type: mixed-infantry
    weapons: [pike, musket]
    profile: {attacks: [3, 2], hits: 3, armour: 0, core: 2, peripheral: 1, attached: 0}
    rules: [key]
    points: 45  # 2 at 15 and 1 at 15
    estimated: [attacks, hits, armour, core, peripheral, points]
    options:
      - {use: p2s2, points: 15}
      - {use: p2s4, points: 45}
      - {use: p4s2, points: 45}
  - id: swedish-foot
    name: Swedish Foot
    arm: foot
    type: mixed-infantry
    weapons: [pike, musket]
    profile: {attacks: [3, 2], hits: 3, armour: 0, core: 1, peripheral: 2, attached: 0}
    rules: [key, steadfast]
    points: 51  # 1 at 17 and 2 at 17
    estimated: [attacks, hits, armour, core, peripheral, points]
    options:
      - {use: p2s2, points: 17}
      - {use: p2s4, points: 51}
  - id: arquebusiers
    name: Arquebusiers
    arm: foot
    type: infantry
    weapons: [arquebus]
    profile: {attacks: [2], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    points: 42  # 3 at 14
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 2-stands, points: -14}
      - {use: 4-stands, points: 14}
  - id: musketeers
    name: Musketeers
    arm: foot
    type: infantry
    flag: none
    weapons: [musket]
    profile: {attacks: [2], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    points: 45  # 3 at 15
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 2-stands, points: -15}
      - {use: 4-stands, points: 15}
  - id: plug-bayonet-foot
    name: Foot with Plug Bayonets
    arm: foot
    type: infantry
    weapons: [musket, plug-bayonet]
    profile: {attacks: [2], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 51  # 3 at 17
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 4-stands, points: 17}
      - {use: grenadiers, points: 15}
      - {use: pike-stand, points: 15}
  - id: socket-bayonet-foot
    name: Foot with Socket Bayonets
    arm: foot
    type: infantry
    weapons: [musket, socket-bayonet]
    profile: {attacks: [3], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 60  # 3 at 20
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 4-stands, points: 20}
      - {use: grenadiers, points: 15}
  - id: janissaries
    name: Janissaries
    arm: foot
    type: infantry
    weapons: [musket, sword]
    profile: {attacks: [3], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    rules: [key, steadfast]
    points: 57  # 3 at 19
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 4-stands, points: 19}
      - {use: 6-stands, points: 57}
      - {use: assault-troops, points: 14}
  - id: azabs
    name: Azabs
    arm: foot
    type: infantry
    weapons: [bow]
    profile: {attacks: [2], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    points: 39  # 3 at 13
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 2-stands, points: -13}
      - {use: 4-stands, points: 13}
  - id: crossbowmen
    name: Crossbowmen
    arm: foot
    type: skirmishers
    weapons: [crossbow]
    profile: {attacks: [1], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    points: 33  # 3 at 11
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 2-stands, points: -11}
      - {use: 4-stands, points: 11}
  - id: skirmishing-shot
    name: Skirmishing Shot
    arm: foot
    type: skirmishers
    weapons: [arquebus]
    profile: {attacks: [1], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    points: 36  # 3 at 12
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 2-stands, points: -12}
      - {use: 4-stands, points: 12}
  - id: gendarmes
    name: Gendarmes
    arm: horse
    type: lancers
    weapons: [lance]
    profile: {attacks: [4], hits: 3, armour: 4, core: 2, peripheral: 0, attached: 0}
    rules: [key]
    points: 92  # 2 at 46
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: 46}
      - {use: 4-stands, points: 92}
      - {use: 6-stands, points: 184}
      - {use: attached-riders, points: 31}
  - id: lancers
    name: Lancers
    arm: horse
    type: lancers
    weapons: [lance]
    profile: {attacks: [3], hits: 3, armour: 5, core: 2, peripheral: 0, attached: 0}
    rules: [key]
    points: 74  # 2 at 37
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: 37}
      - {use: 4-stands, points: 74}
      - {use: 6-stands, points: 148}
  - id: pistol-lancers
    name: Lancers with Pistols
    arm: horse
    type: lancers
    weapons: [lance, pistols]
    profile: {attacks: [3], hits: 3, armour: 5, core: 2, peripheral: 0, attached: 0}
    rules: [key, held-fire]
    points: 76  # 2 at 38
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: 38}
      - {use: 4-stands, points: 76}
  - id: reiters
    name: Reiters
    arm: horse
    type: reiters
    weapons: [pistols, sword]
    profile: {attacks: [2], hits: 3, armour: 5, core: 4, peripheral: 0, attached: 0}
    rules: [key]
    points: 108  # 4 at 27
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: -27}
      - {use: 5-stands, points: 27}
      - {use: 6-stands, points: 54}
  - id: trotters
    name: Trotters
    arm: horse
    type: trotters
    weapons: [pistols, sword]
    profile: {attacks: [3], hits: 3, armour: 6, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 75  # 3 at 25
    estimated: [attacks, hits, armour, points]
    options:
      - {use: 4-stands, points: 25}
  - id: cuirassiers
    name: Cuirassiers
    arm: horse
    type: trotters
    weapons: [pistols, sword]
    profile: {attacks: [3], hits: 3, armour: 4, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 111  # 3 at 37
    estimated: [attacks, hits, armour, points]
    options:
      - {use: 4-stands, points: 37}
  - id: gallopers
    name: Gallopers
    arm: horse
    type: gallopers
    weapons: [sword, pistols]
    profile: {attacks: [3], hits: 3, armour: 6, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 99  # 3 at 33
    estimated: [attacks, hits, armour, points]
    options:
      - {use: 4-stands, points: 33}
      - {use: attached-shot, points: 15}
  - id: sipahis
    name: Sipahis
    arm: horse
    type: sipahis
    weapons: [lance, horse-bow]
    profile: {attacks: [3], hits: 3, armour: 6, core: 3, peripheral: 0, attached: 0}
    rules: [key]
    points: 102  # 3 at 34
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 4-stands, points: 34}
      - {use: 5-stands, points: 68}
      - {use: 6-stands, points: 102}
  - id: guard-sipahis
    name: Guard Sipahis
    arm: horse
    type: sipahis
    weapons: [lance, horse-bow]
    profile: {attacks: [3], hits: 3, armour: 5, core: 3, peripheral: 0, attached: 0}
    rules: [key, steadfast]
    points: 123  # 3 at 41
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 4-stands, points: 41}
      - {use: 6-stands, points: 123}
  - id: light-horse
    name: Light Horse
    arm: horse
    type: mounted-skirmishers
    weapons: [javelins]
    profile: {attacks: [2], hits: 3, armour: 0, core: 2, peripheral: 0, attached: 0}
    points: 34  # 2 at 17
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: 17}
      - {use: 4-stands, points: 34}
  - id: horse-archers
    name: Horse Archers
    arm: horse
    type: mounted-skirmishers
    weapons: [horse-bow]
    profile: {attacks: [2], hits: 3, armour: 0, core: 2, peripheral: 0, attached: 0}
    points: 36  # 2 at 18
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: 18}
      - {use: 4-stands, points: 36}
      - {use: 6-stands, points: 72}
  - id: mounted-arquebusiers
    name: Mounted Arquebusiers
    arm: horse
    type: mounted-skirmishers
    weapons: [arquebus]
    profile: {attacks: [1], hits: 3, armour: 0, core: 2, peripheral: 0, attached: 0}
    points: 36  # 2 at 18
    estimated: [attacks, hits, armour, core, points]
    options:
      - {use: 3-stands, points: 18}
      - {use: 4-stands, points: 36}
  - id: dragoons
    name: Dragoons
    arm: horse
    type: dragoons
    weapons: [musket]
    profile: {attacks: [2], hits: 3, armour: 0, core: 3, peripheral: 0, attached: 0}
    points: 54  # 3 at 18
    estimated: [attacks, hits, armour, points]
  - id: light-artillery
    name: Light Artillery
    arm: ordnance
    type: light-artillery
    weapons: [light-gun]
    profile: {attacks: [1], hits: 2, armour: 0, core: 2, peripheral: 0, attached: 0}
    points: 50  # 2 at 25
    estimated: [attacks, hits, armour, points]
  - id: heavy-artillery
    name: Heavy Artillery
    arm: ordnance
    type: heavy-artillery
    weapons: [heavy-gun]
    profile: {attacks: [1], hits: 2, armour: 0, core: 1, peripheral: 0, attached: 0}
    points: 69  # 1 at 69
    estimated: [attacks, hits, armour, points]
  - id: field-defences
    name: Field Defences
    arm: ordnance
    type: fieldworks
    weapons: [stakes]
    profile: {attacks: [], hits: 0, armour: 0, core: 3, peripheral: 0, attached: 0}
    rules: [defences]
    points: 15  # 3 at 5
    estimated: [core, points]
    options:
      - {use: 2-stands, points: -5}
      - {use: 4-stands, points: 5}
      - {use: 6-stands, points: 15}
  - id: field-fortifications
    name: Field Fortifications
    arm: ordnance
    type: fieldworks
    weapons: [earthworks]
    profile: {attacks: [], hits: 0, armour: 0, core: 3, peripheral: 0, attached: 0}
    rules: [fortifications]
    points: 30  # 3 at 10
    estimated: [core, points]
    options:
      - {use: 2-stands, points: -10}
      - {use: 4-stands, points: 10}
      - {use: 6-stands, points: 30}

limits:
  - id: horse-apart
    count: horse
    when: foot
    scope: battalia
    max: 0
    says: Cavalry and dragoons may not be brigaded with infantry
  - id: guns-apart-from-horse
    count: {types: [light-artillery, heavy-artillery], called: artillery unit}
    when: horse
    scope: battalia
    max: 0
    says: Artillery may not be brigaded with cavalry or dragoons
  - id: heavy-guns-apart
    count: {types: heavy-artillery, called: heavy artillery unit}
    when: foot
    scope: battalia
    max: 0
    says: Heavy artillery may not be brigaded with infantry
  - {id: captains, count: {commanders: [captain, veteran-captain], called: captain}, max: 4, per_points: 1000, estimated: true}
  - {id: colonels, count: {commanders: [colonel, great-captain], called: senior officer}, max: 3, per_points: 1000, estimated: true}
  - {id: fieldworks, count: {types: fieldworks, called: fieldwork}, max: 4, per_points: 1000, estimated: true}

synonyms:
  units:
    pikemen: pike, pike block
    pike-and-shot: pike and shotte, pike and musket, foot regiment, regiment of foot
    musketeers: shot, shotte, muskets
    arquebusiers: shot, shotte, arquebus, arquebuses
    skirmishing-shot: skirmishers, skirmish shot, skirmishing shotte
    crossbowmen: crossbows
    gendarmes: gens d'armes, men-at-arms, knights
    cuirassiers: cuirassier horse, kurassiers
    trotters: trotting horse
    dragoons: dragooners
    light-artillery: light gun, light cannon, falconet, leather gun, frame gun, gun, cannon, artillery, ordnance
    heavy-artillery: heavy gun, heavy cannon, big gun, siege gun, culverin, demi-cannon, cannon royal, gun, cannon, artillery, ordnance
    field-defences: defences, field defenses, defenses
    field-fortifications: fortifications
  kinds:
    horse: horse, horsemen, cavalry, cav
    foot: foot, infantry
    skirmishers: skirmishers, shot, shotte
    mounted-skirmishers: light horse, light cavalry
    fieldworks: fieldworks, earthworks
  options:
    2-stands: two stands, 2 bases, two bases
    3-stands: three stands, 3 bases, three bases
    4-stands: four stands, 4 bases, four bases
    5-stands: five stands, 5 bases, five bases
    6-stands: six stands, 6 bases, six bases
    8-stands: eight stands, 8 bases, eight bases
    9-stands: nine stands, 9 bases, nine bases
    attached-shot: attached shotte, attached musketeers, commanded shot
    attached-riders: mounted crossbows, mounted crossbowmen
    assault-troops: assault
  commanders:
    general: army general, army commander, commander-in-chief, C-in-C, overall commander
