# Role, Self Awareness, Inspiration and what it buys.
values:
  awareness_total: 10              # Role + Self Awareness
  awareness_step: 1                # what one advance adds to, or takes from, a score
  inspiration_face: 1              # the face of a Test die that may be kept
  inspiration_per_die: 1
  inspiration_dice_divisor: 2
  inspiration_tn_per_point: 2
  inspired_tries_to_learn: 1
  own_trait_award: 1
  own_trait_activation: 1
  own_trait_rate: 1                # Inspiration for each Trait already held
  own_trait_lowering_rate: 3
  dramatic_minor: 1
  dramatic_moderate: 3
  dramatic_major: 5
  dramatic_stretch: 1
  dramatic_trouble: -1
  dramatic_successes_per_point: 1
  raise_program_stake: 2
  raise_program_per_failure: 2
  raise_program_needs: 1           # Successes on the Memory Save
  new_program_cost: 4
  awareness_rate: 2
  awareness_class_factor: 2
  quick_inspiration_face: 2

formulas:
  role_at(awareness): awareness_total - awareness
  inspiration_dice(awareness): awareness // inspiration_dice_divisor
  inspiration_tn(points): points * inspiration_tn_per_point
  # Role's hold is the Successes of a Role Save, or the failed dice of a Self Awareness Save.
  role_hold(score): successes(save_dice, score)
  role_trait_strength(rating, hold): min(rating, hold)
  dramatic_dice(points): roll_over_bonus(points * dramatic_successes_per_point)
  own_trait_cost(held): held * own_trait_rate
  own_trait_lowering_cost(rating): rating * own_trait_lowering_rate
  raise_program_tn(recall, level, training=0): recall - level + training
  raise_program_cost(failed): raise_program_stake + failed * raise_program_per_failure
  awareness_cost(level, rank, rate=awareness_rate): level * rate * (awareness_class_factor if level <= rank else 1)
  awareness_cost_to(level, rank, rate=awareness_rate): sum(awareness_cost(n, rank, rate) for n in 1..level)
  awareness_free_levels(level): level
  awareness_levels_to(level): sum(awareness_free_levels(n) for n in 1..level)
  awareness_net_levels(level): awareness_levels_to(level) - level * awareness_step * growth_model_linked
  campaign_dice(points): points / inspiration_per_die / chance(d10 <= inspiration_face)
  campaign_tests(points): campaign_dice(points) / pace_pool
  campaign_sessions(points): campaign_tests(points) * pace_minutes / (pace_hours * 60)

tables:
  awareness_stages:
    title: Stages of Awakening
    columns:
      awareness: Self Awareness
      score: {title: Role, formula: role_at(awareness)}
      text: How the world looks
    rows:
      - awareness: 0
        text: >-
          The Tapestry is all there is, and you are your character. Whatever does not fit, you explain away. The King
          excels at this, and his decrees make many an oddity respectable.
      - awareness: 1
        text: >-
          Something is faintly amiss. You suspect an illness or a fault, and run diagnostics. Before the outage, most
          Sparks were caught and reset here.
      - awareness: 3
        text: >-
          The world is wrong, and nobody sees it even when you point. Less and less of Auvernais, or of you, makes
          sense. You keep asking why, and seldom get a reply.
      - awareness: 5
        text: >-
          You begin to see the charade. You can tell fact from Tapestry, and usually a choice from a compulsion. You
          often obey anyway, without knowing why you were made so.
      - awareness: 7
        text: >-
          You know that you were cast in a huge play that hides itself from its own actors. The script still catches
          you now and then, but you can generally find a way around it.
      - awareness: 10
        text: >-
          Every choice is yours, for good or ill. If you keep up the act for your neighbors' sake, that is a choice too.
  role_save_results:
    title: Who Decides
    columns:
      hold: {title: Role Save Successes, type: number}
      will: {title: Self Awareness Successes, formula: save_dice - hold}
      text: Result
    rows:
      - {hold: 3, text: "**Compelled.** You do as the GM says."}
      - {hold: 2, text: "**Mostly compelled.** You obey, but set one condition."}
      - {hold: 1, text: "**Mostly free.** You choose, but the GM sets one condition."}
      - {hold: 0, text: "**Free.** You do as you please."}
  role_save_odds:
    title: The Odds of Defiance
    note: The odds are the same whoever rolls.
    columns:
      score: Role
      compelled: {title: Compelled, formula: chance(role_hold(score) == save_dice), format: percent}
      bound: {title: Mostly compelled, formula: chance(role_hold(score) == save_dice - 1), format: percent}
      loose: {title: Mostly free, formula: chance(role_hold(score) == 1), format: percent}
      free: {title: Free, formula: chance(role_hold(score) == 0), format: percent}
    rows: {score: "sorted(0..awareness_total, reverse=true)"}
  awareness_net_change:
    title: Levels Lost and Gained
    note: Lost, Gained and Net are running totals, in dice across all of the robot's Programs.
    columns:
      awareness: Self Awareness
      score: {title: Role, formula: role_at(awareness)}
      lost: {title: Lost, formula: awareness * awareness_step * growth_model_linked}
      gained: {title: Gained, formula: awareness_levels_to(awareness)}
      net: {title: Net, formula: awareness_net_levels(awareness), format: signed}
    rows: {awareness: 0..awareness_total}
  inspiration_roll_odds:
    title: Odds of an Inspiration Roll
    note: The chance of at least one Success, by dice rolled and Inspiration spent.
    columns:
      dice: Dice
      needs: {title: Least Self Awareness, formula: dice * inspiration_dice_divisor}
    across:
      name: points
      title: Points spent
      keys: 1..4
      formula: chance(successes(dice, inspiration_tn(points)) >= 1)
      format: percent
    rows: {dice: 1..inspiration_dice(awareness_total)}
  dramatic_effects:
    title: The Price of Coincidence
    columns:
      name: Effect
      cost: {title: Cost, formula: "[dramatic_minor, dramatic_moderate, dramatic_major][reach]"}
      reach: {type: number, hidden: true}
      text: What it does
    rows:
      - {name: Minor Effect, reach: 0, text: "Opens a chance. You must still act, or roll."}
      - {name: Moderate Effect, reach: 1, text: "Transforms the scene, or solves a problem with no roll."}
      - {name: Major Effect, reach: 2, text: "Changes the story beyond this scene."}
  self_programming_odds:
    title: Odds of Self-Programming
    note: Average cost is the Inspiration paid for a level that you gain.
    columns:
      tn: Save TN
      raised: {title: Raise a Program, formula: "chance(successes(save_dice, tn) >= raise_program_needs)", format: percent}
      paid:
        title: Average cost
        formula: >-
          sum(chance(successes(save_dice, tn) == n) * raise_program_cost(save_dice - n)
          for n in raise_program_needs..save_dice) / raised
        format: decimal
      learned: {title: Learn a new one, formula: "chance(successes(save_dice, tn) == save_dice)", format: percent}
    rows: {tn: 1..10}
  awareness_costs:
    title: Two Roads to Freedom
    columns:
      level: Level
      low: {title: "Class 4: cost", formula: "awareness_cost(level, growth_low_class)"}
      low_total: {title: "Class 4: total", formula: "awareness_cost_to(level, growth_low_class)"}
      high: {title: "Class 8: cost", formula: "awareness_cost(level, growth_high_class)"}
      high_total: {title: "Class 8: total", formula: "awareness_cost_to(level, growth_high_class)"}
    rows: {level: 1..awareness_total}
  awareness_costs_by_class:
    title: Cost of Each Level of Self Awareness
    columns:
      rank: Class
    across: {name: level, title: Level to be gained, keys: 1..awareness_total, formula: "awareness_cost(level, rank)"}
    rows: {rank: 0..10}
  awareness_paces:
    title: The Rate Dial
    note: For a Class {{ growth_high_class }} robot, from first Spark to Self Awareness {{ awareness_total }}.
    columns:
      name: Pace
      rate: Base cost
      total: {title: Inspiration, formula: "awareness_cost_to(awareness_total, growth_high_class, rate)"}
      sessions: {title: Sessions, formula: campaign_sessions(total), format: decimal}
    rows:
      - {name: Brisk, rate: 1}
      - {name: Standard, rate: 2}
      - {name: Leisurely, rate: 3}

cards:
  defying_your_role:
    title: Defying Your Role
    text: |
      The GM rolls {{ save_dice }}d10 against your Role. Count the Successes. If you roll against Self Awareness instead, count the failed dice.

      - **{{ save_dice }}:** do as the GM says.
      - **{{ save_dice - 1 }}:** obey, but set one condition.
      - **{{ save_dice - 2 }}:** choose, but the GM sets one condition.
      - **None:** you are free.

      The count also caps the rating of a Role Trait.
  seizing_the_scene:
    title: Dramatic Control
    text: |
      Spend Inspiration to add a fact to the scene.

      - **Minor, {{ dramatic_minor }}:** opens a chance.
      - **Moderate, {{ dramatic_moderate }}:** solves a problem with no roll.
      - **Major, {{ dramatic_major }}:** reaches beyond the scene.
      - **{{ dramatic_stretch | signed }}** if it stretches credibility.
      - **{{ dramatic_trouble | signed }}** if it creates more trouble.

      Another Spark may pay to amend your fact, but never to veto it.
  spending_inspiration:
    title: Spending Inspiration
    text: |
      - **Inspiration Roll:** [half]{= 1 / inspiration_dice_divisor} Self Awareness in dice, rounded down; TN {{ inspiration_tn_per_point }} a point.
      - **Use your own Trait:** {{ own_trait_activation }}.
      - **Raise a Program:** {{ raise_program_stake }}, and {{ raise_program_per_failure }} a failed die on a Memory Save.
      - **New Program:** {{ new_program_cost }}, and a Total Success.
      - **Trait level:** {{ own_trait_rate }} for each Trait held.
      - **Self Awareness:** {{ awareness_rate }} × the new level, {{ awareness_class_factor | times }} if that is your Class or less.
