# yaml-language-server: $schema=../../schemas/rules.schema.json
id: renaissance-commander
name: Renaissance Commander
aliases: [RC, Ren Commander, Warmaster Renaissance]
credit: Renaissance Commander is by Tony Barr (2007), a variant of Games Workshop's Warmaster Ancients.
usual_points: 1000
words: {battalia: brigade, battalias: brigades, rating: command, model: stand, models: stands}
measure: cm
models_stat: [core, peripheral, attached]

estimates:
  unmarked: [points, rating, move, range, attacks, hits, armour, core, peripheral, attached]
  words: Points and most stats

commands:
  foot: {leads: [foot, ordnance], singular: foot unit or gun, plural: foot units or guns}
  horse: {leads: [horse], singular: horse unit, plural: horse units}

stats:
  - {id: attacks, name: Attacks, short: Att}
  - {id: hits, name: Hits, short: Hits}
  - {id: armour, name: Armour, short: Arm, suffix: +}
  - {id: core, name: Core stands, short: Core}
  - {id: peripheral, name: Peripheral stands, short: Shot}
  - {id: attached, name: Attached stands, short: Extra}

types:
  - {id: infantry, name: Infantry, move: 20, rules: [losses], estimated: true}
  - {id: mixed-infantry, name: Mixed infantry, move: 20, rules: [losses], estimated: true}
  - {id: skirmishers, name: Skirmishers, move: 20, flag: none, rules: [skirmishers, losses], estimated: true}
  - {id: dragoons, name: Dragoons, move: 30, flag: guidon, rules: [dragoons, losses], estimated: true}
  - {id: lancers, name: Lancers, move: 30, rules: [shock, losses], estimated: true}
  - {id: reiters, name: Reiters, move: 30, rules: [caracole, losses], estimated: true}
  - {id: trotters, name: Trotters, move: 30, rules: [trotters, losses], estimated: true}
  - {id: gallopers, name: Gallopers, move: 30, rules: [shock, held-fire, losses], estimated: true}
  - {id: sipahis, name: Sipahis, move: 30, rules: [sipahis, losses], estimated: true}
  - {id: mounted-skirmishers, name: Mounted skirmishers, move: 30, flag: none, rules: [skirmishers, losses], estimated: true}
  - {id: light-artillery, name: Light artillery, move: 10, rules: [light-guns, unreliable, losses], estimated: true}
  - {id: heavy-artillery, name: Heavy artillery, move: 0, rules: [heavy-guns, unreliable]}
  - {id: fieldworks, name: Fieldworks, move: 0, flag: none, traits: [works]}

weapons:
  - {id: pike, name: Pike, rules: [pikes], emblem: pike}
  - {id: halberd, name: Halberd, emblem: halberd}
  - {id: lance, name: Lance, emblem: lance}
  - {id: sword, name: Sword, emblem: sword}
  - {id: stakes, name: Stakes and carts, emblem: fieldworks}
  - {id: earthworks, name: Ditch and bank, emblem: fieldworks}
  - {id: plug-bayonet, name: Plug bayonet, rules: [plug-bayonets], emblem: musket}
  - {id: socket-bayonet, name: Socket bayonet, rules: [socket-bayonets], emblem: musket}
  - {id: javelins, name: Javelins, range: 10, emblem: javelin, estimated: true}
  - {id: pistols, name: Pistols, range: 10, traits: [firearm], emblem: pistols, estimated: true}
  - {id: arquebus, name: Arquebus, range: 20, traits: [firearm], emblem: musket, estimated: true}
  - {id: musket, name: Musket, range: 30, traits: [firearm], emblem: musket, estimated: true}
  - {id: horse-bow, name: Horse bow, range: 20, emblem: bow, estimated: true}
  - {id: bow, name: Bow, range: 30, emblem: bow, estimated: true}
  - {id: crossbow, name: Crossbow, range: 30, emblem: crossbow, estimated: true}
  - {id: attached-firearm, name: Attached firearm, range: 20, traits: [firearm, attached], estimated: true}
  - {id: attached-crossbow, name: Attached crossbow, range: 20, traits: [attached], estimated: true}
  - {id: light-gun, name: Light gun, range: 40, traits: [artillery], emblem: gun, estimated: true}
  - {id: heavy-gun, name: Heavy gun, range: 60, traits: [artillery], emblem: gun, estimated: true}

# A cost is for each stand that the rule concerns.
rules:
  - id: key
    name: Key
    aliases: [Key Unit]
    summary: Counts toward the break point.
    effect: {key: 1}
  - id: losses
    name: Losses
    summary: −1 command for each full third of its own stands lost.
    no_bearing: Every order counts it; say how many stands are lost.
  - id: pikes
    name: Pikes
    summary: A further +1 attack a stand charging or pursuing in the open. Defended against horse charging its front or, unless confused, its flank. Rank 2 adds its attacks; half those of ranks 3–6 cancel enemy pikes'.
    effect: {deep: 1}
    cost: {flat: 3}
  - id: plug-bayonets
    name: Plug Bayonets
    summary: Unless confused, defended against a frontal charge; without pikes, only if it holds its fire. Rank 2 adds half its shots.
    effect: {bayonets: 1, plug: 1}
    cost: {flat: 2}
  - id: socket-bayonets
    name: Socket Bayonets
    summary: Unless confused, defended against a frontal charge, even if it shoots. Rank 2 adds half its shots.
    effect: {bayonets: 1}
    cost: {flat: 3}
  - id: steadfast
    name: Steadfast
    summary: One drive-back die fewer; retreats 1cm less.
    effect: {steadfast: 1}
    cost: {flat: 2}
  - id: shock
    name: Shock
    summary: A further +1 attack a stand when charging or pursuing in the open.
    effect: {shock: 1}
    cost: {flat: 11}
  - id: held-fire
    name: Held Fire
    summary: Its pistols shoot only when it is charged.
    effect: {only_when_charged: 1}
    cost: {flat: -2}
  - id: caracole
    name: Caracole
    summary: Rank 2 shoots too, and supports against infantry. Charges pikes only if they are confused.
    effect: {caracole: 1, deep: 1}
  - id: trotters
    name: Trotters
    summary: Shoots as it charges home; roll a die a hit, and a 6 confuses. May at once charge a unit that its shooting at a distance confuses.
    effect: {fires_on_contact: 1}
    cost: {flat: 1}
  - id: sipahis
    name: Sipahis
    summary: A further +1 attack a stand charging or pursuing infantry in the open. Against cavalry, stands beside and behind support. May evade.
    effect: {shock_against_infantry: 1, supports_against_cavalry: 1, deep: 1}
    cost: {flat: 11}
  - id: skirmishers
    name: Skirmishers
    summary: May evade. Depth makes no difference to armour when it shoots or firearms shoot at it.
    effect: {skirmishers: 1}
  - id: dragoons
    name: Dragoons
    summary: Shoots only on foot, as infantry, with one stand holding the horses. An order mounts or dismounts it. In the open with enemy horse within 30cm, may mount on initiative and evade.
    effect: {dragoons: 1}
    cost: {flat: -3}
  - id: light-guns
    name: Light Guns
    summary: Moves or shoots in a turn. No saves. A shot may strike 3 stands in line.
    no_bearing: Its weapon carries it.
  - id: heavy-guns
    name: Heavy Guns
    summary: 3 shots at each of up to 3 stands in line; no saves. Never moves; an order pivots it up to 45° and ends its turn.
    effect: {shots: 3}
  - id: unreliable
    name: Unreliable
    summary: −1 command.
    effect: {unreliable: 1}
  - id: attached-shot
    name: Attached Shot
    summary: A stand of 1 attack that shoots, may slip aside from a charge, and supports.
    effect: {attached_attacks: 1, missiles: 1}
  - id: attached-riders
    name: Attached Riders
    summary: A stand of 1 attack that shoots, and may slip aside from a charge.
    effect: {attached_attacks: 1, missiles: 1, mounted: 1}
  - id: assault-troops
    name: Assault Troops
    summary: An attached stand of 4 attacks.
    effect: {attached_attacks: 4}
  - id: grenadiers
    name: Grenadiers
    summary: An attached stand of 3 attacks. In combat, the enemy's works or barrier count one level less.
    effect: {attached_attacks: 3, grenades: 1}
    cost: {flat: 3}
  - id: pike-stand
    name: Pike Stand
    summary: An attached stand of 3 attacks, and a further +1 charging or pursuing in the open. The unit counts as having pikes.
    effect: {attached_attacks: 3, pike: 1}
    cost: {flat: 3}
  - id: defences
    name: Defences
    summary: Infantry and artillery behind them are defended. May be set up one cavalry move ahead of the army.
    no_bearing: Say that the unit behind them has cover.
    cost: {flat: 5}
  - id: fortifications
    name: Fortifications
    summary: Infantry and artillery behind them are fortified. May be set up one cavalry move ahead of the army.
    no_bearing: Say that the unit behind them is fortified.
    cost: {flat: 10}

readings:
  - about: Army lists
    note: The rules refer to lists that do not come with them. Every profile, price, move, range, list limit and choice of key units here is the project's estimate.
  - about: Brigades
    note: Brigades form and dissolve during play. A force lists those that it starts in, each with a character, and the restrictions on brigading apply to them. Fieldworks may be listed in any.
  - about: Cavalry sizes
    note: Cavalry in general has 3 to 6 stands, but lancers and mounted skirmishers are allowed 2. Each type's own sizes stand, up to 6. Trotters and gallopers, usually 3, may have 4.
  - about: Limits for each 1,000 points
    note: Assumed from Warmaster Revolution. They multiply by the whole thousands in the agreed size of the game, and count at least once.
  - about: Supports, retreats and drive-backs
    note: Assumed from Warmaster Revolution. A support adds 1; the loser retreats the margin; each hit drives back D6 cm, with one die fewer if defended and two if fortified. Supports are counted before the round's losses, and a confused unit's stands give none.
  - about: Several units in one combat
    note: >-
      The project's estimate. Units pair off in the order named, and each side adds its hits and supports. Units against
      one edge share its length. A unit shoots at the first of its enemies, or not at all if it is struck on two edges,
      and divides its attacks equally among them. The losers that survive each retreat their share of the margin,
      rounded up.
  - about: Pursuit
    note: Two rounds a turn, and confusion that ends with the command phase, are from a Warmaster Ancients reference sheet. The rest is assumed from Warmaster Revolution's combat phase (warmaster.info). Hits and pursuit bonuses carry into the next turn. A draw ends the fight. Guns and the fortified never pursue, nor does infantry pursue cavalry, except in the round in which it charged a flank or rear. Guns that must retreat are destroyed, and a unit that retreats loses its works.
  - about: A fight to the finish
    note: The project's estimate of the players' choices. A winner pursues whenever it may, unless it is behind works or fighting another enemy. A pursuer turns to face its enemy, and laps round no flank. A Steadfast loser that gives no ground fights on, keeps its works and gives away no pursuit bonus. Other units' supports keep up, and nobody else joins in.
  - about: Shooting at a charge
    note: Assumed. Only a unit charged in front and not otherwise engaged shoots. Those hits, and trotters' on contact, remove stands at once, count toward the result and drive nobody back. The defender shoots first.
  - about: Charging the defended
    note: A unit that pikes or bayonets make defended is no longer in the open, so its attacker gains nothing for charging or shock. That protection does not last into a pursuit.
  - about: Bayonets
    note: They protect against any frontal charge, since the text names cavalry only for pikes. The pikemen who let plug bayonets shoot are an attached stand, so that the unit's own stands are all core.
  - about: Deep pikes
    note: Half the attacks of ranks 3 to 6 is rounded down. Only files whose front stand fights count, and no rank helps against a charge in the flank or rear.
  - about: Artillery
    note: Light guns, whose rule the heavy ones borrow, also strike up to three stands in line, with one shot at each. Guns never charge.
  - about: Attached missile stands
    note: Being in loose order, their firearms worsen armour by one, however deep the target.
  - about: Confused shooters
    note: A 6 still hits a fortified target; the penalty might instead make it impossible.
  - about: Dragoons
    note: They are priced as three stands, and fight on foot as two. Mounted, they lose an attack a stand, which is the project's figure for their helplessness on horseback.
  - about: Trotters
    note: Their section says that reiters are not shock troops. It is taken to mean trotters.
  - about: A charge from a distance
    note: >-
      Assumed. Within 20cm a unit charges on initiative. From further off it needs an order for each move, with none
      failed or blundered. It makes its short move first, and heads straight away from its commander, who stays put.
  - about: A game in progress
    note: Assumed from Warmaster Revolution (warmaster.info). Confusion ends in the unit's next turn. Hits that remove no stand lapse as a turn ends, unless the unit is still engaged. The army withdraws if its general falls, and draws if it still has more victory points, which are not counted here.
