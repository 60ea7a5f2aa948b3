# The inputs of the worked examples in the chapter on Tests.
values:
  duel_fencing: 3
  duel_core: 5
  duel_dice: duel_fencing + duel_core
  duel_tn: 6
  duel_faces: [1, 3, 4, 6, 6, 7, 9, 10]
  haggle_memory: 4
  haggle_difficulty: 1
  poet_awareness: 2
  kick_awareness: 6
  dash_dice: 8
  dash_tn: 7
  dash_walk: 60               # minutes
  dash_wait: 15
  dash_extra: min(row.extra for row in faster_actions if row.time * dash_walk <= dash_wait)
  rival_pool: 6
  rival_target: 5
  reef_dice: 6
  reef_tn: 5
  reef_difficulty: 3
  banner_parts: 2
  shoes_parts: 2
  dance_single: 1
  advice_single: 1
  scout_saved: 2
  scout_penalty: 1
  party_size: 4
  party_spent: 3
  blade_attack: 2
  blade_defense: 1
  forge_bonus: 2
  smith_preparations: [components, design, mechanism]
  smith_dice: sum(roll_over_bonus(told_rolls[step].spare) for step in smith_preparations) + forge_bonus
  trap_dice: 6
  trap_tn: 5
  stair_bonus: 2
  stair_loss: 2
  stair_faces: [1, 2, 3, 3, 5, 6, 7, 7, 8, 10]
  stair_parry: 3

formulas:
  trap_step(bonus): roll_over_bonus(spare_successes(successes(trap_dice + bonus, trap_tn)))
  stair_kept: successes_shown(stair_faces, duel_tn + exertion_bonus) - count(stair_faces, at_most=inspiration_face)

tables:
  told_rolls:
    columns:
      name: Roll
      rolled: Successes
      against: Difficulty
      spare: {title: Spare, formula: "spare_successes(rolled, against)"}
    rows:
      - [dagger, 5, 0]
      - [banner, 4, 0]
      - [shoes, 3, 0]
      - [dance, 4, 0]
      - [advice, 6, 2]
      - [boarders, 5, 0]
      - [blade, 9, 0]
      - [gown, 3, 0]
      - [components, 1, 0]
      - [design, 2, 0]
      - [mechanism, 3, 0]
      - [rope, 3, 0]
      - [collision, 4, 0]
      - [wheel, 2, 0]
