values:
  die: d6
  least_success: 1
  blue_dice: 7
  green_dice: 4
  red_dice: 4
  boost_dice: 1
  static_per_circuit: 1
  max_area_static: 3
  fx_bonuses: [1, 2, 3]

formulas:
  # `roll` is a list of faces, highest first. Each step spends the best die against what is left of res.
  fx(roll, res): 0 if len(roll) < 2 else roll[1] if roll[0] > res else fx(roll[1:], res - roll[0])
  dice_spent(roll, res): len([i for i in 0..len(roll) - 1 if sum(roll[:i]) <= res])
  energy_spent(roll, res): sum(roll[:dice_spent(roll, res)])
  fx_summed(roll, res): sum(roll) - energy_spent(roll, res)
  pool_fx(dice, res): fx(faces((dice)d6), res)
  damage_dealt(roll, res, defense): max(0, fx(roll, res) - defense)
  damage_taken(roll, attack, damage): max(0, damage - fx(roll, attack))
  keep_static(roll, static): '[face for face in roll if face >= static] + [static] + [face for face in roll if face < static]'
  cancel_static(roll, static): without(roll, len([face for face in roll if face >= static]) - 1)
  without(roll, place): roll[:place] + roll[place + 1:]
  top_face: len([face for face in 1..20 if chance(die == face) > 0])
  player_dice: blue_dice + green_dice + red_dice
  largest_pool: max_build + max_skill + max_tool
  static_dice: max_area_static + starting_bc * static_per_circuit

tables:
  dice_colors:
    title: The dice
    columns:
      color: Color
      number: {title: Bring, type: text}
      source: Rolled for
      text: After the roll
    rows:
      - [Blue, "{{ blue_dice }}d", "Builds, uncharged tools, boosts", Nothing to track.]
      - [Green, "{{ green_dice }}d", Skill modules, Mark progress if the pool did not activate.]
      - [Red, "{{ red_dice }}d", Charged tools, "Each {{ surge_face }}+ drains a charge."]
      - [Static, "{{ static_dice }}d", "Noisy areas, marked BC", Any that you kept have hurt you.]

  odds:
    title: Chance of success
    note: A success is FX {{ least_success }} or more. No Static is in the pool.
    columns: {dice: Dice}
    rows: {dice: 2..7}
    across:
      name: res
      title: Resistance
      keys: [3, 5, 7, 9, 10, 12, 15, 20]
      formula: chance(pool_fx(dice, res) >= least_success)
      format: percent

  average_fx:
    title: Average FX
    note: Failed rolls are part of the average.
    columns: {dice: Dice}
    rows: {dice: 2..6}
    across:
      name: res
      title: Resistance
      keys: [3, 5, 7, 10, 15]
      formula: mean(pool_fx(dice, res))
      format: decimal1
