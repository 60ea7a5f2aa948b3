# Turn Order, Action Points, damage and shooting.
values:
  actions_per_turn: 1
  hampered_sensor_share: 1/2
  keen_sense_bonus: 1              # Advanced Tactile or Olfactory Sensors, for Turn Order
  surprise_recovery: 1
  free_ap: 1
  lowest_ap: 0
  lopsided_ratio: 2
  oppose_cost: 1
  turn_cost: 1
  off_hand_cost: 1
  late_reaction_cost: 1            # for each failed die
  aim_step: 1
  range_step: 1
  stray_base_dice: 1
  stray_dice_per_difficulty: 1
  stray_face: 10
  dodge_feet: 5
  small_target_share: 1/2
  large_target_times: 2
  huge_target_times: 10

formulas:
  hampered_sensor(level): ceil(level * hampered_sensor_share)
  surprised_perception(score, failed): score - save_loss(failed)
  surprise_ap(failed): failed * ap_per_failed_die
  ap_tn(own, foes): >-
    battle_odds["Badly outnumbered" if own * lopsided_ratio <= foes else "Outnumbered" if own < foes
    else "Even" if own == foes else "Overwhelming" if own >= foes * lopsided_ratio else "Superior"].tn
  base_ap(rolled, failed=0): max(free_ap + rolled - surprise_ap(failed), lowest_ap)
  ap_limit(wits, awareness): wits + awareness
  # A weapon's positive Damage counts as free Successes, so plating (given as the wearer's Size) can stop it too.
  past_plating(pressure, plated_size): pressure if pressure > plated_size else 0
  damage_save_tn(toughness, spent, weapon_damage, worn=0, plated_size=0): >-
    toughness + worn - min(weapon_damage, 0)
    - past_plating(spent * save_shift_per_success + max(weapon_damage, 0), plated_size)
  shot_difficulty(yards, increment, target="Ordinary"): >-
    round(range_difficulty(yards, increment) * range_step * (1 + target_sizes[target].change))
  scatter_long: die_sides
  scatter_short: scatter_long / 2
  stray_dice(difficulty): stray_base_dice + difficulty * stray_dice_per_difficulty

tables:
  battle_odds:
    title: The Action Point Roll
    columns:
      name: Your side is
      meaning: Its numbers are
      tn: TN
    rows:
      - [Badly outnumbered, "{{ 1 / lopsided_ratio | fraction }} of theirs, or fewer", 7]
      - [Outnumbered, Fewer than theirs, 6]
      - [Even, The same as theirs, 5]
      - [Superior, More than theirs, 4]
      - [Overwhelming, "{{ lopsided_ratio }} times theirs, or more", 3]

  base_ap_averages:
    title: Average Base Action Points
    note: Dice are Processor + Self Awareness. Surprise is not counted.
    columns:
      dice: Dice
    rows: {dice: "[2, 4, 6, 8, 10, 12]"}
    across:
      name: tn
      title: Target Number
      keys: sorted(row.tn for row in battle_odds)
      formula: mean(base_ap(successes(dice, tn)))
      format: decimal1

  target_sizes:
    title: Size of the Target
    columns:
      name: Target
      meaning: Compared with a robot
      change: {title: Change, hidden: true}
      factor: {title: Range Difficulty, formula: 1 + change, format: times}
    rows:
      - {name: Tiny, meaning: "Under {{ small_target_share | fraction }} the size", change: 0.5}
      - {name: Ordinary, meaning: Much the same, change: 0}
      - {name: Big, meaning: "Over {{ large_target_times }} times the size", change: -0.25}
      - {name: Huge, meaning: "Over {{ huge_target_times }} times the size", change: -0.5}

  combat_actions:
    title: The Basic Actions
    columns:
      name: Action
      test: Roll
    rows:
      - [Melee attack, Fencing vs. Articulation]
      - [Melee defense, Fencing vs. Locomotion]
      - [Mighty swing, Fencing vs. Force]
      - [Off-hand attack, Offhand Fighting vs. Articulation]
      - [Off-hand defense, Offhand Fighting vs. Locomotion]
      - [Shoot, Firearms vs. Perception]
      - [Throw, Athletics vs. Perception]
      - [Aim a gun, Firearms vs. Processor]
      - [Aim a throw, Athletics vs. Processor]
      - [Dodge a shot, Athletics vs. Locomotion]

cards:
  spending_action_points:
    title: Action Points
    text: |
      **Start** with {{ free_ap }} + Successes on Processor + Self Awareness dice.

      **Oppose** a Test: {{ oppose_cost }} AP.

      **Pay for Turn:** {{ turn_cost }} AP. The last roll's winner chooses first.

      **Off-hand roll:** {{ off_hand_cost }} AP.

      **Regain** {{ ap_per_success }} AP for each Success spent, up to Processor + Self Awareness.
