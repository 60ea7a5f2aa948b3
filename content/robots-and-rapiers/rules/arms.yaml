values:
  charge_per_size: 10
  unbraced_difficulty: 2
  full_burst_share: 1/2
  energy_pike_feet: 6
  boarding_pike_feet: 4
  ridicule_dice: 3

formulas:
  reach_difficulty(own, other): max(other - own, 0)
  range_difficulty(yards, increment): yards // increment
  charges_per_power(robot_size): robot_size * charge_per_size
  cell_sizes: sorted(n for n in 1..max(w.cell for w in missile_weapons) if any(w.cell == n for w in missile_weapons))

tables:
  melee_weapons:
    title: Melee Weapons
    note: A weapon's Malfunctions, or a pike's Durability Loss, are for each failed die of the Durability Save.
    columns:
      name: Weapon
      reach: Reach
      difficulty: {title: Difficulty, format: signed, blank: —}
      damage: {title: Damage, format: signed}
      malfunctions: {title: Malfunctions, blank: —}
      loss: {title: Durability Loss, blank: —}
      text: {title: Description, hidden: true}
    rows:
      - name: Robot Fist
        reach: 0
        damage: -2
        malfunctions: 1
        text: It lands like a steel gauntlet, but on a body that cannot bruise, ache or be winded. A pure impact weapon.
      - name: Small Club
        reach: 1
        damage: -2
        malfunctions: 1
        text: A cudgel, a belaying pin or a pistol held by the barrel. A pure impact weapon, better at denting a robot than at stopping one.
      - name: Medium Club
        reach: 2
        difficulty: 1
        damage: 0
        malfunctions: 2
        text: Anything stout that does its work by weight alone. A musket swung by the muzzle will serve.
      - name: Large Club
        reach: 3
        difficulty: 2
        damage: 2
        malfunctions: 2
        text: The biggest of the blunt instruments. It is slow, and crude beside a powered blade, but nobody ignores it.
      - name: Vibro Dagger
        reach: 1
        damage: -1
        malfunctions: 2
        text: Teeth too fine to see line its edge. An electromagnet in the hilt shakes them back and forth so fast that the knife saws through casing.
      - name: Sonic Rapier
        reach: 3
        damage: 0
        malfunctions: 2
        text: The duelist's weapon, and the measure of all others. Sound waves set the slender blade singing, until its hard point bores through metal like a drill.
      - name: Vibro Cutlass
        reach: 2
        difficulty: 1
        damage: 2
        malfunctions: 2
        text: The dagger's big brother, with the same invisible teeth and humming hilt. It bites far deeper than any club of its weight.
      - name: Mono Sword
        reach: 3
        difficulty: 2
        damage: 4
        malfunctions: 2
        text: A heavy blade for cut or thrust, honed to the width of a molecule. For safety, the true edge hides in the thick spine until it is wanted.
      - name: Mono Great Sword
        reach: 4
        difficulty: 3
        damage: 5
        malfunctions: 3
        text: The same retracting edge on a huge sword made for swinging. Nothing is clumsier, and nothing wrecks a robot so thoroughly.
      - name: Energy Pike
        reach: 4
        damage: 0
        loss: 2
        text: An EMP pole arm some {{ energy_pike_feet }} feet long, handled like a halberd. The prongs of its split spearhead are capacitors, which fire a tight, disabling pulse as they near the target.
      - name: Boarding Pike
        reach: 3
        damage: -1
        loss: 2
        text: The same forked EMP head on a weapon of about {{ boarding_pike_feet }} feet, for crowded decks. It disables a robot and breaks nothing.

  missile_weapons:
    title: Missile Weapons
    note: All are EMP weapons, whose Loss is the Durability drained by each failed die. Range is the increment in yards.
    columns:
      name: Weapon
      damage: {title: Damage, format: signed}
      loss: Loss
      delay: {title: Delay, blank: —}
      charge: Charge
      cell: Cell
      shots: {title: Shots, formula: cell // charge}
      burst: {title: Burst, from: bursts, blank: —}
      outer: {title: Outer Damage, format: signed, blank: —}
      range: {title: Range, type: number}
      text: {title: Description, hidden: true}
    rows:
      - {name: Small Pistol, damage: -1, loss: 1, delay: 1, charge: 1, cell: 2, range: 2,
         text: "A derringer or pepperbox that vanishes into a cuff. Fire it across a card table, and no farther."}
      - {name: Pistol, damage: 0, loss: 1, delay: 2, charge: 1, cell: 8, range: 5,
         text: "The sidearm on every belt in the kingdom, dressed up as a flintlock."}
      - {name: Heavy Pistol, damage: 0, loss: 2, delay: 4, charge: 2, cell: 8, range: 5,
         text: "An overgrown pistol, with a stronger pulse and a longer wait between shots."}
      - {name: Carbine, damage: 0, loss: 2, delay: 3, charge: 2, cell: 12, range: 10,
         text: "A musket cut down and lightened, for the saddle or a day's sport."}
      - {name: Musket, damage: 1, loss: 2, delay: 4, charge: 2, cell: 12, range: 15,
         text: "The soldier's usual long gun. Its flintlock is only for show."}
      - {name: Heavy Musket, damage: 1, loss: 3, delay: 6, charge: 3, cell: 12, range: 15,
         text: "So weighty that it comes with a long rest. Fired unbraced, it adds {{ unbraced_difficulty }} Difficulty."}
      - {name: Light Cannon, damage: 2, loss: 3, delay: 6, charge: 6, cell: 18, burst: Small, outer: 0, range: 25,
         text: "A swivel gun for a ship's rail, or now and then a carriage. In the field, horses tow it."}
      - {name: Medium Cannon, damage: 3, loss: 3, delay: 8, charge: 9, cell: 18, burst: Medium, outer: 1, range: 50,
         text: "The big gun on wheels that arms warships and the walls of forts."}
      - {name: Heavy Cannon, damage: 4, loss: 4, delay: 12, charge: 18, cell: 18, burst: Large, outer: 2, range: 100,
         text: "A monster, hauled out only when there is a siege to be laid."}
      - {name: Grenade, damage: 0, loss: 2, charge: 2, cell: 2, burst: Small, outer: -2, range: 5,
         text: "A globe as big as a cannonball. Set the timer, throw it, and its flash disables the robots nearby."}

  bursts:
    title: Bursts
    columns:
      name: Burst
      inner: {title: Full Damage within, formula: radius * full_burst_share, unit: ft}
      radius: {title: Outer Damage within, unit: ft}
    rows:
      - {name: Small, radius: 10}
      - {name: Medium, radius: 20}
      - {name: Large, radius: 30}

  armor:
    title: Worn Armor
    columns:
      name: Armor
      bonus: {title: Durability Save TN, format: signed}
      text: {title: Description, hidden: true}
    rows:
      - [Standard Tunic & Jerkin, 1, Everyday dress. Even good tailoring turns a point now and then.]
      - [Heavy Jerkin, 2, "A thicker coat, for a robot that expects the evening to end badly."]
      - [Brigandine, 3, "A leather coat lined with riveted plates. Guards wear it on duty, and musketeers in battle."]
      - [Cuirass, 4, "Plates for the breast and back, seen on parade and on cavalry in the field."]
      - [Corslett, 5, "The pikeman's battle harness: a cuirass with a helmet, a gorget at the neck, pauldrons on the shoulders and tassets over the thighs."]

  maneuvers:
    title: Sample Maneuvers
    columns:
      name: Maneuver
      text: Description
      test: Roll
      defense: Defense
      effect: Effect
    rows:
      - name: Mud in the Eye
        text: A robot does not blink at dust, but something wet and sticky across the lenses works wonders.
        test: Dirty Tricks vs. Articulation.
        defense: Athletics vs. Locomotion, to duck.
        effect: The target makes a Perception Save.
      - name: Cloak Tricks
        text: Any length of cloth is a weapon in a good fencer's off hand. The trick is so well known that every Fencing Program includes the answer.
        test: Dirty Tricks or Fencing vs. Articulation.
        defense: Fencing vs. Locomotion or Articulation.
        effect: Blind (a Perception Save), distract (an Action Point Save on Perception), or tangle the blade or arm (an Articulation Save).
      - name: Leg Sweep
        text: Take your opponent's feet away, with a leg of your own or the hook of a pike.
        test: Brawling vs. Locomotion, or Fencing (pole arm) vs. Articulation.
        defense: Athletics vs. Locomotion or Size.
        effect: The target makes a Locomotion Save, or an Action Point Save on Locomotion.
      - name: Corp-a-Corp
        text: The hilts lock, and the fencing lesson gives way to fists, knees, elbows, shoulders and foreheads.
        test: Brawling vs. Force, or Dirty Tricks for a thumb in the lens.
        effect: Roll the Successes over into the attack or maneuver that follows.
      - name: Ridicule
        text: Wound the dignity, and watch the programming grope for a reply.
        test: Oration vs. Processor to taunt or mimic; Fencing vs. Articulation to spank; Brawling vs. Force to dump in the mud.
        effect: >-
          A Processor Save. Total Failure flusters the target: −{{ ridicule_dice }} dice on all rolls while that lasts.
          Total Success steels it: +{{ ridicule_dice }} dice against you for the scene.

cards:
  melee_weapons:
    title: Melee weapon
    from: melee_weapons
    stats: [reach, difficulty, damage]
    back: true
    text: |
      {{ text }}

      **Each failed Save die:** {{ text(loss) + " Durability lost" if loss else text(malfunctions) + (" Malfunction" if malfunctions == 1 else " Malfunctions") }}.
  missile_weapons:
    title: Missile weapon
    from: missile_weapons
    stats: [damage, range, delay, shots]
    back: true
    text: |
      {{ text }}

      **Each failed Save die:** {{ loss }} Durability lost.

      {{ "The burst does full Damage within " + text(burst.inner) + " feet, and " + ("+" if outer >= 0 else "−") + text(abs(outer)) + " out to " + text(burst.radius) + " feet." if burst else "" }}
  armor:
    title: Armor
    from: armor
    stats: [bonus]
    back: true
    text: "{{ text }}"
  maneuvers:
    title: Maneuver
    from: maneuvers
    stats: []
    back: true
    text: |
      *{{ text }}*

      **Roll:** {{ test }}

      **Defense:** {{ defense or "Whatever the GM finds plausible." }}

      **Effect:** {{ effect }}
