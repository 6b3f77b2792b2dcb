# yaml-language-server: $schema=../../schemas/rules.schema.json
id: pike-and-shotte
name: Pike & Shotte
credit: Pike & Shotte is by Steve Morgan (Warlord Games, 2012).
words: {battalia: battalia, battalias: battalias}

stats:
  - {id: hand_to_hand, name: Hand-to-hand, short: HtH}
  - {id: shooting, name: Shooting, short: Shoot}
  - {id: morale, name: Morale, short: Morale, suffix: +}
  - {id: stamina, name: Stamina, short: Stamina}

types:
  - {id: pike-block, name: Pike block, move: 6, models: &block {standard: [12, 25], large: [26, 40], small: [8, 11]}}
  - {id: infantry-block, name: Infantry block, move: 6, models: *block}
  - {id: warband, name: Warband, move: 6, models: *block}
  - {id: battle-line, name: Battle line, move: 6, models: &line {standard: [8, 20], large: [21, 30], small: [6, 7]}}
  - {id: foot-skirmishers, name: Foot skirmishers, move: 6, traits: [skirmishing], models: *line}
  - {id: heavy-horse, name: Heavy horse, move: 9, models: &horse {standard: [6, 12], large: [13, 20], small: [4, 5]}}
  - {id: horse, name: Horse, move: 9, models: *horse}
  - {id: light-horse, name: Light horse, move: 12, models: *horse}
  - {id: horse-skirmishers, name: Horse skirmishers, move: 9, traits: [skirmishing], models: *horse}
  - {id: light-horse-skirmishers, name: Light horse skirmishers, move: 12, traits: [skirmishing], models: *horse}
  - {id: dragoons, name: Dragoon skirmishers, move: 9, traits: [skirmishing, dragoons], rules: [dragoons], models: *horse}
  - {id: line-dragoons, name: Dragoons in line, move: 9, traits: [dragoons], rules: [line-dragoons], models: *horse}
  - {id: light-ordnance, name: Light ordnance, move: 6, models: &gun {standard: [1, 1]}}
  - {id: medium-ordnance, name: Medium ordnance, move: 3, models: *gun}
  - {id: heavy-ordnance, name: Heavy ordnance, move: 0, models: *gun}

weapons:
  - {id: sword, name: Sword, emblem: sword}
  - {id: sword-and-shield, name: Sword and shield, emblem: shield}
  - {id: mace, name: Mace}
  - {id: axe, name: Axe, emblem: axe}
  - {id: spear, name: Spear, emblem: javelin}
  - {id: mixed-arms, name: Mixed arms}
  - {id: assault-weapons, name: Assault weapons}
  - {id: lance, name: Lance, rules: [lancers], emblem: lance}
  - {id: pike, name: Pike, rules: [pikes], emblem: pike}
  - {id: halberd, name: Halberd, emblem: halberd}
  - {id: billhook, name: Bill or halberd, emblem: halberd}
  - {id: two-handed-axe, name: Two-handed axe, emblem: axe}
  - {id: two-handed-sword, name: Two-handed sword, emblem: sword}
  - {id: thrown-weapons, name: Thrown weapons, range: 6}
  - {id: javelins, name: Javelins, range: 6, emblem: javelin}
  - {id: pistols, name: Pistols, range: 6, traits: [firearm], emblem: pistols}
  - {id: arquebus, name: Arquebus, range: 12, traits: [firearm], emblem: musket}
  - {id: carbine, name: Carbine, range: 12, traits: [firearm], emblem: pistols}
  - {id: musket, name: Musket, range: 18, traits: [firearm], emblem: musket}
  - {id: firelock, name: Firelock, range: 18, traits: [firearm], rules: [firelocks], emblem: musket}
  - {id: flintlock, name: Flintlock, range: 18, traits: [firearm], rules: [firelocks], emblem: musket}
  - {id: shortbow, name: Shortbow, range: 12, rules: [bows], emblem: bow}
  - {id: bow, name: Bow, range: 18, rules: [bows], emblem: bow}
  - {id: longbow, name: Longbow, range: 18, rules: [bows], emblem: bow}
  - {id: crossbow, name: Crossbow, range: 18, rules: [crossbows], emblem: crossbow}
  - {id: light-gun, name: Light gun, range: 24, traits: [firearm, cannon], rules: [light-gun], emblem: gun}
  - {id: medium-gun, name: Medium gun, range: 36, traits: [firearm, cannon], rules: [medium-gun], emblem: gun}
  - {id: heavy-gun, name: Heavy gun, range: 48, traits: [firearm, cannon], rules: [heavy-gun], emblem: gun}
  - {id: mortar, name: Mortar, range: 48, traits: [mortar], rules: [mortar], emblem: mortar}

rules:
  - id: bad-war
    name: Bad War
    summary: Against Landsknechts, re-roll every hand-to-hand miss, in every round.
  - id: bows
    name: Bows
    summary: The target saves at +1. No closing fire.
  - id: brave
    name: Brave
    summary: If shaken and over 12" from the enemy as the Command phase ends, shed one casualty on a 4+.
    cost: {flat: 5}
  - id: caracole
    name: Caracole
    summary: When horse charges it, this unit stands or fires; it countercharges only foot.
  - id: clansmen
    name: Clansmen
    summary: Never counts as another unit's support.
    cost: {flat: -1}
  - id: crack
    name: Crack
    summary: While it has no casualties, re-roll one failed save each time it is hit.
    cost: {per_morale_pip: 1}
  - id: crossbows
    name: Crossbows
    summary: No closing fire.
  - id: double-handed
    name: Double-Handed Arms
    aliases: [Double-Handed Infantry Arms, Double-Handed Infantry Weapons]
    summary: Its hand-to-hand hits are saved at -1.
    cost: {flat: 2}
  - id: dragoons
    name: Dragoons
    summary: Mounts or dismounts free once a turn unless disordered. Shoots only on foot. Skirmishes as horse or as foot, whichever it is now.
  - id: line-dragoons
    name: Later Dragoons
    summary: Mounts or dismounts free once a turn unless disordered. Shoots only on foot. Fights in line, as horse or as foot.
  - id: eager
    name: Eager
    summary: A failed order to charge an enemy in reach still gives one move. Its blunder is always a charge.
    cost: {flat: 3}
  - id: elite
    name: Elite 4+
    aliases: [Elite]
    summary: As the Command phase opens, shake off disorder on a 4+, unless in combat.
    cost: {flat: 6}
  - id: elite-2
    name: Elite 2+
    summary: As the Command phase opens, shake off disorder on a 2+, unless in combat.
    cost: {flat: 10}
  - id: elite-3
    name: Elite 3+
    summary: As the Command phase opens, shake off disorder on a 3+, unless in combat.
    cost: {flat: 8}
  - id: elite-5
    name: Elite 5+
    summary: As the Command phase opens, shake off disorder on a 5+, unless in combat.
    cost: {flat: 4}
  - id: elite-6
    name: Elite 6+
    summary: As the Command phase opens, shake off disorder on a 6, unless in combat.
    cost: {flat: 2}
  - id: fanatic
    name: Fanatic
    summary: Saves at +1 while it is not shaken.
    cost: {flat: 5}
  - id: ferocious-charge
    name: Ferocious Charge
    summary: In a round when it charges or countercharges, re-roll every miss.
    cost: {foot: 3, horse: 5}
  - id: fire-and-evade
    name: Fire & Evade
    summary: When charged, pass a command test to give closing fire and then evade. If it fails, it stands and does not fire.
    cost: {flat: 2}
  - id: firelocks
    name: Firelocks
    aliases: [Flintlocks]
    summary: Close range (+1 to hit) reaches 12".
    cost: {flat: 1}
  - id: first-fire
    name: First Fire
    summary: One extra die in its first volley of the game.
    cost: {flat: 1}
  - id: freshly-raised
    name: Freshly Raised
    summary: "Roll as it first shoots or fights. For that turn: 1, hits only on 6s and is disordered; 2-3, hits only on 6s; 4-5, as normal; 6, one extra die."
    cost: {flat: -3}
  - id: galloper
    name: Galloper
    summary: Moves 12". Countercharges whenever it can, and always sweeps on into the enemy when it can.
    move: 12
    cost: {flat: -2}
  - id: grenades
    name: Grenades
    summary: Cover does not help the enemy's saves in hand-to-hand.
    cost: {flat: 1}
  - id: heavy-cavalry-1
    name: Heavy Cavalry +1
    summary: +1 to the combat result in a round when it charges or countercharges.
    cost: {flat: 4}
  - id: heavy-cavalry-d3
    name: Heavy Cavalry +D3
    summary: +D3 to the combat result in a round when it charges or countercharges.
    cost: {flat: 8}
  - id: hedgehog
    name: Hedgehog
    summary: "Up to two foot units of its battalia within 6\" may shelter in it. They fight as one: no moving, flanks, supports or retiring; +3 to the result against horse."
  - id: lancers
    name: Lancers
    summary: In a round when it charges or countercharges, horse saves against it at -1, foot and guns at -2.
    cost: {flat: 5}
  - id: large
    name: Large
    aliases: [Large Unit]
    summary: May take a casualty in place of disorder from shooting, unless that would shake it. Its size is in the profile.
  - id: marauders
    name: Marauders
    summary: Orders to it lose nothing for distance.
    cost: {flat: 5}
  - id: mercenary
    name: Mercenary
    summary: If an order to rally it fails while it is shaken, it marches off the field for good.
    cost: {flat: -3}
  - id: militia
    name: Militia
    summary: An order fails if the roll only equals the rating.
    cost: {flat: -3}
  - id: pikes
    name: Pikes
    summary: +2 to the result against horse. If horse charges it while it is ordered and unengaged, it rolls double dice and the horse gets no charge bonuses.
  - id: pike-company
    name: Pike Company
    summary: If horse charges it while it is ordered and unengaged, it rolls double dice and the horse gets no charge bonuses.
    cost: {flat: 5}
  - id: plug-bayonet
    name: Plug Bayonet
    summary: "Fixed by an order, or when charged in place of closing fire: +2 dice in hand-to-hand and +1 to the result against warbands, but it never shoots again."
    cost: {flat: 2}
  - id: rabble
    name: Rabble
    summary: Needs an order of its own; never part of a battalia order.
    cost: {flat: -5}
  - id: reliable
    name: Reliable
    summary: +1 to the rating for orders to it, or to a group that is all Reliable.
    cost: {flat: 4}
  - id: sharp-shooters
    name: Sharp Shooters
    summary: Re-roll one miss in each volley.
    cost: {flat: 3}
  - id: small
    name: Small
    aliases: [Small Unit]
    summary: Gets +2, not +3, to the result when holding a building. Its size is in the profile.
  - id: steady
    name: Steady
    summary: Its first break test counts as a roll of 12.
    cost: {flat: 5}
  - id: stubborn
    name: Stubborn
    summary: Re-roll one failed save in each volley or round.
    cost: {flat: 5}
  - id: superbly-drilled
    name: Superbly Drilled
    summary: A failed order still gives one move.
    cost: {flat: 5}
  - id: swordsmen
    name: Swordsmen
    summary: +D3 to the combat result against foot.
    cost: {flat: 4}
  - id: terrifying-charge
    name: Terrifying Charge
    summary: A unit that it charges takes a break test on contact, before any closing fire.
    cost: {flat: 5}
  - id: tough-fighters
    name: Tough Fighters
    summary: Re-roll one hand-to-hand miss in each round.
    cost: {foot: 1, horse: 2}
  - id: untested
    name: Untested
    summary: "Roll for its stamina at its first casualty: 1 gives 1, 2-3 gives 2, 4-5 gives 3, 6 gives 4. Add 1 to the roll if Large, take 1 if Small."
  - id: valiant
    name: Valiant
    summary: Once in the game, re-roll a failed break test.
    cost: {flat: 3}
  - id: wavering
    name: Wavering
    summary: Takes a break test after any volley or round that costs it a casualty, even one it wins.
    cost: {per_stamina: -2}
  - id: may-skirmish
    name: May Skirmish
    summary: May change to or from skirmish order as part of a move, but not of a charge.
  - id: rash
    name: Rash
    summary: Must charge an enemy within 9" to its front, and countercharge or sweep on whenever it can.
  - id: petard
    name: Petard
    summary: "Set it against a wall or building. Next turn it blows a 3\" gap; units within 3\" take three hits, saved at -3. A blunder sets it off early."
    cost: {flat: 20}
  - id: light-gun
    name: Light Gun
    summary: Rolls 3 dice to 6", 2 to 12", 1 beyond. Hits on 5+, saved at -2. May move twice and still shoot. Two 1s silence it for good.
  - id: medium-gun
    name: Medium Gun
    summary: Rolls 3 dice to 6", 2 to 18", 1 beyond. Hits on 5+, saved at -2. Moves once by hand, or 6" limbered, and then cannot shoot. Two 1s silence it for good.
  - id: heavy-gun
    name: Heavy Gun
    summary: Rolls 3 dice to 6", 2 to 24", 1 beyond. Hits on 5+, saved at -3. Never moves. Two 1s silence it for good.
  - id: mortar
    name: Mortar
    summary: Hits only on 6s, saved at -3. Lobs over troops, but not at less than 6", and gives no closing fire. Never moves. Two 1s silence it for good.

readings:
  - about: The points formula
    note: >-
      Morale has 7 minus the save in pips. A gun's shooting is one flat charge by range, not a charge a die. Dragoons
      pay the rates for foot. Fire & Evade is +2, Clansmen -1, Double-Handed Arms +2, Eager +3, Valiant +3, and Tough
      Fighters +1 for foot and +2 for horse. Carbines added to pistols cost the printed +1, where the formula gives 0.
  - about: Weapons
    note: A lance, pike, bow, crossbow or firelock brings its special rule even where a list's Special column omits it.
  - about: The general
    note: Every force has one, and pays for him. He may lead one battalia, which then needs no other commander.
  - about: A battalia's commander
    note: >-
      He is of its most numerous arm, with guns counted as foot. On a tie he is the list's commander with the lower
      rating, or either if they are rated alike. A named commander with a role leads only a battalia of that arm.
  - about: Ratios and shares
    note: >-
      They count across the army unless the list says battalia. A cap rounds down and a minimum share rounds up. A pike
      unit counts whatever its options. A mortar is an artillery piece, and not a light one.
  - about: Options
    note: Large excludes Small, and two swaps of one weapon exclude each other. Elite with no grade is 4+. An option with no price is free.
