# Saves, Malfunctions and knockdown, and the game master's rules of thumb.
values:
  save_dice: 3
  save_die: d10
  hopeless_save_tn: 0
  certain_save_tn: 10
  loss_per_failed_die: 2
  ap_per_failed_die: 1
  spent_attribute: 0
  malfunctions_per_failed_die: 2
  malfunction_loss: 1
  damaged_slot_malfunctions: 2
  capacitor_surge_malfunctions: 1
  cosmetic_per_die: 1
  override_power: 1
  override_penalty_per_die: 2
  restart_power: 1
  restart_hours: 1
  restart_inspiration_per_die: 2
  restart_awareness_loss: 1
  program_levels_per_failed_die: 1
  swing_knockdown_share: 1/2
  squeeze_base: 10
  social_tie_die: d6
  social_class_ratio: 2

formulas:
  failed_dice(tn): save_dice - successes(save_dice, tn)
  save_chance(tn, failed): chance(failed_dice(tn) == failed)
  total_success_chance(tn): save_chance(tn, 0)
  total_failure_chance(tn): save_chance(tn, save_dice)
  partial_failure_chance(tn): chance(0 < failed_dice(tn) < save_dice)
  failed_among(shown, tn): len(shown) - count(shown, at_most=tn)
  save_loss(failed): failed * loss_per_failed_die
  footing_loss(failed): persistent_bonus(save_loss(failed))
  cosmetic_damage(shown, class_score): cosmetic_per_die * count(shown, at_most=class_score)
  knockdown_threshold(bulk, thrust): bulk if thrust else floor(bulk * swing_knockdown_share)
  knockdown_penalty(harm, bulk, thrust): harm - knockdown_threshold(bulk, thrust)
  squeeze_tn(largest, bulk): largest + squeeze_base - bulk
  likely_successes(dice, tn): mean(successes(dice, tn))
  social_ap_tn(own, average): >-
    social_standings["Far above" if own >= social_class_ratio * average else "Above" if own > average
    else "Level" if own == average else "Far below" if own * social_class_ratio <= average else "Below"].tn

tables:
  save_results:
    title: Reading a Save
    columns:
      failed: Failed dice
      result: Result
      loss: {title: Attribute lost, formula: save_loss(failed)}
      ap: {title: Or AP lost, formula: failed * ap_per_failed_die}
      faults: {title: Or Malfunctions, formula: failed * malfunctions_per_failed_die}
    rows:
      - {failed: 0, result: Total Success}
      - {failed: 1, result: Partial Failure}
      - {failed: 2, result: Partial Failure}
      - {failed: 3, result: Total Failure}

  save_odds:
    title: Odds of a Save
    columns:
      tn: TN
      clean: {title: Total Success, formula: total_success_chance(tn), format: percent1}
      one: {title: One die fails, formula: "save_chance(tn, 1)", format: percent1}
      two: {title: Two dice fail, formula: "save_chance(tn, 2)", format: percent1}
      ruin: {title: Total Failure, formula: total_failure_chance(tn), format: percent1}
    rows: {tn: hopeless_save_tn..certain_save_tn}

  save_targets:
    title: Which Save?
    columns:
      name: Save
      against: Resists
    rows:
      - [Force Save, "Pins, crushing weights, burial"]
      - [Durability Save, "Weapons, falls, fire"]
      - [Locomotion Save, "Trips, tackles, shoves, bad footing"]
      - [Articulation Save, "Nets, arm locks, a bound blade"]
      - [Processor Save, "Lies, threats, seduction"]
      - [Memory Save, "Debate, cross-examination, lost data"]
      - [Perception Save, "Ambush, distraction, blinding, darkness"]
      - [Anthropoid Save, "Ridicule, rebuke, loss of face"]

  malfunctions:
    title: Malfunctions
    roll: d10
    columns:
      roll: d10
      part: Part hit
      effect: Effect
    rows:
      - [1, Force, "Lose {{ malfunction_loss }} point"]
      - [2, Durability, "Lose {{ malfunction_loss }} point"]
      - [3, Locomotion, "Lose {{ malfunction_loss }} point"]
      - [4, Articulation, "Lose {{ malfunction_loss }} point"]
      - [5, Processor, "Lose {{ malfunction_loss }} point"]
      - [6, Memory, "Lose {{ malfunction_loss }} point; make a Memory Save"]
      - [7-8, Subsystem, Roll under Subsystems]
      - [9-10, Slot, A random Slot is hit]

  subsystems:
    title: Subsystems
    roll: d10
    columns:
      roll: d10
      part: "Loses a point"
    rows:
      - [1-3, Visual Sensors]
      - [4-5, Audio Sensors]
      - [6, Tactile Sensors]
      - [7, Vocalization]
      - [8-10, "Power: roll under Power Faults"]

  power_faults:
    title: Power Faults
    roll: d10
    columns:
      roll: d10
      part: Part hit
      effect: Effect
    rows:
      - [1-5, Charge, "Lose {{ malfunction_loss }} current Power"]
      - [6-10, Capacitor, "Lose {{ malfunction_loss }} maximum Power"]

  difficulty_guide:
    title: From Novice to Master
    note: The average Successes of some typical pools, and their chance of beating each Difficulty.
    columns:
      dice: Dice
      tn: TN
      expected: {title: Mean, formula: "likely_successes(dice, tn)", format: decimal1}
    across:
      name: against
      title: Difficulty
      keys: 0..4
      formula: test_chance(dice, tn, against)
      format: percent
    rows:
      - {dice: 4, tn: 4}
      - {dice: 6, tn: 5}
      - {dice: 8, tn: 6}
      - {dice: 10, tn: 7}

  social_standings:
    title: Social Action Point Roll
    columns:
      standing: Standing
      meaning: Your Class is
      tn: TN
    rows:
      - [Far above, "At least {{ social_class_ratio }} times the mean", 7]
      - [Above, Higher than the mean, 6]
      - [Level, Equal to the mean, 5]
      - [Below, Lower than the mean, 4]
      - [Far below, "At most {{ 1 / social_class_ratio | fraction }} of the mean", 3]
