values:
  purpose: To serve the Earth
  robot_points: 5
  min_stat: 0
  max_stat: 3
  starting_parts: 1
  starting_quirks: 1
  starting_upgrade: Enhances
  max_quirks: 3
  new_part_value: 1
  max_part_value: 5
  upgrade_cost: 1
  one_time_target: 3
  conflict_multiple: 2
  least_award: 1
  greatest_award: 10
formulas:
  breaking_point(robot): conflict_multiple * max(robot.adapt, robot.force, robot.will)
  part_dice(held): max([upgrade.action for upgrade in upgrades if upgrade.name in held], default=0) - (upgrades["Powerful"].action if "Never Fails" in held else 0)
  part_shield(held): max([upgrade.shield for upgrade in upgrades if upgrade.name in held], default=0)
tables:
  robot_stats:
    title: Robot stats
    columns:
      name: Stat
      text: What it measures
      opposed_by: Opposed by
    rows:
      - [Adapt, Quickness to meet a change, Will]
      - [Force, Sheer potency, Adapt]
      - [Will, Determination, Force]
  upgrades:
    title: Upgrades
    columns:
      name: Upgrade
      needs: {title: Requires, from: upgrades, blank: "—"}
      action: {type: number, hidden: true}
      victories: {type: number, hidden: true}
      shield: {type: number, hidden: true}
      text: Effect
    rows:
      - {name: Enhances, action: 1, victories: 0, shield: 0, text: "Add {{ action }} Action Die when the part helps."}
      - {name: Powerful, needs: Enhances, action: 2, victories: 0, shield: 0, text: "The part adds {{ action }} Action Dice in all."}
      - {name: Extreme, needs: Powerful, action: 3, victories: 0, shield: 0, text: "The part adds {{ action }} Action Dice in all."}
      - {name: Never Fails, needs: Powerful, action: 0, victories: 1, shield: 0, text: "Trade {{ upgrades['Powerful'].action }} of the part's dice for {{ victories }} sure victory."}
      - {name: One-time, action: 0, victories: 0, shield: 0, text: "On top of the part's other benefits, Action Dice score on {{ one_time_target }} or more. One use destroys the part."}
      - {name: Useful, action: 0, victories: 0, shield: 0, text: "Name a second kind of situation in which the part helps."}
      - {name: Reliable, action: 0, victories: 0, shield: 1, text: "Roll {{ shield }} fewer Trouble Die."}
      - {name: Sturdy, needs: Reliable, action: 0, victories: 0, shield: 2, text: "Roll {{ shield }} fewer Trouble Dice in all."}
      - {name: Hardened, needs: Sturdy, action: 0, victories: 0, shield: 3, text: "Roll {{ shield }} fewer Trouble Dice in all."}
      - {name: Other, action: 0, victories: 0, shield: 0, text: "A power that you work out with the GM. A strong one may need a drawback or a prerequisite."}
  harms:
    title: Spending Bad Consequences
    columns:
      name: Harm
      cost: Cost
      text: Effect
    rows:
      - [Broken part, 1, "A Special Part loses a point of Value. With none left, it is destroyed."]
      - [Damage, 3, A stat drops by a point until it is repaired.]
      - [Lasting Trouble, 3, Every roll of one stat takes another Trouble Die.]
      - [New Quirk, 5, "Add a Quirk, to a limit of {{ max_quirks }}."]
  awards:
    title: Good Consequence dice for a session
    columns:
      name: Earned for
      least: Least
      most: Most
    rows:
      - [Finishing, 1, 3]
      - [Roleplaying, 1, 2]
      - [Daring, 1, 2]
