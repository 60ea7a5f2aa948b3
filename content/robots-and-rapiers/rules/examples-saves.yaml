# The inputs of the worked examples about Saves and about running the game.
values:
  beam_rolled: 3
  beam_difficulty: 1
  beam_force: 8
  beam_weight: 3
  bench_size: 6
  wound_class: 6
  wound_dice: [2, 4, 9]
  wound_rolls: [3, 7]
  wound_subsystem_roll: 5
  wound_cosmetic_dice: [4, 8]
  dents_spent: 4
  override_awareness: 4
  override_dice: [3, 6, 9]
  override_durability: 6
  chimney_largest: 3
  chimney_sizes: [3, 7]
  yardstick_dice: 8
  yardstick_tn: 6
  tavern_parts: [rise, draw, insult, thrust]
  salon_mean: 4
  salon_classes: [8, 5]

formulas:
  beam_hydraulics: accessories["Heavy Duty Hydraulics"].bonus
  beam_tn: beam_force + beam_hydraulics - beam_weight
  beam_first_tn: beam_tn + spare_successes(beam_rolled, beam_difficulty)
  scene_pressure(scene): spare_successes(save_scenes[scene].net)
  scene_tn(scene): save_scenes[scene].score - scene_pressure(scene)
  wound_failed: failed_among(wound_dice, scene_tn("wound"))
  override_failed: failed_among(override_dice, override_awareness)
  yardstick: successes(yardstick_dice, yardstick_tn)
  yardstick_mean: likely_successes(yardstick_dice, yardstick_tn)

tables:
  save_scenes:
    columns:
      scene: Scene
      net: The attacker's net Successes
      score: The target's Attribute
    rows:
      - {scene: boarding, net: 4, score: 6}
      - {scene: wound, net: 2, score: 6}
      - {scene: bench, net: 5}
      - {scene: grapple, net: 1}
      - {scene: smith, net: 3}
      - {scene: urchin, net: 3}
