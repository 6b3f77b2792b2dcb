# yaml-language-server: $schema=../../schemas/reference.schema.json
sections:
  - id: sequence
    title: A player's turn
    rows:
      - {shown: "1", text: "Initiative: units may act unordered, or shoot at the nearest enemy within 20cm"}
      - {shown: "2", text: "Command: orders to move or to shoot. Shooting has no phase of its own"}
      - {shown: "3", text: "Combat: two rounds at most"}
    after:
      - A combat's winner may pursue, unless it is guns or fortified. Foot pursues horse only from a flank or rear charge. Guns that retreat are lost. Hits too few to remove a stand are forgotten once the unit is out of combat*.
      - The army withdraws once it has lost half its key units, rounded up.
      - A starred figure is the project's estimate, or is assumed from Warmaster Revolution.

  - id: reach
    title: Orders
    text:
      - Say move or shoot, then roll 2D6. A roll at or under the character's command succeeds. Any unit but a gun may take several orders of either kind in a turn.
    rows:
      - {id: length, value: 20, shown: "{}cm", text: "or more from the character makes an order harder, and so does each such distance beyond"}
      - {id: blunder, value: 12, shown: "{}", text: "on the dice is a blunder: roll on the table in your Warmaster Ancients rulebook. Guns instead suffer D6 attacks and take no more orders"}

  - id: orders
    title: Changes to command
    rows:
      - {id: distance, value: -1, text: to command for each full 20cm to the unit}
      - {id: earlier, value: -1, text: to command for each earlier order to the unit this turn}
      - {id: enemy-close, value: -1, text: "to command with an enemy within 20cm, unless the order is to shoot"}
      - {id: dense, value: -1, text: to command if the unit is in dense terrain}
      - {id: losses, value: -1, text: to command for each full third of the unit's stands lost}
      - {id: unreliable, value: -1, text: "to command if the unit is unreliable, as all artillery is"}
    after:
      - Attached stands never count as lost.

  - id: brigades
    title: Brigades
    rows:
      - {shown: Horse, text: Cavalry and dragoons form brigades only with each other}
      - {shown: Foot, text: Infantry forms brigades with infantry and light artillery}
      - {shown: Guns, text: Heavy artillery forms brigades only with other artillery}

  - id: moves
    title: Length of a move
    rows:
      - {shown: 10cm, text: "Light artillery, which then cannot shoot", estimated: true}
      - {shown: 20cm, text: Infantry and dragoons on foot, estimated: true}
      - {shown: 30cm, text: Cavalry and mounted dragoons, estimated: true}
    after:
      - A unit in an irregular formation moves at half pace. Unless it goes straight ahead or charges, so does one with two or more pike stands, or with bayonets in several ranks and not in column.
      - Pikes never enter dense terrain. Heavy guns only pivot, up to 45°, and take no order after it.

  - id: formations
    title: Formations
    text:
      - In a regular formation, core stands face one way, edge to edge, in equal ranks. The last of two ranks may be one short, the last of three two short, and so on.
      - Peripheral stands face the same way and touch the unit at a corner at least. Attached stands go anywhere, and may slip to its flank or rear in a charge, after shooting.

  - id: to-hit
    title: To hit
    rows:
      - {id: open, value: 4, shown: "{}+", text: to hit a target in the open}
      - {id: defended, value: 5, shown: "{}+", text: to hit a defended target}
      - {id: fortified, value: 6, shown: "{}", text: to hit a fortified target}
      - {id: confused, value: -1, text: to hit if the shooter is confused}
    after:
      - Roll a die for each hit; the armour value or more saves it. The owner picks which stands to remove.

  - id: shooting
    title: Shooting
    text:
      - One shot for each missile stand. A second rank of reiters adds all its shots. A second rank with bayonets adds half, rounded down, unless confused.
      - Gallopers and lancers with pistols shoot only when charged. Trotters also shoot as they charge home, with no drive-back but confusion as usual.
    rows:
      - {shown: 10cm, text: Range of pistols and javelins, estimated: true}
      - {shown: 20cm, text: "Range of arquebuses, horse bows and attached stands", estimated: true}
      - {shown: 30cm, text: "Range of muskets, bows and crossbows", estimated: true}
      - {shown: 40cm, text: Range of light guns, estimated: true}
      - {shown: 60cm, text: Range of heavy guns, estimated: true}

  - id: armour
    title: Saves against shooting
    rows:
      - {id: firearms, value: -1, text: to save against firearms}
      - {id: deep, value: -2, text: "to save, not -1, against firearms if the target is two or more stands deep and neither unit skirmishes"}
      - {shown: None, text: No save is allowed against artillery}

  - id: artillery
    title: Artillery
    rows:
      - {id: stands, value: 3, shown: "{}", text: "stands at most are struck by a gun's shot: one behind another or, from a flank, side by side"}
    after:
      - A heavy gun has three shots at each stand struck. It may fire over lower friends or obstacles that are 8cm clear of both gun and target.
      - Guns and fieldworks may be set up one cavalry move ahead of the army.

  - id: drive-back
    title: Drive-back dice
    rows:
      - {id: hit, value: 1, shown: "{}", text: die for each unsaved hit from shooting. The unit is driven back their total in cm, estimated: true}
      - {id: defended, value: -1, text: drive-back die if the target is defended, estimated: true}
      - {id: fortified, value: -2, text: drive-back dice if the target is fortified, estimated: true}
      - {id: steadfast, value: -1, text: drive-back die if the target is steadfast}
    after:
      - A 6 on any drive-back die confuses the unit until its command phase ends.

  - id: attacks
    title: Attacks for each stand
    rows:
      - {id: charging, value: 1, text: attack when charging an enemy in the open}
      - {id: shock, value: 1, text: attack for shock troops charging or pursuing in the open}
      - {id: pursuing, value: 1, text: attack when pursuing}
      - {id: pursued, value: 1, text: attack for each full 3cm pursued}
      - {id: beset, value: -1, text: attack with an enemy to its side or rear}
      - {id: confused, value: -1, text: attack when confused}
      - {id: mounted-dragoons, value: -1, text: attack for dragoons on horseback, estimated: true}
    after:
      - Shock troops are pikes, lancers and gallopers, and sipahis when they fight infantry.
      - A second rank of pikes adds its attacks, with no modifiers. Half the attacks of ranks 3 to 6 cancel as many of the enemy pikes' attacks.
      - Both sides strike before losses, with one die at least.

  - id: protection
    title: Who is defended
    rows:
      - {shown: Works, text: "Infantry and guns are defended behind defences, and fortified behind fortifications. Grenadiers in combat lower that by one level"}
      - {shown: Pikes, text: "A unit with pikes is defended when horse charges its front or, unless it is confused, its flank"}
    after:
      - Pikes, and bayonets by their special rule, protect only in the open, and while no other side of the unit is engaged.

  - id: result
    title: Combat result
    text:
      - The higher total of hits caused and supports wins. In a draw both fall back, up to 3D6cm*.
    rows:
      - {id: support, value: 1, text: to the result for each supporting stand that is not confused, estimated: true}
      - {id: retreat, value: 1, shown: "{}cm", text: "of retreat for each point by which a side loses, divided among its units", estimated: true}
      - {id: steadfast, value: -1, shown: "{}cm", text: of retreat for a steadfast unit}
    after:
      - Infantry is supported from beside and behind; pikes neither give nor get support from behind. Reiters fighting infantry are supported from behind. Sipahis fighting cavalry are supported from beside and behind.

  - id: pursuit
    title: Pursuit
    rows:
      - {id: length, value: 3, shown: "{}cm", text: of pursuit gives each pursuing stand one more attack}
      - {id: rounds, value: 2, shown: "{}", text: rounds of combat a turn at most. Bonuses carry over to the next turn*}
