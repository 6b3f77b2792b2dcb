# yaml-language-server: $schema=../../schemas/rules.schema.json
id: pike-and-shotte
name: Pike & Shotte
aliases: [P&S, PnS, Pike & Shot, Pike n Shotte, Warlord Pike & Shotte]
credit: Pike & Shotte is by Steve Morgan (Warlord Games, 2012).
usual_points: 750
words: {battalia: battalia, battalias: battalias}

commands:
  foot: {leads: [foot, ordnance], singular: foot unit or gun, plural: foot units or guns}
  horse: {leads: [horse], singular: horse unit, plural: horse units}

stats:
  - {id: hand_to_hand, name: Hand-to-hand, short: HtH}
  - {id: shooting, name: Shooting, short: Shoot}
  - {id: morale, name: Morale, short: Morale, suffix: +}
  - {id: stamina, name: Stamina, short: Stamina}

types:
  - {id: pike-block, name: Pike block, move: 6, models: &block {standard: [12, 25], large: [26, 40], small: [8, 11], tiny: [1, 7]}}
  - {id: infantry-block, name: Infantry block, move: 6, models: *block}
  - {id: pike-and-shot, name: Pike and shot, move: 6, estimated: true, models: {standard: [20, 45], large: [46, 70], small: [12, 19], tiny: [1, 11]}}
  - {id: warband, name: Warband, move: 6, flag: none, models: *block}
  - {id: battle-line, name: Battle line, move: 6, models: &line {standard: [8, 20], large: [21, 30], small: [6, 7], tiny: [1, 5]}}
  - {id: foot-skirmishers, name: Foot skirmishers, move: 6, flag: none, traits: [skirmishing], models: *line}
  - {id: heavy-horse, name: Heavy horse, move: 9, models: &horse {standard: [6, 12], large: [13, 20], small: [4, 5], tiny: [1, 3]}}
  - {id: horse, name: Horse, move: 9, models: *horse}
  - {id: light-horse, name: Light horse, move: 12, models: *horse}
  - {id: horse-skirmishers, name: Horse skirmishers, move: 9, flag: none, traits: [skirmishing], models: *horse}
  - {id: light-horse-skirmishers, name: Light horse skirmishers, move: 12, flag: none, traits: [skirmishing], models: *horse}
  - {id: dragoons, name: Dragoon skirmishers, move: 9, traits: [skirmishing, dragoons], rules: [dragoons], flag: guidon, models: *horse}
  - {id: line-dragoons, name: Dragoons in line, move: 9, traits: [dragoons], rules: [line-dragoons], flag: guidon, models: *horse}
  - {id: light-ordnance, name: Light ordnance, move: 6, models: &gun {standard: [1, 1]}}
  - {id: medium-ordnance, name: Medium ordnance, move: 3, models: *gun}
  - {id: heavy-ordnance, name: Heavy ordnance, move: 0, models: *gun}
  - {id: baggage, name: Wagon, move: 6, flag: none, fights: false, models: *gun}
  # Of the cavalry amendments.
  - {id: amended-horse, name: Horse, move: 9, models: &ten {standard: [10, 10], large: [13, 13], small: [7, 7], tiny: [3, 3]}}
  - {id: amended-dragoons, name: Dragoon skirmishers, move: 9, traits: [skirmishing, dragoons], rules: [dragoons], flag: guidon, models: *ten}
  - {id: combined-foot, name: Combined foot, move: 6, models: {standard: [20, 20], large: [27, 27], small: [13, 13], tiny: [7, 7]}}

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
  - {id: amended-pistols, name: Pistols, variant: ecw-cavalry, range: 6, traits: [firearm], rules: [pistols-on-sixes], emblem: pistols}
  - {id: scots-lance, name: Lance, variant: ecw-cavalry, emblem: lance}

rules:
  - id: bad-war
    name: Bad War
    summary: Against Landsknechts, re-roll every hand-to-hand miss, in every round.
    effect: {reroll_against_own_kind: 1}
  - id: bows
    name: Bows
    summary: The target saves at +1. No closing fire.
    effect: {shots_saved: 1, no_closing_fire: 1}
  - id: brave
    name: Brave
    summary: If shaken and over 12" from the enemy as the Command phase ends, shed one casualty on a 4+.
    no_bearing: It rallies between turns, away from the enemy.
    cost: {flat: 5}
  - id: caracole
    name: Caracole
    summary: When horse charges it, this unit stands or fires; it countercharges only foot.
    effect: {no_countercharge_of_horse: 1}
  - id: clansmen
    name: Clansmen
    summary: Never counts as another unit's support.
    no_bearing: You say how many supports a unit has; do not count Clansmen.
    cost: {flat: -1}
  - id: crack
    name: Crack
    summary: While it has no casualties, re-roll one failed save each time it is hit.
    effect: {reroll_unhurt_save: 1}
    cost: {per_morale_pip: 1}
  - id: crossbows
    name: Crossbows
    summary: No closing fire.
    effect: {no_closing_fire: 1}
  - id: double-handed
    name: Double-Handed Arms
    aliases: [Double-Handed Infantry Arms, Double-Handed Infantry Weapons]
    summary: Its hand-to-hand hits are saved at -1.
    effect: {blows_saved: -1}
    cost: {flat: 2}
  - id: dragoons
    name: Dragoons
    summary: Mounts or dismounts free once a turn unless disordered. Shoots only on foot. Skirmishes as horse or as foot, whichever it is now.
    no_bearing: The troop type carries it; say when they fight dismounted.
  - id: line-dragoons
    name: Later Dragoons
    summary: Mounts or dismounts free once a turn unless disordered. Shoots only on foot. Fights in line, as horse or as foot.
    no_bearing: The troop type carries it; say when they fight dismounted.
  - id: eager
    name: Eager
    summary: A failed order to charge an enemy in reach still gives one move. Its blunder is always a charge.
    effect: {free_charge: 1}
    cost: {flat: 3}
  - id: elite
    name: Elite 4+
    aliases: [Elite]
    summary: As the Command phase opens, shake off disorder on a 4+, unless in combat.
    no_bearing: It works between turns, and never in combat.
    cost: {flat: 6}
  - id: elite-2
    name: Elite 2+
    summary: As the Command phase opens, shake off disorder on a 2+, unless in combat.
    no_bearing: It works between turns, and never in combat.
    cost: {flat: 10}
  - id: elite-3
    name: Elite 3+
    summary: As the Command phase opens, shake off disorder on a 3+, unless in combat.
    no_bearing: It works between turns, and never in combat.
    cost: {flat: 8}
  - id: elite-5
    name: Elite 5+
    summary: As the Command phase opens, shake off disorder on a 5+, unless in combat.
    no_bearing: It works between turns, and never in combat.
    cost: {flat: 4}
  - id: elite-6
    name: Elite 6+
    summary: As the Command phase opens, shake off disorder on a 6, unless in combat.
    no_bearing: It works between turns, and never in combat.
    cost: {flat: 2}
  - id: fanatic
    name: Fanatic
    summary: Saves at +1 while it is not shaken.
    effect: {save_unshaken: 1}
    cost: {flat: 5}
  - id: ferocious-charge
    name: Ferocious Charge
    summary: In a round when it charges or countercharges, re-roll every miss.
    effect: {reroll_charge: 1}
    cost: {foot: 3, horse: 5}
  - id: fire-and-evade
    name: Fire & Evade
    summary: When charged, pass a command test to give closing fire and then evade. If it fails, it stands and does not fire.
    effect: {fires_and_evades: 1}
    cost: {flat: 2}
  - id: firelocks
    name: Firelocks
    aliases: [Flintlocks]
    summary: Close range (+1 to hit) reaches 12".
    effect: {close_range: 12}
    cost: {flat: 1}
  - id: first-fire
    name: First Fire
    summary: One extra die in its first volley of the game.
    effect: {first_volley_dice: 1}
    cost: {flat: 1}
  - id: freshly-raised
    name: Freshly Raised
    summary: "Roll as it first shoots or fights. For that turn: 1, hits only on 6s and is disordered; 2-3, hits only on 6s; 4-5, as normal; 6, one extra die."
    effect: {rolls_nerve: 1}
    cost: {flat: -3}
  - id: galloper
    name: Galloper
    summary: Moves 12". Countercharges whenever it can, and always sweeps on into the enemy when it can.
    effect: {must_countercharge: 1}
    move: 12
    cost: {flat: -2}
  - id: grenades
    name: Grenades
    summary: Cover does not help the enemy's saves in hand-to-hand.
    effect: {ignores_cover: 1}
    cost: {flat: 1}
  - id: heavy-cavalry-1
    name: Heavy Cavalry +1
    summary: +1 to the combat result in a round when it charges or countercharges.
    effect: {charge_result: 1}
    cost: {flat: 4}
  - id: heavy-cavalry-d3
    name: Heavy Cavalry +D3
    summary: +D3 to the combat result in a round when it charges or countercharges.
    effect: {charge_result_d3: 1}
    cost: {flat: 8}
  - id: hedgehog
    name: Hedgehog
    summary: "Up to two foot units of its battalia within 6\" may shelter in it. They fight as one: no moving, flanks, supports or retiring; +3 to the result against horse."
    effect: {shelters: 1}
  - id: lancers
    name: Lancers
    summary: In a round when it charges or countercharges, horse saves against it at -1, foot and guns at -2.
    effect: {charge_saved_by_horse: -1, charge_saved_by_foot: -2}
    cost: {flat: 5}
  - id: large
    name: Large
    aliases: [Large Unit]
    summary: May take a casualty in place of disorder from shooting, unless that would shake it.
    effect: {absorbs_disorder: 1, stamina_roll: 1}
  - id: marauders
    name: Marauders
    summary: Orders to it lose nothing for distance.
    effect: {ignores_distance: 1}
    cost: {flat: 5}
  - id: mercenary
    name: Mercenary
    summary: If an order to rally it fails while it is shaken, it marches off the field for good.
    no_bearing: It matters only when a rally fails.
    cost: {flat: -3}
  - id: militia
    name: Militia
    summary: An order or command test fails if the roll only equals the rating.
    effect: {tied_order_fails: 1}
    cost: {flat: -3}
  - id: pikes
    name: Pikes
    summary: "Unless in column: +2 to the result against horse; and, unless disordered or already engaged, double dice against charging horse, which gets no charge bonuses."
    effect: {pikes: 1, stops_horse: 1}
  - id: pike-company
    name: Pike Company
    summary: Unless it is disordered or in column, horse gets no +2 to the result. Unless already engaged, it then rolls double dice against charging horse, which gets no charge bonuses.
    effect: {stops_horse: 1}
    cost: {flat: 5}
  - id: plug-bayonet
    name: Plug Bayonet
    summary: "Fixed by an order, or when charged in place of closing fire: +2 dice in hand-to-hand and +1 to the result against warbands, but it never shoots again."
    effect: {bayonet_dice: 2, bayonet_result: 1}
    cost: {flat: 2}
  - id: rabble
    name: Rabble
    summary: Needs an order of its own; never part of a battalia order.
    no_bearing: It changes who can share an order, not the roll.
    cost: {flat: -5}
  - id: reliable
    name: Reliable
    summary: +1 to the rating for orders to it, or to a group that is all Reliable.
    effect: {order: 1}
    cost: {flat: 4}
  - id: sharp-shooters
    name: Sharp Shooters
    summary: Re-roll one miss in each volley.
    effect: {reroll_one_shot: 1}
    cost: {flat: 3}
  - id: small
    name: Small
    aliases: [Small Unit]
    summary: Gets +2, not +3, to the result when holding a building.
    effect: {small: 1, stamina_roll: -1}
  - id: steady
    name: Steady
    summary: Its first break test counts as a roll of 12.
    effect: {passes_first_test: 1}
    cost: {flat: 5}
  - id: stubborn
    name: Stubborn
    summary: Re-roll one failed save in each volley or round.
    effect: {reroll_one_save: 1}
    cost: {flat: 5}
  - id: superbly-drilled
    name: Superbly Drilled
    summary: A failed order still gives one move.
    effect: {free_move: 1}
    cost: {flat: 5}
  - id: swordsmen
    name: Swordsmen
    summary: +D3 to the combat result against foot.
    effect: {result_d3_against_foot: 1}
    cost: {flat: 4}
  - id: terrifying-charge
    name: Terrifying Charge
    summary: A unit that it charges takes a break test on contact, before any closing fire.
    effect: {terrifies: 1}
    cost: {flat: 5}
  - id: tiny
    name: Tiny
    aliases: [Tiny Unit]
    summary: Gets +2, not +3, to the result when holding a building.
    effect: {small: 1, stamina_roll: -1}
  - id: tough-fighters
    name: Tough Fighters
    summary: Re-roll one hand-to-hand miss in each round.
    effect: {reroll_one_blow: 1}
    cost: {foot: 1, horse: 2}
  - id: untested
    name: Untested
    summary: "Roll for its stamina at its first casualty: 1 gives 1, 2-3 gives 2, 4-5 gives 3, 6 gives 4. Add 1 to the roll if the unit is large; take 1 if small or tiny."
    effect: {rolls_stamina: 1}
  - id: valiant
    name: Valiant
    summary: Once in the game, re-roll a failed break test.
    effect: {reroll_one_test: 1}
    cost: {flat: 3}
  - id: wavering
    name: Wavering
    summary: Takes a break test after any volley or round that costs it a casualty, even one it wins.
    effect: {tests_when_hurt: 1}
    cost: {per_stamina: -2}
  - id: may-skirmish
    name: May Skirmish
    summary: May change to or from skirmish order as part of a move, but not of a charge.
    no_bearing: Say when a target is skirmishing.
  - id: rash
    name: Rash
    summary: Must charge an enemy within 9" to its front, and countercharge or sweep on whenever it can.
    effect: {must_charge: 9, must_countercharge: 1}
  - id: petard
    name: Petard
    summary: "Set it against a wall or building. Next turn it blows a 3\" gap; units within 3\" take three hits, saved at -3. A blunder sets it off early."
    no_bearing: It is set against walls, not troops.
    cost: {flat: 20}
  - id: light-gun
    name: Light Gun
    summary: Its shooting values are for 6", half range and beyond. Hits on 5+ before modifiers, saved at -2. May move twice and still shoot. Two 1s silence it for good.
    effect: {lighter_gun: 1, most_moves: 2}
  - id: medium-gun
    name: Medium Gun
    summary: Its shooting values are for 6", half range and beyond. Hits on 5+ before modifiers, saved at -2. Moves once by hand, or 6" a move limbered, and then cannot shoot. Two 1s silence it for good.
    effect: {lighter_gun: 1, most_moves: 1, limbers: 1}
  - id: heavy-gun
    name: Heavy Gun
    summary: Its shooting values are for 6", half range and beyond. Hits on 5+ before modifiers, saved at -3. Never moves. Two 1s silence it for good.
    effect: {heavy_gun: 1, most_moves: 0}
  - id: mortar
    name: Mortar
    summary: Hits only on 6s, saved at -3. Lobs over troops, but not at less than 6", and gives no closing fire. Never moves. Two 1s silence it for good.
    effect: {heavy_gun: 1, most_moves: 0}
  - id: father-tilly
    name: Father Tilly
    summary: May re-roll any break test.
    effect: {reroll_tests: 1}
  - id: lion-of-the-north
    name: Lion of the North
    summary: +1 to the combat result while Gustavus is with it.
    effect: {result: 1}
  - id: will-of-iron
    name: Will of Iron
    summary: Saves at +1, and gets +2 to the combat result, while Cromwell is with it.
    effect: {save: 1, result: 2}
  - id: king-in-the-front-rank
    name: Francis I
    summary: +2 to the combat result while Francis is with it.
    restates_ability: true
    effect: {result: 2}
  - id: pistols-on-sixes
    variant: ecw-cavalry
    name: Pistols
    summary: Hit only on 6s, and never disorder.
    effect: {shots_need: 6, never_disorders: 1}
  - id: charging-at-the-gallop
    variant: ecw-cavalry
    name: Charging at the Gallop
    summary: +2 to hit, not +1, when it charges or follows up. Must countercharge and follow up. No pistols before contact.
    effect: {charge_to_hit: 1, must_countercharge: 1, no_closing_fire: 1}
  - id: charging-at-the-trot
    variant: ecw-cavalry
    name: Charging at the Trot
    summary: +1 to hit when it charges or follows up, which it may decline to do. No pistols before contact.
    effect: {no_closing_fire: 1}
  - id: trotting-and-firing
    variant: ecw-cavalry
    name: Trotting and Firing
    summary: Fires just before contact, causing no test. No bonus for charging or following up.
    effect: {pistol_volley: 1, charge_to_hit: -1}
  - id: standing-and-firing
    variant: ecw-cavalry
    name: Standing and Firing
    summary: Never charges, countercharges or follows up. Fires just before contact, causing no test.
    effect: {pistol_volley: 1, never_charges: 1}
  - {id: frontage-3, variant: ecw-cavalry, name: Tiny Frontage, summary: 3"., no_bearing: It is a measurement.}
  - {id: frontage-6, variant: ecw-cavalry, name: Small Frontage, summary: 6"., no_bearing: It is a measurement.}
  - {id: frontage-9, variant: ecw-cavalry, name: Normal Frontage, summary: 9"., no_bearing: It is a measurement.}
  - {id: frontage-12, variant: ecw-cavalry, name: Large Frontage, summary: 12"., no_bearing: It is a measurement.}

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
  - about: Tiny units
    note: >-
      The book gives a Tiny unit one die in hand-to-hand, and says no more. Shooting 1 and stamina 1 are the project's
      estimates. It has fewer models than a Small unit, and otherwise counts as one. A scenario may give it to any unit.
  - about: Sixes and saves
    note: A 6 disorders when shooting, never in hand-to-hand. A 1 always fails and a 6 always hits. A save is never worse than 6+ or better than 2+.
  - about: Horse against pikes
    note: >-
      Horse that charges unengaged pikes in good order gets no charge bonus of any kind, and the pikes roll double
      dice in that round. The pikes' +2 to the result applies in every round.
  - about: Pike companies
    note: >-
      Horse has its +2 to the result against foot that is no pike block, but loses it, in any round, while that foot has
      a pike company and is not disordered. The book lists the +2 as a combat bonus, and the company cancels those. The
      horse still counts its supports and its commander.
  - about: Pikes in column
    note: >-
      A column is no pike block. Its pikes, or its pike company, do nothing against horse, which keeps its charge and
      its +2.
  - about: A hedgehog's fire
    note: >-
      A hedgehog that was formed before the charge fires as the enemy closes, with one die from each unit of shot in it.
      It is one formation, so two such units take no -1 for sharing a target. One that forms in answer to the charge does
      not fire.
  - about: Pike and shot as one unit
    note: >-
      The book fields them apart, so the figures of the shared regiment, and how it fights, are the project's estimate.
      Foot with pikes and a weapon that shoots over 6" is such a unit. It meets horse and turns to face as a pike block
      does, and gives closing fire with all its dice. With the Hedgehog rule it forms one alone, as a charge response by
      a command test and not while disordered. It then fights with its own dice, and shoots with one.
  - about: The bonus for closing fire
    note: Only firearms and guns get the +1. Javelins and bows that use Fire & Evade shoot without it.
  - about: Obstacles
    note: Crossing one costs 3" of a move, as in the body of the rules. The book's summary sheet charges a whole turn.
  - about: Leaving the table
    note: >-
      The rules for orders let a unit come back after a break test takes it off the table, but the rules for retiring
      destroy it. The more particular rule wins: a unit that retires or evades off the table is destroyed. One that leaves
      by a blunder or an order may return, unless it is shaken or its battalia is broken.
  - about: Limbered guns
    note: >-
      Only a medium gun has a limber. Limbered, it makes up to three moves and has a column's bonus to the rating, but
      not a column's free move.
  - about: Re-rolls
    note: >-
      A die is re-rolled once at most, and "one" re-roll is one failed die, where there is one. Valiant and Father Tilly
      are used only on a test that would break the unit. Two 1s silence a gun before any re-roll.
  - about: Closing fire
    note: >-
      Its casualties count toward shaken and excess, not toward the combat result. Any formed horse with firearms may
      give it. A charge that it stops counts as won by the defender.
  - about: Guns in combat
    note: A gun that must test in hand-to-hand breaks whatever it rolls.
  - about: Flank and rear
    note: A unit struck there rolls half its dice, rounded down, at -1 and with no supports. It turns to face after one round.
  - about: Several units in one combat
    note: >-
      The odds pair units off in the order named, as one combat; a spare unit joins the first enemy, and the next the
      second. Charges go in one after another, so only the first at a unit meets its response, and a later one finds it
      engaged if an earlier one went home. A charger that any of its enemies robs of its bonuses loses them against all.
      A unit whose own enemies have gone does not move back into the fight.
  - about: Dividing attacks
    note: >-
      A unit that is engaged in front and elsewhere gives half its dice, rounded down, to its flanks and rear. Each
      share is divided equally, with odd dice against the enemy named first. Pikes double their dice before dividing
      them. It is at -1 for each flank or rear engaged, and turns only when all its enemies are at one face. A rule that
      re-rolls one die does so against its first enemy. It has a bonus to the result once, if any of its enemies earns
      it.
  - about: Freshly Raised
    note: A roll of 6 gives one extra die in all, to its closing fire if it gives any.
  - about: Limits on dice
    note: >-
      The limits for a column, a building or a hedgehog's shooting apply after extra and doubled dice. A commander's die
      is added after them, and before a flanked unit's dice are halved.
  - about: Terrifying Charge
    note: It is a charge bonus, so pikes in good order cancel it. The test is as for hand-to-hand, so horse retires at best.
  - about: Untested and Large
    note: Untested does nothing to a gun. A Large unit may take a casualty in place of disorder once for each unit that shoots at it.
  - about: A charge from a distance
    note: >-
      The defender is taken to be the nearest enemy, and straight ahead. A blunder of 5 or 6 may therefore still reach it,
      and one of 3 or 4 never does. A unit uses its initiative whenever one move will do. A Rash unit's charge within 9"
      needs no order. Skirmishers that must form up need two moves at least, and dragoons on foot move 6".
  - about: An engaged defender
    note: >-
      It only stands: it neither fires its pistols nor fixes its bayonets. Unless its other enemy is named too, that
      fight is left out, and the defender turns its usual dice on the new attacker.
  - about: Traversing targets
    note: >-
      Any unit that can shoot may fire at one. It is an ordinary volley: the +1 is only for close range, the dice are
      doubled only by a true enfilade, and the target tests as for shooting.
  - about: The risk to a commander
    note: >-
      Every casualty beyond the unit's stamina is a die against him, even in the volley or round that shakes it. No
      persona is spared. If he falls in a long fight, his reserve takes his place, and the odds keep his bonuses.
  - about: Morale in a broken battalia
    note: It stays 6+ once the unit is shaken too, and modifiers apply to it. A unit with no morale value gains none.
  - about: Cover in a fight
    note: A unit that countercharges leaves its cover. One that loses a round loses the bonus to its saves, in a building too.
  - about: When disorder wears off
    note: A unit's "following turn" is the next of its own to begin, so disorder from its own turn outlasts that turn. One that is still engaged then recovers as the first turn of either side ends with it free.
  - about: A fallen commander
    note: Killed, wounded and taken are alike. His deputy has none of his special rules, and what he gave for free goes with him. The troops keep what was paid for, and their tactic.
  - about: The end of a game
    note: Battalias are checked once more as the game ends, as if another turn began. Equal shares of intact battalias are a draw, as are two broken armies. A battalia that has yet to arrive is intact.
