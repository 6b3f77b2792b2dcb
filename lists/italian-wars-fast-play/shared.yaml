# yaml-language-server: $schema=../../schemas/shared.schema.json
# A figure not named under `estimated` is the article's. docs/italian-wars-fast-play.md gives the method for the rest.
commanders:
  - {id: general, name: General, roles: [general], points: 10, estimated: true}
  - {id: commander, name: Commander, roles: [horse, foot], points: 10, estimated: true}

units:
  - id: gendarmes
    name: Gendarmes
    arm: horse
    type: heavy-cavalry
    weapons: [lance]
    profile: {front: 6, flank: 3, special: 3, defence: 2, hits: 3}
    rules: [key]
    points: 23
    estimated: [flank, special, points]
  - id: lancers
    name: Lancers
    arm: horse
    type: heavy-cavalry
    weapons: [lance]
    profile: {front: 5, flank: 3, special: 3, defence: 2, hits: 3}
    rules: [estimated-key]
    points: 21
    estimated: [front, flank, special, points]
  - id: reiters
    name: Reiters
    arm: horse
    type: heavy-cavalry
    weapons: [pistols]
    profile: {front: 4, flank: 2, special: 2, defence: 2, hits: 3}
    rules: [key]
    points: 18
    estimated: [flank, special, points]
  - id: stradiots
    name: Stradiots
    arm: horse
    type: skirmish-cavalry
    weapons: [javelins]
    profile: {front: 2, flank: 1, special: 1, defence: 2, hits: 2}
    rules: [half-key]
    points: 11
    estimated: [front, flank, special, defence, hits, points]
  - id: jinetes
    name: Jinetes
    aliases: [Genitors]
    arm: horse
    type: skirmish-cavalry
    weapons: [javelins]
    profile: {front: 2, flank: 1, special: 1, defence: 2, hits: 2}
    rules: [estimated-half-key]
    points: 11
    estimated: [front, flank, special, hits, points]
  - id: mounted-crossbowmen
    name: Mounted Crossbowmen
    aliases: [Mounted Crossbows]
    arm: horse
    type: skirmish-cavalry
    weapons: [crossbow]
    profile: {front: 2, flank: 1, special: 1, defence: 2, hits: 2}
    rules: [estimated-half-key]
    points: 14
    estimated: [front, flank, special, hits, points]
  - id: mounted-arquebusiers
    name: Mounted Arquebusiers
    arm: horse
    type: skirmish-cavalry
    weapons: [arquebus]
    profile: {front: 2, flank: 1, special: 1, defence: 2, hits: 2}
    rules: [estimated-half-key]
    points: 13
    estimated: [front, flank, special, hits, points]
  - id: swiss-pikemen
    name: Swiss Pikemen
    aliases: [Swiss]
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {front: 5, flank: 3, special: 3, defence: 1, hits: 5}
    rules: [key]
    points: 29
    estimated: [front, flank, special, hits, points]
  - id: landsknechts
    name: Landsknechts
    aliases: [Landsknecht Pikemen]
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {front: 5, flank: 3, special: 3, defence: 1, hits: 5}
    rules: [key]
    points: 29
    estimated: [front, flank, special, hits, points]
  - id: pikemen
    name: Pikemen
    aliases: [Pike, Pike Block]
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {front: 4, flank: 2, special: 2, defence: 1, hits: 5}
    rules: [key]
    points: 22
    estimated: [front, flank, special, hits, points]
  - id: tercio
    name: Tercio
    arm: foot
    type: tercio
    weapons: [pike, arquebus]
    profile: {front: 5, flank: 5, special: 3, defence: 1, hits: 6}
    rules: [estimated-key]
    points: 41
    estimated: [front, flank, special, points]
  - id: halberdiers
    name: Halberdiers
    arm: foot
    type: formed-foot
    weapons: [halberd]
    profile: {front: 3, flank: 2, special: 3, defence: 1, hits: 3}
    rules: [estimated-half-key]
    points: 13
    estimated: [front, flank, special, hits, points]
  - id: sword-and-buckler
    name: Sword and Buckler
    aliases: [Swordsmen]
    arm: foot
    type: formed-foot
    weapons: [sword-and-buckler]
    profile: {front: 3, flank: 2, special: 3, defence: 1, hits: 3}
    rules: [estimated-half-key, pike-breakers]
    points: 17
    estimated: [front, flank, special, hits, points]
  - id: blood-flag
    name: Blood-Flag
    arm: foot
    type: formed-foot
    weapons: [two-handed-sword]
    profile: {front: 3, flank: 2, special: 3, defence: 1, hits: 3}
    rules: [estimated-half-key, pike-breakers]
    points: 17
    estimated: [front, flank, special, hits, points]
  - id: arquebusiers
    name: Arquebusiers
    arm: foot
    type: formed-foot
    weapons: [arquebus]
    profile: {front: 2, flank: 1, special: 2, defence: 1, hits: 3}
    rules: [estimated-half-key]
    points: 12
    estimated: [front, flank, special, hits, points]
  - id: crossbowmen
    name: Crossbowmen
    aliases: [Crossbows]
    arm: foot
    type: formed-foot
    weapons: [crossbow]
    profile: {front: 2, flank: 1, special: 2, defence: 1, hits: 3}
    rules: [estimated-half-key]
    points: 13
    estimated: [front, flank, special, hits, points]
  - id: archers
    name: Archers
    aliases: [Longbowmen]
    arm: foot
    type: formed-foot
    weapons: [longbow]
    profile: {front: 2, flank: 1, special: 2, defence: 1, hits: 3}
    rules: [estimated-half-key]
    points: 13
    estimated: [front, flank, special, hits, points]
  - id: skirmish-crossbowmen
    name: Skirmish Crossbowmen
    aliases: [Skirmisher Crossbows, Skirmish Crossbows]
    arm: foot
    type: skirmish-infantry
    weapons: [crossbow]
    profile: {front: 1, flank: 1, special: 1, defence: 2, hits: 2}
    points: 11
    estimated: [front, flank, special, hits, points]
  - id: skirmish-arquebusiers
    name: Skirmish Arquebusiers
    arm: foot
    type: skirmish-infantry
    weapons: [arquebus]
    profile: {front: 1, flank: 1, special: 1, defence: 2, hits: 2}
    points: 10
    estimated: [front, flank, special, hits, points]
  - id: light-gun
    name: Light Gun
    arm: ordnance
    type: light-artillery
    weapons: [light-gun]
    profile: {front: 1, flank: 1, special: 1, defence: 1, hits: 2}
    points: 13
    estimated: [front, flank, special, hits, points]
  - id: medium-gun
    name: Medium Gun
    arm: ordnance
    type: medium-artillery
    weapons: [medium-gun]
    profile: {front: 1, flank: 1, special: 1, defence: 1, hits: 2}
    points: 16
    estimated: [front, flank, special, hits, points]
  - id: heavy-gun
    name: Heavy Gun
    aliases: [Big Gun]
    arm: ordnance
    type: heavy-artillery
    weapons: [heavy-gun]
    profile: {front: 1, flank: 1, special: 1, defence: 1, hits: 2}
    points: 19
    estimated: [front, flank, special, hits, points]

limits:
  - {id: command-size, count: any, scope: battalia, min: 6, max: 12}

synonyms:
  units:
    gendarmes: gens d'armes, men-at-arms, knights
    stradiots: stradioti, estradiots
    mounted-arquebusiers: mounted shot, mounted arquebus, mounted handgunners
    landsknechts: Landsknecht pike, Landsknecht pike block
    halberdiers: halberds
    arquebusiers: shot, shotte, arquebus, arquebuses, handgunners
    skirmish-arquebusiers: skirmishing arquebusiers, skirmishing shot, skirmish shot, arquebus skirmishers
    skirmish-crossbowmen: skirmishing crossbowmen, skirmishing crossbows, crossbow skirmishers
    light-gun: light artillery, light cannon, falconet
    medium-gun: medium artillery, medium cannon, minion, saker, demi-culverin
    heavy-gun: heavy artillery, heavy cannon, siege gun, culverin, demi-cannon, cannon royal
  kinds:
    horse: horse, horsemen, cavalry, cav
    foot: foot, infantry
    ordnance: gun, cannon, artillery, ordnance, battery
    heavy-cavalry: heavy cavalry, heavy horse
    skirmish-cavalry: skirmish cavalry, light cavalry, light horse
    skirmish-infantry: skirmishers, skirmish infantry
  commanders:
    general: army general, army commander, commander-in-chief, C-in-C, overall commander
    commander: sub-commander, sub-general, captain
